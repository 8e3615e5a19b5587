//! `aid-another` and `first-aid`: spending an action on a friend.

use crate::rules::d20::prelude::*;

/// The defense that an attack roll to aid has to hit.
pub const AID_DEFENSE: i32 = 10;
pub const FIRST_AID_DC: i32 = 15;

pub fn can_aid(who: Fighter, target: Fighter) -> Result<(), Refusal> {
    let engaged = |ally: Fighter| {
        targeting::threatens(ally, target.footprint())
            || targeting::threatens(target, ally.footprint())
            || clinch::holds(ally, target.id)
    };
    require(who.is_enemy(target) && target.is_active(), "Pick the enemy that a friend is fighting.")?;
    require(who.allies().any(engaged), "No friend is in melee with the target.")
}

pub fn resolve(mut fight: Lens<(Clock, Hampered)>, flow: &mut Flow, attempt: Attempt) -> Asked {
    if touch::roll_against(fight.lens(), flow, attempt, Terms::of("to aid", AID_DEFENSE))? {
        fight.edit::<Hampered>(attempt.target).0.push((attempt.who, attempt.maneuver));
    }
    Ok(())
}

pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    who.get::<Hampered>().0.iter().map(move |&(helper, kind)| {
        let how = if kind == Maneuver::AidAttack { "Distracted" } else { "Hindered" };
        Condition { name: format!("{how} by {}", who.other(helper).name()), badge: None, rule: "aid-another" }
    })
}

pub fn knows_first_aid(who: Fighter) -> Result<(), Refusal> {
    require(scores::score(who, Ability::Intelligence) >= Some(3), "It has not the wits for first aid.")
}

pub fn needs_first_aid(target: Fighter) -> Result<(), Refusal> {
    let Consciousness { dying, faint, .. } = target.get();
    require(dying.is_some() || *faint == Some(Faint::UntilHealed), "First aid would do nothing for it.")
}

pub fn first_aid_test(who: Fighter) -> Test {
    Test::skill(who, Skill::Heal, Terms::of("first aid", FIRST_AID_DC))
}

pub fn give_first_aid(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, target: CreatureId) -> Asked {
    let check = first_aid_test(fight.fighter(who)).roll(flow, "first-aid", ["it works", "it does not help"])?;
    if check.passed {
        flow.because(check.event);
        stabilization::stabilize(fight.lens(), flow, target, "first-aid");
    }
    Ok(())
}
