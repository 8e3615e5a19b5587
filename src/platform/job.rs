//! Work in the background, so that no frame waits for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::clock::Instant;

/// Between reports of progress.
const INTERVAL: Duration = Duration::from_millis(350);

/// Asks work to stop early. Its clones are all one switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The owner's end of one piece of work. Dropping it cancels the work, which runs on until it looks at its [`Cancel`].
/// Work that keeps something from one job to the next takes it along, and gives it back with its result.
pub struct Job<T> {
    shared: Arc<Shared<T>>,
    cancel: Cancel,
}

/// The work's end.
pub struct Reporter<T> {
    pub cancel: Cancel,
    shared: Arc<Shared<T>>,
    wake: Box<dyn Fn() + Send>,
    last_report: Option<Instant>,
}

struct Shared<T> {
    state: Mutex<State<T>>,
    /// Signalled when the work is cancelled, and when it is over.
    changed: Condvar,
}

struct State<T> {
    unread: Option<T>,
    is_over: bool,
}

impl<T: Send + 'static> Job<T> {
    /// What `work` returns is its last report. `wake` is called after each report and at the end, from anywhere.
    pub fn start(wake: impl Fn() + Send + 'static, work: impl FnOnce(&mut Reporter<T>) -> T + Send + 'static) -> Self {
        let state = Mutex::new(State { unread: None, is_over: false });
        let (shared, cancel) = (Arc::new(Shared { state, changed: Condvar::new() }), Cancel::default());
        let mut reporter =
            Reporter { cancel: cancel.clone(), shared: shared.clone(), wake: Box::new(wake), last_report: None };
        std::thread::spawn(move || {
            let result = work(&mut reporter);
            *reporter.shared.state() = State { unread: Some(result), is_over: true };
        });
        Job { shared, cancel }
    }
}

impl<T> Job<T> {
    /// The newest report, once. Older ones that were not read are lost.
    pub fn poll(&self) -> Option<T> {
        self.shared.state().unread.take()
    }

    /// Whether the work has ended, so that [`Job::poll`] gives its result.
    pub fn has_ended(&self) -> bool {
        self.shared.state().is_over
    }

    /// Whether the work has ended and its last report has been read. Work that panics ends without one.
    pub fn is_over(&self) -> bool {
        let state = self.shared.state();
        state.is_over && state.unread.is_none()
    }

    /// As [`Job::poll`], but gives quick work this long to end, which saves a frame. Nothing may depend on the wait.
    pub fn poll_within(&self, patience: Duration) -> Option<T> {
        self.shared.wait(patience, |state| state.is_over).unread.take()
    }

    /// Waits for the end. It is for what must be on the disk before the program goes on or closes.
    pub fn finish(self) -> Option<T> {
        self.poll_within(Duration::MAX)
    }

    /// Its last report still comes in.
    pub fn cancel(&self) {
        // Under the lock, so that a pause that is just beginning cannot miss it.
        let _state = self.shared.state();
        self.cancel.cancel();
        self.shared.changed.notify_all();
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl<T> Reporter<T> {
    pub fn report(&mut self, news: T) {
        self.shared.state().unread = Some(news);
        self.last_report = Some(Instant::now());
        (self.wake)();
    }

    /// Reports only now and then, so it can be called at every step.
    pub fn progress(&mut self, news: impl FnOnce() -> T) {
        if self.last_report.is_none_or(|last| last.elapsed() >= INTERVAL) {
            self.report(news());
        }
    }

    /// Does nothing for this long, or until the job is cancelled.
    pub fn pause(&self, length: Duration) {
        drop(self.shared.wait(length, |_| self.cancel.is_cancelled()));
    }
}

/// It runs after a panic too.
impl<T> Drop for Reporter<T> {
    fn drop(&mut self) {
        self.shared.state().is_over = true;
        self.shared.changed.notify_all();
        (self.wake)();
    }
}

impl<T> Shared<T> {
    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait(&self, longest: Duration, until: impl Fn(&State<T>) -> bool) -> MutexGuard<'_, State<T>> {
        let waited = self.changed.wait_timeout_while(self.state(), longest, |state| !until(state));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}
