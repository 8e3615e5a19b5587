//! What a creature makes of the scene before it chooses: its weapon, how safe each place is, and what provoking costs.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::scene::Memo;
use super::tactics::flight::Manner;
use super::{Duty, POINT, Scene, Score, WeaponChoice, percent, soften, weapon_choice};
use crate::battle::{Budget, CreatureId, Fighter};
use crate::grid::{Direction, Feet, Footprint, Square};

/// The rounds that it will wait for an enemy to come to it.
pub const PATIENCE: u32 = 2;

/// After this many quiet rounds it takes any risk to get at the enemy.
pub const RECKLESS: u32 = 4;

/// The nearest enemies whose reach it minds, and of those the ones that it expects to come and push it.
const FOES_FEARED: usize = 4;
const FOES_AWAITED: usize = 2;

pub struct Survey<'w> {
    scene: Scene<'w>,
    /// The weapon that suits the moment. `None` if it has no way to get at any enemy.
    pub choice: Option<WeaponChoice>,
    pub footing_here: Score,
    /// How it means to use its wings, if it has any.
    pub manner: Manner,
    /// The ideas will be tried out, so long shots are wanted too.
    pub is_thorough: bool,
    sidesteps: OnceCell<SmallVec<[Footprint; 8]>>,
    /// What an enemy's attack of opportunity on a square would cost.
    provoked: Memo<(CreatureId, Square), Option<Score>>,
    quiet_rounds: u32,
}

impl<'w> std::ops::Deref for Survey<'w> {
    type Target = Scene<'w>;

    fn deref(&self) -> &Scene<'w> {
        &self.scene
    }
}

impl<'w> Survey<'w> {
    pub fn new(me: Fighter<'w>, budget: Budget, is_thorough: bool) -> Self {
        let (quiet_rounds, sidesteps, provoked) = (me.clock().quiet_rounds(), OnceCell::new(), Memo::new());
        let scene = Scene::new(me, Duty::of(me, quiet_rounds >= RECKLESS), budget);
        let choice = weapon_choice::choose(&scene);
        let mut survey = Survey {
            scene,
            choice,
            footing_here: 0,
            manner: Manner::default(),
            is_thorough,
            sidesteps,
            provoked,
            quiet_rounds,
        };
        if survey.wings.is_some() {
            survey.manner = Manner::of(&survey);
        }
        survey.footing_here = survey.footing(survey.here);
        survey
    }

    /// Its chosen weapon, if that is ready to use.
    pub fn drawn(&self) -> Option<&WeaponChoice> {
        self.choice.as_ref().filter(|choice| choice.is_drawn)
    }

    /// The free places that its adjustment might take it to.
    pub fn sidesteps(&self) -> &[Footprint] {
        self.sidesteps.get_or_init(|| {
            let steps = self.map.steps(self.here);
            let ways = self.compass.ways().into_iter().filter(|&way| self.budget.can_adjust && steps.allows(way));
            ways.map(|way| self.here.toward(way)).filter(|&there| self.is_free(there)).collect()
        })
    }

    /// What one of its attacks is worth. Risks are weighed against this, so that the weak still fight the strong.
    pub fn one_attack(&self) -> Score {
        self.choice.as_ref().map_or(0, |choice| choice.blow).max(POINT)
    }

    /// Whether it can walk and still attack.
    pub fn has_whole_turn(&self) -> bool {
        self.budget.approach > Feet(0)
    }

    /// Whether leaving its square would give an enemy an attack.
    pub fn is_pinned_down(&self) -> bool {
        let mut near = self.foes.iter().take_while(|foe| foe.reach.is_none_or(|reach| foe.distance <= reach.far));
        !self.talents.can_evade && near.any(|foe| self.me.rules().guards(foe.fighter, Some(self.me.id), self.here))
    }

    pub fn is_patient(&self) -> bool {
        self.quiet_rounds < PATIENCE && !self.duty.is_hurried
    }

    pub fn is_reckless(&self) -> bool {
        self.quiet_rounds >= RECKLESS
    }

    /// How safe a place is. Zero or less: the enemies that reach it there, the edges that they could push it over,
    /// zones and water.
    pub fn footing(&self, there: Footprint) -> Score {
        if self.is_reckless() {
            return 0;
        }
        let (place, runway) = (self.map.place(there), self.map.runway(there));
        let (mut exposure, mut hazard) = (0, 0);
        for (rank, foe) in self.foes.iter().take(FOES_FEARED).enumerate() {
            let Some(reach) = foe.reach else { continue };
            let is_awaited = runway.has_drops() && rank < FOES_AWAITED;
            let is_upon_it = reach.covers(foe.place, place);
            if is_upon_it {
                exposure += percent(self.one_attack(), 6);
            } else if !is_awaited {
                continue;
            }
            let loss = self.stake(self.me).along(runway, foe.place.footprint, there);
            if loss != 0 && (is_upon_it || foe.place.distance(place) <= reach.far + foe.speed()) {
                hazard += percent(loss, if is_upon_it { 50 } else { 25 });
            }
        }
        let risk = if exposure + hazard == 0 { 0 } else { soften(exposure + hazard, percent(self.one_attack(), 70)) };
        let risk = risk + if self.wings.is_some() { self.risk_on_the_wing(there) } else { 0 };
        -risk
            - self.peril(there)
            - if self.me.has_deep_water() { percent(self.one_attack(), self.unease(there)) } else { 0 }
    }

    /// In percent of an attack: being in deep water without a swim speed, or out of it if that is its home.
    fn unease(&self, there: Footprint) -> i32 {
        match self.map.is_afloat(there) {
            true if !self.me.has_swim_speed() => 25 + 2 * self.me.rules().peril_in_water(self.me),
            false if self.is_aquatic() => 15,
            _ => 0,
        }
    }

    pub fn is_aquatic(&self) -> bool {
        let shape = self.me.rules().shape(self.me);
        shape.speeds.swim > shape.speed.max(shape.speeds.fly)
    }

    /// What it would cost to give each of these enemies an attack of opportunity, on that square.
    pub fn cost_of_provoking(&self, openings: &[(CreatureId, Square)]) -> Score {
        if openings.is_empty() || self.is_reckless() {
            return 0;
        }
        let (me, rules) = (self.me, self.me.rules());
        let blow = |(enemy, at): (_, Square)| {
            let enemy = me.other(enemy);
            let weapon = rules.weapon(enemy)?;
            // An attack is appraised on a creature where it stands, so put the enemy as it will be from there.
            let from = enemy.footprint();
            let from = from.moved_to(from.at.offset(self.here.at.x - at.x, self.here.at.y - at.y));
            let appraisal = self.map.holds(from).then(|| rules.appraise(enemy, from, weapon, me).ok()).flatten();
            Some(appraisal.map_or(self.one_attack(), |attack| self.stake(me).blow(&attack)))
        };
        let blows = openings.iter().filter_map(|&opening| self.provoked.get(opening, || blow(opening)));
        soften(blows.sum(), percent(self.one_attack(), 50))
    }

    /// Whether only one square leads to it from the nearest enemy's side: a doorway, a passage or the end of a bridge.
    pub fn holds_a_choke(&self) -> bool {
        let Some(foe) = self.foes.first() else { return false };
        let (steps, own) = (self.map.steps(self.here), self.here.centre());
        let (dx, dy) = (foe.place.footprint.centre().0 - own.0, foe.place.footprint.centre().1 - own.1);
        let toward = |way: &Direction| i32::from(way.delta().0) * dx + i32::from(way.delta().1) * dy;
        let sides = self.compass.ways().into_iter().filter(|way| !way.is_diagonal());
        sides
            .max_by_key(toward)
            .is_some_and(|front| steps.allows(front) && front.neighbours().into_iter().all(|way| !steps.allows(way)))
    }
}
