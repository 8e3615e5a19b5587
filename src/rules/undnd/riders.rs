//! `undnd-poison`: the poison or the paralysis that comes with a hit that gets past the armor.

use bevy::ecs::prelude::*;

use super::effects::{self, Affliction, Change};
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

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(poison).on(paralysis);
}

pub fn follow(fight: &Fight, flow: &mut Flow, who: CreatureId, weapon: WeaponId, target: CreatureId) {
    let sheet = *fight.fighter(who).weapon(weapon).undnd();
    sheet.poison.into_iter().for_each(|damage| flow.then(Poison(target, damage)));
    sheet.paralysis.into_iter().for_each(|rounds| flow.then(Paralysis(target, rounds)));
}

fn succumbs(fight: &Fight, flow: &mut Flow, who: CreatureId, immunity: Immunity, save: Save) -> Asked<bool> {
    let fighter = fight.fighter(who);
    Ok(fighter.life() != Life::Dead && !saves::is_immune(fighter, immunity) && !saves::roll(fight, flow, who, save, 0)?)
}

fn poison(In(Poison(who, dice)): In<Poison>, fight: Fight, mut flow: Flow) -> Asked {
    if succumbs(&fight, &mut flow, who, Immunity::Poison, Save::Poison)? {
        let (rolled, damage) = flow.roll(who, "Poison damage", dice, |total| total.max(0))?;
        flow.open(RULE, Happening::Note { who, text: "is poisoned" });
        flow.open(RULE, Happening::Damage { who, rolled, terms: Terms::default() });
        flow.then(Harm { who, damage, manner: Manner::Direct, from: None });
    }
    Ok(())
}

fn paralysis(In(Paralysis(who, dice)): In<Paralysis>, mut fight: FightMut<Affliction>, mut flow: Flow) -> Asked {
    if fight.fighter(who).is_active() && succumbs(&fight, &mut flow, who, Immunity::Paralysis, Save::Paralysis)? {
        let until = effects::roll_rounds(&fight, &mut flow, who, dice, Status::Paralyzed.name())?;
        effects::begin(fight.lens(), &mut flow, who, "paralysis", Change::Status(Status::Paralyzed), Some(until), who);
    }
    Ok(())
}
