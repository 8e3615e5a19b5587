//! What a comparison can change in an encounter: a rule option, how many there are of a kind, or a creature's figure.

mod reading;
mod score;
mod troop;

use std::sync::Arc;

pub use reading::encounter_of;
pub use score::Score;
pub use troop::Troop;

use crate::content::{Draft, Encounter, Library, UnknownWord, fold, quoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Knob {
    /// By its key.
    Option(&'static str),
    Number(Troop),
    /// Of the creatures at these places in the encounter's list.
    Score(Vec<usize>, Score),
}

impl Knob {
    /// `key` is an option, `KIND`, `SIDE.KIND`, `NAME.FIGURE` or `KIND.FIGURE`.
    pub fn named(key: &str, encounter: &Encounter) -> Result<Knob, String> {
        let troops = Troop::all(encounter);
        let Some((owner, part)) = key.rsplit_once('.') else { return Knob::plain(key, &troops, encounter) };
        let side = |troop: &Troop| &*encounter.sides[usize::from(troop.side.0)];
        let of_side = troops.iter().filter(|troop| fold(side(troop)) == fold(owner));
        if let Some(troop) = of_side.clone().find(|troop| fold(&troop.kind) == fold(part)) {
            return Ok(Knob::Number(troop.clone()));
        }
        let creatures = || encounter.creatures.iter().enumerate();
        let mut places: Vec<_> = creatures().filter(|(_, it)| fold(&it.name) == fold(owner)).map(|it| it.0).collect();
        if places.is_empty() {
            places.extend(creatures().filter(|(_, it)| fold(&it.creature.kind) == fold(owner)).map(|it| it.0));
        }
        let unknown = if !places.is_empty() {
            return Ok(Knob::Score(places, Score::named(part)));
        } else if of_side.clone().next().is_some() {
            UnknownWord::new("a kind of creature on that side", part, of_side.map(|troop| &*troop.kind))
        } else {
            let names = encounter.creatures.iter().map(|it| &*it.name).chain(encounter.sides.iter().map(|it| &**it));
            UnknownWord::new("a creature or a side in this level", owner, names)
        };
        Err(unknown.to_string())
    }

    fn plain(key: &str, troops: &[Troop], encounter: &Encounter) -> Result<Knob, String> {
        let options: Vec<_> = encounter.options.offered().map(|option| option.key).collect();
        if let Some(option) = options.iter().find(|option| fold(option) == fold(key)) {
            return Ok(Knob::Option(option));
        }
        match &troops.iter().filter(|troop| fold(&troop.kind) == fold(key)).collect::<Vec<_>>()[..] {
            [] => {
                let keys = options.iter().copied().chain(troops.iter().map(|troop| &*troop.kind));
                Err(UnknownWord::new("an option or a kind of creature in this level", key, keys).to_string())
            }
            [only] => Ok(Knob::Number((*only).clone())),
            [first, ..] => {
                let meant = format!("{}.{}", encounter.sides[usize::from(first.side.0)], first.kind);
                Err(format!("more than one side has that kind. Name the side too, as in {}", quoted(&meant)))
            }
        }
    }

    /// The draft's encounter, with this set to `value`.
    pub fn turned(&self, draft: &Draft, library: &Library, value: &str) -> Result<Arc<Encounter>, String> {
        encounter_of(&self.turned_draft(draft, library, value)?, library).map(Arc::new)
    }

    pub fn turned_draft(&self, draft: &Draft, library: &Library, value: &str) -> Result<Draft, String> {
        let not_a_number = |_| format!("{} is not a whole number, from 0 up", quoted(value));
        let (mut draft, number) = (draft.clone(), value.trim().parse::<usize>().map_err(not_a_number));
        match self {
            Knob::Option(key) => draft.options.set(key, value).map_err(|unknown| unknown.to_string())?,
            Knob::Number(troop) => troop.muster(&mut draft, library, number?)?,
            Knob::Score(places, score) => score.set(&mut draft, library, places, number?)?,
        }
        Ok(draft)
    }
}
