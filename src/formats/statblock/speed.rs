//! The Speed row: on land, and in whatever other ways a creature moves.

use super::figures::within;
use super::table::{Cell, Fault};
use crate::content::{CreatureType, Entries, Maneuverability, Size, Speeds, fold};
use crate::grid::Feet;

pub struct Speed {
    /// On land. Zero for a creature that only flies or swims.
    pub feet: i32,
    /// Out of armor, if that is given.
    pub base: Option<i32>,
    /// Out of armor.
    pub others: Speeds,
    pub unmodelled: Vec<String>,
    pub notes: Vec<String>,
}

impl Speed {
    pub fn read(cell: &Cell) -> Result<Speed, Fault> {
        let mode = pattern!(r"(?:(fly|swim|climb|burrow|jet)(?: speed)?:? )?(\d+) ?(?:ft|feet)");
        let text = cell.text.to_lowercase();
        let (worn, bare) = text.split_once("base").unwrap_or((&text, ""));
        if !mode.is_match(worn) {
            return Err(cell.unlike("30 ft. (6 squares)"));
        }
        let (mut land, mut others, mut unmodelled) = ([None; 2], Speeds::default(), Vec::new());
        for (part, land) in [worn, bare].into_iter().zip(&mut land) {
            for found in mode.captures_iter(part) {
                let feet = within(cell, &found[2], 0..=300)? / 5 * 5;
                match found.get(1).map(|mode| mode.as_str()) {
                    None => *land = land.or(Some(feet)),
                    Some("fly") => others.fly = Feet(feet),
                    Some("swim") => others.swim = Feet(feet),
                    Some("climb") => others.climb = Feet(feet),
                    Some("burrow") => others.burrow = Feet(feet),
                    Some(mode) => unmodelled.push(format!("{mode} {feet} ft")),
                }
            }
        }
        let listed = Maneuverability::ALL.into_iter().find(|it| fold(&text).contains(it.name()));
        others.maneuverability = listed.unwrap_or_default();
        let is_guess = listed.is_none() && others.fly > Feet(0);
        let notes = Vec::from_iter(is_guess.then(|| "Assumed: its maneuverability is average.".to_owned()));
        unmodelled.extend(pattern!("can(no|')t run").is_match(&text).then(|| "Inability to run".to_owned()));
        Ok(Speed { feet: land[0].unwrap_or(0), base: land[1], others, unmodelled, notes })
    }

    /// A block does not say whether a flier has wings, so that goes by what sort of thing it is.
    pub fn settle_wings(&mut self, kind: CreatureType, subtypes: &str, size: Size, has_flight: bool) {
        use CreatureType::*;
        let is_sure =
            has_flight || subtypes.contains("incorporeal") || matches!(kind, Elemental | Giant | Ooze | Plant);
        let is_doubtful = self.others.fly > Feet(0) && !is_sure && matches!(kind, Aberration | Outsider | Undead);
        let floats =
            self.others.maneuverability == Maneuverability::Perfect && (size >= Size::Medium || self.feet == 0);
        self.others.wingless = is_sure || is_doubtful && floats;
        if is_doubtful {
            self.notes.push(format!("Assumed: it flies {} wings.", if floats { "without" } else { "on" }));
        }
    }

    pub fn write_others(&self, record: &mut Entries) {
        for (key, feet) in self.others.listed() {
            record.set(key, feet.0);
            if key == "fly" {
                record.text("maneuverability", self.others.maneuverability.name());
                record.set_unless("wingless", self.others.wingless, false);
            }
        }
    }
}
