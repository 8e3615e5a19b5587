//! What is selected, what can be done with it, and the editor's keys.

use super::state::{Editor, Selection};
use super::tools::Tool;
use crate::app::screens::prelude::*;
use crate::content::{Brush, Mirror, Note};
use crate::grid::{Feet, Map, Zone};

pub fn shortcuts(mut editor: ResMut<Editor>, controls: Controls, pointer: Res<Pointer>) {
    if pointer.lift != 0 && editor.gesture.is_none() {
        editor.lift(Feet::from_squares(pointer.lift));
    }
    for control in controls.get_just_pressed() {
        match control {
            Control::Undo => editor.undo(),
            Control::Redo => editor.redo(),
            Control::Back => editor.back_out(),
            // The rest would pull the draft out from under a drag.
            _ if editor.gesture.is_some() => {}
            Control::Slot(slot) => {
                editor.tools.tool = Tool::BAR.get(usize::from(slot)).map_or(editor.tools.tool, |it| it.0)
            }
            Control::Copy => editor.copy(),
            Control::Cut => editor.cut(),
            Control::Paste => editor.pick_up_clipboard(),
            Control::Delete => editor.delete(),
            Control::SelectAll => {
                (editor.selection, editor.tools.tool) = (Selection::Area(editor.draft().map().zone()), Tool::Select);
            }
            _ => {}
        }
    }
}

impl Editor {
    /// A creature is copied with the square that it starts from.
    fn zone(&self) -> Option<Zone> {
        match self.selection {
            Selection::Area(zone) => Some(zone),
            Selection::Creature(index) => self.draft().creatures().get(index).map(|it| Zone::new(it.at, it.at)),
            Selection::Note(square) | Selection::Light(square) => Some(Zone::new(square, square)),
            Selection::Nothing => None,
        }
    }

    pub fn copy(&mut self) {
        if let Some(clip) = self.zone().and_then(|zone| self.draft().copy(zone)) {
            self.clipboard = Some(clip);
            self.notice = format!("Copied. {} picks it up, and a click puts it down.", Control::Paste.key());
        }
    }

    pub fn cut(&mut self) {
        match self.selection {
            Selection::Area(zone) => self.clipboard = self.edit(|draft| draft.cut(zone)),
            _ => {
                self.copy();
                self.delete();
            }
        }
    }

    pub fn pick_up_clipboard(&mut self) {
        match self.clipboard {
            Some(_) => self.tools.tool = Tool::Paste,
            None => self.notice = "Nothing has been copied.".into(),
        }
    }

    pub fn paste(&mut self, at: Square) {
        if let Some(clip) = self.clipboard.clone() {
            self.selection = Selection::Area(clip.map().zone().offset(at.x, at.y));
            self.tools.tool = Tool::Select;
            self.edit(|draft| draft.paste(&clip, at));
        }
    }

    pub fn delete(&mut self) {
        let selection = std::mem::replace(&mut self.selection, Selection::Nothing);
        self.edit(|draft| match selection {
            Selection::Creature(index) => draft.remove_creature(index),
            Selection::Area(zone) => draft.paint(Brush::Erase, zone.squares()),
            Selection::Note(at) => draft.set_note(Note { at, text: String::new(), secret: false }),
            Selection::Light(at) => draft.set_lamp(at, None),
            Selection::Nothing => {}
        });
    }

    /// Changes the altitude of the selected creature, or how far the selected light shines.
    fn lift(&mut self, by: Feet) {
        match self.selection {
            Selection::Creature(index) => {
                let Some(placed) = self.placements.placed(index) else { return };
                if placed.creature.speeds.fly == Feet(0) && placed.start.altitude == Feet(0) {
                    return self.notice = format!("{} cannot fly. Its sheet can give it a fly speed.", placed.name);
                }
                self.set_altitude(index, (placed.start.altitude + by).clamp(Feet(0), Map::MAX_ALTITUDE));
            }
            Selection::Light(at) => {
                self.edit_field(&format!("light {at}"), |draft| draft.set_lamp(at, draft.lamp(at).map(|it| it + by)));
            }
            _ => {}
        }
    }

    pub fn set_altitude(&mut self, index: usize, altitude: Feet) {
        let ron = (altitude != Feet(0)).then(|| altitude.0.to_string());
        let set =
            self.edit_field(&format!("{index} altitude"), |it| it.set_override(index, "altitude", ron.as_deref()));
        self.notice = set.err().map(|mistakes| mistakes.to_string()).unwrap_or_default();
    }

    pub fn mirror(&mut self, zone: Zone, mirror: Mirror) {
        let library = self.library.clone();
        self.edit(|draft| draft.mirror(zone, mirror, &library));
    }
}
