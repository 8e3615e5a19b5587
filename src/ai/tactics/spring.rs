//! Spring Attack: in for one blow, and out of reach again.

use crate::ai::{Candidates, Survey, percent};
use crate::battle::{Gait, Verb};

/// In percent of a plain attack. The target has to follow, which costs it a full attack.
const SPRING: i32 = 115;

const FOES_SPRUNG_AT: usize = 2;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let (me, rules) = (survey.me, survey.me.rules());
    if !survey.talents.springs {
        return;
    }
    if survey.can(Verb::Move(Gait::Spring)) {
        let paths = rules.paths(me, Gait::Spring, &[]);
        let places = paths.reached().map(|at| survey.here.moved_to(at)).filter(|&there| survey.is_free(there));
        let best = places.max_by_key(|&there| {
            let nearest = survey.foes.iter().map(|foe| survey.distance(there, foe.place)).min();
            (!paths.is_risky(there.at), survey.footing(there), nearest, survey.compass.rank(there))
        });
        if let Some((there, path)) = best.and_then(|there| Some((there, paths.path(there.at)?))) {
            candidates.act(survey.footing(there) - survey.footing_here + 1, Gait::Spring.along(path));
        }
    }
    let Some(choice) = survey.drawn() else { return };
    let verb = Verb::SpringAttack(choice.weapon);
    let Some(reach) = choice.reach.filter(|_| survey.can(verb)) else { return };
    for foe in survey.foes.iter().take(FOES_SPRUNG_AT).filter(|foe| foe.distance <= survey.speed + reach.far) {
        let spring = verb.at(foe.fighter.id);
        let Some(there) = rules.path_of(me, &spring).last().map(|&end| survey.here.moved_to(end)) else { continue };
        if let Some(blow) = survey.attack(there, choice.weapon, foe) {
            candidates.act(percent(blow, SPRING) + survey.footing(there) / 2, spring);
        }
    }
}
