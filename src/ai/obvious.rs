//! What a plain warrior does toe to toe, once it has nowhere to go. Many choices are these, and they need no survey.

use smallvec::SmallVec;

use super::duty::Duty;
use super::worth::{Blow, Stake, peril};
use crate::battle::{Action, Budget, Fighter, Posture, Verb};
use crate::grid::{Feet, Hazard, Reach};

/// It strikes the enemy beside it that it can best hurt, or guards once it has struck. `None` if there may be more to think about.
pub fn act(me: Fighter, budget: Budget) -> Option<Action> {
    let (rules, map) = (me.rules(), me.map());
    let may_go_first = budget.can_act && (budget.can_adjust || budget.approach > Feet(0));
    if !budget.is_plain || may_go_first || me.posture() != Posture::Standing {
        return None;
    }
    let duty = Some(Duty::of(me, false)).filter(|duty| duty.errand.is_none())?;
    let weapon = rules.weapon(me)?;
    let reach = rules.reach(me, weapon).filter(|&reach| reach == Reach::natural(Feet::SQUARE))?;
    let (here, place) = (me.footprint(), me.place());
    let mut beside = SmallVec::<[Fighter; 4]>::new();
    for enemy in me.enemies().filter(|enemy| matches!(enemy.footprint().gap(here), (0..=1, 0..=1))) {
        if reach.covers(place, enemy.place()) && !me.spares(enemy) && !enemy.spares(me) {
            beside.push(enemy);
        }
    }
    let &first = beside.first()?;
    let is_a_drop = |found: Option<(usize, Hazard)>| found.is_some_and(|(_, hazard)| hazard != Hazard::Wall);

    if budget.can_act {
        let is_plain = |enemy: &Fighter| {
            !is_a_drop(peril(map.runway(enemy.footprint()), here, enemy.footprint())) && rules.can_act(*enemy)
        };
        if !beside.iter().all(is_plain) || rules.advice(me, weapon, first).is_some() {
            return None;
        }
        let worth = |&enemy: &Fighter| {
            let attack = rules.appraise(me, here, weapon, enemy).ok()?;
            Some(Blow::new(Stake::of(enemy), &attack, duty.share(enemy.id)).from(map, here, enemy.footprint()))
        };
        // Of equals, the first.
        let target = if beside.len() > 1 { beside.into_iter().rev().max_by_key(worth)? } else { first };
        return Some(Verb::Attack(weapon).at(target.id)).filter(|attack| me.legal(attack).is_ok());
    }
    let could_drop_it = |enemy: Fighter| is_a_drop(peril(map.runway(here), enemy.footprint(), here));
    if budget.can_adjust && beside.into_iter().any(could_drop_it) {
        return None;
    }
    Some(if me.available(Verb::Guard).is_ok() { Verb::Guard } else { Verb::EndTurn }.unaimed())
}
