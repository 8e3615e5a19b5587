//! `ethereal`: off the map for a while, and then back.

use super::comings::{CatchUp, Lifts};
use super::roaming;
use crate::rules::common::prelude::*;

/// One that is sent away for longer than so many rounds is out of the fight.
const LONGEST: u32 = 10;

const COME_BACK: &OwnPrompt = &OwnPrompt {
    key: "come-back",
    title: "come back from the ethereal?",
    stakes: "It reappears where it left, and takes its turn. Otherwise the turn passes, and nothing can reach it.",
    decided_by: &[],
    yes: "Come back",
    no: "Stay away",
    assumed: ["stays ethereal", "comes back"],
    is_usual: true,
};

/// Its turn has come while it is away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Waits(pub CreatureId);

pub(super) fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(waits).add_plugins(&[roaming::plugin]);
}

fn is_willing(who: Fighter, cause: Cause) -> bool {
    who.is_ally(who.other(cause.source))
}

fn absence(who: Fighter) -> Option<Cause> {
    (who.position().away && who.life() == Life::Active).then(|| who.cause_of(Status::Ethereal))?
}

/// Whether it has been sent away, and is to be waited for.
pub fn is_awaited(who: Fighter) -> bool {
    absence(who).is_some_and(|cause| !is_willing(who, cause) && cause.rounds <= LONGEST)
}

/// Whether it is away, and keeps its side in the fight for all that.
pub fn will_return(who: Fighter) -> bool {
    let is_over = || who.position().away && who.life() == Life::Active;
    !who.is_summoned() && absence(who).map_or_else(is_over, |cause| is_willing(who, cause) || cause.rounds <= LONGEST)
}

fn waits(In(Waits(who)): In<Waits>, fight: Fight, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if fighter.roams() {
        flow.record("ethereal", Happening::Turn { who });
        flow.then(roaming::Rouses(who));
        flow.then(turns::TakeTurn(who));
        return Ok(());
    }
    if fighter.cause_of(Status::Ethereal).is_some() {
        let may = fighter.jaunt().is_none() && absence(fighter).is_some_and(|cause| is_willing(fighter, cause));
        if !may || !flow.prompt(who, COME_BACK.about(None, &[], true))? {
            flow.then(NextTurn);
            return Ok(());
        }
        flow.then(Lifts(who, Status::Ethereal));
    }
    flow.then(CatchUp);
    flow.then(turns::OwnTurn);
    Ok(())
}

pub(super) fn come_back(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    let left = fighter.position();
    let footprint = room::nearest_free(fighter, Some(left.footprint)).unwrap_or(left.footprint);
    fight.set(who, Position { gone: false, away: false, ..left });
    fight.move_to(who, footprint);
    flow.record("ethereal", Happening::Arrives { who, at: footprint.at, height: footprint.height });
    zones::arrive(fight.fighter(who), flow);
}
