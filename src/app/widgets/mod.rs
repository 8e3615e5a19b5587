//! The pieces that panels are made of. None of them knows which screen it is on.

mod browser;
mod buttons;
mod card;
mod catalogue;
mod forecast;
mod inputs;
mod log;
mod pictures;
mod portrait;
mod rule;
mod shapes;
mod sheet;
mod sides;
mod summary;

use bevy_egui::egui::{self, LayerId, Ui, UiBuilder};

pub use browser::Browser;
pub use buttons::{Tile, choice, plain_button, primary_button, toggle};
pub use card::card;
pub use catalogue::Catalogue;
pub use forecast::Forecast;
pub use inputs::{feet, pick, ruleset, stepper};
pub use log::{Highlight, LogView};
pub use pictures::{glyph, texture, token};
pub use portrait::Portrait;
pub use rule::text as rule_text;
pub use shapes::shapes;
pub use sheet::sheet;
pub use sides::{choose_by_side, rate_bar, side_name};
pub use summary::{caveats, rates, summary};

use super::theme;
use crate::present::paint::Font;

/// The whole window, to put panels in.
pub fn root(ctx: &egui::Context) -> Ui {
    Ui::new(ctx.clone(), "root".into(), UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect()))
}

pub fn fixed(panel: egui::Panel, size: f32) -> egui::Panel {
    panel.resizable(false).show_separator_line(false).exact_size(size.round())
}

/// Text in no more than so many rows. Pointing at it shows whatever is cut off.
pub fn excerpt(ui: &Ui, text: String, colour: egui::Color32, rows: usize) -> egui::Label {
    let mut text = egui::text::LayoutJob::simple(text, theme::font(Font::Sans, 12.5), colour, ui.available_width());
    (text.wrap.max_rows, text.wrap.break_anywhere) = (rows, rows == 1);
    egui::Label::new(ui.painter().layout_job(text))
}

/// A small heading over a group.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(10.0);
    ui.label(theme::bold(text.to_uppercase(), 11.5).color(theme::DIM));
}
