//! Matching the words that people type: in any letter case, with any spacing, and with a guess at a misspelling.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

/// What two spellings of one word share: `Hill Giant`, `hill_giant` and `hill-giant` fold alike.
pub fn fold(word: &str) -> String {
    if word.is_ascii() {
        let mut folded = word.to_ascii_lowercase();
        folded.retain(|c| !is_gap(c));
        return folded;
    }
    // Going through upper case makes `ß` and `SS` agree.
    word.to_uppercase().chars().filter(|&c| !is_gap(c)).flat_map(char::to_lowercase).collect()
}

/// Whether they [`fold`] alike. Most pairs are told apart at their first letters, without folding either.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let (mut left, mut right) = (one.as_bytes(), other.as_bytes());
    loop {
        match (left, right) {
            ([0x80..=0xff, ..], _) | (_, [0x80..=0xff, ..]) => return fold(one) == fold(other),
            ([a, after_a @ ..], [b, after_b @ ..]) if a.eq_ignore_ascii_case(b) => (left, right) = (after_a, after_b),
            ([gap, after @ ..], _) if is_gap(char::from(*gap)) => left = after,
            (_, [gap, after @ ..]) if is_gap(char::from(*gap)) => right = after,
            _ => return left.is_empty() && right.is_empty(),
        }
    }
}

/// The first byte of its [`fold`], or 0.
pub fn initial(word: &str) -> u8 {
    match word.as_bytes() {
        [first @ b'a'..=b'z', ..] => *first,
        _ => fold(word).bytes().next().unwrap_or(0),
    }
}

/// The form of a kind: lower case, with hyphens.
pub fn hyphenated(word: &str) -> String {
    word.to_lowercase().split(is_gap).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-")
}

/// The name that a kind has unless it is given one: `hill-giant` is `Hill giant`.
pub fn titled(kind: &str) -> String {
    capitalised(&kind.replace('-', " "))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A name as it stands within a sentence. A spell's numeral keeps its capitals.
pub fn lowered(name: &str) -> String {
    let each =
        |word: &str| if word.chars().all(|it| "IVX".contains(it)) { word.to_owned() } else { word.to_lowercase() };
    Vec::from_iter(name.split(' ').map(each)).join(" ")
}

/// `A, B and C`, where `link` is "and".
pub fn listed(words: &[&str], link: &str) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("{} {link} {last}", first.join(", ")),
        _ => words.concat(),
    }
}

/// A name that events and effects can carry without copying it. Each different one is kept once, for good.
pub fn lasting(name: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let name = kept.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
    kept.insert(name);
    name
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '_' | '–' | '‑')
}

/// Whether a terminal would obey the character instead of showing it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe to print, with as many characters as before.
pub fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_control(c) { shown(c) } else { c }).collect()
}

/// A user's word as a message shows it: in quotes, safe to print, and cut short.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((cut, _)) => format!("\"{}…\"", printable(&word[..cut])),
        None => format!("\"{}\"", printable(word)),
    }
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = fold(&word.chars().take(64).collect::<String>());
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let (edits, sound) =
            (strsim::normalized_damerau_levenshtein(&word, &candidate), strsim::jaro_winkler(&word, &candidate));
        let part = word.len().min(candidate.len()) > 2 && (candidate.contains(&word) || word.contains(&candidate));
        (edits >= 0.5 || sound >= 0.8 || part).then_some(edits + sound / 2.0 + if part { 0.25 } else { 0.0 })
    };
    let scored = candidates.into_iter().filter_map(|candidate| Some((likeness(candidate)?, candidate)));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, candidate)| candidate)
}

/// The value that goes with a word, however it is spelt. `what` says what kind of word it should be.
pub fn choose<'a, T>(
    what: &str,
    word: &str,
    choices: impl IntoIterator<Item = (&'a str, T), IntoIter: Clone>,
) -> Result<T, UnknownWord> {
    let choices = choices.into_iter();
    let found = choices.clone().find(|(name, _)| is_same_word(name, word));
    found.map(|(_, value)| value).ok_or_else(|| UnknownWord::new(what, word, choices.map(|(name, _)| name)))
}

/// Lists an enum's values and their words, which `strum` derives, as arrays.
macro_rules! word_list {
    ($list:ident) => {
        word_list!($list, name);
    };
    ($list:ident, $word:ident) => {
        // Few lists need all three.
        #[allow(dead_code)]
        impl $list {
            pub const ALL: [$list; <$list as VariantArray>::VARIANTS.len()] =
                *<$list as VariantArray>::VARIANTS.as_array().unwrap();
            /// For [`choose`](crate::content::choose).
            pub const NAMED: [(&'static str, $list); $list::ALL.len()] =
                $crate::content::words::paired(<$list as VariantNames>::VARIANTS, $list::ALL);

            pub const fn $word(self) -> &'static str {
                <$list as VariantNames>::VARIANTS[self as usize]
            }
        }
    };
}
pub(super) use word_list;

pub const fn paired<T: Copy, const N: usize>(words: &[&'static str], values: [T; N]) -> [(&'static str, T); N] {
    let (mut pairs, mut place) = ([("", values[0]); N], 0);
    while place < N {
        pairs[place] = (words[place], values[place]);
        place += 1;
    }
    pairs
}

/// A word that is not among those allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownWord {
    /// With the choices, when none of them is near.
    pub cause: String,
    pub nearest: Option<String>,
}

impl UnknownWord {
    pub fn new<'a>(what: &str, word: &str, choices: impl Iterator<Item = &'a str> + Clone) -> Self {
        const LISTED: usize = 30;
        let nearest = nearest(word, choices.clone()).map(str::to_owned);
        let mut cause = format!("{} is not {what}", quoted(word));
        if nearest.is_none() {
            let more = if choices.clone().nth(LISTED).is_some() { " and others" } else { "" };
            cause += &format!("; the choices are {}{more}", choices.take(LISTED).collect::<Vec<_>>().join(", "));
        }
        UnknownWord { cause, nearest }
    }
}

impl fmt::Display for UnknownWord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.nearest.iter().try_for_each(|word| write!(f, ". {}", suggestion(word)))
    }
}

pub fn suggestion(word: &str) -> String {
    format!("Did you mean \"{word}\"?")
}
