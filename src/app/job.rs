//! Long work on a thread of its own, which reports as it goes. The window sleeps between reports.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::wake::{Bell, Wake};
use crate::analysis::odds::Cancel;

/// Between reports of progress.
const INTERVAL: Duration = Duration::from_millis(350);

/// The latest report on the latest question asked of it. Asking another cancels the one before.
pub struct Job<K, T> {
    question: Option<K>,
    running: Option<(Arc<Mutex<Mail<T>>>, Cancel)>,
    report: Option<T>,
}

struct Mail<T> {
    news: Option<T>,
    is_over: bool,
}

/// The worker's end. Dropping it says that the work is over.
pub struct Reporter<T> {
    pub cancel: Cancel,
    mail: Arc<Mutex<Mail<T>>>,
    bell: Bell,
    last: Option<Instant>,
}

/// For a simulation: every core but one, which is left to the window.
pub fn threads() -> Option<usize> {
    Some(std::thread::available_parallelism().map_or(1, NonZero::get).max(2) - 1)
}

fn open<T>(mail: &Mutex<Mail<T>>) -> MutexGuard<'_, Mail<T>> {
    mail.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Job { question: None, running: None, report: None }
    }
}

impl<K: PartialEq + Clone, T: Send + 'static> Job<K, T> {
    /// Call it every frame. `prepare` runs here, and only when the question is new; what it returns runs elsewhere.
    pub fn ask<W>(&mut self, question: &K, wake: &mut Wake, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(&mut Reporter<T>) + Send + 'static,
    {
        if self.question.as_ref() != Some(question) {
            let (mail, cancel) = (Arc::new(Mutex::new(Mail { news: None, is_over: false })), Cancel::default());
            let mut reporter = Reporter { cancel: cancel.clone(), mail: mail.clone(), bell: wake.bell(), last: None };
            *self = Job { question: Some(question.clone()), running: Some((mail, cancel)), report: None };
            let work = prepare();
            std::thread::spawn(move || work(&mut reporter));
        }
        let Some((mail, _)) = &self.running else { return };
        let (news, is_over) = {
            let mut mail = open(mail);
            (mail.news.take(), mail.is_over)
        };
        if news.is_some() || is_over {
            wake.keep();
        }
        self.report = news.or(self.report.take());
        self.running.take_if(|_| is_over);
    }
}

impl<K, T> Job<K, T> {
    pub fn report(&self) -> Option<&T> {
        self.report.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.running.as_ref().is_some_and(|(_, cancel)| !cancel.is_cancelled())
    }

    /// Its last report still comes in.
    pub fn stop(&self) {
        self.running.iter().for_each(|(_, cancel)| cancel.cancel());
    }
}

impl<K, T> Drop for Job<K, T> {
    fn drop(&mut self) {
        self.stop();
    }
}

impl<T> Reporter<T> {
    pub fn tell(&mut self, news: T) {
        open(&self.mail).news = Some(news);
        self.last = Some(Instant::now());
        self.bell.ring();
    }

    /// Tells only now and then.
    pub fn progress(&mut self, news: impl FnOnce() -> T) {
        if self.last.is_none_or(|last| last.elapsed() >= INTERVAL) {
            self.tell(news());
        }
    }
}

impl<T> Drop for Reporter<T> {
    fn drop(&mut self) {
        open(&self.mail).is_over = true;
        self.bell.ring();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_new_question_cancels_the_old_work_and_hears_nothing_more_from_it() {
        let (mut job, wake, (told, heard)) = (Job::default(), &mut Wake::default(), channel());
        job.ask(&1, wake, || {
            move |reporter: &mut Reporter<&str>| {
                while !reporter.cancel.is_cancelled() {
                    std::thread::yield_now();
                }
                reporter.tell("stale");
                told.send(()).unwrap();
            }
        });
        let fresh = |reporter: &mut Reporter<&str>| reporter.tell("fresh");
        job.ask(&2, wake, || fresh);
        heard.recv().unwrap();
        while job.is_running() {
            job.ask(&2, wake, || fresh);
        }
        assert_eq!(job.report(), Some(&"fresh"));
    }
}
