//! `undnd-aftermath`: mortal wounds bleed on after the fight, until someone treats them.

use crate::rules::travel::{Deed, Offer, Party, Risk, Task, cures};
use crate::rules::undnd::prelude::*;

const RULE: RuleId = "undnd-aftermath";
/// In minutes.
pub const HOUR: i32 = 60;

pub const TREAT: &Task = &Task { group: "Heal", id: "treat", rule: healing::RULE, hours: 0 };
pub const BIND: &Task = &Task { group: "Heal", id: "bind", rule: RULE, hours: 0 };

fn bleeds(who: Fighter) -> bool {
    who.get::<Wounds>().bleeds_in.is_some()
}

fn wisdom(who: Fighter) -> i32 {
    who.creature().abilities[Ability::Wisdom as usize].unwrap_or(10).clamp(1, 20)
}

pub fn pass(party: &mut Party, minutes: i32) {
    for who in party.living().filter(|&who| bleeds(who)).map(|who| who.id).collect::<Vec<_>>() {
        party.apply(|fight, flow| health::bleed(fight, flow, who, minutes));
    }
}

pub fn status(who: Fighter) -> Option<Condition> {
    bleeds(who).then(|| Condition::new("bleeding", None, RULE))
}

pub fn risks(party: &Party) -> impl Iterator<Item = Risk> {
    party.living().filter(|&who| bleeds(who)).map(|who| {
        let (name, hits) = (who.name(), health::left(who).outer);
        Risk::danger(format!("{name} is bleeding, and will die in {hits} minutes unless it is treated first."), RULE)
    })
}

/// What the minute that a deed takes will cost the others who bleed.
pub fn cost_of(party: &Party, deed: Deed) -> Vec<Risk> {
    let is_stanched = |who: Fighter| deed.target == who.id && deed.task.group == TREAT.group;
    let others = party.living().filter(|&who| bleeds(who) && !is_stanched(who));
    match deed.task.hours {
        0 => others.map(|who| Risk::danger(format!("Meanwhile {} bleeds for 1 Hit.", who.name()), RULE)).collect(),
        _ => risks(party).collect(),
    }
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    let pairs = party.able().flat_map(|who| party.living().map(move |patient| (who, patient)));
    pairs.filter_map(|(who, patient)| {
        let task = match healing::is_healer(who) && healing::needs_treatment(patient).is_ok() {
            true => TREAT,
            false => bleeds(patient).then_some(BIND)?,
        };
        Some(task.by(who.id, patient.id, 0))
    })
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    if deed.task == TREAT {
        let dice = healing::TREATMENT;
        let text = format!(
            "It restores {dice}, Hits first, and stops any bleeding. It works once for each hurt, and once a day."
        );
        return Offer { name: "Medical treatment".into(), risks: vec![Risk::fact(text, healing::RULE)] };
    }
    let text = format!("{}% to stop the bleeding. A failure costs 1 Hit.", 5 * wisdom(party.fighter(deed.who)));
    Offer { name: "Bind the wound".into(), risks: vec![Risk::danger(text, RULE)] }
}

pub fn perform(party: &mut Party, Deed { task, who, target: patient, .. }: Deed) {
    party.play(|mut fight: Lens<Wounds>, flow| {
        if task == TREAT {
            let text = if who == patient { "sees to its own hurts" } else { "treats {target}" };
            flow.open(healing::RULE, Happening::Tells { who, text, target: Some(patient), n: 0 });
            flow.then(Treat { who, patient });
            return Ok(());
        }
        let needs = wisdom(fight.fighter(who));
        let (rolled, holds) = flow.roll(who, "Binding", Dice::D20, |die| die <= needs)?;
        let outcome = if holds { "the bleeding stops" } else { "the blood comes through" };
        flow.open(RULE, Happening::Rolls { who, purpose: "Binding", rolled, outcome });
        flow.record(RULE, detail(who, "Needs at most", Terms::of("Wisdom", needs)));
        fight.edit::<Wounds>(patient).bleeds_in.take_if(|_| holds);
        Ok(())
    });
}

/// Whoever has least time comes first, and by the surest means. Then the healer sees to everyone else.
pub fn advice(party: &Party) -> Option<Deed> {
    let treatment = |deed: &Deed| deed.task == TREAT;
    let Some(worst) = party.living().filter(|&who| bleeds(who)).min_by_key(|&who| health::left(who).outer) else {
        return deeds(party).find(treatment);
    };
    let for_it = || deeds(party).filter(|deed| deed.target == worst.id);
    let cure = || cures::deeds(party).find(|deed| deed.target == worst.id);
    for_it().find(treatment).or_else(cure).or_else(|| for_it().max_by_key(|deed| wisdom(party.fighter(deed.who))))
}
