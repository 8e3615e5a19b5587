//! The special attacks that a creature or a weapon has a key for.

use super::draft::Draft;
use super::named::Named;
use super::told::Told;
use crate::content::{Ability, Entries, Ron, listed};

/// Poison and paralysis.
pub fn rider(draft: &mut Draft, named: &Named) -> Option<()> {
    let (key, told) = (named.name.as_str(), &named.told);
    let carriers: Vec<_> = (0..draft.arms.len()).filter(|&it| draft.arms[it].record.get(key).is_some()).collect();
    let own = carriers.first().and_then(|&place| draft.arms[place].record.get(key));
    let mut record = own.map(Entries::of).unwrap_or_default();
    let is_new = record.0.is_empty();
    if is_new || told.dcs().len() == 1 {
        record.set("dc", named.dc(draft));
    }
    named.drop_focus(draft);
    let dose = |effect: &Entries| {
        Entries(vec![("damage".into(), effect.0[0].1.clone()), ("ability".into(), effect.0[1].1.clone())])
    };
    let (first, second) = told.text.split_once("secondary").unwrap_or((&told.text, ""));
    let (is_alike, second) = (first.ends_with("and ") || second.contains("the same"), Told::read(second));
    let initial = Told::read(first).scores.first().or(second.scores.first().filter(|_| is_alike)).map(dose);
    match (key, initial, told.rounds.first()) {
        ("poison", Some(initial), _) => {
            record = record.overlaid(&initial);
            match second.scores.first().map(dose).or(is_alike.then_some(initial)) {
                Some(secondary) => _ = record.put("secondary", Ron::Record(secondary.0)),
                None if is_new && !second.text.is_empty() => draft.unmodelled.push("Its poison's second effect".into()),
                None => {}
            }
        }
        ("paralysis", _, Some(rounds)) => _ = record.text("rounds", rounds),
        _ if !is_new => {}
        // Its paragraph tells of something other than damage.
        ("poison", ..) if told.text.contains("initial") => return None,
        ("poison", ..) => {
            record.text("damage", "1d4").text("ability", "str");
            draft.guessed(key, "1d4 Strength");
        }
        _ => {
            record.text("rounds", "1d4+1");
            draft.guessed(key, "1d4+1 rounds");
        }
    }
    for place in if is_new { named.weapons(draft) } else { carriers } {
        draft.arms[place].record.record(key, &record);
    }
    Some(())
}

/// The rest, if it is one of them.
pub fn attack(draft: &mut Draft, named: &Named) -> Option<()> {
    let (name, told) = (named.name.as_str(), &named.told);
    let dice = told.damage.first().and_then(|it| it.word("damage"));
    match name {
        "pounce" => _ = draft.specials.set("pounce", true),
        "rend" | "sneak attack" | "powerful charge" | "constrict" => {
            let key = name.replace(' ', "_");
            let own = draft.inherited.word(&key);
            match dice {
                _ if own.is_some_and(|own| told.dice.len() != 1 || told.dice[0] == own) => return Some(()),
                Some(dice) => _ = draft.specials.text(&key, dice),
                None => {
                    let arm = draft.arms.iter().find(|arm| arm.is_natural() && name == "constrict")?;
                    draft.specials.text("constrict", arm.listed.damage.filter(|dice| dice.most() > 0)?);
                    draft.guessed(name, &format!("the damage of its {}", arm.listed.name));
                }
            }
            let more: Vec<_> = told.dice.iter().map(String::as_str).filter(|it| Some(*it) != dice).collect();
            draft.unmodelled.extend((!more.is_empty()).then(|| format!("The {} of its {name}", listed(&more, "and"))));
        }
        "improved grab" | "trip" => {
            let key = if name == "trip" { "trips" } else { "grabs" };
            if draft.arms.iter().all(|arm| arm.record.get(key).is_none()) {
                named.weapons(draft).into_iter().for_each(|place| _ = draft.arms[place].record.set(key, true));
            }
        }
        // An animal's rage, which a wound sets off, is one that monsters have.
        "rage"
            if !told.uses().is_empty()
                || draft.figures.abilities[Ability::Intelligence as usize].is_some_and(|wits| wits > 2) =>
        {
            draft.specials.set("rages", told.uses().first().map_or(1, |&uses| uses.min(20)));
            if told.uses().is_empty() && draft.inherited.get("rages").is_none() {
                draft.guessed(name, "a barbarian's, once a day");
            }
        }
        "rock throwing" => {
            let rock = draft.arms.iter_mut().find(|arm| arm.known.kind == "rock")?;
            match told.increment().first() {
                Some(feet) => _ = rock.record.set("range", feet),
                None if !draft.inherited.0.is_empty() => {}
                None => {
                    let usual = rock.known.missile?.1;
                    draft.guessed(name, &format!("a range increment of {usual}"));
                }
            }
        }
        _ => return None,
    }
    Some(())
}
