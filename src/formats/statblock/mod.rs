//! SRD stat blocks, pasted as text, into creatures. `docs/statblocks.md` says what is read and what is assumed.

/// A regular expression that ignores letter case, compiled on first use.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new(concat!("(?i)", $text)).unwrap());
        &*PATTERN
    }};
}

mod armor;
mod attacks;
mod draft;
mod figures;
mod fit;
mod keyed;
mod named;
mod prose;
mod qualities;
mod senses;
mod specials;
mod speed;
mod spell_like;
mod stock;
mod table;
mod talent;
mod told;
mod twin;
mod weapons;

use std::sync::Arc;

use crate::content::{Creature, Library, Mistakes, fold};
use draft::{Draft, content_file};
use table::Fault;

pub const LIMIT_MIB: u64 = 1;

/// What a paste comes to.
#[derive(Debug)]
pub struct Import {
    /// A content file that defines them all.
    pub ron: String,
    pub creatures: Vec<Imported>,
}

#[derive(Debug)]
pub struct Imported {
    /// As the content file gives it. Its `unmodelled` lists what is not played.
    pub creature: Arc<Creature>,
    /// What was assumed, and where a figure differs from the block's and why. Each is a sentence.
    pub notes: Vec<String>,
}

/// Every creature in the text. `file` is what errors call it.
pub fn import(file: &str, text: &str) -> Result<Import, Mistakes> {
    if text.len() as u64 > LIMIT_MIB << 20 {
        return Err(Mistakes::about_file(file, &format!("it is over the limit of {LIMIT_MIB} MiB"), None));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    convert(&text).map_err(|Fault { line, cause }| {
        let shown = text.split('\n').nth(line - 1).unwrap_or_default().trim_start_matches('\u{feff}');
        Mistakes::about_line(file, (line, shown), &cause)
    })
}

fn convert(text: &str) -> Result<Import, Fault> {
    let (mut entries, mut creatures) = (String::new(), Vec::<Imported>::new());
    for column in table::columns(text)? {
        let mut draft = Draft::read(&column)?;
        let kind = draft.kind.clone();
        for copy in 2.. {
            if creatures.iter().all(|earlier| fold(&earlier.creature.kind) != fold(&draft.kind)) {
                break;
            }
            draft.kind = format!("{kind}-{copy}");
        }
        specials::read(&mut draft, &column);
        if Library::shipped().creature(&draft.kind).is_some() {
            draft.notes.push(format!("In your content folder it replaces the built-in \"{}\".", draft.kind));
        }
        let creature = fit::fit(&mut draft)?;
        entries += &draft.entry();
        creatures.push(Imported { creature, notes: draft.notes });
    }
    Ok(Import { ron: content_file(&entries), creatures })
}
