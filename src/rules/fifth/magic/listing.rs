//! What a creature's spells, potions and special attacks do, with its own figures.

use super::caster::Caster;
use crate::rules::common::description::{self, SpellFacts};
use crate::rules::common::phrasing::signed;
use crate::rules::fifth::prelude::*;

pub fn lines(who: Fighter, shows: &[Origin]) -> Vec<Stat> {
    let line = |id| {
        let power = who.power(id);
        let level = match (power.origin, power.spell.level) {
            (Origin::Spell, 0) => Some("cantrip".to_owned()),
            (Origin::Spell, level) => Some(format!("level {level}")),
            _ => None,
        };
        let sheet = power.spell.fifth();
        let needs = [(sheet.bonus_action, "bonus action"), (sheet.concentration, "concentration")];
        let needs = needs.into_iter().filter(|need| need.0).map(|need| need.1.to_owned());
        description::line(who, id, level.into_iter().chain(needs), "fifth-spells")
    };
    description::lines(who, shows, line, "fifth-traits")
}

pub fn describe(who: Fighter, id: SpellId) -> Description {
    let caster = Caster::new(who, id);
    let (sheet, itself) = (caster.spell.fifth(), Target { who: who.id, cover: false, from: (0, 0) });
    let slot = slots::slot(who, caster.power).map(|slot| format!("it takes a slot of level {}", slot + 1));
    let recharge = sheet.recharge.map(|needs| format!("it recharges on a d6 of {needs} or more"));
    let facts = SpellFacts {
        aimer: caster.aimer(),
        level: caster.level(),
        dc: caster.dc().total(),
        with: description::weapons_of(who, caster.power),
        rays: caster.rays(),
        hit_dice: None,
        attack: caster
            .attack(who.footprint(), itself)
            .map(|it| format!("spell attack at {}", signed(it.bonus.total()))),
        save: caster.save(itself).map(|save| format!("{} save DC {}", save.ability.name(), save.dc.total())),
        remarks: slot.into_iter().chain(recharge).collect(),
        uses: if caster.spell.when.is_chosen() { slots::uses_left(who, id) } else { caster.power.uses },
    };
    let reword = |kind: &EffectKind| match kind {
        &EffectKind::Damage(amount, kind) if caster.spell.damage() == Some(amount) => {
            Some(format!("{} {} damage", caster.dice()?, kind.unwrap_or(sheet.damage_type).fifth_name()))
        }
        EffectKind::Heal(_) => Some(format!("heals {}", scores::plus(caster.dice()?, &caster.healing_bonus()))),
        _ => None,
    };
    facts.describe(reword, |status| match status {
        Status::Paralyzed | Status::Stunned => Some("it cannot act or react, and is attacked with advantage"),
        Status::Sickened => Some("disadvantage on attacks and ability checks"),
        _ => None,
    })
}
