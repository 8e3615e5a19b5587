//! The SRD's measure of how dangerous a monster is.

use std::fmt;
use std::str::FromStr;

/// The level of the party of four that it is a fair fight for. The weakest monsters have a fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeRating {
    OneOver(u8),
    Whole(u8),
}

impl ChallengeRating {
    /// For putting them in order.
    pub fn thousandths(self) -> u32 {
        match self {
            ChallengeRating::OneOver(part) => 1000 / u32::from(part),
            ChallengeRating::Whole(whole) => 1000 * u32::from(whole),
        }
    }
}

impl FromStr for ChallengeRating {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rating = match text.strip_prefix("1/") {
            Some(part) => part.parse().ok().filter(|part| (2..=10).contains(part)).map(ChallengeRating::OneOver),
            None => text.parse().ok().filter(|whole| (0..=100).contains(whole)).map(ChallengeRating::Whole),
        };
        rating.ok_or("a challenge rating is from 0 to 100, or a fraction from \"1/10\" to \"1/2\"")
    }
}

impl fmt::Display for ChallengeRating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ChallengeRating::OneOver(part) => write!(f, "1/{part}"),
            ChallengeRating::Whole(whole) => write!(f, "{whole}"),
        }
    }
}
