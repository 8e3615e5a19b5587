//! The dialog of settings and help, over any screen.

mod answers;
mod dialog;
mod general;
mod help;
mod keys;
mod legend;

use crate::app::screens::prelude::*;

pub fn plugin(app: &mut App) {
    probe::report_as(app, "settings", dialog::report);
    app.init_resource::<dialog::Dialog>()
        .add_systems(Update, dialog::read_keys.in_set(Phase::Act))
        .add_systems(EguiPrimaryContextPass, dialog::show.in_set(Layer::Settings));
}
