//! Work done off the render thread, so that no frame waits for it.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::wake::Wake;
use crate::analysis::odds::Cancel;

/// The answer to the latest question asked of it. Asking another cancels the one before.
pub struct Background<K, T> {
    question: Option<K>,
    running: Option<(Task<T>, Cancel)>,
    answer: Option<T>,
}

impl<K, T> Default for Background<K, T> {
    fn default() -> Self {
        Background { question: None, running: None, answer: None }
    }
}

impl<K: PartialEq, T: Send + 'static> Background<K, T> {
    /// Call it every frame. `prepare` runs here, and only when the question is new; what it returns runs elsewhere.
    pub fn ask<W>(&mut self, question: K, wake: &mut Wake, prepare: impl FnOnce(Cancel) -> W)
    where
        W: FnOnce() -> T + Send + 'static,
    {
        if self.question.as_ref() != Some(&question) {
            self.stop();
            let cancel = Cancel::default();
            let work = prepare(cancel.clone());
            self.running = Some((AsyncComputeTaskPool::get().spawn(async move { work() }), cancel));
            self.question = Some(question);
        }
        if let Some((task, _)) = &mut self.running {
            wake.keep();
            if let Some(answer) = check_ready(task) {
                (self.answer, self.running) = (Some(answer), None);
            }
        }
    }

    /// The answer to the question now being asked, once it is in.
    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref().filter(|_| self.running.is_none())
    }

    /// The last answer that came in, which saves a panel from blinking while the next is worked out.
    pub fn latest(&self) -> Option<&T> {
        self.answer.as_ref()
    }
}

impl<K, T> Background<K, T> {
    fn stop(&mut self) {
        if let Some((_, cancel)) = self.running.take() {
            cancel.cancel();
        }
    }
}

impl<K, T> Drop for Background<K, T> {
    fn drop(&mut self) {
        self.stop();
    }
}
