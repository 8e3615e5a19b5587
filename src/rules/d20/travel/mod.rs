//! The `d20` rules between fights. `docs/rules/road.md` explains each by its id.

mod aftermath;
mod carry;
mod locks;
mod march;
mod medicine;
mod outlook;
mod packs;
mod recovery;
mod sleep;
mod state;

pub use state::State;

use super::effects::{self, Affliction, Effect, Moment};
use super::health;
use crate::battle::*;
use crate::content::{Expedition, Placement, Status};
use crate::rules::travel::{Activity, Deed, Member, Offer, Party, Risk, TravelRules, cures};

pub struct Road;

impl TravelRules for Road {
    fn dress(&self, placement: &mut Placement, member: &Member, _: &Expedition) {
        carry::dress(placement, member);
    }

    fn undress(&self, placement: &mut Placement) {
        let sheet = std::sync::Arc::make_mut(&mut placement.creature).d20_mut();
        if sheet.armor.take().is_some() {
            sheet.load = Default::default();
        }
    }

    fn restore(&self, battle: &mut Battle, who: CreatureId, member: &Member) {
        carry::restore(battle, who, member);
    }

    fn keep(&self, who: Fighter, member: &mut Member) {
        carry::keep(who, &mut member.d20);
    }

    fn fall_asleep(&self, battle: &mut Battle, who: CreatureId, rounds: u32) {
        battle.set_up(|mut fight: Lens<Affliction>, flow| {
            let sleep = Effect::status(Status::Asleep, who, Moment::after(&fight, rounds + 1), "ambush");
            effects::add(fight.lens(), flow, who, sleep);
        });
    }

    fn hour(&self, company: &mut Party, activities: &[Activity]) {
        let (mut dues, now) = (Vec::new(), company.now);
        for who in company.roll_call() {
            let activity = sleep::as_felt(company.fighter(who), activities[who.index()]);
            let is_living = health::is_living(company.fighter(who));
            dues.push((who, company.member_mut(who).d20.pass(activity, now, is_living)));
        }
        // Care counts for the night that ends in the same hour.
        dues.iter().filter(|(_, due)| due.has_nursed).for_each(|&(who, _)| recovery::nurse(company, who));
        for (who, due) in dues {
            recovery::hour(company, who, &due);
            march::hour(company, who, &due);
            sleep::show(company, who, due.before, if due.has_slept { "sleep" } else { "march" });
        }
        aftermath::tend_the_dying(company);
    }

    fn morning(&self, company: &mut Party) {
        company.roll_call().into_iter().for_each(|who| sleep::morning(company, who));
    }

    fn after_fight(&self, company: &mut Party) {
        aftermath::after_fight(company);
    }

    fn risks(&self, company: &Party, hours: &[Vec<Activity>], morning: Option<usize>) -> Vec<Risk> {
        outlook::risks(company, hours, morning)
    }

    fn deeds(&self, company: &Party) -> Vec<Deed> {
        let healing = cures::deeds(company).chain(medicine::deeds(company));
        locks::deeds(company).chain(healing).chain(packs::deeds(company)).collect()
    }

    fn describe(&self, company: &Party, deed: Deed) -> Offer {
        match deed.task {
            locks::PICK => locks::describe(company, deed),
            packs::HAND_OVER => packs::describe(company, deed),
            _ => medicine::describe(company, deed),
        }
    }

    fn perform(&self, company: &mut Party, deed: Deed) {
        match deed.task {
            locks::PICK => locks::perform(company, deed),
            packs::HAND_OVER => packs::perform(company, deed),
            _ => medicine::perform(company, deed),
        }
        aftermath::tend_the_dying(company);
    }

    fn advice(&self, company: &Party, spare: u32) -> Option<Deed> {
        medicine::advice(company, spare).or_else(|| locks::advice(company)).or_else(|| packs::advice(company))
    }

    fn breather(&self, company: &Party) -> u8 {
        let is_winded = |one: Fighter| {
            let is_low = health::pools(one)[0].is_some_and(|vitality| 3 * vitality.now < 2 * vitality.max);
            health::is_living(one) && (is_low || company.member(one.id).d20.sore > 0)
        };
        company.living().any(is_winded).into()
    }

    fn sleep_owed(&self, company: &Party, who: CreatureId) -> u8 {
        company.member(who).d20.sleep_owed(company.now)
    }

    fn shows(&self, condition: &Condition) -> bool {
        !["combat-reflexes", "dodge", "poison"].contains(&condition.rule)
    }

    fn status(&self, company: &Party, who: CreatureId) -> Vec<Condition> {
        outlook::status(company, who)
    }
}
