//! The light on the board. Pictures of the ground are kept as by day, and shaded again wherever the light changes.

use std::sync::Arc;

use super::sprites::image;
use crate::app::prelude::*;
use crate::battle::{Illumination, LightSource};
use crate::content::{Encounter, Light};
use crate::grid::Map;
use crate::present::paint::{Shading, Unlit};
use crate::rules;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardLight>().add_systems(Update, relight.in_set(Phase::Draw));
}

/// A screen sets it. Until then it is day.
#[derive(Resource, Default)]
pub struct BoardLight {
    shading: Option<Arc<Shading>>,
    /// What that was worked out from, if it was worked out here.
    source: Option<(Arc<Map>, Light, Vec<LightSource>)>,
    revision: u64,
}

impl BoardLight {
    pub fn set(&mut self, shading: Option<Arc<Shading>>) {
        let is_new = shading.as_ref().map(Arc::as_ptr) != self.shading.as_ref().map(Arc::as_ptr);
        *self = BoardLight { shading, source: None, revision: self.revision + u64::from(is_new) };
    }

    /// With no fog. `map` is that of `lit`. It may be called in every frame.
    pub fn set_up(&mut self, map: &Arc<Map>, lit: &Illumination) {
        let is_known = |old: &(Arc<Map>, _, Vec<_>)| {
            Arc::ptr_eq(&old.0, map) && old.1 == lit.ambient && old.2[..] == lit.sources[..]
        };
        if !self.source.as_ref().is_some_and(is_known) {
            self.set(Shading::of(lit).map(Arc::new));
            self.source = Some((map.clone(), lit.ambient, lit.sources.to_vec()));
        }
    }

    /// The same, as an encounter starts.
    pub fn of_encounter(&mut self, encounter: &Encounter) {
        self.set_up(&encounter.map, &Illumination::of(encounter, rules::optics(encounter.rules())));
    }

    pub fn shading(&self) -> Option<&Arc<Shading>> {
        self.shading.as_ref()
    }

    /// Unless the ground looks as it does by day.
    pub(super) fn darkness(&self) -> Option<&Arc<Shading>> {
        self.shading().filter(|shading| shading.darkens())
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }
}

/// A sprite of the ground that takes its picture from this.
#[derive(Component)]
pub struct Relit {
    unlit: Unlit,
    shown_in: Option<Arc<Shading>>,
}

impl Relit {
    pub fn new(unlit: Unlit) -> Self {
        Relit { unlit, shown_in: None }
    }
}

/// All in one frame, so that no two parts of the board disagree.
pub fn relight(
    light: Res<BoardLight>,
    mut sprites: Query<(&mut Sprite, &mut Relit)>,
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
) {
    let Some(shading) = light.darkness() else { return };
    for (mut sprite, mut relit) in &mut sprites {
        let old = relit.shown_in.replace(shading.clone());
        if !old.is_some_and(|old| Arc::ptr_eq(&old, shading) || relit.unlit.coverage.is_alike_in(&old, shading)) {
            sprite.image = images.add(image(relit.unlit.lit(shading), false));
            wake.keep();
        }
    }
}
