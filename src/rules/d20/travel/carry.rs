//! What a character takes from one battle into the next.

use std::sync::Arc;

use super::state::Weariness;
use super::{ailments, packs};
use crate::rules::d20::prelude::*;
use crate::rules::travel::Member;

/// The rule of the effects that weariness lays on a creature.
pub const WEARINESS: RuleId = "weariness";

pub fn dress(placement: &mut Placement, member: &Member) {
    let load = packs::load(&placement.creature, member.pack);
    if load != placement.creature.d20().load || member.own::<State>().rages > 0 {
        let sheet = Arc::make_mut(&mut placement.creature).d20_mut();
        (sheet.load, sheet.specials.rages) =
            (load, (sheet.specials.rages - i32::from(member.own::<State>().rages)).max(0));
    }
}

pub fn restore(battle: &mut Battle, who: CreatureId, member: &Member) {
    let state = member.own::<State>();
    for (ability, lost) in Ability::ALL.into_iter().zip(state.drained).filter(|(_, lost)| *lost > 0) {
        battle.set_up(|mut fight: Lens<Affliction>, flow| drain(fight.lens(), flow, who, ability, lost.into()));
    }
    if !state.ailments.is_empty() {
        battle.set_up(|mut fight: Lens<(Affliction, Wielding)>, flow| {
            ailments::restore(fight.lens(), flow, who, &state.ailments)
        });
    }
    member.restore_pools(battle, who);
    battle.set_up(|mut fight: Lens<(Affliction, Expended, tally::Tally)>, flow| {
        dying::alter(fight.lens(), flow, who, "pools", |it| *it = Consciousness { dying: None, faint: state.faint });
        caster::set_spent(fight.lens(), who, &state.spent);
        tally::set_used(fight.lens(), who, &state.used);
        weigh_down(fight.lens(), flow, who, state);
    });
}

pub fn keep(who: Fighter, state: &mut State) {
    state.drained = Ability::ALL.map(|ability| drained(who, ability).min(u8::MAX.into()) as u8);
    state.ailments = effects::all(who).iter().filter_map(ailments::Ailment::of).collect();
    state.spent = caster::spent(who);
    state.used = tally::used(who);
    state.rages = state.rages.saturating_add(who.get::<Style>().rages_used as u8);
    state.faint = who.get::<Consciousness>().faint;
    // Magic has taken its fatigue away.
    if state.is_fatigued() && !effects::has(who, Status::Fatigued) {
        (state.weariness, state.sore) = Default::default();
    }
}

pub fn drained(who: Fighter, ability: Ability) -> i32 {
    let lost = |effect: &Effect| match effect.change {
        Change::AbilityDamage(which, lost) if which == ability => lost,
        _ => 0,
    };
    effects::all(who).iter().map(lost).sum()
}

/// Negative to give points back.
pub fn drain(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, ability: Ability, lost: i32) {
    let effect = Effect::lasting("ability damage", "poison", who, Change::AbilityDamage(ability, lost));
    conditions::add(fight.lens(), flow, who, effect);
}

/// Makes its effects match its weariness.
pub fn weigh_down(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, state: &State) {
    let fighter = fight.fighter(who);
    if !pools::is_living(fighter) {
        return;
    }
    let is_exhausted = state.weariness == Weariness::Exhausted;
    // On top of fatigue's -2, that is -6 in all, and half speed.
    let speed = -fighter.creature().speed.squares() / 2 * 5;
    let [strength, dexterity] = [Ability::Strength, Ability::Dexterity].map(Affects::Ability);
    let exhaustion = [(strength, -4), (dexterity, -4), (Affects::Speed, speed)].map(|(affects, value)| {
        Effect::lasting("exhaustion", WEARINESS, who, Change::Modifier { affects, value, kind: None })
    });
    let fatigue = Effect::status(Status::Fatigued, who, Moment::NEVER, WEARINESS);
    let mut due = Vec::from_iter(state.is_fatigued().then_some(fatigue));
    due.extend(exhaustion.into_iter().filter(|_| is_exhausted));
    conditions::remove(fight.lens(), flow, who, |effect| effect.rule == WEARINESS && !due.contains(effect));
    for effect in due {
        if !effects::all(fight.fighter(who)).contains(&effect) {
            conditions::add(fight.lens(), flow, who, effect);
        }
    }
}
