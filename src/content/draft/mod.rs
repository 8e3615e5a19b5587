//! An encounter as its author wrote it, for editing. It opens and saves even when it could not be fought.

mod cast;
mod clip;
mod keys;
mod kinds;
mod lists;
mod merge;
mod outline;
mod paint;
mod ron;
mod syntax;
mod write;

#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

pub use cast::{Figure, Side};
pub use clip::{Clip, Mirror};
pub use keys::Keys;
pub(super) use outline::{Outline, outline};
pub use paint::Brush;
use write::Manner;

use super::read::{self, Listed, Source};
use super::{Axes, Background, Encounter, Goal, Library, Mistakes, Note, Options, Placement};
use crate::grid::{Map, Square};

/// The lists under `define`, by their keys.
pub(super) type Kinds = Arc<Vec<(String, Vec<Keys>)>>;

/// Copies share whatever has not changed. Two are equal if they say the same, however they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    pub briefing: String,
    pub options: Options,
    pub background: Option<Background>,
    map: Arc<Map>,
    notes: Arc<Vec<Note>>,
    sides: Vec<Side>,
    axes: Axes,
    goal: Goal,
    figures: Arc<Vec<Figure>>,
    kinds: Kinds,
    origin: Origin,
}

/// The file that a draft was read from, if any.
#[derive(Clone, Debug, Default)]
struct Origin {
    typed: Option<Arc<Typed>>,
    /// Whether the user's folder has no say in its kinds.
    is_shipped: bool,
}

#[derive(Debug)]
struct Typed {
    text: String,
    has_crlf: bool,
    listed: Listed,
    /// What the text says.
    meaning: Draft,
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

    fn on(setting: Encounter) -> Self {
        let side = |(index, name): (u16, &String)| Side {
            name: name.clone(),
            stance: setting.stated_stance(super::SideId(index)),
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
            notes: Arc::new(setting.notes),
            goal: setting.goal,
            figures: Arc::default(),
            kinds: Arc::default(),
            origin: Origin::default(),
        }
    }

    /// `file_name` is only for the mistakes. Those in kinds, overrides and footing wait for [`Draft::encounter`].
    pub fn read(file_name: &str, text: &str) -> Result<Draft, Mistakes> {
        Draft::of(&Source::new(file_name, text)?)
    }

    /// A file, or the shipped encounter of that name.
    pub fn open(path: impl AsRef<Path>) -> Result<Draft, Mistakes> {
        let draft = Draft::of(&super::levels::open(path.as_ref())?)?.of_shipped_kinds(super::is_shipped(path.as_ref()));
        Ok(Draft { background: draft.background.map(|it| it.of_file(path.as_ref())), ..draft })
    }

    /// A shipped level keeps to the shipped kinds, whatever library it is given. A copy for editing does not.
    #[must_use]
    pub fn of_shipped_kinds(mut self, is_shipped: bool) -> Draft {
        self.origin.is_shipped = is_shipped;
        self
    }

    pub fn has_shipped_kinds(&self) -> bool {
        self.origin.is_shipped
    }

    fn kinds_from<'l>(&self, library: &'l Library) -> &'l Library {
        if self.origin.is_shipped { Library::shipped() } else { library }
    }

    /// The same draft, to be saved as a change to the text that `other` was read from.
    #[must_use]
    pub fn over(&self, other: &Draft) -> Draft {
        Draft { origin: other.origin.clone(), ..self.clone() }
    }

    fn of(source: &Source) -> Result<Draft, Mistakes> {
        let read::Written { setting, listed, figures, kinds } = source.verdict(read::written(source))?;
        let meaning = Draft { figures: Arc::new(figures), kinds, ..Draft::on(setting) };
        let typed =
            Typed { text: source.text().to_owned(), has_crlf: source.has_crlf, listed, meaning: meaning.clone() };
        Ok(Draft { origin: Origin { typed: Some(Arc::new(typed)), is_shipped: false }, ..meaning })
    }

    /// The text to save. Of a file that was read, only what has changed is rewritten, and no comment is dropped.
    pub fn to_ron(&self) -> String {
        let Some(typed) = &self.origin.typed else {
            return self.tree(Manner::new(&Listed::default())).written("") + "\n";
        };
        let (old, manner) = (&typed.meaning, Manner::new(&typed.listed));
        let same_first = old.sides.first().map(|side| &side.name) == self.sides.first().map(|side| &side.name);
        let was = old.tree(Manner { is_map_as_listed: true, names_first_side: same_first, ..manner });
        let now = self.tree(Manner { is_map_as_listed: self.map == old.map, ..manner });
        let text = merge::merged(&typed.text, &was, &now, "");
        if typed.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    /// What opening the saved file would give.
    pub fn encounter(&self, library: &Library) -> Result<Encounter, Mistakes> {
        let encounter = Encounter::read(&self.name, &self.to_ron(), self.kinds_from(library))?;
        Ok(Encounter { background: self.background.clone(), ..encounter })
    }

    /// The encounter without whatever stops it being fought, and each such fault, with its square if it has one.
    pub fn sound_part(&self, library: &Library) -> (Encounter, Vec<(Option<Square>, String)>) {
        let (library, mistakes) = self.library(library);
        let mut faults: Vec<_> = mistakes.errors().map(|error| (None, format!("in \"define\": {error}"))).collect();
        let mut placed = Vec::new();
        for figure @ Figure { kind, at, .. } in self.figures.iter() {
            match figure.resolve(&library) {
                Ok(placement) => placed.push(placement),
                Err(mistakes) => {
                    faults.extend(mistakes.errors().map(|it| (Some(*at), format!("{kind} at {at}: {it}"))))
                }
            }
        }
        read::number_namesakes(&mut placed);
        faults.extend(
            (0..placed.len()).filter_map(|it| Some((Some(placed[it].at), Placement::fault_among(it, &placed)?))),
        );
        let (sides, stances) = self.sides.iter().map(|side| (side.name.clone(), side.stance)).unzip();
        let mut sound = Encounter {
            briefing: self.briefing.clone(),
            options: self.options,
            map: self.map.clone(),
            sides,
            stances,
            axes: self.axes.clone(),
            alignments: self.sides.iter().map(|side| side.alignment).collect(),
            goal: self.goal.clone(),
            creatures: placed,
            notes: self.notes.to_vec(),
            background: self.background.clone(),
            name: self.name.clone(),
            warnings: Vec::new(),
            own_kinds: library.taken(),
        };
        if let (Goal::Defeat(name), None) = (&self.goal, sound.quarry()) {
            faults.push((None, format!("the goal is to defeat {name}, and no creature has that name")));
        }
        for one in std::mem::take(&mut sound.creatures) {
            let others = sound.creatures.iter().filter(|other| other.arrives == one.arrives);
            match read::fault(one.at, one.creature.size, others, &self.map) {
                Some(fault) => faults.push((Some(one.at), format!("{} at {} {fault}", one.name, one.at))),
                None => sound.creatures.push(one),
            }
        }
        if let Some(fault) = read::late_start(&sound.creatures) {
            faults.push((None, fault.to_owned()));
            // A fight needs someone to begin it, so the first to come are there already.
            let first = sound.creatures.iter().filter_map(|one| one.arrives).min();
            sound.creatures.iter_mut().filter(|one| one.arrives == first).for_each(|one| one.arrives = None);
        }
        (sound, faults)
    }

    /// The library, open at this draft's ruleset, with its own kinds added, and what is wrong with them.
    pub fn library(&self, library: &Library) -> (Library, Mistakes) {
        let mut library = self.kinds_from(library).of(self.options.rules());
        let mistakes = self.kinds_tree().filled().map(|kinds| read::definitions(&kinds.written(""), &mut library));
        (library, mistakes.unwrap_or_default())
    }

    /// Moves to another encounter's map, with these figures on the squares of its creatures.
    pub fn restage(&mut self, setting: &Encounter, figures: impl Iterator<Item = Figure>) {
        let figures = figures.zip(&setting.creatures).map(|(figure, placed)| Figure { at: placed.at, ..figure });
        (self.figures, self.notes) = (Arc::new(figures.collect()), Arc::new(setting.notes.clone()));
        (self.map, self.background) = (setting.map.clone(), None);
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
            Goal::Defeat(name) => Goal::Defeat(ron::tidy_word(&name)),
            Goal::DefeatAll => Goal::DefeatAll,
        };
    }
}
