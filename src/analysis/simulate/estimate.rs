//! How sure one can be of a figure, given the luck of the dice.

/// Standard errors to each end of a 95% interval.
const Z: f64 = 1.959_964;

/// A figure with the ends of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// The rate of something seen `count` times, with Wilson's interval. Unlike the usual one, it is still honest about
    /// a side that never won.
    pub fn rate(count: u64, runs: u64) -> Self {
        let (value, count, runs) = (count as f64 / runs.max(1) as f64, count as f64, runs as f64);
        let spread = Z * (runs * value * (1.0 - value) + Z * Z / 4.0).sqrt();
        let [low, high] = [-spread, spread].map(|it| ((count + Z * Z / 2.0 + it) / (runs + Z * Z)).clamp(0.0, 1.0));
        Estimate { value, low, high }
    }

    /// The change in a rate between pairs of fights, from the pairs that differ, with Bonett and Price's interval.
    pub fn change_of_rate(lost: u64, gained: u64, pairs: u64) -> Self {
        let padded = pairs as f64 + 2.0;
        let [down, up] = [lost, gained].map(|count| (count as f64 + 1.0) / padded);
        let spread = Z * ((up + down - (up - down).powi(2)) / padded).sqrt();
        let [low, high] = [-spread, spread].map(|it| (up - down + it).clamp(-1.0, 1.0));
        Estimate { value: (gained as f64 - lost as f64) / pairs.max(1) as f64, low, high }
    }

    /// The mean of `count` numbers, from their sum and the sum of their squares.
    pub fn mean(sum: i64, squares: u64, count: u64) -> Self {
        let count = count.max(1) as f64;
        let value = sum as f64 / count;
        let variance = (squares as f64 - count * value * value).max(0.0) / (count - 1.0).max(1.0);
        let spread = Z * (variance / count).sqrt();
        Estimate { value, low: value - spread, high: value + spread }
    }

    #[must_use]
    pub fn in_percent(self) -> Self {
        Estimate { value: self.value * 100.0, low: self.low * 100.0, high: self.high * 100.0 }
    }

    /// Of a difference: whether it is more than luck would give.
    pub fn is_clear(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// How the fights went for one side. Each is a number of fights, and the wins, the losses and the draws are all of them.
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
