//! Falling unconscious, dying, and death.

use crate::rules::d20::prelude::*;

pub const DEAD_AT: i32 = -10;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Consciousness>("consciousness");
}

/// What its pools and its pain make of it, and the word for that.
pub fn state(who: Fighter) -> (Life, &'static str) {
    let vitality = who.try_get::<Vitality>().map(|vitality| vitality.now);
    let wounds = who.try_get::<Wounds>().map(|wounds| wounds.now);
    let consciousness = who.get::<Consciousness>();
    let is_out = || consciousness.faint.is_some() || is_senseless(who);
    match wounds.or(vitality).unwrap_or(0) {
        ..=0 if wounds.is_none() && who.creature().d20().unkillable => (Life::Unconscious, "inert"),
        ..=0 if !pools::is_living(who) => (Life::Dead, "destroyed"),
        ..=0 if wounds.is_none() => (Life::Dead, "dispersed"),
        left if left <= DEAD_AT => (Life::Dead, "dead"),
        _ if scores::score(who, Ability::Constitution) == Some(0) => (Life::Dead, "dead"),
        _ if effects::negative_levels(who) >= who.creature().hit_dice.max(1) => (Life::Dead, "dead"),
        _ if effects::has(who, Status::Petrified) => (Life::Unconscious, "petrified"),

        ..0 if !is_out() && (who.has_quality(Quality::Ferocity) || who.creature().has(&Feat::Diehard)) => {
            (Life::Active, "conscious")
        }
        _ if consciousness.dying.is_some() => (Life::Unconscious, "dying"),
        ..0 => (Life::Unconscious, "stable"),
        _ if is_out() => (Life::Unconscious, "unconscious"),
        _ => (Life::Active, "conscious"),
    }
}

/// An effect has knocked it out, or left it no mind.
fn is_senseless(who: Fighter) -> bool {
    effects::all(who).iter().any(|effect| match effect.change {
        Change::AbilityDamage(ability, _) | Change::AbilityDrain(ability, _) => {
            ability as u8 > Ability::Constitution as u8 && scores::score(who, ability) == Some(0)
        }
        change => change == Change::Status(Status::Unconscious),
    })
}

/// Call when a pool has changed.
pub fn after_change(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, lost_wounds: bool) {
    let fighter = fight.fighter(who);
    let bleeds = lost_wounds
        && fighter.try_get::<Wounds>().is_some_and(|wounds| wounds.now < 0)
        && !fighter.creature().has(&Feat::Diehard);
    // Where vitality cannot go below 0, being at 0 is no sign of recovery.
    let wakes_at = i32::from(fighter.options().d20().health == Health::Overflow && !pools::regenerates(fighter));
    let recovered = fighter.try_get::<Vitality>().is_some_and(|vitality| vitality.now >= wakes_at);
    let whole = fighter.try_get::<Wounds>().is_some_and(|wounds| wounds.now >= 0);
    alter(fight.lens(), flow, who, "pools", |consciousness| {
        if bleeds {
            consciousness.dying.get_or_insert(Dying::Begun);
        }
        if recovered {
            consciousness.faint.take_if(|faint| !matches!(faint, Faint::Rounds(_)));
        }
        if whole && consciousness.faint != Some(Faint::Deep) {
            consciousness.dying = None;
        }
    });
}

/// Changes a creature's consciousness, and drops or wakes it to match.
pub fn alter(
    mut fight: Lens<Collapse>,
    flow: &mut Flow,
    who: CreatureId,
    rule: RuleId,
    change: impl FnOnce(&mut Consciousness),
) {
    let consciousness = fight.edit::<Consciousness>(who);
    let was_dying = consciousness.dying.is_some();
    change(consciousness);
    let dying_changed = was_dying != consciousness.dying.is_some();
    // Nothing that wears off a corpse brings it back.
    if fight.fighter(who).life() == Life::Dead && rule != "pools" {
        return;
    }
    let (life, word) = state(fight.fighter(who));
    let before = fight.set(who, life);
    if before == life && (!dying_changed || life != Life::Unconscious) {
        return;
    }
    flow.record(rule, Happening::Life { who, life, word });
    if life == Life::Active {
        room::make_room(fight.lens(), flow, who, None, rule);
    } else {
        if word != "petrified" || fight.fighter(who).is_flying() {
            falling::knock_prone(fight.lens(), flow, who, rule);
        }
        conditions::check_sources(&fight, flow);
        doing::abandon(fight.lens(), who);
        *fight.edit(who) = ReadiedAction::Nothing;
    }
    if life == Life::Dead {
        blame::dies(fight.fighter(who), flow);
    }
}
