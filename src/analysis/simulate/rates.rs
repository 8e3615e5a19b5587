//! How the fights went for one side: the figures that go together wherever a rate is shown.

use super::Estimate;

/// Each is a number of fights. The wins, the losses and the draws are all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rates {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// The draws in which the sides never came to blows.
    pub stalls: u64,
    /// Those in which at least one of the side dies.
    pub deaths: u64,
}

impl Rates {
    pub fn runs(self) -> u64 {
        self.wins + self.losses + self.draws
    }

    pub fn share(self, fights: u64) -> Estimate {
        Estimate::rate(fights, self.runs())
    }
}
