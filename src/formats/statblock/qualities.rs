//! Special qualities: damage reduction, resistance, immunity, healing and the like.

use super::draft::Draft;
use super::figures::number;
use crate::content::{CreatureType, DamageKinds, DamageType, Entries, Immunity, Ron, fold, quote};

pub fn energy(word: &str) -> Option<DamageType> {
    let word = word.to_lowercase().replace("lightning", "electricity").replace(" energy", "");
    // An immunity to poison is to its effects.
    DamageType::ALL.into_iter().find(|&energy| energy != DamageType::Poison && energy.name() == word.trim())
}

/// One phrase for each immunity and resistance, however the block's commas and "and"s fell.
pub fn phrases(items: &[&str]) -> Vec<String> {
    let mut phrases = Vec::new();
    let mut open = None;
    for (place, item) in items.iter().enumerate() {
        // Single words that lead up to an "and" are in the same list, whatever they name.
        let is_listed = items[place..].iter().find(|it| it.contains(' ')).is_some_and(|it| it.starts_with("and "));
        let item = pattern!(r"(\d) (spell resistance|immunity to|vulnerability to)").replace_all(item, "$1;$2");
        for item in item.split(';') {
            let opening = pattern!(r"^(immun|resist|vulnerab)\w* to\b(.*)").captures(item);
            let goes_on =
                pattern!(r"^(and |(acid|cold|electricity|fire|sonic|poison|sleep|paralysis)( \d+)?($| and ))");
            let rest = match (&opening, &open) {
                (Some(found), _) => {
                    let stem = found[1].to_lowercase();
                    open = ["immunity", "resistance", "vulnerability"].into_iter().find(|it| it.starts_with(&stem));
                    &found[2]
                }
                (None, Some(_)) if is_listed || goes_on.is_match(item) => item,
                _ => {
                    open = None;
                    phrases.push(item.to_owned());
                    continue;
                }
            };
            let subjects = pattern!(r"\band\b").split(rest).map(str::trim).filter(|subject| !subject.is_empty());
            phrases.extend(subjects.filter_map(|subject| Some(format!("{} to {subject}", open?))));
        }
    }
    phrases
}

#[derive(Default)]
pub struct Defenses {
    resistances: Entries,
    immunities: Vec<Immunity>,
}

impl Defenses {
    /// The subtypes of fire, cold and swarm carry immunities and weaknesses that a block need not repeat.
    pub fn new(subtypes: &str, inherited: &Entries) -> Defenses {
        let resistances = inherited.get("resistances").map(Entries::of).unwrap_or_default();
        let has = |it: &Immunity| inherited.items("immunities").contains(&Ron::text(it.name()));
        let mut defenses = Defenses { resistances, immunities: Immunity::ALL.into_iter().filter(has).collect() };
        for (own, opposite) in [("fire", "cold"), ("cold", "fire")] {
            if subtypes.contains(own) {
                defenses.resistances.text(own, "immune").text(opposite, "vulnerable");
            }
        }
        if subtypes.contains("swarm") {
            for immunity in ["critical hits", "flanking"] {
                defenses.take(&format!("immunity to {immunity}"));
            }
        }
        defenses
    }

    /// Whether the phrase is one of these, and is played.
    pub fn take(&mut self, phrase: &str) -> Option<()> {
        let resistance = pattern!(r"^(?:resistance to (\w+)|(\w+) resistance) (\d+)$").captures(phrase);
        if let Some(found) = resistance {
            let points = number(&found[3]).filter(|points| (1..=1000).contains(points))?;
            self.resistances.set(energy(found.get(1).or(found.get(2))?.as_str())?.name(), points);
        } else if let Some(subject) = phrase.strip_prefix("vulnerability to ") {
            self.resistances.text(energy(subject)?.name(), "vulnerable");
        } else {
            let subject = phrase.strip_prefix("immunity to ")?.trim_end_matches(" effects");
            if let Some(energy) = energy(subject) {
                self.resistances.text(energy.name(), "immune");
                return Some(());
            }
            let immunity = Immunity::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(subject))?;
            self.immunities.retain(|known| *known != immunity);
            self.immunities.push(immunity);
        }
        Some(())
    }

    pub fn write(&self, record: &mut Entries) {
        record.record("resistances", &self.resistances);
        record.list("immunities", self.immunities.iter().map(|immunity| quote(immunity.name())));
    }
}

/// Whether the phrase is a quality that is played.
pub fn take(draft: &mut Draft, phrase: &str, told: &str) -> Option<()> {
    use CreatureType::*;
    let record = &mut draft.specials;
    if let Some(found) = pattern!(r"^(?:damage reduction|dr) (\d+) ?/ ?(.*)").captures(phrase) {
        let amount = number(&found[1]).filter(|amount| (1..=1000).contains(amount))?;
        let except = found[2].to_lowercase();
        let is_known = |word| word == "-" || DamageKinds::NAMES.contains(&word);
        if pattern!(" and | or ").split(&except).all(is_known) && !(except.contains(" and ") && except.contains(" or "))
        {
            record.text("reduction", format!("{amount}/{except}"));
        } else {
            record.text("reduction", format!("{amount}/-"));
            draft.notes.push(format!("No weapon here is \"{except}\", so nothing gets past its damage reduction."));
        }
    } else if let Some(found) = pattern!(r"^(fast healing|spell resistance|sr|regeneration) (\d+)$").captures(phrase) {
        let amount = number(&found[2]).filter(|amount| (1..=100).contains(amount))?;
        match fold(&found[1]).as_str() {
            "fasthealing" => record.set("fast_healing", amount),
            "regeneration" => {
                regeneration(draft, amount, told);
                return Some(());
            }
            _ => record.set("spell_resistance", amount),
        };
    } else {
        let creature_type = draft.figures.creature_type;
        match fold(phrase).as_str() {
            "evasion" => record.set("evasion", true),
            "uncannydodge" => record.set("uncanny_dodge", true),
            "singleactionsonly" => record.set("single_actions", true),
            // The rules give these by type and by subtype.
            traits if traits == fold(creature_type.name()) + "traits" => {
                matches!(creature_type, Construct | Elemental | Ooze | Outsider | Plant | Undead | Vermin)
                    .then_some(record)?
            }
            "incorporealtraits" | "swarmtraits" | "firesubtype" | "coldsubtype" => {
                draft.figures.subtypes.contains(&phrase.split(' ').next()?.to_lowercase()).then_some(record)?
            }
            _ => return None,
        };
    }
    Some(())
}

/// What gets past it is in the first sentence of its paragraph.
fn regeneration(draft: &mut Draft, amount: i32, told: &str) {
    let mut record = draft.inherited.get("regeneration").map(Entries::of).unwrap_or_default();
    let opening = told.split(". ").nth(1).unwrap_or_default();
    if record.0.is_empty() {
        let named = opening.split(|c: char| !c.is_alphabetic()).filter_map(energy).map(DamageType::name);
        let except = if opening.is_empty() { vec!["fire", "acid"] } else { named.take(8).collect() };
        record.list("except", except.into_iter().map(quote));
        if opening.is_empty() {
            draft.guessed("regeneration", "a troll's weakness to fire and acid");
        } else if pattern!("weapon|spell").is_match(opening) {
            draft.unmodelled.push("The weapons and spells that get past its regeneration".into());
        }
    }
    draft.specials.record("regeneration", record.set("amount", amount));
}
