//! Taking another form.

use super::*;

#[test]
fn another_form_has_its_size_and_weapons_the_same_points_and_a_way_back() {
    for rules in RULESETS {
        let mut game = Game::new(rules, BRUTE);
        let (points, weapon) = (game.points(ADA), game.battle.fighter(ADA).weapon(WeaponId::MAIN).kind.clone());
        game.cast(Aim::Nothing);
        game.assert_saves();
        game.idle(2, ADA).unwrap();
        let ada = game.battle.fighter(ADA);
        assert_eq!((ada.size(), ada.footprint().side, game.points(ADA)), (Size::Large, 2, points), "{rules}");
        assert_eq!(ada.weapon(WeaponId::MAIN).kind, "greatclub");
        assert_eq!(ada.available(game.power("Trick")), Err(Refusal("It has that form already.")));
        game.battle.answer(Answer::Act(game.power("Own form").unaimed())).unwrap();
        game.ask().unwrap();
        let ada = game.battle.fighter(ADA);
        assert_eq!((ada.size(), &ada.weapon(WeaponId::MAIN).kind), (Size::Medium, &weapon));
    }
}

#[test]
fn a_form_uses_its_own_abilities_while_those_that_it_lacks_recharge() {
    for (rules, recharge) in RULESETS.into_iter().zip([r#""4""#, "6"]) {
        let puff = format!(r#"(name: "Puff", shape: "target", recharge: {recharge}, effects: [(prone: true)])"#);
        let shift = r#"(name: "Trick", when: "free action", shape: "self", effects: [(form: "pet")])"#;
        let mut game = Game::of(rules, [&format!("special_attacks: [{puff}, {shift}]"), "", ""]);
        game.ask().unwrap();
        game.battle.answer(Answer::Act(game.power("Puff").at(BRAN))).unwrap();
        game.cast(Aim::Nothing);
        assert_eq!(game.idle(2, ADA), Ok(Question::Turn(ADA)));
        assert_eq!(game.battle.fighter(ADA).available(game.power("Own form")), Ok(()), "{rules}");
    }
}

#[test]
fn a_larger_form_needs_room() {
    let text = text("d20", [&trick(BRUTE), "", ""]).replace(r#", "..........", "..........""#, "");
    let mut battle = crate::rules::start(Arc::new(Encounter::read("", &text, Library::shipped()).unwrap()));
    battle.skip_to_turn(ADA);
    assert_eq!(battle.fighter(ADA).available(Verb::Cast(SpellId(0))), Err(Refusal("There is no room for that form.")));
}

#[test]
fn a_baleful_form_takes_its_abilities_until_it_ends() {
    for rules in RULESETS {
        let curse = trick(r#"shape: "target", rounds: 2, effects: [(form: "pet", keeps_mind: false)]"#);
        let mut game = Game::of(rules, [&curse, r#"spells: ["magic-missile"]"#, ""]);
        game.cast(Aim::Creature(BRAN));
        let bran = game.battle.fighter(BRAN);
        assert_eq!((&*bran.creature().kind, bran.powers().count()), ("pet", 0), "{rules}");
        game.idle(3, ADA).unwrap();
        let bran = game.battle.fighter(BRAN);
        assert_eq!((&*bran.creature().kind, bran.powers().count()), ("orc", 1), "{rules}");
    }
}
