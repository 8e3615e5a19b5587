//! Where a plate docks, where the map goes, and how many tokens the order of turns shows.

use crate::app::board::clear_room;
use crate::app::screens::play::floating::plate::Dock;
use crate::app::screens::play::panels::order::fit;
use crate::app::screens::prelude::*;

fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(pos2(left, top), vec2(width, height))
}

/// The smallest window, where the bar runs on under the dock.
fn dock() -> Dock {
    let (card, log) = (rect(10.0, 440.0, 264.0, 170.0), rect(790.0, 55.0, 300.0, 160.0));
    Dock {
        room: rect(64.0, 10.0, 1026.0, 600.0),
        panels: vec![card, log],
        in_use: vec![rect(284.0, 558.0, 700.0, 52.0)],
    }
}

#[test]
fn a_plate_docks_bottom_right_and_the_next_stacks_on_it() {
    let (mut dock, size) = (dock(), vec2(300.0, 100.0));
    let first = dock.place(size, &[]);
    assert_eq!(first, rect(790.0, 448.0, 300.0, 100.0), "above the bar");
    dock.in_use.push(first);
    assert_eq!(dock.place(size, &[]), rect(790.0, 338.0, 300.0, 100.0));
}

#[test]
fn a_plate_hides_neither_its_subject_nor_the_bar_wherever_that_stands() {
    let dock = dock();
    for size in [vec2(300.0, 120.0), vec2(300.0, 380.0)] {
        for (x, y) in (0..22).flat_map(|x| (0..12).map(move |y| (x as f32 * 50.0, y as f32 * 50.0))) {
            let subject = rect(x, y, 160.0, 90.0);
            let plate = dock.place(size, &[(subject, 400.0)]);
            assert!(dock.room.contains_rect(plate), "{subject}");
            assert!([subject, dock.in_use[0]].iter().all(|it| !it.intersect(plate).is_positive()), "{subject}");
        }
    }
}

#[test]
fn a_crowd_leaves_a_place_for_the_rest_of_the_order() {
    for (count, shown, pitch) in [(1, 1, 44.0), (10, 10, 44.0), (12, 12, 36.0), (13, 11, 36.0), (100, 11, 36.0)] {
        assert_eq!(fit(440.0, count), (shown, pitch));
    }
}

#[test]
fn a_diamond_fills_the_window_and_a_rectangle_keeps_between_the_corners() {
    let (most, bounds) = (rect(0.0, 0.0, 1280.0, 640.0), rect(0.0, 0.0, 20.0, 10.0));
    let panels = [rect(0.0, 500.0, 260.0, 140.0), rect(1020.0, 0.0, 260.0, 140.0)];
    let diamond = [bounds.left_center(), bounds.center_top(), bounds.right_center(), bounds.center_bottom()];
    assert_eq!(clear_room(&diamond, bounds, most, &panels), most);
    let room = clear_room(&[bounds.left_bottom(), bounds.right_top()], bounds, most, &panels);
    let width = room.width().min(2.0 * room.height());
    let map = Rect::from_center_size(room.center(), vec2(width, width / 2.0));
    assert!(width >= 760.0 && panels.iter().all(|panel| !panel.intersects(map)), "{map}");
}
