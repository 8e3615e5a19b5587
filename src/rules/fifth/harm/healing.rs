//! `fifth-healing`: a change to the pools that no blow makes.

use crate::content::{Ending, Quality};
use crate::rules::fifth::prelude::*;

/// All that a change to the pools can change.
pub type Injury = (Collapse, Health, Position);

/// It regains so many hit points, unless it is dead.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mends(pub CreatureId, pub i32, pub RuleId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(mends);
}

pub fn is_possible(who: Fighter) -> bool {
    !who.has_quality(Quality::CannotHeal) && !effects::has(who, Status::Petrified)
}

fn mends(In(Mends(who, amount, rule)): In<Mends>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let (fighter, health) = (fight.fighter(who), Health::of(fight.fighter(who)));
    if fighter.life() != Life::Dead && health.healed(fighter.creature(), amount) != health {
        heal(fight.lens(), &mut flow, who, amount, rule);
    }
}

/// Call as its turn starts.
pub fn regenerate(who: Fighter, flow: &mut Flow) {
    let amount = if who.is_heard_of(Affects::FastHealing) {
        modifiers::of(who, &[Affects::FastHealing]).mean().total()
    } else {
        0
    };
    if amount > 0 && who.is_active() && !who.has_quality(Quality::HardToHeal) {
        flow.then(Mends(who.id, amount, "fifth-regeneration"));
    }
}

pub fn heal(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, amount: i32, rule: RuleId) {
    if swimming::is_past_help(fight.fighter(who), flow) {
        return;
    }
    if !is_possible(fight.fighter(who)) {
        return flow.note("fifth-healing", who, "cannot regain hit points");
    }
    conditions::end_on(fight.lens(), flow, who, Ending::Healed);
    let after = Health::of(fight.fighter(who)).healed(fight.fighter(who).creature(), amount);
    change(fight.lens(), flow, who, after, rule);
}

pub fn change(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, after: Health, rule: RuleId) {
    let (before, left) = (Health::of(fight.fighter(who)).pools(), after.pools());
    *fight.edit(who) = after;
    let [gained, lost] = [left - before, before - left].map(|change| change.map(|by| by.max(0)));
    let is_loss = lost != Pools::ZERO;
    let what = if is_loss { Happening::Harmed { who, lost, left } } else { Happening::Healed { who, gained, left } };
    flow.record(rule, what);
    match (after.is_spent(), fight.fighter(who).life()) {
        (true, Life::Active) => dying::strike_down(fight.lens(), flow, who, false, false, false),
        (false, Life::Unconscious | Life::Dead) if !effects::has(fight.fighter(who), Status::Petrified) => {
            dying::wake(fight.lens(), flow, who)
        }
        _ => {}
    }
}
