//! The pieces that panels are made of. None of them knows which screen it is on.

mod browser;
mod buttons;
mod card;
pub mod catalogue;
mod forecast;
mod histogram;
mod inputs;
mod layout;
mod log;
mod options;
mod pictures;
mod portrait;
mod shapes;
mod sheet;
mod sides;
mod summary;

pub use browser::Browser;
pub use buttons::{Tile, button, choice, choices, confirmation, plain_button, primary_button, toggle, tools};
pub use card::card;
pub use catalogue::Catalogue;
pub use forecast::Forecast;
pub use inputs::{feet, pick, ruleset, stepper};
pub use layout::{caption, excerpt, fixed, float, fold, heading, labelled, notice, plot, root, space, top_bar};
pub use log::{Highlight, LogView};
pub use options::{options, parse_seed, seed};
pub use pictures::{figure_in, glyph, glyph_in, texture, token, token_in};
pub use portrait::{Portrait, everyone};
pub use shapes::shapes;
pub use sheet::{rule_text, sheet};
pub use sides::{choose_by_side, rate_bar, side_name};
pub use summary::{caveats, rates, summary};
