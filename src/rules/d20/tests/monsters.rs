//! Each shipped monster against the figures printed in its SRD stat block.

use super::*;
use crate::content::{Library, Size};

/// Kind; hit points, initiative, speed, armor class, Fortitude, Reflex and Will; each attack's bonuses and damage.
const STAT_BLOCKS: &[(&str, [i32; 7], &[&str])] = &[
    ("orc", [5, 0, 30, 13, 3, 0, -2], &["+4, 2d4+4", "+1, 1d6+3"]),
    ("goblin", [5, 1, 30, 15, 3, 1, -1], &["+2, 1d6", "+3, 1d4"]),
    ("hobgoblin", [6, 1, 30, 15, 4, 1, -1], &["+2, 1d8+1", "+2, 1d6+1"]),
    ("gnoll", [11, 0, 30, 15, 4, 0, 0], &["+3, 1d8+2", "+1, 1d6"]),
    ("bugbear", [16, 1, 30, 17, 2, 4, 1], &["+5, 1d8+2", "+3, 1d6+2"]),
    ("ogre", [29, -1, 30, 16, 6, 0, 1], &["+8, 2d8+7", "+1, 1d8+5"]),
    ("minotaur", [39, 0, 30, 14, 6, 5, 5], &["+9/+4, 3d6+6", "+9, 1d8+4"]),
    ("hill-giant", [102, -1, 30, 20, 12, 3, 4], &["+16/+11, 2d8+10", "+15/+15, 1d4+7", "+8, 2d6+7"]),
    ("cloud-giant", [178, 1, 50, 25, 16, 6, 10], &["+22/+17/+12, 4d6+18", "+22/+22, 1d6+12", "+12, 2d8+12"]),
    ("dire-wolf", [45, 2, 50, 14, 8, 7, 6], &["+11, 1d8+10"]),
    ("skeleton", [6, 5, 30, 15, 0, 1, 2], &["+1, 1d6+1", "+1/+1, 1d4+1"]),
    ("flesh-golem", [79, -1, 30, 18, 3, 2, 3], &["+10/+10, 2d8+5"]),
    // Its block says Will -5, for a Wisdom of 1 that `no-wisdom` takes away.
    ("animated-object", [31, 0, 30, 14, 0, 0, 0], &["+2, 1d6+1"]),
    ("kobold", [4, 1, 30, 15, 2, 1, -1], &["+1, 1d6-1", "+3, 1d3-1"]),
    ("lizardfolk", [11, 0, 30, 15, 1, 3, 0], &["+2/+2, 1d4+1", "+0, 1d4", "+2, 1d6+1", "+1, 1d6+1"]),
    ("troglodyte", [13, -1, 30, 15, 5, -1, 0], &["+1, 1d6", "+1/+1, 1d4", "-1, 1d4", "+1, 1d6"]),
    ("grimlock", [11, 1, 30, 15, 1, 4, 2], &["+4, 1d8+3"]),
    // Its block lists hooves only beside the sword, at 5 less and half its Strength.
    ("centaur", [26, 2, 50, 14, 3, 6, 5], &["+7, 2d6+6", "+8/+8, 1d6+4", "+5, 2d6+4"]),
    ("gargoyle", [37, 2, 40, 16, 5, 6, 4], &["+6/+6, 1d4+2", "+4, 1d6+1", "+4, 1d6+1"]),
    ("annis", [45, 1, 40, 20, 6, 6, 6], &["+13/+13, 1d6+7", "+8, 1d6+3"]),
    ("ogre-barbarian", [79, 0, 40, 19, 12, 2, 2], &["+16/+11, 2d8+13", "+6, 1d8+8"]),
    ("troll", [63, 2, 30, 16, 11, 4, 3], &["+9/+9, 1d6+6", "+4, 1d6+3"]),
    ("stone-giant", [119, 2, 30, 25, 13, 6, 7], &["+17/+12, 2d8+12", "+17/+17, 1d4+8", "+11, 2d8+12"]),
    ("frost-giant", [133, -1, 40, 21, 14, 3, 6], &["+18/+13, 3d6+13", "+18/+18, 1d4+9", "+9, 2d6+9"]),
    ("fire-giant", [142, -1, 30, 23, 14, 4, 9], &["+20/+15/+10, 3d6+15", "+20/+20, 1d4+10", "+10, 2d6+10"]),
    // Its block has no attack: base attack 0, Strength -5 and size +4 make this one.
    ("bat", [1, 2, 5, 16, 2, 4, 2], &["-1, 1"]),
    ("rat", [1, 2, 15, 14, 2, 4, 1], &["+4, 1d3-4"]),
    ("dire-rat", [5, 3, 40, 15, 3, 5, 3], &["+4, 1d4"]),
    ("wolf", [13, 2, 50, 14, 5, 5, 1], &["+3, 1d6+1"]),
    ("hyena", [13, 2, 50, 14, 5, 5, 1], &["+3, 1d6+3"]),
    ("black-bear", [19, 1, 40, 13, 5, 4, 2], &["+6/+6, 1d4+4", "+1, 1d6+2"]),
    ("brown-bear", [51, 1, 40, 15, 9, 6, 3], &["+11/+11, 1d8+8", "+6, 2d6+4"]),
    ("dire-bear", [105, 1, 40, 17, 12, 9, 9], &["+19/+19, 2d4+10", "+13, 2d8+5"]),
    ("leopard", [19, 4, 40, 15, 5, 7, 2], &["+6, 1d6+3", "+1/+1, 1d3+1"]),
    ("lion", [32, 3, 40, 15, 6, 7, 2], &["+7/+7, 1d4+5", "+2, 1d8+2"]),
    ("tiger", [45, 2, 40, 14, 8, 7, 3], &["+9/+9, 1d8+6", "+4, 2d6+3"]),
    ("dire-lion", [60, 2, 40, 15, 9, 8, 7], &["+13/+13, 1d6+7", "+7, 1d8+3"]),
    ("dire-ape", [35, 2, 30, 15, 6, 6, 5], &["+8/+8, 1d6+6", "+3, 1d8+3"]),
    ("dire-boar", [52, 0, 40, 15, 8, 5, 8], &["+12, 1d8+12"]),
    ("rhinoceros", [76, 0, 30, 16, 11, 6, 3], &["+13, 2d6+12"]),
    ("constrictor-snake", [19, 3, 20, 15, 4, 6, 2], &["+5, 1d3+4"]),
    ("giant-constrictor", [63, 3, 20, 15, 8, 10, 4], &["+13, 1d8+10"]),
    ("tiny-viper", [1, 3, 15, 17, 2, 5, 1], &["+5, 1"]),
    ("deinonychus", [34, 2, 60, 16, 8, 6, 2], &["+6, 2d6+4", "+1/+1, 1d3+2", "+1, 2d4+2"]),
    ("triceratops", [196, -1, 30, 18, 19, 9, 6], &["+20, 2d8+15"]),
    ("tyrannosaurus", [180, 1, 40, 14, 16, 12, 8], &["+20, 3d6+13"]),
    ("worg", [30, 2, 50, 14, 6, 6, 3], &["+7, 1d6+4"]),
    ("winter-wolf", [51, 5, 50, 15, 8, 6, 3], &["+9, 1d8+6"]),
    ("owlbear", [52, 1, 30, 15, 9, 5, 2], &["+9/+9, 1d6+5", "+4, 1d8+2"]),
    ("ankheg", [28, 0, 30, 18, 6, 3, 2], &["+7, 2d6+7"]),
    ("manticore", [57, 2, 30, 17, 9, 7, 3], &["+10/+10, 2d4+5", "+8, 1d8+2", "+8/+8/+8/+8/+8/+8, 1d8+2"]),
    ("girallon", [58, 3, 40, 16, 7, 8, 5], &["+12/+12/+12/+12, 1d4+6", "+7, 1d8+3"]),
    ("hydra", [55, 1, 20, 15, 9, 5, 3], &["+6/+6/+6/+6/+6, 1d10+3"]),
    ("chimera", [76, 1, 30, 19, 9, 7, 6], &["+12, 2d6+4", "+12, 1d8+4", "+12, 1d8+4", "+10/+10, 1d6+2"]),
    ("bulette", [94, 2, 40, 22, 11, 8, 6], &["+16, 2d8+8", "+10/+10, 2d6+4"]),
    ("behir", [94, 1, 40, 20, 11, 7, 5], &["+15, 2d4+12"]),
    ("choker", [16, 6, 20, 17, 2, 5, 4], &["+6/+6, 1d3+3"]),
    ("otyugh", [36, 0, 20, 17, 3, 2, 6], &["+4/+4, 1d6", "-2, 1d4"]),
    ("ettercap", [27, 3, 30, 14, 4, 4, 6], &["+5, 1d8+2", "+3/+3, 1d3+1"]),
    ("gelatinous-cube", [54, -5, 15, 3, 9, -4, -4], &["+1, 1d6"]),
    ("shambling-mound", [60, 0, 20, 20, 9, 2, 4], &["+11/+11, 2d6+5"]),
    ("treant", [66, -1, 30, 20, 10, 1, 7], &["+12/+12, 2d6+9"]),
    ("giant-ant", [11, 0, 50, 17, 4, 0, 1], &["+3, 2d4+3"]),
    ("giant-stag-beetle", [52, 0, 20, 19, 8, 2, 2], &["+10, 4d6+9"]),
    ("small-spider", [4, 3, 30, 14, 2, 3, 0], &["+4, 1d4-2"]),
    ("medium-spider", [11, 3, 30, 14, 4, 3, 0], &["+4, 1d6"]),
    ("large-spider", [22, 3, 30, 14, 5, 4, 1], &["+4, 1d8+3"]),
    ("huge-spider", [52, 3, 30, 16, 8, 5, 2], &["+9, 2d6+6"]),
    ("gargantuan-spider", [104, 3, 30, 19, 12, 8, 5], &["+15, 2d8+10"]),
    ("large-scorpion", [32, 0, 50, 16, 6, 1, 1], &["+6/+6, 1d6+4", "+1, 1d6+2"]),
    ("medium-centipede", [4, 2, 40, 14, 2, 2, 0], &["+2, 1d6-1"]),
    ("colossal-centipede", [132, 1, 40, 20, 15, 9, 8], &["+18, 4d6+12"]),
    ("wolf-skeleton", [13, 7, 50, 15, 0, 3, 3], &["+2, 1d6+1"]),
    ("owlbear-skeleton", [32, 6, 30, 13, 1, 3, 4], &["+6/+6, 1d6+5", "+1, 1d8+2"]),
    ("zombie", [16, -1, 30, 11, 0, -1, 3], &["+2, 1d6+1", "+2, 1d6+1"]),
    ("ogre-zombie", [55, -2, 40, 15, 2, 0, 6], &["+9, 2d8+9", "+9, 1d8+9", "+1, 1d8+6"]),
    ("ghoul", [13, 2, 30, 14, 0, 2, 5], &["+2, 1d6+1", "+0/+0, 1d3"]),
    ("ghast", [29, 3, 30, 17, 1, 4, 6], &["+5, 1d8+3", "+3/+3, 1d4+1"]),
    ("wight", [26, 1, 30, 15, 1, 2, 5], &["+3, 1d4+1"]),
    ("mummy", [55, 0, 20, 20, 4, 2, 8], &["+11, 1d6+10"]),
    // A dragon's claws, wings and tail are secondary attacks, 5 below its attack bonus.
    ("white-dragon-wyrmling", [22, 0, 60, 14, 4, 3, 3], &["+5, 1d4", "+0/+0, 1d3"]),
    ("young-white-dragon", [76, 4, 60, 18, 8, 6, 6], &["+12, 1d8+2", "+6/+6, 1d6+1", "+6/+6, 1d4+1"]),
    ("young-black-dragon", [85, 4, 60, 19, 9, 7, 7], &["+13, 1d8+2", "+7/+7, 1d6+1", "+7/+7, 1d4+1"]),
    ("young-green-dragon", [93, 4, 40, 20, 9, 7, 8], &["+15, 1d8+3", "+9/+9, 1d6+1", "+9/+9, 1d4+1"]),
    ("young-blue-dragon", [102, 4, 40, 21, 10, 8, 9], &["+16, 1d8+3", "+11/+11, 1d6+1", "+10/+10, 1d4+1"]),
    (
        "young-red-dragon",
        [123, 4, 40, 21, 11, 8, 9],
        &["+20, 2d6+7", "+15/+15, 1d8+3", "+14/+14, 1d6+3", "+14, 1d8+10"],
    ),
    ("wyvern", [59, 1, 20, 18, 7, 6, 6], &["+10, 1d6+4", "+8, 2d8+4", "+8/+8, 1d8+2", "+8/+8, 2d6+4"]),
    ("hell-hound", [22, 5, 40, 16, 5, 5, 4], &["+5, 1d8+1"]),
    ("imp", [13, 3, 20, 20, 3, 6, 4], &["+8, 1d4"]),
    ("dretch", [13, 0, 20, 16, 5, 3, 3], &["+4/+4, 1d6+1", "+2, 1d4"]),
    ("babau", [66, 1, 30, 19, 10, 6, 6], &["+12/+12, 1d6+5", "+7, 1d6+2"]),
    ("fire-mephit", [13, 5, 30, 16, 3, 4, 3], &["+4/+4, 1d3"]),
    ("small-fire-elemental", [9, 5, 50, 15, 0, 4, 0], &["+3, 1d4"]),
    ("large-fire-elemental", [60, 9, 50, 18, 5, 11, 2], &["+10/+10, 2d6+2"]),
    ("medium-earth-elemental", [30, -1, 20, 18, 7, 0, 1], &["+8, 1d8+7"]),
    ("huge-earth-elemental", [152, -1, 30, 18, 15, 4, 7], &["+19/+19, 2d10+9"]),
    ("large-water-elemental", [68, 2, 20, 20, 10, 4, 2], &["+10/+10, 2d8+5"]),
    ("medium-air-elemental", [26, 9, 0, 18, 3, 9, 1], &["+8, 1d6+1"]),
    ("clay-golem", [90, -1, 20, 22, 3, 2, 3], &["+14/+14, 2d10+7"]),
    ("eagle", [5, 2, 10, 14, 3, 4, 2], &["+3/+3, 1d4", "-2, 1d4"]),
    ("crocodile", [22, 1, 20, 15, 6, 4, 2], &["+6, 1d8+6"]),
    ("giant-crocodile", [59, 1, 20, 16, 9, 6, 3], &["+11, 2d8+12"]),
    ("dire-bat", [30, 6, 20, 20, 7, 10, 6], &["+5, 1d8+4"]),
    ("hippogriff", [25, 2, 50, 15, 6, 5, 2], &["+6/+6, 1d4+4", "+1, 1d8+2"]),
    ("giant-eagle", [26, 3, 10, 15, 5, 7, 3], &["+7/+7, 1d6+4", "+2, 1d8+2"]),
    ("griffon", [59, 2, 30, 17, 8, 7, 5], &["+11, 2d6+4", "+8/+8, 1d4+2"]),
    ("invisible-stalker", [52, 8, 30, 17, 4, 10, 4], &["+10/+10, 2d6+4"]),
];

fn alone(kind: &str) -> Play {
    Scene::new("A......X ........ ........ ........ ........ ........").with('A', &format!("kind: {kind:?}")).begin()
}

#[test]
fn stock_monsters_have_the_figures_of_their_stat_blocks() {
    for (kind, figures, _) in STAT_BLOCKS.iter().copied() {
        let play = alone(kind);
        let (fighter, stat) = (play.fighter('A'), |label| play.stat('A', label));
        let hit_points = fighter.pools().into_iter().flatten().next().unwrap().max;
        let armor_class = stat("Defense") + fighter.creature().d20().armor.as_ref().map_or(0, |armor| armor.bonus);
        let speed = play.battle.rules().speed(fighter).0;
        let [initiative, fortitude, reflex, will] = ["Initiative", "Fortitude", "Reflex", "Will"].map(stat);
        assert_eq!([hit_points, initiative, speed, armor_class, fortitude, reflex, will], figures, "{kind}");
    }
}

#[test]
fn stock_monsters_have_the_attacks_of_their_stat_blocks() {
    for (kind, _, attacks) in STAT_BLOCKS.iter().copied() {
        let play = alone(kind);
        let lines: Vec<_> = play.fighter('A').weapons().map(|(_, weapon)| play.line('A', &weapon.name).text).collect();
        let figures: Vec<_> = lines.iter().filter_map(|line| line.split(", critical").next()).collect();
        assert_eq!(figures, attacks, "{kind}");
    }
}

#[test]
fn stock_monsters_have_the_speeds_and_skills_of_their_stat_blocks() {
    for row in include_str!("faculties.txt").lines().skip(1) {
        let [kind, speeds, skills] = row.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap();
        let play = alone(kind);
        let own = play.fighter('A').creature().speeds;
        let told = own.listed().map(|(key, feet)| match key {
            "fly" => format!("fly {} {}", feet.0, own.maneuverability.name()),
            _ => format!("{key} {}", feet.0),
        });
        assert_eq!(told.collect::<Vec<_>>().join(", "), speeds, "{kind}");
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
        ("ghoul", "Paralysis (claw)", "Fortitude DC 12, 1d4+1 rounds"),
        ("winter-wolf", "Energy (bite)", "1d6 cold"),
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
