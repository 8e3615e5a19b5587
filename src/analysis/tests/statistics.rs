//! Intervals, the fights worth watching, and the search for a fair number.

use crate::analysis::simulate::record::Record;
use crate::analysis::simulate::samples::Samples;
use crate::analysis::simulate::search::nearest;
use crate::analysis::simulate::{Estimate, Rates, Sample, Trial};
use crate::content::SideId;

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

#[test]
fn each_sample_is_the_first_fight_of_its_sort() {
    let (won, lost) = (Some(SideId(0)), Some(SideId(1)));
    let fights = [(won, 40, 3), (lost, -5, 9), (won, 90, 2), (None, 0, 12), (lost, -70, 2), (won, 40, 5), (won, 60, 4)];
    let mut samples = Samples::default();
    for (seed, (winner, margin, rounds)) in (0..).zip(fights) {
        samples.count(&Record { winner, margin, rounds, ..Record::default() }, seed);
    }
    assert_eq!(Sample::ALL.map(|sample| samples.pick(sample).unwrap().seed), [0, 2, 4, 1, 2, 3]);
    assert_eq!(samples.lengths().next(), Some((2, 2)));
}

/// Where each of up to 30 takes 4% from the first side's wins, or adds that to them.
fn found(start: usize, wanted: f64, is_friend: bool) -> (usize, usize) {
    let mut trials = 0;
    let play = |number: usize| {
        let theirs = (4 * number as u64).min(100);
        trials += 1;
        let wins = if is_friend { theirs } else { 100 - theirs };
        (number <= 30).then(|| Trial { number, rates: Rates { wins, losses: 100 - wins, ..Rates::default() } })
    };
    (nearest(start, wanted, is_friend, play).unwrap().number, trials)
}

#[test]
fn the_nearest_number_is_found_in_a_few_trials_from_either_direction() {
    for start in [1, 7, 28] {
        for (wanted, is_friend, number) in [(0.51, false, 12), (0.49, false, 13), (0.99, false, 1), (0.79, true, 20)] {
            let (found, trials) = found(start, wanted, is_friend);
            assert!(found == number && trials <= 10, "{start} {wanted}: {found} in {trials}");
        }
    }
}

/// Where each of up to 30 enemies turns so many of 200 wins into losses, and into draws.
fn three_in_four(losses: u64, draws: u64) -> Result<usize, String> {
    let play = |number: usize| {
        let [losses, draws] = [losses, draws].map(|each| each * number as u64);
        let rates = Rates { wins: 200u64.checked_sub(losses + draws)?, losses, draws, ..Rates::default() };
        (number <= 30).then_some(Trial { number, rates })
    };
    nearest(1, 0.75, false, play).unwrap().unless_drawn().map(|trial| trial.number)
}

#[test]
fn draws_do_not_count_toward_the_wanted_rate() {
    // 10 win 75% of all the fights. 12 win 140 and lose 48, which is nearest to three in four.
    assert_eq!(three_in_four(4, 1), Ok(12));
    for losses in [0, 1] {
        assert!(three_in_four(losses, 4).is_err_and(|why| why.ends_with("fights are draws")));
    }
}

#[test]
fn a_rate_that_cannot_be_had_gives_the_most_that_there_is_room_for() {
    assert_eq!(found(3, 1.5, true).0, 30);
}
