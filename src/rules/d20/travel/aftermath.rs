//! `aftermath`: the minutes after a fight, when spells run out, poison bites again and the dying are seen to.

use super::carry::WEARINESS;
use crate::battle::*;
use crate::content::{Origin, Skill};
use crate::rules::d20::dying::{self, Collapse, Consciousness, DEAD_AT, Linger};
use crate::rules::d20::effects::{self, Affliction, Change};
use crate::rules::d20::pain::Faint;
use crate::rules::d20::size::SizeMultiplier;
use crate::rules::d20::{health, magic, maneuvers, scores};
use crate::rules::travel::{Party, cures};

pub fn after_fight(company: &mut Party) {
    for who in company.roll_call() {
        let state = &mut company.member_mut(who).d20;
        (state.is_disturbed, state.still) = (state.dozed > 0, 0);
        company.play(|mut fight: Lens<(Affliction, SizeMultiplier)>, flow| {
            let lasts = |change| matches!(change, Change::AbilityDamage(..));
            for effect in
                effects::remove(fight.lens(), flow, who, |effect| effect.rule != WEARINESS && !lasts(effect.change))
            {
                if let Change::Poisoned(dose) = effect.change {
                    flow.then(dose);
                }
            }
            magic::fit_size(fight.lens(), flow, who);
            Ok(())
        });
    }
    tend_the_dying(company);
}

/// Round by round, until nobody is dying. A faint of some rounds is over too.
pub fn tend_the_dying(company: &mut Party) {
    for who in company.roll_call() {
        if matches!(company.fighter(who).get::<Consciousness>().faint, Some(Faint::Rounds(_))) {
            company.play(|mut fight: Lens<Collapse>, flow| {
                dying::alter(fight.lens(), flow, who, "pain", |state| state.faint = None);
                Ok(())
            });
        }
    }
    let is_dying = |one: &Fighter| one.life() != Life::Dead && one.get::<Consciousness>().dying.is_some();
    while company.living().any(|one| is_dying(&one)) {
        let mut patients: Vec<_> = company.living().filter(is_dying).collect();
        patients.sort_by_key(|&one| wounds(one));
        let mut helpers: Vec<_> = company.able().filter(|&one| maneuvers::knows_first_aid(one).is_ok()).collect();
        helpers.sort_by_key(|&one| -scores::skill(one, Skill::Heal).total());
        let pairs: Vec<_> =
            patients.iter().enumerate().map(|(at, one)| (one.id, helpers.get(at).map(|it| it.id))).collect();
        for (patient, helper) in pairs {
            if wounds(company.fighter(patient)) == DEAD_AT + 1 {
                last_resort(company, patient);
            }
            if let Some(helper) = helper.filter(|_| is_dying(&company.fighter(patient))) {
                company.play(|mut fight: Lens<Collapse>, flow| {
                    maneuvers::give_first_aid(fight.lens(), flow, helper, patient)
                });
            }
            if is_dying(&company.fighter(patient)) {
                company.play(|_: Lens, flow| {
                    flow.then(Linger(patient));
                    Ok(())
                });
            }
        }
    }
}

fn wounds(who: Fighter) -> i32 {
    health::pools(who)[1].map_or(0, |wounds| wounds.now)
}

/// The least cure that anyone has, for one who has a round to live.
fn last_resort(company: &mut Party, patient: CreatureId) {
    let spells = cures::deeds(company)
        .filter(|&deed| deed.target == patient && cures::power(company, deed).origin != Origin::Potion);
    if let Some(deed) = spells.min_by_key(|&deed| cures::power(company, deed).spell.level) {
        cures::perform(company, deed);
    }
}
