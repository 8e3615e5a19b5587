//! The choices that are made without a survey.

use super::*;
use crate::ai::{obvious, quick};

#[test]
fn standing_up_and_striking_at_an_edge_are_what_a_survey_would_choose() {
    let encounter = Arc::new(Encounter::open("tests/levels/four-a-side.ron", Library::shipped()).unwrap());
    let (mut stands, mut pushes) = (0, 0);
    for seed in 0..20 {
        play_out(&encounter, seed, |battle, question| {
            let me = battle.fighter(question.who());
            let budget = me.rules().budget(me);
            if let (Question::Turn(_), Some(idea)) = (question, obvious::idea(me, budget)) {
                let (is_a_stand, is_a_push) = (idea.action.verb == Verb::StandUp, idea.motive.starts_with("knock"));
                if is_a_stand || is_a_push {
                    let surveyed = quick::after_a_survey(me, budget).unwrap();
                    assert_eq!(idea.action.verb, surveyed.action.verb, "seed {seed}");
                }
                (stands, pushes) = (stands + i32::from(is_a_stand), pushes + i32::from(is_a_push));
            }
        });
    }
    assert!(stands > 0 && pushes > 0, "{stands} and {pushes}");
}
