//! Creatures that cannot get to their enemies or to the goal, even with every door open.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::regions::{self, Means, Region, Regions};
use super::{Warning, is_after};
use crate::battle::{Battle, Fighter, Gait};
use crate::content::{Behaviour, Goal};
use crate::grid::{Feet, Footprint, Map, Square};

/// Where those with the same means can go.
struct Ground<'m> {
    map: &'m Map,
    means: Means,
    /// By footprint side, from 1.
    regions: Vec<Regions<'m>>,
}

impl<'m> Ground<'m> {
    fn new(map: &'m Map, means: Means) -> Self {
        Ground { map, means, regions: (1..=Footprint::MAX_SIDE).map(|side| Regions::new(map, side, means)).collect() }
    }

    fn region(&mut self, footprint: Footprint) -> Region {
        self.regions[usize::from(footprint.side) - 1].of(footprint.at)
    }

    /// Whether a footprint that starts here can get to a place beside the target.
    fn meets(&mut self, start: Footprint, target: Footprint) -> bool {
        let (region, side) = (self.region(start), i16::from(start.side));
        let (map, regions) = (self.map, &self.regions[usize::from(start.side) - 1]);
        let beside = Footprint::new(target.at.offset(-side, -side), start.side + target.side + 1).squares();
        let mut reached = beside.filter(|&at| regions.known(at) == Some(region));
        reached.any(|at| map.sees(map.place(start.moved_to(at)), map.place(target)))
    }

    /// The footprints that it can start out with, the widest first.
    fn bodies(&self, one: Fighter) -> Vec<Footprint> {
        let whole = one.footprint().grounded();
        std::iter::once(whole).chain(self.map.narrowings(whole).filter(|_| whole.side > 1)).collect()
    }
}

struct Grounds<'m> {
    map: &'m Map,
    known: BTreeMap<Means, Ground<'m>>,
}

impl<'m> Grounds<'m> {
    fn of(&mut self, one: Fighter, climb: Feet) -> &mut Ground<'m> {
        let swims = !one.has_deep_water() || one.is_afloat() || one.rules().swim_effort(one).is_some();
        let means = Means { climb, swims, flies: one.rules().has_wings(one), burrows: one.speeds().burrow > Feet(0) };
        self.known.entry(means).or_insert_with(|| Ground::new(self.map, means))
    }
}

/// Whether it is cut off only by a gap or by water that one of its enemies can cross to it.
fn is_visited(one: Fighter, grounds: &mut Grounds) -> bool {
    let own = grounds.of(one, SHEER).means;
    let body = one.footprint().grounded();
    one.others().filter(|&other| is_after(other, one) && other.placement().behaviour != Behaviour::Hold).any(|other| {
        let (there, ground) = (other.footprint().grounded(), grounds.of(other, SHEER));
        let has_more = ground.means.flies && !own.flies || ground.means.swims && !own.swims;
        has_more && ground.meets(there, body) && !grounds.of(one, SHEER).meets(Footprint::single(body.at), there)
    })
}

/// Higher than any cliff. Enemies meet across any that one of them can get down, but an area does not come down.
const SHEER: Feet = Feet(180);

/// The highest cliff that its ruleset lets it climb.
fn best_climb(one: Fighter) -> Feet {
    let mut heights = (1..=SHEER.squares()).rev().map(Feet::from_squares);
    heights.find(|&rise| one.rules().cliff_effort(one, Gait::Climb, rise).is_some()).unwrap_or(Feet(0))
}

pub fn warnings(battle: &Battle) -> Vec<Warning> {
    let map = battle.map().with_doors_open().unwrap_or(battle.map());
    let mut grounds = Grounds { map, known: BTreeMap::new() };
    let (mut warnings, mut told) = (Vec::from_iter(goal(battle, &mut grounds)), BTreeSet::new());
    for one in battle.fighters().filter(|one| one.placement().behaviour != Behaviour::Hold) {
        let (whole, ground) = (one.footprint().grounded(), grounds.of(one, SHEER));
        if told.insert((one.team(), whole.side, ground.means, ground.region(whole))) {
            let warning = cut_off(one, &battle.encounter().sides[usize::from(one.side().0)], ground);
            let warning = warning.filter(|_| !is_visited(one, &mut grounds));
            warnings.extend(warning);
        }
    }
    warnings
}

fn cut_off(one: Fighter, side: &str, ground: &mut Ground) -> Option<Warning> {
    let foes: Vec<_> = one.others().filter(|&other| is_after(one, other)).map(Fighter::footprint).collect();
    let (name, whole, bodies) = (one.name(), one.footprint().grounded(), ground.bodies(one));
    let fitting = bodies.into_iter().find(|&body| foes.iter().any(|&foe| ground.meets(body, foe)));
    if foes.is_empty() || fitting == Some(whole) {
        return None;
    }
    let (at, size) = (whole.at, one.size().name());
    let Some(gap) = narrows(whole, &foes, ground) else {
        return Some(Warning::new(at, format!("{name} ({side}) at {at} has no way to any enemy on foot")));
    };
    let verdict = if fitting.is_some() { "has to squeeze through" } else { "cannot pass" };
    Some(Warning::new(gap, format!("{name} at {at} is {size}, and {verdict} {gap} to get to an enemy")))
}

/// The first square that it cannot get to, on the way that a creature of one square would take.
fn narrows(whole: Footprint, foes: &[Footprint], ground: &mut Ground) -> Option<Square> {
    let (map, region) = (ground.map, ground.region(whole));
    let start = whole.squares().find(|&square| map.can_stand(Footprint::single(square))).filter(|_| whole.side > 1)?;
    let taken: FxHashSet<_> = foes.iter().flat_map(|foe| foe.squares()).collect();
    let way = regions::way(map, ground.means, start, |square| taken.contains(&square))?;
    way.into_iter().find(|&square| !ground.regions[usize::from(whole.side) - 1].covers(region, square))
}

fn goal(battle: &Battle, grounds: &mut Grounds) -> Option<Warning> {
    let seekers: Vec<_> = battle.fighters().filter(|one| one.team().is_first()).collect();
    let (first, side) = (*seekers.first()?, &battle.encounter().sides[0]);
    match (first.goal(), first.quarry()) {
        (&Goal::Reach(zone), _) => {
            let mut tried = BTreeSet::new();
            let arrives = |&one: &Fighter| {
                let ground = grounds.of(one, best_climb(one));
                ground.bodies(one).into_iter().any(|body| {
                    let region = ground.region(body);
                    tried.insert((ground.means, body.side, region))
                        && zone
                            .squares()
                            .any(|square| ground.regions[usize::from(body.side) - 1].covers(region, square))
                })
            };
            let text = format!("the goal cannot be met: there is no way for {side} to get to {zone}");
            (!seekers.iter().any(arrives)).then(|| Warning::new(zone.first, text))
        }
        (Goal::Defeat(name), Some(quarry)) => {
            let there = quarry.footprint();
            let text =
                format!("the goal may not be met: there is no way on foot for {side} to get to {name} at {}", there.at);
            let meets = |&one: &Fighter| {
                let ground = grounds.of(one, SHEER);
                ground.bodies(one).into_iter().any(|body| ground.meets(body, there))
                    || quarry.rules().has_wings(quarry)
                        && grounds.of(quarry, SHEER).meets(there.grounded(), one.footprint())
            };
            (!seekers.iter().any(meets)).then(|| Warning::new(there.at, text))
        }
        _ => None,
    }
}
