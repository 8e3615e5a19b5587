//! `trample`: who may strike at a creature that runs others over, and what that costs them.

use super::super::magic::caster::Casting;
use crate::rules::common::bodies::trampling::{self, Run, Underfoot};
use crate::rules::common::walk::Enters;
use crate::rules::d20::prelude::*;

/// To the attack of opportunity of a creature that is being trampled.
pub const UNDERFOOT: i32 = -4;

/// The ability falls on it. With the number of attacks of opportunity that it had made before it had this chance.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RunOver(Underfoot, i32);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(run).on(enters).on(underfoot).on(run_over);
}

pub fn allows(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    if matches!(verb, Verb::Cast(spell) if spell.fits(who) && who.power(spell).spell.shape == Shape::Trample) {
        require(!clinch::is_grappling(who), "It cannot do that in a grapple.")?;
        require(who.get::<Actions>().footwork != Footwork::Adjusted, "It has already adjusted this turn.")?;
    }
    Ok(())
}

/// Those in its path keep their chance of an attack until it is upon them.
pub fn set_off(mut fight: Lens<(Actions, Doing)>, flow: &mut Flow, casting: Casting, aim: &Aim, targets: &[Target]) {
    let who = casting.bearer;
    fight.edit::<Actions>(who).footwork = Footwork::Moved;
    let is_safe = casting.read(&fight).spell.d20().is_safe;
    let spared = if is_safe { Vec::from_iter(fight.ids()) } else { targets.iter().map(|it| it.who).collect() };
    doing::edit_underway(fight.lens(), who, |action| action.provoked.extend(spared));
    trampling::set_off(fight.fighter(who), flow, casting.borne(), aim);
}

fn run(In(run): In<Run>, mut fight: FightMut<Position>, mut flow: Flow) {
    let fighter = fight.fighter(run.who);
    let goes_on = concentration::goes_on(fighter) && !clinch::is_grappling(fighter);
    trampling::advance(fight.lens(), &mut flow, run, goes_on);
}

fn enters(In(Enters { who, from, .. }): In<Enters>, fight: Fight, mut flow: Flow) {
    cues::offer(fight.fighter(who), &mut flow, Deed::Arrives { from }, None);
}

fn underfoot(In(step): In<Underfoot>, mut fight: FightMut<Doing>, mut flow: Flow) {
    let (Underfoot { who, borne, target }, victim) = (step, fight.fighter(step.target.who));
    let is_gentle = |spell: &Spell| spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Swallow { .. }));
    let provocation =
        if is_gentle(&victim.borne(borne).spell) { Provocation::Engulfing } else { Provocation::Trampling };
    let taken = victim.get::<Opportunities>().taken;
    if !victim.borne(borne).spell.d20().is_safe {
        doing::edit_underway(fight.lens(), who, |action| action.provoked.retain(|it| *it != target.who));
        flow.then(opportunity::Opportunity { who: target.who, target: who, provocation });
    }
    flow.then(RunOver(step, taken));
}

/// Whoever has stood and struck has no save.
fn run_over(In(RunOver(Underfoot { who, borne, target }, taken)): In<RunOver>, fight: Fight, mut flow: Flow) {
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target.who));
    if !concentration::goes_on(fighter) || !fight.map().clash(fighter.footprint(), victim.footprint()) {
        return;
    }
    let caster = Caster::borne_by(fighter, borne);
    let reaches =
        Reaches { casting: Casting { who: borne.source, spell: borne.spell, bearer: who }, target, shared: None };
    if victim.get::<Opportunities>().taken == taken || resisting::proof(caster, victim).is_some() {
        return flow.then(reaches);
    }
    flow.note("trample", target.who, "has stood its ground, and has no save");
    for (place, effect) in caster.spell.effects.iter().enumerate() {
        if let Some(half) = resisting::share(caster, effect, victim, Some(i32::MAX), false) {
            let reaches = Reaches { target: sequels::recipient(effect, who, target), ..reaches };
            landing::queue(&mut flow, effect, TakesEffect { reaches, place, half, critical: false });
        }
    }
}
