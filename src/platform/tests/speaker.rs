//! The mixer, through devices that are no more than functions.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use crate::platform::speaker::{Speaker, Voice};

/// So many samples at one level. The receiver is cut off when the voice is dropped.
fn level(level: f32, count: usize) -> (Voice, Receiver<()>) {
    let ((alive, ended), mut samples) = (channel(), std::iter::repeat_n(level, count));
    let voice = move |_| {
        let _held = &alive;
        samples.next()
    };
    (Box::new(voice), ended)
}

fn await_the_end(ended: &Receiver<()>) {
    assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Err(RecvTimeoutError::Disconnected));
}

#[test]
fn sounds_add_up_short_of_clipping_and_silence_gives_the_device_up() {
    static HEARD: Mutex<Vec<f32>> = Mutex::new(Vec::new());
    let speaker = Speaker::through(|mut mixer| {
        let (mut heard, mut samples) = (HEARD.lock().unwrap(), [0.0; 20]);
        while mixer.fill(&mut samples, 2, 100) {
            heard.extend(samples);
        }
        Some(())
    });
    let ((loud, _), (quiet, ended)) = (level(1.5, 1), level(0.1, 2));
    // The device is held up until both are posted, and they are posted all the same.
    let held = HEARD.lock().unwrap();
    speaker.play(loud);
    speaker.play(quiet);
    drop(held);
    await_the_end(&ended);
    let heard = HEARD.lock().unwrap();
    assert!((0.9..1.0).contains(&heard[0]) && (heard[2] - 0.1).abs() < 0.001, "{:?}", &heard[..6]);
    assert!(heard[0] == heard[1] && heard[4..].iter().all(|&sample| sample == 0.0));
    assert!(heard.len() < 2 * 100 * 5, "it was open for {} samples", heard.len());
}

#[test]
fn with_no_device_each_sound_is_dropped() {
    let speaker = Speaker::through(|_| None);
    for _ in 0..3 {
        let (voice, ended) = level(0.1, usize::MAX);
        speaker.play(voice);
        await_the_end(&ended);
    }
}
