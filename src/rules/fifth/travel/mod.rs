//! The `fifth` rules between fights. `docs/rules/fifth-road.md` explains each by its id.

mod aftermath;
mod long_rest;
mod march;
mod short_rest;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dying::Dying;
use super::effects::{self, Change, Effect, Effects};
use super::grapple::Grappled;
use super::magic::{self, Expended};
use super::turn::Stance;
use super::{dying, scores};
use crate::battle::*;
use crate::content::{Ability, Placement, Status};
use crate::rules::travel::{Activity, Deed, Marched, Member, Offer, Party, Risk, TravelRules, cures};

/// What a character carries from fight to fight besides its pools.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// Those spent.
    slots: [u8; 9],
    uses: Vec<u8>,
    has_surged: bool,
    hit_dice: u8,
    /// It has finished a short rest, and has neither walked nor fought since.
    has_rested: bool,
    night: long_rest::Night,
    marched: Marched,
    /// At 0 hit points: the hours until it has 1.
    rallies_in: Option<u8>,
}

pub struct Road;

impl TravelRules for Road {
    fn undress(&self, placement: &mut Placement) {
        let creature = Arc::make_mut(&mut placement.creature);
        creature.fifth_mut().armor_class = unarmored(creature);
    }

    fn restore(&self, battle: &mut Battle, who: CreatureId, member: &Member) {
        member.restore_pools(battle, who);
        battle.set_up(|mut fight: Lens<(Dying, Expended, Stance)>, flow| {
            if dying::is_dying(fight.fighter(who)) {
                dying::stabilize(fight.lens(), flow, who);
            }
            *fight.edit(who) = Expended::of(fight.fighter(who).creature(), member.fifth.slots, &member.fifth.uses);
            fight.edit::<Stance>(who).has_surged = member.fifth.has_surged;
        });
    }

    fn keep(&self, who: Fighter, member: &mut Member) {
        let state = &mut member.fifth;
        (state.slots, state.uses) = who.get::<Expended>().spent();
        state.has_surged = who.get::<Stance>().has_surged;
    }

    fn fall_asleep(&self, battle: &mut Battle, who: CreatureId, rounds: u32) {
        let (change, until) = (Change::Status(Status::Asleep), rounds + 1);
        let sleep =
            Effect { name: "Sleep", source: who, change, until, needs_concentration: false, shaken_off_by: None };
        battle.set_up(|mut fight: Lens<(Effects, Grappled)>, flow| {
            effects::lay(fight.lens(), flow, who, sleep, "fifth-conditions")
        });
    }

    fn hour(&self, company: &mut Party, activities: &[Activity]) {
        for who in company.roll_call() {
            for rule in [march::hour, short_rest::hour, long_rest::hour, aftermath::hour] {
                rule(company, who, activities[who.index()]);
            }
        }
    }

    fn after_fight(&self, company: &mut Party) {
        company.members.iter_mut().for_each(|member| member.fifth.has_rested = false);
        aftermath::see_to_the_dying(company);
    }

    fn risks(&self, company: &Party, hours: &[Vec<Activity>], _: Option<usize>) -> Vec<Risk> {
        let mut risks = Vec::from_iter(march::risk(company, hours).into_iter().chain(short_rest::risk(company, hours)));
        risks.extend(long_rest::risks(company, hours));
        risks
    }

    fn deeds(&self, company: &Party) -> Vec<Deed> {
        short_rest::deeds(company).chain(cures::deeds(company)).collect()
    }

    fn describe(&self, company: &Party, deed: Deed) -> Offer {
        let mut offer =
            if deed.task == cures::CURE { cures::describe(company, deed) } else { short_rest::describe(company, deed) };
        if deed.task != short_rest::REST && cures::lacking(company.fighter(deed.target))[0] == 0 {
            let text = "At its hit point maximum, it regains only 1 vitality for each full 10.";
            offer.risks.push(Risk::danger(text.into(), long_rest::RECOVERY));
        }
        offer
    }

    fn perform(&self, company: &mut Party, deed: Deed) {
        if deed.task == cures::CURE { cures::perform(company, deed) } else { short_rest::perform(company, deed) }
    }

    fn advice(&self, company: &Party, spare: u32) -> Option<Deed> {
        let mends = |deed: &Deed| cures::lacking(company.fighter(deed.target))[0] > 0;
        short_rest::advice(company, spare).or_else(|| cures::advice(company).filter(mends))
    }

    fn status(&self, company: &Party, who: CreatureId) -> Vec<Condition> {
        let (fighter, state) = (company.fighter(who), &company.member(who).fifth);
        let dice = format!("{} of {} Hit Dice", short_rest::dice_left(fighter, state), fighter.creature().hit_dice);
        let mut all = vec![Condition::new(&dice, None, short_rest::RULE)];
        let slots = magic::slots_left(fighter).into_iter().zip(fighter.creature().fifth().slots).filter(|it| it.1 > 0);
        let slots: Vec<_> = slots.map(|(left, most)| format!("{left}/{most}")).collect();
        all.extend(
            (!slots.is_empty()).then(|| Condition::new(&format!("slots {}", slots.join(", ")), None, "fifth-spells")),
        );
        all
    }
}

/// A monster's armor class is its own.
fn unarmored(creature: &crate::content::Creature) -> i32 {
    let sheet = creature.fifth();
    let bare = if sheet.is_character { 10 + scores::modifier(creature, Ability::Dexterity) } else { sheet.armor_class };
    sheet.unarmored.unwrap_or(bare).min(sheet.armor_class)
}
