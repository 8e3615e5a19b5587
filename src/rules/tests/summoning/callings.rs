//! Summoning, spawn and splitting.

use super::*;

#[test]
fn the_summoned_act_for_their_side_and_vanish_when_their_time_ends() {
    for rules in RULESETS {
        let mut game = Game::new(rules, PETS);
        let before = (game.ask(), game.battle.snapshot()).1;
        game.cast(Aim::Nothing);
        assert_eq!(game.on_map(), ["Ada", "Bran", "Cass", "Pet 1", "Pet 2"], "{rules}");
        game.assert_saves();
        let pet = CreatureId(3);
        assert_eq!(game.battle.fighter(pet).footprint().steps_to(game.battle.fighter(BRAN).footprint()), 1);
        assert_eq!((game.idle(1, pet), game.battle.fighter(pet).side()), (Ok(Question::Turn(pet)), SideId(0)));
        game.idle(2, pet).unwrap();
        game.idle(3, ADA).unwrap();
        assert_eq!(game.on_map(), ["Ada", "Bran", "Cass"], "{rules}");
        assert!(game.log.text().contains("Pet 2 vanishes."), "{}", game.log.text());
        game.assert_saves();
        game.battle.restore(&before);
        assert_eq!(game.battle.fighters().count(), 3);
    }
}

#[test]
fn the_summoned_vanish_as_they_die_and_keep_no_side_in_the_fight() {
    for rules in RULESETS {
        let mut game = Game::new(rules, PETS);
        game.cast(Aim::Nothing);
        game.kill(CreatureId(3));
        game.ask().unwrap();
        assert_eq!(game.on_map(), ["Ada", "Bran", "Cass", "Pet 2"]);
        game.kill(ADA);
        assert_eq!(game.ask().unwrap_err().winner, Some(SideId(1)), "{rules}");
    }
}

#[test]
fn an_ability_at_will_has_three_uses_in_reserve_and_calls_the_vanished_again() {
    let mut game = Game::new("d20", r#"shape: "self", effects: [(summon: "pet")]"#);
    for round in 2..=4 {
        game.cast(Aim::Nothing);
        game.idle(round, ADA).unwrap();
    }
    assert!(game.battle.fighter(ADA).available(game.power("Trick")).is_err());
    game.kill(CreatureId(4));
    game.cast(Aim::Nothing);
    assert!(game.battle.fighter(CreatureId(4)).is_active());
    assert_eq!(game.battle.clock().order.len(), 6);
}

#[test]
fn a_summoned_creature_cannot_summon_or_touch_the_warded() {
    let calls = trick(r#"shape: "self", effects: [(summon: "caller")]"#);
    let ward = r#"special_qualities: [(name: "Ward", when: "always", effects: [(quality: "wards off summoned")])]"#;
    for (bran, may) in [("", true), (ward, false)] {
        let own = format!(r#"creatures: [(kind: "caller", like: "wolf", {calls}), "#);
        let text = text("d20", [&calls, bran, ""]).replacen("creatures: [", &own, 1);
        let mut game = Game::new("d20", PETS);
        game.battle = crate::rules::start(Arc::new(Encounter::read("", &text, Library::shipped()).unwrap()));
        game.battle.skip_to_turn(ADA);
        game.cast(Aim::Nothing);
        game.idle(1, CreatureId(3)).unwrap();
        let pet = game.battle.fighter(CreatureId(3));
        assert_eq!(pet.available(Verb::Cast(SpellId(0))), Err(Refusal("A summoned creature cannot summon.")));
        assert_eq!(pet.legal(&Action { verb: Verb::Attack(WeaponId::MAIN), aim: Aim::Creature(BRAN) }).is_ok(), may);
    }
}

#[test]
fn an_unknown_kind_is_a_mistake_with_its_place() {
    for effect in [r#"summon: ["wolf", "wolff"]"#, r#"form: "wolff""#, r#"spawn: "wolff""#] {
        let text = text("d20", [&trick(&format!(r#"shape: "self", effects: [({effect})]"#)), "", ""]);
        let mistakes = Encounter::read("circle", &text, Library::shipped()).unwrap_err().render(false);
        assert!(mistakes.contains("wolff") && mistakes.contains("circle:4"), "{mistakes}");
    }
}

#[test]
fn the_slain_rise_on_their_killers_side_after_the_wait() {
    let keys = r#"special_attacks: [
        (name: "Trick", shape: "target", effects: [(slay: true)]),
        (name: "Spawn", when: "kills", effects: [(spawn: "pet", rounds: 2)]),
    ]"#;
    for rules in RULESETS {
        let mut game = Game::of(rules, [keys, "", ""]);
        game.cast(Aim::Creature(BRAN));
        game.assert_saves();
        game.idle(2, CASS).unwrap();
        assert_eq!(game.on_map().len(), 3);
        game.idle(3, ADA).unwrap();
        let spawn = game.battle.fighters().last().unwrap();
        assert_eq!((spawn.name(), spawn.side()), ("Pet 1", SideId(0)), "{rules}");
        game.kill(ADA);
        assert!(game.ask().is_ok());
    }
}

#[test]
fn each_half_has_half_the_points_rounded_down() {
    for (rules, size) in [("d20", Size::Medium), ("fifth", Size::Small)] {
        let keys = format!("hit_points: 23, {}", trick(r#"shape: "self", effects: [(split: true)]"#));
        let mut game = Game::of(rules, [&keys, "", ""]);
        game.cast(Aim::Nothing);
        for half in [ADA, CreatureId(3)] {
            assert_eq!((game.points(half), game.battle.fighter(half).size()), (11, size), "{rules}");
        }
        game.assert_saves();
    }
}
