//! Where a note goes, and each token in the top bar.

use crate::app::screens::play::floating::plate::Plate;
use crate::app::screens::play::panels::top_bar::places;
use crate::app::screens::prelude::*;

#[test]
fn a_note_hides_neither_the_attacker_nor_the_landing_squares() {
    let mut view = View::default();
    (view.frame, view.square) = (Rect::from_min_size(Pos2::ZERO, vec2(780.0, 570.0)), 48.0);
    let size = vec2(300.0, 240.0);
    for start in (0..12).flat_map(|x| (0..11).map(move |y| Square::new(x, y))) {
        let line = (0..5).map(|along| Footprint::single(start.offset(along, 0)));
        let plate = Plate::beside(&view, Footprint::single(start.offset(1, 0))).clear_of(line);
        let note = Rect::from_min_size(plate.corner(size), size);
        assert!(view.frame.contains_rect(note));
        assert!(plate.clear.iter().all(|clear| !clear.shrink(2.0).intersects(note)), "from {start}");
    }
}

#[test]
fn everyone_has_a_place_of_its_own_in_the_bar() {
    let room = Rect::from_min_size(Pos2::ZERO, vec2(420.0, 52.0));
    for (count, side) in [(1, 52.0), (14, 30.0), (32, 26.0), (100, 13.0), (500, 6.5)] {
        let (centres, pitch) = places(room, count);
        let places: Vec<_> = centres.map(|centre| Rect::from_center_size(centre, Vec2::splat(pitch - 0.1))).collect();
        assert_eq!((places.len(), pitch), (count, side));
        assert!(places.iter().all(|&it| room.contains_rect(it)));
        assert!(places.iter().all(|&it| places.iter().filter(|other| other.intersects(it)).count() == 1));
    }
}
