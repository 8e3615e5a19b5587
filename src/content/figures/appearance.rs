//! The parts and the colours of one figure.

use super::catalogue::slot_of;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Appearance {
    /// The stock figure that it started from.
    pub like: &'static str,
    pub plan: &'static str,
    pub head: &'static str,
    /// A hat, wings and the like. No two go in the same slot.
    pub extras: Vec<&'static str>,
    /// `0xRRGGBB` for each of [`Appearance::ROLES`].
    pub colours: [u32; 4],
    /// A file gave it, as against its being guessed from the creature's name.
    pub is_chosen: bool,
}

impl Appearance {
    pub const ROLES: [&str; 4] = ["skin", "hair", "cloth", "trim"];

    /// In place of whatever was in its slot.
    pub fn add(&mut self, extra: &'static str) {
        self.extras.retain(|other| slot_of(other) != slot_of(extra));
        self.extras.push(extra);
    }
}
