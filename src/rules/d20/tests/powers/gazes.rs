//! `gazes`, by the SRD's basilisk: 30 ft, Fortitude DC 13, or be turned to stone.

use super::*;

fn basilisk(drawing: &str) -> Scene {
    Scene::new(drawing).with('A', GAZER)
}

fn away(total: i32) -> Beat {
    roll("Looking away", total)
}

#[test]
fn a_gaze_falls_as_each_turn_starts_within_its_range() {
    let mut play = basilisk("A.....XY").begin();
    play.next_turn('X', [no('X'), no('X'), fortitude(13)]);
    play.next_turn('Y', []);
    play.next_turn('Y', [no('X'), no('X'), fortitude(12)]);
    assert!(!play.fighter('X').is_active());
    play.assert_told("petrified");
}

#[test]
fn its_bearer_can_turn_it_on_one_creature_as_well() {
    let mut play = basilisk("A.....XY").begin();
    assert!(!play.may('A', SPELL.at(play.id('Y'))));
    play.aim('A', SPELL, 'X', [fortitude(12)]);
    assert!(!play.fighter('X').is_active());
}

#[test]
fn looking_away_escapes_half_and_gives_the_gazer_concealment() {
    let mut play = basilisk("AX").begin();
    play.next_turn('X', [no('X'), yes('X'), away(51)]);
    play.attack('X', 'A', [attack(19), roll("Miss chance", 20)]);
    play.aim('A', SPELL, 'X', [away(50), fortitude(13)]);
    play.next_turn('X', [no('X'), no('X'), fortitude(13)]);
    play.attack('X', 'A', [attack(19), damage(1)]);
}

#[test]
fn shut_eyes_are_safe_and_blind_until_the_next_turn() {
    let mut play = basilisk("AX").begin();
    play.next_turn('X', [yes('X')]);
    play.attack('X', 'A', [attack(19), roll("Miss chance", 50)]);
    play.aim('A', SPELL, 'X', []);
    play.next_turn('X', [no('X'), no('X'), fortitude(13)]);
    assert!(!play.is('X', "Blinded"));
}

#[test]
fn its_friends_look_away_and_its_own_kind_are_safe() {
    let mut play = basilisk("ABC......X").with('B', GAZER).begin();
    play.next_turn('X', [away(51), away(51)]);
    assert!(play.rolls.iter().all(|roll| roll.who == play.id('C')));
}

#[test]
fn nobody_meets_a_gaze_in_the_dark_round_a_corner_or_from_the_fallen() {
    basilisk("A.X").keys(DARK).begin().next_turn('X', []);
    basilisk("A.X").keys(DARK).with('X', "darkvision: 60").begin().next_turn('X', [no('X'), no('X'), fortitude(20)]);
    basilisk("A#X").begin().next_turn('X', []);
    basilisk("A.X").with('X', "blind: true, blindsight: 60").begin().next_turn('X', []);
    let mut play = basilisk("A.X.....B").begin();
    play.set_pools('A', [0, -1]);
    play.next_turn('X', []);
}

#[test]
fn the_opponent_guards_its_eyes_by_the_danger() {
    // Saves of +0, +7 and +11 fail 60, 25 and 5 times in 100. The first is asked at once to shut its eyes.
    for (constitution, advised) in [(10, &[true][..]), (24, &[true, false]), (32, &[false, false])] {
        let mut play = basilisk("AX").with('X', &format!("abilities: (con: {constitution})")).begin();
        play.next_turn('X', advised.iter().map(|_| yes('X')));
        let advice = |prompt: &Prompt| matches!(prompt.kind, PromptKind::Own { advised: true, .. });
        assert_eq!(Vec::from_iter(play.prompts.iter().map(advice)), advised);
    }
}
