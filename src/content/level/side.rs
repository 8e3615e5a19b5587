//! Sides and their stances. `alignments`: axes of two poles each, where a side stands on them, and what follows.

use serde::{Deserialize, Serialize};

use crate::content::{UnknownWord, choose, fold};

/// A side's place in an encounter's sides. The first is the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SideId(pub u16);

/// How a side stands to the others when the fight begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    /// Fights all but its allies and the neutral.
    #[default]
    Enemy,
    /// Fights nobody until it is attacked.
    Neutral,
    /// Shares that side's friends, enemies and victory.
    Ally(SideId),
}

/// Each is its two poles. The first axis is the one that makes friends and enemies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axes(pub Vec<[String; 2]>);

/// For each axis, the pole that a side holds to, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alignment(pub [Option<u8>; Axes::MAX]);

impl Default for Axes {
    fn default() -> Self {
        Axes([["good", "evil"], ["lawful", "chaotic"]].map(|poles| poles.map(str::to_owned)).into())
    }
}

impl Axes {
    pub const MAX: usize = 8;
    /// What may be written for holding to no pole.
    pub const MIDDLE: [&str; 3] = ["neutral", "true", "unaligned"];

    /// Poles in any order, such as "lawful good" or "neutral evil".
    pub fn read(&self, words: &str) -> Result<Alignment, UnknownWord> {
        let poles = self.0.iter().enumerate();
        let poles =
            poles.flat_map(|(axis, poles)| [0, 1].map(|pole| (poles[usize::from(pole)].as_str(), Some((axis, pole)))));
        let choices = poles.chain(Axes::MIDDLE.map(|word| (word, None)));
        let mut alignment = Alignment::default();
        for word in words.split([' ', ',']).filter(|word| !fold(word).is_empty()) {
            let Some((axis, pole)) = choose("a pole of an axis", word, choices.clone())? else { continue };
            if alignment.0[axis].replace(pole).is_some_and(|earlier| earlier != pole) {
                let [one, other] = &self.0[axis];
                return Err(UnknownWord { cause: format!("a side cannot be both {one} and {other}"), nearest: None });
            }
        }
        Ok(alignment)
    }

    /// The first axis comes last, as in "lawful good". Empty for a side that holds to no pole.
    pub fn words(&self, alignment: Alignment) -> String {
        let held = self.0.iter().zip(alignment.0).rev();
        held.filter_map(|(poles, pole)| Some(poles[usize::from(pole?)].as_str())).collect::<Vec<_>>().join(" ")
    }
}

/// Those of one pole are allies, and so enemies of the other. Whoever holds to neither is neutral.
pub fn stance(alignments: &[Alignment], side: SideId) -> Stance {
    let Some(pole) = alignments.get(usize::from(side.0)).and_then(|it| it.0[0]) else { return Stance::Neutral };
    let first = (0..).map(SideId).zip(alignments).find(|(_, other)| other.0[0] == Some(pole));
    first.filter(|&(first, _)| first != side).map_or(Stance::Enemy, |(first, _)| Stance::Ally(first))
}
