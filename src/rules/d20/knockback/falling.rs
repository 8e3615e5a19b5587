//! `falling` and `collision`: what the ground, or a wall, does to whoever hits it.

use crate::rules::common::posture;
use crate::rules::common::push::{Collision, Fall};
use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(fall).on(collide);
}

fn fall(In(Fall { who, depth }): In<Fall>, mut fight: FightMut<Knockdown>, mut flow: Flow) -> Asked {
    if depth >= aloft::TIME_TO_ACT && fight.fighter(who).life() != Life::Dead {
        flow.then(Plunge { who, depth, left: depth, diving: false });
        return Ok(());
    }
    impact(fight.lens(), &mut flow, who, depth, false, "falling")
}

/// As if it had fallen onto the obstacle from the distance that was left.
fn collide(In(Collision { who, left }): In<Collision>, mut fight: FightMut<Knockdown>, mut flow: Flow) -> Asked {
    impact(fight.lens(), &mut flow, who, left, false, "collision")
}

/// Landing in a dive doubles the damage.
pub fn impact(
    mut fight: Lens<Knockdown>,
    flow: &mut Flow,
    who: CreatureId,
    distance: Feet,
    diving: bool,
    rule: RuleId,
) -> Asked {
    let fighter = fight.fighter(who);
    let mut distance = distance;
    if rule == "falling" && fighter.is_afloat() && distance >= Feet(10) {
        swimming::splash(flow, who, distance);
        distance = distance - swimming::SOFTENED * 2;
    }
    // 1d6 for every full 10 ft, up to 20 for a Medium creature.
    let dice = push::falling_dice(distance, fighter.get::<SizeMultiplier>().multiply(20));
    if dice.count == 0 || fighter.life() == Life::Dead {
        return Ok(());
    }
    if bodies::is_incorporeal(fighter) || rule == "falling" && fighter.has_quality(Quality::FeatherFall) {
        flow.note("qualities", who, "comes down unhurt");
        return Ok(());
    }
    let (rolled, total) = flow.roll(who, "Falling damage", dice, |total| total)?;
    let mut terms = Terms::of("diving", if diving { total } else { 0 });
    terms.add_if(rule == "falling" && blinking::blinks(fighter), "blinking", -(total + terms.total() + 1) / 2);
    let damage = total + terms.total();
    flow.record(rule, Happening::Damage { who, rolled, terms });
    knock_prone(fight.lens(), flow, who, rule);
    flow.then(Harm { source: Source::Impact, ..Harm::blow(who, damage, None) });
    Ok(())
}

pub fn knock_prone(mut fight: Lens<Knockdown>, flow: &mut Flow, who: CreatureId, rule: RuleId) {
    aloft::when_hurt(fight.fighter(who), flow);
    let is_rising = doing::underway(fight.fighter(who)).is_some_and(|it| it.activity == Activity::StandingUp);
    if flight::floats(fight.fighter(who)) || posture::set(fight.lens(), flow, who, Posture::Prone, rule) || is_rising {
        doing::halt(fight.lens(), flow, who);
    }
}
