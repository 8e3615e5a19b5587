//! Each shipped monster against the figures printed in its SRD stat block.

use super::harness::*;
use crate::content::Library;

/// Kind; hit points, initiative, speed, armor class, Fortitude, Reflex and Will; each attack's bonuses and damage.
const STAT_BLOCKS: [(&str, [i32; 7], &[&str]); 13] = [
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
];

fn alone(kind: &str) -> Play {
    Scene::new("A..X .... ....").with('A', &format!("kind: {kind:?}")).begin()
}

#[test]
fn stock_monsters_have_the_figures_of_their_stat_blocks() {
    for (kind, figures, _) in STAT_BLOCKS {
        let play = alone(kind);
        let (fighter, stat) = (play.fighter('A'), |label| play.stat('A', label));
        let hit_points = fighter.pools().into_iter().flatten().next().unwrap().max;
        let armor_class = stat("Defense") + fighter.creature().armor.as_ref().map_or(0, |armor| armor.bonus);
        let speed = play.battle.rules().speed(fighter).0;
        let [initiative, fortitude, reflex, will] = ["Initiative", "Fortitude", "Reflex", "Will"].map(stat);
        assert_eq!([hit_points, initiative, speed, armor_class, fortitude, reflex, will], figures, "{kind}");
    }
}

#[test]
fn stock_monsters_have_the_attacks_of_their_stat_blocks() {
    for (kind, _, attacks) in STAT_BLOCKS {
        let play = alone(kind);
        let lines: Vec<_> = play.fighter('A').weapons().map(|(_, weapon)| play.line('A', &weapon.name).text).collect();
        let figures: Vec<_> = lines.iter().filter_map(|line| line.split(", critical").next()).collect();
        assert_eq!(figures, attacks, "{kind}");
    }
}

#[test]
fn stock_monsters_are_all_in_the_table() {
    assert_eq!(Library::shipped().creatures().filter(|creature| creature.published).count(), STAT_BLOCKS.len());
}
