//! What comes before any attack: free choices, standing up, drawing and loading, and getting rid of a burden or bonds.

use crate::ai::{Candidates, Survey, percent};
use crate::battle::{Posture, Verb};
use crate::content::Bonds;
use crate::grid::Feet;

/// A try at its bonds, in percent of an attack: worth less than a blow, and more than hobbling toward one.
const STRUGGLE: i32 = 90;

/// Whatever way of fighting its ruleset advises.
pub fn propose_choice(survey: &Survey, candidates: &mut Candidates) {
    // Going by the nearest enemy, and not by the best target, means that a choice never undoes itself.
    let me = survey.me;
    if let Some((choice, foe)) = survey.drawn().filter(|_| survey.budget.can_act).zip(survey.foes.first())
        && let Some(verb) = me.rules().advice(me, choice.weapon, foe.fighter)
    {
        candidates.act(10 * survey.one_attack(), verb.unaimed());
    }
}

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    // Each pays off in every later attack, so it counts for several.
    let attacks = |count| count * survey.one_attack();
    if survey.me.posture() != Posture::Standing {
        candidates.act(attacks(4), Verb::StandUp.unaimed());
    }
    match &survey.choice {
        Some(choice) if !choice.is_drawn => candidates.act(attacks(3), Verb::Wield(choice.weapon).unaimed()),
        Some(choice) if choice.reach.is_none() => candidates.act(attacks(3), Verb::Reload.unaimed()),
        _ => {}
    }
}

pub fn propose_freeing(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    if survey.speed <= Feet::SQUARE && survey.can(Verb::DropBurden) {
        candidates.act(5 * survey.one_attack(), Verb::DropBurden.unaimed());
    }
    if let Some(chance @ 1..) = me.rules().chance_to_escape(me) {
        // One that is only hampered tries when it is likely to get free.
        let share = if survey.speed == Feet(0) { STRUGGLE.max(2 * chance) } else { chance };
        candidates.act(percent(survey.one_attack(), share) + survey.footing_here, Verb::SlipBonds.unaimed());
    }
    // The bonds may be beyond it, so it gives up on them in the end if it can move at all.
    if me.placement().start.bonds != Bonds::Free && (survey.speed == Feet(0) || !survey.is_reckless()) {
        candidates.act(percent(survey.one_attack(), STRUGGLE) + survey.footing_here, Verb::SlipBonds.unaimed());
    }
}
