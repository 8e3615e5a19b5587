//! `natural-healing`, `long-term-care` and `spells-regained`: what time gives back.

use super::carry;
use super::state::Due;
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Party, cures};

pub const RULE: RuleId = "natural-healing";
const PATIENTS: usize = 6;
const ROUNDS_IN_AN_HOUR: i32 = 600;

pub fn is_healer(who: Fighter) -> bool {
    who.creature().d20().skills.iter().any(|&(skill, ranks)| skill == Skill::Heal && ranks > 0)
}

/// What the hour has for each pool, and for each damaged ability.
pub fn gains(who: Fighter, due: &Due, is_nursed: bool) -> (Pools, i32) {
    let care = i32::from(pools::is_living(who)) * if is_nursed { 2 } else { 1 };
    let (level, nights) = (who.creature().hit_dice, i32::from(due.has_healed) + i32::from(due.has_lain_up));
    let vitality = if due.forced.is_some() { 0 } else { care * level };
    let knit = regeneration::each_round(who).map(|amount| amount * ROUNDS_IN_AN_HOUR);
    (Pools::new(vitality, care * level * nights) + knit, care * nights)
}

pub fn hour(party: &mut Party, who: CreatureId, due: &Due) {
    let fighter = party.fighter(who);
    let (pools, points) = gains(fighter, due, party.member(who).own::<State>().is_nursed);
    let heals = cures::lacking(fighter).into_iter().zip(pools).any(|(lacks, gain)| lacks > 0 && gain > 0);
    let restored = Ability::ALL.map(|ability| (ability, carry::drained(fighter, ability).min(points)));
    let spent = caster::spent(fighter);
    let potions = fighter.powers().zip(&spent).map(|((_, it), &used)| if it.is_used_up { used } else { 0 });
    let potions: Vec<_> = potions.collect();
    let (used, magic) = (tally::used(fighter), &fighter.creature().magic);
    let gone = Vec::from_iter(used.iter().copied().filter(|it| magic.get(it.0).is_some_and(|power| power.is_used_up)));

    let state = party.member_mut(who).own_mut::<State>();
    state.sore = state.sore.saturating_sub(pools.outer.min(u16::MAX.into()) as u16);
    let is_renewed = due.has_slept && (std::mem::take(&mut state.rages) > 0 || potions != spent || gone != used);
    party.play(|mut fight: Lens<(Affliction, Expended, tally::Tally)>, flow| {
        if heals {
            injury::gain(fight.lens(), flow, who, pools, RULE);
        }
        for (ability, value) in restored.into_iter().filter(|(_, points)| *points > 0) {
            flow.record(RULE, Happening::Gains { who, value, to: ability.name() });
            carry::drain(fight.lens(), flow, who, ability, -value);
        }
        if is_renewed {
            caster::set_spent(fight.lens(), who, &potions);
            tally::set_used(fight.lens(), who, &gone);
            flow.note("spells-regained", who, "has its daily powers back");
        }
        Ok(())
    });
}

pub fn nursing_test(healer: Fighter) -> Test {
    Test::skill(healer, Skill::Heal, Terms::of("long-term care", 15))
}

/// Those whom it would nurse.
pub fn patients(party: &Party, healer: Fighter) -> Vec<CreatureId> {
    let needs_care = |one: &Fighter| {
        let is_hurt = cures::lacking(*one).inner > 0 || Ability::ALL.iter().any(|&it| carry::drained(*one, it) > 0);
        is_hurt && one.id != healer.id && pools::is_living(*one) && !party.member(one.id).own::<State>().is_nursed
    };
    party.living().filter(|_| is_healer(healer)).filter(needs_care).map(|one| one.id).take(PATIENTS).collect()
}

pub fn nurse(party: &mut Party, healer: CreatureId) {
    let patients = patients(party, party.fighter(healer));
    let outcomes = ["the wounded mend twice as fast", "its care makes no difference"];
    let test = nursing_test(party.fighter(healer));
    if !patients.is_empty() && party.play(|_: Lens, flow| test.roll(flow, "long-term-care", outcomes)).passed {
        patients.into_iter().for_each(|who| party.member_mut(who).own_mut::<State>().is_nursed = true);
    }
}
