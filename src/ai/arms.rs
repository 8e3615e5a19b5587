//! Which weapon suits the moment: a blow after a walk, or a shot now.

use super::route::{self, Route};
use super::survey::Scene;
use super::worth::{Score, after_walking, percent};
use crate::battle::{Verb, WeaponId};
use crate::content::Grip;
use crate::grid::{Feet, Reach};

/// A weapon that has to be drawn counts for this many percent, so that a near thing never swaps back and forth.
const UNDRAWN: i32 = 70;

pub struct Arms {
    pub weapon: WeaponId,
    /// `None` if it shoots.
    pub reach: Option<Reach>,
    pub is_drawn: bool,
    /// What its best attack is worth, from here or from the end of the route.
    pub blow: Score,
    /// The way to an enemy, if none can be attacked from here.
    pub route: Option<Route>,
}

pub fn choose(scene: &Scene) -> Option<Arms> {
    let me = scene.me;
    let held = me.rules().weapon(me);
    let committed = scene.can(Verb::NextAttack);
    let mut best: Option<(Score, Arms)> = None;
    let others = me.weapons().map(|(id, _)| id).filter(|&id| Some(id) != held && !committed);
    for weapon in held.into_iter().chain(others) {
        let reach = me.rules().reach(me, weapon);
        let is_drawn = Some(weapon) == held || matches!(me.weapon(weapon).grip, Grip::Natural { .. });
        let place = scene.map.place(scene.here);
        let in_reach = scene.foes.iter().filter(|foe| reach.is_none_or(|reach| reach.covers(place, foe.place)));
        let (blow, route) = match in_reach.filter_map(|foe| scene.attack(scene.here, weapon, foe)).max() {
            Some(blow) => (blow, None),
            // A spare weapon is not worth a search of its own while the one in hand can be brought to bear.
            None if best.as_ref().is_some_and(|(_, arms)| reach.is_none() || arms.reach.is_some()) => continue,
            None => match route::find(scene, weapon, reach) {
                Some(route) => (route.blow, Some(route)),
                None => continue,
            },
        };
        let delay = after_walking(route.as_ref().map_or(Feet(0), |route| route.effort), scene.speed);
        let rate = percent(percent(blow, delay), if is_drawn { 100 } else { UNDRAWN });
        if best.as_ref().is_none_or(|(other, _)| rate > *other) {
            best = Some((rate, Arms { weapon, reach, is_drawn, blow, route }));
        }
    }
    best.map(|(_, arms)| arms)
}
