//! The pace of the animation, and that nothing runs ahead of it.

use super::watcher::Watcher;
use crate::ai;
use crate::app::game::Playback;
use crate::app::settings::values::Speed;
use crate::battle::{Answer, Gait, Happening};
use crate::content::{Encounter, Library};
use crate::grid::Square;

/// Where a lone orc's token is across the board in each frame of a walk of four squares.
fn walk(speed: Speed, reduced_motion: bool) -> Vec<f32> {
    let level = r#"(format: 1, name: "Walk", map: [".....#."], creatures: [
        (kind: "orc", side: "blue", at: "A1", abilities: (dex: 60)), (kind: "orc", side: "red", at: "G1"),
    ])"#;
    let mut fight = Watcher::new(level, 1);
    (fight.settings.speed, fight.settings.reduced_motion) = (speed, reduced_motion);
    let path: Vec<_> = (1..=4).map(|x| Square::new(x, 0)).collect();
    fight.session.decide(Answer::Act(Gait::Walk.along(path))).unwrap();
    fight.watch(|fight| fight.playback.picture().0[0].trimmings.at.x)
}

#[test]
fn each_speed_takes_fewer_frames_than_the_last_down_to_one() {
    let frames = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant].map(|speed| walk(speed, false).len());
    assert!(frames.is_sorted_by(|slower, faster| slower > faster) && frames[3] == 1, "{frames:?}");
}

#[test]
fn with_reduced_motion_a_token_is_never_between_squares_and_takes_as_long() {
    let (usual, mut reduced) = (walk(Speed::Normal, false), walk(Speed::Normal, true));
    assert!(usual.iter().any(|x| x.fract() != 0.0) && usual.is_sorted());
    assert_eq!(usual.len(), reduced.len());
    reduced.dedup();
    assert_eq!(reduced, [0.0, 1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn a_latecomer_has_a_token_once_it_has_arrived_and_none_after_undo() {
    let level = r#"(format: 1, name: "Late", map: ["......"], creatures: [
        (kind: "orc", side: "blue", at: "A1"), (kind: "orc", side: "red", at: "D1", arrives: 2),
        (kind: "orc", side: "red", at: "F1"),
    ])"#;
    let mut fight = Watcher::new(level, 1);
    let mut tokens = Vec::new();
    while fight.session.battle().clock().round < 2 {
        fight.session.end_turn(false).unwrap();
        tokens.extend(fight.watch(|fight| fight.playback.picture().0.len()));
    }
    tokens.dedup();
    assert_eq!(tokens, [2, 3]);
    fight.session.undo();
    assert_eq!(Playback::new(&fight.session).picture().0.len(), 2);
}

#[test]
fn cards_bars_the_order_of_turns_and_the_result_wait_for_their_events_in_every_ruleset() {
    for level in ["bridge", "mead-hall", "cinder-shrine"] {
        let mut fight = Watcher::of(Encounter::open(level, Library::shipped()).unwrap(), 2);
        // As in a lesson, every prompt is asked, so that the battle moves only when the test answers.
        (fight.settings.speed, fight.session.is_lesson) = (Speed::Fast, true);
        let mut frames_behind = 0;
        while let Some(question) = fight.session.question(&fight.settings) {
            let (battle, first) = (fight.session.battle(), fight.session.shown);
            let (before, order) = (battle.snapshot(), battle.clock().order.clone());
            let pools: Vec<_> =
                fight.playback.scene.creatures.iter().map(|it| it.pools.map(|it| it.map(|it| it.now))).collect();
            fight.session.decide(ai::decide(battle, question)).unwrap();
            fight.watch(|Watcher { session, playback, .. }| {
                let scene = &playback.scene;
                if session.unshown().is_none() {
                    return assert!(scene.battle.snapshot() == session.battle().snapshot());
                }
                assert!(scene.battle.snapshot() == before && scene.order == order && session.outcome().is_none());
                assert!(session.log().roots().all(|line| line.id < session.unshown().unwrap().id));
                for creature in scene.creatures.iter().filter(|it| scene.battle.fighter(it.id).is_here()) {
                    let left = session.events()[first..session.shown].iter().rev().find_map(|event| match event.what {
                        Happening::Harmed { who, left, .. } | Happening::Healed { who, left, .. }
                            if who == creature.id =>
                        {
                            Some(left)
                        }
                        _ => None,
                    });
                    let had = pools[creature.id.index()];
                    let due = left.map_or(had, |left| had.zip(left).map(|(had, left)| had.and(Some(left))));
                    assert_eq!(creature.pools.map(|it| it.map(|it| it.now)), due, "{level}");
                    frames_behind += usize::from(creature.pools != session.battle().fighter(creature.id).pools());
                }
            });
        }
        assert!(frames_behind > 0 && fight.session.outcome().is_some(), "{level}");
    }
}
