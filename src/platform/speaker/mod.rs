//! Plays sounds. The device is open only while there is something to hear, and where there is none, nothing is heard.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
mod mixer;

use std::sync::Arc;

use mixer::Inbox;
pub use mixer::{Mixer, Voice};

pub struct Speaker {
    inbox: Arc<Inbox>,
    /// Plays the mixer until that falls silent. It gives nothing if the device is missing or has gone away.
    device: fn(Mixer) -> Option<()>,
}

impl Default for Speaker {
    fn default() -> Self {
        Speaker::through(device::play)
    }
}

impl Speaker {
    pub(super) fn through(device: fn(Mixer) -> Option<()>) -> Self {
        Speaker { inbox: Arc::default(), device }
    }

    /// Over whatever is playing. It returns at once.
    pub fn play(&self, voice: Voice) {
        if self.inbox.post(voice) {
            let (inbox, device) = (self.inbox.clone(), self.device);
            std::thread::spawn(move || while !inbox.close(device(Mixer::new(inbox.clone())).is_none()) {});
        }
    }
}
