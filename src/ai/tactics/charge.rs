//! Charging an enemy that is out of reach.

use crate::ai::{Candidates, Foe, Survey, percent};
use crate::battle::Verb;
use crate::grid::Feet;

/// In percent of a plain attack. It hits more often, and leaves the charger easier to hit.
const CHARGE: i32 = 95;

/// The same, for a charge that ends in a full attack.
const POUNCE: i32 = 170;

const FOES_CHARGED: usize = 2;

pub fn share(survey: &Survey) -> i32 {
    if survey.talents.pounces { POUNCE } else { CHARGE }
}

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(choice) = survey.drawn().filter(|choice| choice.route.is_some()) else { return };
    let Some(reach) = choice.reach.filter(|_| survey.budget.can_act && survey.wings.is_none()) else { return };
    let share = share(survey);
    // What a walk reaches is left to the walk, which may find a flank, unless a charge brings more blows.
    let near = reach.far
        + if share == CHARGE && !survey.is_thorough { survey.budget.approach - Feet::SQUARE } else { Feet(0) };
    let is_in_range = |foe: &&Foe| foe.distance <= survey.budget.stride + reach.far && foe.distance > near;
    let mut foes = survey.foes.iter().take(FOES_CHARGED).filter(is_in_range).peekable();
    if foes.peek().is_none() || !survey.can(Verb::Charge(choice.weapon)) {
        return;
    }
    for foe in foes {
        // The rules find the very square if the charge is chosen. The side that it comes from is enough until then.
        let (here, far) = (survey.here, reach.far.squares() as i16);
        let mut there = here.drawn_to(foe.place.footprint, far);
        if far > 2 && !reach.covers(survey.map.place(there), foe.place) {
            let path = survey.me.rules().path_of(survey.me, &Verb::Charge(choice.weapon).at(foe.fighter.id));
            there = path.last().map_or(there, |&end| here.moved_to(end));
        }
        if let Some(blow) = survey.attack(there, choice.weapon, foe) {
            candidates
                .act(percent(blow, share) + survey.footing(there), Verb::Charge(choice.weapon).at(foe.fighter.id));
        }
    }
}
