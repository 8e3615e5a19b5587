//! A block that is a shipped monster's gets what that monster has from its prose.

use super::draft::Draft;
use super::prose::words;
use super::talent::Talent;
use crate::content::{Entries, fold, listed};

/// What a table does not give. Where it does after all, it has the last word.
#[rustfmt::skip]
const OF_MONSTER: &[&str] = &[
    "figure", "glyph", "subtypes", "alignment", "terrain", "heads", "caster_level", "casting_ability", "slots", "spells",
    "potions", "items", "reduction", "resistances", "immunities", "spell_resistance", "regeneration", "fast_healing",
    "constrict", "rend", "pounce", "powerful_charge", "sneak_attack", "rages", "evasion", "uncanny_dodge",
    "single_actions", "blind", "invisible", "truesight", "blindsense", "blindsight", "tremorsense", "scent",
    "holds_breath", "breathes_water",
];
#[rustfmt::skip]
const OF_WEAPON: &[&str] = &[
    "grabs", "grabs_up_to", "grabs_with_both", "trips", "poison", "paralysis", "energy", "reach", "ammunition", "touch",
    "spare", "nonlethal", "type",
];
/// Words that tell nothing of which ability is meant.
const EMPTY: &[&str] = &["to", "of", "the", "with", "and", "ft", "dc", "day", "trait", "ability", "attack", "subtype"];

pub fn adopt(draft: &mut Draft, twin: &Entries) {
    let taken = |from: &Entries, keys: &[&str]| {
        Entries(from.0.iter().filter(|(key, _)| keys.contains(&key.as_str())).cloned().collect())
    };
    draft.inherited = taken(twin, OF_MONSTER);
    draft.talents = Talent::of_monster(twin);
    draft.unmodelled.extend(twin.items("unmodelled").iter().map(|note| note.to_string().replace('"', "")));

    let mut weapons: Vec<_> = twin.items("weapons").iter().map(Entries::of).collect();
    let mut has_found = vec![false; draft.arms.len()];
    for by_name in [true, false] {
        for (place, arm) in draft.arms.iter_mut().enumerate() {
            let is_same = |weapon: &Entries| match weapon.word("name").or(weapon.word("kind")) {
                Some(name) if by_name => fold(name).ends_with(&fold(&arm.listed.name)),
                _ => weapon.word("kind") == Some(&arm.known.kind),
            };
            let Some(found) = weapons.iter().position(is_same).filter(|_| !has_found[place]) else { continue };
            let weapon = weapons.remove(found);
            has_found[place] = true;
            arm.record = arm.record.clone().overlaid(&taken(&weapon, OF_WEAPON));
            if arm.listed.ranged && weapon.word("kind") == Some(&arm.known.kind) {
                arm.record = arm.record.clone().overlaid(&taken(&weapon, &["range", "no_increment"]));
            }
            draft.talents.extend(Talent::of_weapon(&weapon, place));
        }
    }
    draft.spares = weapons.into_iter().filter(|weapon| weapon.get("spare").is_some()).collect();

    let mut all = format!("{} {}", draft.inherited, draft.unmodelled.join(" "));
    all.extend(draft.talents.iter().map(|talent| format!(" {} {}", talent.name(), talent.whole)));
    all.extend(draft.arms.iter().map(|arm| &arm.record).chain(&draft.spares).map(Entries::to_string));
    draft.inherited_words = words(&all).map(|word| root(&word)).collect();

    let mut names: Vec<_> = draft.talents.iter().map(|talent| talent.name().to_lowercase()).collect();
    names.sort();
    names.dedup();
    let kind = twin.word("kind").unwrap_or_default();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let among = if names.is_empty() { String::new() } else { format!(", among them {}", listed(&names, "and")) };
    draft.notes.push(format!("It has the figures of the built-in \"{kind}\", so it gets that one's abilities{among}."));
}

/// Enough of a word to be the same in `paralysis` and `paralytic`.
fn root(word: &str) -> String {
    word.chars().take(5).collect()
}

/// Whether what it has been given speaks of all that a phrase does, under whatever name.
pub fn covers(draft: &Draft, phrase: &str) -> bool {
    let phrase = pattern!(r"\(.*").replace(phrase, "");
    let mut words = words(&phrase).filter(|word| !EMPTY.contains(&word.as_str())).peekable();
    words.peek().is_some() && words.all(|word| draft.inherited_words.contains(&root(&word)))
}
