//! A weapon's damage: the dice, a `critical` hit's share, and the reduction.

use bevy::ecs::prelude::*;

use super::attack::{Attack, Manner};
use super::health::Harm;
use super::{armor, weapons};
use crate::battle::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landing {
    Ordinary,
    Critical { finds_gap: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hit {
    pub attack: Attack,
    pub landing: Landing,
    /// Bonuses that came of the attacker's position.
    pub extra: Terms,
}

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(hit);
}

fn hit(In(Hit { attack, landing, extra }): In<Hit>, world: &mut World) -> Flow {
    let Attack { who, target, swing, manner } = attack;
    let fighter = world.fighter(who);
    let weapon = fighter.weapon(swing.weapon);
    let (critical, finds_gap) = (landing != Landing::Ordinary, landing == Landing::Critical { finds_gap: true });
    let (dice, multiplier, from) = (weapon.damage, weapon.multiplier, fighter.footprint().centre());
    let reduction = armor::reduction(fighter.other(target), weapon.kinds, finds_gap);
    let mut bonus = weapons::damage_bonus(fighter, swing);
    bonus.append(&extra);

    let terms = |roll: i32| {
        let mut terms = bonus.clone();
        terms.at_least("minimum", 1 - roll);
        terms.add_if(manner == Manner::Braced, "set against a charge", roll + terms.total());
        let whole = roll + terms.total();
        terms.add_if(critical, "critical multiplier", whole * multiplier / 2 - whole);
        terms.append(&reduction);
        terms.at_least("no less than 0", -roll);
        terms
    };
    let (rolled, damage) = world.roll(who, "Damage", dice, |roll| roll + terms(roll).total())?;
    if finds_gap {
        world.record("critical-protection", Happening::Note { who, text: "finds a gap in the armor" });
    }
    let rule = match (critical, reduction.total()) {
        (true, _) => "critical",
        (false, 0) => "attack",
        (false, _) => "armor-dr",
    };
    world.record(rule, Happening::Damage { who: target, terms: terms(rolled.total()), rolled });

    let blow = Harm::blow(target, damage, Some(from));
    world.then(if critical { Harm { vitality: 0, wounds: damage, ..blow } } else { blow });
    Ok(())
}
