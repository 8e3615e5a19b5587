//! What the pointer does on the editor's board.

use super::state::{Editor, Gesture, Selection};
use super::tools::Tool;
use crate::app::screens::prelude::*;
use crate::content::{Figure, Lamp, Lighting};
use crate::grid::{Feet, Zone};

pub fn apply(mut editor: ResMut<Editor>, mut pointer: ResMut<Pointer>, controls: Controls) {
    let editor = &mut *editor;
    if pointer.backed_out {
        editor.back_out();
    }
    if let Some(point) = pointer.at.filter(|_| pointer.pressed) {
        editor.notice.clear();
        editor.history.close_step();
        editor.gesture = begin(editor, point.square(), pointer.body);
    }
    pointer.captured = editor.gesture.is_some();
    if let Some(mut gesture) = editor.gesture.take() {
        // A fifth of a square is fine enough to tell the edges apart.
        let moved = |point: &Point| {
            gesture.points.last().is_none_or(|&last| (*point - last).length() > 0.2 || point.square() != last.square())
        };
        if let Some(point) = pointer.at.filter(moved) {
            gesture.points.push(point);
            go_on(editor, &gesture, controls.pressed(&Control::Extend));
        }
        if pointer.held {
            editor.gesture = Some(gesture);
        } else {
            editor.history.close_step();
        }
    }
}

fn begin(editor: &mut Editor, square: Square, body: Option<Footprint>) -> Option<Gesture> {
    let mut carried = None;
    match editor.tools.tool {
        Tool::Place => {
            editor.place(square);
            return None;
        }
        Tool::Paste => {
            editor.paste(square);
            return None;
        }
        Tool::Note => {
            (editor.selection, editor.starts_note) = (Selection::Note(square), true);
            return None;
        }
        Tool::Select => {
            let area = Some(editor.selection).filter(|it| matches!(it, Selection::Area(zone) if zone.contains(square)));
            let creature = body.and_then(|body| editor.placements.of(body));
            let light = editor.draft().lamp(square).map(|_| Selection::Light(square));
            // A flier leaves its square to a light.
            carried = area.or(creature.map(Selection::Creature)).or(light);
            carried = carried.or(editor.placements.at(square).map(Selection::Creature));
            editor.selection = carried.unwrap_or(Selection::Nothing);
        }
        _ => {}
    }
    Some(Gesture { base: editor.draft().clone(), carried, points: Vec::new() })
}

fn go_on(editor: &mut Editor, Gesture { base, carried, points }: &Gesture, shifted: bool) {
    let (from, to) = (points[0].square(), points[points.len() - 1].square());
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let mut draft = base.clone();
    match (editor.tools.tool, *carried) {
        (Tool::Select, Some(Selection::Creature(index))) => {
            let at = draft.creatures()[index].at.offset(dx, dy);
            if shifted && (dx, dy) != (0, 0) {
                editor.selection = draft.copy_creature(index, at).map_or(editor.selection, Selection::Creature);
            } else {
                draft.move_creature(index, at);
                editor.selection = Selection::Creature(index);
            }
        }
        (Tool::Select, Some(Selection::Area(zone))) => {
            // What went over the edge of the map would be lost.
            let (map, held) = (draft.map().zone(), zone.offset(dx, dy));
            let zone_to = held.offset(
                (-held.first.x).max(0) + (map.last.x - held.last.x).min(0),
                (-held.first.y).max(0) + (map.last.y - held.last.y).min(0),
            );
            if zone_to != zone
                && let Some(clip) = if shifted { draft.copy(zone) } else { draft.cut(zone) }
            {
                draft.paste(&clip, zone_to.first);
            }
            editor.selection = Selection::Area(zone_to);
        }
        (Tool::Select, Some(Selection::Light(at))) => {
            let is_free = draft.lamp(to).is_none();
            if shifted && is_free {
                draft.set_lamp(to, draft.lamp(at));
            } else {
                draft.move_lamp(at, to);
            }
            editor.selection = Selection::Light(if is_free { to } else { at });
        }
        (Tool::Light, _) => {
            let dragged = Feet::from_squares((middle(to) - middle(from)).length().round() as i32);
            draft.set_lamp(from, Some(if from == to { draft.lamp(from).unwrap_or(Lamp::TORCH) } else { dragged }));
            if draft.lamp(from).is_none() {
                editor.notice = format!("An encounter holds at most {} lights.", Lighting::MAX_LAMPS);
            }
            editor.selection = Selection::Light(from);
        }
        (Tool::Select, _) => {
            let noted = from == to && draft.notes().iter().any(|note| note.at == to);
            editor.selection = if noted { Selection::Note(to) } else { Selection::Area(Zone::new(from, to)) };
        }
        _ => editor.tools.draw(&mut draft, points, shifted),
    }
    editor.edit_field("drag", |now| *now = draft);
}

impl Editor {
    /// Puts down the chosen kind, on the chosen side.
    pub fn place(&mut self, at: Square) {
        let (kind, side) = (self.kind.clone(), self.side_to_join());
        let added = self.edit(|draft| {
            let side = draft.side(&side);
            draft.add_creature(Figure::new(&kind, side, at))
        });
        match added {
            Some(index) => self.selection = Selection::Creature(index),
            None => self.notice = "An encounter holds at most 500 creatures.".into(),
        }
    }

    /// Takes back the drag under way, or else puts the tool down, or else selects nothing.
    pub fn back_out(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            self.selection = gesture.carried.unwrap_or(Selection::Nothing);
            self.edit_field("drag", |now| *now = gesture.base);
            self.history.close_step();
        } else if std::mem::replace(&mut self.tools.tool, Tool::Select) == Tool::Select {
            self.selection = Selection::Nothing;
        }
    }
}
