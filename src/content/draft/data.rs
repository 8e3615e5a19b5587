//! What a draft holds.

use std::path::Path;
use std::sync::Arc;

use crate::content::read::level::map::Listed;
use crate::content::syntax::write::tidy_word;
use crate::content::{
    Alignment, Axes, Background, Encounter, Figure, Goal, Keys, Lighting, Note, Options, SideId, Stance,
};
use crate::grid::Map;

/// The lists under `define`, by their keys.
pub type Kinds = Arc<Vec<(String, Vec<Keys>)>>;

/// Copies share whatever has not changed. Two are equal if they say the same, however they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    pub briefing: String,
    pub options: Options,
    pub background: Option<Background>,
    pub(super) map: Arc<Map>,
    pub lighting: Lighting,
    pub(super) notes: Arc<Vec<Note>>,
    pub(super) sides: Vec<Side>,
    pub(super) axes: Axes,
    pub(super) goal: Goal,
    pub(super) figures: Arc<Vec<Figure>>,
    pub(super) kinds: Kinds,
    pub(super) origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    pub stance: Stance,
    pub alignment: Alignment,
}

/// The file that a draft was read from, if any.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub typed: Option<Arc<Typed>>,
    /// Whether the user's folder has no say in its kinds.
    pub is_shipped: bool,
    /// Its tokens are in the folder of this.
    pub file: Option<Arc<Path>>,
}

#[derive(Debug)]
pub struct Typed {
    pub text: String,
    pub has_crlf: bool,
    pub listed: Listed,
    /// What the text says.
    pub meaning: Draft,
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Origin {}

impl Draft {
    /// With no sides and no creatures.
    pub fn new(name: &str, map: Map) -> Self {
        Draft::on(Encounter::new(name, map))
    }

    pub(super) fn on(setting: Encounter) -> Self {
        let side = |(index, name): (u16, &String)| Side {
            name: name.clone(),
            stance: setting.stated_stance(SideId(index)),
            alignment: setting.alignments.get(usize::from(index)).copied().unwrap_or_default(),
        };
        Draft {
            sides: (0..).zip(&setting.sides).map(side).collect(),
            axes: setting.axes,
            name: setting.name,
            briefing: setting.briefing,
            options: setting.options,
            background: setting.background,
            map: setting.map,
            lighting: setting.lighting,
            notes: Arc::new(setting.notes),
            goal: setting.goal,
            figures: Arc::default(),
            kinds: Arc::default(),
            origin: Origin::default(),
        }
    }

    /// A shipped level keeps to the shipped kinds, whatever library it is given. A copy for editing does not.
    #[must_use]
    pub fn of_shipped_kinds(mut self, is_shipped: bool) -> Draft {
        self.origin.is_shipped = is_shipped;
        self
    }

    /// The file from whose folder the paths of its tokens start.
    pub fn file(&self) -> Option<&Path> {
        self.origin.file.as_deref()
    }

    pub fn set_file(&mut self, file: Option<&Path>) {
        self.origin.file = file.map(Arc::from);
    }

    /// The paths of the pictures that its own creatures and kinds name.
    pub fn tokens(&self) -> impl Iterator<Item = String> {
        let kinds = self.kinds.iter().flat_map(|(_, kinds)| kinds);
        self.figures.iter().map(|figure| &figure.keys).chain(kinds).filter_map(|keys| keys.text("token"))
    }

    pub fn has_shipped_kinds(&self) -> bool {
        self.origin.is_shipped
    }

    /// The same draft, to be saved as a change to the text that `other` was read from.
    #[must_use]
    pub fn over(&self, other: &Draft) -> Draft {
        Draft { origin: other.origin.clone(), ..self.clone() }
    }

    /// Moves to another encounter's map, with these figures on the squares of its creatures.
    pub fn restage(&mut self, setting: &Encounter, figures: impl Iterator<Item = Figure>) {
        let figures = figures.zip(&setting.creatures).map(|(figure, placed)| Figure { at: placed.at, ..figure });
        (self.figures, self.notes) = (Arc::new(figures.collect()), Arc::new(setting.notes.clone()));
        (self.map, self.background) = (setting.map.clone(), None);
        self.lighting.lamps.clone_from(&setting.lighting.lamps);
        if matches!(self.goal, Goal::Reach(_)) {
            self.goal = Goal::DefeatAll;
        }
    }

    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// A zone is cut down to the map, and one that is wholly off it changes nothing.
    pub fn set_goal(&mut self, goal: Goal) {
        self.goal = match goal {
            Goal::Reach(zone) => zone.within(self.map.zone()).map_or_else(|| self.goal.clone(), Goal::Reach),
            Goal::HoldOut(rounds) => Goal::HoldOut(rounds.clamp(1, Goal::MAX_ROUNDS)),
            Goal::Defeat(name) => Goal::Defeat(tidy_word(&name)),
            Goal::DefeatAll => Goal::DefeatAll,
        };
    }
}
