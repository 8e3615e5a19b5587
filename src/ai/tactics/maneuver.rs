//! Maneuvers in place of a blow: a shove over an edge, a trip, a disarm, a grab or a blow that throws.

use crate::ai::{Candidates, Foe, SCRATCH, Score, Survey, hazard_behind, percent, usual_blow};
use crate::battle::{Maneuver, Prospect, Verb};
use crate::content::Grip;
use crate::grid::{Feet, Footprint, Hazard};

/// The enemies that it thinks of trying something on.
const FOES_TRIED: usize = 3;

/// How often, in percent, the target of a blow that throws fails its save.
const SENT_FLYING: i32 = 75;

/// A trip that works less often than this, in percent, is far likelier to put the tripper on the floor.
const LONG_ODDS: i32 = 10;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    if !survey.budget.can_act {
        return;
    }
    for foe in survey.foes.iter().take(FOES_TRIED) {
        let is_near = foe.distance <= Feet(10) || survey.has_whole_turn() && foe.distance <= survey.budget.stride;
        if is_near && !survey.talents.skirmishes && survey.map.runway(foe.place.footprint).has_drops() {
            propose_rushes(survey, foe, candidates.to("shove an enemy over the edge"));
        }
        if survey.choice.iter().flat_map(|choice| &choice.targets).any(|target| target.id == foe.fighter.id) {
            propose_tricks(survey, foe, candidates.to("do more than a plain blow would"));
        }
    }
}

fn prospect(survey: &Survey, from: Footprint, maneuver: Maneuver, foe: &Foe) -> Option<Prospect> {
    survey.me.rules().prospect(survey.me, from, &Verb::Maneuver(maneuver).at(foe.fighter.id))
}

/// The ground is looked at before any rule is asked, since there is seldom a drop behind the target.
fn propose_rushes(survey: &Survey, foe: &Foe, candidates: &mut Candidates) {
    let (me, id) = (survey.me, foe.fighter.id);
    let (target, runway) = (foe.place.footprint, survey.map.runway(foe.place.footprint));
    let drop = |from| {
        hazard_behind(runway, from, target).filter(|&(_, hazard)| hazard != Hazard::Wall)?;
        Some(survey.drop_behind(from, foe)).filter(|&drop| drop > 0)
    };
    let worth = |from, maneuver| {
        // A shove works about half the time, so only a drop worth a good deal more than a blow is looked into.
        let drop = drop(from).filter(|&drop| survey.is_thorough || drop > survey.one_attack())?;
        Some(percent(drop, prospect(survey, from, maneuver, foe)?.chance) + survey.footing(from))
    };
    if foe.distance <= Feet(10) {
        if foe.distance <= me.creature().reach.max(Feet::SQUARE)
            && let Some(score) = worth(survey.here, Maneuver::BullRush)
        {
            candidates.act(score, Verb::Maneuver(Maneuver::BullRush).at(id));
        }
        for &there in survey.sidesteps().iter().filter(|there| there.steps_to(target) <= 1) {
            if let Some(score) = worth(there, Maneuver::BullRush) {
                candidates.adjust(score - SCRATCH, there.at);
            }
        }
    } else if drop(survey.here).is_some() {
        let charge = Verb::Maneuver(Maneuver::ChargingRush).at(id);
        let end = me.rules().path_of(me, &charge).pop().map(|at| survey.here.moved_to(at));
        if let Some(score) = end.and_then(|there| worth(there, Maneuver::ChargingRush)) {
            candidates.act(score, charge);
        }
    }
}

/// Only what it is trained or armed for is weighed, unless its blows are getting nowhere.
fn propose_tricks(survey: &Survey, foe: &Foe, candidates: &mut Candidates) {
    let (me, Some(choice)) = (survey.me, &survey.choice) else { return };
    let (talents, suits) = (survey.talents, |maneuver| me.rules().suits(me, choice.weapon, maneuver));
    let mut weigh = |maneuver, worth: &dyn Fn(Score) -> Score| {
        if let Some(Prospect { chance, damage }) = prospect(survey, survey.here, maneuver, foe)
            && (maneuver != Maneuver::Trip || chance >= LONG_ODDS)
        {
            let score = percent(worth(survey.stake(foe.fighter).harm(damage)), chance) + survey.footing_here;
            candidates.act(score, Verb::Maneuver(maneuver).at(foe.fighter.id));
        }
    };
    let (mine, theirs) = (choice.blow, usual_blow(foe.fighter));
    if talents.sends_flying && !survey.is_reckless() {
        let flight = theirs + 2 * survey.drop_behind(survey.here, foe);
        weigh(Maneuver::SendFlying, &|harm| harm + percent(flight, SENT_FLYING));
    }
    // These hurt nobody by themselves, so they are given up once the fight has gone quiet.
    if !survey.is_patient() {
        return;
    }
    let is_beside = |&ally: &Footprint| ally.steps_to(foe.place.footprint) <= 1;
    let openings = || survey.allies().filter(is_beside).count() as i32 * usual_blow(survey.me) / 4;
    let feeble = mine < 2 * SCRATCH && openings() > 0;
    let follows_up = talents.follows_a_trip;
    let downed = survey.stake(foe.fighter).downed();
    if follows_up || suits(Maneuver::Trip) || feeble || downed > 0 {
        weigh(Maneuver::Trip, &|_| downed + theirs / 2 + openings() + if follows_up { percent(mine, 125) } else { 0 });
    }
    // It knocks down as a trip does, with no touch to make first.
    if suits(Maneuver::Overrun) {
        weigh(Maneuver::Overrun, &|_| theirs / 2 + openings());
    }
    if talents.disarms || suits(Maneuver::Disarm) {
        weigh(Maneuver::Disarm, &|_| theirs);
    }
    if talents.grapples || feeble {
        let held = foe.weapon.map(|id| foe.fighter.weapon(id));
        let hampered =
            held.is_some_and(|held| held.missile.is_some() || matches!(held.grip, Grip::OneHanded | Grip::TwoHanded));
        weigh(Maneuver::Grapple, &|harm| harm + openings() + if hampered { theirs } else { 0 });
    }
}
