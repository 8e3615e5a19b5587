//! The shipped creatures against their stat blocks, and the shipped levels.

use crate::content::*;
use crate::grid::{Feet, Footprint, Pace, Paths, Travelled};

#[test]
fn every_shipped_level_is_free_of_errors_and_warnings() {
    for name in shipped_levels() {
        assert_eq!(check(name, Library::shipped()).0.to_string(), "");
        assert!(!Encounter::open(name, Library::shipped()).unwrap().briefing.is_empty());
    }
}

#[test]
fn the_d20_levels_come_first_each_with_an_idea_and_between_them_have_every_kind_of_goal() {
    let levels = shipped_levels().into_iter().map(|name| (name, Encounter::open(name, Library::shipped()).unwrap()));
    let (ladder, others): (Vec<_>, Vec<_>) = levels.partition(|(name, _)| idea_of(name).is_some());
    assert!(ladder.len() >= 12 && ladder.iter().map(|(name, _)| name).eq(&shipped_levels()[..ladder.len()]));
    assert!(ladder.iter().all(|(_, level)| level.rules() == Rules::D20));
    assert!(others.iter().all(|(_, level)| level.rules() != Rules::D20));
    let has = |is: fn(&Goal) -> bool| ladder.iter().any(|(_, level)| is(&level.goal));
    assert!(has(|goal| matches!(goal, Goal::DefeatAll)) && has(|goal| matches!(goal, Goal::Defeat(_))));
    assert!(has(|goal| matches!(goal, Goal::Reach(_))) && has(|goal| matches!(goal, Goal::HoldOut(_))));
}

#[test]
fn in_every_shipped_level_everyone_can_walk_swim_or_fly_to_everyone_else() {
    for name in shipped_levels() {
        let level = Encounter::open(name, Library::shipped()).unwrap();
        let start = Footprint::single(level.creatures[0].at);
        let paths =
            Paths::search(&level.map, start, Travelled::default(), Pace::walk(Feet(300)).swimming(1), &|_| false);
        let walkers = level.creatures.iter().filter(|placed| placed.creature.speeds.fly == Feet(0));
        for Placement { name: who, at, .. } in walkers {
            assert!(paths.cost(*at).is_some(), "{who} in {name}");
        }
    }
}

#[test]
fn monsters_have_the_weapon_dice_of_their_stat_blocks() {
    let listed = [
        ("orc", "2d4 1d6"),
        ("goblin", "1d6 1d4"),
        ("hobgoblin", "1d8 1d6"),
        ("gnoll", "1d8 1d6"),
        ("bugbear", "1d8 1d6"),
        ("ogre", "2d8 1d8"),
        ("minotaur", "3d6 1d8"),
        ("hill-giant", "2d8 1d4 2d6"),
        ("cloud-giant", "4d6 1d6 2d8"),
        ("dire-wolf", "1d8"),
        ("skeleton", "1d6 1d4"),
        ("flesh-golem", "2d8"),
        ("animated-object", "1d6"),
    ];
    for (kind, dice) in listed {
        let creature = Library::shipped().creature(kind).unwrap();
        let rolled: Vec<_> = creature.weapons.iter().map(|weapon| weapon.damage.to_string()).collect();
        assert_eq!(rolled.join(" "), dice, "{kind}");
    }
}

#[test]
fn reach_goes_by_size_and_shape() {
    for (kind, feet) in [("goblin", 5), ("dire-wolf", 5), ("ogre", 10), ("cloud-giant", 15)] {
        assert_eq!(Library::shipped().creature(kind).unwrap().reach.0, feet, "{kind}");
    }
}

#[test]
fn the_manual_s_examples_load_and_it_names_every_word() {
    let manual = concat!(include_str!("../../../docs/files.md"), include_str!("../../../docs/abilities.md"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("example.ron");
    let examples: Vec<_> = manual.split("```ron").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(!examples.is_empty());
    for example in examples {
        crate::platform::files::write(&path, example.as_bytes()).unwrap();
        assert_eq!(check(&path, Library::shipped()).0.to_string(), "");
    }
    let (feats, options) = (
        Feat::all().map(|feat| Feat::split(feat.name()).0.trim()),
        Options::default().offered().map(|option| option.key),
    );
    let language = [
        &Occasion::ALL.map(Occasion::name)[..],
        &Quality::ALL.map(Quality::name),
        &Circumstance::ALL.map(Circumstance::name),
        &Ground::ALL.map(Ground::name),
        &Ending::ALL.map(Ending::name),
        &Status::ALL.map(Status::name),
        &Immunity::ALL.map(Immunity::name),
        &Subtype::ALL.map(Subtype::name),
        &Habitat::ALL.map(Habitat::name),
    ];
    for word in feats.chain(language.concat()).chain(options).chain(GLYPHS).chain(DamageKinds::NAMES) {
        assert!(manual.contains(word), "{word}");
    }
}
