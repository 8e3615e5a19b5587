//! The courses that are found through the air, against a search of every place in it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{for_each_case, random_encounter};
use crate::battle::Fighter;
use crate::grid::{Compass, Courses, Diagonals, Direction, Feet, Footprint, Map, Passage, Traffic, Travelled};
use crate::rules;

/// The least cost of each place that is `open` and between these elevations.
pub fn flood(
    map: &Map,
    start: Footprint,
    passage: Passage,
    [lowest, highest]: [Feet; 2],
    is_open: impl Fn(Footprint) -> bool,
) -> FxHashMap<Footprint, Travelled> {
    let mut costs = FxHashMap::default();
    let mut open = BinaryHeap::from([Reverse((passage.spent, start.at, map.lifted(start).height))]);
    while let Some(Reverse((cost, at, height))) = open.pop() {
        let here = Footprint { at, height, ..start };
        if costs.contains_key(&here) {
            continue;
        }
        costs.insert(here, cost);
        let heights = [-5, 0, 5].map(|rise| map.elevation(here) + Feet(rise));
        for there in Direction::ALL.map(|way| here.toward(way)).into_iter().chain([here]) {
            let places = heights.into_iter().filter(|it| (lowest..=highest).contains(it)).map(|it| there.at_height(it));
            for next in places.filter(|next| !costs.contains_key(next) && is_open(*next)) {
                open.extend(passage.step(map, here, next, cost).map(|cost| Reverse((cost, next.at, next.height))));
            }
        }
    }
    costs
}

struct Nobody;

impl Traffic for Nobody {
    fn blocks(&self, _: Footprint) -> bool {
        false
    }

    fn is_guarded(&self, _: Footprint) -> bool {
        false
    }

    fn has_room(&self, _: Footprint) -> bool {
        true
    }

    fn levels(&self) -> Vec<Feet> {
        Vec::new()
    }

    fn compass(&self) -> Compass {
        Compass::default()
    }
}

#[test]
fn a_course_over_empty_ground_is_the_cheapest_that_there_is() {
    for_each_case(10, |ruleset, chance| {
        let battle = rules::start(random_encounter(ruleset, chance));
        let (map, start) = (&**battle.map(), battle.fighters().map(Fighter::footprint).next().unwrap());
        let passage = Passage::winged(Feet(1000), Travelled::default());
        let courses = Courses::new(map, start, passage, Nobody);
        // Ground that leaves no room under the ceiling is for walking on.
        let has_headroom = |there: Footprint| map.ceiling.is_none_or(|ceiling| map.place(there).top() <= ceiling);
        let is_open = |there| has_headroom(start) && has_headroom(there);
        for (there, least) in flood(map, start, passage, [Feet(-10), Feet(60)], is_open) {
            let Some(cost) = courses.to(there).map(|course| course.cost) else {
                assert_eq!(there, map.lifted(start), "no course from {start:?}");
                continue;
            };
            // Where a climb is free on a step across, a longer way round may leave more steps for it.
            let slack = if map.diagonals == Diagonals::Even { Feet(15) } else { Feet(0) };
            assert!(least <= cost && cost <= least.and(slack), "{cost:?} for {least:?}, from {start:?} to {there:?}");
        }
    });
}
