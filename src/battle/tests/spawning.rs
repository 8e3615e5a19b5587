//! Whatever a rule spawns, despawns or inserts, snapshots, saves and exact odds follow.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::battle::battlefield::Combatant;
use crate::battle::*;
use crate::dice::{Dice, Rolled};
use crate::rules::tests::harness::Scene;

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Fog(i32);

/// On 1 or 2 of a d6 a fog rises, on 3 the fogs lift, on 4 one clings to the creature, and on 5 or 6 the creature vanishes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Conjure(CreatureId);

fn conjure(
    In(Conjure(who)): In<Conjure>,
    creatures: Query<(Entity, &Combatant)>,
    zones: Query<Entity, With<ZoneId>>,
    mut commands: Commands,
    mut flow: Flow,
) -> Asked {
    let (creature, _) = creatures.iter().find(|(_, it)| it.0 == who).unwrap();
    match flow.roll(who, "Conjuring", Dice::new(1, 6), |die| die.clamp(2, 5))?.1 {
        2 => _ = commands.spawn((ZoneId(zones.iter().count() as u32), Fog(20))),
        3 => zones.iter().for_each(|zone| commands.entity(zone).despawn()),
        4 => _ = commands.entity(creature).insert(Fog(5)),
        _ => commands.entity(creature).despawn(),
    }
    Ok(())
}

const X: CreatureId = CreatureId(1);

fn field() -> Battle {
    let mut battle = Scene::new("A.X.Y").begin().battle;
    battle.rulebook.track::<Fog>("fog").on(conjure);
    battle
}

fn cast(battle: &mut Battle, die: u16) {
    battle.interrupt(|_: Lens, flow| flow.then(Conjure(X)));
    battle.answer(Answer::Rolled(Rolled { dice: Dice::new(1, 6), faces: [die].into_iter().collect() })).unwrap();
    assert_eq!(battle.resolve(), None);
}

/// The creatures, the fogs that are zones, and whether one clings to `X`.
fn census(battle: &mut Battle) -> (usize, usize, bool) {
    let zones = battle.world.query::<(&ZoneId, &Fog)>().iter(&battle.world).count();
    (battle.fighters().count(), zones, battle.fighter(X).try_get::<Fog>().is_some())
}

#[test]
fn every_state_comes_back_from_its_snapshot_and_from_its_save() {
    let (mut battle, mut states) = (field(), Vec::new());
    let story = [(1, (3, 1, false)), (2, (3, 2, false)), (4, (3, 2, true)), (3, (3, 0, true)), (6, (2, 0, false))];
    for (die, expected) in story {
        cast(&mut battle, die);
        assert_eq!(census(&mut battle), expected);
        states.push((battle.snapshot(), serde_json::to_string(&battle.state()).unwrap(), expected));
    }
    for (snapshot, saved, expected) in [4, 0, 3, 1, 4, 2, 0].map(|at| &states[at]) {
        battle.restore(snapshot);
        assert_eq!((&battle.snapshot(), &census(&mut battle)), (snapshot, expected));
        let mut loaded = field();
        crate::rules::resume(&mut loaded, &serde_json::from_str(saved).unwrap()).unwrap();
        assert_eq!(&loaded.snapshot(), snapshot);
    }
}

#[test]
fn each_branch_of_a_roll_has_its_own_entities() {
    let mut battle = field();
    cast(&mut battle, 1);
    battle.interrupt(|_: Lens, flow| flow.then(Conjure(X)));
    let Some(Question::Roll(roll)) = battle.resolve() else { panic!("the die is asked for") };
    let fork = battle.snapshot();
    let outcome = |branch: Branch| {
        battle.branch(&fork, Answer::Rolled(branch.rolled));
        battle.resolve();
        ((branch.chance * 6.0).round(), census(&mut battle))
    };
    let sixths: Vec<_> = roll.branches().into_iter().map(outcome).collect();
    assert_eq!(sixths, [(2.0, (3, 2, false)), (1.0, (3, 0, false)), (1.0, (3, 1, true)), (2.0, (2, 1, false))]);
}

#[test]
fn the_turn_of_one_that_has_vanished_passes() {
    let mut battle = field();
    cast(&mut battle, 6);
    battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    assert_eq!(battle.advance(), Ok(Question::Turn(CreatureId(2))));
}
