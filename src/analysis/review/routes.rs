//! Creatures that cannot get to their enemies or to the goal, even with every door open.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::regions::{self, FLIES, Region, Regions};
use super::{Warning, is_after};
use crate::battle::{Battle, Fighter, Gait};
use crate::content::{Behaviour, Goal};
use crate::grid::{Feet, Footprint, Map, Square};

/// Where everyone can go.
struct Ground<'m> {
    map: &'m Map,
    /// The highest cliff that can be climbed.
    climb: Feet,
    /// By footprint side, from 1.
    regions: Vec<Regions<'m>>,
}

impl<'m> Ground<'m> {
    fn new(map: &'m Map, climb: Feet) -> Self {
        Ground { map, climb, regions: (1..=Footprint::MAX_SIDE).map(|side| Regions::new(map, side, climb)).collect() }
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

/// Higher than any cliff.
const SHEER: Feet = Feet(180);

/// The highest cliff that its ruleset lets it climb.
fn best_climb(one: Fighter) -> Feet {
    if one.rules().has_wings(one) {
        return FLIES;
    }
    let mut heights = (1..=SHEER.squares()).rev().map(Feet::from_squares);
    heights.find(|&rise| one.rules().cliff_effort(one, Gait::Climb, rise).is_some()).unwrap_or(Feet(0))
}

pub fn warnings(battle: &Battle) -> Vec<Warning> {
    let map = battle.map().with_doors_open().unwrap_or(battle.map());
    let seekers = battle.fighters().filter(|one| one.team().is_first() && matches!(one.goal(), Goal::Reach(_)));
    // Enemies meet across any cliff that one of them can get down, but an area does not come down.
    let mut to_goal = Ground::new(map, seekers.map(best_climb).max().unwrap_or(SHEER));
    let (mut warnings, mut ground) = (Vec::from_iter(goal(battle, &mut to_goal)), Ground::new(map, SHEER));
    let (mut told, mut air) = (BTreeSet::new(), Ground::new(map, FLIES));
    for one in battle.fighters().filter(|one| one.placement().behaviour != Behaviour::Hold) {
        let whole = one.footprint();
        let ground = if one.rules().has_wings(one) { &mut air } else { &mut ground };
        if told.insert((one.team(), whole.side, ground.climb, ground.region(whole))) {
            warnings.extend(cut_off(one, &battle.encounter().sides[usize::from(one.side().0)], ground));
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
    let way = regions::way(map, ground.climb, start, |square| taken.contains(&square))?;
    way.into_iter().find(|&square| !ground.regions[usize::from(whole.side) - 1].covers(region, square))
}

fn goal(battle: &Battle, ground: &mut Ground) -> Option<Warning> {
    let seekers: Vec<_> = battle.fighters().filter(|one| one.team().is_first()).collect();
    let bodies: Vec<_> = seekers.iter().flat_map(|&one| ground.bodies(one)).collect();
    let (first, side) = (*seekers.first()?, &battle.encounter().sides[0]);
    match (first.goal(), first.quarry()) {
        (&Goal::Reach(zone), _) => {
            let starts: BTreeSet<_> = bodies.into_iter().map(|body| (body.side, ground.region(body))).collect();
            let arrives = |(side, region): (u8, Region)| {
                zone.squares().any(|square| ground.regions[usize::from(side) - 1].covers(region, square))
            };
            let text = format!("the goal cannot be met: there is no way for {side} to get to {zone}");
            (!starts.into_iter().any(arrives)).then(|| Warning::new(zone.first, text))
        }
        (Goal::Defeat(name), Some(quarry)) => {
            let there = quarry.footprint();
            let text =
                format!("the goal may not be met: there is no way on foot for {side} to get to {name} at {}", there.at);
            (!bodies.into_iter().any(|body| ground.meets(body, there))).then(|| Warning::new(there.at, text))
        }
        _ => None,
    }
}
