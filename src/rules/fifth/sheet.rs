//! A creature's whole sheet under the rules, each figure with its derivation.

use super::vitality::{self, Health};
use super::{card, magic, scores, weapons};
use crate::battle::*;
use crate::content::Ability;
use crate::content::fifth::{DamageType, Skill, condition_name};
use crate::dice::Dice;

pub fn sheet(who: Fighter) -> Vec<Section> {
    let creature = who.creature();
    let save = |it: Ability| Stat::bonus(format!("{} save", it.name()), &scores::save(creature, it), "fifth-saves");
    let skill = |it: Skill| Stat::bonus(it.name(), &scores::skill(creature, it), "fifth-checks");
    let initiative = Stat::bonus("Initiative", &scores::initiative(creature), "fifth-initiative");
    let ability = |it: Ability| Stat {
        number: Some(scores::score(creature, it)),
        ..Stat::new(
            it.name(),
            format!("{} ({:+})", scores::score(creature, it), scores::modifier(creature, it)),
            "fifth-proficiency",
        )
    };
    let sections = [
        ("Body", body(who)),
        ("Attacks", attacks(who)),
        ("Traits", traits(who)),
        ("Magic", magic::lines(who)),
        (
            "Saves and checks",
            Ability::ALL.map(save).into_iter().chain([initiative]).chain(Skill::ALL.map(skill)).collect(),
        ),
        ("Abilities", Ability::ALL.map(ability).into()),
        ("Not played", creature.unmodelled.iter().map(|what| Stat::new(what, "", "fifth-bestiary")).collect()),
    ];
    sections.into_iter().filter(|(_, stats)| !stats.is_empty()).map(|(title, stats)| Section { title, stats }).collect()
}

/// Such as `1d8+4`.
pub fn plus(dice: Dice, terms: &Terms) -> Dice {
    Dice { plus: dice.plus.saturating_add(terms.total() as i16), ..dice }
}

fn body(who: Fighter) -> Vec<Stat> {
    let (creature, health, [armor_class, ..]) = (who.creature(), Health::of(who), card::stats(who));
    let mut stats = vec![Stat::sum("Hit points", &health.maximum(creature), "fifth-maximum")];
    if health.vitality.is_some() {
        stats.push(Stat::sum(
            "Vitality",
            &Terms::of("Constitution", vitality::full_vitality(creature)),
            "fifth-vitality",
        ));
        stats.push(Stat::bonus(
            "Vitality for a long rest",
            &Terms::of("a rest", vitality::rested(creature)),
            "fifth-recovery",
        ));
        stats[2].derivation = "1 + the Constitution modifier, at least 1".to_owned();
    }
    stats.push(Stat { label: "Armor class".to_owned(), ..armor_class });
    stats.push(Stat::new("Speed", scores::speed(who).to_string(), "fifth-move"));
    let proficiency =
        Terms::of(if scores::is_character(who) { "by level" } else { "by challenge" }, scores::proficiency(creature));
    stats.push(Stat::bonus("Proficiency", &proficiency, "fifth-proficiency"));
    stats
}

fn attacks(who: Fighter) -> Vec<Stat> {
    let line = |(id, weapon): (WeaponId, &crate::content::Weapon)| {
        let (sheet, damage) = (weapon.fifth(), plus(weapon.damage, &weapons::damage_bonus(who, weapon)));
        let mut stat = Stat::bonus(&weapon.name, &weapons::attack_bonus(who, weapon), "fifth-attack");
        stat.text += &format!(", {damage} {}", sheet.damage_type.name());
        stat.text.extend(sheet.extra.map(|(dice, kind)| format!(" and {dice} {}", kind.name())));
        stat.text.extend(weapons::reach(who, id).map(|reach| format!(", reach {}", reach.far)));
        stat.text.extend(weapons::ranges(weapon).map(|[normal, long]| format!(", range {}/{long}", normal.0)));
        stat.derivation.extend(sheet.on_hit.map(|it| {
            format!("; {} save {} or be {}", it.save.name(), it.dc, it.condition.map_or("prone", condition_name))
        }));
        stat
    };
    let mut stats: Vec<_> = who.weapons().map(line).collect();
    let sheet = who.creature().fifth();
    stats.extend(
        (sheet.attacks > 1).then(|| Stat::new("Attacks in an action", sheet.attacks.to_string(), "fifth-weapons")),
    );
    stats.extend(
        (!sheet.multiattack.is_empty())
            .then(|| Stat::new("Multiattack", sheet.multiattack.join(", "), "fifth-weapons")),
    );
    stats.extend(
        (sheet.critical < 20).then(|| Stat::new("Critical hit", format!("{}–20", sheet.critical), "fifth-critical")),
    );
    stats
}

fn traits(who: Fighter) -> Vec<Stat> {
    let sheet = who.creature().fifth();
    let mut stats: Vec<_> = sheet.traits.iter().map(|it| Stat::new(it.name(), "", "fifth-traits")).collect();
    stats.extend(sheet.sneak_attack.map(|dice| Stat::new("Sneak Attack", dice.to_string(), "fifth-traits")));
    stats.extend(
        (sheet.regeneration > 0)
            .then(|| Stat::new("Regeneration", sheet.regeneration.to_string(), "fifth-regeneration")),
    );
    let names = |types: &[DamageType]| types.iter().map(|it| it.name()).collect::<Vec<_>>();
    let lists = [
        ("Resists", names(&sheet.resistances), "fifth-damage"),
        ("Immune to", names(&sheet.immunities), "fifth-damage"),
        ("Vulnerable to", names(&sheet.vulnerabilities), "fifth-damage"),
        ("Is never", sheet.condition_immunities.iter().map(|&it| condition_name(it)).collect(), "fifth-conditions"),
    ];
    stats.extend(
        lists
            .into_iter()
            .filter(|(_, names, _)| !names.is_empty())
            .map(|(label, names, rule)| Stat::new(label, names.join(", "), rule)),
    );
    stats
}
