//! `from-afar`: a door that a spell swings, locks or unlocks, and a flame that it lights or snuffs.

use bevy::ecs::prelude::Commands;

use crate::content::Fixture;
use crate::grid::{Door, Edge, Patch};
use crate::rules::common::prelude::*;

const RULE: RuleId = "from-afar";

/// It works such a thing in that square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tends(pub CreatureId, pub Fixture, pub Square);

/// It puts its shoulder to a locked door.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Forces(pub CreatureId, pub Door);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(tends).on(forces);
}

/// Where a lock on the door in that square lies.
pub(super) fn doorway(who: Fighter, at: Square) -> Option<Patch> {
    let squares = door_at(who, who.footprint(), at).ok()?.squares();
    let floor = who.map().ground(at);
    Some(Patch::new(squares, floor, floor + Feet(10)))
}

fn forces(In(Forces(who, door)): In<Forces>, mut fight: FightMut<Map>, mut flow: Flow) -> Asked {
    let me = fight.fighter(who);
    let Some(dc) = doors::locks_against(me, door).filter_map(|it| it.written(me).escape).max() else { return Ok(()) };
    let strength = me.rules().score(me, Ability::Strength).map_or(0, |score| (score - 10).div_euclid(2));
    let (rolled, passed) = flow.roll(who, "Strength", Dice::D20, |die| die + strength >= dc)?;
    let (bonus, dc) = (Terms::of("Strength", strength), Terms::of("the lock", dc));
    let outcome = if passed { "forces the door" } else { "the door holds" };
    let check = Check { who, name: "Strength", die: rolled.total(), bonus, dc, passed, outcome };
    flow.record("locked-doors", Happening::Checks(check));
    if passed {
        unlock(fight.lens(), &mut flow, who, door);
    }
    Ok(())
}

fn unlock(mut fight: Lens<Map>, flow: &mut Flow, who: CreatureId, door: Door) {
    zones::end(fight.fighter(who), flow, |area| doors::is_lock_on(area, door));
    fight.map_mut().set_open(door, true);
    flow.record("doors", Happening::Door { who, open: true });
}

/// The one in a square, or else one along its side, that could be seen from there.
fn door_at(who: Fighter, from: Footprint, at: Square) -> Result<Door, Refusal> {
    let map = who.map();
    let sides = who.compass().ways().into_iter().filter(|it| !it.is_diagonal());
    let mut doors =
        [Door::In(at)].into_iter().chain(sides.clone().filter_map(|way| Edge::beside(at, way).map(Door::On)));
    let door = doors.find(|&it| map.is_open(it).is_some() && !map.is_secret(it)).ok_or(Refusal("No door is there."))?;
    let is_seen = |it: Square| map.fits(it.into()) && map.sees(map.place(from), map.place(it.into()));
    let is_taken = |at: Square| who.others().chain([who]).any(|it| !it.is_gone() && it.footprint().covers(at));
    let (is_seen, is_blocked) = match door {
        Door::In(_) => (sides.map(|way| at.toward(way)).any(is_seen), is_taken(at)),
        Door::On(edge) => (edge.squares().into_iter().any(is_seen), edge.squares().into_iter().all(is_taken)),
    };
    require(is_seen, targeting::NO_LINE.0)?;
    require(!is_blocked || map.is_open(door) == Some(false), "Someone is in the doorway.").map(|()| door)
}

fn flame_at(who: Fighter, from: Footprint, at: Square) -> Result<LightSource, Refusal> {
    let (map, is_wet) = (who.map(), who.map().terrain(at).is_water());
    let is_apt = |it: &LightSource| match it.kind {
        LightKind::Lamp(_) => true,
        LightKind::Lying(_) | LightKind::Carried(_) => it.is_lit || !is_wet,
        _ => false,
    };
    let found = who.illumination().sources.into_iter().find(|it| it.at.covers(at) && is_apt(it));
    let flame = found.ok_or(Refusal("No torch or lamp is there."))?;
    require(map.sees(map.place(from), map.place(flame.at)), targeting::NO_LINE.0).map(|()| flame)
}

pub fn can_aim(aimer: Aimer, from: Footprint, fixture: Fixture, aim: &Aim) -> Result<(), Refusal> {
    let (who, map) = (aimer.who, aimer.who.map());
    let at = aim.spot().map(|it| it.at).filter(|&it| map.contains(it)).ok_or(WRONG_AIM)?;
    require(map.place(from).distance(map.place(at.into())) <= aimer.range, "Out of range.")?;
    match fixture {
        Fixture::Door | Fixture::Lock => {
            let door = door_at(who, from, at)?;
            let needs_it_shut = fixture == Fixture::Lock || aimer.spell.locks();
            require(!needs_it_shut || map.is_open(door) == Some(false), "That door is open.")?;
            require(needs_it_shut || doors::locks_against(who, door).next().is_none(), "That door is locked.")
        }
        Fixture::Flame => flame_at(who, from, at).map(drop),
    }
}

fn tends(
    In(Tends(who, fixture, at)): In<Tends>,
    mut fight: FightMut<(Map, Stealth)>,
    mut commands: Commands,
    mut flow: Flow,
) {
    let me = fight.fighter(who);
    if fixture != Fixture::Flame {
        let work = if fixture == Fixture::Lock { unlock } else { doors::swing };
        return door_at(me, me.footprint(), at).into_iter().for_each(|it| work(fight.lens(), &mut flow, who, it));
    }
    let Ok(LightSource { kind, is_lit: was_lit, .. }) = flame_at(me, me.footprint(), at) else { return };
    match kind {
        LightKind::Lamp(index) => {
            let doused = Flame::DousedLamp(index);
            commands.queue(swap_flame(me.zone_of(doused), was_lit.then_some(doused)));
        }
        LightKind::Lying(zone) => commands.queue(swap_flame(Some(zone), Some(Flame::Torch { at, is_lit: !was_lit }))),
        LightKind::Carried(bearer) => {
            fight.try_edit::<Stealth>(bearer).into_iter().for_each(|it| it.torch = Some(Torch { is_lit: !was_lit }));
        }
        _ => {}
    }
    let deed = if was_lit { FlameDeed::DousesLamp } else { FlameDeed::LightsLamp };
    flow.record(RULE, Happening::Flame { who, at, deed });
}
