//! How any screen opens the settings or the help.

use crate::app::input::Control;
use crate::app::prelude::*;
use crate::app::widgets::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    General,
    Prompts,
    Keys,
    Help,
}

/// Opens it in this frame or the next.
pub fn open(ctx: &Context, page: Page) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(page)));
    ctx.request_repaint();
}

pub fn take_opened(ctx: &Context) -> Option<Page> {
    ctx.data_mut(|data| data.remove_temp::<Option<Page>>(Id::NULL)).flatten()
}

/// The gear.
pub fn button(ui: &mut Ui) {
    let help = &format!("Scale, colours, animation, prompts and keys. {} opens the help.", Control::Help.key());
    let gear = Tile { label: "Settings", glyph: "settings", key: &Control::Settings.key(), help, ..default() };
    if gear.icon(ui).clicked() {
        open(ui.ctx(), Page::General);
    }
}
