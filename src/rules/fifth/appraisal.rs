//! Quick figures for what is only being thought about. The exact ones come from the odds.

use super::prelude::*;
use crate::content::{DamageType, fifth::Trait};
use crate::rules::common::abilities::threats;

/// What it is worth to hinder the target of a hit, in points of damage.
const HINDRANCE: i32 = 4;

impl Advice for Fifth {
    fn talents(&self, creature: &Creature) -> Talents {
        let (sheet, powers) = (creature.fifth(), &creature.magic.powers);
        let knack = scores::modifier(creature, Ability::Strength).max(scores::modifier(creature, Ability::Dexterity));
        let blow = creature.weapons.first().map_or(1, |weapon| weapon.damage.most() + knack);
        let blows = blow * sheet.attacks.max(sheet.multiattack.len() as i32) + sheet.sneak_attack.map_or(0, Dice::most);
        let spells = powers.iter().filter(|power| power.origin == Origin::Spell).map(|power| &power.spell);
        let is_caster = spells.clone().any(|spell| spell.level == 0 && !spell.is_kindly());
        let is_frail = is_caster && sheet.armor_class < 16 && sheet.multiattack.is_empty();
        let heals = spells.flat_map(|spell| &spell.effects).any(|effect| matches!(effect.kind, EffectKind::Heal(_)));
        let menace = blows + threats::menace(creature) + if is_caster { 3 * creature.hit_dice } else { 0 };
        let (brawls, follows_a_trip) = (!is_frail, sheet.attacks > 1);
        let flies_by = sheet.traits.contains(&Trait::Flyby);
        Talents { menace, flies_by, brawls, is_frail, heals, follows_a_trip, skirmishes: true, ..Talents::default() }
    }

    fn budget(&self, who: Fighter) -> Budget {
        let actions = who.get::<Actions>();
        let (can_act, has_attacks_left) = (actions.action, !actions.swings.is_empty());
        let can_walk = who.available(Verb::Move(Gait::Walk)).is_ok();
        let within = |dashes| if can_walk { movement::left(who, dashes) } else { Feet(0) };
        let quick = movement::dashes(who).filter(|&cost| cost == Cost::Bonus).count();
        let approach = if can_act || has_attacks_left { within(quick) } else { Feet(0) };
        let (stride, is_waiting) = (within(movement::dashes(who).count()), who.get::<Readied>().held.is_some());
        Budget { can_act, approach, stride, has_attacks_left, is_waiting, ..Budget::default() }
    }

    fn airtime(&self, who: Fighter) -> Airtime {
        let (actions, quick) =
            (who.get::<Actions>(), movement::dashes(who).filter(|&cost| cost == Cost::Bonus).count());
        let left = walk::left(who, movement::allowance(who, Gait::Fly, quick));
        let before = if actions.action || !actions.swings.is_empty() { left } else { Feet(0) };
        Airtime { before, after: before }
    }

    fn openings(&self, who: Fighter) -> Openings {
        let usable = |own| Some(Verb::Own(own, 0)).filter(|&verb| who.available(verb).is_ok());
        Openings {
            slip: usable(words::QUICK_DISENGAGE),
            retreat: usable(words::DISENGAGE),
            has_slipped: who.get::<Stance>().disengaged,
            encore: usable(words::SURGE),
        }
    }

    fn appraise(&self, who: Fighter, from: Footprint, id: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
        actions::can_pick(who, id, target.id)?;
        let (weapon, roll) = (who.weapon(id), attack::attack_roll(who, from, id, target)?);
        let means = Means::weapon(who, id);
        let taken = |kind: DamageType, mean: i32| resistance::taken(target, kind, mean, means);
        let riders = forecast::riders(who, from, id, who.other(target.id));
        let riders: i32 = riders.map(|it| it.loss.max(0) + i32::from(it.lasts) * HINDRANCE * it.chance).sum();
        let extras: i32 = attack::extras(who, id, target, &roll).iter().map(|&(_, dice)| dice.mean()).sum();
        let own =
            (weapon.damage.mean() + extras + 100 * weapons::damage_bonus(who, weapon, Some(target.id)).total()).max(0);
        let extra = weapon.fifth().extra.map_or(0, |(dice, kind)| taken(kind, dice.mean()));
        let blow = (taken(weapon.fifth().damage_type, own) + extra) / (1 + i32::from(weapons::is_feeble(who, weapon)));
        let (hits, damage) = ((roll.chance(who) + 19) / 20, blow + riders);
        Ok(Appraisal { hits, damage, can_push: false, bonus: roll.bonus, defense: roll.armor_class })
    }

    fn foregone(&self, who: Fighter, kind: PromptKind) -> Option<bool> {
        let held = who.get::<Readied>().held.as_ref();
        // There is one reaction a round, so a second use for it makes a choice of the first.
        let is_sure = match kind {
            PromptKind::Opportunity { target, .. } => held.is_none() && foregone::is_best_opening(who, target, false),
            PromptKind::Readied { target, plan } => {
                held.is_some_and(|(_, trigger)| foregone::is_awaited(who, plan, trigger, target))
            }
            _ => false,
        };
        (is_sure && !scores::has(who, Trait::UncannyDodge)).then_some(true)
    }

    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool {
        who.powers_left().any(|(id, _)| forecast::hurts(who, id, target))
            || threats::can_hurt(who, target, |_| true)
            || who.weapons().any(|(id, weapon)| {
                let bites = |kind| resistance::taken(target, kind, 10_000, Means::weapon(who, id)) > 0;
                let (sheet, most) = (weapon.fifth(), weapons::damage(who, weapon).most());
                most > 0 && bites(sheet.damage_type)
                    || sheet.extra.is_some_and(|(_, kind)| bites(kind))
                    || forecast::riders(who, who.footprint(), id, who.other(target.id)).any(|it| it.loss > 0)
            })
    }

    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
        forecast::forecast(who, from, spell, aim)
    }

    fn rallies(&self, who: Fighter) -> Vec<(Action, i32)> {
        verbs::rescues::rallies(who)
    }

    fn prospect(&self, who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
        contests::prospect(who, from, action)
    }
}
