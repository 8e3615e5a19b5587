//! A batch of numbered tasks, shared among threads.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Every core but one, which is left to the window.
pub fn spare_cores() -> usize {
    (cores() - 1).max(1)
}

/// Does the tasks `0..count`, and hands their results to `take` in that order, so any number of threads gives what one
/// would. `threads` is one for each core unless given. Each makes itself a worker, which may keep things between tasks.
/// A task that gives `None` cuts the batch short: `take` has then had just what a shorter batch would give it.
pub fn in_order<T: Send, W: FnMut(u64) -> Option<T>>(
    count: u64,
    threads: Option<usize>,
    new_worker: impl Fn() -> W + Sync,
    take: impl FnMut(T) + Send,
) {
    let (next, results) = (AtomicU64::new(0), Mutex::new((0, BTreeMap::new(), take)));
    let work = || -> Option<()> {
        let mut worker = None;
        loop {
            let index = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count)?;
            let Some(result) = worker.get_or_insert_with(&new_worker)(index) else {
                next.fetch_max(count, Ordering::Relaxed);
                return None;
            };
            let (taken, early, take) = &mut *results.lock().ok()?;
            early.insert(index, result);
            while let Some(result) = early.remove(taken) {
                take(result);
                *taken += 1;
            }
        }
    };
    thread::scope(|scope| {
        // This thread works too, so the batch is done even if the system will start no other.
        for _ in 1..count.min(threads.unwrap_or_else(cores) as u64) {
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
}
