//! A quick skirmish: any two bands, put on any map.

mod band;
mod deploy;

use std::sync::Arc;

pub use band::{Band, ready_made};

use crate::campaign::generate::{self, Layout};
use crate::content::{Draft, Encounter, Figure, Land, Library, Mistakes, Options, Rules, UnknownWord};

pub const SIDES: [&str; 2] = ["attackers", "defenders"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Its map, and where its sides start.
    Level(Arc<Encounter>),
    /// A new map, from this seed.
    Generated(Land, u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skirmish {
    pub rules: Rules,
    pub ground: Ground,
    pub bands: [Band; 2],
    /// The last map that was generated, with its ground. It was made to fit the bands of that time, and outlasts them.
    pub(super) generated: Option<(Ground, Arc<Encounter>)>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoSkirmish {
    #[error("The {0} have nobody yet.")]
    Empty(&'static str),
    #[error("This map has no room for {0} where its side starts.")]
    NoRoom(String),
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error(transparent)]
    Mistakes(#[from] Mistakes),
}

impl Skirmish {
    /// Between the ruleset's first two ready-made bands.
    pub fn new(rules: Rules, ground: Ground) -> Self {
        let band = |place| ready_made(rules).nth(place).map(|(_, band)| band).unwrap_or_default();
        Skirmish { rules, ground, bands: [0, 1].map(band), generated: None }
    }

    /// With that ruleset's bands, on the same map.
    pub fn change_rules(&mut self, rules: Rules) {
        *self = Skirmish { generated: self.generated.take(), ..Skirmish::new(rules, self.ground.clone()) };
    }

    /// As a file would have it, and as that reads. So it obeys whatever a typed encounter must.
    pub fn set_up(&mut self, library: &Library) -> Result<(Draft, Encounter), NoSkirmish> {
        let library = library.of(self.rules);
        let mut casts = [Vec::new(), Vec::new()];
        for ((band, cast), side) in self.bands.iter().zip(&mut casts).zip(SIDES) {
            *cast = band.everyone().map(|kind| library.known_creature(kind)).collect::<Result<_, _>>()?;
            if cast.is_empty() {
                return Err(NoSkirmish::Empty(side));
            }
        }
        let (place, setting) = match &self.ground {
            Ground::Level(level) => (format!("at {}", level.name), deploy::on(level, &casts)),
            &Ground::Generated(land, seed) => {
                self.generated.take_if(|(ground, _)| *ground != self.ground);
                let fresh = || generate::encounter(&casts[0], &casts[1], land, Layout::Meeting, seed);
                let (_, level) = self.generated.get_or_insert_with(|| (self.ground.clone(), fresh().into()));
                (land.whereabouts(), deploy::on(level, &casts))
            }
        };
        let setting = setting.map_err(NoSkirmish::NoRoom)?;
        let mut draft = Draft::new(&format!("Skirmish {place}"), (*setting.map).clone());
        (draft.options, draft.background) = (Options::of(self.rules), setting.background);
        let sides = SIDES.map(|name| draft.side(name));
        for placed in &setting.creatures {
            draft.add_creature(Figure::new(&placed.creature.kind, sides[usize::from(placed.side.0)], placed.at));
        }
        let encounter = draft.encounter(&library)?;
        Ok((draft, encounter))
    }
}
