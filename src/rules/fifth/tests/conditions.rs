//! Conditions, gazes, and what ends an effect.

use super::*;

const CON: &str = "Constitution save";

/// `A` has put these effects on `X`, with no save.
fn under(drawing: &str, keys: &str) -> Play {
    let hex = format!(r#"special_attacks: [(name: "Hex", when: "free action", shape: "target", range: 60, {keys})]"#);
    let mut play = scene(drawing).with('A', &hex).with('X', "attacks: 2").begin();
    play.aim('A', FIRST, 'X', []);
    play
}

fn condition(drawing: &str, name: &str) -> Play {
    under(drawing, &format!(r#"effects: [(condition: "{name}")]"#))
}

#[test]
fn fifth_conditions_the_frightened_strike_at_a_disadvantage_and_come_no_nearer() {
    let mut play = condition("A..X. ...B.", "frightened");
    play.attack('X', 'B', [attack(15), roll(LOWER, 2)]);
    assert_eq!(["C1", "E1"].map(|to| play.may('X', Gait::Walk.along(&squares(to)[..]))), [false, true]);
}

#[test]
fn fifth_conditions_the_restrained_and_the_blinded_give_advantage_and_have_disadvantage() {
    for name in ["restrained", "blinded"] {
        let mut play = condition("AX", name);
        play.attack('A', 'X', [attack(2), roll(HIGHER, 3)]);
        play.attack('X', 'A', [attack(15), roll(LOWER, 2)]);
        assert_eq!(play.can('X', Verb::Move(Gait::Walk)), name == "blinded");
    }
}

#[test]
fn fifth_conditions_the_merely_incapacitated_give_no_advantage() {
    let mut play = condition("AX", "incapacitated");
    play.attack('A', 'X', [attack(2)]);
    play.act('A', Verb::EndTurn.unaimed(), []);
    assert_eq!(play.turn(), Some('A'));
}

#[test]
fn fifth_conditions_haste_adds_an_attack_and_slowness_leaves_one() {
    for (name, speed, class, attacks) in [("hasted", "60 ft", 12, 3), ("slowed", "15 ft", 10, 1)] {
        let mut play = condition("AX", name);
        assert_eq!((play.line('X', "Speed").text.as_str(), play.stat('X', "Armor class")), (speed, class));
        (0..attacks).for_each(|_| play.attack('X', 'A', [MISS]));
        assert!(!play.can('X', Verb::Attack(WeaponId::MAIN)), "{name}");
    }
}

#[test]
fn fifth_conditions_whoever_is_never_frightened_is_proof_against_fear() {
    let scene = scene("AXY").with('A', r#"special_attacks: [(kind: "frightful-presence", dc: 16)]"#);
    let mut play = scene.with('X', r#"condition_immunities: ["frightened"]"#).begin();
    play.attack('A', 'X', [roll("Wisdom save", 15), MISS]);
    assert_eq!(['X', 'Y'].map(|who| play.is(who, "Frightened")), [false, true]);
}

#[test]
fn fifth_saves_magic_resistance_helps_against_a_spell_and_failing_by_5_can_be_worse() {
    let mut play = scene("AX")
        .with('A', r#"spell_like: ["hold-monster"]"#)
        .with('X', r#"special_qualities: ["magic-resistance"]"#)
        .begin();
    play.aim('A', FIRST, 'X', [roll("Wisdom save", 2), roll(HIGHER, 10)]);
    for (die, is_paralyzed) in [(7, false), (6, true)] {
        let mut play = scene("AX").with('A', r#"special_attacks: [(kind: "dreadful-glare", dc: 11)]"#).begin();
        play.aim('A', FIRST, 'X', [roll("Wisdom save", die)]);
        assert_eq!((play.is('X', "Frightened"), play.is('X', "Paralyzed")), (true, is_paralyzed));
    }
}

#[test]
fn fifth_gazes_a_basilisk_restrains_and_then_petrifies_unless_one_looks_away() {
    let scene = || {
        scene("AX.......Y")
            .with('A', HERO)
            .with('A', r#"special_qualities: [(kind: "petrifying-gaze", dc: 12)]"#)
            .begin()
    };
    let mut play = scene();
    play.next_turn('X', [no('X'), roll(CON, 11)]);
    assert!(play.is('X', "Restrained"));
    play.next_turn('A', []);
    play.next_turn('Y', [roll(CON, 11)]);
    assert!(play.is('X', "Petrified") && !play.fighter('X').is_active());

    let mut play = scene();
    play.next_turn('X', [yes('X')]);
    play.attack('X', 'A', [attack(15), roll(LOWER, 2)]);
}

#[test]
fn fifth_escape_from_a_web_is_an_action_and_a_check() {
    let mut play = under("AX", r#"effects: [(condition: "restrained", escape: 12)]"#);
    for (die, is_caught) in [(11, true), (12, false)] {
        play.next_turn('X', []);
        play.act('X', Verb::SlipBonds.unaimed(), [roll("Athletics", die)]);
        assert_eq!(play.is('X', "Restrained"), is_caught);
    }
}

#[test]
fn fifth_concentration_holds_a_grant_and_an_effect_can_end_with_a_wound() {
    let burns = r#"concentration: true, effects: [(grant: (when: "turn starts", effects: [(damage: "1d10")]))]"#;
    let mut play = under("AX", burns);
    play.next_turn('X', [damage(4)]);
    play.attack('X', 'A', [attack(10), damage(1), roll(CON, 9)]);
    play.next_turn('A', []);
    play.next_turn('X', []);
    assert_eq!(play.pools('X')[0], 96);

    let mut play = under("AX", r#"effects: [(condition: "poisoned", until: ["hurt"])]"#);
    play.attack('A', 'X', [attack(10), damage(1)]);
    assert!(!play.is('X', "Poisoned"));
}
