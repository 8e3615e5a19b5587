//! `undnd-knockback`: a blow that is bigger than a creature's Wounds throws it back, into whatever is there.

use crate::grid::push_direction;
use crate::rules::common::flight::{Plummets, Stalls};
use crate::rules::undnd::prelude::*;

const RULE: RuleId = "undnd-knockback";
const MOST_DICE: i32 = 20;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(knockback).on(fall).on(collide).on(stalls);
}

pub fn squares(who: Fighter, damage: i32) -> Terms {
    Terms::of("damage past armor", damage).and("maximum Wounds", -health::pools(who).inner.max)
}

fn knockback(In(Knockback { who, damage, from }): In<Knockback>, fight: Fight, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let terms = squares(fighter, damage);
    let distance = Feet::from_squares(terms.total());
    let direction = push_direction(from, fighter.footprint().centre());
    if let Some(direction) = direction.filter(|_| distance > Feet(0) && !fighter.is_gone()) {
        flow.record(RULE, detail(who, "Squares of knockback", terms));
        flow.then(Push { who, direction, distance });
        flow.then(Loosen);
    }
}

fn stalls(In(Stalls(who)): In<Stalls>, mut flow: Flow) {
    flow.then(Plummets(who));
    flow.then(Loosen);
}

fn fall(In(Fall { who, depth }): In<Fall>, mut fight: FightMut<Posture>, mut flow: Flow) -> Asked {
    impact(fight.lens(), &mut flow, who, depth, "undnd-ledge")
}

/// As if it had fallen onto the obstacle from the distance that was left.
fn collide(In(Collision { who, left }): In<Collision>, mut fight: FightMut<Posture>, mut flow: Flow) -> Asked {
    impact(fight.lens(), &mut flow, who, left, "undnd-collision")
}

fn impact(mut fight: Lens<Posture>, flow: &mut Flow, who: CreatureId, distance: Feet, rule: RuleId) -> Asked {
    let dice = push::falling_dice(distance, MOST_DICE);
    if dice.count == 0 || fight.fighter(who).life() == Life::Dead {
        return Ok(());
    }
    let (rolled, damage) = flow.roll(who, "Falling damage", dice, |total| total)?;
    flow.record(rule, Happening::Damage { who, rolled, terms: Terms::default() });
    posture::set(fight.lens(), flow, who, Posture::Prone, rule);
    flow.then(Harm { who, damage, manner: Manner::Direct, from: None });
    Ok(())
}
