//! Finding how many of a kind of creature give the first side a wanted rate of wins.

use std::sync::Arc;

use super::{Batch, Rates, Troop, encounter_of};
use crate::battle::Team;
use crate::content::{Draft, Library, SideId};
use crate::platform::job::Cancel;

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

    pub fn unless_drawn(self) -> Result<Trial, String> {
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
        let trial = Trial { number, rates: batch.run(threads, cancel, |_| {}).tallies[0].rates(SideId(0)) };
        tried(trial);
        Some(trial)
    };
    nearest(troop.members(&encounter).len(), wanted, is_friend, play).ok_or("no number could be tried")?.unless_drawn()
}

/// Doubles and then halves, trusting that more of them only ever help their own side. `play` gives `None` for a number
/// that there is no room for.
pub fn nearest(
    start: usize,
    wanted: f64,
    is_friend: bool,
    mut play: impl FnMut(usize) -> Option<Trial>,
) -> Option<Trial> {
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
