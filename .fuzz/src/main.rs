//! Fuzzes the reader that `READER` names. `.fuzz/run` starts it.

#![no_main]

mod edits;

use std::sync::LazyLock;

use fivefoot::trials::{self, Trial};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

static TRIAL: LazyLock<Trial> = LazyLock::new(|| {
    let reader = std::env::var("READER").unwrap_or_default();
    let found = trials::ALL.iter().find(|(name, _)| *name == reader);
    found.unwrap_or_else(|| panic!("set READER to one of {:?}", trials::ALL.map(|(name, _)| name))).1
});

fuzz_target!(|bytes: &[u8]| TRIAL(bytes));

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    match str::from_utf8(&bytes[..size]).ok().and_then(|text| edits::edited(text, seed)) {
        Some(text) if text.len() <= most => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => fuzzer_mutate(bytes, size, most),
    }
});
