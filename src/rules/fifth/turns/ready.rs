//! `fifth-ready`: an attack or a spell that waits for its trigger, and follows it as a reaction.

use crate::rules::fifth::prelude::*;

/// It lapses when the creature's next turn starts.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Readied {
    pub held: Option<(Plan, Trigger)>,
    /// The round and the turn in which it let a move go by. Every square would ask again.
    passed: Option<(u32, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Spring {
    who: CreatureId,
    target: CreatureId,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Readied>("readied", |it, who| it.held.fits(who)).on(spring);
}

fn reaches(who: Fighter, plan: Plan, actor: Fighter, there: Footprint) -> bool {
    match plan {
        Plan::Attack(weapon) => {
            targeting::line(who, who.footprint(), weapons::span(who, weapon), Some(actor.id), there).is_ok()
        }
        Plan::Cast(spell) => caster::reaches(who, spell, actor.id, there),
        _ => false,
    }
}

/// Queues the chance to react, for after the steps that have been queued already.
pub fn offer(actor: Fighter, flow: &mut Flow, deeds: &[Deed]) {
    for who in actor.enemies() {
        let Some((plan, trigger)) = &who.get::<Readied>().held else { continue };
        let reaches = |there| reaches(who, *plan, actor, there);
        if deeds.iter().any(|&deed| triggers::is_set_off(trigger, who, actor, deed, reaches)) {
            flow.then(Spring { who: who.id, target: actor.id });
        }
    }
}

fn spring(
    In(step): In<Spring>,
    mut fight: FightMut<(Actions, Effects, Expended, Readied, Tally)>,
    mut flow: Flow,
) -> Asked {
    let Spring { who, target } = step;
    let (fighter, actor, now) = (fight.fighter(who), fight.fighter(target), (fight.clock().round, fight.clock().turn));
    let &Readied { held: Some((plan, ref trigger)), passed } = fighter.get() else { return Ok(()) };
    let repeats = trigger.when == When::Moves;
    let is_able = !matches!(plan, Plan::Cast(spell) if slots::can_cast(fighter, spell).is_err());
    let is_open = actor.is_active() && reaches(fighter, plan, actor, actor.footprint());
    if !actions::can_react(fighter) || !is_able || !is_open || passed == Some(now) {
        return Ok(());
    }
    if !flow.prompt(who, PromptKind::Readied { target, plan })? {
        fight.edit::<Readied>(who).passed = repeats.then_some(now);
        flow.note("fifth-ready", who, "holds its readied action");
        return Ok(());
    }
    *fight.edit(who) = Readied::default();
    fight.edit::<Actions>(who).reaction = false;
    flow.open("fifth-ready", Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
    match plan {
        Plan::Attack(weapon) => flow.then(Attack { who, target, weapon }),
        Plan::Cast(spell) => casting::cast(fight.lens(), &mut flow, who, spell, Aim::Creature(target)),
        _ => unreachable!("nothing else reaches anyone"),
    }
    Ok(())
}
