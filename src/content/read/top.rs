//! The outermost keys that several kinds of file share, and those that tell them apart.

use crate::content::{Options, Record, Rules, Source, fold};

/// Whether the file is meant as an encounter, not as content.
pub fn is_encounter(source: &Source) -> bool {
    has_any(source, &["name", "map", "options"])
}

pub fn is_expedition(source: &Source) -> bool {
    has_any(source, &["party", "legs", "deadline"])
}

/// Any one key tells, in case another is misspelt.
pub fn has_any(source: &Source, keys: &[&str]) -> bool {
    source.root().entries().unwrap_or_default().iter().any(|(key, _)| keys.contains(&fold(key.key()).as_str()))
}

/// The ruleset that a file names. If that is unknown, all else that could be said of the file would be noise.
pub fn rules(top: &mut Record) -> Option<Rules> {
    let Some(node) = top.take("rules") else { return Some(Rules::default()) };
    node.known(node.word()?.parse())
}

/// With the ruleset.
pub fn options(top: &mut Record) -> Option<Options> {
    let mut options = Options::of(rules(top)?);
    let Some(mut record) = top.take("options").and_then(|node| node.record("the options")) else {
        return Some(options);
    };
    for key in options.offered().map(|option| option.key) {
        record.take(key).and_then(|node| node.known(options.set(key, &node.word()?)));
    }
    for (key, _) in record.rest() {
        key.known(options.info(key.key()));
    }
    Some(options)
}
