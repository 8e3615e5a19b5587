//! Work done off the render thread, so that no frame waits for it.

use super::prelude::*;
use crate::platform::job::{Cancel, Job, Reporter};

/// A [`Job`] for the latest question asked of it. Asking another cancels the one before.
pub struct Background<K, T> {
    question: Option<K>,
    job: Option<Job<T>>,
    latest: Option<T>,
}

impl<K, T> Default for Background<K, T> {
    fn default() -> Self {
        Background { question: None, job: None, latest: None }
    }
}

impl<K: PartialEq, T: Send + 'static> Background<K, T> {
    /// For quick work, which the window stays awake for. Call it every frame. `prepare` runs here, and only when the
    /// question is new; what it returns runs elsewhere.
    pub fn ask<W>(&mut self, question: K, wake: &mut Wake, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(Cancel) -> T + Send + 'static,
    {
        if self.question.as_ref() != Some(&question) {
            let work = prepare();
            self.job = Some(Job::start(|| {}, |reporter| work(reporter.cancel.clone())));
            self.question = Some(question);
        }
        if self.job.is_some() {
            wake.keep();
        }
        if let Some(job) = self.job.take_if(|job| job.has_ended()) {
            self.latest = job.poll();
        }
    }

    /// As [`Background::ask`], for long work that reports as it goes. The window sleeps between reports.
    pub fn follow<W>(&mut self, question: K, wake: &mut Wake, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(&mut Reporter<T>) -> T + Send + 'static,
    {
        if self.question.as_ref() != Some(&question) {
            *self =
                Background { question: Some(question), job: Some(Job::start(wake.waker(), prepare())), latest: None };
        }
        let news = self.job.as_ref().and_then(Job::poll);
        if self.job.take_if(|job| job.is_over()).is_some() || news.is_some() {
            wake.keep();
        }
        self.latest = news.or(self.latest.take());
    }

    /// The answer to the question now being asked, once it is in.
    pub fn answer(&self) -> Option<&T> {
        self.latest.as_ref().filter(|_| self.job.is_none())
    }

    /// The last answer or report that came in, which saves a panel from blinking while the next is worked out.
    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.is_cancelled())
    }

    /// Its last report still comes in.
    pub fn stop(&self) {
        self.job.iter().for_each(Job::cancel);
    }
}
