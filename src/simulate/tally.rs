//! How a number of fights ended, and how sure one can be of the rates.

use crate::battle::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// In the order of the encounter's sides.
    pub wins: Vec<u64>,
    pub draws: u64,
    rounds: u64,
}

impl Tally {
    pub fn new(sides: usize) -> Self {
        Tally { wins: vec![0; sides], draws: 0, rounds: 0 }
    }

    pub fn count(&mut self, outcome: Outcome) {
        match outcome.winner {
            Some(side) => self.wins[usize::from(side.0)] += 1,
            None => self.draws += 1,
        }
        self.rounds += u64::from(outcome.rounds);
    }

    #[must_use]
    pub fn merged(self, other: Tally) -> Tally {
        let wins = self.wins.iter().zip(other.wins).map(|(ours, theirs)| ours + theirs).collect();
        Tally { wins, draws: self.draws + other.draws, rounds: self.rounds + other.rounds }
    }

    pub fn runs(&self) -> u64 {
        self.wins.iter().sum::<u64>() + self.draws
    }

    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / self.runs() as f64
    }

    pub fn rate(&self, count: u64) -> f64 {
        count as f64 / self.runs() as f64
    }

    /// Wilson's 95% interval for the true rate of something seen `count` times. Unlike the usual one, it is still
    /// honest about a side that never won.
    pub fn interval(&self, count: u64) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (runs, rate) = (self.runs() as f64, self.rate(count));
        let spread = Z * (runs * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|spread| ((count as f64 + Z * Z / 2.0 + spread) / (runs + Z * Z)).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::SideId;

    #[test]
    fn each_end_of_the_interval_is_two_standard_errors_from_what_was_seen() {
        let tally = Tally { wins: vec![30, 70], draws: 0, rounds: 0 };
        for end in tally.interval(30) {
            let errors = (end - 0.3).abs() / (end * (1.0 - end) / 100.0).sqrt();
            assert!((errors - 1.96).abs() < 1e-3, "{errors}");
        }
        // With no wins the upper end is z² / (n + z²).
        let [low, high] = tally.interval(0);
        assert!(low < 1e-12 && (high - 3.8415 / 103.8415).abs() < 1e-5);
    }

    #[test]
    fn merging_adds_wins_draws_and_rounds() {
        let (mut first, mut second) = (Tally::new(2), Tally::new(2));
        first.count(Outcome { winner: Some(SideId(1)), rounds: 3 });
        second.count(Outcome { winner: None, rounds: 12 });
        let both = first.merged(second);
        assert_eq!((&both.wins[..], both.draws, both.runs(), both.mean_rounds()), (&[0, 1][..], 1, 2, 7.5));
    }
}
