//! `attack`: from raising the weapon to knowing how it landed.

use bevy::ecs::prelude::*;

use super::concentration::{self, Activity, Doing};
use super::damage::Hit;
use super::defense::Stance;
use super::maneuvers;
use super::maneuvers::Hampered;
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

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(declare).on(strike);
}

/// Makes an attack as an action of its own.
pub fn launch(mut fight: Lens<Doing>, flow: &mut Flow, attack: Attack) {
    let finish = concentration::begin(fight.lens(), attack.who, Activity::Attacking);
    flow.then(attack);
    flow.then(finish);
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
pub fn note_hostility(mut fight: Lens<Clock>, flow: &mut Flow, who: CreatureId, target: CreatureId) {
    super::magic::note_threat(&fight, flow, who, target);
    goals::note_attack(fight.lens(), flow, who, target);
}

pub fn provocation(who: Fighter, weapon: WeaponId) -> Option<Provocation> {
    let shoots = who.weapon(weapon).missile.is_some() || who.weapon(weapon).handling.lash;
    shoots
        .then_some(Provocation::Shooting)
        .or(maneuvers::is_untrained_fist(who, weapon).then_some(Provocation::Unarmed))
}

fn declare(In(attack): In<Attack>, mut fight: FightMut<Doing>, mut flow: Flow) {
    let fighter = fight.fighter(attack.who);
    if concentration::goes_on(fighter) {
        let cue = Cue {
            deed: Deed::Attacks,
            provocation: provocation(fighter, attack.swing.weapon).filter(|&why| why != Provocation::Unarmed),
        };
        if attack.manner == Manner::Charge {
            concentration::edit_underway(fight.lens(), attack.who, |action| action.activity = Activity::ChargingHome);
        }
        reactions::offer(&fight, &mut flow, attack.who, cue);
        maneuvers::bare_hands_provoke(&fight, &mut flow, attack);
        flow.then(Strike(attack));
    }
}

fn strike(
    In(Strike(attack)): In<Strike>,
    mut fight: FightMut<(Clock, Doing, Hampered, Stance, Style, Wielding)>,
    mut flow: Flow,
) -> Asked {
    let Attack { who, target, swing, manner } = attack;
    let fighter = fight.fighter(who);
    if !concentration::goes_on(fighter) {
        return Ok(());
    }
    let angle = can_swing(fighter, swing.weapon)
        .and_then(|()| targeting::angle(fighter, fighter.footprint(), swing.weapon, can_target(fighter, target)?));
    let targeting::Angle { bonus: position, damage, defense, opening } = match angle {
        Ok(angle) => angle,
        Err(Refusal(why)) => {
            concentration::interrupt(fight.lens(), &mut flow, who, "attack", why);
            return Ok(());
        }
    };
    let ranged = fighter.weapon(swing.weapon).missile.is_some();
    if reflex_saves::before_blow(&fight, &mut flow, who, target, ranged) {
        flow.then(Strike(attack));
        return Ok(());
    }
    let fighter = fight.fighter(who);
    let weapon = fighter.weapon(swing.weapon);
    let mut bonus = weapons::attack_bonus(fighter, swing).with(&position);
    bonus.add_if(manner == Manner::Charge, "charge", 2);
    bonus.add_if(manner == Manner::Awesome, "Awesome Blow", AWESOME_BLOW);
    let threat = Some(weapons::threat(fighter, weapon));
    let roll = AttackRoll { who, target, weapon: Some(swing.weapon), ranged, bonus, defense, touch: None, threat };
    let landing = roll.roll(fight.lens(), &mut flow)?;

    fight.edit::<Stance>(who).foe = Some(target);
    fight.edit::<Style>(who).attacked = true;
    weapons::unload(fight.lens(), who, swing.weapon);
    maneuvers::spend_aid(fight.lens(), who, target);
    if let Some(landing) = landing {
        flow.then(Hit { attack, landing, extra: damage, opening });
    }
    Ok(())
}
