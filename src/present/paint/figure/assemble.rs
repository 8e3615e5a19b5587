//! A figure put together from its parts, as a flat list of strokes.

use tiny_skia::{Path, Rect, Transform};

use super::parts::{Entry, Layer, Part, Style, find};
use crate::content::{Appearance, catalogue};
use crate::present::paint::palette::WHITE;
use crate::present::paint::{Colour, Posture};

const SHADOW: Colour = Colour::hex(0x1c1430);
/// What the fallen are drained towards.
const ASH: Colour = Colour::hex(0x77757c);

/// The names of the parts for what a creature wears and holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gear {
    pub armor: Option<&'static str>,
    pub shield: Option<&'static str>,
    pub weapon: Option<&'static str>,
    pub second: Option<&'static str>,
}

pub struct Stroke {
    pub style: Style,
    pub colour: Colour,
    pub paths: Vec<Path>,
    pub thickness: f32,
    /// How much larger than as drawn, for the width of a line.
    pub scale: f32,
}

/// In hundredths of a unit at Medium size, with y upward and the feet at the origin.
pub struct Drawing {
    pub strokes: Vec<Stroke>,
    /// Where its last head is.
    pub head: Option<Transform>,
}

struct Assembly<'a> {
    figure: &'a Appearance,
    posture: Posture,
    is_folded: bool,
    /// Each with the group that its part is in. The last for a slot counts.
    slots: Vec<(&'static str, &'static str, &'static Entry)>,
    dyes: Vec<(&'static str, &'static str)>,
    drawing: Drawing,
}

pub fn plan(figure: &Appearance) -> &'static Part {
    find("plan", figure.plan).expect("reading checks the plan").part()
}

pub fn assemble(figure: &Appearance, gear: Gear, posture: Posture) -> Drawing {
    let body = plan(figure);
    let extras = figure.extras.iter().copied().chain(gear.armor).chain(gear.shield);
    let extras = extras.filter_map(|name| find("extra", name)).map(|entry| (entry.text.slot, "extra", entry));
    // The fallen let go of their weapons.
    let [weapon, second] = [gear.weapon, gear.second].map(|held| held.filter(|_| posture != Posture::Down));
    let others = [("head", "head", Some(figure.head)), ("weapon", "weapon", weapon), ("offhand", "weapon", second)];
    let others = others.into_iter().filter_map(|(slot, group, name)| Some((slot, group, find(group, name?)?)));
    let slots: Vec<_> = extras.chain(others).collect();
    let usual = find("part", "dyes").map(Entry::part);
    let parts = usual.into_iter().chain([body]).chain(slots.iter().map(|(.., entry)| entry.part()));
    let dyes = parts.flat_map(|part| part.dyes.iter().copied()).collect();

    let (prone, down) = if body.is_long { ((0.0, 0.9), (0.0, -0.72)) } else { ((56.0, 0.95), (90.0, 0.8)) };
    let lying = |(degrees, squash)| Transform::from_scale(1.0, squash).pre_rotate(degrees);
    let whole = match posture {
        Posture::Standing => Transform::identity(),
        Posture::Prone => body.prone.unwrap_or(lying(prone)),
        Posture::Down => body.down.unwrap_or(lying(down)),
    };
    let drawing = Drawing { strokes: Vec::new(), head: None };
    // A beast that does not fall on its back falls as it lies.
    let is_folded = posture == Posture::Prone || posture == Posture::Down && body.is_long && whole.sy > 0.0;
    let mut assembly = Assembly { figure, posture, is_folded, slots, dyes, drawing };
    assembly.add(body, whole, false);
    assembly.drawing
}

impl Assembly<'_> {
    fn add(&mut self, part: &Part, to: Transform, is_far: bool) {
        for layer in &part.layers {
            match *layer {
                Layer::Paint { style, colour, ref paths, thickness } => {
                    let scale = (to.sx * to.sy - to.kx * to.ky).abs().sqrt();
                    let colour = self.colour(colour).mix(SHADOW, if is_far { 0.24 } else { 0.0 });
                    let colour = if self.posture == Posture::Down { drained(colour) } else { colour };
                    let paths = paths.iter().filter_map(|path| path.clone().transform(to)).collect();
                    self.drawing.strokes.push(Stroke { style, colour, paths, thickness: thickness * scale, scale });
                }
                Layer::Put { name, place, fold, is_far: is_behind } => {
                    let fold = if self.is_folded { fold } else { 0.0 };
                    let place = to.pre_concat(place.post_rotate_at(fold, place.tx, place.ty));
                    if name == "$head" {
                        self.drawing.head = Some(place);
                    }
                    if let Some(part) = self.part(name) {
                        self.add(part, place, is_far || is_behind);
                    }
                }
            }
        }
    }

    /// `$armor.shoulder` is the part `plate.shoulder` if `plate` is in that slot. The fallen have `eye.down` for `eye`.
    fn part(&self, name: &str) -> Option<&'static Part> {
        let Some(slot) = name.strip_prefix('$') else {
            let fallen = (self.posture == Posture::Down).then(|| find("part", &format!("{name}.down"))).flatten();
            return Some(fallen.or(find("part", name)).unwrap_or_else(|| panic!("there is no part {name}")).part());
        };
        let (slot, variant) = slot.split_at(slot.find('.').unwrap_or(slot.len()));
        let (_, group, entry) = self.slots.iter().rfind(|filled| filled.0 == slot)?;
        find(group, &format!("{}{variant}", entry.text.name)).map(Entry::part)
    }

    /// A role, a dye or a colour's name, darker for each `-` after it and lighter for each `+`.
    fn colour(&self, word: &str) -> Colour {
        if let Some(word) = word.strip_suffix('-') {
            return self.colour(word).mix(SHADOW, 0.28);
        }
        if let Some(word) = word.strip_suffix('+') {
            return self.colour(word).mix(WHITE, 0.28);
        }
        if let Some((_, dye)) = self.dyes.iter().rfind(|(name, _)| *name == word) {
            return self.colour(dye);
        }
        let role = Appearance::ROLES.iter().position(|role| *role == word).map(|role| self.figure.colours[role]);
        Colour::hex(role.or_else(|| catalogue::colour(word)).unwrap_or_else(|| panic!("there is no colour {word}")))
    }
}

pub fn drained(colour: Colour) -> Colour {
    let grey = ((3 * u32::from(colour.r) + 6 * u32::from(colour.g) + u32::from(colour.b)) / 10) as u8;
    colour.mix(Colour::rgb(grey, grey, grey), 0.82).mix(ASH, 0.15)
}

impl Drawing {
    pub fn bounds(&self) -> Rect {
        let free = self.strokes.iter().filter(|it| matches!(it.style, Style::Solid | Style::Flat | Style::Line(_)));
        bounds(free.flat_map(|stroke| &stroke.paths)).expect("a plan draws something")
    }
}

pub fn bounds<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Option<Rect> {
    let corners = paths.into_iter().filter_map(Path::compute_tight_bounds);
    let corners = corners.flat_map(|it| [(it.left(), it.top()), (it.right(), it.bottom())]);
    Rect::from_points(&corners.map(tiny_skia::Point::from).collect::<Vec<_>>())
}
