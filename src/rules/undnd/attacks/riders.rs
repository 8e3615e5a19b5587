//! `undnd-poison`: the poison or the paralysis that comes with a hit that gets past the armor.

use crate::content::undnd::Save;
use crate::content::{Immunity, Weapon};
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-poison";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Poison(CreatureId, Dice);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Paralysis(CreatureId, Dice);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(poison).on(paralysis);
}

pub fn follow(weapon: &Weapon, flow: &mut Flow, target: CreatureId) {
    let sheet = weapon.undnd();
    sheet.poison.into_iter().for_each(|damage| flow.then(Poison(target, damage)));
    sheet.paralysis.into_iter().for_each(|rounds| flow.then(Paralysis(target, rounds)));
}

fn succumbs(who: Fighter, flow: &mut Flow, immunity: Immunity, save: Save) -> Asked<bool> {
    Ok(who.life() != Life::Dead && !saves::is_immune(who, immunity) && !saves::roll(who, flow, save, 0)?)
}

fn poison(In(Poison(who, dice)): In<Poison>, fight: Fight, mut flow: Flow) -> Asked {
    if succumbs(fight.fighter(who), &mut flow, Immunity::Poison, Save::Poison)? {
        let (rolled, damage) = flow.roll(who, "Poison damage", dice, |total| total.max(0))?;
        flow.open(RULE, Happening::Note { who, text: "is poisoned" });
        flow.open(RULE, Happening::Damage { who, rolled, terms: Terms::default() });
        flow.then(Harm { who, damage, manner: Manner::Direct, from: None });
    }
    Ok(())
}

fn paralysis(In(Paralysis(who, dice)): In<Paralysis>, mut fight: FightMut<Affliction>, mut flow: Flow) -> Asked {
    let (fighter, change) = (fight.fighter(who), Change::Status(Status::Paralyzed));
    if fighter.is_active() && succumbs(fighter, &mut flow, Immunity::Paralysis, Save::Paralysis)? {
        let until = Some(afflictions::roll_rounds(fighter, &mut flow, dice, Status::Paralyzed.name())?);
        afflictions::begin(fight.lens(), &mut flow, who, Effect { name: "paralysis", change, until, source: who });
    }
    Ok(())
}
