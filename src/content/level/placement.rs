//! One creature of an encounter: where it stands, how it starts and what it is there to do.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::content::{Creature, Pools, SideId, Size, fold, word_list};
use crate::grid::{Feet, Footprint, Map, Medium, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// With the encounter's overrides applied.
    pub creature: Arc<Creature>,
    /// Unique in the encounter: creatures that would share a name are numbered.
    pub name: String,
    pub side: SideId,
    /// Its top-left square.
    pub at: Square,
    pub behaviour: Behaviour,
    pub start: Start,
    /// The round in which it joins the fight, which is never the first. `None` if it is there from the start.
    pub arrives: Option<u32>,
}

impl Placement {
    pub const LAST_ARRIVAL: u32 = 1000;

    /// Unhurt, on its feet and under its own name.
    pub fn new(creature: Arc<Creature>, side: SideId, at: Square) -> Self {
        let name = creature.name.clone();
        Placement { creature, name, side, at, behaviour: Behaviour::Attack, start: Start::default(), arrives: None }
    }
}

/// What a creature does when the computer plays it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Behaviour {
    #[default]
    Attack,
    /// Fights from where it was placed.
    Hold,
    /// Does nothing until it sees an enemy or is attacked.
    Wait,
}
word_list!(Behaviour);

/// The state that a creature is in when it joins the fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub pose: Pose,
    pub bonds: Bonds,
    pub surprised: bool,
    /// Above its ground.
    pub altitude: Feet,
    pub hidden: bool,
    /// It carries one, lit.
    pub torch: bool,
    /// Its two pools, where they are not full.
    pub pools: Pools<Option<i32>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Pose {
    #[default]
    Standing,
    Seated,
    Prone,
}
word_list!(Pose);

/// Its names are the answers to `bound`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
pub enum Bonds {
    #[default]
    #[strum(serialize = "false")]
    Free,
    #[strum(serialize = "true")]
    Bound,
    #[strum(serialize = "heavily")]
    Heavy,
}
word_list!(Bonds);

pub fn number_namesakes(placed: &mut [Placement]) {
    let names: Vec<_> = placed.iter().map(|placement| fold(&placement.name)).collect();
    let mut taken: BTreeSet<_> = names.iter().cloned().collect();
    for (placement, name) in placed.iter_mut().zip(&names) {
        if names.iter().filter(|other| *other == name).count() > 1 {
            let mut number = 1;
            while !taken.insert(format!("{name}{number}")) {
                number += 1;
            }
            placement.name += &format!(" {number}");
        }
    }
}

/// Why a creature of this size cannot start here, on the ground.
pub fn fault<'a>(at: Square, size: Size, others: impl Iterator<Item = &'a Placement>, map: &Map) -> Option<String> {
    space_fault(Footprint::new(at, size.side()), size, others, map)
}

impl Placement {
    /// At its altitude. A flier that is placed over a chasm with none is level with the rim.
    pub fn footprint(&self, map: &Map) -> Footprint {
        let ground = Footprint::new(self.at, self.creature.size.side());
        let flies = self.creature.speeds.fly > Feet(0) && self.start.pose == Pose::Standing;
        if flies || self.start.altitude > Feet(0) { map.at_altitude(ground, self.start.altitude) } else { ground }
    }

    /// Why it cannot start where it is placed.
    pub fn fault<'a>(&self, others: impl Iterator<Item = &'a Placement>, map: &Map) -> Option<String> {
        match self.start.altitude {
            Feet(0) => {}
            high if self.creature.speeds.fly == Feet(0) => return Some(format!("is {high} up, and has no fly speed")),
            high if self.start.pose != Pose::Standing => {
                return Some(format!("is {high} up, and cannot sit or lie there"));
            }
            _ => {}
        }
        space_fault(self.footprint(map), self.creature.size, others, map)
    }
}

fn space_fault<'a>(
    there: Footprint,
    size: Size,
    mut others: impl Iterator<Item = &'a Placement>,
    map: &Map,
) -> Option<String> {
    if !there.squares().all(|square| map.contains(square)) {
        return Some("is partly off the map".into());
    }
    if !map.fits(there) {
        return Some("is in a wall or a shut door".into());
    }
    if there.height.is_none() && !map.can_stand(there) {
        return Some("is over a chasm".into());
    }
    if let Some(ceiling) = map.ceiling.filter(|_| !map.admits(Medium::Air, there)) {
        return Some(format!("reaches up to {}, and the ceiling is at {ceiling}", map.place(there).top()));
    }
    if !map.admits(Medium::Air, there) {
        return Some(format!("is above the limit of {}", Map::MAX_ALTITUDE));
    }
    let in_the_way = |other: &&Placement| {
        !size.shares_squares() && !other.creature.size.shares_squares() && map.clash(there, other.footprint(map))
    };
    others.find(in_the_way).map(|other| format!("is on top of {} at {}", other.name, other.at))
}

/// The fault of a cast in which everyone arrives later.
pub fn late_start(placed: &[Placement]) -> Option<&'static str> {
    let is_late = !placed.is_empty() && placed.iter().all(|one| one.arrives.is_some());
    is_late.then_some("every creature arrives later, and at least one has to be there from the start")
}
