//! `undnd-experience`: what a fight earns, and the levels that come of it.

use crate::battle::*;
use crate::content::Creature;
use crate::rules::travel::Party;

const RULE: RuleId = "undnd-experience";

/// The experience that its next level takes, if it can have one.
fn next_threshold(creature: &Creature) -> Option<i32> {
    let (class, level) = (creature.undnd().class.as_ref()?, creature.undnd().level());
    (level < class.max_level).then(|| creature.threshold(level + 1))
}

/// The characters who lived share the worth of the foes who are down. No score adds anything to a share.
pub fn award(company: &mut Party) {
    let foes = company.battle().fighters().skip(company.members.len()).filter(|foe| !foe.is_active());
    let worth: i32 = foes.map(|foe| foe.creature().undnd().xp_value).sum();
    let earners: Vec<_> =
        company.living().filter(|who| who.creature().undnd().class.is_some()).map(|who| who.id).collect();
    let Some(share @ 1..) = worth.checked_div(earners.len() as i32) else { return };
    for who in earners {
        let creature = company.fighter(who).creature();
        let (before, level) = (creature.experience(), creature.undnd().level());
        let rises = next_threshold(creature).is_some_and(|next| before.saturating_add(share) >= next);
        let state = &mut company.member_mut(who).undnd;
        state.experience = state.experience.saturating_add(share as u32);
        state.levels = state.levels.saturating_add(rises.into());
        company.play(|_: Lens, flow| {
            flow.open(RULE, Happening::Tells { who, text: "earns {n} experience", target: None, n: share });
            let terms = Terms::of("for the foes who are down", worth).and("for the others' shares", share - worth);
            flow.record(RULE, Happening::Detail { who, text: "Its share", rolled: None, terms });
            Ok(())
        });
        if rises {
            let rising = Happening::Tells { who, text: "reaches level {n}", target: None, n: level + 1 };
            company.play(|_: Lens, flow| Ok(flow.record(RULE, rising)));
        }
    }
}

pub fn status(who: Fighter) -> Option<Condition> {
    let creature = who.creature();
    let text =
        format!("{} XP to level {}", (next_threshold(creature)? - creature.experience()).max(1), creature.hit_dice + 1);
    Some(Condition::new(&text, None, RULE))
}
