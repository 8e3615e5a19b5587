//! Special attacks, and what rides on a weapon's hit. A block's table names many of them without their figures.

use super::attacks::singular;
use super::draft::Draft;
use super::figures::number;
use super::qualities::{self, Defenses};
use super::table::{Column, Row};
use super::weapons::Arm;
use crate::content::{Ability, Entries, fold};
use crate::dice::Dice;

pub fn read(draft: &mut Draft, column: &Column) {
    let played = riders(draft);
    let mut defenses = Defenses::of_subtypes(&draft.figures.subtypes);
    for cell in column.all(Row::SpecialAttacks).chain(column.all(Row::SpecialQualities)) {
        for phrase in qualities::phrases(&cell.items()) {
            // "Paralytic tentacles" and "paralyzing touch" are the paralysis on a weapon.
            let is_rider = played.iter().any(|word| match *word {
                "paralysis" => pattern!("^paraly").is_match(&phrase) && !phrase.contains("gaze"),
                word => fold(&phrase) == word,
            });
            let is_weapon = draft.arms.iter().any(|arm| fold(&arm.listed.name) == fold(&singular(&phrase)));
            let taken = is_rider
                || is_weapon
                || defenses.take(&phrase).is_some()
                || draft.faculties.take(&phrase, &mut draft.notes).is_some()
                || qualities::take(draft, &phrase).is_some()
                || breath(draft, &phrase).is_some()
                || attack(draft, &phrase).is_some();
            if !taken {
                draft.unmodelled.push(phrase);
            }
        }
    }
    defenses.write(&mut draft.specials);
    let figures = &mut draft.figures;
    draft.faculties.add_type(figures, &mut draft.notes);
    figures.speed.settle_wings(figures.creature_type, &figures.subtypes, figures.size, draft.faculties.has_flight);
    draft.notes.append(&mut figures.speed.notes);
}

/// The SRD's usual DC: 10, half the Hit Dice, and Constitution, or Charisma for a creature that has none.
fn dc(draft: &mut Draft, ability: &str) -> i32 {
    let scores = draft.figures.abilities;
    let score = scores[Ability::Constitution as usize].or(scores[Ability::Charisma as usize]).unwrap_or(10);
    let focus = format!("abilityfocus({ability})");
    let focused = draft.unmodelled.extract_if(.., |feat| fold(feat) == focus).count() > 0;
    (10 + draft.figures.hit_dice / 2 + score / 2 - 5 + 2 * i32::from(focused)).min(100)
}

/// Gives each weapon what its listing adds to the damage, and returns the names of the riders that are played.
fn riders(draft: &mut Draft) -> Vec<&'static str> {
    let mut played = Vec::new();
    for rider in ["poison", "paralysis"] {
        let carries = |arm: &Arm| arm.listed.extras.iter().any(|extra| extra == rider);
        if !draft.arms.iter().any(carries) {
            continue;
        }
        let (dc, mut record) = (dc(draft, rider), Entries::default());
        record.set("dc", dc);
        let guess = if rider == "poison" {
            record.text("damage", "1d4").text("ability", "str");
            "does 1d4 Strength damage"
        } else {
            record.text("rounds", "1d4+1");
            "lasts 1d4+1 rounds"
        };
        draft.notes.push(format!("Assumed: its {rider} {guess}. DC {dc} is from the usual formula."));
        draft.arms.iter_mut().filter(|arm| carries(arm)).for_each(|arm| _ = arm.record.record(rider, &record));
        played.push(rider);
    }
    for arm in &mut draft.arms {
        let name = &arm.listed.name;
        let mut has_energy = false;
        for extra in arm.listed.extras.iter().filter(|extra| !played.contains(&extra.as_str())) {
            let energy = extra.split_once(' ').filter(|_| !has_energy);
            match energy.and_then(|(dice, kind)| dice.parse::<Dice>().ok().zip(qualities::energy(kind))) {
                Some((dice, kind)) => {
                    arm.record.record("energy", Entries::default().text("damage", dice).text("type", kind.name()));
                    has_energy = true;
                }
                None => draft.unmodelled.push(extra.clone()),
            }
        }
        if !arm.listed.nature.is_empty() {
            draft.unmodelled.push(format!("{name} as {} damage", arm.listed.nature));
        }
        if arm.listed.touch {
            draft.unmodelled.push(format!("{name} as a touch attack"));
        }
        if let Some(property) = pattern!(r"\b((un)?holy|vorpal|dancing|disruption|repeating)\b").find(name) {
            draft.unmodelled.push(format!("{} weapon", property.as_str()));
        }
        if arm.stands_in && (arm.listed.ranged || !arm.is_natural()) {
            let what = if arm.listed.ranged { "range" } else { "grip" };
            draft.notes.push(format!("Assumed: its {name} has the {what} and damage type of a {}.", arm.known.kind));
        }
    }
    played
}

/// Such as `Breath weapon (40 ft. cone of fire 6d10, DC 19)`.
fn breath(draft: &mut Draft, phrase: &str) -> Option<()> {
    let shape = pattern!(r"^breath weapon \((?:(.*) or )?(\d+)[ -]ft\.? (cone|line) of (\D*) (\d+d\d+), dc (\d+)\)$");
    let found = shape.captures(phrase)?;
    let energy = found[4].split([' ', '(', ')']).find_map(qualities::energy)?;
    let feet = number(&found[2]).filter(|feet| (5..=200).contains(feet))? / 5 * 5;
    let (dice, dc) = (found[5].parse::<Dice>().ok()?, number(&found[6]).filter(|dc| (1..=100).contains(dc))?);
    let effect = Entries::default().text("damage", dice).text("type", energy.name()).to_string();
    let mut breath = Entries::default();
    breath.text("shape", found[3].to_lowercase()).set("feet", feet).set("dc", dc).list("effects", [effect]);
    draft.specials.record("breath", &breath);
    draft.unmodelled.extend(found.get(1).map(|other| format!("Breath weapon ({})", other.as_str())));
    Some(())
}

/// Whether the phrase is a special attack that is played.
fn attack(draft: &mut Draft, phrase: &str) -> Option<()> {
    let found = pattern!(r"^([a-z ]+?)(?: \(?\+?(\d+d\d+(?:[+-]\d+)?)\)?(.*)| (\d+)/day)?$").captures(phrase)?;
    let (name, dice) = (found[1].to_lowercase(), found.get(2).and_then(|dice| dice.as_str().parse::<Dice>().ok()));
    let natural = draft.arms.iter_mut().find(|arm| arm.is_natural());
    match name.as_str() {
        "pounce" => _ = draft.specials.set("pounce", true),
        "rend" => _ = draft.specials.text("rend", dice?),
        "sneak attack" => _ = draft.specials.text("sneak_attack", dice?),
        "powerful charge" => _ = draft.specials.text("powerful_charge", dice?),
        "constrict" if dice.is_some() => _ = draft.specials.text("constrict", dice?),
        "constrict" => {
            let arm = natural?;
            draft.specials.text("constrict", arm.listed.damage?);
            draft.notes.push(format!("Assumed: it constricts for the damage of its {}.", arm.listed.name));
        }
        "improved grab" | "trip" => {
            let arm = natural?;
            arm.record.set(if name == "trip" { "trips" } else { "grabs" }, true);
            let weapon = arm.listed.name.clone();
            if draft.arms.len() > 1 {
                draft.notes.push(format!("Assumed: {name} goes with its {weapon}."));
            }
        }
        "rage" => {
            let times = found.get(4).and_then(|times| number(times.as_str()));
            draft.specials.set("rages", times.unwrap_or(1).min(20));
            draft.notes.extend(times.is_none().then(|| "Assumed: it rages as a barbarian does, once a day.".into()));
        }
        "rock throwing" => {
            let rock = draft.arms.iter().find(|arm| arm.known.kind == "rock")?.known.missile?.1;
            draft.notes.push(format!("Assumed: its rocks have a range increment of {rock}."));
        }
        _ => return None,
    }
    if found.get(3).is_some_and(|rest| !rest.is_empty()) {
        draft.unmodelled.push(format!("{name}{}", &found[3]));
    }
    Some(())
}
