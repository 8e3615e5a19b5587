//! The `undnd` rules between fights. `docs/rules/undnd-road.md` explains each by its id.

mod bleeding;
mod experience;
mod lessons;
mod load;
mod rest;
mod state;
#[cfg(test)]
mod tests;
mod workshop;

use std::sync::Arc;

pub use state::State;

use super::effects::{self, Affliction, Change};
use super::health::Wounds;
use super::magic::CastingPoints;
use super::{health, magic, totem};
use crate::battle::*;
use crate::content::{Creature, Expedition, Placement, Status};
use crate::rules::travel::{Activity, Deed, Member, Offer, Party, Risk, TravelRules, cures};

const DAYLIGHT: std::ops::Range<u32> = 6..20;

pub struct Road;

impl TravelRules for Road {
    fn dress(&self, placement: &mut Placement, member: &Member, expedition: &Expedition) {
        state::dress(Arc::make_mut(&mut placement.creature), member, expedition);
    }

    fn undress(&self, placement: &mut Placement) {
        Arc::make_mut(&mut placement.creature).undnd_mut().armor = None;
    }

    fn restore(&self, battle: &mut Battle, who: CreatureId, member: &Member) {
        state::restore(battle, who, member);
    }

    fn keep(&self, who: Fighter, member: &mut Member) {
        state::keep(who, member);
    }

    fn fall_asleep(&self, battle: &mut Battle, who: CreatureId, rounds: u32) {
        battle.set_up(|mut fight: Lens<Affliction>, flow| {
            effects::begin(fight.lens(), flow, who, "sleep", Change::Status(Status::Asleep), Some(rounds), who)
        });
    }

    fn hour(&self, company: &mut Party, activities: &[Activity]) {
        bleeding::pass(company, bleeding::HOUR);
        company.roll_call().into_iter().for_each(|who| rest::hour(company, who, activities[who.index()]));
    }

    fn morning(&self, company: &mut Party) {
        for who in company.roll_call() {
            company.play(|mut fight: Lens<(CastingPoints, Wounds)>, _| {
                fight.edit::<health::Wounds>(who).is_tended = false;
                magic::renew_special_attacks(fight.lens(), who);
                Ok(())
            });
        }
    }

    fn parleys(&self, company: &mut Party, met: &Creature) -> bool {
        let is_kin = |who: &Fighter| who.creature().undnd().totem.as_ref().is_some_and(|totem| totem.kind == met.kind);
        let Some(who) = company.able().find(is_kin).map(|who| who.id) else { return false };
        let text = "talks with the animals of its totem, and they let the party be";
        company.play(|_: Lens, flow| Ok(flow.record(totem::RULE, Happening::Tells { who, text, target: None, n: 0 })));
        true
    }

    fn after_fight(&self, company: &mut Party) {
        company.members.iter_mut().for_each(|member| member.undnd.wards.clear());
        experience::award(company);
    }

    fn risks(&self, company: &Party, hours: &[Vec<Activity>], _: Option<usize>) -> Vec<Risk> {
        bleeding::risks(company).chain(rest::risks(company, hours)).collect()
    }

    fn deeds(&self, company: &Party) -> Vec<Deed> {
        let mut deeds: Vec<_> = bleeding::deeds(company).chain(cures::deeds(company)).collect();
        deeds.extend(workshop::deeds(company).chain(lessons::deeds(company)).chain(load::deeds(company)));
        deeds
    }

    fn describe(&self, company: &Party, deed: Deed) -> Offer {
        let mut offer = match deed.task {
            bleeding::TREAT | bleeding::BIND => bleeding::describe(company, deed),
            cures::CURE => cures::describe(company, deed),
            workshop::CAST => workshop::describe(company, deed),
            load::SHOULDER => load::describe(company, deed),
            _ => lessons::describe(company, deed),
        };
        offer.risks.extend(bleeding::cost_of(company, deed));
        offer
    }

    fn perform(&self, company: &mut Party, deed: Deed) {
        match deed.task {
            bleeding::TREAT | bleeding::BIND => bleeding::perform(company, deed),
            cures::CURE => cures::perform(company, deed),
            workshop::CAST => workshop::perform(company, deed),
            load::SHOULDER => load::perform(company, deed),
            _ => lessons::perform(company, deed),
        }
        bleeding::pass(company, 1);
    }

    fn advice(&self, company: &Party, spare: u32) -> Option<Deed> {
        // Wounds come back slowly of themselves, so they are worth any spell but the last few.
        let is_worth_a_spell = |deed: &Deed| {
            let (caster, spell) = (company.fighter(deed.who), SpellId(deed.with[0]));
            cures::lacking(company.fighter(deed.target))[1] > 1 && magic::uses_left(caster, spell) > Some(2)
        };
        // Study is not worth a night's sleep.
        let hour = company.now.hour();
        let spare = if DAYLIGHT.contains(&hour) { spare.min(DAYLIGHT.end - hour) } else { 0 };
        bleeding::advice(company)
            .or_else(|| workshop::advice(company, spare))
            .or_else(|| cures::advice(company))
            .or_else(|| cures::deeds(company).find(is_worth_a_spell))
            .or_else(|| lessons::advice(company, spare))
            .or_else(|| load::advice(company))
    }

    fn breather(&self, company: &Party) -> u8 {
        if company.living().any(rest::needs_a_nap) { rest::NAP } else { 0 }
    }

    fn naps(&self, who: Fighter) -> bool {
        rest::needs_a_nap(who)
    }

    fn status(&self, company: &Party, who: CreatureId) -> Vec<Condition> {
        let who = company.fighter(who);
        let all = [bleeding::status(who), rest::status(who), experience::status(who), load::status(company, who)];
        all.into_iter().flatten().collect()
    }

    /// There are no rounds here to count down.
    fn shows(&self, condition: &Condition) -> bool {
        condition.rule != health::DYING || condition.badge.is_some()
    }
}
