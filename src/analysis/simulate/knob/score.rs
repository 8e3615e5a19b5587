//! The figures of a creature that a comparison can set.

use super::reading::{encounter_of, first_cause};
use crate::content::{Ability, Creature, Draft, Library, UnknownWord, choose, fold, quoted};

const ABILITIES: [&str; 6] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Score {
    Ability(Ability),
    /// Any key of a creature that holds a number. The reader of files judges it.
    Other(String),
}

impl Score {
    /// Those to offer in a list, each with the value that it has.
    pub fn of(creature: &Creature) -> Vec<(Score, i32)> {
        let others = creature.figures().into_iter();
        let abilities = Ability::ALL.into_iter().zip(creature.abilities);
        let abilities = abilities.filter_map(|(ability, score)| Some((Score::Ability(ability), score?)));
        abilities.chain(others.map(|(key, value)| (Score::Other(key.to_owned()), value))).collect()
    }

    /// As files spell it.
    pub fn key(&self) -> &str {
        match self {
            Score::Ability(ability) => ABILITIES[*ability as usize],
            Score::Other(key) => key,
        }
    }

    /// An ability may go by its first three letters.
    pub(super) fn named(word: &str) -> Score {
        let names = ABILITIES.into_iter().zip(Ability::ALL).flat_map(|(key, it)| [(key, it), (&key[..3], it)]);
        choose("an ability", word, names).map_or_else(|_| Score::Other(word.trim().to_owned()), Score::Ability)
    }

    /// Writes it as an override, so that it has the limits and the effects that it would have in the file.
    pub(super) fn set(
        &self,
        draft: &mut Draft,
        library: &Library,
        places: &[usize],
        value: usize,
    ) -> Result<(), String> {
        if ["kind", "side", "at", "name"].contains(&&*fold(self.key())) {
            return Err(format!("{} is not a figure", quoted(self.key())));
        }
        let encounter = encounter_of(draft, library)?;
        for &place in places {
            let (key, ron) = match *self {
                Score::Ability(ability) => {
                    let scores = encounter.creatures[place].creature.abilities;
                    let mut scores = scores.map(|score| score.map_or("None".to_owned(), |score| score.to_string()));
                    scores[ability as usize] = value.to_string();
                    let scores = ABILITIES.iter().zip(scores).map(|(key, score)| format!("{key}: {score}"));
                    ("abilities", format!("({})", scores.collect::<Vec<_>>().join(", ")))
                }
                Score::Other(_) => (self.key(), value.to_string()),
            };
            draft.set_override(place, key, Some(&ron)).map_err(first_cause)?;
        }
        // In a file the abilities lie inside another key, so the reader would not suggest one.
        let slip = UnknownWord::new("a figure", self.key(), ABILITIES.into_iter());
        encounter_of(draft, library).map(drop).map_err(|cause| match self {
            Score::Other(key) if slip.nearest.is_some() && cause.starts_with(&quoted(key)) => slip.to_string(),
            _ => cause,
        })
    }
}
