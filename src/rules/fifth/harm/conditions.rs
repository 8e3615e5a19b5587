//! `fifth-conditions` and `fifth-concentration`: how an effect begins, and what ends it.

use crate::content::fifth::condition_name;
use crate::rules::common::effects::Lasting;
use crate::rules::fifth::prelude::*;

/// All that an effect can change as it begins.
pub type Affliction = (Effects, Grappled);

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
    rulebook.track_if::<Effects>("effects", |it, who| it.0.iter().all(|effect| effect.source.fits(who)));
    rulebook.track::<Bound>("bound").on(concentrate).on(shake_off);
}

pub fn lay(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect) {
    let what = match effect.change {
        Change::Status(status) if effects::shrugs_off(fight.fighter(who), status) => {
            return flow.note(Effect::RULE, who, "is immune to that condition");
        }
        Change::Status(status) => Happening::Condition { who, word: condition_name(status), on: true },
        Change::Modifier(Affects::Defense, value) => Happening::Gains { who, value, to: "armor class" },
        Change::Modifier(affects, value) => Happening::Gains { who, value, to: affects.name() },
    };
    let held = &mut fight.edit::<Effects>(who).0;
    held.retain(|old| (old.name, old.source, old.change) != (effect.name, effect.source, effect.change));
    held.push(effect);
    flow.record(Effect::RULE, what);
    if !effects::can_act(fight.fighter(who)) {
        incapacitate(fight.lens(), flow, who);
    }
}

fn lift_everywhere(mut fight: Lens<Effects>, flow: &mut Flow, ends: impl Fn(&Effect) -> bool) {
    let under = fight.fighters().filter(|&who| effects::all(who).iter().any(&ends)).map(|who| who.id);
    for who in under.collect::<SmallVec<[_; 4]>>() {
        Effects::lift(fight.lens(), flow, who, &ends);
    }
}

pub fn end_concentration(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId) {
    lift_everywhere(fight.lens(), flow, |effect| effect.needs_concentration && effect.source == who);
}

/// Whoever cannot act keeps up no spell and no hold.
pub fn incapacitate(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId) {
    end_concentration(fight.lens(), flow, who);
    grapple::loosen(fight.lens(), flow);
}

/// What comes from a source that takes no more turns ends a round late.
pub fn expire(mut fight: Lens<Effects>, flow: &mut Flow, starting: CreatureId) {
    let round = fight.clock().round;
    lift_everywhere(fight.lens(), flow, |effect| effect.until < round + u32::from(effect.source == starting));
}

pub fn turn_ends(who: Fighter, flow: &mut Flow) {
    let shakable = effects::all(who).iter().filter(|it| it.shaken_off_by.is_some());
    shakable.for_each(|&effect| flow.then(ShakeOff(who.id, effect)));
}

fn shake_off(In(ShakeOff(who, effect)): In<ShakeOff>, mut fight: FightMut<Effects>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let is_held = effects::all(fighter).contains(&effect) && !targeting::is_out(fighter);
    let Some((ability, dc)) = effect.shaken_off_by.filter(|_| is_held) else { return Ok(()) };
    let save = Save::new(who, Some(effect.source), ability, Terms::of(effect.name, dc));
    if save.roll(&fight, &mut flow, "fifth-conditions", ["shakes it off", "does not shake it off"])? {
        Effects::lift(fight.lens(), &mut flow, who, |held| (held.name, held.source) == (effect.name, effect.source));
    }
    Ok(())
}

fn concentrate(In(step): In<Concentrate>, mut fight: FightMut<Effects>, mut flow: Flow) -> Asked {
    let Concentrate { who, source, damage } = step;
    if effects::concentration(fight.fighter(who)).is_none() {
        return Ok(());
    }
    let dc = if damage / 2 > 10 { Terms::of("half the damage", damage / 2) } else { Terms::of("at the least", 10) };
    let save = Save::new(who, source, Ability::Constitution, dc);
    if !save.roll(&fight, &mut flow, "fifth-concentration", ["keeps its concentration", "loses its concentration"])? {
        end_concentration(fight.lens(), &mut flow, who);
    }
    Ok(())
}
