//! The device on Windows and macOS, both of which take samples as `f32` whatever the hardware does.

use std::sync::mpsc::channel;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::{Mixer, PATIENCE};

pub fn play(mut mixer: Mixer) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (tell, goes_on) = channel();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        tell.send(mixer.fill(samples, config.channels.into(), config.sample_rate)).unwrap_or_default();
    };
    let stream = device.build_output_stream(config, fill, |_| {}, Some(PATIENCE)).ok()?;
    stream.play().ok()?;
    while goes_on.recv_timeout(PATIENCE).ok()? {}
    Some(())
}
