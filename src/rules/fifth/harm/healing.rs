//! `fifth-healing`: a change to the pools that no blow makes.

use crate::rules::fifth::prelude::*;

/// All that a change to the pools can change.
pub type Injury = (Collapse, Health, Position);

pub fn heal(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, amount: i32, rule: RuleId) {
    if swimming::is_past_help(fight.fighter(who), flow) {
        return;
    }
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
        (false, Life::Unconscious | Life::Dead) => dying::wake(fight.lens(), flow, who),
        _ => {}
    }
}
