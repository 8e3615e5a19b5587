//! Changes that keep a file's syntax whole. Changed bytes seldom get past the parser to the code behind it.

use std::fs;
use std::sync::LazyLock;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use regex_lite::Regex;

const NUMBERS: &str = "0 1 -1 2 3 5 9 10 20 30 40 50 60 99 100 -100 200 255 256 257 500 999 1000 9999 10000 32767 65535 \
                       -32768 1000000 2147483647 -2147483648 4294967295 18446744073709551615 0.5 1e-300 1e300";
const FOLDERS: [&str; 6] = ["assets/d20", "assets/undnd", "assets/fifth", "levels", "levels/expeditions", "docs"];

struct Pieces {
    number: Regex,
    word: Regex,
    /// A key and a value without brackets in brackets.
    entry: Regex,
    line: Regex,
    /// From the shipped files and the manual.
    words: Vec<String>,
    entries: Vec<String>,
}

static PIECES: LazyLock<Pieces> = LazyLock::new(|| {
    let [number, word, entry, line] = [
        r"-?\d+(\.\d+)?",
        r#""[\w +-]{1,24}""#,
        r#"\b[a-z_]+: ("[^"\n]*"|-?\w+|\([^()\n]*\)|\[[^\[\]\n]*\])"#,
        r"[^\n]*\n",
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let files = FOLDERS.iter().flat_map(|it| fs::read_dir(format!("{}/../{it}", env!("CARGO_MANIFEST_DIR"))).unwrap());
    let text: String = files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok()).collect();
    let [words, entries] = [&word, &entry].map(|pattern| {
        let mut found: Vec<_> = pattern.find_iter(&text).map(|it| it.as_str().to_owned()).collect();
        found.sort();
        found.dedup();
        found
    });
    Pieces { number, word, entry, line, words, entries }
});

/// `None` leaves this change to the fuzzer.
pub fn edited(text: &str, seed: u32) -> Option<String> {
    let (pieces, chance) = (&*PIECES, &mut Xoshiro256PlusPlus::seed_from_u64(seed.into()));
    let kind = chance.random_range(0..12);
    let pattern = match kind {
        0..4 => &pieces.number,
        4..6 => &pieces.word,
        6 => &pieces.entry,
        7 | 8 => &pieces.line,
        _ => return None,
    };
    let from = text.floor_char_boundary(chance.random_range(0..=text.len()));
    let old = pattern.find_at(text, from).or_else(|| pattern.find(text))?;
    let new = match kind {
        0..4 => NUMBERS.split(' ').choose(chance)?.to_owned(),
        4 => pieces.words.choose(chance)?.clone(),
        5 => pattern.find_iter(text).choose(chance)?.as_str().to_owned(),
        6 => format!("{}, {}", old.as_str(), pieces.entries.choose(chance)?),
        7 => String::new(),
        _ => old.as_str().repeat(2),
    };
    Some([&text[..old.start()], &new, &text[old.end()..]].concat())
}
