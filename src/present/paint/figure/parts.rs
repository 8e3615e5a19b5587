//! The drawings of `assets/figures`, each read when it is first wanted.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;
use tiny_skia::{Path, Transform};

use super::outline;
use crate::content::catalogue::{PartText, part_texts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Outlined, shaded and lit.
    Solid,
    /// Colour alone.
    Flat,
    /// A line of this width.
    Line(f32),
    /// These three keep within the last solid: colour alone, colour with an outline, and a line.
    Mark,
    Band,
    Seam(f32),
}

pub enum Layer {
    Paint {
        style: Style,
        colour: &'static str,
        /// They count as one shape.
        paths: Vec<Path>,
        thickness: f32,
    },
    /// Another part, or whatever fills a `$slot`.
    Put {
        name: &'static str,
        place: Transform,
        /// The degrees that it turns further when the figure is prone.
        fold: f32,
        /// On the far side, and so darker.
        is_far: bool,
    },
}

#[derive(Default)]
pub struct Part {
    pub layers: Vec<Layer>,
    /// Names for colours, which hold for the whole figure.
    pub dyes: Vec<(&'static str, &'static str)>,
    /// The rest are for plans. A long one fills its footprint.
    pub is_long: bool,
    pub height: f32,
    /// How the whole is turned and squashed.
    pub prone: Option<Transform>,
    pub down: Option<Transform>,
    /// The middle and the radius of what a round token shows.
    pub portrait: Option<[f32; 3]>,
}

/// One part, which may be yet to be read.
pub struct Entry {
    pub text: &'static PartText,
    read: OnceLock<Part>,
}

impl Entry {
    pub fn part(&self) -> &Part {
        self.read.get_or_init(|| {
            let mut part = Part { is_long: self.text.flags.contains(&"long"), ..Part::default() };
            for line in &self.text.layers {
                part.add(line).unwrap_or_else(|| panic!("a faulty line in {}: {line}", self.text.name));
            }
            part
        })
    }
}

/// `group` is `plan`, `head`, `weapon`, `part` or `extra`.
pub fn find(group: &str, name: &str) -> Option<&'static Entry> {
    static ALL: LazyLock<FxHashMap<&str, FxHashMap<&str, Entry>>> = LazyLock::new(|| {
        let mut all: FxHashMap<_, FxHashMap<_, _>> = FxHashMap::default();
        for text in part_texts() {
            let group = if text.is_extra() { "extra" } else { text.slot };
            all.entry(group).or_default().insert(text.name, Entry { text, read: OnceLock::new() });
        }
        all
    });
    ALL.get(group)?.get(name)
}

impl Part {
    fn add(&mut self, line: &'static str) -> Option<()> {
        let (verb, rest) = line.split_once(' ')?;
        let (name, after) = rest.split_once(' ').unwrap_or((rest, ""));
        let numbers = |text: &str| text.split_whitespace().map(|it| it.parse().ok()).collect::<Option<Vec<f32>>>();
        let lying = || match numbers(rest)?[..] {
            [degrees, squash] => Some(Transform::from_scale(1.0, squash).pre_rotate(degrees)),
            _ => None,
        };
        match verb {
            "dye" => self.dyes.push((name, after)),
            "height" => self.height = rest.parse().ok()?,
            "prone" => self.prone = Some(lying()?),
            "down" => self.down = Some(lying()?),
            "portrait" => self.portrait = Some(numbers(rest)?.try_into().ok()?),
            "put" | "far" => self.layers.push(put(name, after, verb == "far")?),
            _ => self.layers.push(paint(verb, name, after)?),
        }
        Some(())
    }
}

/// From `x y scale degrees fold`, of which the later may be left out. The scale may be `across/up`.
fn put(name: &'static str, text: &str, is_far: bool) -> Option<Layer> {
    let mut words = text.split_whitespace();
    let [x, y, scale, degrees, fold] = ["0", "0", "1", "0", "0"].map(|usual| words.next().unwrap_or(usual));
    let (across, up) = scale.split_once('/').unwrap_or((scale, scale));
    let [x, y, across, up, degrees, fold] = [x, y, across, up, degrees, fold].map(|it| it.parse::<f32>().ok());
    let place = Transform::from_translate(x?, y?).pre_rotate(degrees?).pre_scale(across?, up?);
    Some(Layer::Put { name, place, fold: fold?, is_far })
}

fn paint(verb: &str, colour: &'static str, text: &str) -> Option<Layer> {
    let wide = || text.split_once(' ').and_then(|(width, rest)| Some((width.parse().ok()?, rest)));
    let (style, text) = match verb {
        "solid" => (Style::Solid, text),
        "flat" => (Style::Flat, text),
        "mark" => (Style::Mark, text),
        "band" => (Style::Band, text),
        "line" => wide().map(|(width, rest)| (Style::Line(width), rest))?,
        "seam" => wide().map(|(width, rest)| (Style::Seam(width), rest))?,
        _ => return None,
    };
    let (paths, thicknesses): (_, Vec<f32>) = text.split('+').map(outline::read).collect::<Option<_>>()?;
    Some(Layer::Paint { style, colour, paths, thickness: thicknesses[0] })
}
