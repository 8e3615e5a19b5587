//! `falling` and `collision`: what the ground, or a wall, does to whoever hits it.

use bevy::ecs::prelude::*;

use super::concentration::Doing;
use super::health::{Harm, Source};
use super::size::SizeMultiplier;
use super::{cliffs, concentration, long_fall};
use crate::battle::*;
use crate::dice::Dice;
use crate::grid::Feet;
use crate::rules::common::posture;
use crate::rules::common::push::{self, Collision, Fall};

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(fall).on(collide);
}

/// 1d6 for every full 10 ft, up to 20 for a Medium creature.
pub fn dice(who: Fighter, depth: Feet) -> Dice {
    push::falling_dice(depth, who.get::<SizeMultiplier>().multiply(20))
}

fn fall(In(Fall { who, depth }): In<Fall>, mut fight: FightMut<(Doing, Posture)>, mut flow: Flow) -> Asked {
    if depth >= long_fall::TIME_TO_ACT && fight.fighter(who).life() != Life::Dead {
        long_fall::begin(&mut flow, who, depth);
        return Ok(());
    }
    impact(fight.lens(), &mut flow, who, depth, false, "falling")
}

/// As if it had fallen onto the obstacle from the distance that was left.
fn collide(In(Collision { who, left }): In<Collision>, mut fight: FightMut<(Doing, Posture)>, mut flow: Flow) -> Asked {
    impact(fight.lens(), &mut flow, who, left, false, "collision")
}

/// Landing in a dive doubles the damage.
pub fn impact(
    mut fight: Lens<(Doing, Posture)>,
    flow: &mut Flow,
    who: CreatureId,
    distance: Feet,
    diving: bool,
    rule: RuleId,
) -> Asked {
    let fighter = fight.fighter(who);
    let dice = dice(fighter, distance);
    if dice.count == 0 || fighter.life() == Life::Dead {
        return Ok(());
    }
    let (rolled, total) = flow.roll(who, "Falling damage", dice, |total| total)?;
    let terms = Terms::of("diving", if diving { total } else { 0 });
    let damage = total + terms.total();
    flow.record(rule, Happening::Damage { who, rolled, terms });
    knock_prone(fight.lens(), flow, who, rule);
    flow.then(Harm { source: Source::Impact, ..Harm::blow(who, damage, None) });
    Ok(())
}

pub fn knock_prone(mut fight: Lens<(Doing, Posture)>, flow: &mut Flow, who: CreatureId, rule: RuleId) {
    cliffs::when_hurt(&fight, flow, who);
    if posture::set(fight.lens(), flow, who, Posture::Prone, rule) || concentration::is_standing_up(fight.fighter(who))
    {
        concentration::halt(fight.lens(), flow, who);
    }
}
