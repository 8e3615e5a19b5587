use std::sync::mpsc::channel;
use std::time::Duration;

use crate::platform::job::Job;
use crate::platform::parallel::in_order;

#[test]
fn a_job_reports_wakes_its_owner_and_gives_a_last_report_when_cancelled() {
    let (wake, woken) = channel();
    let wake = move || _ = wake.send(());
    let job = Job::start(wake, |reporter| {
        reporter.progress(|| "begun");
        reporter.pause(Duration::MAX);
        "stopped"
    });
    woken.recv().unwrap();
    assert_eq!((job.poll(), job.poll_within(Duration::ZERO), job.is_over()), (Some("begun"), None, false));
    job.cancel();
    woken.recv().unwrap();
    assert_eq!((job.is_over(), job.poll(), job.is_over()), (false, Some("stopped"), true));
}

#[test]
fn a_job_that_panics_is_over_with_no_result() {
    assert_eq!(Job::<()>::start(|| {}, |_| panic!("on purpose")).finish(), None);
}

#[test]
fn a_batch_comes_in_order_and_ends_before_the_first_task_that_gives_up() {
    for (threads, last) in [(1, 500), (7, 500), (7, 123)] {
        let mut taken = Vec::new();
        in_order(500, Some(threads), || |index| (index != last).then_some(index), |index| taken.push(index));
        assert!(taken.into_iter().eq(0..last));
    }
}
