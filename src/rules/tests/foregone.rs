//! Which prompts have only one sensible answer.

use super::harness::*;

/// Plays an action of `who` up to its first prompt, with these totals on the dice, and gives the verdict on that.
#[track_caller]
fn verdict(play: &mut Play, who: char, action: Action, totals: &[i32]) -> Option<bool> {
    assert!(play.may(who, action.clone()));
    play.battle.obey(Answer::Act(action));
    first_prompt(play, totals)
}

#[track_caller]
fn first_prompt(play: &mut Play, totals: &[i32]) -> Option<bool> {
    let (battle, mut totals) = (&mut play.battle, totals.iter());
    loop {
        match battle.resolve().expect("a prompt comes") {
            Question::Roll(roll) => battle.obey(Answer::Rolled(roll.dice.showing(*totals.next().unwrap()).unwrap())),
            Question::Prompt(prompt) => return battle.rules().foregone(battle.fighter(prompt.who), prompt.kind),
            Question::Turn(_) => unreachable!("the action is under way"),
        }
    }
}

fn wolves(rules: &str, drawing: &str) -> Play {
    let scene = Scene::new(drawing).under(rules, "");
    drawing.chars().filter(char::is_ascii_uppercase).fold(scene, |it, who| it.with(who, r#"kind: "wolf""#)).begin()
}

#[test]
fn an_opening_is_taken_unasked_only_if_no_other_enemy_could_give_one() {
    for rules in ["d20", "fifth"] {
        for (drawing, expected) in [("AX....", Some(true)), ("AX...Y", None)] {
            let mut play = wolves(rules, drawing);
            if rules == "d20" {
                play.does('A', Verb::Guard);
            }
            assert_eq!(verdict(&mut play, 'X', Gait::Walk.along(squares("C1 D1")), &[]), expected, "{rules}");
        }
    }
}

#[test]
fn a_held_attack_goes_unasked_at_the_one_enemy_that_it_waited_for() {
    for rules in ["d20", "undnd", "fifth"] {
        for (is_named, expected) in [(true, Some(true)), (false, None)] {
            let mut play = wolves(rules, "A..X.Y");
            let enemy = is_named.then(|| play.id('X'));
            play.act('A', Plan::Attack(MAIN).when(enemy, When::ComesWithinReach), []);
            assert_eq!(verdict(&mut play, 'X', Gait::Walk.along(squares("C1 B1")), &[]), expected, "{rules}");
        }
    }
}

#[test]
fn balance_is_asked_only_where_it_can_be_passed_and_passing_has_a_risk() {
    // A Strength check that fails by less than 5 is no push, or 5 ft for one who keeps its feet, at DC 10 + wounds.
    for (drawing, wounds, expected) in [("AX...", 3, Some(true)), ("AXv..", 3, None), ("AXv..", 11, Some(false))] {
        let mut play = Scene::new(drawing).with('X', TOUGH).begin();
        play.battle.inflict(play.id('A'), play.id('X'), wounds);
        assert_eq!(first_prompt(&mut play, &[wounds + 4]), expected, "{drawing} {wounds}");
    }
}

#[test]
fn a_cleave_is_asked_only_where_there_is_a_choice_of_targets() {
    for (drawing, expected) in [("AX Y.", Some(true)), ("AX YZ", None)] {
        let mut play = Scene::new(drawing).with('A', r#"feats: ["Power Attack", "Cleave"]"#).begin();
        play.set_pools('X', [0, 1]);
        let blow = Verb::Attack(MAIN).at(play.id('X'));
        assert_eq!(verdict(&mut play, 'A', blow, &[15, 3, 20]), expected, "{drawing}");
    }
}

#[test]
fn casting_defensively_is_asked_only_where_the_check_is_in_doubt() {
    // The DC for a first-level spell is 16.
    for (ranks, expected) in [(15, Some(true)), (14, None)] {
        let caster = format!(r#"spells: ["shield"], skills: (concentration: {ranks})"#);
        let mut play = Scene::new("AX").with('X', &caster).begin();
        play.does('A', Verb::Guard);
        assert_eq!(verdict(&mut play, 'X', Verb::Cast(SpellId(0)).unaimed(), &[]), expected);
    }
}

#[test]
fn one_who_is_down_springs_up_unasked_before_a_blow() {
    let mut play = Scene::new("AX").begin();
    play.does('A', Verb::DropProne);
    let blow = Verb::Attack(MAIN).at(play.id('A'));
    assert_eq!(verdict(&mut play, 'X', blow, &[]), Some(true));
}
