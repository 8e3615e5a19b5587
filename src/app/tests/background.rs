//! Work in the background.

use std::sync::mpsc::channel;

use crate::app::background::Background;
use crate::app::wake::Wake;
use crate::platform::job::Reporter;

#[test]
fn a_new_question_cancels_the_old_work_and_hears_nothing_more_from_it() {
    let (mut job, wake, (told, heard)) = (Background::default(), &mut Wake::default(), channel());
    job.follow(1, wake, || {
        move |reporter: &mut Reporter<&str>| {
            while !reporter.cancel.is_cancelled() {
                std::thread::yield_now();
            }
            reporter.report("stale");
            told.send(()).unwrap();
            "stale"
        }
    });
    let fresh = |_: &mut Reporter<&str>| "fresh";
    job.follow(2, wake, || fresh);
    heard.recv().unwrap();
    while job.is_running() {
        job.follow(2, wake, || fresh);
    }
    assert_eq!(job.latest(), Some(&"fresh"));
}
