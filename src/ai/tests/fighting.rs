//! Whom to attack, with what, and from where.

use super::*;

fn first_target(battle: &mut Battle) -> Option<CreatureId> {
    turn(battle).iter().find_map(Action::target)
}

#[test]
fn takes_the_adjustment_and_makes_every_attack() {
    let mut battle = staged(&FIELD, "", &[("hill-giant", "a", "A2", "feats: []"), ("fighter-4", "b", "E2", "")]);
    assert_eq!(verbs(&mut battle)[..3], [Verb::Move(Gait::Adjust), Verb::FullAttack(MAIN), Verb::NextAttack]);
}

#[test]
fn a_full_attack_is_for_claws_and_slams_too() {
    let mut battle = staged(&FIELD, "", &[("flesh-golem", "a", "A2", "base_attack: 2"), ("fighter-4", "b", "D2", "")]);
    assert_eq!(verbs(&mut battle)[..2], [Verb::FullAttack(MAIN), Verb::NextAttack]);
}

#[test]
fn finishes_the_wounded() {
    let creatures = [("barbarian-4", "a", "C3", ""), ("gnoll", "b", "D2", ""), ("gnoll", "b", "D4", "")];
    let mut battle = staged(&FIELD, "", &creatures);
    battle.set_pool(SECOND, 0, 1);
    battle.set_pool(SECOND, 1, 5);
    assert_eq!(first_target(&mut battle), Some(SECOND));
}

#[test]
fn finishes_the_wounded_when_it_has_moved_already() {
    for wounded in [FIRST, SECOND] {
        let creatures = [("orc", "a", "B3", ""), ("gnoll", "b", "D2", ""), ("gnoll", "b", "D4", "")];
        let mut battle = staged(&FIELD, "", &creatures);
        battle.set_pool(wounded, 0, 1);
        battle.set_pool(wounded, 1, 5);
        battle.answer(Answer::Act(Gait::Walk.along([at("C3")]))).unwrap();
        assert_eq!(first_target(&mut battle), Some(wounded));
    }
}

#[test]
fn passes_over_armor_that_it_cannot_pierce() {
    let plate = r#"armor: "full-plate""#;
    let creatures = [("goblin", "a", "C3", ""), ("orc", "b", "D2", plate), ("orc", "b", "D4", "armor: None")];
    assert_eq!(first_target(&mut staged(&FIELD, "", &creatures)), Some(SECOND));
}

#[test]
fn steps_into_a_flank() {
    let creatures = [("orc", "a", "C2", ""), ("fighter-4", "b", "D3", "feats: []"), ("orc", "a", "E3", "")];
    let mut battle = staged(&FIELD, "", &creatures);
    assert_eq!(turn(&mut battle)[..2], [Gait::Adjust.along([at("C3")]), Verb::Attack(MAIN).at(FIRST)]);
}

#[test]
fn steps_back_to_use_a_reach_weapon() {
    let mut battle = staged(&FIELD, "", &[("pikeman", "a", "C3", ""), ("orc", "b", "D3", "")]);
    assert_eq!(verbs(&mut battle)[..2], [Verb::Move(Gait::Adjust), Verb::Attack(MAIN)]);
}

#[test]
fn draws_a_sidearm_when_there_is_no_room_for_the_pike() {
    let mut battle = staged(&["..#"], "", &[("pikeman", "a", "A1", ""), ("orc", "b", "B1", "")]);
    assert_eq!(verbs(&mut battle), [Verb::Wield(WeaponId(1)), Verb::Attack(WeaponId(1))]);
}

#[test]
fn lines_up_a_push_over_the_edge() {
    let map = [".....", ".....", ".....", "..v..", "..v.."];
    let mut battle = staged(&map, "", &[("barbarian-4", "a", "B2", "rages: 0"), ("gnoll", "b", "C3", "")]);
    assert_eq!(turn(&mut battle)[..2], [Gait::Adjust.along([at("C2")]), Verb::Attack(MAIN).at(FIRST)]);
}

#[test]
fn takes_its_back_from_the_edge() {
    let map = [".....", ".....", "v....", ".....", "....."];
    let mut battle = staged(&map, "", &[("orc", "a", "B3", ""), ("barbarian-4", "b", "C3", "")]);
    let verbs = verbs(&mut battle);
    // Going round to shove the enemy at that same edge is as good as a blow.
    assert!(has_attacked(&verbs) || verbs.contains(&Verb::Maneuver(Maneuver::BullRush)), "{verbs:?}");
    assert_ne!(square(&battle), at("B3"));
}

#[test]
fn throws_across_a_chasm_and_keeps_to_that_weapon() {
    let mut battle = staged(&["..vvv.."], "", &[("orc", "a", "B1", ""), ("orc", "b", "F1", "")]);
    let javelin = WeaponId(1);
    let throw = Verb::Attack(javelin);
    assert_eq!(unopposed(&mut battle, 3), [Verb::Wield(javelin), throw, throw, throw]);
}

#[test]
fn goes_back_to_its_main_weapon_when_the_enemy_arrives() {
    // Against a defense of 10 the rock hardly misses more than the greatclub, and hits as hard.
    let mut battle = staged(&FIELD, "", &[("stone-giant", "a", "A1", ""), ("orc", "b", "C1", "hit_points: 90")]);
    for verb in [Verb::Wield(WeaponId(2)), Verb::EndTurn, Verb::EndTurn] {
        next_choice(&mut battle);
        battle.answer(Answer::Act(verb.unaimed())).unwrap();
    }
    assert_eq!(verbs(&mut battle)[0], Verb::Wield(MAIN));
}

#[test]
fn reloads_between_shots() {
    let crossbow = r#"weapons: ["light-crossbow"]"#;
    let mut battle = staged(&FIELD, "", &[("orc", "a", "A3", crossbow), ("orc", "b", "P3", "")]);
    assert_eq!(unopposed(&mut battle, 2), [Verb::Attack(MAIN), Verb::Reload].repeat(2));
}

#[test]
fn an_archer_moves_to_where_it_can_see() {
    let map = ["....vv....", "....vv....", "....vv....", "...#vv....", "...#vv....", "...#vv...."];
    let mut battle = staged(&map, "", &[("ranger-4", "a", "C6", ""), ("orc", "b", "J6", "")]);
    assert!(has_attacked(&verbs(&mut battle)));
}

#[test]
fn it_gives_a_coup_de_grace_to_a_helpless_enemy_whose_armor_stops_its_blows() {
    let knight = ("fighter-4", "monsters", "C1", r#"armor: "full-plate""#);
    let mut battle =
        staged(&FIELD, "", &[("ghoul", "heroes", "B1", r#"caster_level: 5, spells: ["hold-person"]"#), knight]);
    battle.answer(Answer::Act(Verb::Cast(SpellId(0)).at(FIRST))).unwrap();
    while next_choice(&mut battle) != Question::Turn(ME) || battle.clock().round == 1 {
        let is_turn = matches!(next_choice(&mut battle), Question::Turn(_));
        battle.answer(if is_turn { Answer::Act(Verb::EndTurn.unaimed()) } else { Answer::Accept(false) }).unwrap();
    }
    let question = next_choice(&mut battle);
    assert_eq!(decide(&battle, &question), Answer::Act(Verb::Maneuver(Maneuver::CoupDeGrace).at(FIRST)));
}
