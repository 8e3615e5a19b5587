//! `initiative`, and what happens when a creature's turn starts.

use std::cmp::Reverse;

use crate::rules::common::abilities::roaming::Rouses;
use crate::rules::common::arrivals::Joined;
use crate::rules::common::turns;
use crate::rules::common::turns::{NextTurn, TurnEnds, TurnStarts};
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollInitiative;

/// After any bleeding and waking: the turn proper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh(CreatureId);

/// All that is counted by the round.
type NewTurn = (Actions, Clinch, Hampered, Opportunities, Stance, Style, Timing, ReflexSaves);

/// That, and all that can happen to anyone as a turn starts.
type TurnStart = (NewTurn, Affliction, Airborne, Clock);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Timing>("timing", Fits::fits)
        .on(roll_initiative)
        .on(turn_starts)
        .on(refresh)
        .on(rouses)
        .on(skip_to_turn)
        .on(open)
        .on(turn_ends)
        .ignore::<Joined>();
}

fn open(_: In<Open>, fight: Fight, mut flow: Flow) {
    hiding::lie_in_wait(fight.fighters(), &mut flow);
    flow.then(RollInitiative);
}

fn roll_initiative(_: In<RollInitiative>, mut fight: FightMut<(Clock, Timing)>, mut flow: Flow) -> Asked {
    let mut ranks = Vec::new();
    for (who, bonus) in fight.fighters().map(|fighter| (fighter.id, scores::initiative(fighter))) {
        let (_, die) = flow.roll(who, "Initiative", Dice::D20, |die| die)?;
        ranks.push((who, (die + bonus.total(), bonus.total())));
        flow.record("initiative", Happening::Initiative { who, die, bonus });
    }
    // The higher modifier wins a tie. After that it is rolled off, so that being listed first is no advantage.
    let mut order = Vec::new();
    for &(who, rank) in &ranks {
        let mut roll_off = 0;
        if ranks.iter().any(|other| other.0 != who && other.1 == rank) {
            let (rolled, total) = flow.roll(who, "Initiative tie", Dice::new(1, 100), |total| total)?;
            flow.record("initiative", Happening::Rolls { who, purpose: "Initiative tie", rolled, outcome: "" });
            roll_off = total;
        }
        order.push((Reverse((rank, roll_off)), who));
    }
    order.sort();
    fight.clock_mut().order = order.into_iter().map(|(_, who)| who).collect();
    timing::spring_surprise(fight.lens());
    flow.then(NextTurn);
    Ok(())
}

fn turn_starts(In(TurnStarts(who)): In<TurnStarts>, mut fight: FightMut<TurnStart>, mut flow: Flow) {
    timing::reorder(fight.lens(), who);
    conditions::expire(fight.lens(), &mut flow);
    long_fall::go_on(&fight, &mut flow);
    // A turn that was put off has already begun, and nothing counted by the round starts again.
    if timing::resume(fight.lens(), who) {
        announce(fight.lens(), &mut flow, who);
        return minds::heed_fear(fight.fighter(who), &mut flow);
    }
    let spell = long_casting::due(fight.fighter(who));
    regeneration::knit(fight.lens(), &mut flow, who);
    // Ferocity keeps it on its feet, and does not stop the bleeding.
    if !fight.fighter(who).is_active() || fight.fighter(who).get::<Consciousness>().dying.is_some() {
        flow.then(stabilization::Linger(who));
    }
    if flow.has_queued() {
        flow.then(Refresh(who));
    } else {
        start_afresh(fight.lens(), &mut flow, who);
    }
    let fighter = fight.fighter(who);
    spell.into_iter().for_each(|step| flow.then(step));
    uses::recharge_all(fighter, &mut flow);
    occasions::arise(fighter, &mut flow, Occasion::TurnStarts, None, None);
    if fighter.has_quality(Quality::Provokes) {
        flow.then(bonds::Flails(who));
    }
    gazes::face(fighter, &mut flow);
    occasions::near(fighter, &mut flow);
    if !effects::all(fighter).is_empty() || fighter.is_about(Occasion::Near) {
        flow.then(resisting::Compel(who));
    }
}

fn announce(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId) {
    if fight.fighter(who).is_active() {
        flow.record("actions", Happening::Turn { who });
        squeezing::spread_out(fight.lens(), flow, who);
        if fight.fighter(who).is_swarm() {
            flow.then(swarming::Gathers(who));
        }
    }
}

fn refresh(In(Refresh(who)): In<Refresh>, mut fight: FightMut<(NewTurn, ReadiedAction, Position)>, mut flow: Flow) {
    start_afresh(fight.lens(), &mut flow, who);
}

fn rouses(In(Rouses(who)): In<Rouses>, mut fight: FightMut<(NewTurn, ReadiedAction)>, mut flow: Flow) {
    give_turn(fight.lens(), &mut flow, who);
    uses::recharge_all(fight.fighter(who), &mut flow);
}

fn start_afresh(mut fight: Lens<(NewTurn, ReadiedAction, Position)>, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    let is_active = fighter.is_active();
    if timing::is_surprised(fighter) {
        if is_active {
            flow.note("surprise", who, "is surprised, and loses its turn");
        }
        *fight.edit(who) = ReflexSaves::default();
        return;
    }
    announce(fight.lens(), flow, who);
    give_turn(fight.lens(), flow, who);
    if is_active && timing::is_hurried(fight.fighter(who)) {
        flow.note("surprise", who, "has one action in the surprise round");
    }
}

fn turn_ends(In(TurnEnds(who)): In<TurnEnds>, mut fight: FightMut<Actions>, mut flow: Flow) {
    flight::check_speed(fight.fighter(who), &mut flow);
    fight.edit::<Actions>(who).remainder = Default::default();
    if fight.fighter(who).is_swarm() {
        flow.then(swarming::Spreads(who));
    }
    if fight.fighter(who).is_about(Occasion::TurnEnds) && !timing::is_delaying(fight.fighter(who)) {
        occasions::arise(fight.fighter(who), &mut flow, Occasion::TurnEnds, None, None);
    }
}

/// Everything that is counted by the round starts again.
fn give_turn(mut fight: Lens<(NewTurn, ReadiedAction)>, flow: &mut Flow, who: CreatureId) {
    let owes_move = std::mem::take(fight.edit::<Opportunities>(who)).owes_move;
    if owes_move && fight.fighter(who).is_active() {
        flow.note("combat-reflexes", who, "has already spent this turn's move action");
    }
    *fight.edit(who) = ReadiedAction::Nothing;
    let stance = fight.edit::<Stance>(who);
    *stance = Stance { foe: stance.foe, riled_by: stance.riled_by, ..Stance::default() };
    fight.edit::<Style>(who).new_round();
    clinch::loosen(fight.lens(), flow);
    clinch::end_pins_by(fight.lens(), flow, who);
    clinch::settle(fight.lens(), who);
    if fight.fighter(who).heads().is_some() {
        flow.then(sunder::Regrows(who));
    }
    hampered::lapse(fight.lens(), who);
    *fight.edit(who) = ReflexSaves::default();
    timing::new_turn(fight.lens(), who, owes_move);
    dodge::find_foe(fight.lens(), who);

    // `adjustment`: a sixth of speed, in half squares, on top of at most one half kept from before.
    let halves = flight::present_speed(fight.fighter(who)).0 / 15;
    let actions = fight.edit::<Actions>(who);
    let adjustment = actions.adjustment.min(1) + halves;
    *actions = Actions { standard: true, moves: !owes_move, adjustment, ..Actions::default() };
}

fn skip_to_turn(In(SkipToTurn(who)): In<SkipToTurn>, mut fight: FightMut<TurnStart>, mut flow: Flow) {
    for id in fight.ids() {
        fight.edit::<Stance>(id).flat_footed = false;
        *fight.edit(id) = Timing::default();
    }
    give_turn(fight.lens(), &mut flow, who);
    turns::skip_to_turn(fight.lens(), &mut flow, who);
}
