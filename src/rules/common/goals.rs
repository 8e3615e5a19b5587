//! `goals` and `stances`: who has won, and what draws the neutral and the waiting into a fight.

use super::prelude::*;
use crate::content::{Goal, SideId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Offends {
    who: CreatureId,
    target: CreatureId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LooksOut(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(offends).on(looks_out);
}

/// A ruleset calls this for every attack, whether or not it lands.
pub fn note_attack(mut fight: Lens<Clock>, flow: &mut Flow, who: CreatureId, target: CreatureId) {
    stalemate::note_attack(fight.lens(), who, target);
    let (attacker, victim) = (fight.fighter(who), fight.fighter(target));
    if !attacker.is_ally(victim) && (victim.is_waiting() || !attacker.is_enemy(victim)) {
        flow.then(Offends { who, target });
    }
}

fn offends(In(Offends { who, target }): In<Offends>, mut fight: FightMut<Clock>, mut flow: Flow) {
    let (attacker, victim) = (fight.fighter(who), fight.fighter(target));
    let (grudge, was_waiting) = (attacker.team().pair(victim.team()), victim.is_waiting());
    if !attacker.is_enemy(victim) {
        fight.clock_mut().grudges.push(grudge);
        flow.record("stances", Happening::Offended { who: target, by: who });
    }
    if was_waiting {
        fight.clock_mut().roused.push(target);
    }
}

fn looks_out(In(LooksOut(who)): In<LooksOut>, mut fight: FightMut<Clock>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    if fighter.is_active() && fighter.sees_an_enemy() {
        fight.clock_mut().roused.push(who);
        flow.note("behaviour", who, "sees an enemy, and waits no longer");
    }
}

/// The first side and its allies, while they fight.
fn seekers<'a>(fight: &'a Fight) -> impl Iterator<Item = Fighter<'a>> {
    fight.fighters().filter(|one| one.team().is_first() && stands(*one))
}

fn stands(one: Fighter) -> bool {
    one.is_fighting() && !one.is_summoned()
}

/// A side is not beaten while it has such a creature.
fn counts(one: Fighter) -> bool {
    stands(one) || one.is_expected() || super::abilities::ethereal::will_return(one)
}

/// Whether a goal that can be met in the middle of a round has been.
pub fn is_met(fight: &Fight) -> bool {
    match fight.encounter().goal {
        Goal::DefeatAll | Goal::HoldOut(_) => false,
        Goal::Defeat(_) => seekers(fight)
            .next()
            .and_then(Fighter::quarry)
            .is_some_and(|quarry| !counts(quarry) && !quarry.is_unknown()),
        Goal::Reach(_) => seekers(fight).any(|one| one.meets_its_goal_at(one.footprint())),
    }
}

/// How many more rounds the first side has to last after this one, if that is its goal and it still can.
pub fn rounds_left(fight: &Fight) -> Option<u32> {
    let Goal::HoldOut(rounds) = fight.encounter().goal else { return None };
    let holds = fight.cast().any(|one| one.team().is_first() && counts(one));
    holds.then(|| u32::from(rounds).saturating_sub(fight.clock().round))
}

/// How near the first side is to the place or the creature that it has to get to.
pub fn distance(fight: &Fight) -> Option<Feet> {
    let aim = |one: Fighter| match one.goal() {
        Goal::Reach(zone) => {
            let nearest = one.footprint().squares().map(|at| one.map().place(Footprint::single(zone.nearest(at))));
            nearest.map(|there| one.place().distance(there)).min()
        }
        _ => one
            .quarry()
            .filter(|quarry| quarry.is_here() && !quarry.is_unknown())
            .map(|quarry| one.place().distance(quarry.place())),
    };
    seekers(fight).map_while(aim).min()
}

/// The winner, which may be nobody. `None` while the fight goes on.
pub fn verdict(fight: &Fight) -> Option<Option<SideId>> {
    if is_met(fight) {
        return Some(Some(SideId(0)));
    }
    if fight.fighters().find(|&one| stands(one)).is_some_and(|one| one.enemies().any(stands)) {
        return None;
    }
    // For all that a side knows, there is someone else out there.
    if fight.fighters().any(|one| one.is_believed() && one.knowledge().is_some() && counts(one)) {
        return None;
    }
    let has_errand = matches!(fight.encounter().goal, Goal::Defeat(_) | Goal::Reach(_));
    // One creature for each team that is left.
    let mut left: SmallVec<[Fighter; 4]> = SmallVec::new();
    for one in fight.cast() {
        if left.iter().all(|&known| !known.is_ally(one)) && counts(one) {
            if has_errand && one.team().is_first() || left.iter().any(|&known| known.is_enemy(one)) {
                return None;
            }
            left.push(one);
        }
    }
    let contenders = left.into_iter().filter(|one| !one.is_at_peace()).map(Fighter::team);
    Some(contenders.min_by_key(|team| (team.is_neutral, team.lead)).map(|team| team.lead))
}
