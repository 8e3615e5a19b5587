//! In for one blow, and out of reach again.

use crate::ai::{Candidates, Survey, percent};
use crate::battle::{Gait, Verb};

/// In percent of a plain attack. The target has to follow, which costs it a full attack.
const HIT_AND_RUN: i32 = 115;

const FOES_TRIED: usize = 2;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let (me, rules) = (survey.me, survey.me.rules());
    let Some(own) = survey.talents.hit_and_run else { return };
    if survey.can(Verb::Move(Gait::Onward)) {
        let paths = rules.paths(me, Gait::Onward, &[]);
        let places = paths.reached().map(|at| survey.here.moved_to(at)).filter(|&there| survey.is_free(there));
        let best = places.max_by_key(|&there| {
            let nearest = survey.foes.iter().map(|foe| survey.distance(there, foe.place)).min();
            (!paths.is_risky(there.at), survey.footing(there), nearest, survey.compass.rank(there))
        });
        if let Some((there, path)) = best.and_then(|there| Some((there, paths.path(there.at)?))) {
            candidates.act(survey.footing(there) - survey.footing_here + 1, Gait::Onward.along(path));
        }
    }
    let Some(choice) = survey.drawn() else { return };
    let verb = Verb::Own(own, choice.weapon.0);
    let Some(reach) = choice.reach.filter(|_| survey.can(verb)) else { return };
    for foe in survey.foes.iter().take(FOES_TRIED).filter(|foe| foe.distance <= survey.speed + reach.far) {
        let dash = verb.at(foe.fighter.id);
        let Some(there) = rules.path_of(me, &dash).last().map(|&end| survey.here.moved_to(end)) else { continue };
        if let Some(blow) = survey.attack(there, choice.weapon, foe) {
            candidates.act(percent(blow, HIT_AND_RUN) + survey.footing(there) / 2, dash);
        }
    }
}
