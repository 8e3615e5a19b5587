//! `light`: how bright each place is, and how well given eyes see it.

use bevy::ecs::prelude::*;
use smallvec::SmallVec;

use super::battlefield::Battlefield;
use super::{Battle, CreatureId, Fighter, Flame, Optics, ZoneId};
use crate::content::{Encounter, Lamp, Light, Lighting, Senses, Status};
use crate::grid::{Feet, Footprint, Ground, Map, Place, Square};

/// The darkness that a creature carries ranks as a spell of this level.
const SHROUD: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LightKind {
    /// By its place among the encounter's.
    Lamp(u16),
    /// A torch on the ground.
    Lying(ZoneId),
    /// A torch, which burns on when its bearer falls.
    Carried(CreatureId),
    Spell(CreatureId),
    /// It takes light away, within its feet.
    Darkness(CreatureId),
}

/// It is bright for `feet`, and shadowy for as far again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LightSource {
    pub at: Footprint,
    pub feet: Feet,
    pub is_lit: bool,
    pub kind: LightKind,
}

/// The light on a map at one moment. It needs no battle.
#[derive(Clone, Debug)]
pub struct Illumination<'a> {
    pub map: &'a Map,
    pub ambient: Light,
    pub optics: &'static Optics,
    pub sources: SmallVec<[LightSource; 8]>,
}

impl<'a> Illumination<'a> {
    /// With no torch and no spell.
    pub fn of_lamps(lighting: &Lighting, map: &'a Map, optics: &'static Optics) -> Self {
        let mut lit = Illumination { map, ambient: lighting.ambient, optics, sources: SmallVec::new() };
        for (index, &Lamp { at, feet }) in (0..).zip(&lighting.lamps) {
            lit.add(lit.over(at), feet, true, LightKind::Lamp(index));
        }
        lit
    }

    /// As the encounter starts.
    pub fn of(encounter: &'a Encounter, optics: &'static Optics) -> Self {
        let mut lit = Illumination::of_lamps(&encounter.lighting, &encounter.map, optics);
        for (id, one) in (0..).zip(&encounter.creatures).filter(|(_, it)| it.start.torch && it.arrives.is_none()) {
            lit.add(one.footprint(lit.map), optics.torch, true, LightKind::Carried(CreatureId(id)));
        }
        lit
    }

    fn add(&mut self, at: Footprint, feet: Feet, is_lit: bool, kind: LightKind) {
        self.sources.push(LightSource { at, feet, is_lit, kind });
    }

    /// Where the light on a square is taken: on its ground, or at a chasm's rim.
    pub fn over(&self, square: Square) -> Footprint {
        self.map.at_altitude(Footprint::single(square), Feet(0))
    }

    /// Low-light vision doubles how far each source shines.
    pub fn light(&self, there: Footprint, low_light: bool) -> Light {
        let there = self.map.place(there);
        self.shine(there, 1 + i32::from(low_light)).min(self.shroud(there))
    }

    /// To eyes that see so many `times` as far by a light.
    fn shine(&self, there: Place, times: i32) -> Light {
        if self.rank(Ground::Light, there).is_some_and(|light| Some(light) > self.darkness(there)) {
            return Light::Bright;
        }
        let is_dim = self.rank(Ground::Dim, there).is_some();
        let mut best = if is_dim { self.ambient.max(Light::Shadowy) } else { self.ambient };
        for source in self.sources.iter().filter(|it| it.is_lit && !matches!(it.kind, LightKind::Darkness(_))) {
            let bright = source.feet * times;
            if best < Light::Shadowy && self.reaches(source, bright * 2, there) {
                best = Light::Shadowy;
            }
            if best == Light::Bright || self.reaches(source, bright, there) {
                return Light::Bright;
            }
        }
        best
    }

    /// The most light that magical darkness leaves there.
    fn shroud(&self, there: Place) -> Light {
        if self.darkness(there) > self.rank(Ground::Light, there) { self.optics.shroud.1 } else { Light::Bright }
    }

    /// The rank of the deepest magical darkness there.
    fn darkness(&self, there: Place) -> Option<i32> {
        let mut shrouds = self.sources.iter().filter(|it| matches!(it.kind, LightKind::Darkness(_)));
        shrouds.any(|it| self.reaches(it, it.feet, there)).then_some(SHROUD).max(self.rank(Ground::Dark, there))
    }

    fn rank(&self, ground: Ground, there: Place) -> Option<i32> {
        self.map.has_ground(ground).then(|| self.map.rank_at(ground, there))?
    }

    /// The most that can be seen through the zones between two places. At arm's length, fog leaves as much as darkness.
    fn haze(&self, from: Place, senses: &Senses, to: Place) -> Light {
        let (map, distance, gloom) = (self.map, from.distance(to), self.optics.shroud.1);
        let is_dark = || {
            let pierces = senses.sees_in_darkness || sees_truly(senses, distance);
            !pierces && map.is_screened_by(Ground::Dark, from, to) && self.rank(Ground::Light, to).is_none()
        };
        let is_sheltered =
            || map.is_screened_by(Ground::Shelter, from, to) && self.rank(Ground::Shelter, from).is_none();
        if is_within(distance, senses.blindsight) {
            Light::Bright
        } else if map.is_screened_by(Ground::Fog, from, to) {
            if distance <= Feet::SQUARE { gloom } else { Light::Dark }
        } else if is_sheltered() || gloom == Light::Dark && is_dark() {
            Light::Dark
        } else {
            Light::Bright
        }
    }

    fn reaches(&self, source: &LightSource, feet: Feet, there: Place) -> bool {
        source.at.steps_to(there.footprint) <= feet.squares() && {
            let from = self.map.place(source.at);
            from.distance(there) <= feet && !self.map.is_buried(source.at) && self.map.has_line(from, there)
        }
    }

    /// How well eyes with these senses see a place. [`Light::Dark`] is not at all.
    pub fn view(&self, eye: Footprint, senses: &Senses, there: Footprint) -> Light {
        let (from, to) = (self.map.place(eye), self.map.place(there));
        let distance = from.distance(to);
        let seen = if sees_truly(senses, distance) {
            Light::Bright
        } else if senses.blind {
            Light::Dark
        } else if senses.sees_in_darkness {
            Light::Bright
        } else {
            let most = self.shroud(to);
            match self.shine(to, senses.keenness.max(1 + i32::from(senses.low_light))).min(most) {
                light if !is_within(distance, senses.darkvision) => light,
                light => {
                    let seen = if light == Light::Dark { self.optics.darkvision } else { Light::Bright };
                    if self.optics.shroud_stops_darkvision { seen.min(most) } else { seen }
                }
            }
        };
        let seen = if self.map.patches().is_empty() { seen } else { seen.min(self.haze(from, senses, to)) };
        let is_open = || !self.map.is_buried(eye) && !self.map.is_buried(there) && self.map.has_line(from, to);
        if seen > Light::Dark && is_open() { seen } else { Light::Dark }
    }
}

/// A sense that it lacks has a range of 0.
pub(super) fn is_within(distance: Feet, range: Feet) -> bool {
    range > Feet(0) && distance <= range
}

/// Neither darkness nor invisibility hides anything from it at that distance.
pub(super) fn sees_truly(senses: &Senses, distance: Feet) -> bool {
    is_within(distance, senses.blindsight) || !senses.blind && is_within(distance, senses.truesight)
}

impl<'w> Fighter<'w> {
    /// The light in its fight just now.
    pub fn illumination(self) -> Illumination<'w> {
        let optics = self.rules().optics();
        let mut lit = Illumination::of_lamps(&self.encounter().lighting, self.map(), optics);
        for &(zone, flame) in &self.field.flames {
            match flame {
                Flame::Torch { at, is_lit } => lit.add(lit.over(at), optics.torch, is_lit, LightKind::Lying(zone)),
                Flame::DousedLamp(index) => lit.sources[usize::from(index)].is_lit = false,
            }
        }
        for one in Fighter::all(self.field, self.source).filter(|one| !one.is_gone()) {
            let (at, id) = (one.footprint(), one.id);
            if let Some(torch) = one.torch() {
                lit.add(at, optics.torch, torch.is_lit, LightKind::Carried(id));
            }
            if one.is_under(Status::Glowing) {
                lit.add(at, optics.glow, true, LightKind::Spell(id));
            }
            if one.is_under(Status::Shrouded) {
                lit.add(at, optics.shroud.0, true, LightKind::Darkness(id));
            }
        }
        lit
    }

    /// The same, without the sources that can make no difference: by day, all but darkness.
    pub(super) fn light_to_see_by(self) -> Illumination<'w> {
        let (map, ambient, optics) = (self.map(), self.encounter().lighting.ambient, self.rules().optics());
        let mut all = Fighter::all(self.field, self.source);
        if ambient < Light::Bright || self.field.has_shrouds && all.any(|one| one.is_under(Status::Shrouded)) {
            return self.illumination();
        }
        Illumination { map, ambient, optics, sources: SmallVec::new() }
    }

    pub fn zone_of(self, flame: Flame) -> Option<ZoneId> {
        self.field.flames.iter().find(|it| it.1 == flame).map(|it| it.0)
    }

    /// The open squares that it sees, row by row, each with how well.
    pub fn squares_seen(self) -> Vec<(Square, Light)> {
        let (lit, map) = (self.illumination(), self.map());
        let open = map.squares().filter(|&square| map.fits(Footprint::single(square)));
        let view = |square| (square, lit.view(self.footprint(), &self.senses(), lit.over(square)));
        if self.is_awake() { open.map(view).filter(|it| it.1 > Light::Dark).collect() } else { Vec::new() }
    }
}

impl Battle {
    pub fn illumination(&self) -> Illumination<'_> {
        self.fighter(CreatureId(0)).illumination()
    }
}

/// The command that takes one flame away, or puts one down, or both.
pub fn swap_flame(old: Option<ZoneId>, new: Option<Flame>) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        if let Some(&entity) = old.and_then(|old| world.resource::<Battlefield>().zones.get(&old)) {
            world.despawn(entity);
        }
        let zones = &world.resource::<Battlefield>().zones;
        let free = (0..).map(ZoneId).find(|id| !zones.contains_key(id));
        if let Some(zone) = free.zip(new) {
            world.spawn(zone);
        }
        index_flames(world);
    }
}

/// Brings the battlefield's copies up to date. One that a save puts where there is no such place is left out.
pub(super) fn index_flames(world: &mut World) {
    let field = world.resource::<Battlefield>();
    let fits = |(_, flame): &(ZoneId, Flame)| match *flame {
        Flame::Torch { at, .. } => field.map.contains(at),
        Flame::DousedLamp(index) => usize::from(index) < field.encounter.lighting.lamps.len(),
    };
    let flames = field.zones.iter().filter_map(|(&id, &it)| Some((id, *world.get(it)?))).filter(fits).collect();
    world.resource_mut::<Battlefield>().flames = flames;
}
