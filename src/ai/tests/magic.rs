//! Healing, blasting and keeping clear.

use super::*;

const SPELL: Verb = Verb::Cast(SpellId(0));

#[test]
fn it_walks_to_a_dying_friend_and_heals_it() {
    let cleric = ("cleric-4", "us", "A3", r#"spells: ["cure-light-wounds"], special_attacks: []"#);
    let mut battle = staged(&FIELD, "", &[cleric, ("fighter-4", "us", "D3", ""), ("orc", "them", "Z3", "")]);
    battle.set_pool(FIRST, 1, -3);
    assert_eq!(turn(&mut battle)[1], SPELL.at(FIRST));
}

#[test]
fn it_keeps_a_cure_while_nobody_is_hurt_and_blesses_before_the_clash() {
    let cleric = ("cleric-4", "us", "A3", r#"spells: ["cure-light-wounds", "bless"], special_attacks: []"#);
    let friends = ["B3", "B4"].map(|at| ("fighter-4", "us", at, ""));
    let mut battle = staged(&FIELD, "", &[cleric, friends[0], friends[1], ("orc", "them", "Z3", "")]);
    let cast: Vec<_> = unopposed(&mut battle, 2).into_iter().filter(|verb| matches!(verb, Verb::Cast(_))).collect();
    assert_eq!(cast, [Verb::Cast(SpellId(1))]);
}

#[test]
fn it_places_a_fireball_to_catch_enemies_and_no_friend() {
    let wizard = ("wizard-8", "us", "A3", r#"spells: ["fireball"], potions: []"#);
    let others = [("orc", "them", "M3", ""), ("orc", "them", "N2", ""), ("fighter-4", "us", "L3", "")];
    let mut battle = staged(&FIELD, "", &[wizard, others[0], others[1], others[2]]);
    let question = next_choice(&mut battle);
    let Answer::Act(action) = decide(&battle, &question) else { panic!("a turn takes an action") };
    let mut caught = battle.rules().affected(battle.fighter(ME), &action).creatures;
    caught.sort();
    assert_eq!((action.verb, caught), (SPELL, vec![FIRST, SECOND]));
}

#[test]
fn it_steps_out_of_reach_before_it_casts() {
    let wizard = ("wizard-4", "us", "C3", r#"spells: ["scorching-ray"], potions: []"#);
    let mut battle = staged(&FIELD, "", &[wizard, ("bugbear", "them", "D3", "")]);
    assert_eq!(verbs(&mut battle)[..2], [Verb::Move(Gait::Adjust), SPELL]);
}

#[test]
fn it_breathes_on_a_group() {
    let breath = r#"breath: (shape: "cone", feet: 30, dc: 15, effects: [(damage: "4d6", type: "fire")])"#;
    let foes = ["F2", "F4"].map(|at| ("fighter-4", "them", at, ""));
    let mut battle = staged(&FIELD, "", &[("orc", "us", "B3", breath), foes[0], foes[1]]);
    assert!(verbs(&mut battle).contains(&SPELL));
}

#[test]
fn it_struggles_out_of_a_web_that_keeps_it_from_the_enemy() {
    let web =
        r#"special_qualities: [(name: "Web", when: "turn starts", effects: [(condition: "restrained", escape: 15)])]"#;
    let mut battle = staged(&FIELD, "", &[("ogre", "us", "A3", web), ("orc", "them", "Z3", "")]);
    assert!(unopposed(&mut battle, 2).contains(&Verb::SlipBonds));
}

#[test]
fn it_divides_missiles_that_one_enemy_does_not_need() {
    let wizard = ("wizard-8", "us", "A3", r#"spells: ["magic-missile"], potions: []"#);
    let mut battle = staged(&FIELD, "", &[wizard, ("orc", "them", "M3", ""), ("orc", "them", "N2", "")]);
    for orc in [FIRST, SECOND] {
        battle.set_pool(orc, 0, 0);
        battle.set_pool(orc, 1, 5);
    }
    let cast = turn(&mut battle).into_iter().find(|it| it.verb == SPELL).expect("it casts");
    assert_eq!([FIRST, SECOND].map(|orc| cast.aim.share(orc, 4)), [2, 2]);
}

#[test]
fn it_wakes_a_friend_and_orders_one_that_it_has_charmed() {
    for (condition, mark, wanted) in [("asleep", SECOND, "wake"), ("charmed", FIRST, "order")] {
        let hex = format!(
            r#"special_attacks: [(name: "Hex", uses: 1, shape: "target", range: 100, effects: [(condition: "{condition}")])]"#
        );
        let others = [("ogre", "them", "M4", ""), ("ogre", "us", "D2", ""), ("orc", "them", "Z3", "")];
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", &hex), others[0], others[1], others[2]]);
        next_choice(&mut battle);
        battle.answer(Answer::Act(SPELL.at(mark))).unwrap();
        let verbs = unopposed(&mut battle, 3);
        assert!(verbs.iter().any(|it| matches!(it, Verb::Own(own, _) if own.id == wanted)), "{wanted}: {verbs:?}");
    }
}
