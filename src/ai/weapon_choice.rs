//! Which weapon suits the moment: a blow after a walk, or a shot now.

use super::scene::Targets;
use super::{Route, SCRATCH, Scene, Score, after_walking, percent, routes, usual_blow};
use crate::battle::WeaponId;
use crate::content::Grip;
use crate::grid::{Feet, Reach};

/// A weapon that has to be drawn counts for this many percent, so that a near thing never swaps back and forth.
const UNDRAWN: i32 = 70;

pub struct WeaponChoice {
    pub weapon: WeaponId,
    /// `None` if it shoots.
    pub reach: Option<Reach>,
    pub is_drawn: bool,
    /// Whom it can attack from here.
    pub targets: Targets,
    /// The way to an enemy, if there are no targets.
    pub route: Option<Route>,
    /// What its best attack is worth, from here or from the end of the route.
    pub blow: Score,
    /// A melee weapon that it passed over because no walk gets it to an enemy.
    pub stranded: Option<WeaponId>,
}

impl WeaponChoice {
    pub fn walk(&self) -> Feet {
        self.route.as_ref().map_or(Feet(0), |route| route.effort)
    }

    fn rate(&self, speed: Feet) -> Score {
        percent(percent(self.blow, after_walking(self.walk(), speed)), if self.is_drawn { 100 } else { UNDRAWN })
    }

    /// Whether the other weapon could not be better by enough to be worth appraising.
    fn outclasses(&self, scene: &Scene, other: WeaponId, reach: Option<Reach>) -> bool {
        let dice = |weapon| scene.me.weapon(weapon).damage.most();
        let is_worth_the_walk = || dice(self.weapon) * after_walking(self.walk(), scene.speed) > dice(other) * UNDRAWN;
        reach.is_none()
            && self.reach.is_some()
            && self.blow >= SCRATCH
            && (self.walk() <= scene.speed || self.is_drawn && is_worth_the_walk())
    }
}

pub fn choose(scene: &Scene) -> Option<WeaponChoice> {
    let (me, rules, held) = (scene.me, scene.me.rules(), scene.held);
    // The choice is made while there is still an attack to make with it.
    let may_swap = scene.budget.can_act || held.is_none();
    let spares =
        me.weapons().map(|(id, _)| id).filter(|&id| Some(id) != held && may_swap && rules.dropped(me, id).is_none());
    let (mut best, mut stranded): (Option<WeaponChoice>, _) = (None, None);
    for weapon in held.into_iter().chain(spares) {
        let reach = rules.reach(me, weapon);
        if best.as_ref().is_some_and(|best| best.outclasses(scene, weapon, reach)) {
            continue;
        }
        let is_drawn = Some(weapon) == held || matches!(me.weapon(weapon).grip, Grip::Natural { .. });
        let (targets, route) = Default::default();
        let mut choice = WeaponChoice { weapon, reach, is_drawn, targets, route, blow: 0, stranded: None };
        let may_attack = scene.budget.can_act || scene.budget.has_attacks_left;
        let is_engaged = |reach| scene.reaches_a_foe(scene.here, reach);
        if !may_attack && (scene.budget.stride == Feet(0) || reach.is_none_or(is_engaged)) {
            return Some(WeaponChoice { blow: usual_blow(scene.me), ..choice });
        }
        choice.targets = scene.targets(scene.here, weapon, reach);
        if choice.targets.is_empty() {
            // A spare weapon gets a search of its own only to take an archer into melee, or if nothing else will do.
            if best.as_ref().is_some_and(|best| reach.is_none() || best.reach.is_some()) {
                continue;
            }
            // Only a rival to it calls for knowing just what it would do.
            let dice = me.weapon(weapon).damage.most();
            let is_unrivalled = is_drawn && me.weapons().all(|(id, other)| id == weapon || other.damage.most() < dice);
            choice.route = routes::find(scene, weapon, reach, is_unrivalled);
            stranded = stranded.or(reach.filter(|_| choice.route.is_none()).map(|_| weapon));
        }
        let blows =
            choice.targets.iter().map(|target| target.worth).chain(choice.route.as_ref().map(|route| route.blow));
        let Some(blow) = blows.max() else { continue };
        choice.blow = blow;
        // One blow against one shot leaves out the full attack, the guard and what a shot provokes.
        let goes_back =
            |best: &WeaponChoice| weapon == WeaponId::MAIN && choice.outclasses(scene, best.weapon, best.reach);
        if best.as_ref().is_none_or(|best| choice.rate(scene.speed) > best.rate(scene.speed) || goes_back(best)) {
            best = Some(choice);
        }
    }
    best.map(|best| WeaponChoice { stranded, ..best })
}
