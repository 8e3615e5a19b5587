//! The light of a fight as one side sees it. It is plain data, so it can follow a move square by square.

use std::sync::Arc;

use super::{Shade, Shading};
use crate::battle::{Battle, CreatureId, Illumination, LightKind, LightSource, Optics, Team};
use crate::content::{Light, Senses, SideId};
use crate::grid::{Footprint, Map, Square};

#[derive(Clone, PartialEq)]
struct Eye {
    who: CreatureId,
    at: Footprint,
    senses: Senses,
}

pub struct Lookout {
    map: Arc<Map>,
    ambient: Light,
    optics: &'static Optics,
    /// All of them, since one that is out of sight still lights what is not.
    sources: Vec<LightSource>,
    /// As the side believes them to be. These are drawn.
    known_sources: Vec<LightSource>,
    /// With none there is no fog.
    eyes: Option<Vec<Eye>>,
    /// By [`Map::index`].
    explored: Vec<bool>,
    /// `None` while it is out of date.
    shading: Option<Arc<Shading>>,
}

impl Lookout {
    /// `viewer` is a side with the fight as it believes it. There is none by day with no fog and no lamp.
    pub fn of(battle: &Battle, viewer: Option<(SideId, &Battle)>) -> Option<Self> {
        let Illumination { ambient, optics, sources, .. } = battle.illumination();
        if viewer.is_none() && ambient == Light::Bright && sources.is_empty() {
            return None;
        }
        let (map, sources) = (battle.map().clone(), sources.to_vec());
        let eyes = viewer.map(|(side, _)| {
            let lead = Team::of_sides(battle.encounter())[usize::from(side.0)].lead;
            let members = battle.fighters().filter(|one| one.team().lead == lead && one.is_awake());
            members.map(|one| Eye { who: one.id, at: one.footprint(), senses: one.senses() }).collect()
        });
        let known = viewer.and_then(|(side, _)| battle.knowledge(side));
        let explored = map.squares().map(|square| known.is_none_or(|known| known.has_explored(square))).collect();
        let known_sources = viewer.map_or_else(|| sources.clone(), |(_, it)| it.illumination().sources.to_vec());
        Some(Lookout { map, ambient, optics, sources, known_sources, eyes, explored, shading: None })
    }

    /// Spares working the shading out again, if nothing that it depends on is different.
    pub fn follow(&mut self, old: Lookout) {
        let is_alike = Arc::ptr_eq(&self.map, &old.map)
            && (&self.sources, &self.known_sources) == (&old.sources, &old.known_sources)
            && (&self.eyes, &self.explored) == (&old.eyes, &old.explored);
        self.shading = old.shading.filter(|_| is_alike);
    }

    /// Its eyes and its light go with it. Says whether it has either.
    pub fn move_to(&mut self, who: CreatureId, place: Footprint) -> bool {
        use LightKind::*;
        let is_borne = |it: &&mut LightSource| [Carried(who), Spell(who), Darkness(who)].contains(&it.kind);
        let eyes = self.eyes.iter_mut().flatten().filter(|eye| eye.who == who).map(|eye| &mut eye.at);
        let mut moved = eyes.chain(self.sources.iter_mut().filter(is_borne).map(|it| &mut it.at)).peekable();
        let matters = moved.peek().is_some();
        moved.for_each(|at| *at = place);
        self.shading.take_if(|_| matters);
        matters
    }

    /// Brings [`Lookout::shading`] up to date. What is seen stays explored.
    pub fn look(&mut self) {
        if self.shading.is_none() {
            let (map, sources) = (&*self.map, self.sources.iter().copied().collect());
            let lit = Illumination { map, ambient: self.ambient, optics: self.optics, sources };
            let shading = Shading::new(&lit, self.known_sources.clone(), |square| self.shade(&lit, square));
            let seen = map.squares().filter(|&square| shading.at(square) > Shade::Dark);
            seen.for_each(|square| self.explored[map.index(square)] = true);
            self.shading = Some(Arc::new(shading));
        }
    }

    pub fn shading(&self) -> Option<&Arc<Shading>> {
        self.shading.as_ref()
    }

    fn shade(&self, lit: &Illumination, square: Square) -> Shade {
        let (map, there) = (lit.map, lit.over(square));
        let Some(eyes) = &self.eyes else { return Shade::of(lit, square) };
        let is_open = !map.terrain(square).is_solid();
        let has_line = |eye: &Eye| !eye.senses.blind && map.has_line(map.place(eye.at), map.place(there));
        if is_open && eyes.iter().any(|eye| lit.view(eye.at, &eye.senses, there) > Light::Dark) {
            Shade::of(lit, square).max(Shade::Darkvision)
        } else if !self.explored[map.index(square)] {
            Shade::Unknown
        } else if is_open && self.ambient != Light::Bright && eyes.iter().any(has_line) {
            Shade::Dark
        } else {
            Shade::Remembered
        }
    }
}
