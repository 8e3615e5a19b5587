//! Sending a zone on, working a door or a flame from afar, cutting a friend free, and breaking through a wall.

use super::zones;
use crate::ai::tactics::magic::approach;
use crate::ai::{Candidates, SCRATCH, Survey, percent, usual_blow};
use crate::battle::{Action, Area, Fighter, SpellId, Verb};
use crate::content::{Fixture, Light, Shape};
use crate::grid::{Door, Feet, Footprint, Square};
use crate::rules::places::breaking::{self, BURN, HACK};
use crate::rules::places::things::{self, Goal};

/// In percent of one of its attacks: freeing a creature, and a blow at a wall that is in the way.
const FREEING: i32 = 70;
const BREACHING: i32 = 150;

/// The turns that a change of light is expected to tell for.
const TURNS: i32 = 2;

/// After this round, locking a door would only drag the fight out.
const EARLY: u32 = 3;

/// It would rather go this far round.
const DETOUR: Feet = Feet(120);

/// For an action that only sends a zone.
pub fn propose_sending(survey: &Survey, spell: SpellId, candidates: &mut Candidates) {
    let (me, verb) = (survey.me, Verb::Cast(spell));
    let Some((area, borne)) = me.zone_bearing(&me.power(spell).spell) else { return };
    let is_marked = area.mark.is_some_and(|it| me.knows(it) && me.other(it).is_active());
    let now = zones::worth(survey, area);
    let strikes = area.written(me).kind.inner().iter().filter(|it| it.damage().is_some() && it.sends().is_some());
    let is_idle = strikes.clone().any(|it| survey.foes.iter().all(|foe| !things::gets_to(me, it, foe.fighter)));
    for foe in survey.foes.iter().take(3) {
        let there = foe.place.footprint;
        if me.power(spell).spell.shape == Shape::Target {
            let worth = if is_marked { continue } else { 2 * survey.one_attack() };
            candidates.act(worth + survey.footing_here, verb.at(foe.fighter.id));
        } else if let Some(new) = things::moved(me, area, borne, Goal::Toward(there.centre())) {
            let worth = zones::worth(survey, &new) - now + if is_idle { survey.one_attack() } else { 0 };
            let is_burst = matches!(me.power(spell).spell.shape, Shape::Burst(_));
            let [east, south] = survey.compass.flips().map(|it| i16::from(it && is_burst));
            let at = survey.compass.scan(there.zone()).next().filter(|_| worth > SCRATCH);
            at.into_iter()
                .for_each(|it| candidates.act(worth + survey.footing_here, verb.toward(it.offset(east, south))));
        }
    }
}

/// It opens a door that hides every enemy, or locks that if it is losing or holding out.
/// It unlocks one that is in its way, and lights or snuffs the flame that leaves more of them than of its side in the dark.
pub fn propose_tending(survey: &Survey, spell: SpellId, fixture: Fixture, candidates: &mut Candidates) {
    let (me, map, verb) = (survey.me, survey.map, Verb::Cast(spell));
    if fixture != Fixture::Flame {
        let is_locked = |door| crate::rules::doors::locks_against(me, door).next().is_some();
        let is_wanted = |door: Door| match fixture {
            _ if me.power(spell).spell.locks() => {
                let is_free = me.areas().iter().all(|it| !crate::rules::doors::is_lock_on(it, door));
                let holds_out = me.team().is_first() && matches!(me.goal(), crate::content::Goal::HoldOut(_));
                is_free && (holds_out || me.clock().round <= EARLY && !zones::is_winning(me))
            }
            Fixture::Lock if is_locked(door) => true,
            _ => !survey.talents.brawls && !is_locked(door),
        };
        let sees = |map: &crate::grid::Map| me.enemies().any(|it| map.sees(me.place(), it.place()));
        if !sees(map) && map.with_doors_open().is_some_and(sees) {
            let squares =
                map.doors().filter(|&it| map.is_open(it) == Some(false) && is_wanted(it)).flat_map(Door::squares);
            let near = squares.min_by_key(|&it| (survey.here.steps_to(it.into()), survey.compass.rank(it.into())));
            let worth = percent(survey.one_attack(), if map.doors().any(is_locked) { BREACHING } else { 100 });
            near.into_iter().for_each(|at| candidates.act(worth + survey.footing_here, verb.toward(at)));
        }
    } else if me.encounter().lighting.ambient == Light::Dark && survey.is_patient() {
        let mut lit = me.illumination();
        let lead = |lit: &crate::battle::Illumination| {
            let blow = |one: Fighter| {
                let sees =
                    one.enemies().any(|it| lit.view(one.footprint(), &one.senses(), it.footprint()) > Light::Dark);
                usual_blow(one) * i32::from(sees)
            };
            me.allies().chain([me]).map(blow).sum::<i32>() - me.enemies().map(blow).sum::<i32>()
        };
        let now = lead(&lit);
        for place in 0..lit.sources.len().min(20) {
            lit.sources[place].is_lit ^= true;
            let at = survey.compass.scan(lit.sources[place].at.zone()).next();
            let gain = Some(TURNS * (lead(&lit) - now)).filter(|&it| it > SCRATCH);
            gain.zip(at).into_iter().for_each(|(gain, at)| candidates.act(gain + survey.footing_here, verb.toward(at)));
            lit.sources[place].is_lit ^= true;
        }
    }
}

/// With its torch, or else with its heaviest weapon that will do.
fn blow(me: Fighter, at: Square) -> Option<Action> {
    let mut arms = Vec::from_iter(me.arms());
    arms.sort_by_key(|it| -it.1.damage.mean());
    let verbs = [Verb::Own(BURN, 0)].into_iter().chain(arms.into_iter().map(|it| Verb::Own(HACK, it.0.0)));
    verbs.map(|it| it.toward(at)).find(|it| me.legal(it).is_ok())
}

pub fn propose_breaking(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    for held in me.allies().chain([me]).filter(|&it| breaking::snare(it).is_some()) {
        let worth = percent(usual_blow(held).min(2 * survey.one_attack()), FREEING);
        match survey.compass.scan(held.footprint().zone()).find_map(|at| blow(me, at)) {
            Some(action) => candidates.act(worth + survey.footing_here, action),
            None if survey.has_whole_turn() => {
                let there = approach(survey, held, Feet::SQUARE).into_iter();
                there.for_each(|it| candidates.walk(worth / 2 + survey.footing(it), it.at, survey.budget.approach));
            }
            None => {}
        }
    }
    let is_in_the_way = |area: &&Area| {
        breaking::wall(me, area).is_some()
            && me.is_enemy(me.other(area.borne.source))
            && me.enemies().all(|it| area.patch.cuts(me.place(), it.place()))
    };
    let Some(wall) = me.areas().iter().find(is_in_the_way) else { return };
    if me.way_to(DETOUR, |there| me.enemies().any(|it| there.steps_to(it.footprint()) <= 1)).is_some() {
        return;
    }
    let dent = |at: Square| wall.dents.iter().find(|it| it.0 == at).map_or(0, |it| it.1);
    let mut squares = Vec::from_iter(wall.patch.squares.iter().map(|&it| Footprint::single(it)));
    squares.sort_by_key(|&it| (-dent(it.at), survey.here.steps_to(it), survey.compass.rank(it)));
    let worth = percent(survey.one_attack(), BREACHING);
    if let Some(action) = squares.iter().find_map(|it| blow(me, it.at)) {
        candidates.act(worth + survey.footing_here, action);
    } else if squares.iter().all(|&it| survey.here.steps_to(it) > 1) {
        let beside = squares.iter().take(3).flat_map(|&it| survey.free_places_near(it, 1));
        let near = beside.filter(|&it| survey.map.sees(me.place(), survey.map.place(it)));
        let there = near.min_by_key(|&it| survey.here.steps_to(it)).into_iter();
        there.for_each(|it| candidates.walk(worth / 2 + survey.footing(it), it.at, survey.budget.stride));
    }
}
