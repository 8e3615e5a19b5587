//! What every sound has to keep to.

use strum::VariantArray;

use crate::present::sound::{Sound, Synth};

fn samples(sound: Sound, volume: u8, take: u32, rate: f32) -> Vec<f32> {
    let mut synth = Synth::new(sound, volume, take);
    std::iter::from_fn(|| synth.sample(1.0 / rate)).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap()
}

#[test]
fn every_sound_is_short_audible_far_from_clipping_and_silent_at_both_ends() {
    for &sound in Sound::VARIANTS {
        for (take, rate) in [(0, 16_000.0), (1, 44_100.0), (2, 48_000.0)] {
            let samples = samples(sound, 100, take, rate);
            let (count, edge) = (samples.len(), (rate / 5000.0) as usize);
            assert!((0.1..2.5).contains(&(count as f32 / rate)), "{sound:?}");
            assert!((0.07..0.6).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
            assert!(peak(&samples[..edge]).max(peak(&samples[count - edge..])) < 0.005, "{sound:?} clicks");
            assert!((samples.iter().sum::<f32>() / count as f32).abs() < 0.005, "{sound:?} is off centre");
        }
    }
}

#[test]
fn half_the_volume_is_a_quarter_of_the_swing_and_none_is_silence() {
    let [full, half, off] = [100, 50, 0].map(|volume| peak(&samples(Sound::Hit, volume, 0, 48_000.0)));
    assert_eq!((half, off), (full / 4.0, 0.0));
}

#[test]
fn blows_differ_from_take_to_take_and_tunes_do_not() {
    let differs = |sound| samples(sound, 100, 0, 8000.0) != samples(sound, 100, 1, 8000.0);
    assert!(differs(Sound::Hit) && !differs(Sound::Turn));
}
