//! What the help of a spell says that it does.

use std::collections::BTreeMap;

use super::*;
use crate::content::{Creature, EffectKind, Origin, Power, Rules, Shape};
use crate::present::narrate::verb;

const LEVEL: i32 = 4;

/// The help that a caster of [`LEVEL`] has for two uses of a shipped spell at DC 15.
fn help(rules: Rules, kind: &str, origin: Origin) -> String {
    help_at(LEVEL, rules, kind, origin)
}

fn help_at(level: i32, rules: Rules, kind: &str, origin: Origin) -> String {
    let library = Library::shipped().of(rules);
    let spell = library.spells().find(|spell| spell.kind == kind).unwrap().clone();
    let caster = library.creatures().find(|it| it.kind.starts_with("cleric")).unwrap();
    let mut caster = Creature::clone(caster);
    caster.magic.caster_level = Some(level);
    caster.magic.powers = vec![Power { caster_level: Some(level), dc: Some(15), ..Power::new(spell, origin, Some(2)) }];
    caster.magic.unfold(&caster.weapons);
    let battle = rules::alone(Arc::new(caster));
    let who = battle.fighter(CreatureId(0));
    let help = verb(who, Verb::Cast(SpellId(0))).help;
    let effect = help.lines().next().unwrap();
    let mut stats = who.rules().sheet(who).into_iter().flat_map(|section| section.stats);
    assert!(stats.any(|stat| format!("{}.", stat.text) == effect), "the sheet lacks {effect}");
    help
}

#[test]
fn every_shipped_spell_names_its_dice_range_area_and_save_and_no_two_read_alike() {
    let mut faults = Vec::new();
    for rules in [Rules::D20, Rules::Undnd, Rules::Fifth] {
        let mut seen = BTreeMap::new();
        for spell in Library::shipped().of(rules).spells() {
            let (help, range) = (help(rules, &spell.kind, Origin::Spell), format!("{} ft", spell.range.at(LEVEL)));
            let mut expected = match spell.shape {
                // A reaction is not aimed.
                _ if !spell.when.is_chosen() => Vec::new(),
                Shape::Caster => vec!["yourself".to_owned()],
                Shape::Touch => vec!["touch".to_owned()],
                Shape::Ray | Shape::Target => vec![range],
                _ if spell.works().is_some() => vec![range],
                Shape::Burst(radius) if spell.range.at(LEVEL) == 0 => {
                    let is_a_place = crate::rules::places::passes_creatures_by(spell);
                    vec![format!("{} {radius}", if is_a_place { "radius of" } else { "within" })]
                }
                Shape::Burst(radius) => vec![format!("radius of {radius}"), range],
                Shape::Cone(length) => vec![format!("cone of {length}")],
                Shape::Line(length) => vec![format!("line of {length}")],
                Shape::Cube(side) => vec![format!("cube of {side}")],
                Shape::Wall(length) => vec![format!("wall of {length}")],
                Shape::Held | Shape::Trample => Vec::new(),
            };
            let level = if rules == Rules::Fifth && spell.fifth().by_slot { spell.level } else { LEVEL };
            expected.extend(spell.effects.iter().filter_map(|effect| match effect.kind {
                EffectKind::Damage(it, _) | EffectKind::Heal(it) | EffectKind::Repair(it) => {
                    Some(it.at(level).to_string())
                }
                _ => None,
            }));
            let save = match rules {
                Rules::D20 => spell.d20().save.map(|save| format!("{} DC 15", save.name())),
                Rules::Undnd => spell.undnd().save.map(|save| save.name().to_owned()),
                Rules::Fifth => spell.fifth().save.map(|ability| format!("{} save DC 15", ability.name())),
            };
            expected.extend((!spell.is_kindly()).then(|| save.unwrap_or("No save".to_owned())));
            expected.retain(|words| !help.contains(words));
            faults.extend((!expected.is_empty()).then(|| format!("{} lacks {expected:?}: {help}", spell.name)));
            // Some differ only at high levels, and some only in their level and their name.
            let does = |it: &crate::content::Spell| {
                (
                    it.shape,
                    it.rounds,
                    Vec::from_iter(it.effects.iter().filter(|it| it.kind.inner().is_empty()).cloned()),
                )
            };
            let twin = seen.insert((help, help_at(20, rules, &spell.kind, Origin::Spell)), spell);
            faults.extend(
                twin.filter(|it| does(it) != does(spell)).map(|it| format!("{} reads as {}", spell.name, it.name)),
            );
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_description_has_the_figures_of_its_caster() {
    let opens = |rules, kind, origin, lines: &[&str]| {
        assert_eq!(help(rules, kind, origin).lines().take(lines.len()).collect::<Vec<_>>(), lines);
    };
    // A d6 a level, at 400 ft and 40 more a level.
    let burst = "Every creature in a radius of 20 ft, up to 560 ft away, and round corners.";
    opens(
        Rules::D20,
        "fireball",
        Origin::Spell,
        &[
            "4d6 fire damage.",
            burst,
            "Reflex DC 15 for half damage.",
            "It burns webs, lights lamps and can blast doors open.",
            "Uses left: 2.",
        ],
    );
    // A minute a level.
    opens(
        Rules::D20,
        "bless",
        Origin::Spell,
        &["+1 to attack and saves against fear for 40 rounds.", "Every ally within 50 ft of you."],
    );
    opens(Rules::D20, "cure-light-wounds", Origin::Potion, &["Heals 1d8+4.", "On yourself."]);
    let hold = ["Paralyzed for 2d4 rounds.", "One humanoid within 120 ft.", "Save vs spells at −2 negates it."];
    opens(Rules::Undnd, "hold-person", Origin::Spell, &hold);
    let rays = ["2d6 fire damage a ray.", "3 rays at one creature within 120 ft."];
    opens(Rules::Fifth, "scorching-ray", Origin::Spell, &rays);
    assert!(help(Rules::Fifth, "fire-breath", Origin::Breath).contains("recharges on a d6 of 5 or more"));
}
