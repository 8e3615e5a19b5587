//! Zooming and fitting the board.

use crate::app::board::View;
use crate::app::prelude::*;

fn fitted() -> View {
    let frame = Rect::from_min_max(pos2(240.0, 60.0), pos2(980.0, 630.0));
    let mut view = View::default();
    (view.frame, view.extent) = (frame, vec2(18.0, 12.0));
    view.fit();
    view
}

#[test]
fn a_fitted_map_lies_within_the_frame() {
    let view = fitted();
    assert!(view.inner().contains_rect(view.map_rect()));
    assert!(view.map_rect().width() + 18.0 > view.room().width(), "a pixel more to each square would not fit");
}

#[test]
fn zoom_holds_the_point_under_the_cursor_and_ends_at_the_fit() {
    let (mut view, cursor) = (fitted(), pos2(700.0, 300.0));
    let held = view.to_board(cursor);
    view.zoom(2.0, cursor);
    assert!(view.to_screen(held).distance(cursor) < 1.0);
    view.zoom(0.1, cursor);
    assert!(view == fitted());
}
