//! The names of the parts and the colours that figures are made of.

use std::sync::LazyLock;

use crate::content::assets::ASSETS;

/// A drawing, as it is written.
pub struct PartText {
    /// `plan`, `head`, `weapon`, `part` for one that others share, or the slot of an extra.
    pub slot: &'static str,
    pub name: &'static str,
    pub flags: Vec<&'static str>,
    pub layers: Vec<&'static str>,
}

impl PartText {
    pub fn is_extra(&self) -> bool {
        !["plan", "head", "weapon", "part"].contains(&self.slot)
    }
}

/// Of the files whose names end so, without comments and blank lines.
pub(super) fn lines(ending: &str) -> impl Iterator<Item = &'static str> {
    let files = ASSETS.get_dir("figures").into_iter().flat_map(|folder| folder.files());
    let texts = files.filter(move |it| it.path().ends_with(ending) || it.path().extension() == Some(ending.as_ref()));
    let lines = texts.filter_map(|file| file.contents_utf8()).flat_map(str::lines);
    lines.filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'))
}

pub fn part_texts() -> &'static [PartText] {
    static PARTS: LazyLock<Vec<PartText>> = LazyLock::new(|| {
        let mut parts: Vec<PartText> = Vec::new();
        for line in lines("parts") {
            match parts.last_mut() {
                Some(part) if line.starts_with(' ') => part.layers.push(line.trim()),
                _ => {
                    let words: Vec<_> = line.split_whitespace().collect();
                    let [slot, name, ref flags @ ..] = words[..] else { panic!("a part has no name: {line}") };
                    parts.push(PartText { slot, name, flags: flags.to_vec(), layers: Vec::new() });
                }
            }
        }
        parts.sort_by_key(|part| part.name);
        parts
    });
    &PARTS
}

/// What a file may name. The rest are variants, such as `plate.shoulder`.
fn names(is_wanted: fn(&PartText) -> bool) -> impl Iterator<Item = &'static str> + Clone {
    part_texts().iter().filter(move |part| is_wanted(part) && !part.name.contains('.')).map(|part| part.name)
}

pub fn plans() -> impl Iterator<Item = &'static str> + Clone {
    names(|part| part.slot == "plan")
}

pub fn heads() -> impl Iterator<Item = &'static str> + Clone {
    names(|part| part.slot == "head")
}

pub fn extras() -> impl Iterator<Item = &'static str> + Clone {
    names(PartText::is_extra)
}

pub fn slot_of(extra: &str) -> Option<&'static str> {
    part_texts().iter().find(|part| part.name == extra && part.is_extra()).map(|part| part.slot)
}

pub(super) fn has_hands(plan: &str) -> bool {
    part_texts().iter().any(|part| (part.slot, part.name) == ("plan", plan) && part.flags.contains(&"hands"))
}

/// Each name with its `0xRRGGBB`.
pub fn colours() -> &'static [(&'static str, u32)] {
    static COLOURS: LazyLock<Vec<(&str, u32)>> = LazyLock::new(|| {
        let read = |line: &'static str| line.split_once(' ').and_then(|(name, rgb)| Some((name, hex(rgb.trim())?)));
        lines("colours.txt").map(|line| read(line).unwrap_or_else(|| panic!("not a colour: {line}"))).collect()
    });
    &COLOURS
}

/// By its name, or as `#rrggbb`.
pub fn colour(word: &str) -> Option<u32> {
    hex(word).or_else(|| colours().iter().find(|(name, _)| *name == word).map(|&(_, rgb)| rgb))
}

/// As a file would give it.
pub fn colour_name(rgb: u32) -> String {
    colours().iter().find(|named| named.1 == rgb).map_or_else(|| format!("#{rgb:06x}"), |named| named.0.to_owned())
}

fn hex(word: &str) -> Option<u32> {
    let digits = word.strip_prefix('#').filter(|it| it.len() == 6 && it.bytes().all(|it| it.is_ascii_hexdigit()))?;
    u32::from_str_radix(digits, 16).ok()
}
