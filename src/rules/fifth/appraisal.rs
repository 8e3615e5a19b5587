//! Quick figures for what is only being thought about. The exact ones come from the odds.

use super::ready::Readied;
use super::turn::{Actions, Cost, Stance};
use super::verbs::words;
use super::{attack, harm, magic, movement, scores, verbs, weapons};
use crate::battle::*;
use crate::content::fifth::DamageType;
use crate::content::{Ability, Creature, EffectKind, Origin};
use crate::dice::Dice;
use crate::grid::{Feet, Footprint};
use crate::rules::common::routes;

pub fn talents(creature: &Creature) -> Talents {
    let (sheet, powers) = (creature.fifth(), &creature.magic.powers);
    let knack = scores::modifier(creature, Ability::Strength).max(scores::modifier(creature, Ability::Dexterity));
    let blow = creature.weapons.first().map_or(1, |weapon| weapon.damage.most() + knack);
    let blows = blow * sheet.attacks.max(sheet.multiattack.len() as i32) + sheet.sneak_attack.map_or(0, Dice::most);
    let spells = powers.iter().filter(|power| power.origin == Origin::Spell).map(|power| &power.spell);
    let is_caster = spells.clone().any(|spell| spell.level == 0 && !spell.is_kindly());
    let is_frail = is_caster && sheet.armor_class < 16 && sheet.multiattack.is_empty();
    let heals = spells.flat_map(|spell| &spell.effects).any(|effect| matches!(effect.kind, EffectKind::Heal(_)));
    let menace = blows + if is_caster { 3 * creature.hit_dice } else { 0 };
    Talents {
        menace,
        brawls: !is_frail,
        is_frail,
        heals,
        follows_a_trip: sheet.attacks > 1,
        skirmishes: true,
        ..Talents::default()
    }
}

pub fn budget(who: Fighter) -> Budget {
    let actions = who.get::<Actions>();
    let (can_act, has_attacks_left) = (actions.action, !actions.swings.is_empty());
    let can_walk = verbs::available(who, Verb::Move(Gait::Walk)).is_ok();
    let within = |dashes| if can_walk { movement::left(who, dashes) } else { Feet(0) };
    let quick = movement::dashes(who).filter(|&cost| cost == Cost::Bonus).count();
    Budget {
        can_act,
        approach: if can_act || has_attacks_left { within(quick) } else { Feet(0) },
        stride: within(movement::dashes(who).count()),
        has_attacks_left,
        is_waiting: who.get::<Readied>().held.is_some(),
        ..Budget::default()
    }
}

pub fn openings(who: Fighter) -> Openings {
    let usable = |own| Some(Verb::Own(own, 0)).filter(|&verb| verbs::available(who, verb).is_ok());
    Openings {
        slip: usable(words::QUICK_DISENGAGE),
        retreat: usable(words::DISENGAGE),
        has_slipped: who.get::<Stance>().disengaged,
        encore: usable(words::SURGE),
    }
}

pub fn appraise(who: Fighter, from: Footprint, id: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
    let (weapon, roll) = (who.weapon(id), attack::attack_roll(who, from, id, target)?);
    let taken = |kind: DamageType, mean: i32| mean + harm::reduction(target.creature(), kind, mean).total();
    let extras: i32 = attack::extras(who, id, target, &roll).iter().map(|&(_, dice)| dice.mean()).sum();
    let own = (weapon.damage.mean() + extras + 100 * weapons::damage_bonus(who, weapon).total()).max(0);
    let damage = taken(weapon.fifth().damage_type, own)
        + weapon.fifth().extra.map_or(0, |(dice, kind)| taken(kind, dice.mean()));
    Ok(Appraisal {
        hits: (roll.chance(who) + 19) / 20,
        damage,
        can_push: false,
        bonus: roll.bonus,
        defense: roll.armor_class,
    })
}

pub fn can_hurt(who: Fighter, target: Fighter) -> bool {
    let bites = |kind| !target.creature().fifth().immunities.contains(&kind);
    who.powers_left().any(|(_, power)| magic::hurts(power, target))
        || who.weapons().any(|(_, weapon)| {
            let (sheet, most) = (weapon.fifth(), weapon.damage.most() + weapons::damage_bonus(who, weapon).total());
            most > 0 && bites(sheet.damage_type) || sheet.extra.is_some_and(|(_, kind)| bites(kind))
        })
}

pub fn remarks(who: Fighter, action: &Action) -> Vec<&'static str> {
    let weapon = match action.verb {
        Verb::Move(_) => {
            let said = |cost| {
                if cost == Cost::Bonus { "Takes a Dash, as its bonus action" } else { "Takes a Dash, as its action" }
            };
            let crawls = (who.posture() == Posture::Prone).then_some("Crawls, at double cost. Stand up is under Move.");
            return movement::dashes_for(who, routes::distance(who, action)).map(said).chain(crawls).collect();
        }
        Verb::Cast(spell) => return magic::remarks(who, spell, &action.aim),
        Verb::Attack(weapon) | Verb::FullAttack(weapon) => weapon,
        Verb::NextAttack => weapons::next(who),
        _ => return Vec::new(),
    };
    let Some(target) = action.target().map(|id| who.other(id)) else { return Vec::new() };
    let Ok(roll) = attack::attack_roll(who, who.footprint(), weapon, target) else { return Vec::new() };
    roll.edge.reasons().chain(attack::extras(who, weapon, target, &roll).into_iter().map(|(name, _)| name)).collect()
}
