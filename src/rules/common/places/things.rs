//! `things`: zones that their makers send about, and that drift or strike as their makers' turns come.

use bevy::ecs::prelude::Commands;

use super::breaking;
use crate::content::{Occasion, Shape};
use crate::grid::{Patch, around_corner};
use crate::rules::common::abilities::occasions::{self, Befalls};
use crate::rules::common::abilities::picking;
use crate::rules::common::prelude::*;

const RULE: RuleId = "things";

/// Where a zone is to go. A point is in half squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Beside(CreatureId),
    Toward((i32, i32)),
    AwayFrom((i32, i32)),
}

/// It goes as far as that ability sends it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sent(pub Area, pub Borne, pub Goal);

/// Its maker's turn has brought the occasion of that ability.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stirs(Area, Borne);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(sent).on(stirs);
}

/// Call as a turn starts, and as it ends.
pub fn stir(who: Fighter, flow: &mut Flow, when: Occasion) {
    for area in who.areas().iter().filter(|it| it.borne.source == who.id) {
        area.bearing(who, when).into_iter().for_each(|borne| flow.then(Stirs(area.clone(), borne)));
    }
    if when == Occasion::TurnEnds {
        breaking::forget(who, flow);
    }
}

/// Whether its attack is made by a thing on the map, and not from where its maker stands.
pub fn strikes(maker: Fighter, spell: &Spell) -> bool {
    spell.effects.iter().any(|it| it.is_a_thing()) || maker.zone_bearing(spell).is_some()
}

/// The square at its middle.
fn seat(maker: Fighter, area: &Area) -> Footprint {
    let (map, all) = (maker.map(), area.patch.squares.iter().map(|&it| Footprint::single(it)));
    let middle = all.min_by_key(|&it| (apart(it.centre(), area.from), maker.compass().rank(it)));
    let middle = middle.unwrap_or(maker.footprint());
    map.at_altitude(middle, (area.patch.low - map.surface(middle)).max(Feet(0)))
}

fn apart(a: (i32, i32), b: (i32, i32)) -> i32 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

fn stride(maker: Fighter, borne: Borne) -> Feet {
    let power = maker.borne(borne);
    Feet(power.spell.sends().map_or(0, |it| it.at(picking::caster_level(maker, power)).max(0)))
}

/// Whether an ability that a zone bears can get that zone to a creature. Any other ability can.
pub fn gets_to(maker: Fighter, spell: &Spell, other: Fighter) -> bool {
    maker.zone_bearing(spell).is_none_or(|(area, borne)| {
        let here = maker.map().place(seat(maker, area));
        here.distance(other.place()) <= stride(maker, borne) + Feet::SQUARE && maker.map().sees(here, other.place())
    })
}

/// The one square beside a creature that is nearest to a point, at the creature's height.
pub fn beside(maker: Fighter, other: Fighter, from: (i32, i32)) -> (Patch, (i32, i32)) {
    let (map, body, place) = (maker.map(), other.footprint(), other.place());
    let all = body.around(1).filter(|&it| map.contains(it)).map(|at| Footprint { at, side: 1, ..body });
    let open = all.filter(|&it| map.fits(it.grounded()) && map.sees(map.place(it), place));
    let is_taken =
        |it: Footprint| maker.others().chain([maker]).any(|one| one.is_active() && one.footprint().covers(it.at));
    let best = open.min_by_key(|&it| (is_taken(it), apart(it.centre(), from), maker.compass().rank(it)));
    let best = best.unwrap_or(Footprint::single(body.at));
    (Patch::new(vec![best.at], place.elevation, place.top()), best.centre())
}

/// It goes in a straight line. A burst spreads anew from where it stops.
fn shifted(maker: Fighter, area: &Area, far: Feet, rate: impl Fn((i32, i32)) -> i32) -> Option<(Patch, (i32, i32))> {
    let (map, here) = (maker.map(), seat(maker, area));
    let shift = |at: Square| (at.x - here.at.x, at.y - here.at.y);
    let from = |at| (area.from.0 + 2 * i32::from(shift(at).0), area.from.1 + 2 * i32::from(shift(at).1));
    let near = here.near(here, far.squares().min(80) as i16).within(map.zone())?;
    let mut all = Vec::from_iter(maker.compass().scan(near).map(|at| here.moved_to(at)));
    all.retain(|&it| map.place(here).distance(map.place(it)) <= far && rate(from(it.at)) < rate(area.from));
    all.sort_by_key(|it| rate(from(it.at)));
    let there = all.into_iter().find(|&it| map.fits(it.grounded()) && map.sees(map.place(here), map.place(it)))?;
    let (from, (dx, dy)) = (from(there.at), shift(there.at));
    let corner = Square::new((from.0 / 2) as i16, (from.1 / 2) as i16);
    let patch = match maker.borne(area.borne).spell.shape {
        Shape::Burst(radius) if around_corner(corner).centre() == from => {
            map.burst(there, corner, radius)?.patch(false)
        }
        _ => {
            let squares = area.patch.squares.iter().map(|it| it.offset(dx, dy));
            let rise = map.surface(there) - map.surface(here);
            Patch::new(squares.filter(|&it| map.contains(it)).collect(), area.patch.low + rise, area.patch.high + rise)
        }
    };
    Some((patch, from))
}

/// What a zone would be once that ability had sent it. `None` if it would stay as it is.
pub fn moved(maker: Fighter, area: &Area, by: Borne, goal: Goal) -> Option<Area> {
    let (far, mut mark) = (stride(maker, by), None);
    let (patch, from) = match goal {
        Goal::Beside(other) => {
            mark = Some(other);
            beside(maker, maker.other(other), area.from)
        }
        Goal::Toward(point) => shifted(maker, area, far, |it| apart(it, point))?,
        Goal::AwayFrom(point) => shifted(maker, area, far, |it| -apart(it, point))?,
    };
    let patch = zones::spread(
        maker,
        Patch { grounds: area.patch.grounds, rank: area.patch.rank, ..patch },
        area.borne,
        area.from,
    );
    Some(Area { patch, from, mark, ..area.clone() }).filter(|it| it != area && !it.patch.squares.is_empty())
}

fn sent(In(Sent(old, by, goal)): In<Sent>, fight: Fight, mut commands: Commands, mut flow: Flow) {
    let maker = fight.fighter(old.borne.source);
    let Some(new) = moved(maker, &old, by, goal).filter(|_| maker.areas().contains(&old)) else { return };
    if new.patch != old.patch {
        let (name, squares) = (old.name(maker), new.patch.squares.len());
        flow.open(RULE, tells(maker.id, crate::content::lasting(format!("has its {} move", name.to_lowercase())), 0));
        flow.record(RULE, Happening::Zone { who: maker.id, name, squares, on: true });
    }
    commands
        .queue(change_areas(move |areas| areas.iter_mut().filter(|it| **it == old).for_each(|it| *it = new.clone())));
}

/// One that has been sent at a creature keeps to that one. Any other takes the weakest enemy that it gets to.
fn stirs(In(Stirs(area, borne)): In<Stirs>, fight: Fight, mut flow: Flow) {
    let maker = fight.fighter(borne.source);
    let aimer = picking::aimer(maker, borne).0;
    if !maker.areas().contains(&area) {
        return;
    } else if aimer.shape == Shape::Caster {
        return flow.then(Sent(area, borne, Goal::AwayFrom(maker.footprint().centre())));
    }
    let is_apt = |it: &Fighter| {
        let is_in_range = aimer.range == Feet(0) || maker.place().distance(it.place()) <= aimer.range;
        area.mark.is_none_or(|mark| mark == it.id)
            && is_in_range
            && aimer.picks(*it).is_ok()
            && gets_to(maker, aimer.spell, *it)
    };
    let left = |it: &Fighter| it.pools().iter().flatten().map(|pool| pool.now).sum::<i32>();
    if let Some(prey) = maker.enemies().filter(is_apt).min_by_key(left) {
        let targets = vec![Target { who: prey.id, cover: false, from: area.from }];
        occasions::announce_ability(maker, &mut flow, borne, &targets);
        flow.then(Befalls { bearer: maker.id, borne, targets });
    }
}
