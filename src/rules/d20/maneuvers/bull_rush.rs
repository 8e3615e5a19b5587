//! `bull-rush`: shoving a creature straight back, and perhaps going with it.

use crate::grid::Shove;
use crate::rules::common::push::Push;
use crate::rules::d20::prelude::*;

const FOLLOW: &OwnPrompt = &OwnPrompt {
    key: "follow",
    title: "follow through?",
    stakes: "Go with {target} and it is pushed up to {0}. You stop short of any drop.\nStay, and it is pushed up to {1}.",
    decided_by: &[
        Decider("it goes over the edge", Whose::Target, Metric::Falls),
        Decider("it hits a wall", Whose::Target, Metric::Slams),
        Decider("feet of push", Whose::Target, Metric::Push),
    ],
    yes: "Follow",
    no: "Stay",
    assumed: ["does not follow through", "follows through"],
    is_usual: true,
};

/// The check is won, with this many steps to spare.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Drive(Attempt, i32);

/// The rusher goes as many squares as its target has gone from `from`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Follow {
    attempt: Attempt,
    from: Square,
    direction: Direction,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(drive).on(follow);
}

pub fn can_rush(who: Fighter, from: Footprint, target: Fighter) -> Result<(), Refusal> {
    contest::can_shift(who, target)?;
    touch::is_beside(who, from, target)?;
    require(from.centre() != target.footprint().centre(), "There is no way to push it from here.")
}

fn weight(who: Fighter) -> Terms {
    scores::ability(who, Ability::Strength).and("size", contest::bulk(who))
}

pub fn bonus(who: Fighter, charging: bool) -> Terms {
    let mut terms = weight(who);
    terms.add_if(charging, "charge", 2);
    terms.add_if(scores::can_use(who, &Feat::ImprovedBullRush), "Improved Bull Rush", 4);
    terms
}

pub fn contest(who: Fighter, maneuver: Maneuver, target: Fighter) -> Contest {
    let against = weight(target).and("stability", contest::stability(target));
    Contest { who: who.id, name: "Bull rush", bonus: bonus(who, maneuver == Maneuver::ChargingRush), against }
}

pub fn resolve(who: Fighter, flow: &mut Flow, attempt: Attempt) -> Asked {
    let contest = contest(who, attempt.maneuver, who.other(attempt.target));
    if let Some(spare) = contest.roll_in_bands(flow, "bull-rush", 5, ["drives it back", "cannot shift it"])? {
        flow.then(Drive(attempt, spare));
    }
    Ok(())
}

fn drive(In(Drive(attempt, spare)): In<Drive>, mut fight: FightMut<Doing>, mut flow: Flow) -> Asked {
    let Attempt { who, target, .. } = attempt;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    let from = victim.footprint();
    let Some(direction) = push_direction(fighter.footprint().centre(), from.centre()) else { return Ok(()) };
    // The check has counted size already, so `space-scaling` does not lengthen these steps.
    let (shove, farthest) = (Feet::SQUARE, (Feet::SQUARE * (1 + spare)).min(flight::present_speed(fighter)));
    let may_move = fighter.get::<Actions>().footwork != Footwork::Adjusted;

    let offer = FOLLOW.about(Some(target), &[farthest, shove].map(Blank::Distance), true);
    let follows = may_move && farthest > shove && flow.prompt(who, offer)?;
    doing::halt(fight.lens(), &mut flow, target);
    flow.then(Push { who: target, direction, distance: if follows { farthest } else { shove } });
    if follows {
        flow.then(Follow { attempt, from: from.at, direction });
    }
    Ok(())
}

fn follow(In(follow): In<Follow>, mut fight: FightMut<(Actions, Position)>, mut flow: Flow) {
    let Follow { attempt, from, direction } = follow;
    let (who, now) = (attempt.who, fight.fighter(attempt.target).footprint().at);
    for _ in 0..(now.x - from.x).abs().max((now.y - from.y).abs()) {
        let fighter = fight.fighter(who);
        let (here, there) = (fighter.footprint(), fighter.map().alighted(fighter.footprint().toward(direction)));
        let is_too_deep = fighter.map().is_afloat(there) && !fighter.has_swim_speed();
        if is_too_deep || fighter.map().shove(here, direction) != Shove::Slides || !room::may_stop(fighter, there) {
            break;
        }
        fight.move_to(who, there);
        fight.edit::<Actions>(who).footwork = Footwork::Moved;
        routes::count_step(fight.lens(), who, here, direction, 0);
        flow.open("bull-rush", Happening::steps(who, here, there));
        zones::enter(fight.fighter(who), &mut flow, here);
    }
}
