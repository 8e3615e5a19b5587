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
    pub(super) fn change_of_rate(lost: u64, gained: u64, pairs: u64) -> Self {
        let padded = pairs as f64 + 2.0;
        let [down, up] = [lost, gained].map(|count| (count as f64 + 1.0) / padded);
        let spread = Z * ((up + down - (up - down).powi(2)) / padded).sqrt();
        let [low, high] = [-spread, spread].map(|it| (up - down + it).clamp(-1.0, 1.0));
        Estimate { value: (gained as f64 - lost as f64) / pairs.max(1) as f64, low, high }
    }

    /// The mean of `count` numbers, from their sum and the sum of their squares.
    pub(super) fn mean(sum: i64, squares: u64, count: u64) -> Self {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_end_of_a_rates_interval_is_two_standard_errors_from_what_was_seen() {
        let Estimate { low, high, .. } = Estimate::rate(30, 100);
        for end in [low, high] {
            let errors = (end - 0.3).abs() / (end * (1.0 - end) / 100.0).sqrt();
            assert!((errors - 1.96).abs() < 1e-3, "{errors}");
        }
        // With no wins the upper end is z² / (n + z²).
        let Estimate { low, high, .. } = Estimate::rate(0, 100);
        assert!(low < 1e-12 && (high - 3.8415 / 103.8415).abs() < 1e-5);
    }

    #[test]
    fn a_change_of_rate_depends_only_on_the_pairs_that_differ() {
        // Padded, 10 and 30 of 100 differ: 0.2 ± 1.96 √((0.4 − 0.04) / 100).
        let change = Estimate::change_of_rate(9, 29, 98);
        assert!((change.low - 0.0824).abs() < 1e-4 && (change.high - 0.3176).abs() < 1e-4, "{change:?}");
        assert!(change.is_clear() && change.value == 20.0 / 98.0);
        let none = Estimate::change_of_rate(0, 0, 1000);
        assert!(!none.is_clear() && none.low == -none.high && none.high < 0.003);
    }

    #[test]
    fn a_means_interval_comes_from_the_samples_spread() {
        // 1, 2, 3 and 6: the variance is 14/3.
        let mean = Estimate::mean(12, 50, 4);
        assert!(mean.value == 3.0 && (mean.high - 3.0 - 1.96 * (14.0_f64 / 12.0).sqrt()).abs() < 1e-3);
    }
}
