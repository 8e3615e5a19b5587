//! Which weapon suits the moment: a blow after a walk, or a shot now.

use super::scene::Targets;
use super::survey::PATIENCE;
use super::tactics::flight;
use super::{Foe, Route, SCRATCH, Scene, Score, after_walking, percent, routes, usual_blow};
use crate::battle::{Verb, WeaponId};
use crate::content::{Grip, Status};
use crate::grid::{Feet, Reach};

/// A weapon that has to be drawn counts for this many percent, so that a near thing never swaps back and forth.
const UNDRAWN: i32 = 70;

/// How often, in percent, a flier swoops on whoever is nearest to it.
const COMES: i32 = 70;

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
    /// It is kept in hand for a flier that has to come within its reach.
    pub awaits: bool,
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
    let spares = me
        .arms()
        .map(|(id, _)| id)
        .filter(|&id| Some(id) != held && may_swap && rules.dropped(me, id).is_none() && !rules.is_ruined(me, id));
    let (mut best, mut stranded): (Option<WeaponChoice>, _) = (None, None);
    for weapon in held.into_iter().chain(spares) {
        let reach = rules.reach(me, weapon);
        if best.as_ref().is_some_and(|best| best.outclasses(scene, weapon, reach)) {
            continue;
        }
        let is_drawn = is_drawn(scene, weapon);
        let (targets, route) = Default::default();
        let mut choice =
            WeaponChoice { weapon, reach, is_drawn, targets, route, blow: 0, stranded: None, awaits: false };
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
            if reach.is_some() && must_shoot(scene) {
                continue;
            }
            // Only a rival to it calls for knowing just what it would do.
            let dice = me.weapon(weapon).damage.most();
            let is_unrivalled = is_drawn && me.arms().all(|(id, other)| id == weapon || other.damage.most() < dice);
            if scene.here.height.is_none() || scene.wings.is_none() {
                choice.route = routes::find(scene, weapon, reach, is_unrivalled);
            }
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
    let best = best.map(|best| WeaponChoice { stranded, ..best });
    if me.has_fliers() { through_the_air(scene, best) } else { best }
}

/// Where a routine has two made weapons, or one and a bite, each is at hand and cannot be drawn.
fn is_drawn(scene: &Scene, weapon: WeaponId) -> bool {
    let me = scene.me;
    let is_at_hand = || me.available(Verb::Wield(weapon)).is_err() && me.available(Verb::Attack(weapon)).is_ok();
    Some(weapon) == scene.held
        || matches!(me.weapon(weapon).grip, Grip::Natural { .. })
        || scene.talents.skirmishes && is_at_hand()
}

/// Fear keeps it from going any nearer to its enemies, and it has something to throw at them.
fn must_shoot(scene: &Scene) -> bool {
    let me = scene.me;
    me.cause_of(Status::Frightened).is_some_and(|fear| scene.foes.iter().all(|foe| foe.fighter.id == fear.source))
        && me.arms().any(|(id, it)| it.missile.is_some() && me.has_left(id).is_ok())
}

/// `best`, or else a melee weapon for an enemy that it will fly to, or that will fly to it.
fn through_the_air(scene: &Scene, best: Option<WeaponChoice>) -> Option<WeaponChoice> {
    let (me, rules) = (scene.me, scene.me.rules());
    let mut carried =
        scene.held.into_iter().chain(me.arms().map(|(id, _)| id)).filter(|&id| rules.dropped(me, id).is_none());
    let melee = carried.find(|&id| rules.reach(me, id).is_some());
    let Some(weapon) = melee.or(scene.held) else { return best };
    let reach = rules.reach(me, weapon);
    let against = |foe: &Foe, weapon, awaits| {
        let reach = rules.reach(me, weapon);
        let blow = scene.attack(scene.close_to(foe), weapon, foe).unwrap_or(usual_blow(me));
        let is_drawn = is_drawn(scene, weapon);
        WeaponChoice { weapon, reach, is_drawn, targets: Targets::new(), route: None, blow, stranded: None, awaits }
    };
    if scene.wings.is_some() {
        let own = me.arms().filter(|(_, it)| matches!(it.grip, Grip::Natural { .. }) && it.missile.is_none());
        let weapons = own.map(|(id, _)| id).chain([weapon]);
        let hardest =
            |foe| weapons.map(|weapon| against(foe, weapon, false)).max_by_key(|it| (it.blow, it.weapon == weapon));
        return best.or_else(|| hardest(scene.foes.first()?));
    }
    let swoops = |foe: &&Foe| {
        let can_be_met = foe.reach.zip(reach).is_some_and(|(own, mine)| own.far <= mine.far && foe.distance > mine.far);
        foe.fighter.is_flying() && can_be_met && foe.distance <= foe.speed() * 2 && !flight::can_shoot(foe.fighter)
    };
    let Some(foe) = scene.foes.iter().find(swoops).filter(|_| scene.budget.can_act) else { return best };
    let Some(other) = best else { return Some(against(foe, weapon, true)) };
    let is_its_prey = scene.allies().all(|ally| scene.distance(ally, foe.place) >= foe.distance);
    if other.reach.is_some() || !is_its_prey || me.clock().quiet_rounds() >= PATIENCE {
        return Some(other);
    }
    let held = against(foe, weapon, true);
    Some(if percent(held.rate(scene.speed), COMES) > other.rate(scene.speed) { held } else { other })
}
