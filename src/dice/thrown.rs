//! Real dice, as a player types what they show.

use super::{Dice, Rolled};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misread {
    #[error("Type whole numbers, with spaces between them.")]
    Unreadable,
    #[error("A d{0} shows from 1 to {0}.")]
    Face(u16),
    #[error("These dice add up to between {0} and {1}.")]
    Sum(i32, i32),
    #[error("Type all {0} faces, or just their sum.")]
    Count(u16),
    #[error("There is one die, so type one number.")]
    One,
}

impl Dice {
    /// Each face, or the sum of the faces. The constant is not the player's to add.
    pub fn thrown(self, typed: &str) -> Result<Rolled, Misread> {
        let words =
            typed.split(|c: char| c.is_whitespace() || [',', '+', ';'].contains(&c)).filter(|word| !word.is_empty());
        let number = |word: &str| word.bytes().all(|it| it.is_ascii_digit()).then(|| word.parse().unwrap_or(i32::MAX));
        let numbers: Vec<i32> = words.map(number).collect::<Option<_>>().ok_or(Misread::Unreadable)?;
        let bare = Dice { plus: 0, ..self };
        let faces = match numbers[..] {
            _ if numbers.len() == usize::from(self.count) => {
                let face = |&face: &i32| u16::try_from(face).ok().filter(|face| (1..=self.sides).contains(face));
                numbers.iter().map(face).collect::<Option<_>>().ok_or(Misread::Face(self.sides))?
            }
            [sum] => bare.showing(sum).ok_or(Misread::Sum(bare.least(), bare.most()))?.faces,
            _ if self.count == 1 => return Err(Misread::One),
            _ => return Err(Misread::Count(self.count)),
        };
        Ok(Rolled { dice: self, faces })
    }
}
