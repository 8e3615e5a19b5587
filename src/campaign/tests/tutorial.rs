//! Each lesson played as it is taught, and then by a pupil who does not listen.

use super::*;
use crate::campaign::tutorial::script::PUPIL;
use crate::campaign::tutorial::{Advice, Coach, Deed, Lesson, lessons};

struct Class {
    coach: Coach,
    battle: Battle,
    dice: Generator,
    events: Vec<Event>,
}

impl Class {
    fn new(lesson: &'static Lesson, seed: u64) -> Self {
        let battle = rules::start(Arc::new(lesson.encounter()));
        Class { coach: Coach::new(lesson), battle, dice: Generator::new(seed), events: Vec::new() }
    }

    /// Plays the foe until the pupil is asked something, or the fight ends.
    fn next(&mut self) -> (Option<Question>, Advice) {
        let mut minds = Minds::new(vec![self.coach.lesson.opponent(); 2]);
        loop {
            let question = self.battle.advance_rolling(&mut self.dice).ok();
            self.events.extend(self.battle.take_events());
            match question {
                Some(question) if question.who() != PUPIL => minds.play(&mut self.battle, &question),
                _ => return (question.clone(), self.coach.advise(&self.battle, &self.events, question.as_ref())),
            }
        }
    }

    /// Does as it is told. Gives the steps that were shown, and whether the lesson was finished.
    fn obey(&mut self) -> (Vec<usize>, bool) {
        let mut shown = Vec::new();
        for _ in 0..100 {
            let (question, advice) = self.next();
            match advice {
                Advice::Tell(_) => {
                    shown.push(self.coach.place(&self.events));
                    self.coach.go_on(&self.events);
                }
                Advice::Ask(step) => {
                    let (deed, _) = step.task.expect("it asks for something");
                    shown.push(self.coach.place(&self.events));
                    let answer = deed.answer(&self.battle, &question.expect("a task comes with a question"));
                    self.battle.answer(answer.expect("a task can be done")).unwrap();
                }
                Advice::Aside => {
                    // No step has this number, so a script that is interrupted fails its test.
                    shown.push(usize::MAX);
                    self.battle.answer(Answer::Accept(false)).unwrap();
                }
                Advice::Astray(_) => return (shown, false),
                Advice::Finished => return (shown, true),
            }
        }
        panic!("{} goes round in circles: {shown:?}", self.coach.lesson.key);
    }
}

#[test]
fn a_pupil_who_does_as_told_is_shown_every_step_once_and_finishes() {
    let keys: Vec<_> = lessons().iter().map(|lesson| &lesson.key).collect();
    assert_eq!(keys, ["moving", "wounds", "guarding", "readying", "knockback"]);
    for lesson in lessons() {
        let every_step = (0..lesson.steps.len()).collect();
        assert_eq!(Class::new(lesson, lesson.seed).obey(), (every_step, true), "{}", lesson.key);
    }
}

/// Whatever has been done and whatever the dice show, a task can be done and the tasks come to an end.
#[test]
fn a_pupil_who_strays_on_any_dice_is_finished_or_offered_a_new_start() {
    let mut endings = [0; 2];
    for (lesson, seed) in lessons().iter().flat_map(|lesson| (0..12).map(move |seed| (lesson, seed))) {
        let (mut class, mut whim) = (Class::new(lesson, seed), Generator::new(!seed));
        for _ in 0..whim.below(6) {
            let Some(question) = class.next().0 else { break };
            let answer = match (&question, whim.below(3)) {
                (Question::Turn(_), 0) => Answer::Act(Verb::EndTurn.unaimed()),
                (Question::Turn(_), 1) => {
                    let anywhere = Square::new(whim.below(12) as i16, whim.below(7) as i16);
                    let Ok(answer) = Deed::Walk(anywhere).answer(&class.battle, &question) else { continue };
                    answer
                }
                (Question::Prompt(_), 0 | 1) => Answer::Accept(false),
                _ => crate::ai::decide(&class.battle, &question),
            };
            class.battle.answer(answer).unwrap();
        }
        endings[usize::from(class.obey().1)] += 1;
    }
    assert!(endings.iter().all(|&count| count > 0), "{endings:?}");
}

#[test]
fn taking_events_back_takes_the_lesson_back() {
    let mut class = Class::new(&lessons()[0], lessons()[0].seed);
    assert!(class.obey().1);
    let first_task = lessons()[0].steps.iter().position(|step| step.task.is_some());
    assert_eq!(Some(class.coach.place(&[])), first_task);
}
