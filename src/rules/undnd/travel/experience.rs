//! `undnd-experience`: what a fight earns, and the levels that come of it.

use crate::rules::travel::Party;
use crate::rules::undnd::prelude::*;

const RULE: RuleId = "undnd-experience";

/// The experience that its next level takes, if it can have one.
fn next_threshold(creature: &Creature) -> Option<i32> {
    let (class, level) = (creature.undnd().class.as_ref()?, creature.undnd().level());
    (level < class.max_level).then(|| creature.threshold(level + 1))
}

/// The characters who lived share the worth of the foes who are down. No score adds anything to a share.
pub fn award(party: &mut Party) {
    let foes = party.battle().fighters().skip(party.members.len()).filter(|foe| !foe.is_active());
    let worth: i32 = foes.map(|foe| foe.creature().undnd().xp_value).sum();
    let earners: Vec<_> =
        party.living().filter(|who| who.creature().undnd().class.is_some()).map(|who| who.id).collect();
    let Some(share @ 1..) = worth.checked_div(earners.len() as i32) else { return };
    for who in earners {
        let creature = party.fighter(who).creature();
        let (before, level) = (creature.experience(), creature.undnd().level());
        let rises = next_threshold(creature).is_some_and(|next| before.saturating_add(share) >= next);
        let state = party.member_mut(who).own_mut::<State>();
        state.experience = state.experience.saturating_add(share as u32);
        state.levels = state.levels.saturating_add(rises.into());
        party.apply(|_: Lens, flow| {
            flow.open(RULE, tells(who, "earns {n} experience", share));
            let terms = Terms::of("for the foes who are down", worth).and("for the others' shares", share - worth);
            flow.record(RULE, detail(who, "Its share", terms));
        });
        if rises {
            party.apply(|_: Lens, flow| flow.record(RULE, tells(who, "reaches level {n}", level + 1)));
        }
    }
}

pub fn status(who: Fighter) -> Option<Condition> {
    let creature = who.creature();
    let text =
        format!("{} XP to level {}", (next_threshold(creature)? - creature.experience()).max(1), creature.hit_dice + 1);
    Some(Condition::new(&text, None, RULE))
}
