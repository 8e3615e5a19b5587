//! How a creature perceives and breathes: by what its block lists, and by what its type gives it unsaid.

use super::figures::{Figures, number};
use crate::content::{CreatureType, Entries, Senses, fold};
use crate::grid::Feet;

const USUAL_RANGE: Feet = Feet(60);

#[derive(Default)]
pub struct Faculties {
    senses: Senses,
    invisible: bool,
    breathes_water: bool,
    holds_breath: bool,
    /// It flies by the quality of that name, and not on wings.
    pub has_flight: bool,
    /// Its block lists nothing but "immunities", which for a creature with blindsight are to gazes and illusions.
    has_immunities: bool,
}

impl Faculties {
    /// Whether the phrase is one of these, and is played.
    pub fn take(&mut self, phrase: &str, notes: &mut Vec<String>) -> Option<()> {
        let senses = &mut self.senses;
        let ranged =
            pattern!(r"^(dark ?vision|blindsense|blindsight|tremorsense)(?: \(?(\d+) ?(?:ft|feet)\.?\)?)?\.?$");
        if let Some(found) = ranged.captures(phrase) {
            let (range, usual) = match fold(&found[1]).as_str() {
                "darkvision" => (&mut senses.darkvision, USUAL_RANGE),
                "blindsense" => (&mut senses.blindsense, Feet(30)),
                "blindsight" => (&mut senses.blindsight, USUAL_RANGE),
                _ => (&mut senses.tremorsense, USUAL_RANGE),
            };
            let listed = found.get(2).map(|feet| Feet(number(feet.as_str()).unwrap_or(1000).min(1000) / 5 * 5));
            notes
                .extend(listed.is_none().then(|| format!("Assumed: its {} reaches {usual}.", found[1].to_lowercase())));
            *range = listed.unwrap_or(usual).max(*range);
            return Some(());
        }
        match fold(phrase).as_str() {
            "lowlightvision" | "superiorlowlightvision" | "keensenses" => senses.low_light = true,
            "scent" | "keenscent" => senses.scent = true,
            "blind" => senses.blind = true,
            "seeindarkness" => senses.darkvision = Feet(1000),
            "trueseeing" => senses.truesight = Feet(120),
            "naturalinvisibility" | "greaterinvisibility" => self.invisible = true,
            "waterbreathing" | "amphibious" | "aquaticsubtype" => self.breathes_water = true,
            "holdbreath" => self.holds_breath = true,
            "flight" => self.has_flight = true,
            // The rest hold more than is played, so they stay on that list.
            other => {
                self.has_immunities |= other == "immunities";
                if ["drowtraits", "duergartraits", "svirfneblintraits"].contains(&other) {
                    senses.darkvision = Feet(120);
                }
                return None;
            }
        }
        Some(())
    }

    /// A block need not repeat what goes with its type.
    pub fn add_type(&mut self, figures: &Figures, notes: &mut Vec<String>) {
        use CreatureType::*;
        let (senses, kind) = (&mut self.senses, figures.creature_type);
        let is = |subtype: &str| figures.subtypes.split(|c: char| !c.is_alphabetic()).any(|word| word == subtype);
        self.breathes_water |= is("aquatic") || is("water");
        if kind == Ooze && senses.blindsight == Feet(0) {
            senses.blindsight = USUAL_RANGE;
        }
        if senses.blindsight > Feet(0) && senses.darkvision == Feet(0) {
            let is_guess = self.has_immunities && !senses.low_light && !senses.blind && kind != Ooze;
            notes.extend(is_guess.then(|| "Assumed: it is blind, and goes by its blindsight.".to_owned()));
            senses.blind |= is_guess || kind == Ooze;
        }
        if senses.blind {
            return;
        }
        let sees_in_dark = is("dwarf") || !matches!(kind, Animal | Fey | Giant | Humanoid | Ooze | Plant);
        if sees_in_dark && senses.darkvision == Feet(0) {
            senses.darkvision = USUAL_RANGE;
        }
        let is_elf_or_gnome = (is("elf") || is("gnome")) && senses.darkvision == Feet(0);
        senses.low_light |=
            is_elf_or_gnome || matches!(kind, Animal | Construct | Dragon | Fey | Giant | MagicalBeast | Plant);
    }

    pub fn write(&self, record: &mut Entries) {
        let Faculties { senses, invisible, breathes_water, holds_breath, .. } = *self;
        record.set_unless("breathes_water", breathes_water, false).set_unless("holds_breath", holds_breath, false);
        senses.ranges().for_each(|(key, feet)| _ = record.set(key, feet.0));
        record.set_unless("low_light", senses.low_light, false).set_unless("scent", senses.scent, false);
        record.set_unless("blind", senses.blind, false).set_unless("invisible", invisible, false);
    }
}
