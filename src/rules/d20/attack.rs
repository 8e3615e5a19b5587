//! `attack`: from raising the weapon to knowing how it landed.

use bevy::ecs::prelude::*;

use super::concentration::{self, Activity};
use super::damage::Hit;
use super::defense::Stance;
use super::maneuvers;
use super::reactions::{self, Cue, Deed};
use super::reflex_saves;
use super::style::Style;
use super::targeting;
use super::to_hit::AttackRoll;
use super::weapons::{self, Swing, Wielding};
use crate::battle::*;
use crate::rules::common::goals;
pub use crate::rules::common::targeting::{can_pick, can_target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Manner {
    Plain,
    Charge,
    /// Readied with a spear or the like, and met by a charge.
    Braced,
    Awesome,
    CoupDeGrace,
    /// A grapple check has been won.
    Wrestling,
}

/// What an Awesome Blow does to the attack roll.
pub const AWESOME_BLOW: i32 = -4;

/// An attack is declared, and others may react to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub who: CreatureId,
    pub target: CreatureId,
    pub swing: Swing,
    pub manner: Manner,
}

/// The reactions are over, and the die is rolled if the attack can still be made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Strike(Attack);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(declare).on(strike);
}

/// Makes an attack as an action of its own.
pub fn launch(world: &mut World, attack: Attack) {
    let finish = concentration::begin(world, attack.who, Activity::Attacking);
    world.then(attack);
    world.then(finish);
}

/// Whether `who` can use the weapon at all just now.
pub fn can_swing(who: Fighter, weapon: WeaponId) -> Result<(), Refusal> {
    let is_held = who.get::<Wielding>().weapon == Some(weapon);
    require(is_held || weapons::at_hand(who).any(|id| id == weapon), "That weapon is not in hand.")?;
    maneuvers::can_fight_with(who, weapon)?;
    let weapon = who.weapon(weapon);
    require(weapons::loading(weapon).is_none() || who.get::<Wielding>().loaded, "That weapon is not loaded.")?;
    let upright = weapon.missile.is_some() && !weapons::is_crossbow(weapon);
    require(!upright || who.posture() != Posture::Prone, "Only a crossbow can be shot lying down.")
}

pub fn can_attack(who: Fighter, weapon: WeaponId, target: CreatureId) -> Result<(), Refusal> {
    can_swing(who, weapon)?;
    let there = can_target(who, target)?.footprint();
    targeting::line(who, who.footprint(), weapon, Some(target), there).map(drop)
}

/// Call for every attack, maneuver or harmful spell, whether or not it lands. It breaks a charm and ends a peace.
pub fn note_hostility(world: &mut World, who: CreatureId, target: CreatureId) {
    super::magic::note_threat(world, who, target);
    goals::note_attack(world, who, target);
}

pub fn provocation(who: Fighter, weapon: WeaponId) -> Option<Provocation> {
    let shoots = who.weapon(weapon).missile.is_some() || who.weapon(weapon).handling.lash;
    shoots
        .then_some(Provocation::Shooting)
        .or(maneuvers::is_untrained_fist(who, weapon).then_some(Provocation::Unarmed))
}

fn declare(In(attack): In<Attack>, world: &mut World) -> Flow {
    let fighter = world.fighter(attack.who);
    if concentration::goes_on(fighter) {
        let cue = Cue {
            deed: Deed::Attacks,
            provocation: provocation(fighter, attack.swing.weapon).filter(|&why| why != Provocation::Unarmed),
        };
        if attack.manner == Manner::Charge {
            concentration::edit_underway(world, attack.who, |action| action.activity = Activity::ChargingHome);
        }
        reactions::offer(world, attack.who, cue);
        maneuvers::bare_hands_provoke(world, attack);
        world.then(Strike(attack));
    }
    Ok(())
}

fn strike(In(Strike(attack)): In<Strike>, world: &mut World) -> Flow {
    let Attack { who, target, swing, manner } = attack;
    let fighter = world.fighter(who);
    if !concentration::goes_on(fighter) {
        return Ok(());
    }
    let angle = can_swing(fighter, swing.weapon)
        .and_then(|()| targeting::angle(fighter, fighter.footprint(), swing.weapon, can_target(fighter, target)?));
    let targeting::Angle { bonus: position, damage, defense, opening } = match angle {
        Ok(angle) => angle,
        Err(Refusal(why)) => {
            concentration::interrupt(world, who, "attack", why);
            return Ok(());
        }
    };
    let ranged = fighter.weapon(swing.weapon).missile.is_some();
    if reflex_saves::before_blow(world, who, target, ranged) {
        world.then(Strike(attack));
        return Ok(());
    }
    let fighter = world.fighter(who);
    let weapon = fighter.weapon(swing.weapon);
    let mut bonus = weapons::attack_bonus(fighter, swing).with(&position);
    bonus.add_if(manner == Manner::Charge, "charge", 2);
    bonus.add_if(manner == Manner::Awesome, "Awesome Blow", AWESOME_BLOW);
    let threat = Some(weapons::threat(fighter, weapon));
    let roll = AttackRoll { who, target, weapon: Some(swing.weapon), ranged, bonus, defense, touch: None, threat };
    let landing = roll.roll(world)?;

    world.edit::<Stance>(who).foe = Some(target);
    world.edit::<Style>(who).attacked = true;
    weapons::unload(world, who, swing.weapon);
    maneuvers::spend_aid(world, who, target);
    if let Some(landing) = landing {
        world.then(Hit { attack, landing, extra: damage, opening });
    }
    Ok(())
}
