//! What becomes of each special attack and quality, and of what rides on a weapon's hit.

use super::attacks::singular;
use super::draft::Draft;
use super::named::{self, Named, name_of};
use super::prose::stem;
use super::qualities::{self, Defenses};
use super::stock::STOCK;
use super::table::{Column, Row};
use super::talent::Place;
use super::told::Told;
use super::weapons::Arm;
use super::{keyed, spell_like, twin};
use crate::content::{Entries, fold, listed};
use crate::dice::Dice;

pub fn read(draft: &mut Draft, column: &Column) {
    if let Some(twin) = STOCK.twin(&draft.name, &draft.figures) {
        let notes = std::mem::take(&mut draft.unmodelled);
        twin::adopt(draft, twin);
        let notes: Vec<_> = notes.into_iter().filter(|note| note.contains('(') || !twin::covers(draft, note)).collect();
        draft.unmodelled.extend(notes);
    }
    let mut defenses = Defenses::new(&draft.figures.subtypes, &draft.inherited);
    let mut phrases = Vec::new();
    for (row, place) in [(Row::SpecialAttacks, Place::Attack), (Row::SpecialQualities, Place::Quality)] {
        phrases.extend(column.all(row).flat_map(|cell| qualities::phrases(&cell.items())).map(|it| (it, place)));
    }
    // What a weapon lists comes first, since that shows that it works on a hit.
    phrases.splice(0..0, weapons(draft));
    phrases.extend(std::mem::take(&mut draft.harmless).into_iter().map(|name| (name, Place::Attack)));

    let mut done = Vec::new();
    for (phrase, place) in &phrases {
        let name = name_of(phrase);
        let paragraph = column.prose.iter().find(|it| stem(&it.name) == stem(&name));
        let same = phrases.iter().map(|(it, _)| it.as_str()).filter(|it| stem(&name_of(it)) == stem(&name));
        let mut text = same.collect::<Vec<_>>().join("; ");
        text.extend(paragraph.map(|it| format!(". {}", it.text.trim())));
        if defenses.take(phrase).is_some()
            || draft.faculties.take(phrase, &mut draft.notes).is_some()
            || qualities::take(draft, phrase, &text).is_some()
            || done.contains(&stem(&name))
        {
            continue;
        }
        let is_shared = paragraph.is_some_and(|it| it.is_shared);
        if !take(draft, Named { name: name.clone(), place: *place, told: Told::read(&text), is_shared }) {
            draft.unmodelled.push(phrase.clone());
        }
        done.extend(Some(stem(&name)).filter(|stem| !stem.is_empty()));
    }
    defenses.write(&mut draft.specials);
    let figures = &mut draft.figures;
    draft.faculties.add_type(figures, &mut draft.notes);
    figures.speed.settle_wings(figures.creature_type, &figures.subtypes, figures.size, draft.faculties.has_flight);
    draft.notes.append(&mut figures.speed.notes);
    drop_unreadable(draft);
}

/// Whether it is played, or is among what its twin does not play.
fn take(draft: &mut Draft, mut named: Named) -> bool {
    let (name, is_twin) = (named.name.clone(), !draft.inherited.0.is_empty());
    if named.is_shared && is_twin {
        named.told = Told::read(named.told.text.split(". ").next().unwrap_or_default());
    } else if named.is_shared {
        draft.notes.push(format!("Assumed: the first paragraph on {name} is about this creature of its table."));
    }
    if pattern!("^(spell.?like abilit|psionic)").is_match(&name) {
        let has_any = draft.talents.iter().any(|it| it.place == Place::SpellLike);
        return spell_like::take(draft, &named.told.text).is_some() || has_any || twin::covers(draft, &name);
    }
    let (mut changes, mut is_held) = (Vec::new(), false);
    for talent in draft.talents.iter_mut().filter(|it| stem(&it.name()) == stem(&name)).take(1) {
        changes.extend(talent.amend(&named.told));
        is_held = true;
    }
    if !changes.is_empty() {
        let changes: Vec<_> = changes.iter().map(String::as_str).collect();
        draft.notes.push(format!("Its {name} differs from the built-in one, as pasted: {}.", listed(&changes, "and")));
    }
    let is_rider = |key: &str| draft.arms.iter().any(|arm| arm.record.get(key).is_some());
    let has_key = is_rider(&name) || draft.inherited.word(&name.replace(' ', "_")).is_some();
    let is_pointer = is_twin && pattern!(r"^((also )?see text|none)?$").is_match(&name);
    let is_covered = is_held || is_pointer || twin::covers(draft, &name) && !has_key;
    // "Paralytic tentacles" and "paralyzing touch" are the paralysis on a weapon.
    let is_paralysis = name != "paralysis" && name.starts_with("paraly") && !name.contains("gaze");
    let is_weapon = name != "rake" && draft.arms.iter().any(|arm| is_weapon(arm, &named));
    if is_covered || is_weapon || is_paralysis && is_rider("paralysis") {
        named.drop_focus(draft);
        return true;
    }
    if let Some(found) = pattern!(r"^breath weapon \((.*) or (.*\d+d\d+.*)").captures(&named.told.text) {
        draft.unmodelled.push(format!("Breath weapon ({})", &found[1]));
        named.told = Told::read(&found[2]);
    }
    // A swarm's weapon is never swung, so nothing could ride on it.
    let is_lost = draft.figures.subtypes.contains("swarm") && matches!(named.place, Place::Weapon(_));
    if is_lost {
        return false;
    }
    // A poison that does something else is no other monster's either.
    if ["poison", "paralysis"].contains(&name.as_str()) {
        return keyed::rider(draft, &named).is_some();
    }
    let taken = keyed::attack(draft, &named).or_else(|| named::take(draft, &named));
    taken.or_else(|| spell_like::take_named(draft, &name, &named.told)).is_some()
}

fn is_weapon(arm: &Arm, named: &Named) -> bool {
    let deals_damage = arm.listed.damage.is_some_and(|dice| dice.most() > 0);
    named.place == Place::Attack && deals_damage && fold(&arm.listed.name) == fold(&singular(&named.name))
}

/// Prose can hold figures that no ability may have. That loses the ability, and not the creature.
fn drop_unreadable(draft: &mut Draft) {
    if draft.load().is_ok() {
        return;
    }
    for talent in std::mem::take(&mut draft.talents) {
        draft.talents.push(talent);
        if draft.load().is_err() {
            let name = draft.talents.pop().map(|talent| talent.name());
            draft.unmodelled.extend(name);
        }
    }
}

/// Gives each weapon its energy and its magic, and returns the rest of what they list.
fn weapons(draft: &mut Draft) -> Vec<(String, Place)> {
    let mut phrases = Vec::new();
    for (place, arm) in draft.arms.iter_mut().enumerate() {
        let name = &arm.listed.name;
        let held: Vec<_> = draft.talents.iter().filter(|it| it.place == Place::Weapon(place)).collect();
        let is_bare = held.is_empty();
        let held: String = held.iter().map(|it| it.whole.to_string()).collect();
        let mut has_energy = false;
        for extra in &arm.listed.extras {
            let energy = extra.split_once(' ').filter(|_| !has_energy);
            match energy.and_then(|(dice, kind)| dice.parse::<Dice>().ok().zip(qualities::energy(kind))) {
                Some((_, kind)) if held.contains(kind.name()) => {}
                Some((dice, kind)) => {
                    arm.record.record("energy", Entries::default().text("damage", dice).text("type", kind.name()));
                    has_energy = true;
                }
                None => phrases.push((extra.clone(), Place::Weapon(place))),
            }
        }
        if let Some(dice) = arm.listed.damage.filter(|_| name == "swarm") {
            arm.record.set("spare", true);
            phrases.insert(0, (format!("swarm attack {dice}"), Place::Attack));
        }
        match arm.listed.nature.as_str() {
            "" => {}
            "nonlethal" => _ = arm.record.set("nonlethal", true),
            nature => draft.unmodelled.push(format!("{name} as {nature} damage")),
        }
        // Such as the "holy" of a +2 holy longsword.
        for word in name.split(' ').filter(|_| arm.listed.enhancement > 0 && is_bare && !has_energy) {
            let property = STOCK.special(word, Place::Weapon(place)).filter(|it| it.whole.get("when").is_some());
            draft.talents.extend(property);
        }
        if let Some(property) = pattern!(r"\b(dancing|repeating|bane|burst|slaying)\b").find(name).filter(|_| is_bare) {
            draft.unmodelled.push(format!("{} weapon", property.as_str()));
        }
        if arm.stands_in && (arm.listed.ranged || !arm.is_natural()) && draft.inherited.0.is_empty() {
            let what = if arm.listed.ranged { "range" } else { "grip" };
            draft.notes.push(format!("Assumed: its {name} has the {what} and damage type of a {}.", arm.known.kind));
        }
    }
    phrases
}
