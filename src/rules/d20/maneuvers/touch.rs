//! Getting a hand or a weapon on someone, with no thought of damage.

use crate::rules::d20::prelude::*;

pub fn is_beside(who: Fighter, from: Footprint, target: Fighter) -> Result<(), Refusal> {
    require(who.map().place(from).distance(target.place()) <= Feet::SQUARE, "It must be right beside the target.")?;
    targeting::reaches(who, from, WeaponId::UNARMED, target)
}

/// The bonus of a melee attack from there.
pub fn attack_bonus(who: Fighter, from: Footprint, swing: Swing, target: Fighter) -> Terms {
    let position = position::angle(who, from, swing.weapon, target).map(|angle| angle.bonus);
    weapons::attack_bonus(who, swing).with(&position.unwrap_or_default())
}

fn touch_defense(who: Fighter, from: Footprint, swing: Swing, target: Fighter) -> Terms {
    let cover = targeting::line(who, from, swing.weapon, Some(target.id), target.footprint()) == Ok(true);
    let unseen = senses::is_unseen(who, from, target, false);
    defense::defense(target, Threat { attacker: Some(who.id), cover, touch: true, unseen, ..Threat::default() })
}

/// Of a touch attack, in percent.
pub fn chance(who: Fighter, from: Footprint, swing: Swing, target: Fighter) -> i32 {
    let needs = touch_defense(who, from, swing, target).total() - attack_bonus(who, from, swing, target).total();
    senses::lessen(who, from, target, false, chance_of(needs))
}

/// A melee touch attack. Nothing may be asked after this.
pub fn roll(mut fight: Lens<(Clock, Hampered)>, flow: &mut Flow, attempt: Attempt) -> Asked<bool> {
    let fighter = fight.fighter(attempt.who);
    let defense = touch_defense(fighter, fighter.footprint(), attempt.swing, fighter.other(attempt.target));
    let touches = roll_against(fight.lens(), flow, attempt, defense)?;
    hampered::spend(fight.lens(), attempt.who, attempt.target);
    Ok(touches)
}

pub fn roll_against(mut fight: Lens<Clock>, flow: &mut Flow, attempt: Attempt, defense: Terms) -> Asked<bool> {
    let Attempt { who, target, swing, .. } = attempt;
    let fighter = fight.fighter(who);
    let bonus = attack_bonus(fighter, fighter.footprint(), swing, fighter.other(target));
    let weapon = Some(swing.weapon);
    let roll = AttackRoll { who, target, weapon, ranged: false, bonus, defense, touch: None, threat: None };
    Ok(roll.roll(fight.lens(), flow)?.is_some())
}
