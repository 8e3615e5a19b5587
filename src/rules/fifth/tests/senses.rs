//! `fifth-light`, `fifth-perceiving`, `fifth-hiding` and `fifth-torches`.

use Perception::*;

use super::*;

#[test]
fn fifth_light_hinders_an_attack_only_in_the_dark() {
    scene("AX").keys(SHADOWY).begin().attack('A', 'X', [attack(7)]);
    let dark = scene("AX").keys(DARK);
    dark.clone().begin().attack('A', 'X', [attack(7)]);
    let mut play = dark.with('X', "darkvision: 60").begin();
    assert_eq!((play.perceives('A', 'X'), play.perceives('X', 'A')), (Located, Dim));
    play.attack('A', 'X', [attack(20), roll(LOWER, 1)]);
    assert_logs(&play, "the target is unseen");
    play.attack('X', 'A', [attack(1), roll(HIGHER, 2)]);
    assert_logs(&play, "the attacker is unseen");
}

#[test]
fn fifth_perceiving_allows_no_opportunity_attack_and_no_dodge_against_the_unseen() {
    let mut play = scene(".AX").with('A', "invisible: true").begin();
    play.does('X', Verb::TotalDefense);
    play.attack('A', 'X', [attack(1), roll(HIGHER, 2)]);
    play.walk('A', "A1", []);
}

#[test]
fn fifth_perceiving_hears_within_60_ft_or_30_through_a_wall() {
    let cases = [("A...........X", Located), ("A............X", Unaware), ("A..#..X", Located), ("A..#...X", Unaware)];
    for (drawing, expected) in cases {
        assert_eq!(scene(drawing).keys(DARK).play().perceives('A', 'X'), expected, "{drawing}");
    }
}

#[test]
fn fifth_hiding_is_stealth_against_passive_perception_which_is_5_less_in_dim_light() {
    for (die, is_hidden) in [(6, true), (5, false)] {
        let mut play = scene("A..X").keys(SHADOWY).begin();
        assert_eq!(play.fighter('A').chance_to_hide(play.fighter('A').footprint()), 75);
        play.act('A', HIDE.unaimed(), [roll("Stealth", die)]);
        assert_eq!((play.perceives('X', 'A') == Unaware, play.can('A', Verb::Attack(MAIN))), (is_hidden, false));
    }
    for (die, is_hidden) in [(19, true), (20, false)] {
        let mut play = scene("A..X").keys(SHADOWY).begin();
        play.act('A', HIDE.unaimed(), [roll("Stealth", 15)]);
        play.act('X', SEARCH.unaimed(), [roll("Perception", die)]);
        assert_eq!(play.is('A', "Hidden"), is_hidden);
    }
}

#[test]
fn fifth_hiding_is_a_bonus_action_for_the_nimble_and_ends_with_an_attack() {
    let mut play = scene("AX").keys(SHADOWY).with('A', r#"traits: ["nimble-escape"]"#).begin();
    play.act('A', HIDE.unaimed(), [roll("Stealth", 20)]);
    play.attack('A', 'X', [attack(1), roll(HIGHER, 2)]);
    assert_eq!(play.perceives('X', 'A'), Dim);
}

#[test]
fn fifth_hiding_surprises_whoever_perceives_no_enemy() {
    for (die, first) in [(11, 'X'), (10, 'A')] {
        let script = [roll("Stealth", die), initiative(20), initiative(1)];
        assert_eq!(scene("A.X").with('X', "hidden: true").roll_initiative(script).turn(), Some(first));
    }
}

#[test]
fn a_spell_ends_invisibility_only_once_it_has_struck() {
    let mut play = scene("A..X").with('A', r#"slots: [0, 1], spells: ["invisibility", "fire-bolt"]"#).begin();
    play.aim('A', FIRST, 'A', []);
    assert_eq!(play.perceives('X', 'A'), Located);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', [attack(1), roll(HIGHER, 2)]);
    assert_eq!(play.perceives('X', 'A'), Seen);
}

#[test]
fn magical_darkness_stops_darkvision_but_not_truesight() {
    for (senses, expected) in [("darkvision: 60", Located), ("truesight: 60", Seen)] {
        let mut play = scene("A....X").with('A', r#"slots: [0, 1], spells: [(kind: "darkness", shape: "target", whom: "allies", effects: [(condition: "shrouded")])]"#).with('X', senses).begin();
        play.aim('A', FIRST, 'A', []);
        assert_eq!(play.perceives('X', 'A'), expected);
    }
}

#[test]
fn fifth_torches_take_the_free_use_of_an_object_and_then_the_action() {
    let mut play = scene("AX").keys(DARK).with('A', "torch: true").begin();
    for verb in [stealth::DOUSE_TORCH, stealth::DROP_TORCH] {
        play.does('A', Verb::Own(verb, 0));
        assert!(play.can('A', Verb::Attack(MAIN)));
    }
    play.does('A', Verb::Own(stealth::TAKE_TORCH, 0));
    assert!(!play.can('A', Verb::Attack(MAIN)) && play.is('A', "Carries an unlit torch"));
}

#[test]
fn an_attack_on_an_empty_square_uses_up_the_attack() {
    let mut play = scene("AX ..").keys(DARK).begin();
    play.act('A', Verb::Own(stealth::ATTACK_SQUARE, 0).toward(at("A2")), []);
    assert_logs(&play, "hits nothing");
    assert!(!play.can('A', Verb::Attack(MAIN)));
    play.act('X', Verb::Own(stealth::ATTACK_SQUARE, 0).toward(at("A1")), [attack(10), damage(7)]);
    assert_eq!(play.pools('A')[0], 93);
}
