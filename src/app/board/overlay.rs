//! What is drawn over the sprites: bars, badges, marks, the cursor, column letters and row numbers.

use super::contents::{Ground, Marks, Tokens};
use super::cursor::Cursor;
use super::pointer::Pointer;
use super::view::{GUTTER, View};
use crate::app::prelude::*;
use crate::app::widgets;
use crate::grid::{Map, Square};
use crate::present::paint::{Font, Point, over_the_pieces};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Board));
}

fn draw(
    mut contexts: EguiContexts,
    ground: Res<Ground>,
    tokens: Res<Tokens>,
    marks: Res<Marks>,
    (view, cursor, pointer): (Res<View>, Res<Cursor>, Res<Pointer>),
) {
    let (Ok(ctx), Some(map)) = (contexts.ctx_mut(), &ground.0) else { return };
    let painter = ctx.layer_painter(egui::LayerId::background()).with_clip_rect(view.frame);
    let projection = view.projection();
    if !view.is_flat() {
        let every = (24.0 / view.square).ceil() as usize;
        for (at, text) in projection.coordinates(every) {
            painter.text(
                view.place(at),
                Align2::CENTER_CENTER,
                text,
                theme::font(Font::Sans, 11.0),
                theme::TEXT.gamma_multiply(0.45),
            );
        }
    }
    let trimmings = tokens.0.iter().flat_map(|piece| piece.shapes(map, projection));
    widgets::shapes(&painter, view.origin, view.square, trimmings.chain(over_the_pieces(&marks.0, projection)));
    cursor.draw(&painter, &view, pointer.square());
    if view.is_flat() {
        coordinates(&painter, map, &view);
    }
}

/// They run along the map's edges, and stay at the frame's when those are out of sight.
fn coordinates(painter: &egui::Painter, map: &Map, view: &View) {
    let inner = view.inner();
    painter.rect_filled(view.frame.with_max_y(inner.top()), 0, theme::FRAME);
    painter.rect_filled(view.frame.with_max_x(inner.left()), 0, theme::FRAME);
    let corner = view.origin.max(inner.min);
    let every = (26.0 / view.square).ceil() as usize;
    let middle = |index: i16| view.to_screen(Point::corner(Square::new(index, index)).offset(0.5, 0.5));
    let write = |at, text: String| {
        painter.text(at, Align2::CENTER_CENTER, text, theme::font(Font::Sans, 12.0), theme::DIM);
    };
    for x in (0..map.width()).step_by(every).filter(|&x| inner.x_range().contains(middle(x).x)) {
        write(pos2(middle(x).x, corner.y - GUTTER * 0.45), Square::column_name(x));
    }
    for y in (0..map.height()).step_by(every).filter(|&y| inner.y_range().contains(middle(y).y)) {
        write(pos2(corner.x - GUTTER * 0.55, middle(y).y), (y + 1).to_string());
    }
}
