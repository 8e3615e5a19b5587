//! `surprise` and `delay`: turns that are missed, cut short or put off.

use crate::rules::d20::prelude::*;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Timing {
    surprise: Option<Surprise>,
    delay: Option<Delay>,
    /// Its turn began with the move action already spent.
    owed_move: bool,
}

impl Fits for Timing {
    fn fits(&self, who: Fighter) -> bool {
        !matches!(self.delay, Some(Delay::Behind(other)) if other == who.id || !other.fits(who))
    }
}

/// Its part in the surprise round, which it keeps until its next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Surprise {
    Unaware,
    Aware,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Delay {
    /// It takes its new place when the next turn starts.
    Behind(CreatureId),
    /// It has its new place, and its turn is still to come in this round.
    Waiting,
    /// This is the turn that it put off.
    Resumed,
}

/// The first round is a surprise round if some are surprised and some are not.
pub fn spring_surprise(mut fight: Lens<Timing>) {
    let is_caught = |one: Fighter| one.placement().start.surprised || hiding::is_ambushed(one);
    let caught: Vec<_> = fight.fighters().map(|one| (one.id, is_caught(one))).collect();
    if caught.iter().any(|one| one.1) && !caught.iter().all(|one| one.1) {
        for (who, surprised) in caught {
            fight.edit::<Timing>(who).surprise = Some(if surprised { Surprise::Unaware } else { Surprise::Aware });
        }
    }
}

pub fn is_surprised(who: Fighter) -> bool {
    who.clock().round <= 1 && who.get::<Timing>().surprise == Some(Surprise::Unaware)
}

/// Whether its last turn, or the one under way, is the single action of a surprise round.
pub fn is_hurried(who: Fighter) -> bool {
    who.get::<Timing>().surprise == Some(Surprise::Aware)
}

pub fn is_delaying(who: Fighter) -> bool {
    matches!(who.get::<Timing>().delay, Some(Delay::Behind(_) | Delay::Waiting))
}

pub fn new_turn(mut fight: Lens<Timing>, who: CreatureId, owed_move: bool) {
    let is_first_round = fight.clock().round <= 1;
    let timing = fight.edit::<Timing>(who);
    *timing = Timing { surprise: timing.surprise.filter(|_| is_first_round), delay: None, owed_move };
}

pub fn can_delay(who: Fighter) -> Result<(), Refusal> {
    let (timing, actions) = (who.get::<Timing>(), who.get::<Actions>());
    // Two creatures could otherwise wait for each other for ever.
    require(timing.delay.is_none(), "It has already put this turn off.")?;
    let untouched = actions.standard && actions.moves != timing.owed_move && actions.footwork == Footwork::Still;
    require(untouched, "It has already begun its turn.")
}

pub fn delay(mut fight: Lens<Timing>, who: CreatureId, behind: CreatureId) {
    fight.edit::<Timing>(who).delay = Some(Delay::Behind(behind));
}

/// As the turn of `current` starts, moves whoever has just delayed to its new place in the order.
pub fn reorder(mut fight: Lens<(Airborne, Clock, Effects, Timing)>, current: CreatureId) {
    let delayer = |one: Fighter| match one.get::<Timing>().delay {
        Some(Delay::Behind(other)) => Some((one.id, other)),
        _ => None,
    };
    let Some((who, behind)) = fight.fighters().find_map(delayer) else { return };
    let place = |order: &[CreatureId], id| order.iter().position(|&one| one == id).expect("everyone is in the order");
    let before = fight.clock().order.clone();
    let mut order = before.clone();
    order.retain(|&one| one != who);
    order.insert(place(&order, behind) + 1, who);

    // Effects end at the same point of the round as before. The place that it left is just ahead of whoever was next.
    let moved = |turn: usize| before[turn..].iter().find(|&&one| one != who).map(|&one| place(&order, one));
    let places: Vec<_> = (0..before.len()).map(moved).collect();
    for one in fight.ids() {
        fight.edit::<Effects>(one).0.iter_mut().for_each(|effect| effect.until.reschedule(&places));
        fight.edit::<Airborne>(one).0.iter_mut().for_each(|(due, _)| due.reschedule(&places));
    }
    // Behind someone who has already acted, this round's turn is lost and next round's is a fresh one.
    fight.edit::<Timing>(who).delay = (place(&before, behind) > place(&before, who)).then_some(Delay::Waiting);
    let clock = fight.clock_mut();
    clock.turn = place(&order, current);
    clock.order = order;
}

/// Takes up a turn that was put off, if that is what this one is.
pub fn resume(mut fight: Lens<Timing>, who: CreatureId) -> bool {
    let delay = &mut fight.edit::<Timing>(who).delay;
    let resumes = *delay == Some(Delay::Waiting);
    if resumes {
        *delay = Some(Delay::Resumed);
    }
    resumes
}
