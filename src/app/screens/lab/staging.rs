//! Finding a blow that is worth a look in any set-up, with as little change to it as will do.

use std::cmp::Reverse;

use super::scenario::{ActionKind, Role, Scenario};
use super::starts::{STAND_INS, stand_in};
use crate::analysis::odds::Oddsmaker;
use crate::app::screens::prelude::*;
use crate::battle::{Maneuver, Verb};
use crate::content::{Library, Placement};
use crate::grid::{Direction, Feet, Map, Shove, Terrain};
use crate::platform::job::Cancel;

/// The least chance of a fall that counts.
pub const REAL_CHANCE: f64 = 0.1;
const KINDS: [ActionKind; 2] = [ActionKind::Attack, ActionKind::Other(Verb::Maneuver(Maneuver::BullRush))];
/// How many pairs are tried as they stand, and how many are moved.
const PAIRS: [usize; 2] = [12, 6];

/// A set-up with a blow that may push its target over an edge, and what was changed for that, if anything was.
pub fn stage(start: &Scenario, library: &Library, cancel: &Cancel) -> (Scenario, String) {
    let works = |trial: &Scenario| !cancel.is_cancelled() && falls(trial, cancel) >= REAL_CHANCE;
    let cast = |roles, kind| Scenario { roles, kind, style: None, ..start.clone() };
    let is_near = |&[one, other]: &[usize; 2]| start.footprint(one).steps_to(start.footprint(other)) <= 4;
    let near = || [start.roles].into_iter().chain(pairs(start).into_iter().filter(is_near)).take(PAIRS[0]);
    let library = &library.of(start.encounter.rules());

    let as_it_stands = KINDS.into_iter().flat_map(|kind| near().map(move |roles| cast(roles, kind))).find(works);
    let moved = || {
        let own: Vec<_> = pairs(start).into_iter().take(PAIRS[1]).map(|roles| cast(roles, start.kind)).collect();
        let giant = with_stand_in(own.first().unwrap_or(start), Role::Attacker, library);
        let both = giant.as_ref().and_then(|giant| with_stand_in(giant, Role::Target, library));
        let casts = [own, Vec::from_iter(giant), Vec::from_iter(both)];
        [false, true].into_iter().find_map(|digs| {
            let trials = casts.iter().flat_map(|cast| KINDS.map(|kind| (cast, kind)));
            let trials = trials.flat_map(|(cast, kind)| cast.iter().map(move |it| Scenario { kind, ..it.clone() }));
            // A square of ground before the drop shows more, if the blow is strong enough.
            trials.flat_map(|it| [1, 0].into_iter().filter_map(move |gap| at_a_brink(&it, gap, digs))).find(works)
        })
    };
    let staged = as_it_stands.or_else(moved);
    let said = staged.as_ref().map(|staged| changes(start, staged));
    let ledge = || {
        let ledge = Scenario::ledge(library);
        let ledge = if ledge == *start { ledge } else { stage(&ledge, library, cancel).0 };
        (ledge, "That map has no room for a fall, so here is a ledge.".to_owned())
    };
    staged.zip(said).unwrap_or_else(ledge)
}

/// The chance that the blow makes its target fall.
pub fn falls(scenario: &Scenario, cancel: &Cancel) -> f64 {
    let (battle, target) = (scenario.battle(), scenario.id(Role::Target));
    let oddsmaker = Oddsmaker { budget: 20_000, ..scenario.oddsmaker(cancel.clone()) };
    let odds = scenario.action(&battle, target).and_then(|action| oddsmaker.action_on(&battle, &action, target).ok());
    odds.map_or(0.0, |odds| odds.subject_fate().falls)
}

/// The heaviest hitters first, each with the two of its enemies that are smallest and then nearest.
fn pairs(scenario: &Scenario) -> Vec<[usize; 2]> {
    let all = &scenario.encounter.creatures;
    let mut attackers: Vec<_> = (0..all.len()).collect();
    attackers.sort_by_key(|&it| Reverse((all[it].creature.size, all[it].creature.weapons[0].damage.most())));
    let targets = |attacker: usize| {
        let mut targets: Vec<_> = (0..all.len()).filter(|&it| all[it].side != all[attacker].side).collect();
        let away = |it| scenario.footprint(it).steps_to(scenario.footprint(attacker));
        targets.sort_by_key(|&it| (scenario.footprint(it).side, away(it)));
        targets.into_iter().take(2).map(move |target| [attacker, target])
    };
    attackers.into_iter().flat_map(targets).collect()
}

/// With a giant or an orc added to take over the role.
fn with_stand_in(scenario: &Scenario, role: Role, library: &Library) -> Option<Scenario> {
    let (mut scenario, creature) = (scenario.clone(), stand_in(STAND_INS[role as usize], library));
    let old = &scenario.encounter.creatures[scenario.index(role)];
    let at = scenario.room_near(old.at, creature.size.side(), None)?;
    scenario.add(Placement::new(creature, old.side, at));
    scenario.roles[role as usize] = scenario.encounter.creatures.len() - 1;
    Some(scenario)
}

/// With the target `gap` squares from the nearest drop, and the attacker behind it. If it `digs`, it makes the drop.
fn at_a_brink(scenario: &Scenario, gap: usize, digs: bool) -> Option<Scenario> {
    let ([attacker, target], map) = (scenario.roles, &*scenario.encounter.map);
    let (big, small) = (scenario.footprint(attacker).grounded(), scenario.footprint(target).grounded());
    let others = || (0..scenario.encounter.creatures.len()).filter(|it| !scenario.roles.contains(it));
    let is_empty = |there: Footprint| others().all(|other| !scenario.footprint(other).overlaps(there));
    let mut places: Vec<_> = map.squares().map(|at| small.moved_to(at)).filter(|&it| map.can_stand(it)).collect();
    places.sort_by_key(|place| place.steps_to(small));
    let arrange = |(there, way): (Footprint, Direction)| {
        let slide: Vec<_> = std::iter::successors(Some(there), |it| Some(it.toward(way))).take(gap + 2).collect();
        let met = |step: usize| map.shove(slide[step], way);
        let has_drop = if digs { met(gap) == Shove::Slides } else { matches!(met(gap), Shove::Drops { .. }) };
        let behind = behind(big, there, way);
        let is_level = || map.can_stand(behind) && map.elevation(behind) == map.elevation(there);
        let has_room = || slide.iter().copied().chain([behind]).all(is_empty);
        if !has_drop || (0..gap).any(|step| met(step) != Shove::Slides) || !is_level() || !has_room() {
            return None;
        }
        let mut staged = scenario.clone();
        (staged.encounter.creatures[attacker].at, staged.encounter.creatures[target].at) = (behind.at, there.at);
        scenario.roles.into_iter().for_each(|index| staged.encounter.creatures[index].start.altitude = Feet(0));
        if digs {
            // Three squares wide where there is floor for that, so that it looks like a drop.
            let pit = slide[gap + 1].toward(way).around(1).filter(|&it| map.can_stand(Footprint::single(it)));
            let open = |map: &mut Map| pit.for_each(|square| map.set_terrain(square, Terrain::Chasm));
            staged.change_map(open).ok()?;
        }
        Some(staged)
    };
    places.into_iter().flat_map(|there| Direction::STRAIGHT.map(|way| (there, way))).find_map(arrange)
}

/// Where a body touches another from behind, so as to push it this way.
fn behind(body: Footprint, other: Footprint, way: Direction) -> Footprint {
    let (own, theirs, (dx, dy)) = (i16::from(body.side), i16::from(other.side), way.delta());
    let along = |way: i16| [theirs, (theirs - own) / 2, -own][(way + 1) as usize];
    body.moved_to(other.at.offset(along(dx), along(dy)))
}

/// Such as "To show a fall, Ogre was moved and a drop was opened."
fn changes(start: &Scenario, staged: &Scenario) -> String {
    let change = |&index: &usize| {
        let now = &staged.encounter.creatures[index];
        match start.encounter.creatures.get(index) {
            None => Some(format!("{} was added", now.name)),
            Some(before) => ((before.at, before.start.altitude) != (now.at, now.start.altitude))
                .then(|| format!("{} was moved", now.name)),
        }
    };
    let dug = (start.encounter.map != staged.encounter.map).then(|| "a drop was opened".to_owned());
    match &staged.roles.iter().filter_map(change).chain(dug).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => format!("To show a fall, {only}."),
        [first @ .., last] => format!("To show a fall, {} and {last}.", first.join(", ")),
    }
}
