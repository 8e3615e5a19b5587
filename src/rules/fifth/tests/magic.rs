//! Spells, potions and special attacks.

use super::*;

fn caster(drawing: &str, spells: &str) -> Scene {
    let keys = format!(r#"level: 5, abilities: (wis: 16), casting_ability: "wis", slots: [1, 2], spells: [{spells}]"#);
    scene(drawing).with('A', &keys)
}

#[test]
fn fifth_saves_against_thunderwave_halve_its_one_roll_and_spare_the_push() {
    let mut play = caster(".X... A.Y.. .....", r#""thunderwave""#).begin();
    play.act('A', FIRST.toward(at("E2")), [damage(9), roll("Constitution save", 13), roll("Constitution save", 14)]);
    assert_eq!((play.dc("Constitution save"), play.dice("Damage").as_str()), (14, "2d8"));
    let seen = [(play.pools('Y')[0], play.square('Y')), (play.pools('X')[0], play.square('X'))];
    assert_eq!(seen, [(91, "E2".into()), (96, "B1".into())]);
}

#[test]
fn fifth_spells_take_the_lowest_slot_and_grow_with_a_higher_one() {
    let mut play = caster("A.X", r#""magic-missile", "fire-bolt""#).begin();
    for (dice, total) in [("3d4+3", 9), ("4d4+4", 10), ("4d4+4", 11)] {
        play.aim('A', FIRST, 'X', [damage(total)]);
        assert_eq!(play.dice("Damage"), dice);
        play.next_turn('A', []);
    }
    assert!(!play.can('A', FIRST));
    play.aim('A', SECOND, 'X', [attack(20), damage(10)]);
    assert_eq!((play.blow().bonus, play.dice("Damage").as_str(), play.pools('X')[0]), (6, "4d10", 60));
}

#[test]
fn fifth_spells_cast_as_a_bonus_action_share_a_turn_only_with_a_cantrip() {
    let mut play = caster("AX", r#""healing-word", "inflict-wounds", "sacred-flame""#).begin();
    play.aim('A', FIRST, 'A', [roll("Healing", 2)]);
    assert!(!play.can('A', SECOND) && play.can('A', Verb::Cast(SpellId(2))));
}

#[test]
fn fifth_spells_roll_each_ray_and_a_slowing_ends_with_the_caster_s_next_turn() {
    let mut play = caster("A.X", r#""scorching-ray", "ray-of-frost""#).begin();
    play.aim('A', FIRST, 'X', [attack(10), damage(7), MISS, attack(10), damage(5)]);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', [attack(10), damage(2)]);
    play.next_turn('X', []);
    assert_eq!((play.pools('X')[0], play.line('X', "Speed").text.as_str()), (86, "20 ft"));
    play.next_turn('A', []);
    assert_eq!(play.line('X', "Speed").text, "30 ft");
}

#[test]
fn fifth_spells_that_recharge_need_a_5_or_a_6() {
    let mut play = scene("AX").with('A', r#"kind: "hell-hound""#).begin();
    play.act('A', FIRST.toward(at("B1")), [damage(21), roll("Dexterity save", 12)]);
    assert_eq!(play.pools('X')[0], 90);
    for (die, is_ready) in [(4, false), (5, true)] {
        play.next_turn('A', [roll("Recharge", die)]);
        assert_eq!(play.can('A', FIRST), is_ready);
    }
}

#[test]
fn fifth_healing_adds_the_modifier_and_does_nothing_for_the_undead() {
    let hurt = |keys: &str| {
        let mut play = caster("AB.X", r#""cure-wounds""#).with('B', "hit_points_left: 50").with('B', keys).begin();
        play.aim('A', FIRST, 'B', keys.is_empty().then(|| roll("Healing", 4)));
        play.pools('B')[0]
    };
    assert_eq!(["", r#"type: "undead""#].map(hurt), [57, 50]);
}

#[test]
fn fifth_concentration_is_a_save_at_10_or_half_the_damage() {
    let mut play = caster("AX", r#""shield-of-faith""#).with('X', "attacks: 2").begin();
    play.aim('A', FIRST, 'A', []);
    play.attack('X', 'A', [attack(10), damage(21), roll("Constitution save", 10)]);
    assert_eq!((play.dc("Constitution save"), play.stat('A', "Armor class")), (10, 12));
    play.attack('X', 'A', [attack(10), damage(25), roll("Constitution save", 11)]);
    assert_eq!((play.dc("Constitution save"), play.stat('A', "Armor class")), (12, 10));
}

#[test]
fn fifth_concentration_is_on_one_spell_at_a_time() {
    let mut play = caster("A.X", r#""shield-of-faith", "hold-person""#).begin();
    play.aim('A', FIRST, 'A', []);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', [roll("Wisdom save", 13)]);
    assert_eq!(
        (play.stat('A', "Armor class"), play.is('X', "Paralyzed"), play.is('A', "Concentrating on Hold person")),
        (10, true, true)
    );
}
