//! The tools, and undo.

use crate::app::screens::editor::history::History;
use crate::app::screens::editor::tools::{Ink, Tool, Toolbox};
use crate::app::screens::prelude::*;
use crate::content::{Brush, Draft};
use crate::grid::{Barrier, Feet, Map};

fn drawn(tool: Tool, ink: Ink, points: &[(f32, f32)]) -> Draft {
    let mut draft = Draft::new("Test", Map::new(5, 4));
    let points: Vec<_> = points.iter().map(|&(x, y)| Point::new(x, y)).collect();
    Toolbox { tool, ink, ..Toolbox::default() }.draw(&mut draft, &points, false);
    draft
}

fn letters(draft: &Draft) -> String {
    draft.map().squares().map(|square| draft.map().letter(square)).collect()
}

#[test]
fn a_room_has_walls_round_floor_and_a_quick_brush_leaves_no_gaps() {
    let ink = Toolbox::default().ink;
    assert_eq!(
        letters(&drawn(Tool::Room, ink, &[(3.5, 2.5), (0.5, 0.5)])),
        ["####.", "#..#.", "####.", "....."].concat()
    );
    assert_eq!(
        letters(&drawn(Tool::Brush, ink, &[(0.5, 1.5), (4.5, 1.5)])),
        [".....", "#####", ".....", "....."].concat()
    );
}

#[test]
fn a_stroke_raises_each_square_once_however_often_it_passes() {
    let ink = Ink::Squares(Brush::Raise(Feet(5)));
    let draft = drawn(Tool::Brush, ink, &[(0.5, 0.5), (2.5, 0.5), (0.5, 0.5)]);
    assert_eq!(draft.map().ground(Square::new(1, 0)), Feet(5));
}

#[test]
fn thin_walls_go_on_the_edge_clicked_or_between_the_corners_dragged() {
    let (ink, parted) = (Ink::Edges(Some(Barrier::Wall), false), |draft: &Draft, y| {
        draft.map().is_parted(Square::new(1, y), Square::new(2, y))
    });
    let clicked = drawn(Tool::Brush, ink, &[(1.9, 1.4)]);
    assert_eq!([0, 1, 2].map(|y| parted(&clicked, y)), [false, true, false]);
    let dragged = drawn(Tool::Line, ink, &[(2.1, 0.1), (1.9, 2.1)]);
    assert_eq!([0, 1, 2].map(|y| parted(&dragged, y)), [true, true, false]);
}

fn rename(history: &mut History, field: &str, name: &str) {
    history.edit(field, |draft| draft.name = name.to_owned());
}

#[test]
fn typing_in_one_field_is_one_step_and_no_change_is_none() {
    let mut history = History::new(Draft::new("a", Map::new(2, 2)));
    for (field, name) in [("name", "ab"), ("name", "abc"), ("", "abc"), ("", "d"), ("", "e")] {
        rename(&mut history, field, name);
    }
    for earlier in ["d", "abc", "a"] {
        history.undo();
        assert_eq!(history.now().name, earlier);
    }
    assert!(!history.can_undo());
    history.redo();
    assert_eq!(history.now().name, "abc");
    rename(&mut history, "name", "f");
    assert!(!history.can_redo());
}
