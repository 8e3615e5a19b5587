//! Taking hold, and all that follows from it.

use super::*;
use crate::battle::Maneuver::*;

/// A has just taken hold of X, for 1 point.
fn held(scene: Scene) -> Play {
    let mut play = scene.begin();
    play.aim('A', by(Grapple), 'X', [attack(19), lead(19), damage(1)]);
    play
}

#[test]
fn grapple_is_a_touch_and_a_check_that_deals_unarmed_damage() {
    let wrestler = r#"base_attack: 3, abilities: (str: 14, dex: 13), feats: ["Improved Grapple"]"#;
    let mut play = Scene::new("AX").with('A', wrestler).with('X', r#"size: "small", natural_armor: 5"#).begin();
    play.aim('A', by(Grapple), 'X', [attack(6), lead(-12), damage(3)]);
    assert_eq!((play.blow().defense, modifiers(&play, "Grapple"), play.pools('X')[0]), (11, (9, -4), 25));
    assert!(play.is('A', "Grappling X") && play.is('X', "Grappling A") && play.square('A') == "A1");
    play.next_turn('A', []);
    play.aim('A', by(Crush), 'X', [lead(0), damage(1)]);
    assert_eq!(play.pools('X')[0], 22);
}

#[test]
fn grapple_has_room_for_four_and_joining_needs_no_touch() {
    let mut play = held(Scene::new("ABC DXE"));
    for who in ['B', 'C', 'D'] {
        play.aim(who, by(Grapple), 'X', [lead(1), damage(1)]);
    }
    assert!(!play.may('E', by(Grapple).at(play.id('X'))));
}

#[test]
fn grappling_takes_away_threat_movement_and_dexterity_against_outsiders() {
    let mut play = held(Scene::new("AXB ...").with('X', "abilities: (dex: 16)"));
    assert!(play.fighter('X').threatened_squares().is_empty());
    play.attack('B', 'X', [MISS]);
    assert_eq!((play.blow().bonus, play.blow().defense), (0, 10));
    for verb in [Verb::Move(Gait::Walk), Verb::Move(Gait::Adjust), Verb::Guard, Verb::Attack(MAIN)] {
        assert!(!play.can('X', verb), "{verb:?}");
    }
}

#[test]
fn grappling_allows_a_light_weapon_at_minus_4_and_its_knockback_never_pushes() {
    let scene = Scene::new("...AXB").with('A', "abilities: (dex: 14)").with('X', r#"weapons: ["dagger"]"#);
    let mut play = held(scene);
    assert!(!play.may('X', Verb::Attack(MAIN).at(play.id('B'))));
    play.attack('X', 'A', [attack(20), confirm(19), damage(4), strength(1), no('A')]);
    assert_eq!((play.blow().bonus, play.blow().defense, play.pushed()), (-4, 12, None));
    assert!(play.is('A', "Prone") && play.is('A', "Grappling X"));
}

#[test]
fn grappling_ends_when_either_is_pushed_or_dropped() {
    let mut play = held(Scene::new(".B. AX. ..."));
    play.aim('B', by(BullRush), 'X', [lead(1)]);
    assert!(!play.is('A', "Grappling X") && play.can('X', Verb::Move(Gait::Walk)));

    let mut play = held(Scene::new("AX.Y"));
    play.set_pools('X', [0, -1]);
    assert!(play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn pin_lasts_a_round_and_leaves_only_escape() {
    let mut play = held(Scene::new("AXB").with('X', r#"weapons: ["dagger"]"#));
    play.next_turn('A', []);
    play.aim('A', by(Pin), 'X', [lead(1)]);
    play.attack('B', 'X', [MISS]);
    assert_eq!(play.blow().defense, 10 - 5 - 4);
    assert!(play.is('X', "Pinned by A") && !play.can('X', Verb::Attack(MAIN)) && play.can('X', by(Escape)));
    play.next_turn('A', []);
    assert!(play.is('X', "Grappling A"));

    play.aim('A', by(Pin), 'X', [lead(1)]);
    play.act('X', by(Escape).unaimed(), [lead(1)]);
    assert!(play.is('X', "Grappling A"));
}

#[test]
fn pin_can_be_broken_by_a_third() {
    let mut play = held(Scene::new("YAX"));
    play.aim('Y', by(Grapple), 'A', [lead(1), damage(1)]);
    play.aim('A', by(Pin), 'X', [lead(1)]);
    play.aim('Y', by(BreakPin), 'A', [lead(1)]);
    assert!(play.is('X', "Grappling A"));
}

#[test]
fn escape_must_beat_every_holder_with_one_roll_and_may_use_the_skill() {
    for (second, free) in [(14, true), (16, false)] {
        let mut play = held(Scene::new("AXB").with('X', "skills: (escape_artist: 5)"));
        play.aim('B', by(Grapple), 'X', [lead(1), damage(1)]);
        let theirs = |die| roll("Opposing die", die);
        play.act('X', by(Escape).unaimed(), [roll("Escape Artist", 10), theirs(3), theirs(second)]);
        assert_eq!([play.is('A', "Grappling X"), play.is('B', "Grappling X")], [!free; 2]);
    }
}

#[test]
fn escape_is_not_needed_by_whoever_took_hold() {
    let mut play = held(Scene::new("AX"));
    assert!(!play.may('X', by(Release).at(play.id('A'))));
    play.aim('A', by(Release), 'X', []);
    assert!(!play.is('X', "Grappling A") && play.can('A', Verb::Attack(MAIN)));
}

#[test]
fn haul_goes_half_speed_and_stops_short_of_an_edge() {
    for (maneuver, squares) in [(Drag, ["B1", "C1"]), (Drive, ["F1", "G1"])] {
        let mut play = held(Scene::new("....AX.v"));
        play.next_turn('A', []);
        play.aim('A', by(maneuver), 'X', [lead(1)]);
        assert_eq!(['A', 'X'].map(|who| play.square(who)), squares);
        assert!(play.is('A', "Grappling X"));
    }
}

#[test]
fn improved_grab_holds_a_smaller_creature_and_then_deals_the_weapons_damage() {
    let mut play = Scene::new("A.X ...").with('A', r#"size: "large""#).with('A', GRABBER).begin();
    play.attack('A', 'X', [attack(15), damage(2), yes('A'), lead(0)]);
    assert!(play.is('X', "Grappling A") && play.pools('X')[0] == 38);
    play.next_turn('A', []);
    play.aim('A', by(Crush), 'X', [lead(0), damage(8)]);
    assert_eq!(play.pools('X')[0], 30);

    let mut play = Scene::new("AX").with('A', GRABBER).begin();
    play.attack('A', 'X', [attack(15), damage(2)]);
}

#[test]
fn constrict_adds_its_damage_to_each_check_won() {
    let squeeze = |total| roll("Constrict", total);
    let scene = Scene::new("AX").with('A', GRABBER).with('A', r#"constrict: "1d6""#);
    let mut play = scene.with('X', r#"armor: "padded""#).begin();
    play.attack('A', 'X', [attack(15), damage(2), yes('A'), lead(1), squeeze(4)]);
    play.next_turn('A', []);
    play.aim('A', by(Crush), 'X', [lead(1), damage(3), squeeze(6)]);
    assert_eq!(play.pools('X')[0], 40 - 1 - 3 - 2 - 5);
}

#[test]
fn grapple_checks_go_by_base_attack_and_not_by_natural_weapons() {
    let claws = r#"size: "large", weapons: [(kind: "claw", count: 2, grabs: true), (kind: "bite", grip: "secondary")]"#;
    for (base_attack, checks) in [(5, 1), (6, 2)] {
        let scene = Scene::new("A.X ...").with('A', claws).with('A', &format!("base_attack: {base_attack}"));
        let mut play = scene.begin();
        play.aim('A', Verb::FullAttack(MAIN), 'X', [attack(15), damage(1), yes('A'), lead(0)]);
        assert!(!play.can('A', by(Crush)), "a claw and a bite are left, and neither is a check");
        play.next_turn('A', []);
        assert_eq!(play.can('A', Verb::FullAttack(MAIN)), checks > 1);
        for _ in 0..checks {
            play.aim('A', by(Crush), 'X', [lead(-19)]);
        }
        assert!(!play.can('A', by(Crush)));
    }
}

#[test]
fn improved_grab_is_as_each_monster_s_own_entry_has_it() {
    let facing = |kind: &str, size: &str| {
        let scene = Scene::new("A.X.. ..... .....").with('A', &format!("kind: {kind:?}"));
        scene.with('X', &format!("size: {size:?}, hit_points: 400")).begin()
    };
    for (kind, grapple) in [("choker", 5), ("annis", 18)] {
        let mut play = facing(kind, "large");
        assert_eq!(play.stat('A', "Grapple"), grapple);
        play.attack('A', 'X', [attack(10), damage(1), no('A')]);
        facing(kind, "huge").attack('A', 'X', [attack(10), damage(1)]);
    }
    let mut play = facing("shambling-mound", "medium");
    play.aim('A', Verb::FullAttack(MAIN), 'X', [attack(10), damage(2)]);
    play.aim('A', Verb::NextAttack, 'X', [attack(10), damage(2), no('A')]);
}
