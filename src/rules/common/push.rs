//! `push`, `collision` and `ledge`: where a push takes a creature, and what ends it.
//!
//! What a collision or a fall does to it is the ruleset's affair: it handles [`Collision`] and [`Fall`].

use super::prelude::*;
use crate::grid::{Direction, Shove, Travelled};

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

/// The squares entered, and what ends the push.
fn course(who: Fighter, direction: Direction, distance: Feet) -> (Vec<Square>, Ending) {
    let (start, mut squares) = (who.footprint(), Vec::new());
    let (mut here, mut travelled) = (start, Travelled::default());
    loop {
        let left = distance - travelled.feet();
        travelled = travelled.step(who.map().diagonals, direction, 0);
        if travelled.feet() > distance {
            return (squares, Ending::Spent);
        }
        let next = here.toward(direction);
        let by = match who.map().shove(here, direction) {
            Shove::Blocked => Some(Obstacle::Wall),
            Shove::MapEdge => Some(Obstacle::MapEdge),
            Shove::Drops { depth, chasm } => {
                squares.push(next.at);
                return (squares, Ending::Drops { depth, chasm });
            }
            Shove::Slides => {
                let in_the_way = room::occupants(who, next).filter(|other| !other.footprint().overlaps(start));
                in_the_way.max_by_key(|other| other.size()).map(|other| {
                    let unmovable = other.size().steps() >= who.size().steps() + 2;
                    if unmovable { Obstacle::Bulk(other.id) } else { Obstacle::Creature(other.id) }
                })
            }
        };
        if let Some(by) = by {
            return (squares, Ending::Stopped { by, left });
        }
        squares.push(next.at);
        here = next;
    }
}

/// Whether a push would end in a fall or against something unmovable.
pub fn is_hazardous(who: Fighter, direction: Direction, distance: Feet) -> bool {
    match course(who, direction, distance).1 {
        Ending::Spent => false,
        Ending::Stopped { by, .. } => by.is_unmovable(),
        Ending::Drops { .. } => true,
    }
}

fn push(In(Push { who, direction, distance }): In<Push>, mut fight: FightMut<Position>, mut flow: Flow) {
    let (squares, ending) = course(fight.fighter(who), direction, distance);
    flow.open("push", Happening::Pushed { who, direction, distance });
    for square in squares {
        room::put(fight.lens(), &mut flow, who, square, "push");
    }
    match ending {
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
}
