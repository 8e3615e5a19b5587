//! Keeping out of sight: shooting from the dark, and hiding or moving once a shot has given its place away.

use super::{Intent, using, walk_to};
use crate::ai::{Idea, SCRATCH, Survey};
use crate::battle::stealth::HIDE;
use crate::battle::{Perception, Verb};
use crate::grid::Footprint;

/// In percent: the least chance at which it tries to hide.
const WORTH_HIDING: i32 = 50;

const SNIPING: &str = "shoot from where it cannot be seen";

pub fn idea(survey: &Survey, plan: Intent) -> Option<Idea> {
    let me = survey.me;
    // Hiding from one that cannot find it would never end the fight.
    if survey.foes.is_empty() || survey.is_reckless() || survey.is_threatened(survey.here) || me.is_flying() {
        return None;
    }
    let shot = survey.held.filter(|&weapon| me.weapon(weapon).missile.is_some());
    let is_unseen = |there| me.enemies().all(|foe| !foe.sees_from(foe.footprint(), me, there));
    let is_a_blind = |there: Footprint| {
        let has_a_shot = |weapon| {
            survey
                .targets(there, weapon, None)
                .iter()
                .any(|it| me.sees_from(there, me.other(it.id), me.other(it.id).footprint()))
        };
        is_unseen(there) && shot.is_some_and(has_a_shot)
    };
    match plan {
        Intent::Shot if !is_unseen(survey.here) => {
            let action = walk_to(survey, survey.budget.approach.min(survey.speed), is_a_blind)?;
            Some(Idea { action, motive: SNIPING })
        }
        // A poor shot that cannot be answered is better than a walk into the light.
        Intent::Move | Intent::Draw
            if survey.budget.can_act && is_unseen(survey.here) && survey.duty.errand.is_none() =>
        {
            let weapon = shot?;
            let targets = survey.targets(survey.here, weapon, None).into_iter().filter(|it| it.worth >= SCRATCH);
            let target = targets.filter(|it| me.sees(me.other(it.id))).max_by_key(|it| it.worth)?;
            let shots = [Verb::Attack(weapon).at(target.id), Verb::Reload.unaimed()];
            shots.into_iter().find(|it| survey.allows(it)).map(|action| Idea { action, motive: SNIPING })
        }
        Intent::Nothing
            if !me.is_hidden() && !survey.budget.is_waiting && (shot.is_some() || survey.talents.sneaks) =>
        {
            if !me.enemies().any(|foe| foe.perceives(me) >= Perception::Located) {
                return None;
            }
            // One that is only heard is lost again as soon as it moves, unless the enemy's ears are sharp.
            let is_lost =
                |there| me.enemies().all(|foe| foe.perceives_from(foe.footprint(), me, there) < Perception::Located);
            let shift = || walk_to(survey, survey.budget.stride.min(survey.speed), |it| is_lost(it) && is_a_blind(it));
            let hide = || {
                using(survey, HIDE, "hide, and strike unseen again")
                    .filter(|_| me.chance_to_hide(survey.here) >= WORTH_HIDING)
            };
            shot.and_then(|_| shift())
                .map(|action| Idea { action, motive: "be somewhere else when the answer comes" })
                .or_else(hide)
        }
        _ => None,
    }
}
