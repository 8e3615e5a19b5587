//! `fifth-gazes`: meeting a creature's eyes, and looking away.

use super::caster::Caster;
use crate::content::Occasion;
use crate::rules::common::abilities::picking;
use crate::rules::fifth::prelude::*;

const AVERT: &OwnPrompt = &OwnPrompt {
    key: "avert-eyes",
    title: "look away from {target}?",
    stakes: "Looking away escapes its gaze, but you cannot see it until your next turn.\n\
             You would save {0} times in 100.",
    decided_by: &[Decider::DROPS_YOU, Decider::HURTS_YOU],
    yes: "Look away",
    no: "Face it",
    assumed: ["faces the gaze", "looks away from the gaze"],
    is_usual: false,
};

/// The chance of failing, in percent, from which a gaze that ends a fight is not worth facing.
const TOO_RISKY: i32 = 25;

/// As its turn starts it chooses what to do with its eyes, and meets whatever is near.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Faces(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(faces);
}

/// Call as its turn starts.
pub fn near(who: Fighter, flow: &mut Flow) {
    if who.is_about(Occasion::Near) {
        flow.then(Faces(who.id));
    }
}

pub fn meets(who: Fighter, bearer: Fighter) -> bool {
    !who.get::<Stance>().averts && picking::can_meet_eyes(who, bearer)
}

/// Whether it is fighting this creature without looking at it.
pub fn looks_away_from(who: Fighter, other: Fighter) -> bool {
    who.get::<Stance>().averts && other.creature().magic.numbered().any(|(_, power)| power.spell.gaze)
}

fn is_deadly(spell: &Spell) -> bool {
    use {EffectKind::*, Status::*};
    let fells = |kind: &EffectKind| matches!(kind, Slay | Condition(Petrified | Paralyzed | Unconscious | Dominated));
    spell.effects.iter().any(|it| fells(&it.kind)) || spell.inner().any(|inner| is_deadly(inner))
}

fn faces(In(Faces(who)): In<Faces>, mut fight: FightMut<Stance>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let gazes = occasions::around(fighter).filter(|it| fighter.borne(it.borne).spell.gaze);
    let odds = gazes.filter_map(|it| {
        let (gaze, target) = (Caster::borne_by(fighter.other(it.bearer), it.borne), it.targets(fighter).pop()?);
        Some((!is_deadly(gaze.spell), gaze.save(target).map_or(0, |save| save.chance(fighter)), it.bearer))
    });
    if let Some((is_mild, saves, gazer)) = odds.min().filter(|_| Fifth.can_act(fighter)) {
        let advised = !is_mild && 100 - saves >= TOO_RISKY;
        if flow.prompt(who, AVERT.about(Some(gazer), &[Blank::Number(saves)], advised))? {
            fight.edit::<Stance>(who).averts = true;
            flow.note("fifth-gazes", who, "looks away");
        }
    }
    let (fighter, averts) = (fight.fighter(who), fight.fighter(who).get::<Stance>().averts);
    if !averts {
        occasions::near(fighter, &mut flow);
        return Ok(());
    }
    let rest = occasions::around(fighter).filter(|it| !fighter.borne(it.borne).spell.gaze);
    rest.for_each(|it| flow.then(it));
    Ok(())
}
