//! A creature's whole sheet under the rules, each figure with its derivation.

use super::prelude::*;
use crate::content::DamageType;
use crate::content::fifth::{Skill, condition_name};
use crate::rules::common::description;
use crate::rules::common::faculties::{self, Wording};

const WORDING: Wording = Wording {
    has_maneuverability: false,
    darkvision: "darkvision",
    flight: "fifth-flight",
    swimming: "fifth-swimming",
    climbing: "fifth-climb-burrow",
    senses: "fifth-perceiving",
};

pub fn sheet(who: Fighter) -> Vec<Section> {
    let creature = who.creature();
    let save = |it: Ability| Stat::bonus(format!("{} save", it.name()), &scores::save(creature, it), "fifth-saves");
    let skill = |it: Skill| Stat::bonus(it.name(), &scores::skill(creature, it), "fifth-checks");
    let initiative = Stat::bonus("Initiative", &scores::initiative(creature), "fifth-initiative");
    let ability = |it: Ability| {
        let (score, modifier) = (scores::score(creature, it), scores::modifier(creature, it));
        Stat { number: Some(score), ..Stat::new(it.name(), format!("{score} ({modifier:+})"), "fifth-proficiency") }
    };
    let checks = Ability::ALL.map(save).into_iter().chain([initiative]).chain(Skill::ALL.map(skill));
    let sections = [
        ("Body", body(who)),
        ("Attacks", attacks(who)),
        ("Special attacks", listing::lines(who, description::ATTACKS)),
        ("Traits", [traits(who), listing::lines(who, description::QUALITIES)].concat()),
        ("Magic", listing::lines(who, description::MAGIC)),
        ("Saves and checks", checks.collect()),
        ("Abilities", Ability::ALL.map(ability).into()),
        ("Not played", description::not_played(creature, "fifth-bestiary")),
    ];
    sections.into_iter().filter(|(_, stats)| !stats.is_empty()).map(|(title, stats)| Section { title, stats }).collect()
}

fn body(who: Fighter) -> Vec<Stat> {
    let (creature, health) = (who.creature(), Health::of(who));
    let mut stats = vec![Stat::sum("Hit points", &health.maximum(creature), "fifth-maximum")];
    if health.vitality.is_some() {
        let full = Terms::of("Constitution", vitality::full_vitality(creature));
        stats.push(Stat::sum("Vitality", &full, "fifth-vitality"));
        let rested = Terms::of("a rest", vitality::rested(creature));
        let derivation = "1 + the Constitution modifier, at least 1".to_owned();
        stats.push(Stat { derivation, ..Stat::bonus("Vitality for a long rest", &rested, "fifth-recovery") });
    }
    stats.push(Stat::sum("Armor class", &scores::armor_class(who, false), "fifth-attack"));
    stats.push(Stat::new("Speed", actions::speed(who).to_string(), "fifth-move"));
    stats.extend(faculties::lines(who, &WORDING));
    let proficiency =
        Terms::of(if scores::is_character(who) { "by level" } else { "by challenge" }, scores::proficiency(creature));
    stats.push(Stat::bonus("Proficiency", &proficiency, "fifth-proficiency"));
    stats
}

fn attacks(who: Fighter) -> Vec<Stat> {
    let line = |(id, weapon): (WeaponId, &crate::content::Weapon)| {
        let (sheet, damage) = (weapon.fifth(), weapons::damage(who, weapon));
        let mut stat = Stat::bonus(&weapon.name, &weapons::attack_bonus(who, weapon), "fifth-attack");
        stat.text += &format!(", {damage} {}", sheet.damage_type.fifth_name());
        stat.text.extend(sheet.extra.map(|(dice, kind)| format!(" and {dice} {}", kind.fifth_name())));
        stat.text.extend(weapons::reach(who, id).map(|reach| format!(", reach {}", reach.far)));
        stat.text.extend(weapons::ranges(weapon).map(|[normal, long]| format!(", range {}/{long}", normal.0)));
        stat.derivation.extend(sheet.on_hit.map(|it| {
            format!("; {} save {} or be {}", it.save.name(), it.dc, it.condition.map_or("prone", condition_name))
        }));
        stat
    };
    let mut stats: Vec<_> = who.weapons().map(line).collect();
    let sheet = who.creature().fifth();
    let attacks = (sheet.attacks > 1).then(|| sheet.attacks.to_string());
    let critical = (sheet.critical < 20).then(|| format!("{}–20", sheet.critical));
    stats.extend(filled([
        ("Attacks in an action", attacks.unwrap_or_default(), "fifth-weapons"),
        ("Multiattack", Vec::from_iter(sheet.routines().map(|it| it.join(", "))).join("; or "), "fifth-weapons"),
        ("Critical hit", critical.unwrap_or_default(), "fifth-critical"),
    ]));
    stats
}

/// Those of the lines that have anything to say.
fn filled<const N: usize>(lines: [(&str, String, RuleId); N]) -> impl Iterator<Item = Stat> {
    lines.into_iter().filter(|(_, text, _)| !text.is_empty()).map(|(label, text, rule)| Stat::new(label, text, rule))
}

fn traits(who: Fighter) -> Vec<Stat> {
    let sheet = who.creature().fifth();
    let names = |types: &[DamageType]| types.iter().map(|it| it.fifth_name()).collect::<Vec<_>>().join(", ");
    let regeneration = (sheet.regeneration > 0).then(|| sheet.regeneration.to_string());
    let relentless = (sheet.relentless > 0).then(|| format!("up to {} damage", sheet.relentless));
    let never: Vec<_> = sheet.condition_immunities.iter().map(|&it| condition_name(it)).collect();
    let wary: Vec<_> = sheet.condition_advantages.iter().map(|&it| condition_name(it)).collect();
    let lines = filled([
        ("Advantage against being", wary.join(", "), "fifth-saves"),
        ("Sneak Attack", sheet.sneak_attack.map(|dice| dice.to_string()).unwrap_or_default(), "fifth-traits"),
        ("Regeneration", regeneration.unwrap_or_default(), "fifth-regeneration"),
        ("Relentless", relentless.unwrap_or_default(), "fifth-traits"),
        ("Resists", names(&sheet.resistances), "fifth-damage"),
        ("Immune to", names(&sheet.immunities), "fifth-damage"),
        ("Vulnerable to", names(&sheet.vulnerabilities), "fifth-damage"),
        ("Is never", never.join(", "), "fifth-conditions"),
    ]);
    sheet.traits.iter().map(|it| Stat::new(it.name(), "", "fifth-traits")).chain(lines).collect()
}
