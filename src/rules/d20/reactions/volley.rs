//! The attacks of a readied action, made one after another. As in any full attack, they may change targets.

use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Volley {
    pub who: CreatureId,
    pub target: CreatureId,
    pub plan: Plan,
    pub swings: Swings,
    /// Of the next attack. Those after it are plain.
    pub manner: Manner,
}

/// One of them. It is a step of its own so that the next is not logged as its consequence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Loose(Attack, Plan);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(volley).on(loose);
}

/// The place of the first of the attacks that can be made on `target`.
pub fn first_to_reach(who: Fighter, swings: &[Swing], target: CreatureId) -> Option<usize> {
    swings.iter().position(|swing| targeting::can_attack(who, swing.weapon, target).is_ok())
}

fn volley(In(Volley { who, target, plan, mut swings, manner }): In<Volley>, fight: Fight, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if !concentration::goes_on(fighter) {
        return Ok(());
    }
    let open = |enemy: Fighter| Some((enemy.id, first_to_reach(fighter, &swings, enemy.id)?));
    let mut aim = Some(fighter.other(target)).filter(|target| target.is_active()).and_then(open);
    if aim.is_none() {
        for (target, place) in fighter.enemies().filter_map(open) {
            if flow.prompt(who, PromptKind::Readied { target, plan: Plan::AttacksLeft })? {
                aim = Some((target, place));
                break;
            }
        }
    }
    let Some((target, place)) = aim else { return Ok(()) };
    flow.then(Loose(Attack { who, target, swing: swings.remove(place), manner }, plan));
    if !swings.is_empty() {
        flow.then(Volley { who, target, plan: Plan::AttacksLeft, swings, manner: Manner::Plain });
    }
    Ok(())
}

fn loose(In(Loose(attack, plan)): In<Loose>, mut flow: Flow) {
    let rule = if matches!(plan, Plan::Attack(_)) { "ready" } else { "ready-passing" };
    flow.open(rule, Happening::Reacts { who: attack.who, target: attack.target, reaction: Reaction::Readied(plan) });
    flow.then(attack);
}
