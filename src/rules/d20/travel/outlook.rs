//! What a stretch of hours would do to each character, and how each stands now.

use super::state::{NEEDED_SLEEP, Weariness};
use super::{carry, march, recovery, sleep};
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Activity, Party, Risk, cures};

/// A sentence with `{}` where the names go, which those that it is true of share.
type Finding = (Risk, String);

pub fn risks(party: &Party, hours: &[Vec<Activity>], morning: Option<usize>) -> Vec<Risk> {
    let mut merged: Vec<Finding> = Vec::new();
    for (risk, name) in party.living().flat_map(|one| foresee(party, one, hours, morning)) {
        match merged.iter_mut().find(|(earlier, _)| *earlier == risk) {
            Some((_, names)) => *names += &format!(", {name}"),
            None => merged.push((risk, name)),
        }
    }
    let everyone = party.living().map(Fighter::name).collect::<Vec<_>>().join(", ");
    let named = |(risk, names): Finding| Risk {
        text: risk.text.replace("{}", if names == everyone { "everyone" } else { &names }),
        ..risk
    };
    merged.into_iter().map(named).collect()
}

fn foresee(party: &Party, who: Fighter, hours: &[Vec<Activity>], morning: Option<usize>) -> Vec<Finding> {
    let (mut state, mut found, is_living) =
        (party.member(who.id).own::<State>().clone(), Vec::new(), pools::is_living(who));
    let mut note = |risk: Risk, figure: String| found.push((risk, format!("{}{figure}", who.name())));
    let (mut keeps_up, mut checks, mut gains, mut has_slept, mut sleeps) = (1.0, 0, Pools::ZERO, false, false);
    for hour in 0..=hours.len() {
        if morning == Some(hour) && is_living {
            let (dc, is_stiff) = (state.dawn(), std::mem::take(&mut state.slept_in_armor));
            let harm = if state.weariness == Weariness::Tired { "be fatigued" } else { "lose 1 Wisdom" };
            if let Some(chance) = dc.map(|dc| 100 - Test::save(who, Save::Will, dc).chance()) {
                note(
                    Risk::danger(format!("A Will save in the morning, or {harm}: {{}}."), "weariness"),
                    format!(" {chance}%"),
                );
            }
            if is_stiff {
                note(Risk::danger("Fatigued from sleeping in armor: {}.".into(), "sleep"), String::new());
            }
        }
        let Some(activity) = hours.get(hour).map(|all| sleep::as_felt(who, all[who.id.index()])) else { break };
        let due = state.pass(activity, party.now.after(hour as u32 + 1), is_living);
        gains = gains + recovery::gains(who, &due, state.is_nursed).0;
        (has_slept, sleeps) = (has_slept || due.has_slept, sleeps || matches!(activity, Activity::Sleeps { .. }));
        if due.before == Weariness::Rested && state.weariness == Weariness::Tired {
            note(Risk::fact("Tired from the day's walk: {}.".into(), "march"), String::new());
        }
        if due.has_nursed && !recovery::patients(party, who).is_empty() {
            let chance = format!(" {}%", recovery::nursing_test(who).chance());
            note(Risk::fact("May nurse the wounded, to double their healing: {}.".into(), "long-term-care"), chance);
        }
        if let Some(dc) = due.forced {
            (keeps_up, checks) = (keeps_up * f64::from(march::test(who, dc).chance()) / 100.0, checks + 1);
        }
    }
    if checks > 0 {
        let text = format!(
            "A forced march, where each failed check is {} damage and fatigue. To fail one: {{}}.",
            march::STRAIN
        );
        note(Risk::danger(text, "march"), format!(" {:.0}%", 100.0 * (1.0 - keeps_up)));
    }
    if has_slept {
        note(Risk::fact("A full night, with spells back and weariness eased: {}.".into(), "sleep"), String::new());
    } else if sleeps {
        note(Risk::danger("No full night: {}.".into(), "sleep"), String::new());
    }
    for ((pool, lacks), gain) in Pools::new("Vitality", "Wounds").zip(cures::lacking(who)).zip(gains) {
        if let regained @ 1.. = lacks.min(gain) {
            note(Risk::fact(format!("{pool} regained: {{}}."), recovery::RULE), format!(" {regained}"));
        }
    }
    found.dedup();
    found
}

pub fn status(party: &Party, who: CreatureId) -> Vec<Condition> {
    let (member, fighter) = (party.member(who), party.fighter(who));
    let state = member.own::<State>();
    let spent = fighter.powers().zip(caster::spent(fighter)).filter(|((_, power), _)| !power.is_used_up);
    let spent: i32 = spent.map(|(_, used)| i32::from(used)).sum();
    let all = [
        (state.weariness == Weariness::Tired, "Tired".to_owned(), "sleep"),
        (state.dozed > 0, format!("Slept {} of {NEEDED_SLEEP} hours", state.dozed), "sleep"),
        (state.short_nights > 0, format!("Short nights: {}", state.short_nights), "sleep"),
        (state.is_nursed, "Nursed".to_owned(), "long-term-care"),
        (spent > 0, format!("Spells spent: {spent}"), "spells-regained"),
        (state.rages > 0, format!("Rages spent: {}", state.rages), "spells-regained"),
        (member.pack > 0, format!("Pack {} lb", member.pack), "packs"),
    ];
    let damage = Ability::ALL.map(|it| (carry::drained(fighter, it), it.name()));
    let damage = damage.map(|(lost, name)| (lost > 0, format!("{name} −{lost}"), recovery::RULE));
    all.into_iter()
        .chain(damage)
        .filter(|(holds, ..)| *holds)
        .map(|(_, name, rule)| Condition::new(&name, None, rule))
        .collect()
}
