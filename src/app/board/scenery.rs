//! The picture under the map, decoded off the render thread.

use std::path::PathBuf;
use std::sync::Arc;

use super::view::View;
use crate::app::background;
use crate::app::prelude::*;
use crate::content::Background;
use crate::present::paint::{Backdrop, Picture};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(Update, load_picture.in_set(Phase::Draw))
        .add_systems(EguiPrimaryContextPass, tell_problem.in_set(Layer::Floating));
}

#[derive(Resource, Default)]
pub struct Scenery {
    /// The screen sets it.
    pub background: Option<Background>,
    /// By the encounter's file and the picture's name. It outlasts a change of screen.
    picture: background::Background<(Option<PathBuf>, String), Result<Arc<Picture>, String>>,
    shown: Option<(Background, Backdrop)>,
    revision: u64,
}

impl Scenery {
    pub fn backdrop(&self) -> Option<&Backdrop> {
        self.shown.as_ref().map(|(_, backdrop)| backdrop)
    }

    /// Changes whenever the backdrop does.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }
}

pub fn load_picture(mut scenery: ResMut<Scenery>, mut wake: ResMut<Wake>) {
    let Scenery { background, picture, shown, revision } = &mut *scenery;
    if let Some(background) = background {
        picture.ask((background.file().map(PathBuf::from), background.picture().to_owned()), &mut wake, || {
            let background = background.clone();
            move |_| Backdrop::of(&background).map(|backdrop| backdrop.picture)
        });
    }
    let wanted = background.as_ref().zip(picture.answer().and_then(|picture| picture.as_ref().ok()));
    let address = |(background, picture)| (background, Arc::as_ptr(picture));
    if wanted.map(address) != shown.as_ref().map(|(background, backdrop)| address((background, &backdrop.picture))) {
        *shown = wanted.map(|(background, picture)| (background.clone(), Backdrop::new(picture.clone(), background)));
        *revision += 1;
    }
}

fn tell_problem(mut contexts: EguiContexts, scenery: Res<Scenery>, view: Res<View>) {
    let (Ok(ctx), Some(_), Some(Err(problem))) = (contexts.ctx_mut(), &scenery.background, scenery.picture.answer())
    else {
        return;
    };
    let area = egui::Area::new("scenery".into()).interactable(false).fade_in(false).pivot(Align2::LEFT_BOTTOM);
    area.fixed_pos(view.inner().left_bottom() - vec2(0.0, 6.0)).show(ctx, |ui| {
        theme::plate().show(ui, |ui| {
            ui.set_max_width(view.inner().width() - 40.0);
            ui.label(theme::dim(format!("The background is left out. {problem}")).color(theme::DANGER));
        });
    });
}
