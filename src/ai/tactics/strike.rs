//! Blows and shots: from here, after the adjustment, or after a walk. Flanking, higher ground and a drop behind the
//! target all show in what the attack is worth from each place.

use crate::ai::arms::Arms;
use crate::ai::candidates::Candidates;
use crate::ai::survey::{Foe, Survey};
use crate::ai::worth::{Score, percent};
use crate::battle::{Gait, Verb};
use crate::grid::{Feet, Footprint, Place};

/// In percent of its first attack.
const FULL_ATTACK: i32 = 160;

// What a move must gain, in percent of an attack. A walk also uses up the action that could have guarded.
const SIDESTEP: i32 = 2;
const WALK: i32 = 10;

/// The enemies that it thinks of walking up to.
const FOES_APPROACHED: usize = 4;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(arms) = survey.arms.as_ref().filter(|arms| arms.is_drawn) else { return };
    let (verb, share) = if survey.can(Verb::NextAttack) {
        (Verb::NextAttack, 100)
    } else if survey.can(Verb::FullAttack(arms.weapon)) {
        (Verb::FullAttack(arms.weapon), FULL_ATTACK)
    } else if survey.can(Verb::Attack(arms.weapon)) {
        (Verb::Attack(arms.weapon), 100)
    } else {
        return;
    };

    let footing = survey.footing(survey.here);
    for (blow, foe) in attacks(survey, arms, survey.here) {
        candidates.act(percent(blow, share) + footing, verb.at(foe.fighter.id));
    }

    // An archer looks for a better square only when an enemy is on top of it.
    let is_pressed = survey.foes.first().is_some_and(|foe| foe.distance <= Feet(10));
    if arms.reach.is_some() || arms.route.is_some() || is_pressed {
        for &there in &survey.sidesteps {
            if let Some(blow) = best_attack(survey, arms, there) {
                let score = percent(blow, share - SIDESTEP) + survey.footing(there);
                candidates.act(score, Gait::Adjust.along([there.at]));
            }
        }
    }

    // Nothing that a walk gains makes up for the rest of a full attack.
    if survey.has_whole_turn() && (share < FULL_ATTACK || arms.route.is_some()) {
        propose_walks(survey, arms, candidates);
    }
}

fn propose_walks(survey: &Survey, arms: &Arms, candidates: &mut Candidates) {
    let Some(reach) = arms.reach else { return };
    let here = survey.here;
    let corner = |of: Footprint| Place { footprint: Footprint::single(of.at), elevation: Feet(0) };
    for foe in survey.foes.iter().take(FOES_APPROACHED).filter(|foe| foe.distance <= survey.speed + reach.far) {
        let margin = reach.far.squares() as i16 + i16::from(here.side) - 1;
        for there in foe.place.footprint.around(margin).map(|at| here.moved_to(at)) {
            let place = survey.map.place(there);
            let distance = corner(here).distance(corner(there));
            if there != here
                && distance <= survey.speed
                && reach.covers(place, foe.place)
                && (survey.is_free(there) || reach.far == Feet(0))
                && survey.map.can_stand(there)
                && let Some(blow) = survey.attack(there, arms.weapon, foe)
            {
                let score = percent(blow, 100 - WALK) + survey.footing(there) - distance.squares();
                candidates.walk(score, there.at, survey.speed);
            }
        }
    }
}

fn attacks<'s, 'w>(
    survey: &'s Survey<'w>,
    arms: &'s Arms,
    from: Footprint,
) -> impl Iterator<Item = (Score, &'s Foe<'w>)> {
    let place = survey.map.place(from);
    let in_reach = survey.foes.iter().filter(move |foe| arms.reach.is_none_or(|reach| reach.covers(place, foe.place)));
    in_reach.filter_map(move |foe| Some((survey.attack(from, arms.weapon, foe)?, foe)))
}

fn best_attack(survey: &Survey, arms: &Arms, from: Footprint) -> Option<Score> {
    attacks(survey, arms, from).map(|(blow, _)| blow).max()
}
