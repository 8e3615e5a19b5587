//! `undnd-totem`: a berserker in the shape of its totem keeps its Hits and its frenzy, and has the animal's body.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::health;
use super::health::Collapse;
use crate::battle::*;
use crate::content::Creature;

pub const RULE: RuleId = "undnd-totem";

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    is_beast: bool,
}

pub fn is_beast(who: Fighter) -> bool {
    who.get::<Shape>().is_beast
}

/// Whose Wounds, hide, weapons and speed it has.
pub fn body(who: Fighter<'_>) -> &Creature {
    let own = who.creature();
    own.undnd().totem.as_deref().filter(|_| is_beast(who)).unwrap_or(own)
}

pub fn can_change(who: Fighter) -> Result<(), Refusal> {
    let price = who.creature().shape_price().ok_or(Refusal("It has no totem."))?;
    require(who.creature().experience() >= price, "That takes 100 times the animal's XP value in experience.")
}

pub fn change(mut fight: Lens<(Collapse, Shape)>, flow: &mut Flow, who: CreatureId) {
    let wounds = health::left(fight.fighter(who))[1];
    let shape = fight.edit::<Shape>(who);
    shape.is_beast = !shape.is_beast;
    let [_, now] = health::pools(fight.fighter(who));
    let terms = Terms::of("in this shape", now.max).and("already lost", now.now - now.max);
    flow.record(RULE, Happening::Detail { who, text: "Wounds", rolled: None, terms });
    health::settle(fight.lens(), flow, who, wounds, false);
}
