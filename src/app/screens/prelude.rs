//! What the screens share: the board and what is drawn on it, the widgets, the keys and the game in progress.

pub use crate::grid::{Footprint, Square};
pub use crate::present::narrate::capitalised;
pub use crate::present::paint::{Font, Mark, Piece, Point, palette};

pub use crate::app::board::{Board, Pointer, View, hatched, middle, outlined};
pub use crate::app::game::{Levels, Playback, SaveRequest, Session, Setup, fresh_seed};
pub use crate::app::input::{Control, Controls};
pub use crate::app::prelude::*;
pub use crate::app::settings::Settings;
pub use crate::app::sounds::Sounds;
pub use crate::app::tabs::Tabs;
pub use crate::app::widgets::{self, Catalogue, Forecast, Highlight, LogView, Portrait, Tile, fixed};
