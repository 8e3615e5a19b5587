//! Expressions such as `2d8+7`, and what they can roll.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Some dice of one kind, plus a constant. With no dice it is just the constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice {
    pub count: u16,
    pub sides: u16,
    pub plus: i16,
}

impl Dice {
    pub const MAX_COUNT: u16 = 1000;
    pub const MAX_SIDES: u16 = 100;
    pub const D20: Dice = Dice::new(1, 20);

    pub const fn new(count: u16, sides: u16) -> Self {
        Dice { count, sides, plus: 0 }
    }

    pub const fn constant(plus: i16) -> Self {
        Dice { count: 0, sides: 1, plus }
    }

    pub fn least(self) -> i32 {
        i32::from(self.count) + i32::from(self.plus)
    }

    pub fn most(self) -> i32 {
        i32::from(self.count) * i32::from(self.sides) + i32::from(self.plus)
    }

    /// The chance of each total, from the least to the most.
    pub fn chances(self) -> Vec<f64> {
        let sides = usize::from(self.sides);
        let mut chances = vec![1.0];
        for _ in 0..self.count {
            let sum =
                |total: usize| chances[total.saturating_sub(sides - 1)..chances.len().min(total + 1)].iter().sum();
            chances = (0..chances.len() + sides - 1).map(sum).map(|sum: f64| sum / sides as f64).collect();
        }
        chances
    }

    /// One way to roll `total`, if there is one.
    pub fn showing(self, total: i32) -> Option<Rolled> {
        let count = i32::from(self.count);
        let pips = total - i32::from(self.plus);
        (self.least()..=self.most()).contains(&total).then(|| Rolled {
            dice: self,
            faces: (0..count).map(|die| (pips / count + i32::from(die < pips % count)) as u16).collect(),
        })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Dice { count: 0, plus, .. } => write!(f, "{plus}"),
            Dice { count, sides, plus: 0 } => write!(f, "{count}d{sides}"),
            Dice { count, sides, plus } => write!(f, "{count}d{sides}{plus:+}"),
        }
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl Serialize for Dice {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDice {
    #[error("dice are written like 1d8, 2d6+3 or 4")]
    Unreadable,
    #[error("the limit is 1,000 dice in one expression")]
    TooMany,
    #[error("a die has from 1 to 100 sides")]
    Sides,
    #[error("the limit is 9,999 added to a roll or taken from it")]
    Constant,
    #[error("write a range as its dice: 1-8 is 1d8, and 2-7 is 1d6+1")]
    Range,
}

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        let text = text.to_lowercase().replace(['–', '−'], "-");
        let number = |digits: &str, most: u16, too_big: BadDice| match digits.trim() {
            digits if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) => Err(BadDice::Unreadable),
            digits => digits.parse().ok().filter(|&value| value <= most).ok_or(too_big),
        };
        let (dice, plus) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let plus = match plus.split_at_checked(1) {
            Some((sign, digits)) => number(digits, 9999, BadDice::Constant)? as i16 * if sign == "-" { -1 } else { 1 },
            None => 0,
        };
        let Some((count, sides)) = dice.split_once('d') else {
            return match number(dice, 9999, BadDice::Constant)? as i16 + plus {
                ..0 => Err(BadDice::Range),
                10_000.. => Err(BadDice::Constant),
                sum => Ok(Dice::constant(sum)),
            };
        };
        let count = if count.trim().is_empty() { 1 } else { number(count, Dice::MAX_COUNT, BadDice::TooMany)? };
        match number(sides, Dice::MAX_SIDES, BadDice::Sides)? {
            0 => Err(BadDice::Sides),
            _ if count == 0 && plus < 0 => Err(BadDice::Unreadable),
            sides => Ok(Dice { count, sides, plus }),
        }
    }
}

/// Dice as they fell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Rolled {
    pub dice: Dice,
    pub faces: SmallVec<[u16; 8]>,
}

impl Rolled {
    pub fn total(&self) -> i32 {
        self.faces.iter().map(|&face| i32::from(face)).sum::<i32>() + i32::from(self.dice.plus)
    }
}
