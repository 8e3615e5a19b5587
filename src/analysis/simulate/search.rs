//! Finding how many of a kind of creature give the first side a wanted rate of wins.

use std::sync::Arc;

use super::knob::encounter_of;
use super::{Batch, Rates, Troop};
use crate::analysis::odds::Cancel;
use crate::battle::Team;
use crate::content::{Draft, Library, SideId};

/// Past this many, fights are too slow for a search that someone is waiting on.
const MOST: usize = 64;
/// With a greater share of draws, the wins say too little of how hard a fight is.
const MOST_DRAWS: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub number: usize,
    /// The first side's.
    pub rates: Rates,
}

impl Trial {
    /// Its wins among the fights that were decided, so that a draw brings it no nearer to any rate.
    fn rate(&self) -> f64 {
        self.rates.wins as f64 / (self.rates.wins + self.rates.losses).max(1) as f64
    }

    fn unless_drawn(self) -> Result<Trial, String> {
        let Rates { draws, .. } = self.rates;
        if self.rates.share(draws).value <= MOST_DRAWS {
            return Ok(self);
        }
        let (number, runs) = (self.number, self.rates.runs());
        Err(format!("no number is fair: {number} comes nearest, but {draws} of its {runs} fights are draws"))
    }
}

/// The number of `troop` whose rate is nearest `wanted`. Each that is tried is played as `batch` says, in place of its
/// own encounter, and is told to `tried`. The result of a cancelled search means nothing.
pub fn search(
    (draft, library): (&Draft, &Library),
    (troop, wanted): (&Troop, f64),
    (batch, threads): (&Batch, Option<usize>),
    cancel: &Cancel,
    mut tried: impl FnMut(Trial),
) -> Result<Trial, String> {
    let encounter = encounter_of(draft, library)?;
    let is_friend = Team::of_sides(&encounter).get(usize::from(troop.side.0)).is_some_and(|team| team.is_first());
    let play = |number| {
        let mut draft = draft.clone();
        troop.muster(&mut draft, library, number).ok().filter(|()| !cancel.is_cancelled())?;
        let batch = Batch { versions: vec![Arc::new(encounter_of(&draft, library).ok()?)], ..batch.clone() };
        let trial = Trial { number, rates: batch.run(threads, cancel, |_| {}).ok()?.tallies[0].rates(SideId(0)) };
        tried(trial);
        Some(trial)
    };
    nearest(troop.members(&encounter).len(), wanted, is_friend, play).ok_or("no number could be tried")?.unless_drawn()
}

/// Doubles and then halves, trusting that more of them only ever help their own side. `play` gives `None` for a number
/// that there is no room for.
fn nearest(start: usize, wanted: f64, is_friend: bool, mut play: impl FnMut(usize) -> Option<Trial>) -> Option<Trial> {
    // The trials on either side of the wanted rate, and the least number that is known to be too many.
    let (mut few, mut many, mut ceiling) = (None::<Trial>, None, MOST.max(start) + 1);
    let mut number = start.max(1);
    loop {
        match play(number) {
            Some(trial) if (trial.rate() < wanted) == is_friend => few = Some(trial),
            trial => (many, ceiling) = (trial.or(many), number),
        }
        let floor = few.map_or(0, |trial| trial.number);
        if floor + 1 >= ceiling {
            let miss = |trial: &Trial| (trial.rate() - wanted).abs();
            return few.into_iter().chain(many).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        }
        number = floor.midpoint(ceiling).min(if floor > 0 { 2 * floor } else { ceiling });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            for (wanted, is_friend, number) in
                [(0.51, false, 12), (0.49, false, 13), (0.99, false, 1), (0.79, true, 20)]
            {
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
}
