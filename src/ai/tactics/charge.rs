//! Charging an enemy that is out of reach.

use crate::ai::candidates::Candidates;
use crate::ai::survey::Survey;
use crate::ai::worth::percent;
use crate::battle::Verb;

/// In percent of a plain attack. It hits more often, and leaves the charger easier to hit.
const CHARGE: i32 = 95;

/// The same, for a charge that ends in a full attack.
const POUNCE: i32 = 170;

const FOES_CHARGED: usize = 2;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(arms) = survey.arms.as_ref().filter(|arms| arms.is_drawn && arms.route.is_some()) else { return };
    let Some(reach) = arms.reach.filter(|_| survey.can(Verb::Charge(arms.weapon))) else { return };
    let me = survey.me;
    let share = if me.creature().d20().specials.pounce { POUNCE } else { CHARGE };
    for foe in survey.foes.iter().take(FOES_CHARGED).filter(|foe| foe.distance <= survey.stride + reach.far) {
        let charge = Verb::Charge(arms.weapon).at(foe.fighter.id);
        let Some(&end) = me.rules().path_of(me, &charge).last() else { continue };
        let there = survey.here.moved_to(end);
        if let Some(blow) = survey.attack(there, arms.weapon, foe) {
            candidates.act(percent(blow, share) + survey.footing(there), charge);
        }
    }
}
