//! The focus among the buttons, and the search for a creature.

use bevy_egui::egui::{Id, LayerId, Pos2, Rect, Sense, Vec2, WidgetRect, pos2, vec2};

use crate::app::focus::stops::{scroll_to, spot, toward};
use crate::app::widgets::catalogue::matches;
use crate::content::Library;

/// A button of 100 by 30, in a list that shows down to 200.
fn button(x: f32, y: f32) -> WidgetRect {
    let (rect, id) = (Rect::from_min_size(pos2(x, y), vec2(100.0, 30.0)), Id::new([x as i32, y as i32]));
    let interact_rect = rect.intersect(Rect::from_min_max(Pos2::ZERO, pos2(900.0, 200.0)));
    let (layer_id, sense) = (LayerId::background(), Sense::CLICK);
    WidgetRect { id, parent_id: id, layer_id, rect, interact_rect, sense, enabled: true }
}

#[test]
fn an_arrow_keeps_to_its_column_and_follows_a_list_out_of_sight() {
    let stops = [button(0.0, 100.0), button(110.0, 135.0), button(0.0, 170.0), button(0.0, 210.0)];
    assert_eq!(toward(&stops, &stops[0], Vec2::DOWN), Some(&stops[2]));
    assert_eq!(toward(&stops, &stops[0], Vec2::RIGHT), Some(&stops[1]));
    assert_eq!(toward(&stops, &stops[0], Vec2::UP), None);
    assert_eq!(toward(&stops, &stops[2], Vec2::DOWN), Some(&stops[3]));
    assert!(scroll_to(&stops[3]) <= -40.0 && spot(&stops[3]).y < 200.0);
    assert_eq!(scroll_to(&stops[2]), 0.0);
}

#[test]
fn every_word_of_a_search_must_be_found_in_any_case() {
    let ogre = Library::shipped().creature("ogre").unwrap();
    assert!(["", "OGR", "large giant", " greatclub  toughness"].iter().all(|search| matches(&ogre, search)));
    assert!(!matches(&ogre, "large undead"));
}
