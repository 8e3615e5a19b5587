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
        let needs = [(caster::is_quick(power), "bonus action"), (sheet.concentration, "concentration")];
        let needs = needs.into_iter().filter(|need| need.0).map(|need| need.1.to_owned());
        description::line(who, id, level.into_iter().chain(needs), "fifth-spells")
    };
    description::lines(who, shows, line, "fifth-traits")
}

/// What the keys that only these rules have say.
fn small_print(caster: Caster) -> Vec<String> {
    let sheet = caster.spell.fifth();
    let flags = [
        (caster.division().is_some(), "to divide it, pick each target but the last with Shift"),
        (caster.splashes(), "a miss deals half damage"),
        (sheet.feeds_half, "it feeds by half of the damage"),
        (sheet.by_slot, "a higher slot makes it stronger"),
        (sheet.magical, "it counts as magic"),
        (sheet.stabilizes, "whoever it brings down is left stable"),
        (sheet.only_fells, "its victim only drops to 0 hit points"),
        (sheet.needs_advantage, "only after a hit that had advantage"),
        (sheet.illusion, "blindsight and truesight see through it"),
    ];
    let slants = [
        (&sheet.advantage_on, "the attack has advantage"),
        (&sheet.save_again_if, "there are later saves only"),
        (&sheet.slant.easy, "the save has advantage"),
        (&sheet.slant.hard, "the save has disadvantage"),
        (&sheet.slant.hard_again, "later saves have disadvantage"),
    ];
    let slants = slants.into_iter().filter(|it| !it.0.is_empty()).map(|(provisos, text)| {
        format!("{text} for one that is {}", Vec::from_iter(provisos.iter().map(|it| it.to_string())).join(" and "))
    });
    let with = Vec::from_iter(sheet.rolls_with.iter().map(|it| it.name()));
    let mut all = Vec::from_iter(flags.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).chain(slants));
    all.extend((!with.is_empty()).then(|| format!("only for rolls with {}", with.join(" or "))));
    let later = sheet.save.filter(|_| caster.saves_later());
    all.extend(later.map(|it| format!("{} save DC {} as each of its turns ends", it.name(), caster.dc().total())));
    all.extend(sheet.saves_needed.map(|count| format!("{count} such saves end it, and {count} failures make it stay")));
    all.extend(sheet.widens.map(|it| format!("{it} more radius for each higher level of slot")));
    all.extend(sheet.counters.map(|it| format!("it ends the {} zones that it touches", it.name())));
    all.extend(caster.pool().map(|dice| format!("the weakest first, and {dice} hit points in all")));
    all.extend((caster.more_targets() > 0).then(|| format!("more targets for its slot: {}", caster.more_targets())));
    all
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
        remarks: slot.into_iter().chain(recharge).chain(small_print(caster)).collect(),
        uses: slots::uses_left(who, id),
    };
    let reword = |kind: &EffectKind| {
        let place = caster.spell.effects.iter().position(|it| std::ptr::eq(&it.kind, kind))?;
        let dice = scores::plus(caster.dice_at(place)?, &caster.bonus_at(place));
        match kind {
            _ if wounding::takes_the_hit(caster, place) => Some("the hit's damage".to_owned()),
            EffectKind::Damage(..) => {
                Some(format!("{dice} {} damage", wounding::damage_type(caster, place).fifth_name()))
            }
            EffectKind::Heal(_) => Some(format!("heals {dice}")),
            _ => None,
        }
    };
    facts.describe(reword, |status| match status {
        Status::Paralyzed | Status::Stunned => Some("it cannot act or react, and is attacked with advantage"),
        Status::Dazed => Some("it cannot act or react"),
        Status::Asleep | Status::Unconscious => Some("it lies helpless, and a hit from beside it is critical"),
        Status::Blinded => Some("its attacks have disadvantage, and those on it advantage"),
        Status::Charmed => Some("it will not fight your side"),
        Status::Frightened => Some("it comes no nearer, and has disadvantage on attacks and checks while it sees you"),
        Status::Panicked => Some("it does nothing but flee"),
        Status::Restrained => Some("its speed is 0, its attacks have disadvantage, and those on it advantage"),
        Status::Hasted => Some("twice its speed, +2 AC, advantage on Dexterity saves, and one more attack"),
        Status::Slowed => {
            Some("half its speed, no reactions, one attack, and an action or a bonus action but not both")
        }
        Status::Staggered => Some("an action or a bonus action, but not both"),
        Status::Gaseous => Some("it drifts at 10 ft, resists plain weapons, and cannot attack or cast"),
        Status::Sickened => Some("disadvantage on attacks and ability checks"),
        _ => None,
    })
}
