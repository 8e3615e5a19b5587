//! `aftermath`: the minutes after a fight, when spells run out, poison bites again and the dying are seen to.

use super::ailments::{self, Ailment};
use super::carry::WEARINESS;
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Party, cures};

pub fn after_fight(party: &mut Party) {
    for who in party.roll_call() {
        let state = party.member_mut(who).own_mut::<State>();
        (state.is_disturbed, state.still) = (state.dozed > 0, 0);
        party.play(|mut fight: Lens<Transformation>, flow| {
            let ends = |it: &Effect| {
                it.rule != WEARINESS
                    && !(matches!(it.change, Change::AbilityDamage(..)) && it.until == Moment::NEVER)
                    && Ailment::of(it).is_none()
            };
            for effect in conditions::remove(fight.lens(), flow, who, ends) {
                if let Change::Poisoned(dose) = effect.change {
                    flow.then(dose);
                }
                ailments::settle(fight.lens(), flow, who, &effect);
            }
            growth::fit_size(fight.lens(), flow, who);
            Ok(())
        });
    }
    ailments::leave_statues(party);
    tend_the_dying(party);
}

/// Round by round, until nobody is dying. A faint of some rounds is over too.
pub fn tend_the_dying(party: &mut Party) {
    for who in party.roll_call() {
        if matches!(party.fighter(who).get::<Consciousness>().faint, Some(Faint::Rounds(_))) {
            party.play(|mut fight: Lens<Collapse>, flow| {
                dying::alter(fight.lens(), flow, who, "pain", |state| state.faint = None);
                Ok(())
            });
        }
    }
    let is_dying = |one: &Fighter| {
        one.life() != Life::Dead && !effects::has(*one, Status::Petrified) && one.get::<Consciousness>().dying.is_some()
    };
    while party.living().any(|one| is_dying(&one)) {
        let mut patients: Vec<_> = party.living().filter(is_dying).collect();
        patients.sort_by_key(|&one| wounds(one));
        let mut helpers: Vec<_> = party.able().filter(|&one| aid::knows_first_aid(one).is_ok()).collect();
        helpers.sort_by_key(|&one| -scores::skill(one, Skill::Heal).total());
        let pairs: Vec<_> =
            patients.iter().enumerate().map(|(at, one)| (one.id, helpers.get(at).map(|it| it.id))).collect();
        for (patient, helper) in pairs {
            if wounds(party.fighter(patient)) == dying::DEAD_AT + 1 {
                last_resort(party, patient);
            }
            if let Some(helper) = helper.filter(|_| is_dying(&party.fighter(patient))) {
                party.play(|mut fight: Lens<Collapse>, flow| aid::give_first_aid(fight.lens(), flow, helper, patient));
            }
            if is_dying(&party.fighter(patient)) {
                party.play(|_: Lens, flow| {
                    flow.then(stabilization::Linger(patient));
                    Ok(())
                });
            }
        }
    }
}

fn wounds(who: Fighter) -> i32 {
    pools::of(who).inner.map_or(0, |wounds| wounds.now)
}

/// The least cure that anyone has, for one who has a round to live.
fn last_resort(party: &mut Party, patient: CreatureId) {
    let spells = cures::deeds(party)
        .filter(|&deed| deed.target == patient && cures::power(party, deed).origin != Origin::Potion);
    if let Some(deed) = spells.min_by_key(|&deed| cures::power(party, deed).spell.level) {
        cures::perform(party, deed);
    }
}
