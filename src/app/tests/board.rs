//! Zooming, turning and fitting the board.

use std::sync::Arc;

use crate::app::board::View;
use crate::app::prelude::*;
use crate::grid::Map;
use crate::present::paint::Point;

fn fitted(is_flat: bool) -> (View, Arc<Map>) {
    let (mut view, map) = (View::default(), Arc::new(Map::new(18, 12)));
    view.frame = Rect::from_min_max(pos2(240.0, 60.0), pos2(980.0, 630.0));
    view.follow(&map, is_flat);
    (view, map)
}

#[test]
fn a_fitted_map_lies_within_the_frame() {
    // From an angle the two sides lie end to end, each square 0.8 across.
    for (is_flat, across) in [(true, 18.0), (false, 24.0)] {
        let (view, _) = fitted(is_flat);
        assert!(view.inner().contains_rect(view.map_rect()));
        assert!(view.map_rect().width() + across > view.room().width(), "a pixel more to each square would not fit");
    }
}

#[test]
fn zoom_holds_the_point_under_the_cursor_and_ends_at_the_fit() {
    for is_flat in [true, false] {
        let ((mut view, _), cursor) = (fitted(is_flat), pos2(700.0, 300.0));
        let held = view.drawn_at(cursor);
        view.zoom(2.0, cursor);
        assert!(view.place(held).distance(cursor) < 1.0);
        view.zoom(0.1, cursor);
        assert_eq!(view.placing(), fitted(is_flat).0.placing());
    }
}

#[test]
fn turning_a_zoomed_board_keeps_its_middle_and_four_turns_come_round() {
    let (mut view, map) = fitted(false);
    view.zoom(3.0, view.to_screen(Point::new(4.0, 3.0)));
    let middle = view.projection().pick(view.drawn_at(view.room().center())).unwrap();
    let corner = view.to_screen(Point::default());
    for turn in 1..=4 {
        view.turn(1);
        view.follow(&map, false);
        assert!(view.to_screen(middle).distance(view.room().center()) < 4.0);
        assert_eq!(view.to_screen(Point::default()).distance(corner) < 4.0, turn == 4);
    }
}
