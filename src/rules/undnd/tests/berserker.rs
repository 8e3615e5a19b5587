//! The frenzy, the totem and its companions.

use super::*;
use crate::content::Encounter;

const RAGE: Verb = Verb::Own(FRENZY, 0);
const SHIFT: Verb = Verb::Own(CHANGE_SHAPE, 0);

fn wisdom(die: i32) -> Beat {
    Beat::Roll("Wisdom", die)
}

/// `A` is in a frenzy, and has just missed `X`.
fn raging(drawing: &str) -> Play {
    let mut play = scene(drawing).with('A', "berserk: true").begin();
    play.does('A', RAGE);
    play.attack('A', 'X', [WIDE]);
    play
}

fn may_attack(play: &mut Play, target: char) -> bool {
    play.may('A', Verb::Attack(MAIN).at(play.id(target)))
}

#[test]
fn berserker_has_2_more_to_hit_humanoids_only() {
    let bonus = |keys| {
        let mut play = scene("AX").with('A', "berserk: true").with('X', keys).begin();
        play.does('A', RAGE);
        play.attack('A', 'X', [WIDE]);
        play.blow().bonus
    };
    assert_eq!(["", r#"type: "giant""#].map(bonus), [2, 0]);
    assert!(!scene("AX").begin().can('A', RAGE));
}

#[test]
fn berserker_keeps_to_its_first_target_and_cannot_walk_away() {
    let mut play = raging("YAX ... ... ...");
    play.next_turn('A', in_order(3));
    assert_eq!(['X', 'Y'].map(|target| may_attack(&mut play, target)), [true, false]);
    assert!(play.may('A', Gait::Walk.along(squares("B2"))) && !play.may('A', Gait::Walk.along(squares("B2 B3"))));
}

#[test]
fn berserker_cannot_run_its_action_away() {
    let mut play = raging("AX ..");
    play.next_turn('A', in_order(2));
    let mut may = |path| play.may('A', Gait::Walk.along(squares(path)));
    assert_eq!([may("A2 B2 A2 B2 A2 B2"), may("A2 B2 A2 B2 A2 B2 A2")], [true, false]);
}

#[test]
fn berserker_turns_on_the_closest_when_its_target_is_down_even_a_friend() {
    let mut play = raging("BAX.Y");
    play.set_pools('X', [0, 0]);
    play.next_turn('A', in_order(3).chain([wisdom(11)]));
    assert!(may_attack(&mut play, 'B') && play.is('A', "Must attack B"));
    assert!(!play.may('A', Gait::Walk.along(squares("C1 D1"))));
}

#[test]
fn berserker_that_may_keep_its_head_threatens_more_than_the_closest() {
    use crate::analysis::threats::{Exposure, Lookahead};
    let mut play = raging("BAX.Y");
    play.set_pools('X', [0, 0]);
    let (ahead, place) = (Lookahead::new(&play.battle, play.id('Y')), play.fighter('Y').footprint());
    let zone = ahead.zone(&mut play.battle.fork(), play.id('A'), &[place], &Default::default());
    assert_eq!(zone, [Exposure::Melee]);
}

#[test]
fn berserker_chooses_among_the_equally_close_when_it_is_wounded() {
    let mut play = raging("BAXZ");
    play.set_pools('A', [2, 5]);
    play.wound('X', 'A', 2, []);
    play.next_turn('A', in_order(4).chain([wisdom(20)]));
    assert!(play.is('A', "Must attack B or X"));
}

#[test]
fn berserker_is_not_upset_by_losing_hits_alone() {
    let mut play = raging("BAX");
    play.wound('X', 'A', 2, []);
    play.next_turn('A', in_order(3));
    assert!(play.is('A', "Must attack X"));
}

#[test]
fn berserker_that_rolls_its_wisdom_picks_freely_or_calms_down() {
    for calms in [false, true] {
        let mut play = raging("BAX..");
        play.walk('X', "D1 E1", []);
        play.next_turn('A', in_order(3).chain([wisdom(10), Beat::Reply('A', calms)]));
        assert_eq!(play.is('A', "Frenzy"), !calms);
        play.walk('A', "C1 D1", []);
        assert!(may_attack(&mut play, 'X'));
    }
}

#[test]
fn berserker_that_is_told_to_end_its_turn_goes_for_its_target_first() {
    let mut play = raging("AX...");
    play.walk('X', "C1 D1 E1", []);
    play.next_turn('A', in_order(2));
    play.next_turn('X', [attack(15), damage(3)]);
    assert_eq!((play.square('A'), play.pools('X')[0]), ("D1".into(), 37));
}

#[test]
fn berserker_takes_its_totem_s_shape_and_wounds_and_keeps_its_hits_and_frenzy() {
    let keys = r#"kind: "berserker-4", abilities: (con: 10), hit_points: 30, hits: 20"#;
    let mut play = scene("AX").with('A', keys).begin();
    play.does('A', RAGE);
    assert_eq!(play.pools('A'), [20, 6]);
    play.does('A', SHIFT);
    assert_eq!((play.pools('A'), play.is('A', "Frenzy")), ([20, 8], true));
    play.next_turn('A', in_order(2));
    let bite = play.battle.rules().weapon(play.fighter('A')).unwrap();
    assert!(play.fighter('A').weapon(bite).name == "Bite" && !play.can('A', Verb::Attack(MAIN)));
    play.aim('A', Verb::Attack(bite), 'X', [attack(10), damage(1)]);
    assert!(play.can('A', Verb::NextAttack));
}

#[test]
fn berserker_is_shown_in_its_totem_s_shape_with_nothing_in_hand() {
    let mut play = scene("AX").with('A', r#"kind: "berserker-4""#).begin();
    play.does('A', SHIFT);
    let outfit = play.battle.rules().outfit(play.fighter('A'));
    assert!(outfit.body.appearance.plan == "bear" && outfit.weapon.is_none());
}

#[test]
fn berserker_needs_100_times_the_animal_s_xp_value_to_take_its_shape() {
    let can = |experience| {
        let keys = format!(r#"kind: "berserker-4", level: 3, experience: {experience}"#);
        scene("AX").with('A', &keys).begin().can('A', SHIFT)
    };
    assert_eq!([7499, 7500].map(can), [false, true]);
}

#[test]
fn berserker_s_companions_have_at_most_half_its_hits() {
    let script = [Beat::Roll("Hits", 30)].into_iter().chain(in_order(3));
    let bear = r#"kind: "black-bear", companion_of: "A""#;
    let play =
        scene("AB.X").with('A', r#"kind: "berserker-4", hit_points: 21"#).with('B', bear).roll_initiative(script);
    assert_eq!(play.pools('B')[0], 10);
    let fresh = crate::rules::start(play.battle.encounter().clone());
    assert_eq!(fresh.fighter(play.id('B')).pools().outer.unwrap().max, 10);
}

#[test]
fn berserker_s_companions_are_of_its_totem_and_count_as_retainers() {
    let fault = |kind: &str, count: usize, keys: &str| {
        let follower = |at| format!(r#"(kind: {kind:?}, companion_of: "Berserker", side: "a", at: "A{at}", {keys}),"#);
        let followers: String = (2..2 + count).map(follower).collect();
        let text = format!(
            r#"(format: 1, name: "Pack", rules: "undnd", map: {:?}, creatures: [
                (kind: "berserker-4", hit_points: 20, side: "a", at: "A1"), {followers}])"#,
            ["."; 6]
        );
        Encounter::read("test.ron", &text, Library::shipped()).err().map_or(String::new(), |it| it.to_string())
    };
    assert_eq!(fault("black-bear", 4, "hit_points: 10"), "");
    assert!(fault("black-bear", 5, "").contains("4 retainers"));
    assert!(fault("black-bear", 1, "hit_points: 11").contains("at most 10 Hits"));
    assert!(fault("wolf", 1, "").contains("totem is the black bear"));
}
