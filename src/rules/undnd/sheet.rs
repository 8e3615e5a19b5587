//! A creature's whole sheet under the rules, each figure with its derivation.

use super::prelude::*;
use crate::content::titled;
use crate::content::undnd::{AcModifiers, Armor, Class, Fluency, Save, Training, modifier};
use crate::rules::common::description;
use crate::rules::common::faculties::{self, Wording};

const WORDING: Wording = Wording {
    has_maneuverability: false,
    darkvision: "infravision",
    flight: "undnd-flight",
    swimming: "undnd-swimming",
    climbing: "undnd-climb-burrow",
    senses: "undnd-perceiving",
};
const CLASSES: RuleId = "undnd-classes";
const SKILLS: RuleId = "undnd-skills";
const WOUNDS: RuleId = "undnd-wounds";

pub fn sheet(who: Fighter) -> Vec<Section> {
    let (creature, sheet) = (who.creature(), who.creature().undnd());
    let weapons =
        weapons::owned(who).map(|(id, _)| id).chain(weapons::owns(who, WeaponId::UNARMED).then_some(WeaponId::UNARMED));
    let mut attacks: Vec<_> = weapons.map(|weapon| blow(who, weapon)).collect();
    attacks.push(Stat::bonus("Wrestling", &wrestling::bonus(who), wrestling::RULE));
    let save = |save: Save| number(save.name(), creature.save_needs(save), saves::RULE);
    let mut checks: Vec<_> = Save::ALL.map(save).into();
    checks.push(Stat::bonus("Initiative", &actions::ability(who, Ability::Dexterity), "undnd-initiative"));
    checks.extend(sheet.immunities.iter().map(|it| Stat::new("Immune to", it.name(), saves::RULE)));
    let sections = [
        ("Body", body(who)),
        ("In a fight", chief(who)),
        ("Attacks", attacks),
        ("Berserker", berserker(who)),
        ("Magic", magic(who)),
        ("Saves and checks", checks),
        ("Abilities", Ability::ALL.into_iter().filter_map(|it| ability(who, it)).collect()),
        ("Class", sheet.class.as_deref().map_or(Vec::new(), |class| limits(who, class))),
        ("Skills", skills(who)),
        ("Load", load(who)),
        ("Not played", creature.unmodelled.iter().map(|what| Stat::new(what, "", CLASSES)).collect()),
    ];
    sections.into_iter().filter(|(_, stats)| !stats.is_empty()).map(|(title, stats)| Section { title, stats }).collect()
}

fn number(label: &str, value: i32, rule: RuleId) -> Stat {
    Stat { number: Some(value), ..Stat::new(label, value.to_string(), rule) }
}

fn because(stat: Stat, derivation: impl Into<String>) -> Stat {
    Stat { derivation: derivation.into(), ..stat }
}

fn body(who: Fighter) -> Vec<Stat> {
    let (creature, sheet) = (who.creature(), who.creature().undnd());
    let hits = match creature.rolled_hits() {
        Some(dice) => format!("{dice}, rolled for each fight; {} on average", creature.usual_hits()),
        None if sheet.hit_points.is_none() => "the average of each level".to_owned(),
        None => String::new(),
    };
    let wounds = totem::body(who).wound_terms().into_iter().fold(Terms::default(), |sum, (why, it)| sum.and(why, it));
    let mut stats = vec![
        because(number("Hits", health::pools(who).outer.max, WOUNDS), hits),
        Stat::sum("Wounds", &wounds, WOUNDS),
        Stat::new("Speed", actions::speed(who).to_string(), actions::RULE),
    ];
    stats.extend(faculties::lines(who, &WORDING));
    let worn = sheet.armor.iter().map(|armor| armor.name.clone()).chain(sheet.shield.then(|| "Shield".to_owned()));
    stats.extend(worn.map(|name| Stat::new("Wears", name, armor::RULE)));
    stats.extend((sheet.xp_value > 0).then(|| number("XP value", sheet.xp_value, "encounter-size")));
    stats
}

fn skills(who: Fighter) -> Vec<Stat> {
    let sheet = who.creature().undnd();
    let language = |(name, fluency, slots): (&str, Fluency, i32)| {
        let stat = Stat::new(name, if fluency == Fluency::Full { "full fluency" } else { "partial fluency" }, SKILLS);
        because(stat, ["free", "1 slot", "2 slots"][slots as usize])
    };
    let languages = sheet.tongues().filter(|_| sheet.class.is_some()).map(language);
    sheet.skills.iter().map(|skill| Stat::new(skill, "", SKILLS)).chain(languages).collect()
}

fn load(who: Fighter) -> Vec<Stat> {
    let burdens = who.creature().burdens().filter(|_| who.creature().undnd().class.is_some());
    let line = |(name, coins)| Stat { number: Some(coins), ..Stat::new(name, format!("{coins} cn"), "magic-weight") };
    burdens.map(line).collect()
}

fn ability(who: Fighter, ability: Ability) -> Option<Stat> {
    let score = who.creature().abilities[ability as usize]?;
    let text = format!("{score} ({:+})", modifier(Some(score)));
    Some(Stat { number: Some(score), ..Stat::new(ability.name(), text, CLASSES) })
}

fn blow(who: Fighter, id: WeaponId) -> Stat {
    let weapon = who.weapon(id);
    let swing = weapons::routine(who, weapons::main(who)).into_iter().find(|swing| swing.weapon == id);
    let (bonus, extra) = (to_hit::own_bonus(who, swing.unwrap_or(Swing::first(id))), attack::damage_bonus(who, id));
    let damage = attack::dice(who, id);
    let mut parts = vec![format!("{:+}", bonus.total()), damage.to_string()];
    parts.extend((weapon.count > 1).then(|| format!("×{}", weapon.count)));
    parts.extend(weapon.missile.map(|(_, range)| format!("range {range}")));
    parts.extend(weapons::reach(who, id).map(|reach| format!("reach {}", reach.far)));
    parts.extend(weapon.undnd().poison.map(|dice| format!("poison {dice}")));
    parts.extend(weapon.undnd().paralysis.map(|dice| format!("paralysis for {dice} rounds")));
    let is_rolled = who.creature().training(weapon) == Training::Rolled;
    parts.extend(is_rolled.then(|| "mastery rolled for each fight".to_owned()));
    let sums = [("to hit", &bonus), ("damage", &extra)].into_iter().filter(|(_, terms)| !terms.parts().is_empty());
    let sums: Vec<_> =
        sums.map(|(what, terms)| format!("{what}: {}", Stat::sum("", terms, CLASSES).derivation)).collect();
    let rule = match id {
        WeaponId::UNARMED => "undnd-unarmed",
        _ if weapon.undnd().poison.or(weapon.undnd().paralysis).is_some() => riders::RULE,
        _ => weapons::RULE,
    };
    because(Stat { number: Some(bonus.total()), ..Stat::new(&weapon.name, parts.join(", "), rule) }, sums.join("; "))
}

fn berserker(who: Fighter) -> Vec<Stat> {
    let (creature, sheet) = (who.creature(), who.creature().undnd());
    let mut stats =
        Vec::from_iter(sheet.can_frenzy().then(|| Stat::new("Frenzy", "+2 to hit humanoids", frenzy::RULE)));
    if let Some((animal, price)) = sheet.totem.as_ref().zip(creature.shape_price()) {
        let companions = format!("{}, of at most {} Hits each", creature.retainers(), creature.companion_hits());
        let shape = if totem::can_change(who).is_ok() { "yes" } else { "not yet" };
        stats.extend([
            because(Stat::new("Totem", &animal.name, totem::RULE), "it can talk with them"),
            Stat::new("Companions", companions, totem::RULE),
            because(Stat::new("Change of shape", shape, totem::RULE), format!("from {price} experience")),
        ]);
    }
    stats
}

fn magic(who: Fighter) -> Vec<Stat> {
    let (creature, level) = (who.creature(), actions::level(who));
    let mut stats = Vec::new();
    if let Some(calling) = creature.calling() {
        let sum = format!("Intelligence / 4 × {}", calling.casting_levels(level));
        stats.push(because(number("Casting points", creature.casting_points(), spells::POINTS), sum));
        stats.push(number("Highest spell level", calling.highest_spell(level), "spell-access"));
    }
    let cost = |power: &Power| (power.origin == Origin::Spell).then(|| format!("level {}", power.spell.level));
    stats.extend(who.powers().map(|(id, power)| description::line(who, id, cost(power), spells::RULE)));
    stats
}

fn limits(who: Fighter, class: &Class) -> Vec<Stat> {
    let (creature, level, rules) = (who.creature(), actions::level(who), &class.weapons);
    let next = (level < class.max_level).then(|| format!("level {} at {}", level + 1, creature.threshold(level + 1)));
    let armor = match class.best_armor {
        Armor::NONE => "none".to_owned(),
        ..0 => "any".to_owned(),
        best => format!("armor class {best} at best"),
    };
    let weapons = [
        rules.largest_die.map(|die| format!("up to 1d{die}")),
        rules.only_blunt.then(|| "blunt".to_owned()),
        rules.only_melee.then(|| "melee".to_owned()),
        rules.no_two_handed_melee.then(|| "one-handed in melee".to_owned()),
        rules.proficiencies.map(|count| format!("trained in {count}")),
    ];
    let weapons = Some(weapons.into_iter().flatten().collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty());
    let items: Vec<_> =
        [&class.kind].into_iter().chain(&class.items_of).map(|kind| titled(kind).to_lowercase()).collect();
    let free = format!("{} free", creature.undnd().slots_free());
    vec![
        because(number("Experience", creature.experience(), CLASSES), next.unwrap_or_default()),
        Stat::new("Armor", format!("{armor}, {}", if class.shields { "shields" } else { "no shield" }), CLASSES),
        Stat::new("Weapons", weapons.unwrap_or("any".to_owned()), CLASSES),
        Stat::new("Magic items of", items.join(", "), CLASSES),
        because(number("Skill slots", class.skills.at(level), SKILLS), free),
    ]
}

pub fn chief(who: Fighter) -> Vec<Stat> {
    let base = to_hit::base(who);
    let to_hit = Stat { number: Some(base), ..Stat::new("To hit", format!("{base}+"), to_hit::RULE) };
    let to_hit = because(to_hit, "against a creature of its own level");
    let (class, protection) = (armor::armor_class(who).0, Protection::of(who));
    let gaps = if protection.is_gapless { ", without gaps" } else { "" };
    let sum = Stat::sum("", &class, armor::RULE).derivation;
    let sum = if class.parts().len() > 1 { format!(": {sum}") } else { String::new() };
    let class = format!("armor class {}{gaps}{sum}", class.total());
    let protection = Stat { derivation: class, ..Stat::new("Protection", protection.text(), armor::RULE) };
    let third = match who.creature().casting_points() {
        0 if who.options().undnd().ac_modifiers == AcModifiers::ToHit => {
            Stat::bonus("To be hit", &armor::modifiers(who), to_hit::RULE)
        }
        0 => Stat::sum("Armor class", &armor::armor_class(who).0, armor::RULE),
        most => {
            let left = who.get::<CastingPoints>().left;
            Stat { number: Some(left), ..Stat::new("Casting pts", format!("{left}/{most}"), spells::POINTS) }
        }
    };
    vec![to_hit, protection, third]
}
