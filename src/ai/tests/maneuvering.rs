//! Maneuvers, and what is on the ground.

use super::*;
use crate::battle::Maneuver::*;

fn tries(battle: &mut Battle, maneuver: Maneuver) -> bool {
    verbs(battle).contains(&Verb::Maneuver(maneuver))
}

/// The first creature's action works: its own dice show their most, and everyone else's their least.
fn force(battle: &mut Battle, action: Action) {
    battle.answer(Answer::Act(action)).unwrap();
    while let Some(question) = battle.resolve() {
        let answer = match question {
            Question::Roll(roll) if roll.purpose == "Damage" => Answer::Rolled(roll.dice.showing(1).unwrap()),
            Question::Roll(roll) => Answer::Rolled(roll.dice.showing(roll.dice.most()).unwrap()),
            _ => Answer::Accept(false),
        };
        battle.answer(answer).unwrap();
    }
    battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
}

#[test]
fn bull_rushes_only_with_a_drop_behind_the_target() {
    let creatures = [("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "B1", "hit_points: 80")];
    assert!(tries(&mut staged(&["..v"], "", &creatures), BullRush));
    assert!(!tries(&mut staged(&["..."], "", &creatures), BullRush));
}

#[test]
fn steps_into_line_with_the_drop_and_then_bull_rushes() {
    let creatures = [("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "B2", "hit_points: 80")];
    let actions = turn(&mut staged(&["....", "..v.", "...."], "", &creatures));
    assert_eq!(actions[..2], [Gait::Adjust.along([at("A2")]), Verb::Maneuver(BullRush).at(FIRST)]);
}

#[test]
fn charges_to_bull_rush_a_distant_target_on_the_edge() {
    let creatures = [("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "J1", "hit_points: 80")];
    assert!(tries(&mut staged(&["..........v"], "", &creatures), ChargingRush));
}

#[test]
fn trips_and_grapples_when_trained_to() {
    for (feat, maneuver) in [("Improved Trip", Trip), ("Improved Grapple", Grapple)] {
        let trained = format!("feats: [{feat:?}], abilities: (str: 20, dex: 14), weapons: [\"dagger\"]");
        let against = ("orc", "b", "B1", "hit_points: 80, abilities: (str: 10), natural_armor: 6");
        assert!(tries(&mut staged(&FIELD, "", &[("orc", "a", "A1", &trained), against]), maneuver), "{feat}");
        assert!(!tries(&mut staged(&FIELD, "", &[("orc", "a", "A1", SWORD_ONLY), against]), maneuver), "{feat}");
    }
}

#[test]
fn uses_awesome_blow_at_an_edge() {
    let giant = ("ogre", "a", "A1", r#"feats: ["Awesome Blow"], base_attack: 5"#);
    let mut battle = staged(&[".....v"; 2], "", &[giant, ("orc", "b", "D1", "hit_points: 200")]);
    assert!(tries(&mut battle, SendFlying));
}

#[test]
fn escapes_a_grapple_in_which_its_weapon_is_useless() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "A1", "hit_points: 40"), ("orc", "b", "B1", SWORD_ONLY)]);
    force(&mut battle, Verb::Maneuver(Grapple).at(FIRST));
    assert_eq!(verbs(&mut battle), [Verb::Maneuver(Escape)]);
}

#[test]
fn picks_up_its_weapon_and_strikes_with_it() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "A1", ""), ("orc", "b", "B1", SWORD_ONLY)]);
    force(&mut battle, Verb::Maneuver(Disarm).at(FIRST));
    assert_eq!(verbs(&mut battle)[..2], [Verb::Maneuver(PickUp(MAIN)), Verb::Attack(MAIN)]);
}

#[test]
fn finishes_a_paralyzed_enemy_but_not_a_dying_one() {
    let touch = r#"weapons: [(kind: "claw", paralysis: (dc: 40, rounds: "4"))]"#;
    let far = ("orc", "b", "Z1", "");
    let creatures =
        [("orc", "a", "A1", touch), ("orc", "a", "C1", SWORD_ONLY), ("orc", "b", "B1", "hit_points: 80"), far];
    let mut battle = staged(&FIELD, "", &creatures);
    battle.answer(Answer::Act(Verb::Attack(MAIN).at(SECOND))).unwrap();
    battle.answer(Answer::Rolled(crate::dice::Dice::D20.showing(15).unwrap())).unwrap();
    next_choice(&mut battle);
    battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    assert!(tries(&mut battle, CoupDeGrace));

    let creatures = [("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "B1", ""), far];
    let mut battle = staged(&FIELD, "", &creatures);
    battle.set_pool(FIRST, 1, -1);
    assert!(!tries(&mut battle, CoupDeGrace));
}

#[test]
fn gives_first_aid_only_when_no_enemy_is_on_it() {
    for (enemy, helps) in [("AD5", true), ("A2", false)] {
        let creatures = [("orc", "a", "A1", SWORD_ONLY), ("orc", "a", "C1", ""), ("orc", "b", enemy, SWORD_ONLY)];
        let mut battle = staged(&FIELD, "", &creatures);
        battle.set_pool(FIRST, 1, -1);
        assert_eq!(tries(&mut battle, FirstAid), helps, "{enemy}");
    }
}
