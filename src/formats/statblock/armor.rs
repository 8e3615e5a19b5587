//! The Armor Class row: what of it is armor, which becomes damage reduction, and what stays in defense.

use super::figures::{number, within};
use super::table::{Cell, Fault, items};
use crate::content::{Entries, Library, fold, titled};

#[derive(Default)]
pub struct Protection {
    pub armor_class: i32,
    pub natural: i32,
    pub deflection: i32,
    pub armor: Option<Entries>,
    pub shield: Option<Entries>,
    pub notes: Vec<String>,
}

/// A part such as `+5 +1 chain shirt`.
struct Part {
    bonus: i32,
    enhancement: i32,
    name: String,
}

impl Part {
    fn read(text: &str) -> Option<Part> {
        let found = pattern!(r"^([+-] ?\d+)? ?(?:\+(\d+) )?(.{1,60}?)(?: \+(\d+))?$").captures(text)?;
        let figure = |place| found.get(place).and_then(|digits| number(digits.as_str()));
        let (bonus, enhancement) = (figure(1).or(figure(4))?, figure(2).unwrap_or(0).min(20));
        Some(Part { bonus: bonus.clamp(-50, 50), enhancement, name: found[3].to_lowercase() })
    }

    /// The entry of that kind, made to give this part's bonus.
    fn gear(&self, kind: &str, usual_bonus: i32) -> Entries {
        let mut gear = Entries::default();
        gear.text("kind", kind).set_unless("bonus", (self.bonus - self.enhancement).max(0), usual_bonus);
        gear.set_unless("enhancement", self.enhancement, 0);
        gear
    }
}

impl Protection {
    pub fn read(cell: &Cell) -> Result<Protection, Fault> {
        let found = pattern!(r"^(?:ac )?(-?\d+)\*? ?(?:\(([^)]*)\))?").captures(&cell.text);
        let found = found.ok_or_else(|| cell.unlike("16 (-1 size, +4 natural, +3 hide armor), touch 9"))?;
        let mut all = Protection { armor_class: within(cell, &found[1], -10..=100)?, ..Protection::default() };
        let mut dexterity = 0;
        for part in items(found.get(2).map_or("", |parts| parts.as_str())).into_iter().filter_map(Part::read) {
            let name = &part.name;
            if name.starts_with("dex") {
                dexterity = part.bonus;
            } else if name.contains("natural") {
                all.natural += part.bonus;
            } else if pattern!("deflection|protection").is_match(name) {
                all.deflection += part.bonus;
            } else if pattern!("shield|buckler").is_match(name) && all.shield.is_none() {
                all.shield = shield(&part);
            } else if let Some(armor) = all.armor.is_none().then(|| suit(&part, dexterity, &mut all.notes)).flatten() {
                all.armor = Some(armor);
            } else if name != "size" && part.bonus > 0 {
                all.deflection += part.bonus;
                all.notes.push(format!("Its {:+} {name} bonus to armor class is played as deflection.", part.bonus));
            }
        }
        (all.natural, all.deflection) = (all.natural.clamp(0, 100), all.deflection.clamp(0, 100));
        Ok(all)
    }
}

fn shield(part: &Part) -> Option<Entries> {
    let material = if part.name.contains("steel") { "steel" } else { "wooden" };
    let kind = match part.bonus - part.enhancement {
        _ if part.name.contains("buckler") => "buckler".to_owned(),
        _ if part.name.contains("tower") => "tower-shield".to_owned(),
        ..2 => format!("light-{material}-shield"),
        _ => format!("heavy-{material}-shield"),
    };
    Library::shipped().shields().find(|known| known.kind == kind).map(|known| part.gear(&kind, known.bonus))
}

fn suit(part: &Part, dexterity: i32, notes: &mut Vec<String>) -> Option<Entries> {
    let armors = || Library::shipped().armors();
    let name = fold(&part.name.replace("plate barding", "half-plate"));
    let named = armors().filter(|known| name.contains(&fold(&known.kind))).max_by_key(|known| known.kind.len());
    if named.is_none() && !pattern!("armou?r|mail|plate|barding").is_match(&part.name) {
        return None;
    }
    // Bracers of armor are no burden, so they stand in as the lightest suit.
    let like = if part.name.contains("bracers") { 0 } else { part.bonus - part.enhancement };
    let known = named.or_else(|| armors().min_by_key(|known| ((known.bonus - like).abs(), -known.max_dex)))?;
    let mut gear = part.gear(&known.kind, known.bonus);
    if named.is_none() {
        gear.text("name", titled(&part.name));
        notes.push(format!("Assumed: {} has the weight and coverage of {}.", part.name, known.name.to_lowercase()));
    }
    let mithral = if part.name.contains("mithral") { 2 } else { 0 };
    gear.set_unless("max_dex", (known.max_dex + mithral).max(dexterity), known.max_dex);
    Some(gear)
}
