//! The `fifth` rules between fights. `docs/rules/fifth-road.md` explains each by its id.

mod aftermath;
mod long_rest;
mod march;
mod short_rest;
mod state;

use std::sync::Arc;

pub use state::State;

use super::prelude::*;
use crate::rules::travel::{Activity, Deed, Member, Offer, Party, Risk, TravelRules, cures};

pub struct Road;

impl TravelRules for Road {
    fn undress(&self, placement: &mut Placement) {
        let creature = Arc::make_mut(&mut placement.creature);
        creature.fifth_mut().armor_class = scores::unarmored(creature);
    }

    fn restore(&self, battle: &mut Battle, who: CreatureId, member: &Member) {
        member.restore_pools(battle, who);
        battle.set_up(|mut fight: Lens<(Dying, Expended, Stance)>, flow| {
            if dying::is_dying(fight.fighter(who)) {
                dying::stabilize(fight.lens(), flow, who);
            }
            let state = member.own::<State>();
            *fight.edit(who) = Expended::of(fight.fighter(who).creature(), state.slots, &state.uses);
            fight.edit::<Stance>(who).has_surged = state.has_surged;
        });
    }

    fn keep(&self, who: Fighter, member: &mut Member) {
        let state = member.own_mut::<State>();
        (state.slots, state.uses) = who.get::<Expended>().spent();
        state.has_surged = who.get::<Stance>().has_surged;
    }

    fn fall_asleep(&self, battle: &mut Battle, who: CreatureId, rounds: u32) {
        let (change, until) = (Change::Status(Status::Asleep), rounds + 1);
        let sleep = Effect { until, ..Effect::new("Sleep", who, change) };
        battle.set_up(|fight, flow| conditions::lay(fight, flow, who, sleep));
    }

    fn hour(&self, party: &mut Party, activities: &[Activity]) {
        for who in party.roll_call() {
            for rule in [march::hour, short_rest::hour, long_rest::hour, aftermath::hour] {
                rule(party, who, activities[who.index()]);
            }
        }
    }

    fn after_fight(&self, party: &mut Party) {
        party.members.iter_mut().for_each(|member| member.own_mut::<State>().has_rested = false);
        aftermath::see_to_the_dying(party);
    }

    fn risks(&self, party: &Party, hours: &[Vec<Activity>], _: Option<usize>) -> Vec<Risk> {
        let mut risks = Vec::from_iter(march::risk(party, hours).into_iter().chain(short_rest::risk(party, hours)));
        risks.extend(long_rest::risks(party, hours));
        risks
    }

    fn deeds(&self, party: &Party) -> Vec<Deed> {
        short_rest::deeds(party).chain(cures::deeds(party)).collect()
    }

    fn describe(&self, party: &Party, deed: Deed) -> Offer {
        let mut offer =
            if deed.task == cures::CURE { cures::describe(party, deed) } else { short_rest::describe(party, deed) };
        if deed.task != short_rest::REST && cures::lacking(party.fighter(deed.target)).outer == 0 {
            let text = "At its hit point maximum, it regains only 1 vitality for each full 10.";
            offer.risks.push(Risk::danger(text.into(), long_rest::RECOVERY));
        }
        offer
    }

    fn perform(&self, party: &mut Party, deed: Deed) {
        if deed.task == cures::CURE { cures::perform(party, deed) } else { short_rest::perform(party, deed) }
    }

    fn advice(&self, party: &Party, spare: u32) -> Option<Deed> {
        let mends = |deed: &Deed| cures::lacking(party.fighter(deed.target)).outer > 0;
        short_rest::advice(party, spare).or_else(|| cures::advice(party).filter(mends))
    }

    fn status(&self, party: &Party, who: CreatureId) -> Vec<Condition> {
        let (fighter, state) = (party.fighter(who), party.member(who).own::<State>());
        let dice = format!("{} of {} Hit Dice", short_rest::dice_left(fighter, state), fighter.creature().hit_dice);
        let mut all = vec![Condition::new(&dice, None, short_rest::RULE)];
        let slots = slots::slots_left(fighter).into_iter().zip(fighter.creature().fifth().slots).filter(|it| it.1 > 0);
        let slots: Vec<_> = slots.map(|(left, most)| format!("{left}/{most}")).collect();
        let text = format!("slots {}", slots.join(", "));
        all.extend((!slots.is_empty()).then(|| Condition::new(&text, None, "fifth-spells")));
        all
    }
}
