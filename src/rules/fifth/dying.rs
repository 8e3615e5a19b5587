//! `death-saves`: going down, and dying, steadying or getting up again. Regeneration is here too.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::checks::Test;
use super::effects::Effects;
use super::grapple::Grappled;
use super::harm::Injury;
use super::vitality::Health;
use super::{effects, harm, scores};
use crate::battle::*;
use crate::content::fifth::Skill;
use crate::dice::Dice;
use crate::rules::common::room;

const RULE: RuleId = "death-saves";
/// The DC of first aid.
pub const STABILIZING: i32 = 10;
/// Successes, or failures, that settle it.
const ENOUGH: u8 = 3;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dying {
    pub successes: u8,
    pub failures: u8,
    pub is_stable: bool,
    /// It has taken fire or acid since its last turn, which stops regeneration.
    pub is_seared: bool,
}

/// The start of a turn, for one who is down or who regenerates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Linger(pub CreatureId);

/// All that changes when a creature goes down.
pub type Collapse = (Dying, Effects, Grappled, Life, Posture);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Dying>("dying", |it, _| it.successes.max(it.failures) < 10).on(linger);
}

pub fn regeneration(who: Fighter) -> i32 {
    who.creature().fifth().regeneration
}

pub fn is_dying(who: Fighter) -> bool {
    who.life() == Life::Unconscious && !who.get::<Dying>().is_stable && regeneration(who) == 0
}

/// It has taken damage, and has nothing left in either pool.
pub fn strike_down(
    mut fight: Lens<Collapse>,
    flow: &mut Flow,
    who: CreatureId,
    was_down: bool,
    critical: bool,
    is_massive: bool,
) {
    let fighter = fight.fighter(who);
    match (regeneration(fighter) > 0, scores::is_character(fighter)) {
        (true, _) if was_down => {}
        (true, _) => set_life(fight.lens(), flow, who, Life::Unconscious, "down, for now"),
        (false, false) => set_life(fight.lens(), flow, who, Life::Dead, "dead"),
        _ if is_massive => set_life(fight.lens(), flow, who, Life::Dead, "killed outright"),
        _ if was_down => fail(fight.lens(), flow, who, 1 + u8::from(critical)),
        _ => set_life(fight.lens(), flow, who, Life::Unconscious, "dying"),
    }
}

fn set_life(
    mut fight: Lens<(Effects, Grappled, Life, Posture)>,
    flow: &mut Flow,
    who: CreatureId,
    life: Life,
    word: &'static str,
) {
    fight.set(who, life);
    *fight.edit(who) = Posture::Prone;
    flow.record(RULE, Happening::Life { who, life, word });
    if life != Life::Active {
        effects::incapacitate(fight.lens(), flow, who);
    }
}

pub fn wake(mut fight: Lens<(Collapse, Position)>, flow: &mut Flow, who: CreatureId) {
    *fight.edit(who) = Dying::default();
    set_life(fight.lens(), flow, who, Life::Active, "conscious again");
    room::make_room(fight.lens(), flow, who, None, RULE);
}

pub fn stabilize(mut fight: Lens<Dying>, flow: &mut Flow, who: CreatureId) {
    *fight.edit(who) = Dying { is_stable: true, ..Dying::default() };
    flow.record(RULE, Happening::Life { who, life: Life::Unconscious, word: "stable" });
}

pub fn give_first_aid(mut fight: Lens<Dying>, flow: &mut Flow, who: CreatureId, patient: CreatureId) -> Asked {
    let (test, dc) = (Test::skill(fight.fighter(who), Skill::Medicine), Terms::of("first aid", STABILIZING));
    if test.meets(flow, dc, RULE, ["it works", "it does no good"])? {
        stabilize(fight.lens(), flow, patient);
    }
    Ok(())
}

fn fail(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, times: u8) {
    let dying = fight.edit::<Dying>(who);
    (dying.is_stable, dying.failures) = (false, (dying.failures + times).min(ENOUGH));
    let n = dying.failures;
    flow.record(RULE, Happening::Tells { who, text: "has failed {n} of 3 death saves", target: None, n: n.into() });
    if n == ENOUGH {
        set_life(fight.lens(), flow, who, Life::Dead, "dead");
    }
}

fn linger(In(Linger(who)): In<Linger>, mut fight: FightMut<Injury>, mut flow: Flow) -> Asked {
    if is_dying(fight.fighter(who)) {
        return death_save(fight.lens(), &mut flow, who);
    }
    let fighter = fight.fighter(who);
    let (amount, health) = (regeneration(fighter), Health::of(fighter));
    let is_hurt = health.healed(fighter.creature(), amount) != health;
    match (std::mem::take(&mut fight.edit::<Dying>(who).is_seared), is_hurt) {
        (_, false) => {}
        (true, _) if health.is_spent() => {
            set_life(fight.lens(), &mut flow, who, Life::Dead, "dead, with its wounds seared")
        }
        (true, _) => {
            _ = flow.record("fifth-regeneration", Happening::Note { who, text: "is seared, and does not regenerate" })
        }
        (false, _) => harm::heal(fight.lens(), &mut flow, who, amount, "fifth-regeneration"),
    }
    Ok(())
}

fn death_save(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId) -> Asked {
    let (rolled, _) = flow.roll(who, "Death save", Dice::D20, |die| (die > 1, die >= 10, die == 20))?;
    let die = rolled.total();
    let outcome = match die {
        1 => "two failures",
        2..10 => "a failure",
        10..20 => "a success",
        _ => "back in the fight",
    };
    let (bonus, dc) = (Terms::default(), Terms::of("death save", 10));
    flow.open(RULE, Happening::Checks(Check { who, name: "Death save", die, bonus, dc, passed: die >= 10, outcome }));
    match die {
        ..10 => fail(fight.lens(), flow, who, 1 + u8::from(die == 1)),
        20 => harm::heal(fight.lens(), flow, who, 1, "fifth-healing"),
        _ => {
            fight.edit::<Dying>(who).successes += 1;
            if fight.edit::<Dying>(who).successes == ENOUGH {
                stabilize(fight.lens(), flow, who);
            }
        }
    }
    Ok(())
}
