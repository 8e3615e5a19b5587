//! Finds the place in a lesson from what has happened, so that undo and running ahead need no care.

use super::{Deed, Lesson, Step};
use crate::battle::{Battle, Event, Happening, Question};

pub struct Coach {
    pub lesson: &'static Lesson,
    /// The steps before this one have been read.
    read: usize,
}

pub enum Advice {
    /// To be read, and then dismissed with [`Coach::go_on`].
    Tell(&'static Step),
    Ask(&'static Step),
    /// The fight has asked something that the script has no part in.
    Aside,
    /// The script cannot be followed from here, for this reason.
    Astray(&'static str),
    Finished,
}

impl Coach {
    pub fn new(lesson: &'static Lesson) -> Self {
        Coach { lesson, read: 0 }
    }

    /// The index of the step that the player is at. It is past the last once the lesson is finished.
    pub fn place(&self, mut events: &[Event]) -> usize {
        let (steps, mut passed) = (&self.lesson.steps, 0);
        for (index, (_, cue)) in steps.iter().enumerate().filter_map(|(index, step)| Some((index, step.task?))) {
            let Some(found) = events.iter().position(|event| cue.is(&event.what)) else { break };
            (events, passed) = (&events[found + 1..], index + 1);
        }
        (passed..steps.len()).find(|&index| steps[index].task.is_some() || index >= self.read).unwrap_or(steps.len())
    }

    pub fn go_on(&mut self, events: &[Event]) {
        self.read = self.place(events) + 1;
    }

    /// `events` are those that the player has seen, and `question` is the one that waits for them, if any does.
    pub fn advise(&self, battle: &Battle, events: &[Event], question: Option<&Question>) -> Advice {
        let Some(step) = self.lesson.steps.get(self.place(events)) else { return Advice::Finished };
        let Some((deed, _)) = step.task else { return Advice::Tell(step) };
        if events.iter().any(|event| matches!(event.what, Happening::End { .. })) {
            return Advice::Astray("The fight is over.");
        }
        match question {
            None => Advice::Ask(step),
            Some(Question::Prompt(_)) if deed == Deed::Accept => Advice::Ask(step),
            Some(Question::Prompt(_) | Question::Roll(_)) => Advice::Aside,
            Some(_) if battle.clock().round > self.lesson.rounds => Advice::Astray("Its moment has passed."),
            Some(turn) => deed.answer(battle, turn).map_or_else(|why| Advice::Astray(why.0), |_| Advice::Ask(step)),
        }
    }
}
