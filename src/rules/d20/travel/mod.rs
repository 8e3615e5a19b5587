//! The `d20` rules between fights. `docs/rules/road.md` explains each by its id.

mod aftermath;
mod ailments;
mod carry;
mod locks;
mod march;
mod medicine;
mod outlook;
mod packs;
mod recovery;
mod sleep;
mod state;

use crate::content::Expedition;
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Activity, Deed, Member, Offer, Party, Risk, TravelRules, cures};
pub use state::State;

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
        carry::keep(who, member.own_mut::<State>());
    }

    fn fall_asleep(&self, battle: &mut Battle, who: CreatureId, rounds: u32) {
        battle.set_up(|mut fight: Lens<Affliction>, flow| {
            let sleep = Effect::status(Status::Asleep, who, Moment::after(fight.clock(), rounds + 1), "ambush");
            conditions::add(fight.lens(), flow, who, sleep);
        });
    }

    fn hour(&self, party: &mut Party, activities: &[Activity]) {
        let (mut dues, now) = (Vec::new(), party.now);
        for who in party.roll_call() {
            let activity = sleep::as_felt(party.fighter(who), activities[who.index()]);
            let is_living = pools::is_living(party.fighter(who));
            dues.push((who, party.member_mut(who).own_mut::<State>().pass(activity, now, is_living)));
        }
        // Care counts for the night that ends in the same hour.
        dues.iter().filter(|(_, due)| due.has_nursed).for_each(|&(who, _)| recovery::nurse(party, who));
        for (who, due) in dues {
            recovery::hour(party, who, &due);
            march::hour(party, who, &due);
            sleep::show(party, who, due.before, if due.has_slept { "sleep" } else { "march" });
        }
        aftermath::tend_the_dying(party);
    }

    fn morning(&self, party: &mut Party) {
        party.roll_call().into_iter().for_each(|who| ailments::morning(party, who));
        aftermath::tend_the_dying(party);
        party.roll_call().into_iter().for_each(|who| sleep::morning(party, who));
    }

    fn after_fight(&self, party: &mut Party) {
        aftermath::after_fight(party);
    }

    fn risks(&self, party: &Party, hours: &[Vec<Activity>], morning: Option<usize>) -> Vec<Risk> {
        outlook::risks(party, hours, morning)
    }

    fn deeds(&self, party: &Party) -> Vec<Deed> {
        let healing = cures::deeds(party).chain(medicine::deeds(party)).chain(ailments::deeds(party));
        locks::deeds(party).chain(healing).chain(packs::deeds(party)).collect()
    }

    fn describe(&self, party: &Party, deed: Deed) -> Offer {
        match deed.task {
            ailments::REMEDY => cures::offer(party, deed),
            locks::PICK => locks::describe(party, deed),
            packs::HAND_OVER => packs::describe(party, deed),
            _ => medicine::describe(party, deed),
        }
    }

    fn perform(&self, party: &mut Party, deed: Deed) {
        match deed.task {
            ailments::REMEDY => cures::perform(party, deed),
            locks::PICK => locks::perform(party, deed),
            packs::HAND_OVER => packs::perform(party, deed),
            _ => medicine::perform(party, deed),
        }
        aftermath::tend_the_dying(party);
    }

    fn advice(&self, party: &Party, spare: u32) -> Option<Deed> {
        medicine::advice(party, spare)
            .or_else(|| ailments::deeds(party).next())
            .or_else(|| locks::advice(party))
            .or_else(|| packs::advice(party))
    }

    fn breather(&self, party: &Party) -> u8 {
        let is_winded = |one: Fighter| {
            let is_low = pools::of(one).outer.is_some_and(|vitality| 3 * vitality.now < 2 * vitality.max);
            pools::is_living(one) && (is_low || party.member(one.id).own::<State>().sore > 0)
        };
        party.living().any(is_winded).into()
    }

    fn sleep_owed(&self, party: &Party, who: CreatureId) -> u8 {
        party.member(who).own::<State>().sleep_owed(party.now)
    }

    fn shows(&self, condition: &Condition) -> bool {
        !["combat-reflexes", "dodge", "poison"].contains(&condition.rule)
    }

    fn status(&self, party: &Party, who: CreatureId) -> Vec<Condition> {
        outlook::status(party, who)
    }
}
