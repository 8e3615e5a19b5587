//! Teleporting, and moves that an ability gives: to get at an enemy, or to get away.

use crate::ai::tactics::advance;
use crate::ai::{Candidates, Survey, percent, usual_blow};
use crate::battle::{SpellId, Verb};
use crate::content::{ByRules, Circumstance, Occasion, Status};
use crate::grid::{Feet, Footprint, Map};
use crate::rules::places;

/// How far it likes to get from those that it flees.
const SAFE: Feet = Feet(40);

pub fn propose(survey: &Survey, spell: SpellId, candidates: &mut Candidates) {
    let (me, rules, power) = (survey.me, survey.me.rules(), survey.me.power(spell));
    let Some(journey) = places::journey(me, spell) else { return };
    let feet = journey.feet();
    let keeps_its_action = power.spell.when != Occasion::Action
        || matches!(&power.spell.sheet, ByRules::Fifth(sheet) if sheet.bonus_action);
    let (attack, verb) = (survey.one_attack().max(usual_blow(me)), Verb::Cast(spell));
    let is_caught = rules.is_in(me, Circumstance::Held, None) && !survey.talents.grapples
        || rules.has_status(me, Status::Restrained) && !survey.is_threatened(survey.here);
    let is_pressed = survey.talents.is_frail && survey.is_threatened(survey.here);
    let share = if is_caught {
        200
    } else if keeps_its_action {
        150
    } else {
        50
    };

    if is_caught || is_pressed || survey.peril(survey.here) > attack {
        let to_foes = |there| survey.foes.iter().map(|foe| survey.distance(there, foe.place)).min().unwrap_or(SAFE);
        // Few places suit one that needs a tree or a wall.
        let ways = journey.effect.via.and_then(|_| journey.unchosen(true)).into_iter().flatten();
        for there in ways.filter(|&it| is_dry_land(survey, it) && !survey.is_threatened(it)) {
            candidates.to("get away").act(percent(attack, share) + survey.footing(there), verb.onto(there));
        }
        for far in [feet.min(SAFE).squares(), feet.min(SAFE).squares() / 2] {
            for way in survey.compass.ways() {
                let far = if way.is_diagonal() { far * 2 / 3 } else { far } as i16;
                let there =
                    survey.here.grounded().moved_to(survey.here.at.offset(way.delta().0 * far, way.delta().1 * far));
                if is_dry_land(survey, there) && !survey.is_threatened(there) {
                    let score = percent(attack, share) + survey.footing(there) + to_foes(there).min(SAFE).0;
                    candidates.to("get away").act(score, verb.onto(there));
                }
            }
        }
    }

    // With no route at all, a wall or a chasm is in the way.
    let way = survey.choice.as_ref().map_or(Some(Feet(i16::MAX.into())), |it| it.route.as_ref().map(|it| it.effort));
    let on_foot = if keeps_its_action && survey.budget.can_act { survey.speed } else { survey.speed * 2 };
    if survey.talents.brawls && way > Some(on_foot) && !survey.is_threatened(survey.here) {
        let arriving = advance::arriving(survey, Feet(0), survey.speed) + survey.budget.stride.0;
        let score = if keeps_its_action && survey.budget.can_act { attack } else { arriving };
        let ways = journey.effect.via.and_then(|_| journey.unchosen(false)).into_iter().flatten();
        for there in ways.filter(|&it| is_dry_land(survey, it) && way > Some(feet * 4)) {
            candidates.to("take a short cut").act(score + survey.footing(there) / 2, verb.onto(there));
        }
        for foe in survey.foes.iter().filter(|foe| !foe.fighter.is_flying() && rules.can_hurt(me, foe.fighter)).take(2)
        {
            let beside = survey.free_places_near(foe.place.footprint, 1).filter(|&it| is_dry_land(survey, it));
            for there in beside.filter(|&it| survey.map.sees(survey.map.place(it), foe.place)) {
                let candidates = candidates.to("get at an enemy that is far off");
                candidates.act(score + survey.footing(there) / 2 - foe.distance.squares() / 10, verb.onto(there));
            }
        }
    }
}

/// With a wall between it and all its enemies, it opens that if it would then see one.
pub fn propose_tunnel(survey: &Survey, spell: SpellId, candidates: &mut Candidates) {
    let (me, here) = (survey.me, survey.here);
    let sees_one = |map: &Map| survey.foes.iter().any(|foe| map.has_line(me.place(), foe.place));
    if sees_one(survey.map) {
        return;
    }
    for way in survey.compass.ways().into_iter().filter(|&way| !way.is_diagonal() && !survey.map.slides(here, way)) {
        let mut beyond = survey.compass.scan(here.toward(way).zone()).filter(|&it| !here.covers(it));
        let Some(action) = beyond.next().map(|it| Verb::Cast(spell).toward(it)) else { continue };
        let new = places::foreseen(me, spell, &action.aim).into_iter().flatten().map(|area| area.patch);
        let mut opened = Map::clone(survey.map);
        opened.set_patches(survey.map.patches().iter().cloned().chain(new).collect());
        if sees_one(&opened) {
            candidates.act(survey.one_attack().max(usual_blow(me)) + survey.footing_here, action);
        }
    }
}

fn is_dry_land(survey: &Survey, there: Footprint) -> bool {
    survey.map.can_stand(there) && !survey.map.is_afloat(there) && survey.duty.allows_place(there)
}
