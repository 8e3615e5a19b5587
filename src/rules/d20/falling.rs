//! `falling` and `collision`: what the ground, or a wall, does to whoever hits it.

use bevy::ecs::prelude::*;

use super::health::{Harm, Source};
use super::size::SizeMultiplier;
use super::{cliffs, concentration, long_fall};
use crate::battle::*;
use crate::dice::Dice;
use crate::grid::Feet;
use crate::rules::common::posture;
use crate::rules::common::push::{self, Collision, Fall};

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(fall).on(collide);
}

/// 1d6 for every full 10 ft, up to 20 for a Medium creature.
pub fn dice(who: Fighter, depth: Feet) -> Dice {
    push::falling_dice(depth, who.get::<SizeMultiplier>().multiply(20))
}

fn fall(In(Fall { who, depth }): In<Fall>, world: &mut World) -> Flow {
    if depth >= long_fall::TIME_TO_ACT && world.fighter(who).life() != Life::Dead {
        long_fall::begin(world, who, depth);
        return Ok(());
    }
    impact(world, who, depth, false, "falling")
}

/// As if it had fallen onto the obstacle from the distance that was left.
fn collide(In(Collision { who, left }): In<Collision>, world: &mut World) -> Flow {
    impact(world, who, left, false, "collision")
}

/// Landing in a dive doubles the damage.
pub fn impact(world: &mut World, who: CreatureId, distance: Feet, diving: bool, rule: RuleId) -> Flow {
    let fighter = world.fighter(who);
    let dice = dice(fighter, distance);
    if dice.count == 0 || fighter.life() == Life::Dead {
        return Ok(());
    }
    let (rolled, total) = world.roll(who, "Falling damage", dice, |total| total)?;
    let terms = Terms::of("diving", if diving { total } else { 0 });
    let damage = total + terms.total();
    world.record(rule, Happening::Damage { who, rolled, terms });
    knock_prone(world, who, rule);
    world.then(Harm { source: Source::Impact, ..Harm::blow(who, damage, None) });
    Ok(())
}

pub fn knock_prone(world: &mut World, who: CreatureId, rule: RuleId) {
    cliffs::when_hurt(world, who);
    if posture::set(world, who, Posture::Prone, rule) || concentration::is_standing_up(world.fighter(who)) {
        concentration::halt(world, who);
    }
}
