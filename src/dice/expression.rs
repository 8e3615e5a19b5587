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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_dice_as_people_write_them() {
        assert_eq!(" 2D6 + 3".parse(), Ok(Dice { count: 2, sides: 6, plus: 3 }));
        assert_eq!("d4–1".parse(), Ok(Dice { count: 1, sides: 4, plus: -1 }));
        assert_eq!("7".parse(), Ok(Dice::constant(7)));
    }

    #[test]
    fn refuses_nonsense_and_names_the_limit() {
        for text in ["", "d", "2d6+", "2d6+1+1", "six", "1 2d6", "0d6-3"] {
            assert_eq!(text.parse::<Dice>(), Err(BadDice::Unreadable), "{text}");
        }
        assert_eq!("1001d6".parse::<Dice>(), Err(BadDice::TooMany));
        assert_eq!("99999999999999999999d6".parse::<Dice>(), Err(BadDice::TooMany));
        assert_eq!("1-8".parse::<Dice>(), Err(BadDice::Range));
        assert_eq!("9999+1".parse::<Dice>(), Err(BadDice::Constant));
        assert_eq!("1d0".parse::<Dice>(), Err(BadDice::Sides));
    }

    #[test]
    fn two_dice_make_a_triangle() {
        let ways: Vec<_> = Dice::new(2, 6).chances().iter().map(|chance| (chance * 36.0).round() as i32).collect();
        assert_eq!(ways, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn any_possible_total_can_be_shown_and_no_other() {
        let dice = Dice { count: 3, sides: 4, plus: 2 };
        for total in 5..=14 {
            let rolled = dice.showing(total).unwrap();
            assert_eq!(rolled.total(), total);
            assert!(rolled.faces.iter().all(|face| (1..=4).contains(face)));
        }
        assert_eq!((dice.showing(4), dice.showing(15)), (None, None));
    }
}
