//! The map as a side knows it.

use std::sync::{Arc, OnceLock};

use crate::battle::Area;
use crate::battle::areas::patches;
use crate::content::{Encounter, Light, SideId};
use crate::grid::{Door, Feet, Footprint, Map, Square, Terrain, Zone};

#[derive(Debug)]
pub struct Ground {
    zone: Zone,
    /// By square. `None` for those who know their ground.
    pub explored: Option<Vec<bool>>,
    /// Those that they have seen used, and whether each was open when they last saw it.
    pub doors: Vec<(Door, bool)>,
    /// Those that they have come upon, and have not found to be gone.
    pub areas: Vec<Area>,
    map: OnceLock<Arc<Map>>,
}

impl Clone for Ground {
    // It is copied in order to change it.
    fn clone(&self) -> Self {
        Ground {
            zone: self.zone,
            explored: self.explored.clone(),
            doors: self.doors.clone(),
            areas: self.areas.clone(),
            map: OnceLock::new(),
        }
    }
}

impl Ground {
    /// The first side comes into the dark from outside.
    pub fn new(encounter: &Encounter, lead: SideId, now: &Map, doors: &[Door], areas: &[Area]) -> Self {
        let is_strange = lead == SideId(0) && encounter.lighting.ambient == Light::Dark;
        let state = |map: &Map, door| (map.is_open(door), map.is_secret(door));
        let used = doors.iter().filter(|&&door| state(&encounter.map, door) != state(now, door));
        Ground {
            zone: now.zone(),
            explored: is_strange.then(|| vec![false; now.area()]),
            doors: used.map(|&door| (door, now.is_open(door) == Some(true))).collect(),
            areas: areas.to_vec(),
            map: OnceLock::new(),
        }
    }

    /// An encounter's map, measured as the fight's is.
    pub fn unused(own: &Map, now: &Map) -> Map {
        let mut map = own.clone();
        map.diagonals = now.diagonals;
        map
    }

    fn index(&self, square: Square) -> Option<usize> {
        self.zone.contains(square).then(|| square.y as usize * self.zone.width() as usize + square.x as usize)
    }

    /// There is nothing to learn of what is off the map.
    pub fn is_explored(&self, square: Square) -> bool {
        self.explored.as_ref().zip(self.index(square)).is_none_or(|(explored, index)| explored[index])
    }

    fn edit(ground: &mut Arc<Ground>) -> &mut Ground {
        let ground = Arc::make_mut(ground);
        ground.map.take();
        ground
    }

    pub fn explore(ground: &mut Arc<Ground>, square: Square) {
        if !ground.is_explored(square)
            && let Some(index) = ground.index(square)
            && let Some(explored) = &mut Ground::edit(ground).explored
        {
            explored[index] = true;
        }
    }

    /// Whether they are wrong about a door.
    pub fn mistakes(&self, door: Door, start: &Map, now: &Map) -> bool {
        let seen = self.doors.iter().find(|it| it.0 == door).map(|it| it.1);
        seen.or(start.is_open(door)) != now.is_open(door)
    }

    pub fn see_door(ground: &mut Arc<Ground>, door: Door, now: &Map) {
        let doors = &mut Ground::edit(ground).doors;
        doors.retain(|it| it.0 != door);
        doors.push((door, now.is_open(door) == Some(true)));
    }

    pub fn see_areas(ground: &mut Arc<Ground>, areas: Vec<Area>) {
        if ground.areas != areas {
            Ground::edit(ground).areas = areas;
        }
    }

    pub fn map<'a>(&'a self, start: &'a Arc<Map>) -> &'a Arc<Map> {
        if self.explored.is_none() && self.doors.is_empty() && self.areas.is_empty() {
            return start;
        }
        self.map.get_or_init(|| {
            let mut map = (**start).clone();
            // Opening a secret door gives it away, even if it was shut again.
            for &(door, is_open) in &self.doors {
                [true, is_open].into_iter().for_each(|it| map.set_open(door, it));
            }
            if let Some(explored) = &self.explored {
                self.level_the_rest(&mut map, explored.clone());
            }
            map.set_patches(patches(&self.areas));
            Arc::new(map)
        })
    }

    /// Ground never seen is plain floor, as high as the nearest that they could stand on, so that it can be walked into.
    fn level_the_rest(&self, map: &mut Map, mut is_set: Vec<bool>) {
        for edge in map.zone().edges() {
            if !edge.squares().into_iter().any(|it| map.contains(it) && self.is_explored(it)) {
                map.set_barrier(edge, None);
            }
        }
        for square in map.squares().filter(|&it| !self.is_explored(it)) {
            map.set_terrain(square, Terrain::Floor);
            map.set_ground(square, Feet(0));
        }
        let mut front: Vec<_> = map.squares().filter(|&it| self.is_explored(it) && map.can_stand(it.into())).collect();
        while !front.is_empty() {
            // Of two that are as near, the lower.
            front.sort_by_key(|&it| map.level(it));
            for from in std::mem::take(&mut front) {
                for next in Footprint::single(from).around(1) {
                    if self.index(next).is_some_and(|index| !std::mem::replace(&mut is_set[index], true)) {
                        map.set_ground(next, map.level(from));
                        front.push(next);
                    }
                }
            }
        }
    }
}
