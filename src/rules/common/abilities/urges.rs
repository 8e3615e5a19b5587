//! `confusion` and `compulsions`: turns that a creature is made to take, whoever plays it.

use std::cmp::Reverse;

use crate::rules::common::prelude::*;
use crate::rules::common::turns::{TakeTurn, WindsDown};

const RULE: RuleId = "compulsions";
/// The most actions in such a turn, each attack of a full attack among them.
const MOST_DEEDS: u8 = 16;

/// In place of its turn, or ahead of it if nothing compels it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Compelled(pub CreatureId);

/// It is confused. The ruleset's system calls [`confuse`] with its book's table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bewildered(pub CreatureId);

/// A row of such a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Whim {
    ActsNormally,
    DoesNothing,
    AttacksSource,
    AttacksNearest,
    /// In melee, and without moving.
    StrikesAtRandom,
    FleesSource,
    Wanders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Urge {
    Attacks(CreatureId),
    StrikesOnce(CreatureId),
    Approaches(CreatureId),
    Flees(CreatureId),
    Wanders(crate::grid::Direction),
}

/// With how many actions it has taken so far.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Obeys(CreatureId, Option<Urge>, u8);

pub(super) fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(compelled).on(obeys);
}

/// Asked as its turn begins, which may be just before something compels it.
pub fn may_be_compelled(who: Fighter) -> bool {
    [Status::Confused, Status::Berserk, Status::Lured].iter().any(|&it| who.may_be(it))
        || who.cause_of(Status::Turned).is_some()
}

fn nearest(who: Fighter) -> Option<Urge> {
    let distance = |other: Fighter| who.place().distance(other.place());
    let known = who.others().filter(|&it| it.is_active() && (who.sees(it) || distance(it) <= Feet::SQUARE));
    known.min_by_key(|&it| (distance(it), who.compass().rank(it.footprint()))).map(|it| Urge::Attacks(it.id))
}

fn compelled(In(Compelled(who)): In<Compelled>, fight: Fight, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let source = |status| fighter.cause_of(status).map(|it| it.source);
    let (rule, text, urge) =
        if !fighter.rules().can_act(fighter) || super::comings::are_due(&fight) && is_leaving(fighter) {
            return flow.then(TakeTurn(who));
        } else if let Some(cleric) = source(Status::Turned) {
            ("turning", "is turned, and can only flee", Some(Urge::Flees(cleric)))
        } else if let Some(singer) = source(Status::Lured).filter(|&it| fighter.other(it).is_active()) {
            (RULE, "is lured, and can only draw near", Some(Urge::Approaches(singer)))
        } else if source(Status::Berserk).is_some() {
            (RULE, "is berserk, and turns on whoever is nearest", nearest(fighter))
        } else if source(Status::Confused).is_some() {
            return flow.then(Bewildered(who));
        } else {
            return flow.then(TakeTurn(who));
        };
    flow.note(rule, who, text);
    flow.then(Obeys(who, urge, 0));
}

/// Whether the way to whoever has lured it leads into a zone that does harm.
pub fn is_lured_into_harm(who: Fighter) -> bool {
    let singer = who.cause_of(Status::Lured).filter(|_| !who.areas().is_empty());
    let Some(walk) = singer.and_then(|it| deed(who, Urge::Approaches(it.source), 0)) else { return false };
    let squares = Vec::from_iter(who.rules().course_of(who, &walk).into_iter().flat_map(Footprint::squares));
    let mut harmful = who.areas().iter().filter(|it| who.borne(it.borne).spell.inner().any(|it| it.damage().is_some()));
    harmful.any(|area| squares.iter().any(|at| area.patch.squares.contains(at)))
}

fn is_leaving(who: Fighter) -> bool {
    who.cause_of(Status::Ethereal).is_some() || who.is_summoned() && who.cause_of(Status::Summoned).is_none()
}

/// In place of [`confuse`].
pub fn strike_back(flow: &mut Flow, who: CreatureId, attacker: CreatureId) {
    flow.note("confusion", who, "is confused, and turns on its attacker");
    flow.then(Obeys(who, Some(Urge::Attacks(attacker)), 0));
}

/// Each row has the highest face of the die that gives it.
pub fn confuse(fighter: Fighter, flow: &mut Flow, table: &[(u8, Whim)]) -> Asked {
    let (who, source) = (fighter.id, fighter.cause_of(Status::Confused).map_or(fighter.id, |it| it.source));
    let row = |face| table.iter().find(|row| face <= i32::from(row.0)).map_or(Whim::DoesNothing, |row| row.1);
    let sides = table.last().map_or(1, |row| row.0);
    let (rolled, whim) = flow.roll(who, "Confusion", Dice::new(1, sides.into()), row)?;
    let outcome = match whim {
        Whim::ActsNormally => "acts normally",
        Whim::DoesNothing => "does nothing",
        Whim::AttacksSource => "attacks whoever confused it",
        Whim::AttacksNearest => "attacks whoever is nearest",
        Whim::StrikesAtRandom => "strikes at anyone within reach",
        Whim::FleesSource => "flees",
        Whim::Wanders => "wanders off",
    };
    flow.record("confusion", Happening::Rolls { who, purpose: "Confusion", rolled, outcome });
    let mut pick = |purpose, count: usize| match count {
        0 | 1 => Ok(0),
        _ => flow.roll(who, purpose, Dice::new(1, count as _), |face| face as usize - 1).map(|it| it.1),
    };
    let urge = match whim {
        Whim::ActsNormally => {
            flow.then(TakeTurn(who));
            return Ok(());
        }
        Whim::DoesNothing => None,
        Whim::AttacksSource => Some(Urge::Attacks(source)),
        Whim::AttacksNearest => nearest(fighter),
        Whim::FleesSource => Some(Urge::Flees(source)),
        Whim::Wanders => Some(Urge::Wanders(fighter.compass().ways()[pick("Direction", 8)?])),
        Whim::StrikesAtRandom => {
            let near =
                fighter.others().filter(|it| it.is_active() && fighter.rules().threatens(fighter, it.footprint()));
            let near: Vec<_> = near.take(20).collect();
            near.get(pick("Whom", near.len())?).map(|it| Urge::StrikesOnce(it.id))
        }
    };
    flow.then(Obeys(who, urge, 0));
    Ok(())
}

fn obeys(In(Obeys(who, urge, done)): In<Obeys>, fight: Fight, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let goes_on = done < MOST_DEEDS && fighter.rules().can_act(fighter) && goals::verdict(&fight).is_none();
    let Some(action) = urge.filter(|_| goes_on).and_then(|urge| deed(fighter, urge, done)) else {
        return flow.then(WindsDown(who));
    };
    turns::perform(fighter, &mut flow, action);
    if fight.has_fliers() {
        flow.then(Settle);
    }
    flow.then(Obeys(who, urge, done + 1));
}

fn deed(who: Fighter, urge: Urge, done: u8) -> Option<Action> {
    let is_legal = |action: &Action| who.legal(action).is_ok();
    let weapons = who.rules().weapon(who).into_iter().chain(who.weapons().map(|it| it.0));
    let at = |target| move |verb| Action { verb, aim: Aim::Creature(target) };
    let distance = |other, there| who.map().place(there).distance(who.other(other).place()).0;
    match urge {
        Urge::StrikesOnce(target) => {
            let melee = weapons.filter(|&it| done == 0 && who.rules().reach(who, it).is_some());
            melee.map(Verb::Attack).map(at(target)).find(is_legal)
        }
        Urge::Attacks(target) => {
            let verbs = weapons.flat_map(|it| [Verb::FullAttack(it), Verb::Attack(it)]);
            let attack = [Verb::NextAttack].into_iter().chain(verbs).map(at(target)).find(is_legal);
            attack.or_else(|| who.other(target).is_active().then(|| deed(who, Urge::Approaches(target), done))?)
        }
        Urge::Approaches(other) => stride(who, |there| distance(other, there).max(Feet::SQUARE.0)),
        Urge::Flees(other) => stride(who, |there| -distance(other, there)),
        Urge::Wanders(way) => {
            let (here, (x, y)) = (who.footprint().at, way.delta());
            stride(who, |there| {
                let (dx, dy) = (there.at.x - here.x, there.at.y - here.y);
                if dx * y == dy * x { -i32::from(dx * x + dy * y) } else { 0 }
            })
        }
    }
}

/// The move to the place that it minds least, if that is better than where it is.
fn stride(who: Fighter, minds: impl Fn(Footprint) -> i32) -> Option<Action> {
    let (here, rules) = (who.footprint(), who.rules());
    let best = |places: &mut dyn Iterator<Item = (Footprint, crate::grid::Travelled)>| {
        let better = places.filter(|&(there, _)| minds(there) < minds(here) && rules.has_room(who, there));
        better.min_by_key(|&(there, cost)| (minds(there), cost, Reverse(who.compass().rank(there)))).map(|it| it.0)
    };
    let flies = who.is_flying() || rules.fly_speed(who) > rules.speed(who);
    let action = if who.available(Verb::StandUp).is_ok() {
        Verb::StandUp.unaimed()
    } else if let Some(courses) =
        (flies && who.available(Verb::Move(Gait::Fly)).is_ok()).then(|| who.courses(Gait::Fly, &[])).flatten()
    {
        let to = best(&mut [Feet(0), who.altitude()].into_iter().flat_map(|altitude| courses.at_altitude(altitude)))?;
        let flight = Gait::Fly.through(courses.to(to)?.places);
        who.prolong(flight.clone()).unwrap_or(flight)
    } else {
        who.available(Verb::Move(Gait::Walk)).ok()?;
        let paths = rules.paths(who, Gait::Walk, &[]);
        let to = best(&mut paths.reached().filter_map(|at| Some((here.moved_to(at), paths.cost(at)?))))?;
        Gait::Walk.along(paths.path(to.at)?)
    };
    who.legal(&action).is_ok().then_some(action)
}
