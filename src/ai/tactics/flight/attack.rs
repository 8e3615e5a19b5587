//! Flying to a blow, a shot or a breath, and charging or diving through the air.

use super::manner::{can_shoot, weapons_at_hand};
use crate::ai::tactics::{charge, magic};
use crate::ai::wings::{Purpose, Wings};
use crate::ai::{Candidates, Foe, Score, Survey, percent};
use crate::battle::{Verb, WeaponId};
use crate::grid::{Feet, Footprint, Reach};

// In percent of a plain attack.
const AFTER_FLYING: i32 = 88;
/// From a place where it cannot stay, so that it will never make a full attack there.
const IN_PASSING: i32 = 78;
const FROM_ABOVE: i32 = 92;
const STRAFE: i32 = 110;
const DIVE: i32 = 190;

/// What it keeps of a move to get out of reach again.
const GETAWAY: Feet = Feet(15);

const FOES_TRIED: usize = 3;

pub fn propose(survey: &Survey, wings: &Wings, candidates: &mut Candidates) {
    let (me, range) = (survey.me, wings.airtime.before);
    let reach_of = |weapon| Some((weapon, me.rules().reach(me, weapon)?));
    let melee =
        survey.drawn().map(|choice| choice.weapon).into_iter().chain(weapons_at_hand(survey)).find_map(reach_of);
    if let Some((weapon, reach)) = melee.filter(|it| !survey.manner.bides && !survey.reaches_a_foe(survey.here, it.1)) {
        for foe in survey.foes.iter().take(FOES_TRIED) {
            propose_blows(survey, foe, weapon, reach, range, candidates);
            propose_charges(survey, foe, candidates);
        }
    }
    if range == Feet(0) {
        return;
    }
    let powers = || {
        me.powers()
            .filter(|&(spell, it)| !it.spell.is_kindly() && !it.spell.whole_turn && survey.can(Verb::Cast(spell)))
    };
    // Rising out of a melee gives blows away, and buys no safety from those who can shoot.
    let stays_down =
        || !survey.is_thorough && survey.is_pinned_down() && survey.foes.iter().any(|foe| can_shoot(foe.fighter));
    if survey.manner.missile.is_none() && (powers().next().is_none() || !me.is_flying() && stays_down()) {
        return;
    }
    for there in vantages(survey, range) {
        let shots = survey.manner.missile.into_iter().flat_map(|weapon| survey.targets(there, weapon, None));
        let spells = powers().filter_map(|(spell, _)| magic::best_aim(survey, there, spell));
        if let Some(worth) = shots.map(|target| target.worth).chain(spells.map(|(worth, _)| worth)).max() {
            let score = after_flying(survey, percent(worth, FROM_ABOVE), there) + survey.footing(there);
            candidates.to("attack from above").fly(score, there, Purpose::Attack);
        }
    }
}

/// Of equal places, the nearer.
fn after_flying(survey: &Survey, worth: Score, there: Footprint) -> Score {
    worth - survey.flying_distance(survey.here, there).squares()
}

/// From the nearest ground, the nearest air, the nearest air above it, and the nearest air that it cannot reach back to.
fn propose_blows(survey: &Survey, foe: &Foe, weapon: WeaponId, reach: Reach, range: Feet, candidates: &mut Candidates) {
    let map = survey.map;
    let is_safe = |there| foe.reach.is_some_and(|own| !own.covers(foe.place, map.place(there)));
    let sort = |there: Footprint| match there.height {
        None => 0,
        Some(_) if is_safe(there) => 1,
        Some(_) => 2 + usize::from(map.elevation(there) > foe.place.elevation),
    };
    let (mut wanted, hovers) = ([2, 1, 1, 2], survey.me.owed() == Feet(0));
    for there in survey.spots_by(foe, reach, range) {
        if wanted[sort(there)] == 0 {
            continue;
        }
        let Some(blow) = survey.attack(there, weapon, foe) else { continue };
        wanted[sort(there)] -= 1;
        let can_leave = there.height.is_some() && survey.flying_distance(survey.here, there) + GETAWAY <= range;
        let (motive, worth) = match there.height {
            _ if survey.manner.strafes && can_leave => ("strike in passing, and fly on", percent(blow, STRAFE)),
            Some(_) if !hovers => ("fly within reach and strike", percent(blow, IN_PASSING) + survey.footing(there)),
            _ => ("fly within reach and strike", percent(blow, AFTER_FLYING) + survey.footing(there)),
        };
        candidates.to(motive).fly(after_flying(survey, worth, there), there, Purpose::Attack);
    }
}

/// With what is in its hand, and with any claw that it would dive with.
fn propose_charges(survey: &Survey, foe: &Foe, candidates: &mut Candidates) {
    let (me, rules) = (survey.me, survey.me.rules());
    for weapon in weapons_at_hand(survey).filter(|&weapon| survey.can(Verb::Charge(weapon))) {
        let dives = |to| rules.dives(me, weapon, survey.here, to);
        if Some(weapon) != survey.held && !dives(survey.close_to(foe)) {
            continue;
        }
        let charge = Verb::Charge(weapon).at(foe.fighter.id);
        let Some(there) = rules.course_of(me, &charge).pop() else { continue };
        let Some(blow) = survey.attack(there, weapon, foe) else { continue };
        let (motive, share) = match dives(there) {
            true => ("dive on its prey", DIVE.max(charge::share(survey))),
            false => ("reach an enemy and strike in the same turn", charge::share(survey)),
        };
        candidates.to(motive).act(percent(blow, share) + survey.footing(there), charge);
    }
}

/// Places to shoot or breathe from, within `range`: out of reach over itself, and over or short of the nearest enemies.
fn vantages(survey: &Survey, range: Feet) -> Vec<Footprint> {
    let mut places = Vec::from_iter(survey.out_of_reach(survey.here));
    for foe in survey.foes.iter().take(2) {
        for gap in [1, 3, 5] {
            let level = || survey.in_the_air(survey.here.drawn_to(foe.place.footprint, gap), foe.place.elevation);
            let place = if foe.fighter.is_flying() { None } else { survey.perch_by(foe, gap) };
            places.extend(place.or_else(level).filter(|there| !places.contains(there)));
        }
    }
    places.retain(|&there| there != survey.here && survey.flying_distance(survey.here, there) <= range);
    places
}
