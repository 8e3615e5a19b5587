//! What a plain warrior does toe to toe, once it has nowhere to go. Many choices are these, and they need no survey.

use super::duty::Duty;
use super::worth::peril;
use crate::battle::{Action, Budget, Fighter, Posture, Verb};
use crate::grid::{Feet, Hazard, Reach};

/// It strikes the only enemy beside it, or guards once it has struck. `None` if there may be more to think about.
pub fn act(me: Fighter, budget: Budget) -> Option<Action> {
    let (rules, map) = (me.rules(), me.map());
    let may_go_first = budget.can_act && (budget.can_adjust || budget.approach > Feet(0));
    if !budget.is_plain || may_go_first || me.posture() != Posture::Standing || Duty::of(me, false).errand.is_some() {
        return None;
    }
    let weapon = rules.weapon(me)?;
    let reach = rules.reach(me, weapon).filter(|&reach| reach == Reach::natural(Feet::SQUARE))?;
    let (here, place) = (me.footprint(), me.place());
    let beside = me.enemies().filter(|enemy| matches!(enemy.footprint().gap(here), (0..=1, 0..=1)));
    let mut beside =
        beside.filter(|enemy| reach.covers(place, enemy.place()) && !me.spares(*enemy) && !enemy.spares(me));
    let first = beside.next()?;
    let is_a_drop = |found: Option<(usize, Hazard)>| found.is_some_and(|(_, hazard)| hazard != Hazard::Wall);

    if budget.can_act {
        let has_a_choice = beside.next().is_some()
            || is_a_drop(peril(map.runway(first.footprint()), here, first.footprint()))
            || !rules.can_act(first)
            || rules.advice(me, weapon, first).is_some();
        return Some(Verb::Attack(weapon).at(first.id)).filter(|attack| !has_a_choice && me.legal(attack).is_ok());
    }
    let could_drop_it = |enemy: Fighter| is_a_drop(peril(map.runway(here), enemy.footprint(), here));
    if budget.can_adjust && (could_drop_it(first) || beside.any(could_drop_it)) {
        return None;
    }
    Some(if me.available(Verb::Guard).is_ok() { Verb::Guard } else { Verb::EndTurn }.unaimed())
}
