//! The fighting feats, and special attacks and qualities.

use super::*;
use crate::rules::d20::prelude::{Affects, Affliction, Change, Effect, conditions};

const STRONG: &str = "base_attack: 4, abilities: (str: 16)";
const TROLL: &str = r#"hit_points: 20, regeneration: (amount: 5, except: ["fire"])"#;

fn armed(weapon: &str) -> String {
    format!(r#"weapons: [(kind: "stick", {weapon})]"#)
}

#[test]
fn power_attack_trades_attack_for_damage_by_grip() {
    // Strength +3 gives 3, 3 and 4; Power Attack 2 gives 0, 2 and 4.
    for (grip, dealt) in [("light", 4), ("one-handed", 6), ("two-handed", 9)] {
        let scene = Scene::new("AX").with('A', STRONG).with('A', r#"feats: ["Power Attack"]"#);
        let mut play = scene.with('A', &armed(&format!("grip: {grip:?}"))).begin();
        assert!(!play.can('A', Verb::Own(POWER_ATTACK, 5)));
        play.does('A', Verb::Own(POWER_ATTACK, 2));
        play.attack('A', 'X', [attack(10), damage(1)]);
        assert_eq!((play.blow().bonus, play.pools('X')[0]), (5, 40 - dealt), "{grip}");
        assert!(!play.can('A', Verb::Own(POWER_ATTACK, 0)));
    }
}

#[test]
fn cleave_gives_one_more_attack_a_round_and_great_cleave_any_number() {
    let frail = "hit_points: 1, abilities: (con: None)";
    let scene = Scene::new("XAY .Z.").with('X', frail).with('Y', frail);
    let two_down = [attack(10), damage(5), yes('A'), attack(10), damage(5)];
    let mut play = scene.clone().with('A', r#"feats: ["Cleave"]"#).begin();
    play.attack('A', 'X', two_down);
    assert_eq!(play.fighter('Y').life(), Life::Dead);

    let mut play = scene.with('A', r#"feats: ["Cleave", "Great Cleave"]"#).begin();
    play.attack('A', 'X', [&two_down[..], &[yes('A'), attack(10), damage(5)]].concat());
    assert_eq!(play.pools('Z')[0], 35);
}

#[test]
fn two_weapons_take_the_srd_s_penalties_and_half_strength_in_the_off_hand() {
    let feat = r#"feats: ["Two-Weapon Fighting"]"#;
    for (grip, feats, penalties) in [
        ("one-handed", "", [-6, -10]),
        ("light", "", [-4, -8]),
        ("one-handed", feat, [-4, -4]),
        ("light", feat, [-2, -2]),
    ] {
        let keys = format!(
            r#"abilities: (str: 14, dex: 15), weapons: ["stick", (kind: "stick", grip: {grip:?}, off_hand: true)]"#
        );
        let mut play = Scene::new("AX").with('A', &keys).with('A', feats).begin();
        play.aim('A', Verb::FullAttack(MAIN), 'X', [MISS]);
        let main = play.blow().bonus;
        play.aim('A', Verb::NextAttack, 'X', [attack(19), damage(3)]);
        assert_eq!([main - 2, play.blow().bonus - 2], penalties);
        assert_eq!(play.pools('X')[0], 36);
    }
}

#[test]
fn two_weapons_rapid_shot_adds_an_arrow_at_minus_two_unless_it_is_skipped() {
    let archer = r#"abilities: (dex: 14), weapons: ["longbow"], feats: ["Rapid Shot"]"#;
    let mut play = Scene::new("A....X").with('A', archer).begin();
    play.does('A', Verb::Own(SKIP_EXTRA, 0));
    assert!(!play.can('A', Verb::FullAttack(MAIN)));
    play.does('A', Verb::Own(TAKE_EXTRA, 0));
    play.aim('A', Verb::FullAttack(MAIN), 'X', [MISS]);
    play.aim('A', Verb::NextAttack, 'X', [MISS]);
    assert_eq!((play.blow().bonus, play.can('A', Verb::NextAttack)), (0, false));
}

#[test]
fn fighting_defensively_takes_the_whole_turn_for_two_points_of_dodge() {
    let mut play = Scene::new(".AX").begin();
    play.aim('A', Verb::Own(DEFENSIVELY, MAIN.0), 'X', [MISS]);
    assert_eq!((play.blow().bonus, play.stat('A', "Defense")), (-4, 12));
    assert!(!play.can('A', Verb::Guard));
}

#[test]
fn rage_raises_both_pools_for_a_while_and_leaves_fatigue() {
    let mut play = Scene::new("A...X").with('A', "hit_dice: 4, rages: 1").begin();
    play.does('A', Verb::Own(RAGE, 0));
    assert_eq!((play.pools('A'), play.stat('A', "Strength"), play.stat('A', "Defense")), ([48, 14], 14, 8));
    for _ in 0..5 {
        assert!(play.is('A', "Raging"));
        play.next_turn('X', []);
        play.next_turn('A', []);
    }
    assert_eq!((play.pools('A'), play.is('A', "Raging"), play.is('A', "Fatigued")), ([40, 10], false, true));
}

#[test]
fn rage_needs_no_concentration() {
    let mut play = Scene::new("XA..").with('A', "rages: 1").with('X', r#"feats: ["Combat Reflexes"]"#).begin();
    play.does('A', Verb::Own(RAGE, 0));
    play.walk('A', "C1 D1", [yes('X'), attack(15), damage(9)]);
    assert_eq!(play.square('A'), "D1");
}

#[test]
fn sneak_attack_needs_an_opening_and_takes_what_is_left_of_the_dr() {
    let rogue = r#"sneak_attack: "2d6""#;
    let mut play = Scene::new("AX.").with('A', rogue).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    assert_eq!(play.pools('X')[0], 39);

    let mut play = Scene::new("AXB").with('A', rogue).with('X', r#"armor: "chain-shirt""#).begin();
    play.attack('A', 'X', [attack(15), damage(1), roll("Sneak attack", 8)]);
    assert_eq!(play.pools('X')[0], 35);
}

#[test]
fn sneak_attack_dice_of_a_critical_hit_go_to_vitality() {
    let scene = Scene::new("AXB").option("health", "separate").with('A', r#"sneak_attack: "2d6""#);
    let mut play = scene.with('X', "hit_points: 30").begin();
    play.attack('A', 'X', [attack(20), confirm(15), damage(8), roll("Sneak attack", 12), strength(20)]);
    assert_eq!((play.pools('X'), play.dc("Strength")), ([10, 1], 14));
}

#[test]
fn nonlethal_damage_past_vitality_is_not_kept_but_hurts() {
    let mut play = Scene::new("AXY").with('X', "hit_points: 12").begin();
    play.does('A', Verb::Choose { nonlethal: true });
    play.attack('A', 'X', [attack(15), damage(17), fortitude(4)]);
    assert_eq!((play.blow().bonus, play.pools('X'), play.dc("Fortitude")), (-4, [0, 10], 15));
    assert_eq!(play.fighter('X').life(), Life::Unconscious);
    play.set_pools('X', [1, 10]);
    assert!(play.fighter('X').is_active());
}

#[test]
fn nonlethal_critical_hits_go_to_vitality_and_the_undead_feel_none() {
    let scene = Scene::new("AX").with('A', &armed("nonlethal: true, multiplier: 3"));
    let mut play = scene.clone().begin();
    play.attack('A', 'X', [attack(20), confirm(15), damage(10)]);
    assert_eq!(play.pools('X'), [25, 10]);

    let mut play = scene.with('X', r#"type: "undead", abilities: (con: None)"#).begin();
    play.attack('A', 'X', [attack(15), damage(10)]);
    assert_eq!(play.pools('X')[0], 40);
}

#[test]
fn wound_stun_costs_turns_and_dexterity() {
    let mut play = Scene::new("AX").option("wound_stun", "on").with('X', "abilities: (dex: 14)").begin();
    play.wound('A', 'X', 4, [fortitude(8), roll("Rounds", 1), strength(20)]);
    assert_eq!((play.dc("Fortitude"), play.stat('X', "Defense")), (9, 8));
    play.does('A', Verb::EndTurn);
    assert_eq!((play.turn(), play.is('X', "Stunned")), (Some('A'), false));
}

#[test]
fn regeneration_turns_wounds_into_vitality_but_is_still_knocked_back() {
    let mut play = Scene::new("AX").with('X', TROLL).begin();
    play.attack('A', 'X', [attack(15), damage(26), fortitude(20), strength(20)]);
    // Anyone else would have taken 6 wounds of overflow and 2 of massive damage.
    assert_eq!((play.pools('X'), play.dc("Fortitude"), play.dc("Strength")), ([-6, 10], 16, 13));
    play.next_turn('X', []);
    assert_eq!(play.pools('X'), [-1, 10]);
}

#[test]
fn regeneration_never_leaves_it_dying_and_is_no_help_against_fire() {
    let mut play = Scene::new("AXY").with('X', TROLL).begin();
    play.attack('A', 'X', [attack(15), damage(60), fortitude(2), strength(20)]);
    assert!(play.is('X', "Unconscious"));

    let flaming = armed(r#"energy: (damage: "1d6", type: "fire")"#);
    let mut play = Scene::new("AX").with('A', &flaming).with('X', TROLL).begin();
    play.set_pools('X', [0, 10]);
    play.attack('A', 'X', [attack(15), damage(2), roll("Energy damage", 4), fortitude(20), strength(20)]);
    assert_eq!(play.pools('X'), [-2, 6]);
}

#[test]
fn energy_passes_armor_and_meets_resistance() {
    for (resistance, dealt) in [("cold: 5", 6), ("fire: 5", 1), (r#"fire: "immune""#, 0), (r#"fire: "vulnerable""#, 9)]
    {
        let scene = Scene::new("AX").with('A', &armed(r#"energy: (damage: "1d6", type: "fire")"#));
        let mut play = scene.with('X', &format!(r#"armor: "full-plate", resistances: ({resistance})"#)).begin();
        play.attack('A', 'X', [attack(15), damage(2), roll("Energy damage", 6)]);
        assert_eq!(play.pools('X')[0], 40 - dealt, "{resistance}");
    }
}

#[test]
fn poison_needs_a_hurt_and_lost_constitution_lowers_both_pools() {
    let scene = Scene::new("AX").with('A', &armed(r#"poison: (dc: 14, ability: "con", damage: "1d6")"#));
    let mut play = scene.clone().with('X', r#"armor: "chain-shirt""#).begin();
    play.attack('A', 'X', [attack(15), damage(4)]);
    assert_eq!(play.pools('X'), [40, 10]);

    let mut play = scene.with('X', "hit_dice: 3").begin();
    play.attack('A', 'X', [attack(15), damage(1), fortitude(13), roll("Poison", 4)]);
    assert_eq!((play.stat('X', "Constitution"), play.pools('X')), (6, [33, 6]));
}

#[test]
fn poison_strikes_again_after_ten_rounds() {
    let poison = r#"poison: (dc: 14, ability: "str", damage: "1d6", secondary: (ability: "str", damage: "2d6"))"#;
    let mut play = Scene::new("AX").with('A', &armed(poison)).begin();
    play.attack('A', 'X', [attack(15), damage(1), fortitude(14)]);
    for _ in 0..9 {
        play.next_turn('X', []);
        play.next_turn('A', []);
    }
    play.next_turn('X', []);
    play.next_turn('A', [fortitude(2), roll("Poison", 10)]);
    assert_eq!((play.stat('X', "Strength"), play.stat('X', "Defense")), (0, 5));
}

#[test]
fn paralysis_leaves_it_helpless_for_its_rounds() {
    let mut play = Scene::new("AX").with('A', &armed(r#"paralysis: (dc: 12, rounds: "1d4+1")"#)).begin();
    play.attack('A', 'X', [attack(15), damage(1), fortitude(11), roll("Rounds", 2)]);
    for defense in [5, 10] {
        play.does('A', Verb::EndTurn);
        assert_eq!((play.turn(), play.stat('X', "Defense")), (Some('A'), defense));
    }
}

#[test]
fn rend_follows_the_second_claw() {
    let mut play = Scene::new("AX").with('A', r#"weapons: [(kind: "claw", count: 2)], rend: "2d6+3""#).begin();
    play.aim('A', Verb::FullAttack(MAIN), 'X', [attack(15), damage(1)]);
    play.aim('A', Verb::NextAttack, 'X', [attack(15), damage(1), roll("Rend", 9)]);
    assert_eq!(play.pools('X')[0], 29);
}

#[test]
fn conditions_of_one_kind_do_not_add_up() {
    let mut play = Scene::new("AX").begin();
    let who = play.id('A');
    let bless = |mut fight: Lens<Affliction>, flow: &mut Flow| {
        for (name, value, kind) in [("a", 1, Some("morale")), ("b", 2, Some("morale")), ("c", 4, None), ("c", 4, None)]
        {
            let change = Change::Modifier { affects: Affects::Attack, value, kind };
            conditions::add(fight.lens(), flow, who, Effect::lasting(name, "conditions", who, change));
        }
    };
    play.cause(bless, []);
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().bonus, 6);
}

#[test]
fn armor_dr_that_stops_a_hit_stops_what_rides_on_it_although_its_energy_burns() {
    for rider in [r#"paralysis: (dc: 12, rounds: "2d4")"#, r#"poison: (dc: 12, ability: "str", damage: "1d4")"#] {
        let weapon = armed(&format!(r#"{rider}, energy: (damage: "1d6", type: "fire")"#));
        let scene = Scene::new("AX").with('A', &weapon).with('X', r#"armor: "full-plate""#);
        scene.clone().begin().attack('A', 'X', [attack(15), damage(8), roll("Energy damage", 3)]);
        scene.begin().attack('A', 'X', [attack(15), damage(9), roll("Energy damage", 3), fortitude(19)]);
    }
}

#[test]
fn paralysis_makes_strength_and_dexterity_count_as_0() {
    let scene = Scene::new("AX").with('A', &armed(r#"paralysis: (dc: 12, rounds: "1d4+1")"#));
    let mut play = scene.with('X', "abilities: (str: 18, dex: 18)").begin();
    play.attack('A', 'X', [attack(15), damage(1), fortitude(11), roll("Rounds", 2)]);
    assert_eq!(["Reflex", "Grapple", "Fortitude"].map(|it| play.stat('X', it)), [-5, -5, 0]);
    play.wound('A', 'X', 1, [strength(11)]);
    assert_eq!(play.check("Strength").bonus.total(), -5);
}

#[test]
fn flanking_gains_nothing_against_an_elemental_or_an_ooze() {
    for (keys, bonus) in [
        (r#"type: "elemental""#, 0),
        (r#"type: "ooze""#, 0),
        (r#"immunities: ["flanking"]"#, 0),
        (r#"type: "undead""#, 2),
    ] {
        let mut play = Scene::new("AXB").with('X', keys).begin();
        play.attack('A', 'X', [MISS]);
        assert_eq!(play.blow().bonus, bonus, "{keys}");
    }
}

#[test]
fn ranged_a_manticore_s_spike_goes_180_ft_with_no_penalty() {
    let spike = |squares: i16| {
        let scene = Scene::field(40, 2).place('A', at("A1")).with('A', r#"kind: "manticore""#);
        let play = scene.place('X', at("B1").offset(squares, 0)).begin();
        let (manticore, target) = (play.fighter('A'), play.fighter('X'));
        manticore
            .rules()
            .appraise(manticore, manticore.footprint(), WeaponId(2), target)
            .ok()
            .map(|it| it.bonus.total())
    };
    assert_eq!([2, 36, 37].map(spike), [Some(8), Some(8), None]);
}

#[test]
fn critical_protection_of_mage_armor_is_10() {
    for (confirmation, wounds) in [(19, 48), (20, 44)] {
        let mut play =
            Scene::new("AX").with('A', TOUGH).with('A', r#"caster_level: 1, spells: ["mage-armor"]"#).begin();
        play.aim('A', Verb::Cast(SpellId(0)), 'A', []);
        play.attack('X', 'A', [attack(20), confirm(confirmation), damage(6), strength(20)]);
        assert_eq!((play.stat('A', "Crit. prot."), play.pools('A')[1]), (10, wounds));
    }
}

#[test]
fn verbs_keep_the_names_that_saves_and_json_know_them_by() {
    let own = [(SPRING_ATTACK, 1), (DEFENSIVELY, 0), (RAGE, 0), (POWER_ATTACK, 7), (TAKE_EXTRA, 0), (DODGE, 0)];
    let shared = [Verb::Choose { nonlethal: true }, Verb::Move(Gait::Onward), by(Maneuver::SendFlying)];
    let verbs: Vec<_> = own.into_iter().map(|(verb, number)| Verb::Own(verb, number)).chain(shared).collect();
    let names = r#"[{"spring-attack":1},{"defensively":0},{"choose":"rage"},{"choose":{"power-attack":7}},
        {"choose":{"steady":false}},"dodge",{"choose":{"nonlethal":true}},{"move":"spring"},{"maneuver":"awesome-blow"}]"#;
    assert_eq!(serde_json::json!(verbs), serde_json::from_str::<serde_json::Value>(names).unwrap());
}
