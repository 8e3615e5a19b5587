//! `sleep` and `weariness`: what each morning makes of the night.

use super::carry;
use super::carry::WEARINESS;
use super::state::Weariness;
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Activity, Party};

/// Light armor is no trouble to sleep in.
pub fn as_felt(who: Fighter, activity: Activity) -> Activity {
    let is_heavy = who.creature().d20().armor.as_ref().is_some_and(|armor| armor.weight > ArmorWeight::Light);
    match activity {
        Activity::Sleeps { armored } => Activity::Sleeps { armored: armored && is_heavy },
        other => other,
    }
}

/// Tells of a change in its weariness, and lays on or lifts the penalties.
pub fn show(party: &mut Party, who: CreatureId, before: Weariness, rule: RuleId) {
    let state = party.member(who).own::<State>().clone();
    party.play(|mut fight: Lens<Affliction>, flow| {
        carry::weigh_down(fight.lens(), flow, who, &state);
        // Fatigue announces itself.
        if state.weariness != before && state.weariness != Weariness::Fatigued {
            flow.record(rule, Happening::Condition { who, word: state.weariness.word(), on: true });
        }
        Ok(())
    });
}

pub fn morning(party: &mut Party, who: CreatureId) {
    if !pools::is_living(party.fighter(who)) {
        return;
    }
    let state = party.member_mut(who).own_mut::<State>();
    let (before, dc) = (state.weariness, state.dawn());
    let (weariness, is_stiff) = (state.weariness, std::mem::take(&mut state.slept_in_armor));
    show(party, who, before, "sleep");
    let is_tired = weariness == Weariness::Tired;
    let gives_way = dc.is_some_and(|dc| {
        party.play(|mut fight: Lens<Affliction>, flow| {
            let outcomes = ["bears up", if is_tired { "gives way to fatigue" } else { "loses 1 Wisdom" }];
            let save = Test::save(fight.fighter(who), Save::Will, dc).roll(flow, WEARINESS, outcomes)?;
            if !save.passed && !is_tired {
                carry::drain(fight.lens(), flow, who, Ability::Wisdom, 1);
            }
            Ok(!save.passed)
        })
    });
    if is_stiff {
        party.play(|_: Lens, flow| Ok(flow.record("sleep", Happening::Note { who, text: "has slept in its armor" })));
    }
    if is_stiff || gives_way {
        party.member_mut(who).own_mut::<State>().weary(Weariness::Fatigued);
        show(party, who, weariness, WEARINESS);
    }
}
