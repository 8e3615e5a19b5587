//! `fifth-escape`: an action to get out of a web, or to put out flames.

use crate::content::fifth::Skill;
use crate::rules::fifth::magic::caster::Caster;
use crate::rules::fifth::prelude::*;

const RULE: RuleId = "fifth-escape";

/// The first effect on it that a check can end, with the DC. That of a spell is its caster's.
pub fn hold(who: Fighter) -> Option<(Effect, i32)> {
    effects::all(who).iter().find_map(|&effect| {
        let dc = effect.written(who)?.escape?;
        let caster = Caster::borne_by(who, effect.borne(who)?);
        Some((effect, if dc > 1 && caster.is_spell() { caster.dc().total() } else { dc }))
    })
}

fn test(who: Fighter) -> Test {
    let skill = if effects::has(who, Status::Restrained) { Skill::Athletics } else { Skill::Medicine };
    Test::skill(who, skill)
}

/// In percent.
pub fn chance(who: Fighter) -> Option<i32> {
    hold(who).map(|(_, dc)| if dc > 1 { test(who).chance(dc) / 4 } else { 100 })
}

pub fn attempt(mut fight: Lens<(Effects, Clock)>, flow: &mut Flow, who: CreatureId) -> Asked {
    let fighter = fight.fighter(who);
    let Some((effect, dc)) = hold(fighter) else { return Ok(()) };
    let has_hope = chance(fighter) > Some(0);
    if dc <= 1 || test(fighter).meets(flow, Terms::of(effect.name, dc), RULE, ["is rid of it", "is not rid of it"])? {
        conditions::lift(fight.lens(), flow, who, |_, it| it.goes_with(&effect));
    }
    if has_hope {
        stalemate::note_effort(fight.lens());
    }
    Ok(())
}
