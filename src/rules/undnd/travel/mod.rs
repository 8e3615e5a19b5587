//! The `undnd` rules between fights. `docs/rules/undnd-road.md` explains each by its id.

mod bleeding;
mod experience;
mod lessons;
mod load;
mod rest;
mod state;
mod workshop;

use std::sync::Arc;

pub use state::State;

use super::prelude::*;
use crate::content::Expedition;
use crate::rules::travel::{Activity, Deed, Member, Offer, Party, Risk, TravelRules, cures};

const DAYLIGHT: std::ops::Range<u32> = 6..20;

pub struct Road;

impl TravelRules for Road {
    fn dress(&self, placement: &mut Placement, member: &Member, expedition: &Expedition) {
        let (creature, state) = (Arc::make_mut(&mut placement.creature), member.own::<State>());
        let spell = |kind: &String| {
            let mut spells =
                expedition.stops.iter().flat_map(|stop| stop.school.teacher.iter().chain(&stop.school.texts));
            spells.find(|spell| spell.kind == *kind).cloned()
        };
        let experience = creature.experience().saturating_add_unsigned(state.experience);
        // An animal's Hits are not rolled anew for each fight.
        let hits = creature.rolled_hits().map(|_| creature.usual_hits());
        creature.gain_levels(state.levels.into());
        for spell in state.spells.iter().filter_map(spell) {
            if creature.cannot_learn(&spell).is_none() {
                creature.undnd_mut().memorized.push(spell);
            }
        }
        creature.list_spells();
        let sheet = creature.undnd_mut();
        (sheet.experience, sheet.hit_points) = (Some(experience), sheet.hit_points.or(hits));
        sheet.skills.extend(state.skills.iter().cloned());
        state.languages.iter().for_each(|language| sheet.study(language));
        sheet.wards = state.wards.iter().filter_map(|(kind, level)| Some((spell(kind)?, i32::from(*level)))).collect();
        creature.speed = creature.speed_under(load::coins(creature, member.pack));
    }

    fn undress(&self, placement: &mut Placement) {
        Arc::make_mut(&mut placement.creature).undnd_mut().armor = None;
    }

    fn restore(&self, battle: &mut Battle, who: CreatureId, member: &Member) {
        let state = member.own::<State>();
        member.restore_pools(battle, who);
        battle.set_up(|mut fight: Lens<(Affliction, CastingPoints, Wounds)>, flow| {
            workshop::lay_wards(fight.lens(), flow, who);
            let Some(points) = state.points else { return };
            fight.edit::<CastingPoints>(who).left = fight.fighter(who).creature().casting_points().min(points.into());
            spells::set_used(fight.lens(), who, &state.used);
            let wounds = fight.edit::<Wounds>(who);
            (wounds.bleeds_in, wounds.is_tended) = (wounds.bleeds_in.filter(|_| state.is_bleeding), state.is_tended);
        });
    }

    fn keep(&self, who: Fighter, member: &mut Member) {
        let (state, wounds) = (member.own_mut::<State>(), who.get::<Wounds>());
        (state.points, state.used) = (Some(who.get::<CastingPoints>().left as u16), spells::used(who));
        (state.is_bleeding, state.is_tended) = (wounds.bleeds_in.is_some(), wounds.is_tended);
        // A berserker goes on in its own shape, and the change back does not kill it.
        member.pools.inner = Some((who.creature().wounds() - wounds.lost).max(health::left(who).inner.min(1)));
    }

    fn fall_asleep(&self, battle: &mut Battle, who: CreatureId, rounds: u32) {
        let sleep = Effect { name: "sleep", change: Change::Status(Status::Asleep), until: Some(rounds), source: who };
        battle.set_up(|fight, flow| afflictions::begin(fight, flow, who, sleep));
    }

    fn hour(&self, party: &mut Party, activities: &[Activity]) {
        bleeding::pass(party, bleeding::HOUR);
        party.roll_call().into_iter().for_each(|who| rest::hour(party, who, activities[who.index()]));
    }

    fn morning(&self, party: &mut Party) {
        for who in party.roll_call() {
            party.apply(|mut fight: Lens<(CastingPoints, Wounds)>, _| {
                fight.edit::<Wounds>(who).is_tended = false;
                spells::renew_special_attacks(fight.lens(), who);
            });
        }
    }

    fn parleys(&self, party: &mut Party, met: &Creature) -> bool {
        let is_kin = |who: &Fighter| who.creature().undnd().totem.as_ref().is_some_and(|totem| totem.kind == met.kind);
        let Some(who) = party.able().find(is_kin).map(|who| who.id) else { return false };
        let text = "talks with the animals of its totem, and they let the party be";
        party.apply(|_: Lens, flow| flow.record(totem::RULE, tells(who, text, 0)));
        true
    }

    fn after_fight(&self, party: &mut Party) {
        party.members.iter_mut().for_each(|member| member.own_mut::<State>().wards.clear());
        experience::award(party);
    }

    fn risks(&self, party: &Party, hours: &[Vec<Activity>], _: Option<usize>) -> Vec<Risk> {
        bleeding::risks(party).chain(rest::risks(party, hours)).collect()
    }

    fn deeds(&self, party: &Party) -> Vec<Deed> {
        let mut deeds: Vec<_> = bleeding::deeds(party).chain(cures::deeds(party)).collect();
        deeds.extend(workshop::deeds(party).chain(lessons::deeds(party)).chain(load::deeds(party)));
        deeds
    }

    fn describe(&self, party: &Party, deed: Deed) -> Offer {
        let mut offer = match deed.task {
            bleeding::TREAT | bleeding::BIND => bleeding::describe(party, deed),
            cures::CURE => cures::describe(party, deed),
            workshop::CAST => workshop::describe(party, deed),
            load::SHOULDER => load::describe(party, deed),
            _ => lessons::describe(party, deed),
        };
        offer.risks.extend(bleeding::cost_of(party, deed));
        offer
    }

    fn perform(&self, party: &mut Party, deed: Deed) {
        match deed.task {
            bleeding::TREAT | bleeding::BIND => bleeding::perform(party, deed),
            cures::CURE => cures::perform(party, deed),
            workshop::CAST => workshop::perform(party, deed),
            load::SHOULDER => load::perform(party, deed),
            _ => lessons::perform(party, deed),
        }
        bleeding::pass(party, 1);
    }

    fn advice(&self, party: &Party, spare: u32) -> Option<Deed> {
        // Wounds come back slowly of themselves, so they are worth any spell but the last few.
        let is_worth_a_spell = |deed: &Deed| {
            let (caster, spell) = (party.fighter(deed.who), SpellId(deed.with[0]));
            cures::lacking(party.fighter(deed.target)).inner > 1 && spells::uses_left(caster, spell) > Some(2)
        };
        // Study is not worth a night's sleep.
        let hour = party.now.hour();
        let spare = if DAYLIGHT.contains(&hour) { spare.min(DAYLIGHT.end - hour) } else { 0 };
        bleeding::advice(party)
            .or_else(|| workshop::advice(party, spare))
            .or_else(|| cures::advice(party))
            .or_else(|| cures::deeds(party).find(is_worth_a_spell))
            .or_else(|| lessons::advice(party, spare))
            .or_else(|| load::advice(party))
    }

    fn breather(&self, party: &Party) -> u8 {
        if party.living().any(rest::needs_a_nap) { rest::NAP } else { 0 }
    }

    fn naps(&self, who: Fighter) -> bool {
        rest::needs_a_nap(who)
    }

    fn status(&self, party: &Party, who: CreatureId) -> Vec<Condition> {
        let who = party.fighter(who);
        let all = [bleeding::status(who), rest::status(who), experience::status(who), load::status(party, who)];
        all.into_iter().flatten().collect()
    }

    /// There are no rounds here to count down.
    fn shows(&self, condition: &Condition) -> bool {
        condition.rule != health::DYING || condition.badge.is_some()
    }
}
