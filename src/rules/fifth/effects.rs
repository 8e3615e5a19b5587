//! `fifth-conditions` and `fifth-concentration`: what lies on a creature for a while, and what ends it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::checks::Save;
use super::grapple;
use super::grapple::Grappled;
use crate::battle::*;
use crate::content::fifth::condition_name;
use crate::content::{Ability, Affects, Bonds, Status};
pub use crate::rules::common::effects::Change;
use crate::rules::common::effects::{self, Lasting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    #[serde(deserialize_with = "stored::word")]
    pub name: Word,
    pub source: CreatureId,
    pub change: Change,
    /// It ends when its source's turn starts in this round.
    pub until: u32,
    pub needs_concentration: bool,
    /// The save, and its DC, that ends it at the end of the creature's turn.
    pub shaken_off_by: Option<(Ability, i32)>,
}

impl Lasting for Effect {
    const RULE: RuleId = "fifth-conditions";

    fn name(&self) -> &'static str {
        self.name
    }

    fn change(&self) -> Change {
        self.change
    }

    fn word(status: Status) -> &'static str {
        condition_name(status)
    }
}

pub type Effects = effects::Effects<Effect>;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bound(pub Bonds);

/// `who` has taken this much damage.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Concentrate {
    pub who: CreatureId,
    pub source: Option<CreatureId>,
    pub damage: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct ShakeOff(CreatureId, Effect);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Effects>("effects", |it, who| it.0.iter().all(|effect| effect.source.fits(who)))
        .track::<Bound>("bound")
        .on(concentrate)
        .on(shake_off);
}

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    who.get::<Effects>().has(status)
}

pub fn is_restrained(who: Fighter) -> bool {
    who.get::<Bound>().0 != Bonds::Free
}

/// It is not incapacitated.
pub fn can_act(who: Fighter) -> bool {
    who.is_active() && ![Status::Paralyzed, Status::Stunned, Status::Asleep].into_iter().any(|it| has(who, it))
}

pub fn shrugs_off(who: Fighter, status: Status) -> bool {
    who.creature().fifth().condition_immunities.contains(&status)
}

pub fn modifiers(who: Fighter, wanted: Affects) -> Terms {
    who.get::<Effects>().modifiers(wanted)
}

/// The name of the spell that it is keeping up.
pub fn concentration(who: Fighter) -> Option<&'static str> {
    let mut everything = who.others().chain([who]).flat_map(all);
    everything.find(|effect| effect.needs_concentration && effect.source == who.id).map(|effect| effect.name)
}

pub fn lay(mut fight: Lens<(Effects, Grappled)>, flow: &mut Flow, who: CreatureId, effect: Effect, rule: RuleId) {
    let what = match effect.change {
        Change::Status(status) if shrugs_off(fight.fighter(who), status) => {
            flow.note(rule, who, "is immune to that condition");
            return;
        }
        Change::Status(status) => Happening::Condition { who, word: condition_name(status), on: true },
        Change::Modifier(Affects::Defense, value) => Happening::Gains { who, value, to: "armor class" },
        Change::Modifier(affects, value) => Happening::Gains { who, value, to: affects.name() },
    };
    let held = &mut fight.edit::<Effects>(who).0;
    held.retain(|old| (old.name, old.source, old.change) != (effect.name, effect.source, effect.change));
    held.push(effect);
    flow.record(rule, what);
    if !can_act(fight.fighter(who)) {
        incapacitate(fight.lens(), flow, who);
    }
}

fn lift_everywhere(mut fight: Lens<Effects>, flow: &mut Flow, ends: impl Fn(&Effect) -> bool) {
    let under = fight.fighters().filter(|&who| all(who).iter().any(&ends)).map(|who| who.id);
    for who in under.collect::<SmallVec<[_; 4]>>() {
        Effects::lift(fight.lens(), flow, who, &ends);
    }
}

pub fn end_concentration(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId) {
    lift_everywhere(fight.lens(), flow, |effect| effect.needs_concentration && effect.source == who);
}

/// Whoever cannot act keeps up no spell and no hold.
pub fn incapacitate(mut fight: Lens<(Effects, Grappled)>, flow: &mut Flow, who: CreatureId) {
    end_concentration(fight.lens(), flow, who);
    grapple::loosen(fight.lens(), flow);
}

/// What comes from a source that takes no more turns ends a round late.
pub fn expire(mut fight: Lens<Effects>, flow: &mut Flow, starting: CreatureId) {
    let round = fight.clock().round;
    lift_everywhere(fight.lens(), flow, |effect| effect.until < round + u32::from(effect.source == starting));
}

pub fn turn_ends(fight: &Fight, flow: &mut Flow, who: CreatureId) {
    let held: SmallVec<[Effect; 1]> =
        all(fight.fighter(who)).iter().filter(|it| it.shaken_off_by.is_some()).copied().collect();
    for effect in held {
        flow.then(ShakeOff(who, effect));
    }
}

fn shake_off(In(ShakeOff(who, effect)): In<ShakeOff>, mut fight: FightMut<Effects>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let is_held = all(fighter).contains(&effect) && fighter.life() != Life::Dead && !fighter.is_gone();
    let Some((ability, dc)) = effect.shaken_off_by.filter(|_| is_held) else { return Ok(()) };
    let save = Save { who, source: Some(effect.source), ability, dc: Terms::of(effect.name, dc), cover: false };
    if save.roll(&fight, &mut flow, "fifth-conditions", ["shakes it off", "does not shake it off"])? {
        Effects::lift(fight.lens(), &mut flow, who, |held| (held.name, held.source) == (effect.name, effect.source));
    }
    Ok(())
}

fn concentrate(
    In(Concentrate { who, source, damage }): In<Concentrate>,
    mut fight: FightMut<Effects>,
    mut flow: Flow,
) -> Asked {
    if concentration(fight.fighter(who)).is_none() {
        return Ok(());
    }
    let dc = if damage / 2 > 10 { Terms::of("half the damage", damage / 2) } else { Terms::of("at the least", 10) };
    let save = Save { who, source, ability: Ability::Constitution, dc, cover: false };
    if !save.roll(&fight, &mut flow, "fifth-concentration", ["keeps its concentration", "loses its concentration"])? {
        end_concentration(fight.lens(), &mut flow, who);
    }
    Ok(())
}
