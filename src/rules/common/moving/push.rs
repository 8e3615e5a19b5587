//! `push`, `collision`, `ledge` and `air-push`: where a push takes a creature, and what ends it.
//!
//! What a collision or a fall does to it is the ruleset's affair: it handles [`Collision`] and [`Fall`].

use crate::grid::{Direction, Shove, Travelled};
use crate::rules::common::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Push {
    pub who: CreatureId,
    pub direction: Direction,
    pub distance: Feet,
}

/// `who` has hit something unmovable with this much of the push left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Collision {
    pub who: CreatureId,
    pub left: Feet,
}

/// `who` has landed after a fall.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fall {
    pub who: CreatureId,
    pub depth: Feet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Spent,
    Stopped { by: Obstacle, left: Feet },
    Drops { depth: Feet, chasm: bool },
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(push);
}

/// 1d6 for every full 10 ft, up to `most` dice.
pub fn falling_dice(depth: Feet, most: i32) -> Dice {
    Dice::new((depth.0 / 10).clamp(0, most) as u16, 6)
}

/// The places entered, and what ends the push. A flier that `takes_wing` goes on level past an edge.
fn course(who: Fighter, direction: Direction, distance: Feet, takes_wing: bool) -> (Vec<Footprint>, Ending) {
    let (map, start, mut places) = (who.map(), who.footprint(), Vec::new());
    let (mut here, mut travelled) = (start, Travelled::default());
    loop {
        let left = distance - travelled.feet();
        travelled = travelled.step(map.diagonals, direction, 0);
        if travelled.feet() > distance {
            return (places, Ending::Spent);
        }
        if map.is_over_chasm(here) && !who.is_gone() {
            here = map.lifted(here);
        }
        let (mut next, shove) = (map.alighted(here.toward(direction)), map.shove(here, direction));
        let by = match shove {
            Shove::Blocked => Some(Obstacle::Wall),
            Shove::MapEdge => Some(Obstacle::MapEdge),
            Shove::Drops { depth, chasm } if who.is_gone() || !who.rules().has_wings(who) => {
                places.push(next);
                return (places, Ending::Drops { depth, chasm });
            }
            Shove::Drops { .. } | Shove::Slides => {
                if shove != Shove::Slides {
                    next = map.lifted(here).toward(direction);
                }
                let in_the_way = room::occupants(who, next).filter(|other| !map.clash(other.footprint(), start));
                in_the_way.max_by_key(|other| other.size()).map(|other| {
                    let unmovable = other.size().steps() >= who.size().steps() + 2;
                    if unmovable { Obstacle::Bulk(other.id) } else { Obstacle::Creature(other.id) }
                })
            }
        };
        if let Some(by) = by {
            return (places, Ending::Stopped { by, left });
        }
        places.push(next);
        if shove != Shove::Slides && !takes_wing || who.has_deep_water() && map.is_afloat(next) {
            return (places, Ending::Spent);
        }
        here = next;
    }
}

/// Whether a push would end in a fall, in deep water or against something unmovable, if it is `standing` by then or if it is not.
pub fn is_hazardous(who: Fighter, direction: Direction, distance: Feet, standing: bool) -> bool {
    let takes_wing = standing && who.rules().stays_up(who);
    let (places, ending) = course(who, direction, distance, takes_wing);
    let falls = !takes_wing && who.map().drop_from(*places.last().unwrap_or(&who.footprint())) >= Feet(10);
    match ending {
        Ending::Spent => falls || places.last().is_some_and(|&end| is_ducked(who, end)),
        Ending::Stopped { by, .. } => falls || by.is_unmovable(),
        Ending::Drops { .. } => true,
    }
}

/// What a push would end against, and after how far.
pub fn obstacle(who: Fighter, direction: Direction, distance: Feet) -> Option<(Obstacle, Feet)> {
    match course(who, direction, distance, who.rules().stays_up(who)).1 {
        Ending::Stopped { by, left } if who.swallower().is_none() => Some((by, distance - left)),
        _ => None,
    }
}

/// Whether it would be put into deep water there, with no swim speed.
fn is_ducked(who: Fighter, there: Footprint) -> bool {
    who.has_deep_water() && who.map().is_afloat(there) && !who.is_afloat() && !who.has_swim_speed()
}

fn push(In(Push { who, direction, distance }): In<Push>, mut fight: FightMut<Position>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    if fighter.swallower().is_some() {
        return;
    }
    let (was_flying, takes_wing) = (fighter.is_flying(), fighter.rules().stays_up(fighter));
    let (places, ending) = course(fighter, direction, distance, takes_wing);
    flow.open(if was_flying { "air-push" } else { "push" }, Happening::Pushed { who, direction, distance });
    let splashes = ending == Ending::Spent && places.last().is_some_and(|&end| is_ducked(fighter, end));
    for there in places {
        room::put(fight.lens(), &mut flow, who, there, "push");
    }
    let is_flying = fight.fighter(who).is_flying();
    if is_flying && takes_wing && !was_flying {
        flow.record("air-push", tells(who, TAKES_WING, 0));
    }
    match ending {
        Ending::Spent if splashes => flow.note(water::SWIMMING, who, "lands in deep water"),
        Ending::Spent => {}
        Ending::Stopped { by, left } => {
            flow.open("collision", Happening::Collides { who, with: by, left });
            if by.is_unmovable() {
                flow.then(Collision { who, left });
            }
        }
        Ending::Drops { depth, chasm } => {
            flow.open("ledge", Happening::Falls { who, depth, chasm });
            fight.set(who, Position { gone: chasm, ..fight.fighter(who).position() });
            room::make_room(fight.lens(), &mut flow, who, None, "ledge");
            flow.then(Fall { who, depth });
        }
    }
    if is_flying {
        flow.then(Settle);
    }
}
