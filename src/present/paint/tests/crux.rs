//! The figure that a prompt leads with.

use crate::analysis::odds::Oddsmaker;
use crate::present::paint::preview::crux;
use crate::rules::tests::harness::*;

/// Of the prompt that the battle comes to next: the label, and the figures of no and of yes.
fn told(battle: &mut Battle) -> String {
    let Some(Question::Prompt(prompt)) = battle.resolve() else { panic!("no prompt came") };
    let [no, yes] = Oddsmaker::default().answers(battle).unwrap();
    let crux = crux(prompt, [&no, &yes]).unwrap();
    format!("{}: {}", crux.label, crux.values.join(" or "))
}

#[test]
fn a_caster_and_its_guard_are_each_told_the_chance_that_the_spell_is_lost() {
    let mut play = Scene::new("AX").with('X', r#"spells: ["shield"]"#).begin();
    play.does('A', Verb::Guard);
    assert!(play.can('X', Verb::Cast(SpellId(0))));
    play.battle.obey(Answer::Act(Verb::Cast(SpellId(0)).unaimed()));
    // The guard hits on a 10, and Concentration at DC 11 + 1d100 then fails 97.75% of the time. DC 16 needs a 16.
    assert_eq!(told(&mut play.battle), "the spell is lost: 54% or 75%");
    play.battle.obey(Answer::Accept(false));
    assert_eq!(told(&mut play.battle), "spoils the spell: 0% or 54%");
}

#[test]
fn balance_leads_with_the_fall_where_there_is_one() {
    // Failing Strength by 1 is no push, or 5 ft for one who passes Balance at DC 13.
    for (drawing, expected) in [("AXv", "you go over the edge: 0% or 40%"), ("AX.", "you end up prone: 100% or 60%")] {
        let mut play = Scene::new(drawing).with('X', TOUGH).begin();
        play.battle.inflict(play.id('A'), play.id('X'), 3);
        let Some(Question::Roll(roll)) = play.battle.resolve() else { panic!("no Strength check came") };
        play.battle.obey(Answer::Rolled(roll.dice.showing(7).unwrap()));
        assert_eq!(told(&mut play.battle), expected);
    }
}
