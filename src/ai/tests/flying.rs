//! In the air, and under it.

use super::*;
use crate::ai::{Minds, Opponent};

const SKY: [&str; 12] = ["...................."; 12];
const GORGE: [&str; 5] = ["....vvvvvv...."; 5];
const FLY: Verb = Verb::Move(Gait::Fly);

fn altitude(battle: &Battle) -> Feet {
    battle.fighter(ME).altitude()
}

fn is_in_reach(battle: &Battle, of: CreatureId) -> bool {
    let foe = battle.fighter(of);
    foe.rules().threatens(foe, battle.fighter(ME).footprint())
}

/// The verbs of one turn of the first creature's, by that opponent.
fn turn_of(opponent: Opponent, battle: &mut Battle) -> Vec<Verb> {
    let (mut minds, mut verbs) = (Minds::new(vec![opponent; 2]), Vec::new());
    while verbs.last() != Some(&Verb::EndTurn) {
        let question = next_choice(battle);
        if matches!(question, Question::Turn(other) if other != ME) {
            break;
        }
        let answer = minds.decide(battle, &question);
        verbs.extend(if let Answer::Act(action) = &answer { Some(action.verb) } else { None });
        battle.answer(answer).unwrap();
    }
    verbs
}

#[test]
fn it_flies_over_a_gap_to_strike_in_every_ruleset() {
    for (rules, flier) in [("d20", "hippogriff"), ("fifth", "giant-eagle"), ("undnd", "hippogriff")] {
        for opponent in [Opponent::Brute, Opponent::Quick] {
            let cast = [(flier, "red", "B2", ""), ("ogre", "blue", "L2", "")];
            let mut battle = staged(&GORGE, &format!("rules: {rules:?}"), &cast);
            let verbs = turn_of(opponent, &mut battle);
            assert!(has_attacked(&verbs), "{rules} {opponent:?}: {verbs:?}");
        }
    }
}

#[test]
fn one_that_cannot_hover_never_stalls_even_while_it_waits() {
    let walled = ["......#...", "......#...", "......#...", "vvvvvv#...", "vvvvvv#...", "vvvvvv#..."];
    for opponent in [Opponent::Brute, Opponent::Quick] {
        for more in ["altitude: 15", r#"altitude: 15, behaviour: "wait""#, r#"altitude: 15, behaviour: "hold""#] {
            let mut battle = staged(&walled, "", &[("hippogriff", "red", "B5", more), ("orc", "blue", "I2", "")]);
            assert!(turn_of(opponent, &mut battle).contains(&FLY), "{opponent:?} {more}");
            assert!(altitude(&battle) >= Feet(0) && battle.fighter(ME).posture() == Posture::Standing);
        }
    }
}

#[test]
fn one_with_only_claws_comes_down_and_lands_for_its_full_attack() {
    let cast = [("hippogriff", "red", "B2", "altitude: 300"), ("fighter-4", "blue", "K6", SWORD_ONLY)];
    let mut battle = staged(&SKY, "", &cast);
    assert!(unopposed(&mut battle, 3).contains(&Verb::FullAttack(MAIN)));
}

#[test]
fn it_climbs_a_cliff_that_is_many_moves_high() {
    let cast = [("gargoyle", "red", "C2", "special_qualities: []"), ("orc", "blue", "G2", "")];
    let mut battle = staged(&["........"; 3], &format!("heights: {:?}", ["0000uuuu"; 3]), &cast);
    assert!(has_attacked(&unopposed(&mut battle, 5)));
}

#[test]
fn it_shoots_from_out_of_reach() {
    let mut battle = staged(&SKY, "", &[("manticore", "red", "E5", ""), ("fighter-4", "blue", "J5", SWORD_ONLY)]);
    let verbs = verbs(&mut battle);
    // Its volley of spikes is a special attack.
    assert!(verbs.contains(&Verb::Cast(SpellId(0))) && altitude(&battle) >= Feet(10), "{verbs:?}");
}

#[test]
fn it_keeps_its_height_on_the_way_round_a_wall() {
    let walled = [
        "..............",
        "....#.........",
        "....#.........",
        "....#.........",
        "....#.........",
        "..............",
        "..............",
    ];
    let mut battle = staged(&walled, "", &[("fire-mephit", "red", "M3", ""), ("wolf", "blue", "C3", "")]);
    turn(&mut battle);
    assert!(square(&battle).x < 8 && altitude(&battle) >= Feet(10), "{} {}", square(&battle), altitude(&battle));
}

#[test]
fn it_breathes_from_above_and_waits_there_only_for_those_who_cannot_shoot() {
    for (weapons, waits) in [(SWORD_ONLY, true), (r#"weapons: ["longsword", "longbow"]"#, false)] {
        let cast = [
            (
                "young-green-dragon",
                "red",
                "B5",
                "breath: (shape: \"cone\", feet: 30, dc: 17, recharge: \"3\", effects: [(damage: \"6d6\")])",
            ),
            ("fighter-4", "blue", "M5", weapons),
        ];
        let mut battle = staged(&SKY, "", &cast);
        let first = unopposed(&mut battle, 1);
        assert!(first.contains(&Verb::Cast(SpellId(0))) && altitude(&battle) >= Feet(10), "{first:?}");
        assert_eq!(has_attacked(&unopposed(&mut battle, 1)), !waits, "{weapons}");
    }
}

#[test]
fn it_strafes_with_flyby() {
    let strafers = [("d20", "wyvern", "barbarian-4", ""), ("fifth", "giant-owl", "orc", "")];
    for (rules, flier, foe, arms) in strafers {
        let cast = [(flier, "red", "F5", "altitude: 15"), (foe, "blue", "K5", arms)];
        let mut battle = staged(&SKY, &format!("rules: {rules:?}"), &cast);
        let verbs = verbs(&mut battle);
        assert!(matches!(verbs[..], [FLY, Verb::Attack(_), FLY]), "{rules}: {verbs:?}");
        assert!(altitude(&battle) >= Feet(10) && !is_in_reach(&battle, FIRST), "{rules}");
    }
}

#[test]
fn it_dives_with_its_claws() {
    let mut battle = staged(&SKY, "", &[("hippogriff", "red", "B5", "altitude: 30"), ("ogre", "blue", "N5", "")]);
    assert_eq!(verbs(&mut battle)[0], Verb::Charge(MAIN));
}

#[test]
fn it_flies_low_where_it_could_be_shot_down() {
    let cast = [("manticore", "red", "B2", "altitude: 10"), ("ranger-8", "blue", "L3", ""), ("orc", "blue", "L1", "")];
    let mut battle = staged(&GORGE, "chasm_depth: 200", &cast);
    turn(&mut battle);
    assert!(battle.fighter(ME).map().drop_from(battle.fighter(ME).footprint()) <= Feet(15));
}

#[test]
fn it_flies_to_its_goal_and_lands_there() {
    let cast = [("giant-eagle", "red", "A2", "altitude: 20"), ("orc", "blue", "A5", "")];
    let mut battle = staged(&GORGE, r#"goal: (reach: "M1-N5")"#, &cast);
    let question = next_choice(&mut battle);
    let Answer::Act(action) = decide(&battle, &question) else { panic!() };
    let me = battle.fighter(ME);
    assert!(me.meets_its_goal_at(me.rules().course_of(me, &action).pop().unwrap()));
}

#[test]
fn it_draws_a_bow_against_a_flier_and_aims_an_area_at_it() {
    let high = ("manticore", "blue", "K5", "altitude: 40");
    let mut battle = staged(&SKY, "", &[("fighter-8", "red", "D5", ""), high]);
    assert_eq!(verbs(&mut battle)[..2], [Verb::Wield(WeaponId(1)), Verb::Attack(WeaponId(1))]);
    let mut battle = staged(&SKY, "", &[("wizard-8", "red", "D5", r#"spells: ["fireball"]"#), high]);
    assert!(matches!(turn(&mut battle)[0], Action { verb: Verb::Cast(_), aim: Aim::Above(..) }));
}

#[test]
fn it_readies_a_blow_for_one_that_swoops() {
    for (rules, hero, flier) in [("d20", "fighter-4", "giant-eagle"), ("fifth", "fighter-5", "giant-owl")] {
        let cast = [(hero, "red", "D5", SWORD_ONLY), (flier, "blue", "H5", "altitude: 20")];
        let mut battle = staged(&SKY, &format!("rules: {rules:?}"), &cast);
        assert_eq!(verbs(&mut battle), [Verb::Ready(Plan::Attack(MAIN))], "{rules}");
    }
}

#[test]
fn it_takes_cover_from_one_that_it_cannot_hurt() {
    let ruin = ["............", "...#........", "...#........", "...#........", "............"];
    let mut battle =
        staged(&ruin, "", &[("fighter-4", "red", "F3", SWORD_ONLY), ("manticore", "blue", "K3", "altitude: 30")]);
    turn(&mut battle);
    let me = battle.fighter(ME);
    assert!(!me.map().sees(battle.fighter(FIRST).place(), me.place()));
}

#[test]
fn it_does_not_shove_a_flier_off_a_ledge() {
    let rush = Verb::Maneuver(Maneuver::BullRush);
    for (wings, shoves) in [("", true), ("fly: 60", false)] {
        let cast = [("fighter-4", "red", "C3", SWORD_ONLY), ("fighter-8", "blue", "D3", wings)];
        assert_eq!(verbs(&mut staged(&GORGE, "", &cast)).contains(&rush), shoves, "{wings}");
    }
}

#[test]
fn it_shoots_the_flier_that_has_far_to_fall() {
    let flier = |at| ("orc", "blue", at, "fly: 60, altitude: 5");
    let map = ["...vvv", "......", "......"];
    let mut battle = staged(&map, "chasm_depth: 100", &[("ranger-4", "red", "A2", ""), flier("E3"), flier("E1")]);
    assert_eq!(turn(&mut battle)[0].aim, Aim::Creature(SECOND));
}

#[test]
fn the_wyvern_crosses_the_gap_and_wins() {
    let level = Arc::new(Encounter::open("tests/levels/wyvern-gap.ron", Library::shipped()).unwrap());
    let wins = |&seed: &u64| {
        let battle = play_out(&level, seed, |_, _| {});
        battle.clock().outcome.is_some_and(|it| it.winner == Some(battle.fighter(ME).side()))
    };
    assert!((0..20).filter(wins).count() >= 18);
}

#[test]
fn it_breathes_from_the_ground_rather_than_rise_past_two_swords_and_a_bow() {
    let (dragon, armed) = (("young-red-dragon", "red", "F5", ""), r#"weapons: ["longsword", "longbow"]"#);
    let foes = ["E5", "E6", "B5"].map(|at| ("fighter-5", "blue", at, armed));
    let mut battle = staged(&SKY, r#"rules: "fifth""#, &[dragon, foes[0], foes[1], foes[2]]);
    assert!(matches!(turn_of(Opponent::Quick, &mut battle)[0], Verb::Cast(_)));
}
