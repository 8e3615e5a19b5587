//! Adds up the sounds that are playing, on the device's thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Any more are left out.
const MOST_VOICES: usize = 12;
/// The seconds of silence before the device is given up. Opening it for each blow would make each one late.
const LINGER: f32 = 4.0;
/// A device that asks for nothing for this long has gone away.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// Given the seconds from one sample to the next, it gives its next sample, until it has ended.
pub type Voice = Box<dyn FnMut(f32) -> Option<f32> + Send>;

/// The sounds that have yet to start.
#[derive(Default)]
pub struct Inbox(Mutex<Waiting>);

#[derive(Default)]
struct Waiting {
    voices: Vec<Voice>,
    is_open: bool,
}

impl Inbox {
    /// Says whether the device has to be opened for it.
    pub fn post(&self, voice: Voice) -> bool {
        let mut waiting = self.waiting();
        waiting.voices.push(voice);
        waiting.voices.truncate(MOST_VOICES);
        !std::mem::replace(&mut waiting.is_open, true)
    }

    /// Says whether it could: a sound may have come just as the device was given up.
    pub fn close(&self, has_failed: bool) -> bool {
        let mut waiting = self.waiting();
        if has_failed {
            waiting.voices.clear();
        }
        waiting.is_open = !waiting.voices.is_empty();
        !waiting.is_open
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Mixer {
    inbox: Arc<Inbox>,
    voices: Vec<Voice>,
    /// The seconds since anything was heard.
    silence: f32,
}

impl Mixer {
    pub(super) fn new(inbox: Arc<Inbox>) -> Self {
        Mixer { inbox, voices: Vec::new(), silence: 0.0 }
    }

    /// The same in every channel. Says whether to go on: once it has said no, it stays silent.
    pub fn fill(&mut self, samples: &mut [f32], channels: usize, rate: u32) -> bool {
        if self.silence < LINGER {
            self.voices.append(&mut self.inbox.waiting().voices);
            self.voices.truncate(MOST_VOICES);
        }
        let step = 1.0 / rate as f32;
        for frame in samples.chunks_mut(channels) {
            let mut sum = 0.0;
            self.voices.retain_mut(|voice| voice(step).map(|sample| sum += sample).is_some());
            // It leaves quiet sounds as they are, and rounds a heap of them off short of clipping.
            frame.fill(f32::tanh(sum));
            self.silence = if self.voices.is_empty() { self.silence + step } else { 0.0 };
        }
        self.silence < LINGER
    }
}
