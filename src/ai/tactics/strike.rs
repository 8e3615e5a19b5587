//! Blows and shots: from here, after the adjustment, or after a walk to a flank or to where a push does most.

use crate::ai::{AttackWorth, Candidates, Foe, Score, Survey, WeaponChoice, hazard_behind, percent};
use crate::battle::Verb;
use crate::content::{ByRules, Grip, Occasion, Origin};
use crate::grid::{Feet, Footprint, Hazard, Reach, Runway};

/// In percent of its first attack.
pub const FULL_ATTACK: i32 = 100 + FURTHER_ATTACK;
const FURTHER_ATTACK: i32 = 60;

// What a move costs, in percent of an attack. A walk uses up the action that could have guarded.
const SIDESTEP: i32 = 2;
const WALK: i32 = 10;
const WALK_OUT_OF_MELEE: i32 = 20;

/// A footing is unsafe once it costs this many percent of an attack.
const UNSAFE: i32 = 20;

/// The enemies that it thinks of moving up to. In melee it is one fewer.
const FOES_APPROACHED: usize = 3;

pub const HIT: &str = "hit the enemy that it can best hurt or finish";

/// For a blow that has this `worth` with the ground behind its target.
pub fn motive(blow: AttackWorth, worth: Score) -> &'static str {
    if worth > blow.plain() * 5 / 4 { "knock it back where the ground is against it" } else { HIT }
}

/// In percent of its first attack: all of a monster's attacks, which it would give up to use an ability.
/// With no ability to weigh them against, their number decides nothing.
fn routine(survey: &Survey, choice: &WeaponChoice) -> i32 {
    let me = survey.me;
    let mut abilities = me.powers_left().map(|(_, it)| it).filter(|it| it.origin != Origin::Potion);
    if choice.reach.is_none() || !abilities.any(|it| it.spell.when == Occasion::Action) {
        return 100;
    }
    let attacks = match &me.creature().sheet {
        ByRules::Fifth(sheet) => sheet.multiattack.len() as i32,
        _ => {
            let own = me.arms().map(|(_, it)| it).filter(|it| matches!(it.grip, Grip::Natural { .. }));
            own.filter(|it| it.missile.is_none() && !it.spare).map(|it| i32::from(it.count)).sum()
        }
    };
    100 + FURTHER_ATTACK * (attacks - 1).max(0)
}

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(choice) = survey.drawn() else { return };
    let (verb, share) = if survey.budget.has_attacks_left {
        (Verb::NextAttack, 100)
    } else if !survey.budget.can_act {
        return;
    } else if !survey.talents.strikes_once && survey.can(Verb::FullAttack(choice.weapon)) {
        (Verb::FullAttack(choice.weapon), FULL_ATTACK.max(routine(survey, choice)))
    } else if choice.reach.is_some() && survey.budget.stride > Feet(0) || survey.can(Verb::Attack(choice.weapon)) {
        (Verb::Attack(choice.weapon), 100)
    } else {
        return;
    };
    for target in &choice.targets {
        let score = percent(target.worth, share) + survey.footing_here;
        candidates.to(motive(target.blow, target.worth)).act(score, verb.at(target.id));
    }
    match choice.reach {
        Some(reach) => propose_closing(survey, choice, reach, share, candidates),
        None => propose_backing_off(survey, choice, share, candidates.to("get a clear and safe shot")),
    }
}

fn propose_closing(survey: &Survey, choice: &WeaponChoice, reach: Reach, share: i32, candidates: &mut Candidates) {
    let is_engaged = !choice.targets.is_empty();
    // A walk out of melee seldom pays, and never makes up for the rest of a full attack.
    let is_worth_leaving = || share < FULL_ATTACK && (survey.is_thorough || !survey.is_pinned_down());
    let may_walk = survey.has_whole_turn() && (!is_engaged || is_worth_leaving());
    if !may_walk && !survey.budget.can_adjust {
        return;
    }
    // Where a walk costs no action, all its attacks are still to come.
    let walked = if survey.talents.skirmishes && share >= FULL_ATTACK { routine(survey, choice) } else { 100 };
    let range = if may_walk { survey.budget.approach } else { Feet::SQUARE };
    // On safe ground one footing is much like another, so only a better blow than any so far is worth a look.
    let is_choosy = !survey.is_thorough && survey.footing_here > -percent(survey.one_attack(), UNSAFE);
    let mut bar = choice.targets.iter().map(|target| percent(target.worth, 100 + SIDESTEP)).max().unwrap_or(0);
    let approached = FOES_APPROACHED - usize::from(is_engaged && !survey.is_thorough);
    for foe in survey.foes.iter().take(approached).filter(|foe| foe.distance <= range + reach.far) {
        let is_in_reach = choice.targets.iter().any(|target| target.id == foe.fighter.id);
        // A new place beside the same enemy can gain only a flank, higher ground or a push.
        let (target, steps) = (foe.place.footprint, survey.map.steps(foe.place.footprint));
        let has_an_ally_near = || survey.allies().any(|ally| ally.steps_to(target) <= 2);
        let may_flank = || has_an_ally_near() && !survey.would_flank(survey.here, foe);
        if is_in_reach && steps.is_level() && !survey.map.runway(target).has_hazards() && !may_flank() {
            continue;
        }
        for &(place, motive) in &shortlist(survey, foe, reach, range, is_in_reach) {
            let Some((distance, there)) = place else { continue };
            let Some(blow) = survey.attack(there, choice.weapon, foe) else { continue };
            if is_choosy && blow <= bar {
                continue;
            }
            let (footing, is_a_step) = (survey.footing(there), distance <= Feet::SQUARE && survey.budget.can_adjust);
            // The way to any but the nearest may be guarded.
            if (is_a_step || !is_engaged && is_nearest(survey, foe)) && footing > -percent(blow, UNSAFE) {
                bar = bar.max(blow);
            }
            if is_a_step {
                candidates.to(motive).adjust(percent(blow, share - SIDESTEP) + footing, there.at);
            }
            if may_walk && (!is_a_step || !is_engaged || survey.is_thorough) {
                let score = percent(blow, walked - if is_engaged { WALK_OUT_OF_MELEE } else { WALK });
                candidates.to(motive).walk(score + footing - distance.squares(), there.at, range);
            }
        }
    }
}

fn is_nearest(survey: &Survey, foe: &Foe) -> bool {
    foe.distance <= survey.foes[0].distance
}

type Spot = Option<(Feet, Footprint)>;

/// Of the places to attack `foe` from: the nearest flank, the nearest higher ground, the best for a push, and the
/// nearest two of all.
fn shortlist(survey: &Survey, foe: &Foe, reach: Reach, range: Feet, is_in_reach: bool) -> [(Spot, &'static str); 5] {
    let (map, target, runway) = (survey.map, foe.place.footprint, survey.map.runway(foe.place.footprint));
    let (mut flank, mut above, mut push, mut nearest, mut next) = (None, None, None, None, None);
    let mut worst = if is_in_reach { rank(runway, survey.here, target) } else { 0 };
    let may_be_above = reach.far > Feet::SQUARE || survey.here.side > 1 || !map.steps(target).is_level();
    survey.places_around(foe, reach, range, |distance, there| {
        let (spot, is_nearer) = (Some((distance, there)), |known: Spot| known.is_none_or(|known| distance < known.0));
        let here = rank(runway, there, target);
        if here > worst || here == worst && push.is_some() && is_nearer(push) {
            (push, worst) = (spot, here);
        }
        if is_nearer(flank) && survey.would_flank(there, foe) {
            flank = spot;
        }
        if may_be_above && is_nearer(above) && map.elevation(there) > foe.place.elevation {
            above = spot;
        }
        if !is_in_reach && is_nearer(nearest) {
            (nearest, next) = (spot, nearest);
        } else if !is_in_reach && is_nearer(next) {
            next = spot;
        }
    });
    let unless_listed = |spot: Spot| spot.filter(|_| spot != flank && spot != above && spot != push);
    [
        (flank, "flank its enemy"),
        (above.filter(|_| above != flank), "strike from higher ground"),
        (push.filter(|_| push != flank && push != above), "line up a push toward a wall or an edge"),
        (unless_listed(nearest), "get within reach and strike"),
        (
            unless_listed(next).filter(|_| survey.is_thorough || runway.has_drops() || !is_nearest(survey, foe)),
            "get within reach and strike",
        ),
    ]
}

/// A rank for what lies behind `target`: any drop above any wall, and the nearer the higher.
fn rank(runway: Runway, source: Footprint, target: Footprint) -> usize {
    hazard_behind(runway, source, target)
        .map_or(0, |(steps, hazard)| if hazard == Hazard::Wall { 3 } else { 6 } - steps)
}

/// An archer steps only to get out of an enemy's reach, or to see round a corner.
fn propose_backing_off(survey: &Survey, choice: &WeaponChoice, share: i32, candidates: &mut Candidates) {
    let is_pressed = survey.is_threatened(survey.here);
    let helps = |there: &&Footprint| match &choice.route {
        Some(route) => route.squares[..] == [there.at],
        None => is_pressed && !survey.is_threatened(**there),
    };
    for &there in survey.sidesteps().iter().filter(helps) {
        candidates.adjust(percent(choice.blow, share - SIDESTEP) + survey.footing(there), there.at);
    }
}
