//! The result: every ending, summed up creature by creature.

use std::collections::BTreeSet;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::facts::{Cause, CreatureState, Ending, Impact, Push, Request};
use crate::battle::{CreatureId, Life, Pool, Pools, Posture, Prompt, Terms};
use crate::grid::Square;

/// Things that may happen, each with its chance.
pub type Spread<T> = Vec<(T, f64)>;

/// Every chance is out of all outcomes, and is exactly 1 only for what is certain. While something is unexplored,
/// each may be too low by up to that much.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub actor: CreatureId,
    /// Whom it is aimed at, or the actor if nobody.
    pub subject: CreatureId,
    /// That the actor makes at least one attack roll.
    pub attacks: f64,
    /// That at least one of the actor's attacks hits.
    pub hit: f64,
    pub critical: f64,
    /// Each way that the actor's first attack may stand, the lowest defense first.
    pub first_attack: Vec<FirstAttack>,
    /// For a move or a charge.
    pub journey: Option<Journey>,
    /// The subject's, and then those of everyone else who may be affected.
    pub fates: Vec<Fate>,
    pub assumed: Vec<Assumed>,
    pub unexplored: f64,
    /// Each fate was worked out apart from the others. See [`super::Oddsmaker::preview`].
    pub one_by_one: bool,
}

/// How one creature was taken to answer one kind of prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumed {
    /// The first of its kind that came up.
    pub prompt: Prompt,
    pub accepted: bool,
    /// On other branches it gives the other answer.
    pub varies: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FirstAttack {
    pub bonus: Terms,
    pub defense: Terms,
    /// How the subject's checks before it went, such as "is caught flat-footed".
    pub given: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    /// The top-left squares, with the start.
    pub path: Vec<Square>,
    /// That it takes every step.
    pub arrives: f64,
    /// The last square that it reaches on foot, when that is short of the end, in the order of the path.
    pub stops: Spread<Square>,
}

/// What becomes of one creature.
#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    pub who: CreatureId,
    /// Its top-left square beforehand.
    pub from: Square,
    /// That it ends up on the ground, conscious or not.
    pub prone: f64,
    pub unconscious: f64,
    pub dead: f64,
    /// Unconscious, dead or down a chasm.
    pub out: f64,
    /// That it loses the action that it has under way, or is out.
    pub stopped: f64,
    /// That either pool ends lower.
    pub hurt: f64,
    pub pushed: f64,
    pub falls: f64,
    /// That it ends in the air.
    pub flying: f64,
    /// That it hits a wall, or something else that does not give.
    pub slams: f64,
    pub falls_or_slams: f64,
    pub losses: Pools<Option<Loss>>,
    /// What the two pools lose together.
    pub damage: Spread<Pools>,
    /// Its top-left square afterwards, nearest first.
    pub lands: Spread<Square>,
    /// Shortest first.
    pub pushes: Spread<Push>,
    /// Nearest first, and then lightest.
    pub impacts: Spread<Impact>,
    /// What it comes to be while still conscious, such as "paralyzed" or "grappling".
    pub conditions: Spread<&'static str>,
    /// In feet, counting no push as 0.
    pub mean_push: f64,
}

/// What one pool loses. A gain is a negative loss.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub pool: &'static str,
    /// Least first.
    pub amounts: Spread<i32>,
    pub mean: f64,
}

impl Odds {
    pub fn subject_fate(&self) -> &Fate {
        &self.fates[0]
    }

    /// `None` for a creature that nothing can happen to.
    pub fn fate(&self, who: CreatureId) -> Option<&Fate> {
        self.fates.iter().find(|fate| fate.who == who)
    }
}

/// A creature as a walk began. `None` for one that had yet to join the fight, whose fate is not told.
pub(super) type Before = Option<(CreatureState, Pools<Option<Pool>>)>;

/// What a walk found.
pub(super) struct Findings<'a> {
    pub endings: Vec<(&'a Ending, f64)>,
    pub unexplored: f64,
    /// By creature.
    pub before: Vec<Before>,
}

impl<'a> Findings<'a> {
    pub fn odds(&self, request: &Request, assumed: Vec<Assumed>, first_attack: Vec<FirstAttack>) -> Odds {
        let mut others = BTreeSet::new();
        for (Ending { facts, changed }, _) in &self.endings {
            others.extend(changed.iter().map(|(who, _)| *who).chain(facts.pushes.iter().map(|(who, _)| *who)));
            others.extend(facts.conditions.iter().map(|(who, _)| *who));
        }
        others.retain(|&who| who != request.subject && self.before[who.index()].is_some());
        Odds {
            actor: request.actor,
            subject: request.subject,
            attacks: self.chance(|ending| ending.facts.attacked),
            hit: self.chance(|ending| ending.facts.hit),
            critical: self.chance(|ending| ending.facts.critical),
            first_attack,
            journey: (!request.path.is_empty()).then(|| self.journey(request)),
            fates: std::iter::once(request.subject).chain(others).map(|who| self.fate(who)).collect(),
            assumed,
            unexplored: self.unexplored,
            one_by_one: false,
        }
    }

    fn before(&self, who: CreatureId) -> (CreatureState, Pools<Option<Pool>>) {
        self.before[who.index()].expect("odds are asked only of those who are in the fight")
    }

    fn journey(&self, request: &Request) -> Journey {
        let path = [&[self.before(request.actor).0.at], &request.path[..]].concat();
        let mut stops = self.spread(|ending| path[..request.path.len()].get(ending.facts.steps).copied());
        stops.sort_by_key(|(stop, _)| path.iter().position(|square| square == stop));
        Journey { arrives: self.chance(|ending| ending.facts.steps >= request.path.len()), stops, path }
    }

    fn fate(&self, who: CreatureId) -> Fate {
        let (before, pools) = self.before(who);
        let after = |ending: &Ending| of(who, &ending.changed).next().unwrap_or(before);
        let meets = |sort: fn(&Impact) -> bool| self.chance(|end| of(who, &end.facts.impacts).any(|one| sort(&one)));
        let is_out = |ending: &Ending| after(ending).life != Life::Active || after(ending).gone;
        let away = |at: Square| (at.steps_to(before.at), at);

        let mut lands = self.spread(|ending| Some(after(ending).at));
        lands.sort_by_key(|&(at, _)| away(at));
        let mut pushes = self.spread(|ending| of(who, &ending.facts.pushes));
        pushes.sort_by_key(|(push, _)| push.distance);
        let mut impacts = self.impacts(who);
        impacts.sort_by_key(|(impact, _)| match impact.cause {
            Cause::Collision { left: feet, .. } | Cause::Fall { depth: feet, .. } => (away(impact.at), feet),
        });
        let loss = |pool: usize| {
            let mut amounts = self.spread(|ending| Some(before.pools[pool] - after(ending).pools[pool]));
            amounts.sort_by_key(|&(amount, _)| amount);
            let mean = amounts.iter().fold(0.0, |sum, &(amount, chance)| sum + f64::from(amount) * chance);
            pools[pool].map(|Pool { name, .. }| Loss { pool: name, amounts, mean })
        };
        let feet = |ending: &Ending| of(who, &ending.facts.pushes).map(|push| f64::from(push.distance.0)).sum::<f64>();
        Fate {
            who,
            from: before.at,
            prone: self.chance(|ending| after(ending).posture == Posture::Prone),
            unconscious: self.chance(|ending| after(ending).life == Life::Unconscious),
            dead: self.chance(|ending| after(ending).life == Life::Dead),
            out: self.chance(is_out),
            stopped: self.chance(|ending| is_out(ending) || ending.facts.stopped.contains(&who)),
            hurt: self.chance(|ending| after(ending).pools.iter().zip(before.pools).any(|(&now, was)| now < was)),
            pushed: self.chance(|ending| of(who, &ending.facts.pushes).next().is_some()),
            falls: meets(Impact::is_fall),
            flying: self.chance(|ending| after(ending).is_flying),
            slams: meets(Impact::is_slam),
            falls_or_slams: meets(|impact| impact.is_fall() || impact.is_slam()),
            losses: Pools::new(0, 1).map(loss),
            damage: self.spread(|ending| Some(before.pools - after(ending).pools)),
            lands,
            pushes,
            impacts,
            conditions: self.spread(|ending| of(who, &ending.facts.conditions)),
            mean_push: self.endings.iter().fold(0.0, |sum, (ending, chance)| sum + feet(ending) * chance),
        }
    }

    /// The dead roll no damage, but theirs is the same fall: each impact is listed once, with the dice of the living.
    fn impacts(&self, who: CreatureId) -> Spread<Impact> {
        let all = self.endings.iter().flat_map(|(ending, _)| of(who, &ending.facts.impacts));
        let dice: FxHashMap<_, _> = all.filter_map(|impact| Some(((impact.cause, impact.at), impact.dice?))).collect();
        let with_dice = |impact: Impact| Impact { dice: dice.get(&(impact.cause, impact.at)).copied(), ..impact };
        self.spread(|ending| of(who, &ending.facts.impacts).map(with_dice))
    }

    fn chance(&self, holds: impl Fn(&Ending) -> bool) -> f64 {
        let matching = self.endings.iter().filter(|(ending, _)| holds(ending));
        let (sum, count) = matching.fold((0.0, 0), |(sum, count), (_, chance)| (sum + chance, count + 1));
        self.rounded(sum, count)
    }

    /// The chance that each value is among those of the ending, in the order that they first come up.
    fn spread<T: Copy + Eq + Hash, I: IntoIterator<Item = T>>(&self, values: impl Fn(&'a Ending) -> I) -> Spread<T> {
        let mut places = FxHashMap::default();
        let mut rows: Vec<(T, f64, usize, usize)> = Vec::new();
        for (number, &(ending, chance)) in self.endings.iter().enumerate() {
            for value in values(ending) {
                let place = *places.entry(value).or_insert(rows.len());
                match rows.get_mut(place) {
                    None => rows.push((value, chance, 1, number)),
                    Some((_, sum, count, last)) if *last != number => {
                        (*sum, *count, *last) = (*sum + chance, *count + 1, number)
                    }
                    Some(_) => {}
                }
            }
        }
        rows.into_iter().map(|(value, sum, count, _)| (value, self.rounded(sum, count))).collect()
    }

    /// A sum of floats only comes near 1, so certainty is told by counting the endings.
    fn rounded(&self, sum: f64, endings: usize) -> f64 {
        if endings == self.endings.len() && self.unexplored == 0.0 { 1.0 } else { sum.min(1.0_f64.next_down()) }
    }
}

/// One creature's entries in a list.
fn of<T: Copy>(who: CreatureId, list: &[(CreatureId, T)]) -> impl Iterator<Item = T> {
    list.iter().filter(move |(id, _)| *id == who).map(|&(_, entry)| entry)
}
