//! Domination, confusion, banishment and turning.

use super::*;

fn condition(status: &str, more: &str) -> String {
    format!(r#"shape: "target", effects: [(condition: "{status}", {more})]"#)
}

#[test]
fn the_dominated_change_sides_while_their_master_stands() {
    for rules in RULESETS {
        let mut game = Game::new(rules, &condition("dominated", ""));
        game.cast(Aim::Creature(BRAN));
        let bran = game.battle.fighter(BRAN);
        assert!(bran.side() == SideId(0) && bran.is_enemy(bran.other(CASS)), "{rules}");
        let before = game.battle.snapshot();
        game.kill(CASS);
        assert_eq!(game.ask().unwrap_err().winner, Some(SideId(0)));
        game.battle.restore(&before);
        game.kill(ADA);
        assert_eq!(game.ask().unwrap_err().winner, Some(SideId(1)));
    }
}

#[test]
fn a_ward_keeps_off_domination() {
    let ward = r#"special_qualities: [
        (name: "Ward", when: "always", shape: "burst", feet: 10, whom: "allies", effects: [(quality: "cannot be controlled")]),
    ]"#;
    let mut game = Game::of("d20", [&trick(&condition("dominated", "")), "", ward]);
    game.cast(Aim::Creature(BRAN));
    assert_eq!(game.battle.fighter(BRAN).side(), SideId(1));
    game.kill(CASS);
    assert_eq!(game.battle.fighter(BRAN).side(), SideId(0));
}

#[test]
fn the_confused_do_what_their_books_table_says() {
    // Whether it is asked, whom it attacks, and how many squares from Ada it ends. It starts 4 away.
    let d20 = [
        (10, (false, Some(ADA), 1)),
        (11, (true, None, 4)),
        (50, (false, None, 4)),
        (70, (false, None, 9)),
        (71, (false, Some(CASS), 4)),
    ];
    let fifth = [(6, (false, None, 4)), (7, (false, Some(CASS), 4)), (9, (true, None, 4))];
    for (rules, (face, expected)) in d20.map(|it| ("d20", it)).into_iter().chain(fifth.map(|it| ("fifth", it))) {
        let melee = r#"weapons: ["greataxe"]"#;
        let mut game = Game::of(rules, [&trick(&condition("confused", "")), melee, "hit_points: 90"]);
        game.cast(Aim::Creature(BRAN));
        game.end_turn();
        game.roll(&[("Confusion", face)]);
        let is_asked = game.battle.advance_rolling(&mut game.dice) == Ok(Question::Turn(BRAN));
        let victim = game.battle.take_events().find_map(|it| match it.what {
            Happening::Attacks { who: BRAN, target, .. } => Some(target),
            _ => None,
        });
        let apart = game.battle.fighter(BRAN).footprint().steps_to(game.battle.fighter(ADA).footprint());
        assert_eq!((is_asked, victim, apart), expected, "{rules} {face}");
    }
}

#[test]
fn the_berserk_turn_on_a_friend_and_the_lured_walk_up() {
    for rules in RULESETS {
        let mut game = Game::new(rules, &condition("berserk", ""));
        game.cast(Aim::Creature(BRAN));
        game.end_turn();
        _ = game.battle.advance_rolling(&mut game.dice);
        assert!(
            game.battle.take_events().any(|it| matches!(it.what, Happening::Attacks { who: BRAN, target: CASS, .. }))
        );

        let mut game = Game::new(rules, &condition("lured", ""));
        game.cast(Aim::Creature(BRAN));
        game.end_turn();
        assert_eq!(game.ask(), Ok(Question::Turn(CASS)));
        assert_eq!(game.battle.fighter(BRAN).footprint().steps_to(game.battle.fighter(ADA).footprint()), 1, "{rules}");
    }
}

#[test]
fn the_fight_waits_ten_rounds_for_the_banished_and_no_longer() {
    for rules in RULESETS {
        for (rounds, waits) in [("rounds: 10", true), ("rounds: 30", false), ("", false)] {
            let mut game = Game::new(rules, &condition("ethereal", rounds));
            game.kill(CASS);
            game.cast(Aim::Creature(BRAN));
            assert!(game.battle.fighter(BRAN).is_gone());
            match game.idle(1, BRAN) {
                Ok(question) => {
                    assert_eq!((waits, question, game.battle.clock().round), (true, Question::Turn(BRAN), 11))
                }
                Err(outcome) => assert_eq!((waits, outcome.winner), (false, Some(SideId(0))), "{rules} {rounds}"),
            }
        }
    }
}

#[test]
fn one_that_makes_itself_ethereal_comes_back_when_it_likes() {
    for rules in RULESETS {
        let mut game = Game::new(rules, r#"shape: "self", effects: [(condition: "ethereal")]"#);
        game.cast(Aim::Nothing);
        game.assert_saves();
        for comes in [false, true] {
            assert!(matches!(game.idle(1, ADA), Ok(Question::Prompt(Prompt { who: ADA, .. }))), "{rules}");
            assert_eq!(game.on_map(), ["Bran", "Cass"]);
            game.battle.answer(Answer::Accept(comes)).unwrap();
        }
        assert_eq!((game.ask(), game.battle.clock().round), (Ok(Question::Turn(ADA)), 3));
        assert!(game.battle.fighter(ADA).available(Verb::Move(Gait::Walk)).is_ok());
    }
}

#[test]
fn a_cleric_turns_by_the_srds_table() {
    use Status::*;
    let resistance =
        r#"special_qualities: [(name: "Hard", when: "always", effects: [(modifier: 2, to: ["turn resistance"])])]"#;
    // A cleric of level 4 and Charisma 10. Bran has 2 Hit Dice, and Cass 3 with turn resistance +2.
    let cases = [
        (false, 3, None, [Err(Life::Active), Err(Life::Active)]),
        (false, 12, Some(12), [Err(Life::Dead), Err(Life::Active)]),
        (false, 13, Some(2), [Err(Life::Dead), Err(Life::Active)]),
        (false, 13, Some(3), [Err(Life::Dead), Ok(Turned)]),
        (true, 13, Some(3), [Ok(Dominated), Ok(Cowering)]),
    ];
    for (rebukes, check, damage, expected) in cases {
        let turning =
            trick(&format!(r#"shape: "burst", feet: 60, range: 0, effects: [(turn: "undead", rebukes: {rebukes})]"#));
        let undead = |dice| format!(r#"type: "undead", abilities: (con: None), hit_dice: {dice}"#);
        let cleric = format!("caster_level: 4, abilities: (cha: 10), {turning}");
        let mut game = Game::of("d20", [&cleric, &undead(2), &format!("{}, {resistance}", undead(3))]);
        game.begin(Aim::Nothing);
        game.roll(&[("Turning check", check)]);
        damage.into_iter().for_each(|it| game.roll(&[("Turning damage", it)]));
        game.ask().unwrap();
        let fate = |who| {
            let who = game.battle.fighter(who);
            [Turned, Dominated, Cowering].into_iter().find(|&it| who.rules().has_status(who, it)).ok_or(who.life())
        };
        assert_eq!([BRAN, CASS].map(fate), expected, "{check} {damage:?}");
        if expected[1] == Ok(Turned) {
            game.end_turn();
            assert_eq!(game.ask(), Ok(Question::Turn(ADA)));
            assert_eq!(game.battle.fighter(CASS).footprint().at.x, 9);
        }
    }
}
