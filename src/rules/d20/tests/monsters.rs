//! Each shipped monster against the figures printed in its SRD stat block.

use std::sync::Arc;

use super::*;
use crate::battle::{CreatureId, Fighter, WeaponId};
use crate::content::{Ability, Creature, CreatureType, Feat, Library, Size};
use crate::dice::Dice;
use crate::rules::{self, AttackFigures};

const FIGURES: [&str; 10] = [
    "rating",
    "Hit Dice",
    "hit points",
    "Initiative",
    "armor class",
    "base attack",
    "Grapple",
    "Fortitude",
    "Reflex",
    "Will",
];

fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("monsters.txt").lines().filter(|row| !row.starts_with('#')).map(|row| row.split(" | ").collect())
}

/// Without `max-dex`, which lowers Dexterity for every purpose, and without Rapid Shot, which a block leaves out.
fn unhampered(creature: &Creature) -> Creature {
    let mut creature = creature.clone();
    creature.d20_mut().armor.iter_mut().for_each(|armor| armor.max_dex = 50);
    creature.d20_mut().shield.iter_mut().for_each(|shield| shield.max_dex = None);
    creature.d20_mut().feats.retain(|feat| *feat != Feat::RapidShot);
    creature.drop_conditional();
    creature
}

/// With a touch that does nothing itself, that of what rides on it.
fn damage(who: Fighter, attack: &AttackFigures) -> Dice {
    let weapon = who.weapon(attack.weapon);
    let rider = crate::content::Weapon::abilities(std::slice::from_ref(weapon))
        .next()
        .and_then(|it| Some(it.spell.damage()?.dice));
    rider.filter(|_| attack.damage.most() <= 0).unwrap_or(attack.damage)
}

fn sheet(who: Fighter) -> impl Fn(&str) -> i32 + use<> {
    let sections = who.rules().sheet(who).into_iter().filter(|section| section.title != "Attacks");
    let stats: Vec<_> = sections.flat_map(|section| section.stats).collect();
    move |label| stats.iter().filter(|stat| stat.label == label).find_map(|stat| stat.number).unwrap_or(i32::MIN)
}

/// The attacks of one listed full attack, such as `2x+7 1d6+5, +2 1d6+2`, that the nearest played one lacks.
fn missing<'a>(who: Fighter, listed: &'a str) -> Vec<(&'a str, String)> {
    // A choice between natural weapons is played with spare ones.
    let spares = who.weapons().filter(|(_, weapon)| weapon.spare);
    let spares: Vec<_> = spares.flat_map(|(id, it)| vec![rules::single_attack(who, id); it.count.into()]).collect();
    let lacking = |first: WeaponId| {
        let mut played: Vec<_> =
            rules::full_attack(who, first).iter().chain(&spares).map(|it| (it.bonus, damage(who, it))).collect();
        let told = played.iter().map(|(bonus, damage)| format!("{bonus:+} {damage}")).collect::<Vec<_>>().join(", ");
        let is_lacking = |attack: &&str| {
            let (count, rest) = attack.split_once('x').unwrap_or(("1", attack));
            let (bonuses, damage) = rest.split_once(' ').unwrap();
            let damage: Dice = damage.parse().unwrap();
            let blows = bonuses.split('/').map(|bonus| bonus.parse::<i32>().unwrap());
            !blows.flat_map(|bonus| vec![bonus; count.parse().unwrap()]).all(|bonus| {
                // A hit does at least 1 point, and one with no dice is played for what rides on it.
                let is_same = |own: Dice| own == damage || damage.count == 0 && own.most() <= damage.most();
                played.iter().position(|it| it.0 == bonus && is_same(it.1)).map(|place| played.remove(place)).is_some()
            })
        };
        listed.split(", ").filter(is_lacking).map(|attack| (attack, told.clone())).collect::<Vec<_>>()
    };
    who.weapons().map(|(first, _)| lacking(first)).min_by_key(Vec::len).unwrap()
}

/// The name of each figure that is not as listed, with what is played.
fn differences(row: &[&'static str]) -> Vec<(&'static str, String)> {
    let creature = Library::shipped().creature(row[0]).unwrap_or_else(|| panic!("{} is not shipped", row[0]));
    let [armored, free] = [creature.clone(), Arc::new(unhampered(&creature))].map(rules::alone);
    let (armored, who) = (armored.fighter(CreatureId(0)), free.fighter(CreatureId(0)));
    let (stat, scores) = (sheet(who), row[2].split(' ').map(|score| score.parse::<i32>().ok()).collect::<Vec<_>>());
    let is_construct = creature.creature_type == CreatureType::Construct;
    let played = |figure| match figure {
        "rating" => creature.challenge_rating.unwrap().to_string(),
        "Hit Dice" => creature.hit_dice.to_string(),
        "hit points" => who.pools().into_iter().flatten().next().unwrap().max.to_string(),
        "base attack" => creature.d20().base_attack.to_string(),
        // `defense` leaves the armor out, and `no-wisdom` a construct's Wisdom.
        "armor class" => {
            (sheet(armored)("Defense") + creature.d20().armor.as_ref().map_or(0, |it| it.bonus)).to_string()
        }
        "Will" if is_construct => (stat("Will") + scores[Ability::Wisdom as usize].unwrap() / 2 - 5).to_string(),
        _ => stat(figure).to_string(),
    };
    let listed = FIGURES.into_iter().zip(row[1].split(' ')).filter(|&(_, listed)| listed != "-");
    let mut found: Vec<_> = listed.map(|(figure, listed)| (figure, played(figure), listed)).collect();

    let has_score = |ability: &Ability| !is_construct || !matches!(ability, Ability::Intelligence | Ability::Wisdom);
    let is_listed =
        Ability::ALL.into_iter().filter(has_score).all(|it| creature.abilities[it as usize] == scores[it as usize]);
    found.extend((!is_listed).then(|| ("scores", format!("{:?}", creature.abilities), row[2])));
    let others = creature.speeds.listed().map(|(key, feet)| match key {
        "fly" => format!(" fly {} {}", feet.0, creature.speeds.maneuverability.name()),
        _ => format!(" {key} {}", feet.0),
    });
    found.push(("speeds", format!("{}{}", who.rules().speed(who).0, others.collect::<String>()), row[3]));

    let differing = found.into_iter().filter(|(_, played, listed)| played != listed);
    let attacks = row[4].split("; ").filter(|&listed| listed != "-").flat_map(|listed| missing(who, listed));
    differing.map(|(figure, played, listed)| (figure, format!("{played}, not {listed}"))).chain(attacks).collect()
}

fn alone(kind: &str) -> Play {
    Scene::new("A......X ........ ........ ........ ........ ........").with('A', &format!("kind: {kind:?}")).begin()
}

#[test]
fn stock_monsters_have_the_figures_of_their_stat_blocks() {
    let mut faults = Vec::new();
    for row in rows() {
        let (kind, found) = (row[0], differences(&row));
        let excused: Vec<_> = row[5..].iter().flat_map(|it| it.split_once(": ").unwrap().0.split(", ")).collect();
        let unexplained = found.iter().filter(|(figure, _)| !excused.contains(figure));
        faults.extend(unexplained.map(|(figure, played)| format!("{kind}: {figure} is played as {played}")));
        let stale = excused.iter().filter(|excused| found.iter().all(|(figure, _)| figure != *excused));
        faults.extend(stale.map(|figure| format!("{kind}: {figure} is as listed, and needs no reason")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_table_has_every_stock_monster_and_each_has_a_figure() {
    let mut kinds: Vec<_> = rows().map(|row| row[0]).collect();
    kinds.dedup();
    assert_eq!(kinds.len(), 566);
    let (mut unlisted, mut plain) = (Vec::new(), Vec::new());
    for monster in Library::shipped().creatures().filter(|creature| creature.d20().published) {
        // Neither one that is summoned under a template nor an animated tree has a block of its own.
        let base = monster.kind.trim_start_matches("celestial-").trim_start_matches("fiendish-");
        let base = if base == "animated-tree" { "treant" } else { base };
        unlisted.extend(
            (!kinds.contains(&monster.kind.as_str()) && !kinds.contains(&base)).then_some(monster.kind.as_str()),
        );
        plain.extend((!monster.appearance.is_chosen).then_some(monster.kind.as_str()));
    }
    assert_eq!((unlisted, plain), (Vec::new(), Vec::new()));
    assert!(kinds.iter().all(|kind| Library::shipped().creature(kind).unwrap().d20().published));
}

#[test]
fn a_bow_takes_no_penalty_for_a_second_weapon() {
    let weapons = r#"kind: "orc", weapons: ["dagger", (kind: "dagger", off_hand: true), "shortbow"]"#;
    let play = Scene::new("A......X").with('A', weapons).begin();
    // Base attack +1 and Dexterity 11.
    assert!(play.line('A', "Shortbow").text.starts_with("+1, "));
}

#[test]
fn stock_monsters_have_the_skills_of_their_stat_blocks() {
    for row in include_str!("faculties.txt").lines().skip(1) {
        let [kind, skills] = row.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap();
        let play = alone(kind);
        for (skill, total) in skills.split(", ").filter_map(|it| it.rsplit_once(' ')) {
            assert_eq!(play.line('A', skill).text, total, "{kind}: {skill}");
        }
    }
}

#[test]
fn stock_monsters_have_a_challenge_rating_and_come_in_every_size_from_diminutive() {
    let monsters: Vec<_> = Library::shipped().creatures().filter(|creature| creature.d20().published).collect();
    assert!(monsters.iter().all(|monster| monster.challenge_rating.is_some()));
    assert!(Size::ALL[1..].iter().all(|&size| monsters.iter().any(|monster| monster.size == size)));
}

#[test]
fn stock_monsters_show_their_abilities_on_the_sheet() {
    let lines = [
        ("wyvern", "Poison (sting)", "Fortitude DC 17, 2d6 Constitution, then 2d6 Constitution"),
        ("ghast", "Paralysis (claw)", "Paralyzed for 1d4+1 rounds"),
        ("winter-wolf", "Energy (bite)", "1d6 cold damage"),
        ("winter-wolf", "Energy", "immune to cold, vulnerable to fire"),
        ("troll", "Regeneration", "5 a round, not fire, not acid"),
        ("troll", "Rend", "2d6+9 more when two claws hit one foe"),
        ("young-red-dragon", "Immunities", "paralysis, sleep"),
        ("wyvern", "Fly speed", "60 ft, poor"),
        ("medium-air-elemental", "Fly speed", "100 ft, perfect, without wings"),
        ("ankheg", "Senses", "darkvision 60 ft, tremorsense 60 ft, low-light vision"),
        ("grimlock", "Senses", "blindsight 40 ft, scent, blind"),
        ("young-black-dragon", "Under water", "it breathes"),
        ("kobold", "Challenge rating", "1/4"),
    ];
    for (kind, label, text) in lines {
        assert_eq!(alone(kind).line('A', label).text, text);
    }
}
