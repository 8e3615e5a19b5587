//! What is seen and heard of blows, falls and spells, and the trails that they leave.

use super::watcher::Watcher;
use crate::ai::Opponent;
use crate::app::game::Playback;
use crate::app::settings::values::Speed;
use crate::battle::{Action, Aim, Answer, AttackResult, CreatureId, Gait, Happening, Question, Verb, WeaponId};
use crate::campaign::timeline::Controller;
use crate::content::SideId;
use crate::grid::Square;
use crate::present::paint::projection::ground_under;
use crate::present::paint::{Burst, Effect, Element, Mark, Missile, Point, Trail};
use crate::present::sound::Sound;

const STRIKE: Answer = Answer::Act(Action { verb: Verb::Attack(WeaponId(0)), aim: Aim::Creature(CreatureId(1)) });

/// A giant and an orc on a cliff of 20 ft, with the first seed on which the giant's blow leads to what is wanted.
fn blow(is_wanted: impl Fn(&Happening) -> bool) -> Watcher {
    let level = r#"(format: 1, name: "Cliff", map: ["......", "......", "......"], heights: ["444000", "444000", "444000"],
        creatures: [
            (kind: "hill-giant", side: "blue", at: "A1", abilities: (dex: 60), armor: None, weapons: ["greatclub"]),
            (kind: "orc", side: "red", at: "C2"),
        ])"#;
    let mut fights = (0..200).map(|seed| {
        let mut fight = Watcher::new(level, seed);
        fight.session.decide(STRIKE).unwrap();
        fight
    });
    fights.find(|fight| fight.session.events().iter().any(|event| is_wanted(&event.what))).unwrap()
}

fn falls(what: &Happening) -> bool {
    matches!(what, Happening::Falls { .. })
}

#[test]
fn one_that_is_knocked_off_a_cliff_flashes_slides_out_level_and_then_drops() {
    let mut fight = blow(falls);
    let whole = fight.playback.scene.creatures[1].pools;
    let frames = fight.watch(|fight| {
        let (scene, [giant, orc]) = (&fight.playback.scene, &fight.playback.picture().0[..]) else { panic!() };
        let height = ground_under(&scene.map, orc.trimmings.at, 1.0) + orc.pose.rise;
        (
            giant.trimmings.at.x,
            orc.pose.flash,
            scene.creatures[1].pools != whole,
            scene.creatures[1].footprint.at.x,
            height,
        )
    });
    let hurt = frames.iter().position(|frame| frame.2).unwrap();
    assert!(frames[..hurt].iter().any(|frame| frame.0 < 0.0) && frames[hurt].0 > 0.3, "it winds up, and lunges");
    assert!(frames[hurt - 1].1 == 0.0 && frames[hurt].1 > 0.5);
    assert!(frames.iter().filter(|frame| frame.3 == 2).all(|frame| (frame.4 - 4.0).abs() < 0.001));
    assert!(frames.is_sorted_by(|a, b| a.4 >= b.4 - 0.001) && frames.last().unwrap().4.abs() < 0.001);
    assert!(frames.iter().any(|frame| (1.0..3.0).contains(&frame.4)));
    let sounds = fight.heard.iter().filter(|sound| matches!(sound, Sound::Fall | Sound::Thud));
    assert!(matches!(fight.heard[0], Sound::Hit | Sound::Critical) && sounds.eq(&[Sound::Fall, Sound::Thud]));
}

#[test]
fn a_miss_is_sidestepped_and_heard_as_one() {
    let mut fight = blow(|what| matches!(what, Happening::Attacks { result: AttackResult::Miss, .. }));
    let frames = fight.watch(|fight| fight.playback.picture().0.remove(1));
    assert!(frames.iter().all(|orc| orc.pose.flash == 0.0 && orc.pose.facing.x < 0.0));
    assert!(frames.last().unwrap().trimmings.at.y != 1.0);
    assert_eq!(fight.heard, [Sound::Whoosh]);
}

#[test]
fn nothing_is_heard_or_left_floating_at_instant_speed_or_while_skipping() {
    for (speed, skipping) in [(Speed::Instant, false), (Speed::Slow, true)] {
        let mut fight = blow(falls);
        (fight.settings.speed, fight.playback.skipping) = (speed, skipping);
        assert_eq!((fight.watch(|fight| fight.effects().count()), fight.heard), (vec![0], vec![]));
    }
}

#[test]
fn a_fireball_flies_and_bursts_before_it_hurts_in_every_ruleset() {
    for (rules, wizard) in [("d20", "wizard-8"), ("undnd", "mage-6"), ("fifth", "wizard-5")] {
        let level = format!(
            r#"(format: 1, name: "Fire", rules: "{rules}", map: ["............", "............"], creatures: [
                (kind: "{wizard}", side: "blue", at: "A1"), (kind: "ogre", side: "red", at: "K1")])"#
        );
        let mut fight = Watcher::new(&level, 1);
        while fight.session.question(&fight.settings) != Some(&Question::Turn(CreatureId(0))) {
            fight.session.end_turn(false).unwrap();
            fight.watch(|_| ());
        }
        let (spell, _) =
            fight.session.battle().fighter(CreatureId(0)).powers().find(|it| it.1.spell.kind == "fireball").unwrap();
        let whole = fight.playback.scene.creatures[1].pools;
        fight.session.decide(Answer::Act(Verb::Cast(spell).toward(Square::new(10, 1)))).unwrap();
        let mut stages = fight.watch(|fight| {
            let flies =
                fight.effects().any(|it| matches!(it, Effect::Flight { missile: Missile::Spell(Element::Fire), .. }));
            let burns =
                fight.effects().any(|it| matches!(it, Effect::Burst { burst: Burst::Spell(Element::Fire), .. }));
            [fight.playback.scene.creatures[1].pools != whole, burns, flies].iter().position(|&it| it)
        });
        stages.dedup();
        assert_eq!(stages, [None, Some(2), Some(1), Some(0)], "{rules}");
        assert_eq!(fight.heard.iter().filter(|&&sound| sound == Sound::Fire).count(), 1, "{rules}");
    }
}

#[test]
fn the_enemys_trails_stay_until_the_player_acts_and_go_back_with_undo() {
    let level = r#"(format: 1, name: "Trail", map: [".......", "......."], options: {"skillful_criticals": "off"}, creatures: [
        (kind: "orc", side: "blue", at: "A1", abilities: (dex: 60, con: 90), hit_points: 500, armor: None),
        (kind: "orc", side: "red", at: "E1"),
    ])"#;
    let mut fight = Watcher::new(level, 1);
    fight.session.end_turn(false).unwrap();
    fight.watch(|_| ());
    // The other side is played by hand, and then made out to be an opponent's: only the first decision was the player's.
    for action in [Gait::Walk.along([3, 2, 1].map(|x| Square::new(x, 0))), Verb::Attack(WeaponId(0)).at(CreatureId(0))]
    {
        fight.session.decide(Answer::Act(action)).unwrap();
    }
    if fight.session.battle().clock().current() == Some(CreatureId(1)) {
        fight.session.end_turn(false).unwrap();
    }
    fight.session.undo.truncate(1);
    fight.session.controllers[1] = Controller::Ai(Opponent::Quick);
    let counts = fight.watch(|fight| fight.playback.trails().len());
    assert!(counts[..counts.len() - 1].iter().all(|&count| count == 0));
    assert_eq!(fight.heard.last(), Some(&Sound::Turn));
    assert!(!fight.session.is_lost(Some(SideId(0))) && fight.session.is_lost(Some(SideId(1))));

    let (left, row) = (fight.playback.trails().to_vec(), |x: f32| Point::new(x, 0.5));
    let [
        Mark::Effect(Effect::Trail { trail: Trail::Walk, points: walked, .. }),
        Mark::Effect(Effect::Trail { trail: Trail::Hit | Trail::Miss, points: struck, .. }),
    ] = &left[..]
    else {
        panic!("{left:?}")
    };
    assert_eq!((&walked[..], &struck[..]), (&[4.5, 3.5, 2.5, 1.5].map(row)[..], &[1.5, 0.5].map(row)[..]));

    fight.session.decide(Answer::Act(Gait::Adjust.along([Square::new(0, 1)]))).unwrap();
    assert!(fight.watch(|fight| fight.playback.trails().len()).iter().all(|&count| count == 0));
    for expected in [left, Vec::new()] {
        fight.session.undo();
        fight.playback = Playback::new(&fight.session);
        fight.watch(|_| ());
        assert_eq!(fight.playback.trails(), expected);
    }
}
