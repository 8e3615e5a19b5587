//! `undnd-poison`: the poison or the paralysis that comes with a hit that gets past the armor.

use bevy::ecs::prelude::*;

use super::effects::{self, Change};
use super::health::{Harm, Manner};
use super::saves;
use crate::battle::*;
use crate::content::undnd::Save;
use crate::content::{Immunity, Status};
use crate::dice::Dice;

pub const RULE: RuleId = "undnd-poison";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Poison(CreatureId, Dice);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Paralysis(CreatureId, Dice);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(poison).on(paralysis);
}

pub fn follow(world: &mut World, who: CreatureId, weapon: WeaponId, target: CreatureId) {
    let sheet = *world.fighter(who).weapon(weapon).undnd();
    sheet.poison.into_iter().for_each(|damage| world.then(Poison(target, damage)));
    sheet.paralysis.into_iter().for_each(|rounds| world.then(Paralysis(target, rounds)));
}

fn succumbs(world: &mut World, who: CreatureId, immunity: Immunity, save: Save) -> Flow<bool> {
    let fighter = world.fighter(who);
    Ok(fighter.life() != Life::Dead && !saves::is_immune(fighter, immunity) && !saves::roll(world, who, save, 0)?)
}

fn poison(In(Poison(who, dice)): In<Poison>, world: &mut World) -> Flow {
    if succumbs(world, who, Immunity::Poison, Save::Poison)? {
        let (rolled, damage) = world.roll(who, "Poison damage", dice, |total| total.max(0))?;
        world.open(RULE, Happening::Note { who, text: "is poisoned" });
        world.open(RULE, Happening::Damage { who, rolled, terms: Terms::default() });
        world.then(Harm { who, damage, manner: Manner::Direct, from: None });
    }
    Ok(())
}

fn paralysis(In(Paralysis(who, dice)): In<Paralysis>, world: &mut World) -> Flow {
    if world.fighter(who).is_active() && succumbs(world, who, Immunity::Paralysis, Save::Paralysis)? {
        let until = effects::roll_rounds(world, who, dice, Status::Paralyzed.name())?;
        effects::begin(world, who, "paralysis", Change::Status(Status::Paralyzed), Some(until), who);
    }
    Ok(())
}
