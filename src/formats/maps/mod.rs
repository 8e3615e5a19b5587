//! Other tools' maps, as encounters with nobody in them yet. `docs/maps.md` says what becomes of each thing.

mod donjon;
mod json;
mod plain;
mod plan;
pub(super) mod uvtt;
mod watabou;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

use crate::content::{self, Background, Draft, Mistakes, Note, Pixels};
use crate::platform::files::{self, FileError};
use crate::present::paint::{Encoding, Point};
pub use plain::Scale;
pub use plan::LIMIT_MIB;
use plan::Plan;

/// For the formats that hold no picture.
const TEXT_LIMIT_MIB: usize = 16;
pub const KINDS: &str = "Universal VTT, Watabou or donjon JSON, donjon TSV, or a PNG, JPEG or WebP picture";

#[derive(Debug)]
pub struct Import {
    /// Its background, if it has one, names a file that [`save_picture`] has yet to write.
    pub draft: Draft,
    /// The background's file.
    pub picture: Option<Vec<u8>>,
    /// What the file was, and then what was approximated or left out. Each is a sentence.
    pub report: Vec<String>,
}

/// How a plain picture lies under the grid. Other files say that for themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Alignment {
    pub scale: Scale,
    /// The pixel at the top-left corner of A1.
    pub origin: Point,
}

enum Kind {
    Picture,
    Json,
    Tsv,
}

fn kind(bytes: &[u8]) -> Option<Kind> {
    // Few enough bytes to be quick, and enough to pass the blank rows that top the largest table.
    let start = content::decode(&bytes[..bytes.len().min(1 << 18)]).unwrap_or_else(|readable| readable);
    match start.trim_start_matches('\u{feff}') {
        _ if Encoding::of(bytes).is_some() => Some(Kind::Picture),
        text if text.trim_start().starts_with('{') => Some(Kind::Json),
        text => donjon::is_tsv(text).then_some(Kind::Tsv),
    }
}

/// Whether the file starts as a map does, whole or not.
pub fn is_map(bytes: &[u8]) -> bool {
    kind(bytes).is_some()
}

/// `file` is what errors call it. It also names a map that has no title, and says where to look for a picture that
/// the file only names.
pub fn import(file: &Path, bytes: &[u8], alignment: Alignment) -> Result<Import, Mistakes> {
    let refusal = |cause: String| Mistakes::about_file(&file.to_string_lossy(), &cause, None);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let (what, plan) = read(file, &stem, bytes, alignment).map_err(refusal)?;
    let Plan { name, briefing, map, lighting, notes, underlay, mut report } = plan;
    report.insert(0, format!("{what}, {} x {} squares.", map.width(), map.height()));
    let name = if name.trim().is_empty() { content::titled(&stem.replace('_', "-")) } else { name };
    let mut draft = Draft::new(&name, map);
    (draft.briefing, draft.lighting) = (briefing, lighting);
    notes.into_iter().for_each(|(at, text)| draft.set_note(Note { at, text, secret: true }));
    if let Some(underlay) = &underlay {
        let offset = [underlay.origin.x, underlay.origin.y].map(|pixels| Pixels::new(pixels.into())).into();
        let name = format!("{}.{}", plain_name(&stem), underlay.header.encoding.extension());
        draft.background = Some(Background::new(&name, offset, Pixels::new(underlay.square)).map_err(refusal)?);
    }
    let report = report.iter().map(|line| content::printable(line)).collect();
    Ok(Import { draft, picture: underlay.map(|underlay| underlay.bytes), report })
}

fn read(file: &Path, stem: &str, bytes: &[u8], alignment: Alignment) -> Result<(&'static str, Plan), String> {
    let within = |limit: usize| match bytes.len() > limit << 20 {
        true => Err(format!("it is over the limit of {limit} MiB")),
        false => Ok(()),
    };
    let text = || content::decode(bytes).map_err(|_| "it is not UTF-8 or UTF-16 text".to_owned());
    within(LIMIT_MIB as usize)?;
    match kind(bytes) {
        None if bytes.trim_ascii().is_empty() => Err("it is empty".into()),
        None => Err(format!("it is not a map: that would be {KINDS}")),
        Some(Kind::Picture) => Ok(("A picture", plain::read(bytes, stem, alignment.scale, alignment.origin)?)),
        Some(Kind::Tsv) => Ok(("donjon TSV", within(TEXT_LIMIT_MIB).and_then(|()| donjon::read_tsv(&text()?))?)),
        Some(Kind::Json) => {
            let is_wide = matches!(bytes, [0xfe | 0xff | 0, ..] | [_, 0, ..]);
            let utf8 = if is_wide { Cow::Owned(text()?.into_bytes()) } else { Cow::Borrowed(bytes) };
            let utf8 = utf8.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&utf8);
            let keys: BTreeMap<String, IgnoredAny> = json::parse(utf8)?;
            match ["resolution", "line_of_sight", "rects", "cells"].into_iter().find(|&key| keys.contains_key(key)) {
                Some("rects") => Ok(("One Page Dungeon", within(TEXT_LIMIT_MIB).and_then(|()| watabou::read(utf8))?)),
                Some("cells") => Ok(("donjon JSON", within(TEXT_LIMIT_MIB).and_then(|()| donjon::read_json(utf8))?)),
                Some(_) => Ok(("Universal VTT", uvtt::read(utf8, file.parent())?)),
                None => Err(format!("it is JSON, but not a map: that would be {KINDS}")),
            }
        }
    }
}

/// Fit to name a file on any system.
fn plain_name(stem: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_.,()[]".contains(letter);
    stem.chars().take(80).map(|letter| if is_plain(letter) { letter } else { '-' }).collect()
}

/// Puts the draft's picture beside the file that the draft will be saved in, and points its background there.
pub fn save_picture(draft: &mut Draft, picture: &[u8], encounter_file: &Path) -> Result<PathBuf, FileError> {
    let path = name_picture(draft, picture, encounter_file)?;
    if !files::exists(&path) {
        files::write(&path, picture)?;
    }
    Ok(path)
}

/// As [`save_picture`], without writing it. A file that holds the same picture is used, and no other is ever replaced.
pub fn name_picture(draft: &mut Draft, picture: &[u8], encounter_file: &Path) -> Result<PathBuf, FileError> {
    let failed = |cause: String| FileError { path: encounter_file.to_owned(), cause };
    let (Some(old), Some(encoding)) = (&draft.background, Encoding::of(picture)) else {
        return Err(failed("it has no picture to save".into()));
    };
    let stem = plain_name(&encounter_file.file_stem().unwrap_or_default().to_string_lossy());
    let holds_it =
        |name: &str| files::read(&encounter_file.with_file_name(name), LIMIT_MIB).is_ok_and(|it| it == picture);
    // The ending keeps it clear of the name that an export of the encounter would be given.
    let mut names = (1..).map(|copy| match copy {
        1 => format!("{stem}-background.{}", encoding.extension()),
        _ => format!("{stem}-background-{copy}.{}", encoding.extension()),
    });
    let name = match holds_it(old.picture()) {
        true => old.picture().to_owned(),
        false => names
            .find(|name| !files::is_taken(&encounter_file.with_file_name(name)) || holds_it(name))
            .unwrap_or_default(),
    };
    let (path, background) = (encounter_file.with_file_name(&name), Background::new(&name, old.offset, old.square()));
    draft.background = Some(background.map_err(failed)?);
    Ok(path)
}

#[cfg(test)]
mod tests;
