//! `undnd-light`, `undnd-perceiving` and `undnd-hiding`.

use Perception::*;

use super::*;

const THIEF: &str = r#"class: "thief", level: 1, weapons: [(kind: "dagger", damage: "1d100")]"#;

fn hides(hide: i32, quiet: i32) -> [Beat; 2] {
    [Beat::Roll("Hide in shadows", hide), Beat::Roll("Move silently", quiet)]
}

#[test]
fn undnd_light_takes_4_off_an_attack_and_two_thirds_off_a_move_without_infravision() {
    for (light, keys, bonus, speed) in [(SHADOWY, "", 0, 30), (DARK, "", -4, 10), (DARK, "darkvision: 60", 0, 30)] {
        let mut play = scene("AX").keys(light).with('A', "speed: 30").with('A', keys).begin();
        assert_eq!(play.battle.rules().speed(play.fighter('A')), Feet(speed));
        play.attack('A', 'X', [WIDE]);
        assert_eq!(play.blow().bonus, bonus);
    }
}

#[test]
fn a_torch_lights_30_ft() {
    for (drawing, expected) in [("A..X", Seen), ("A.....X", Dim), ("A......X", Unaware)] {
        assert_eq!(scene(drawing).keys(DARK).with('A', "torch: true").play().perceives('A', 'X'), expected);
    }
}

#[test]
fn undnd_hiding_is_for_thieves_and_leads_to_a_backstab() {
    assert!(!scene("A.X").keys(SHADOWY).begin().can('A', HIDE));
    let scene = scene("A.X").keys(SHADOWY).with('A', THIEF).with('X', STOUT);
    for (rolls, still, moving) in
        [(hides(11, 20), Dim, Dim), (hides(10, 21), Unaware, Located), (hides(10, 20), Unaware, Unaware)]
    {
        let mut play = scene.clone().begin();
        play.act('A', HIDE.unaimed(), rolls);
        assert_eq!(play.perceives('X', 'A'), still);
        play.walk('A', "B1", []);
        assert_eq!(play.perceives('X', 'A'), moving);
    }
    let mut play = super::scene("AX").with('A', THIEF).with('A', "hidden: true").begin();
    let appraised =
        play.battle.rules().appraise(play.fighter('A'), play.fighter('A').footprint(), MAIN, play.fighter('X'));
    assert!(appraised.unwrap().bonus.parts().contains(&Term { why: "backstab", value: 4 }));
    play.attack('A', 'X', [attack(15), damage(2)]);
    assert_eq!((play.pools('X'), play.perceives('X', 'A')), ([36, 5], Seen));
}

#[test]
fn a_search_hears_the_hidden_on_1_or_2() {
    for (die, expected) in [(2, Located), (3, Unaware)] {
        let mut play = scene("A.X").keys(SHADOWY).with('A', THIEF).begin();
        play.act('A', HIDE.unaimed(), hides(1, 1));
        play.act('X', SEARCH.unaimed(), [Beat::Roll("Hear noise", die)]);
        assert_eq!(play.perceives('X', 'A'), expected);
    }
}

#[test]
fn an_ambush_surprises_on_1_or_2() {
    for (die, first) in [(2, 'X'), (3, 'A')] {
        let script = [Beat::Roll("Surprise", die)].into_iter().chain(in_order(2));
        assert_eq!(scene("A.X").with('X', "hidden: true").roll_initiative(script).turn(), Some(first));
    }
}

#[test]
fn an_attack_on_a_square_is_at_minus_4_and_ends_invisibility() {
    let mut play = scene("AX").with('A', r#"potions: ["invisibility"]"#).begin();
    play.does('A', Verb::Cast(SpellId(0)));
    play.act('X', Verb::Own(stealth::ATTACK_SQUARE, 0).toward(at("A1")), [WIDE]);
    assert_eq!(play.blow().bonus, -4);
    play.next_turn('A', in_order(2));
    play.attack('A', 'X', [WIDE]);
    assert_eq!(play.perceives('X', 'A'), Seen);
}
