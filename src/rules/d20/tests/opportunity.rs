//! Attacks of opportunity, what they cost, and what they can stop.

use super::*;

fn paid(play: &Play) -> &'static str {
    match play.prompts[0].kind {
        PromptKind::Opportunity { payment, .. } => payment.id,
        other => panic!("{other:?} is not an attack of opportunity"),
    }
}

#[test]
fn guard_costs_a_move_action_and_is_the_one_readied_action() {
    let mut play = on_guard(Scene::new("AX"), 'A');
    assert!(!play.can('A', Verb::Guard) && !play.can('A', Verb::Ready(Plan::Attack(MAIN))));
    play.attack('A', 'X', [MISS]);
    assert!(!play.can('A', Verb::Move(Gait::Walk)) && play.is('A', "Guarding"));
}

#[test]
fn guard_gives_one_attack_and_lapses_when_its_next_turn_starts() {
    let mut play = on_guard(Scene::new(".X. .A. .Y."), 'A');
    play.walk('X', "A1", [yes('A'), MISS]);
    play.walk('Y', "A3", []);
    play.does('A', Verb::Guard);
    play.next_turn('A', []);
    play.walk('X', "B1", []);
}

#[test]
fn guard_is_provoked_once_for_each_move_action_and_kept_when_declined() {
    let mut play = on_guard(Scene::new(".X. .A. ..."), 'A');
    play.walk('X', "C1 C2 C3", [no('A')]);
    play.walk('X', "B3", [no('A')]);
    play.next_turn('A', []);
    play.does('A', Verb::Guard);
    play.walk('X', "A3 A2 A1 B1 C1 C2 C3", [no('A'), yes('A'), MISS]);
}

#[test]
fn guard_is_provoked_by_shooting_standing_and_loading_but_not_by_entering_or_melee() {
    let mut play = on_guard(Scene::new("A.X"), 'A');
    play.walk('X', "B1", []);
    play.attack('X', 'A', [MISS]);

    let mut play = on_guard(Scene::new("AX").with('X', r#"weapons: ["light-crossbow"]"#), 'A');
    play.attack('X', 'A', [no('A'), MISS]);
    play.act('X', Verb::Reload.unaimed(), [no('A')]);
    play.does('X', Verb::DropProne);
    play.does('A', Verb::Guard);
    play.act('X', Verb::StandUp.unaimed(), [yes('A'), no('X'), MISS]);
    assert_eq!(play.blow().defense, 8, "it is struck before it is up");
}

#[test]
fn guard_needs_a_melee_weapon_no_total_defense_and_no_cover() {
    assert!(!Scene::new("AX").with('A', BOW).begin().can('A', Verb::Guard));

    let mut play = on_guard(Scene::new("AX."), 'A');
    play.does('A', Verb::TotalDefense);
    play.walk('X', "C1", []);

    let mut play = on_guard(Scene::new("ABX.").with('A', r#"weapons: ["glaive"]"#), 'A');
    play.walk('X', "D1", []);
}

#[test]
fn guard_is_lost_with_consciousness() {
    let mut play = on_guard(Scene::new("AX.B"), 'A');
    play.set_pools('A', [0, -10]);
    play.walk('X', "C1", []);
}

#[test]
fn combat_reflexes_attacks_undeclared_once_a_round_for_next_turns_move() {
    let mut play = Scene::new(".X. .A. .Y.").with('A', REFLEXES).with('A', "abilities: (dex: 18)").begin();
    play.walk('X', "A1", [yes('A'), MISS]);
    assert_eq!(paid(&play), "next-move");
    play.walk('Y', "A3", []);
    assert!(!play.can('A', Verb::Move(Gait::Withdraw)));
    play.attack('A', 'X', [MISS]);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
    play.walk('X', "B1", [no('A')]);
    assert!(play.can('A', Verb::Move(Gait::Withdraw)), "declining costs nothing");
}

#[test]
fn combat_reflexes_works_flat_footed() {
    let mut play = Scene::new("AX.").with('A', REFLEXES).roll_initiative([initiative(1), initiative(20)]);
    play.walk('X', "C1", [yes('A'), MISS]);
    assert!(play.is('A', "Flat-footed"));
}

#[test]
fn combat_reflexes_with_guard_is_still_one_attack_and_owes_nothing() {
    let mut play = on_guard(Scene::new(".X. .A. .Y.").with('A', REFLEXES), 'A');
    play.walk('X', "A1", [yes('A'), MISS]);
    assert_eq!(paid(&play), "guard");
    play.walk('Y', "A3", []);
    assert!(play.can('A', Verb::Move(Gait::Withdraw)));
}

/// Six enemies stand round A.
fn ringed(feats: &[&str], weapon: &str, dexterity: i32) -> Scene {
    let feats = [&["Combat Reflexes"], feats].concat();
    let keys = format!("feats: {feats:?}, weapons: [{weapon:?}], abilities: (dex: {dexterity})");
    Scene::new("... UVW .A. XYZ ...").with('A', &keys)
}

/// Each of the six steps away, and A must get exactly this many attacks.
#[track_caller]
fn expect_attacks(play: &mut Play, attacks: usize) {
    for (gone, (who, to)) in "UVWXYZ".chars().zip(["A1", "B1", "C1", "A5", "B5", "C5"]).enumerate() {
        play.walk(who, to, if gone < attacks { vec![yes('A'), MISS] } else { vec![] });
    }
}

const IMPROVED: &str = "Improved Combat Reflexes";
const QUICK: &str = "Quick Combat Reflexes";

#[test]
fn improved_reflexes_counts_dexterity_as_the_option_says() {
    for (option, dexterity, attacks) in
        [("additional", 14, 3), ("additional", 8, 1), ("total", 14, 2), ("total", 10, 1)]
    {
        expect_attacks(
            &mut ringed(&[IMPROVED], "dagger", dexterity).option("improved_reflexes", option).begin(),
            attacks,
        );
    }
}

#[test]
fn improved_reflexes_buys_them_all_with_one_guard() {
    let mut play = on_guard(ringed(&[IMPROVED], "dagger", 14), 'A');
    expect_attacks(&mut play, 3);
    assert!(play.can('A', Verb::Move(Gait::Withdraw)));
}

#[test]
fn improved_reflexes_attacks_are_together_the_readied_action() {
    let mut play = ringed(&[IMPROVED], "dagger", 14).begin();
    play.act('A', Plan::Attack(MAIN).when(None, When::Attacks), []);
    expect_attacks(&mut play, 3);
    assert!(!play.is('A', "Attack readied"));
}

#[test]
fn quick_reflexes_with_a_light_weapon_are_free_and_as_many_as_before() {
    for (feats, attacks) in [(&[QUICK][..], 1), (&[QUICK, IMPROVED], 3)] {
        let mut play = ringed(feats, "dagger", 14).begin();
        play.act('A', Plan::Attack(MAIN).when(None, When::Attacks), []);
        expect_attacks(&mut play, attacks);
        assert!(play.is('A', "Attack readied") && play.can('A', Verb::Move(Gait::Withdraw)));
    }
    let mut play = ringed(&[QUICK], "longsword", 14).begin();
    expect_attacks(&mut play, 1);
    assert!(!play.can('A', Verb::Move(Gait::Withdraw)));
}

fn guarded(keys: &str) -> Play {
    on_guard(Scene::new("AX...B ......").with('X', keys), 'A')
}

#[test]
fn concentration_adds_base_attack_only_when_attacking_or_charging() {
    let keys = "base_attack: 4, abilities: (con: 12), skills: (concentration: 2)";
    let blow = [yes('A'), attack(10), damage(5), concentration(2)];
    let mut play = guarded(keys);
    play.walk('X', "C1", blow);
    assert_eq!(play.check("Concentration").bonus.total(), 3);
    let mut play = guarded(keys);
    play.aim('X', Verb::Charge(MAIN), 'B', blow);
    assert_eq!((play.check("Concentration").bonus.total(), &*play.square('X')), (7, "B1"));
    let mut play = guarded(&format!("{keys}, {BOW}"));
    play.attack('X', 'B', blow);
    assert_eq!((play.check("Concentration").bonus.total(), play.blows().len()), (7, 1));
}

#[test]
fn concentration_failed_loses_any_action() {
    let blow = [yes('A'), attack(10), damage(5), concentration(2)];
    let mut play = guarded("");
    play.does('X', Verb::DropProne);
    play.act('X', Verb::StandUp.unaimed(), [yes('A'), no('X'), attack(10), damage(5), concentration(2)]);
    assert!(play.is('X', "Prone"));

    let mut play = guarded(&format!("base_attack: 6, {BOW}"));
    play.aim('X', Verb::FullAttack(MAIN), 'B', blow);
    assert!(!play.can('X', Verb::NextAttack));
}

#[test]
fn concentration_is_not_forced_by_0_damage_and_counts_massive_damage_once() {
    guarded(r#"armor: "chainmail""#).walk('X', "C1", [yes('A'), attack(10), damage(5)]);
    let mut play = guarded("");
    play.walk('X', "C1", [yes('A'), attack(10), damage(20), concentration(20), strength(20)]);
    assert_eq!((play.dc("Concentration"), &*play.square('X')), (30, "B1"));
}

#[test]
fn concentration_passed_does_not_save_a_move_from_knockback() {
    for balanced in [&[no('X')][..], &[yes('X'), balance(20)]] {
        let mut play = guarded("");
        play.walk(
            'X',
            "B2 C2",
            [&[yes('A'), attack(10), damage(10), concentration(20), strength(5)], balanced].concat(),
        );
        assert_eq!(play.square('X'), if play.is('X', "Prone") { "B1" } else { "C1" });
    }
}

const MOBILE: &str = r#"abilities: (dex: 13), feats: ["Mobility"]"#;

#[test]
fn mobility_adds_4_to_defense_and_concentration_while_moving() {
    let mut play = guarded(MOBILE);
    play.walk('X', "C1", [yes('A'), attack(15), damage(5), concentration(11)]);
    assert_eq!((play.blow().defense, &*play.square('X')), (15, "C1"));

    let mut play = guarded(&format!("{MOBILE}, {BOW}"));
    play.attack('X', 'B', [yes('A'), attack(11), damage(5), concentration(14)]);
    assert_eq!(play.blow().defense, 11);
}

#[test]
fn mobility_needs_a_threatened_square() {
    for (drawing, defense, bonus) in [("A..X. .....", 11, 0), ("A..X. ...B.", 15, 4)] {
        let mut play =
            Scene::new(drawing).with('A', BOW).with('A', r#"feats: ["Precise Shot"]"#).with('X', MOBILE).begin();
        play.act('A', Plan::Attack(MAIN).when(None, When::Moves), []);
        play.walk('X', "E1", [yes('A'), attack(15), damage(1), concentration(20)]);
        assert_eq!((play.blow().defense, play.check("Concentration").bonus.total()), (defense, bonus));
    }
}
