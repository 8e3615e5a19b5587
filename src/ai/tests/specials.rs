//! What it makes of a monster's specials.

use super::*;

const SPELL: Verb = Verb::Cast(SpellId(0));

/// An orc whose only weapon does no damage.
fn toucher(specials: &str) -> String {
    format!(r#"weapons: [(kind: "tentacle", damage: "0", touch: true, specials: [{specials}])]"#)
}

const SAP: &str = r#"(name: "Sap", effects: [(ability_damage: "1d6", to: "con")])"#;

#[test]
fn a_touch_that_only_saps_is_used_and_feared() {
    let (sapper, plain) = (toucher(SAP), toucher(""));
    let orcs = [("orc", "us", "A3", &*sapper), ("ogre", "them", "B3", ""), ("orc", "us", "Z1", &*plain)];
    let mut battle = staged(&FIELD, "", &orcs);
    assert!(battle.fighter(ME).talents().menace > battle.fighter(SECOND).talents().menace);
    assert!(has_attacked(&verbs(&mut battle)));
}

#[test]
fn a_gaze_or_a_rider_can_hurt_only_those_who_are_open_to_it() {
    let feeble = |more: &str| format!(r#"abilities: (str: 1), weapons: [(kind: "bite", damage: "1"{more})]"#);
    let rider = feeble(&format!(", specials: [{SAP}]"));
    let poison = rider.replace("effects:", r#"descriptor: "poison", effects:"#);
    let gaze = r#"(name: "Glare", when: "near", shape: "burst", feet: 30, gaze: true, only: ["living"], effects: [(slay: true)])"#;
    let gazer = format!("{}, special_attacks: [{gaze}]", feeble(""));
    for (keys, hurts) in [(feeble(""), false), (rider, true), (poison, false), (gazer, true)] {
        let foes = [("fighter-4", "them", "Y3", ""), ("skeleton", "them", "Z3", r#"armor: "full-plate""#)];
        let battle = staged(&FIELD, "", &[("orc", "us", "A3", &keys), foes[0], foes[1]]);
        let can_hurt = |foe| battle.rules().can_hurt(battle.fighter(ME), battle.fighter(foe));
        assert_eq!([FIRST, SECOND].map(can_hurt), [hurts, false], "{keys}");
    }
}

#[test]
fn it_vanishes_only_where_no_enemy_stands_beside_it() {
    let fade =
        r#"caster_level: 20, special_qualities: [(name: "Fade", shape: "self", effects: [(condition: "invisible")])]"#;
    for (at, vanishes) in [("Z3", true), ("B3", false)] {
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", fade), ("ogre", "them", at, "")]);
        assert_eq!(verbs(&mut battle).contains(&SPELL), vanishes, "{at}");
    }
}

#[test]
fn it_jumps_clear_of_what_would_engulf_it() {
    let blob = r#"special_attacks: ["engulf"]"#;
    let mut battle = staged(&FIELD, "", &[("fighter-4", "us", "D3", ""), ("ogre", "them", "B2", blob)]);
    next_choice(&mut battle);
    battle.answer(Answer::Act(Verb::Guard.unaimed())).unwrap();
    while next_choice(&mut battle) != Question::Turn(FIRST) {
        battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    }
    battle.answer(Answer::Act(Action { verb: SPELL, aim: Aim::Square(at("F3")) })).unwrap();
    let question = next_choice(&mut battle);
    assert!(matches!(question, Question::Prompt(_)), "{question:?}");
    assert_eq!(decide(&battle, &question), Answer::Accept(false));
}

#[test]
fn alone_and_outnumbered_it_strikes_rather_than_mends() {
    let powers = r#"hit_points: 40, special_attacks: [
        (name: "Mend", shape: "self", effects: [(heal: "8")]),
        (name: "Bolt", shape: "target", range: 100, effects: [(damage: "12", type: "force")]),
    ]"#;
    let foes = ["X1", "X3", "Z1"].map(|at| ("ogre", "them", at, ""));
    for (count, verb) in [(1, SPELL), (3, Verb::Cast(SpellId(1)))] {
        let mut battle = staged(
            &FIELD,
            "",
            &[
                &[("wizard-4", "us", "K3", &*format!("spells: [], potions: [], abilities: (con: 1), {powers}"))],
                &foes[..count],
            ]
            .concat(),
        );
        battle.set_pool(ME, 0, 7);
        assert!(verbs(&mut battle).contains(&verb), "{count}");
    }
}

#[test]
fn it_gives_up_many_attacks_for_an_ability_less_readily_than_one() {
    let zap = r#"special_attacks: [(name: "Zap", shape: "target", effects: [(damage: 12, type: "fire")])]"#;
    for (count, zaps) in [(1, true), (6, false)] {
        let keys = format!(r#"base_attack: 5, weapons: [(kind: "claw", damage: "1d4", count: {count})], {zap}"#);
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", &keys), ("ogre", "them", "B3", "armor: None")]);
        assert_eq!(turn(&mut battle).contains(&SPELL.at(FIRST)), zaps, "{count}");
    }
}

#[test]
fn it_does_not_split_an_ooze_with_a_weapon_that_cannot_hurt_it() {
    for (weapon, attacks) in [("longsword", false), ("longbow", false), ("warhammer", true)] {
        let keys = format!("weapons: [{weapon:?}]");
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", &keys), ("black-pudding", "them", "E2", "")]);
        assert_eq!(has_attacked(&verbs(&mut battle)), attacks, "{weapon}");
    }
}

#[test]
fn a_weapon_of_no_damage_is_worth_only_its_energy() {
    for (energy, damage) in [("", 0), (r#"energy: (damage: "1d6", type: "acid")"#, 350)] {
        let keys = format!(r#"weapons: [(kind: "dart", damage: "0", {energy})]"#);
        let battle = staged(&FIELD, "", &[("orc", "us", "A3", &keys), ("wizard-4", "them", "C3", "")]);
        let me = battle.fighter(ME);
        assert_eq!(me.rules().appraise(me, me.footprint(), MAIN, battle.fighter(FIRST)).unwrap().damage, damage);
    }
}

#[test]
fn it_tries_no_hopeless_trip() {
    let creatures = [("wizard-1", "us", "B3", r#"spells: [], weapons: ["dagger"]"#), ("orc", "us", "B4", "")];
    let mut battle = staged(&FIELD, "", &[creatures[0], creatures[1], ("iron-golem", "them", "C3", "")]);
    assert!(!verbs(&mut battle).contains(&Verb::Maneuver(Maneuver::Trip)));
}

#[test]
fn one_that_is_too_frightened_to_close_takes_its_bow() {
    let roar = r#"special_attacks: [(name: "Roar", shape: "target", range: 60, effects: [(condition: "frightened")])]"#;
    let fighter = ("fighter-5", "them", "F3", r#"weapons: ["longsword", "longbow"]"#);
    let mut battle = staged(&FIELD, r#"rules: "fifth""#, &[("orc", "us", "A3", roar), fighter]);
    for action in [SPELL.at(FIRST), Verb::EndTurn.unaimed()] {
        next_choice(&mut battle);
        battle.answer(Answer::Act(action)).unwrap();
    }
    assert!(verbs(&mut battle).contains(&Verb::FullAttack(WeaponId(1))));
}

#[test]
fn a_party_does_not_go_blind_for_a_gaze_that_is_turned_on_one_of_it() {
    let glare = r#"name: "Glare", gaze: true, save: "will", dc: 18, effects: [(condition: "paralyzed")]"#;
    for (shape, shuts) in
        [(r#"shape: "target", range: 30"#, false), (r#"when: "near", shape: "burst", feet: 30"#, true)]
    {
        let gazer = format!("special_attacks: [({glare}, {shape})]");
        let party = ["D1", "D2", "D3", "D4"].map(|at| ("fighter-1", "them", at, ""));
        let mut battle = staged(&FIELD, "", &[&[("orc", "us", "A3", &*gazer)], &party[..]].concat());
        next_choice(&mut battle);
        battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
        let mut answers = Vec::new();
        while let question @ crate::battle::Question::Prompt(_) = next_choice(&mut battle) {
            answers.push(decide(&battle, &question));
            battle.answer(answers[answers.len() - 1].clone()).unwrap();
        }
        // It is asked first whether to shut its eyes, or else whether to look away.
        assert_eq!(answers, [Answer::Accept(true), Answer::Accept(false)][..if shuts { 1 } else { 2 }], "{shape}");
    }
}

#[test]
fn it_attacks_when_the_better_weapon_of_its_routine_is_not_the_first() {
    let keys = r#"weapons: [(kind: "bite", damage: "1"), "greataxe"], multiattack: ["bite", "greataxe"]"#;
    let mut battle = staged(&FIELD, r#"rules: "fifth""#, &[("orc", "us", "A3", keys), ("ogre", "them", "B3", "")]);
    assert!(verbs(&mut battle).contains(&Verb::NextAttack));
}

#[test]
fn a_frightful_presence_comes_with_no_attack_out_of_its_turn() {
    let dread = r#"special_attacks: [(kind: "frightful-presence", dc: 20)]"#;
    let mut battle = staged(&FIELD, r#"rules: "fifth""#, &[("orc", "us", "B3", ""), ("orc", "them", "A3", dread)]);
    let is_frightened =
        |battle: &Battle| battle.rules().has_status(battle.fighter(ME), crate::content::Status::Frightened);
    next_choice(&mut battle);
    battle.answer(Answer::Act(Gait::Walk.along([at("C3")]))).unwrap();
    assert!(matches!(next_choice(&mut battle), Question::Prompt(_)));
    battle.answer(Answer::Accept(true)).unwrap();
    next_choice(&mut battle);
    assert!(!is_frightened(&battle));
    battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    turn(&mut battle);
    assert!(is_frightened(&battle));
}

#[test]
fn a_volley_needs_its_bow_in_hand() {
    let volley = r#"special_attacks: [(name: "Volley", shape: "target", range: 100, effects: [(attack: "longbow")])]"#;
    for (weapons, may) in [(r#"["longsword", "longbow"]"#, false), (r#"["longbow"]"#, true)] {
        let keys = format!("weapons: {weapons}, {volley}");
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", &keys), ("ogre", "them", "K3", "")]);
        next_choice(&mut battle);
        assert_eq!(battle.fighter(ME).available(SPELL).is_ok(), may);
    }
}

#[test]
fn it_beats_out_flames_and_strikes_in_the_same_turn() {
    let burns = r#"(grant: (when: "turn starts", effects: [(damage: 1, type: "fire")]), escape: 1)"#;
    let spark = format!(r#"special_attacks: [(name: "Spark", shape: "target", effects: [{burns}])]"#);
    let mut battle = staged(&FIELD, "", &[("ogre", "us", "A3", &spark), ("fighter-4", "them", "C3", SWORD_ONLY)]);
    for action in [SPELL.at(FIRST), Verb::EndTurn.unaimed()] {
        next_choice(&mut battle);
        battle.answer(Answer::Act(action)).unwrap();
    }
    let verbs = verbs(&mut battle);
    assert!(verbs.contains(&Verb::SlipBonds) && has_attacked(&verbs), "{verbs:?}");
}

#[test]
fn it_steps_out_of_a_swarm() {
    let mut battle = staged(&FIELD, "", &[("bat-swarm", "us", "D2", ""), ("fighter-4", "them", "G3", SWORD_ONLY)]);
    let is_swarmed = |battle: &Battle| battle.fighter(ME).footprint().overlaps(battle.fighter(FIRST).footprint());
    turn(&mut battle);
    assert!(is_swarmed(&battle));
    let actions = turn(&mut battle);
    assert!(!is_swarmed(&battle), "{actions:?}");
}

#[test]
fn a_dragon_s_crush_hurts_one_that_is_too_helpless_to_pin() {
    let hold = r#"special_attacks: [(name: "Hold", shape: "target", range: 100, effects: [(condition: "paralyzed")])]"#;
    let cast = [("orc", "us", "A3", hold), ("fighter-8", "them", "J3", ""), ("wyrm-red-dragon", "us", "K1", "")];
    let mut battle = staged(&FIELD, "", &cast);
    next_choice(&mut battle);
    battle.answer(Answer::Act(SPELL.at(FIRST))).unwrap();
    next_choice(&mut battle);
    let (dragon, victim) = (battle.fighter(SECOND), battle.fighter(FIRST));
    let (crush, _) = dragon.powers().find(|(_, it)| it.spell.name == "Crush").unwrap();
    let forecasts = dragon.rules().forecast(dragon, dragon.footprint(), crush, &Aim::onto(victim.footprint())).unwrap();
    assert!(forecasts.iter().any(|it| it.who == FIRST && it.loss > 0));
}
