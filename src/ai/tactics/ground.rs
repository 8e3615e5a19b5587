//! What is on the ground: its own weapon, a helpless enemy that will get up again, and a dying friend.

use crate::ai::{A_LIFE, Candidates, Score, Survey, percent, usual_blow};
use crate::battle::{Fighter, Maneuver, Verb, WeaponId};
use crate::grid::{Feet, Footprint};

/// Its own weapon back in hand, in attacks.
const A_WEAPON: i32 = 4;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let (me, rules, held) = (survey.me, survey.me.rules(), survey.held);
    // A spare weapon is worth stooping for only with empty hands.
    for (weapon, _) in me.weapons().filter(|&(id, _)| id == WeaponId::MAIN || held == Some(WeaponId::UNARMED)) {
        if let Some(there) = (held != Some(weapon)).then(|| rules.dropped(me, weapon)).flatten() {
            let score = A_WEAPON * survey.one_attack().max(usual_blow(survey.me));
            candidates.act(score, Verb::Maneuver(Maneuver::PickUp(weapon)).unaimed());
            walk_up(survey, there, score / 2, candidates);
        }
    }
    if !survey.budget.can_act {
        return;
    }
    let near = survey.foes.iter().filter(|foe| foe.distance <= Feet(15) || !survey.is_patient());
    for foe in near.filter(|foe| !survey.can_act(foe.fighter)) {
        propose_finishing(survey, foe.fighter, candidates);
    }
    for other in survey.fallen.iter().map(|&id| me.other(id)) {
        match me.is_enemy(other) {
            true => propose_finishing(survey, other, candidates),
            false => propose_first_aid(survey, other, candidates),
        }
    }
    if survey.talents.heals {
        let is_failing = |friend: &Fighter| friend.pools().inner.is_some_and(|wounds| wounds.now == 0);
        me.allies().filter(is_failing).for_each(|friend| propose_first_aid(survey, friend, candidates));
    }
}

/// To the nearest safe square beside `there`, unless it is in one.
fn walk_up(survey: &Survey, there: Footprint, score: Score, candidates: &mut Candidates) {
    let (here, goal) = (survey.map.place(survey.here), survey.map.place(there));
    let gap = here.distance(goal);
    if gap <= Feet::SQUARE || gap > survey.budget.stride.min(survey.speed) + Feet::SQUARE {
        return;
    }
    for spot in survey.free_places_near(there, 1).filter(|&spot| !survey.is_threatened(spot)) {
        candidates.walk(score - survey.distance(spot, here).squares(), spot.at, survey.speed);
    }
}

fn propose_finishing(survey: &Survey, enemy: Fighter, candidates: &mut Candidates) {
    let me = survey.me;
    let worth = if enemy.is_active() {
        survey.stake(enemy).dropped()
    } else if me.rules().should_finish(me, enemy) {
        2 * survey.one_attack().max(usual_blow(enemy))
    } else {
        return;
    };
    let coup = Verb::Maneuver(Maneuver::CoupDeGrace).at(enemy.id);
    let works = |from: &Footprint| me.rules().prospect(me, *from, &coup).is_some_and(|odds| odds.damage > 0);
    if works(&survey.here) {
        candidates.act(worth + survey.footing_here, coup);
    } else if survey.can(coup.verb)
        && let Some(there) = survey.sidesteps().iter().copied().find(works)
    {
        candidates.adjust(worth + survey.footing(there), there.at);
    } else if !survey.is_patient() && works(&survey.here.drawn_to(enemy.footprint(), 1)) {
        walk_up(survey, enemy.footprint(), worth / 2, candidates);
    }
}

fn propose_first_aid(survey: &Survey, friend: Fighter, candidates: &mut Candidates) {
    let (me, aid) = (survey.me, Verb::Maneuver(Maneuver::FirstAid).at(friend.id));
    // Only a trained healer turns its back on an enemy that it could get at this turn.
    let is_healer = survey.talents.heals;
    let has_a_fight = survey.choice.as_ref().is_some_and(|choice| choice.walk() <= survey.speed);
    if has_a_fight && !is_healer || survey.is_threatened(survey.here) || !survey.can(aid.verb) {
        return;
    }
    let worth = |from| Some(percent(A_LIFE * survey.one_attack(), me.rules().prospect(me, from, &aid)?.chance));
    let over_it = survey.here.drawn_to(friend.footprint(), 0);
    if let Some(score) = worth(survey.here) {
        candidates.act(score + survey.footing_here, aid.clone());
    } else if survey.has_whole_turn()
        && survey.map.holds(over_it)
        && let Some(score) = worth(over_it)
    {
        walk_up(survey, friend.footprint(), score, candidates);
    }
}
