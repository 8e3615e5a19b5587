//! `death-saves`: going down, and dying, steadying or getting up again.

use crate::content::fifth::Skill;
use crate::rules::fifth::prelude::*;

pub const RULE: RuleId = "death-saves";
/// The DC of first aid.
pub const STABILIZING: i32 = 10;
/// Successes, or failures, that settle it.
pub const ENOUGH: u8 = 3;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dying {
    pub successes: u8,
    pub failures: u8,
    pub is_stable: bool,
    /// It has taken fire or acid since its last turn, which stops regeneration.
    pub is_seared: bool,
    /// It has been relentless once.
    #[serde(default, skip_serializing_if = "actions::is_nil")]
    pub has_held_on: bool,
}

/// All that changes when a creature goes down.
pub type Collapse = (Affliction, Dying, Life, Posture);

pub fn regeneration(who: Fighter) -> i32 {
    who.creature().fifth().regeneration
}

pub fn is_dying(who: Fighter) -> bool {
    who.life() == Life::Unconscious
        && !who.get::<Dying>().is_stable
        && regeneration(who) == 0
        && !effects::has(who, Status::Petrified)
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

pub fn set_life(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, life: Life, word: &'static str) {
    let was_up = fight.set(who, life) == Life::Active;
    *fight.edit(who) = Posture::Prone;
    flow.record(RULE, Happening::Life { who, life, word });
    if was_up && life != Life::Active {
        blame::falls(fight.fighter(who), flow);
    }
    if life == Life::Dead {
        blame::dies(fight.fighter(who), flow);
    }
    if life != Life::Active {
        conditions::incapacitate(fight.lens(), flow, who);
    }
}

fn empty(mut fight: Lens<Health>, flow: &mut Flow, who: CreatureId) {
    let health = Health::of(fight.fighter(who));
    if !health.is_spent() {
        *fight.edit(who) = Health { hit_points: 0, vitality: health.vitality.map(|_| 0), ..health };
        flow.record("fifth-abilities", Happening::Harmed { who, lost: health.pools(), left: Pools::ZERO });
    }
}

/// It has nothing left in either pool.
pub fn fell(mut fight: Lens<(Collapse, Health)>, flow: &mut Flow, who: CreatureId) {
    if fight.fighter(who).is_active() {
        empty(fight.lens(), flow, who);
        strike_down(fight.lens(), flow, who, false, false, false);
    }
}

/// It dies, whatever it has left.
pub fn slay(mut fight: Lens<(Collapse, Health)>, flow: &mut Flow, who: CreatureId) {
    empty(fight.lens(), flow, who);
    if fight.fighter(who).life() != Life::Dead {
        set_life(fight.lens(), flow, who, Life::Dead, "dead");
    }
}

pub fn wake(mut fight: Lens<(Collapse, Position)>, flow: &mut Flow, who: CreatureId) {
    *fight.edit(who) = Dying::default();
    set_life(fight.lens(), flow, who, Life::Active, "conscious again");
    room::make_room(fight.lens(), flow, who, None, RULE);
}

pub fn stabilize(mut fight: Lens<Dying>, flow: &mut Flow, who: CreatureId) {
    if swimming::is_past_help(fight.fighter(who), flow) {
        return;
    }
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

pub fn fail(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, times: u8) {
    let dying = fight.edit::<Dying>(who);
    (dying.is_stable, dying.failures) = (false, (dying.failures + times).min(ENOUGH));
    let n = dying.failures;
    flow.record(RULE, tells(who, "has failed {n} of 3 death saves", n.into()));
    if n == ENOUGH {
        set_life(fight.lens(), flow, who, Life::Dead, "dead");
    }
}
