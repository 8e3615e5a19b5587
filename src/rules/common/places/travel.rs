//! `teleport` and `extra-moves`: going somewhere by an ability, and not by one's own movement.

use std::sync::Arc;

use bevy::ecs::prelude::Commands;

use super::{Working, teleporting, zones};
use crate::content::{Circumstance, Criterion, Proviso, SpellEffect, Stride};
use crate::grid::{Medium, Pace, Passage, Paths, Travelled};
use crate::rules::common::prelude::*;

/// How many of the best places are looked into, when nobody picks.
const TRIES: usize = 24;

/// It goes to that place, or else to one that suits it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SetsOff(pub Working, pub CreatureId, pub Option<Footprint>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Goes {
    who: CreatureId,
    /// Where it should be, and then the places still to enter.
    path: Arc<[Footprint]>,
    provokes: bool,
    /// Everyone has had their chance to react to its leaving this place.
    cleared: bool,
}

/// It is somewhere else. A ruleset ends the holds and the movement that do not outlast that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relocated(pub CreatureId);

/// One effect that takes a creature somewhere.
#[derive(Clone, Copy)]
pub struct Journey<'w> {
    pub who: Fighter<'w>,
    pub effect: &'w SpellEffect,
    pub level: i32,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(sets_off).on(goes);
}

impl Journey<'_> {
    fn flies(self) -> bool {
        self.who.has_fliers() && self.who.fly_speed() > Feet(0) && self.who.rules().stays_up(self.who)
    }

    pub fn feet(self) -> Feet {
        let speed = || if self.flies() { self.who.fly_speed() } else { self.who.rules().speed(self.who) };
        match self.effect.kind {
            EffectKind::Teleport(feet) => Feet(feet.at(self.level)),
            EffectKind::Move { .. } if speed() == Feet(0) => Feet(0),
            EffectKind::Move { far: Stride::Feet(feet), .. } => Feet(feet.at(self.level)),
            EffectKind::Move { far: Stride::Half, .. } => Feet(speed().0 / 2),
            EffectKind::Move { far: Stride::Speed, .. } => speed(),
            _ => Feet(0),
        }
    }

    fn is_a_teleport(self) -> bool {
        matches!(self.effect.kind, EffectKind::Teleport(_))
    }

    fn is_possible(self) -> Result<(), Refusal> {
        if self.is_a_teleport() { self.can_teleport() } else { self.can_walk() }
    }

    pub(super) fn can_walk(self) -> Result<(), Refusal> {
        let (who, rules) = (self.who, self.who.rules());
        let is_free = who.is_active() && !rules.is_in(who, Circumstance::Held, None) && !who.is_buried();
        require(is_free && self.feet() > Feet(0), "It cannot move.")
    }

    /// The places entered on the way from `from`.
    pub fn way(self, from: Footprint, to: Footprint) -> Result<Vec<Footprint>, Refusal> {
        let (who, map, feet) = (self.who, self.who.map(), self.feet());
        self.is_possible()?;
        require(to != from, "It is already there.")?;
        let is_open = if to.height.is_some() { self.flies() && map.admits(Medium::Air, to) } else { map.can_stand(to) };
        require(is_open, "It cannot stand there.")?;
        require(room::may_stop(who, to), "Someone is standing there.")?;
        let apart = map.place(Footprint { side: 1, ..from }).distance(map.place(Footprint { side: 1, ..to }));
        require(apart <= feet, "That is too far.")?;
        let way = if self.is_a_teleport() {
            self.can_arrive(from, to)?;
            Some(vec![to])
        } else if self.flies() {
            who.courses_from(from, Passage::new(Medium::Air, feet, Travelled::default())).to(to).map(|it| it.places)
        } else {
            let pace = Pace { limit: feet, ..who.rules().pace(who, Gait::Walk) };
            let crowd = Crowd(who, from);
            let path = Paths::search(map, from, Travelled::default(), pace, &crowd).path(to.at);
            path.filter(|_| from.height.is_none()).map(|path| path.into_iter().map(|at| from.moved_to(at)).collect())
        };
        way.ok_or(Refusal("It cannot get there."))
    }

    /// When nobody picks: up to an enemy if it fights hand to hand, and otherwise well away from them all.
    pub fn unchosen(self, has_struck: bool) -> Option<Vec<Footprint>> {
        let (who, map, here) = (self.who, self.who.map(), self.who.footprint());
        let known = who.enemies().filter(|&it| who.locates(it));
        let foes: SmallVec<[_; 8]> = known.map(|it| (it.place(), it.creature().reach.max(Feet::SQUARE))).collect();
        let gap = |there| foes.iter().map(|(foe, _)| map.place(there).distance(*foe)).min();
        let is_pressed = foes.iter().any(|&(foe, reach)| who.place().distance(foe) <= reach);
        let provokes = matches!(self.effect.kind, EffectKind::Move { provokes: true, .. });
        let is_failing =
            || who.meets(&[Proviso { not: false, any: vec![Criterion::Circumstance(Circumstance::Bloodied)] }], None);
        let backs_off = !who.talents().brawls && !provokes || has_struck && (!provokes || is_failing());
        if backs_off && !is_pressed || provokes && !backs_off && !who.talents().brawls {
            return None;
        }
        let reach = who.creature().reach.max(Feet::SQUARE);
        // Lower is better.
        let rate = |there: Footprint| {
            let is_foul = |area: &Area| area.holds(who, there) && !who.borne(area.borne).spell.is_kindly();
            let gap = gap(there)?;
            Some((who.areas().iter().any(is_foul), if backs_off { -gap.0.min(60) } else { gap.max(reach).0 }))
        };
        let now = rate(here)?;
        let near = here.near(here, self.feet().squares().min(24) as i16).within(map.zone())?;
        let places = who.compass().scan(near).map(|at| here.grounded().moved_to(at));
        let is_near = |there: &Footprint| {
            Feet::from_squares(map.diagonals.half_feet(Footprint::single(here.at).gap(there.at.into())) / 10)
                <= self.feet()
        };
        let open =
            places.filter(is_near).filter(|&it| map.can_stand(it) && !map.is_afloat(it) && room::may_stop(who, it));
        let mut better = Vec::from_iter(open.filter_map(|it| Some((rate(it).filter(|&rating| rating < now)?, it))));
        better.retain(|it| self.effect.via.is_none() || self.can_arrive(here, it.1).is_ok());
        better.sort_by_key(|&(rating, there)| (rating, map.place(there).distance(who.place())));
        better.into_iter().take(TRIES).find_map(|(_, there)| self.way(here, there).ok())
    }
}

struct Crowd<'w>(Fighter<'w>, Footprint);

impl crate::grid::Obstacles for Crowd<'_> {
    fn blocks(&self, at: Square) -> bool {
        !room::may_enter(self.0, self.1.moved_to(at))
    }

    fn compass(&self) -> crate::grid::Compass {
        self.0.compass()
    }
}

fn sets_off(
    In(SetsOff(working, who, goal)): In<SetsOff>,
    mut fight: FightMut<(Moved, Position)>,
    mut commands: Commands,
    mut flow: Flow,
) -> Asked {
    let fighter = fight.fighter(who);
    let (spell, effect) = working.read(fighter);
    let (journey, here) = (Journey { who: fighter, effect, level: working.level }, fighter.footprint());
    let rule = if journey.is_a_teleport() { "teleport" } else { "extra-moves" };
    if targeting::is_out(fighter) {
        return Ok(());
    }
    let way = journey.is_possible().and_then(|()| match goal {
        Some(goal) => journey.way(here, goal).map(Some),
        None => Ok(journey.unchosen(!spell.is_kindly())),
    });
    match (way, &effect.kind) {
        (Err(Refusal(why)), _) => _ = flow.record(rule, Happening::Interrupted { who, why }),
        (Ok(None), _) => {}
        (Ok(Some(way)), &EffectKind::Move { provokes, .. }) => {
            let to = way.last().copied().unwrap_or(here);
            let verb = Verb::Move(if journey.flies() { Gait::Fly } else { Gait::Walk });
            let (to, height) = (Some(to.at), to.height);
            flow.open(rule, Happening::Acts { who, verb, target: None, to, height, trigger: None });
            flow.then(Goes { who, path: [here].into_iter().chain(way).collect(), provokes, cleared: false });
        }
        (Ok(Some(way)), _) => {
            if let Some(party) = journey.party(&mut flow, way[0])? {
                let via = effect.via;
                teleporting::go(fight.lens(), &mut flow, &mut commands, (who, party), (way[0], via));
            }
        }
    }
    Ok(())
}

fn goes(In(step): In<Goes>, mut fight: FightMut<Position>, mut flow: Flow) {
    let (who, fighter) = (step.who, fight.fighter(step.who));
    let rules = fighter.rules();
    let is_able = fighter.footprint() == step.path[0]
        && fighter.is_active()
        && !rules.is_in(fighter, Circumstance::Helpless, None)
        && !rules.is_in(fighter, Circumstance::Held, None)
        && rules.speed(fighter).max(fighter.fly_speed()) > Feet(0);
    match step.path.get(1).filter(|&&to| is_able && fighter.map().fits(to) && room::may_enter(fighter, to)) {
        Some(&to) if step.provokes && !step.cleared => {
            flow.then(Leaves { who, to });
            flow.then(Goes { cleared: true, ..step });
        }
        Some(&to) => {
            let from = fight.move_to(who, to);
            flow.record("extra-moves", Happening::steps(who, from, to));
            zones::enter(fight.fighter(who), &mut flow, from);
            flow.then(Goes { path: step.path[1..].into(), cleared: false, ..step });
        }
        None => {
            flight::alight(fight.lens(), &mut flow, who);
            room::make_room(fight.lens(), &mut flow, who, None, "extra-moves");
            flow.then(Relocated(who));
        }
    }
}
