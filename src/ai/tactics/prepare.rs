//! Standing up, drawing the right weapon and loading it: what comes before any attack.

use crate::ai::candidates::Candidates;
use crate::ai::survey::Survey;
use crate::battle::{Posture, Verb};

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    // Each pays off in every later attack, so it counts for several.
    let attacks = |count| count * survey.prospect();
    if survey.me.posture() != Posture::Standing {
        candidates.act(attacks(4), Verb::StandUp.unaimed());
    }
    match &survey.arms {
        Some(arms) if !arms.is_drawn => candidates.act(attacks(3), Verb::Wield(arms.weapon).unaimed()),
        Some(arms) if arms.reach.is_none() => candidates.act(attacks(3), Verb::Reload.unaimed()),
        _ => {}
    }
}
