//! `coup-de-grace` and `awesome-blow`: blows whose damage sets the DC of a save.

use crate::rules::common::push::Push;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Succumb {
    who: CreatureId,
    damage: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Fly {
    who: CreatureId,
    damage: i32,
    direction: Option<Direction>,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(succumb).on(fly);
}

pub fn can_finish(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<(), Refusal> {
    require(is_helpless(target), "The target is not helpless.")?;
    require(!scores::is_immune(target, Immunity::CriticalHits), "The target has no vitals to strike.")?;
    match who.weapon(weapon).missile {
        None => targeting::reaches(who, from, weapon, target),
        Some((Missile::Thrown, _)) => Err(Refusal("That takes a melee weapon, a bow or a crossbow.")),
        Some(_) => touch::is_beside(who, from, target),
    }
}

pub fn coup_de_grace(mut fight: Lens<Wielding>, flow: &mut Flow, Attempt { who, target, swing, .. }: Attempt) {
    let attack = Attack { who, target, swing, manner: Manner::CoupDeGrace };
    weapons::unload(fight.lens(), who, swing.weapon);
    flow.then(Hit { attack, landing: Landing::Critical { finds_gap: true }, extra: Terms::default(), exposed: true });
}

/// Queues the save, if this is a blow that forces one. Call it once the harm has been queued.
pub fn after_damage(attacker: Fighter, flow: &mut Flow, manner: Manner, harm: &Harm) {
    let (who, victim, damage) = (harm.who, attacker.other(harm.who), harm.vitality + harm.wounds);
    match manner {
        _ if damage == 0 => {}
        Manner::CoupDeGrace if !harm.nonlethal && (harm.searing > 0 || !pools::regenerates(victim)) => {
            flow.then(Succumb { who, damage });
        }
        Manner::Awesome => {
            let direction = push_direction(attacker.footprint().centre(), victim.footprint().centre());
            flow.then(Fly { who, damage, direction });
        }
        _ => {}
    }
}

fn succumb(In(Succumb { who, damage }): In<Succumb>, mut fight: FightMut<Injury>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some(&Wounds { now, .. }) = fighter.try_get().filter(|_| fighter.life() != Life::Dead) else { return Ok(()) };
    let save = Test::save(fighter, Save::Fortitude, size::damage_dc(fighter, 10, "damage", damage));
    if save.fails(&mut flow, "coup-de-grace", ["clings to life", "the blow is mortal"])? {
        injury::lose(fight.lens(), &mut flow, who, Pools::new(0, now - dying::DEAD_AT), "coup-de-grace");
    }
    Ok(())
}

fn fly(In(Fly { who, damage, direction }): In<Fly>, mut fight: FightMut<Knockdown>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if fighter.is_gone() || fighter.life() == Life::Dead || bodies::is_formless(fighter) {
        return Ok(());
    }
    let distance = size::scaled(fighter, Feet(10));
    let save = Test::save(fighter, Save::Reflex, size::damage_dc(fighter, 0, "damage", damage));
    if save.fails(&mut flow, "awesome-blow", ["rides the blow", "sent flying"])? {
        falling::knock_prone(fight.lens(), &mut flow, who, "awesome-blow");
        if let Some(direction) = direction {
            flow.then(Push { who, direction, distance });
        }
    }
    Ok(())
}
