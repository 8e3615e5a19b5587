//! The board: a map with tokens and marks, turned, zoomed and panned, that reports what is pointed at.
//!
//! It knows nothing of fights. A screen fills the [`Board`], sets [`View::frame`], and reads the [`Pointer`].

mod areas;
mod contents;
mod cursor;
mod landscape;
mod light;
mod margins;
mod overlay;
mod pointer;
mod scenery;
mod sprites;
mod terrain;
mod tokens;
mod view;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::grid::Map;
use crate::present::paint::{Mark, Piece};
pub use contents::{Ground, Marks, Tokens, hatched, middle, middle_of_edge, outlined};
pub use cursor::{Arrows, Cursor, roam};
use light::BoardLight;
pub use margins::Margins;
#[cfg(test)]
pub use margins::clear_room;
pub use pointer::{Pointer, buttons, pick};
pub use scenery::Scenery;
pub use view::View;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ground>().init_resource::<Tokens>().init_resource::<Marks>();
    app.add_plugins((view::plugin, pointer::plugin, terrain::plugin, areas::plugin, tokens::plugin, overlay::plugin));
    app.add_plugins((scenery::plugin, landscape::plugin, cursor::plugin, light::plugin));
}

#[derive(SystemParam)]
pub struct Board<'w> {
    pub scenery: ResMut<'w, Scenery>,
    /// Set it before [`Board::show`].
    pub light: ResMut<'w, BoardLight>,
    ground: ResMut<'w, Ground>,
    tokens: ResMut<'w, Tokens>,
    marks: ResMut<'w, Marks>,
}

impl Board<'_> {
    pub fn show(&mut self, map: &Arc<Map>, mut tokens: Vec<Piece>, marks: Vec<Mark>) {
        self.light.darkness().inspect(|shading| shading.tint(&mut tokens));
        self.ground.0 = Some(map.clone());
        self.tokens.set_if_neq(Tokens(tokens));
        self.marks.set_if_neq(Marks(marks));
    }
}

/// Empties the board, as a screen does when it is left.
pub fn clear(mut board: Board, mut view: ResMut<View>, mut cursor: ResMut<Cursor>) {
    board.scenery.background = None;
    board.light.set(None);
    (*board.ground, *board.tokens, *board.marks, *cursor) = default();
    view.reset();
}
