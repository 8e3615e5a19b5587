//! Laying zones, keeping out of them, teleporting and dispelling.

use super::*;

const SPELL: Verb = Verb::Cast(SpellId(0));
const CLOUD: &str =
    r#"shape: "burst", feet: 10, range: 150, effects: [(zone: [(effects: [(damage: "4d6", type: "acid")])])]"#;
const FOG: &str = r#"shape: "burst", feet: 20, range: 150, effects: [(zone: [], ground: ["fog"])]"#;
const WIDE: [&str; 9] = [".............................."; 9];

fn knows(keys: &str) -> String {
    format!(r#"{SWORD_ONLY}, caster_level: 9, spell_like: [(kind: "magic-missile", name: "Spell", {keys})]"#)
}

fn is_inside(battle: &Battle, who: CreatureId) -> bool {
    battle.fighter(who).areas_here().next().is_some()
}

fn lay(battle: &mut Battle, square: &str) {
    next_choice(battle);
    battle.answer(Answer::Act(SPELL.toward(at(square)))).unwrap();
    next_choice(battle);
    battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
}

#[test]
fn it_lays_a_harmful_zone_on_an_enemy_and_not_on_the_friend_beside_that() {
    let others = [("ogre", "them", "M3", ""), ("fighter-4", "us", "L3", "")];
    let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", &knows(CLOUD)), others[0], others[1]]);
    assert_eq!(verbs(&mut battle)[0], SPELL);
    assert!(is_inside(&battle, FIRST) && !is_inside(&battle, SECOND));
}

#[test]
fn it_walks_out_of_a_harmful_zone_and_round_one() {
    for (start, square) in [("M5", "M5"), ("J5", "G5")] {
        let fighter = ("fighter-8", "them", start, SWORD_ONLY);
        let mut battle = staged(&WIDE, "", &[("ogre", "us", "A5", &knows(CLOUD)), fighter]);
        lay(&mut battle, square);
        let before = battle.fighter(FIRST).pools();
        next_choice(&mut battle);
        let before = if start == square { battle.fighter(FIRST).pools() } else { before };
        turn(&mut battle);
        assert!(!is_inside(&battle, FIRST) && battle.fighter(FIRST).pools() == before);
        assert!(battle.fighter(FIRST).footprint().at.x < at(start).x);
    }
}

#[test]
fn it_fogs_archers_only_when_it_is_the_weaker() {
    for (kind, fogs) in [("kobold", true), ("fighter-8", false)] {
        let archers = ["Z2", "Z3"].map(|at| ("orc", "them", at, r#"weapons: ["longbow"]"#));
        let mut battle = staged(&FIELD, "", &[(kind, "us", "A3", &knows(FOG)), archers[0], archers[1]]);
        assert_eq!(verbs(&mut battle).contains(&SPELL), fogs, "{kind}");
    }
}

#[test]
fn it_lays_no_second_fog_while_its_first_stands() {
    let archers = ["Z2", "Z3"].map(|at| ("orc", "them", at, r#"weapons: ["longbow"]"#));
    let mut battle = staged(&FIELD, "", &[("kobold", "us", "A3", &knows(FOG)), archers[0], archers[1]]);
    lay(&mut battle, "M3");
    while next_choice(&mut battle) != Question::Turn(ME) {
        battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    }
    assert!(!verbs(&mut battle).contains(&SPELL));
}

#[test]
fn it_teleports_over_a_chasm_to_its_enemy() {
    let hop = knows(r#"shape: "self", effects: [(teleport: 500)]"#);
    let mut battle = staged(&["....vvvv...."; 3], "", &[("fighter-4", "us", "A2", &hop), ("orc", "them", "K2", "")]);
    turn(&mut battle);
    assert_eq!(battle.fighter(ME).footprint().steps_to(battle.fighter(FIRST).footprint()), 1);
}

#[test]
fn it_dispels_only_when_there_is_something_worth_it() {
    let hold = knows(r#"shape: "target", range: 150, effects: [(condition: "paralyzed")]"#);
    let dispel = knows(r#"shape: "target", range: 150, effects: [(dispel: 10)]"#);
    for is_held in [true, false] {
        let creatures = [("orc", "us", "A3", &*hold), ("orc", "them", "Z3", &*dispel), ("ogre", "them", "V3", "")];
        let mut battle = staged(&FIELD, "", &creatures);
        for action in is_held.then(|| SPELL.at(SECOND)).into_iter().chain([Verb::EndTurn.unaimed()]) {
            next_choice(&mut battle);
            battle.answer(Answer::Act(action)).unwrap();
        }
        assert_eq!(turn(&mut battle).contains(&SPELL.at(SECOND)), is_held);
    }
}
