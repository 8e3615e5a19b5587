//! Tells the board what the editor has on it.

use super::advice::Advice;
use super::state::{Editor, Selection};
use super::tools::{Tool, nearest_edge};
use crate::app::board::middle_of_edge;
use crate::app::screens::prelude::*;
use crate::battle::{CreatureId, Illumination, LightKind, LightSource};
use crate::content::{Behaviour, Bonds, Goal, Pose};
use crate::grid::Zone;
use crate::present::paint::{Posture, note_marks, secret_door_mark, secret_doors};
use crate::rules;

pub fn board(
    editor: Res<Editor>,
    advice: Res<Advice>,
    pointer: Res<Pointer>,
    mut board: Board,
    mut fixtures: Local<(Option<u64>, Vec<Mark>)>,
) {
    let draft = editor.draft();
    let tokens = (0..draft.creatures().len()).map(|index| piece(&editor, index));

    if fixtures.0 != Some(editor.history.revision()) {
        *fixtures = (Some(editor.history.revision()), self::fixtures(&editor));
    }
    let mut marks: Vec<_> = advice.marks().chain(fixtures.1.iter().cloned()).collect();
    match editor.selection {
        Selection::Area(zone) => marks.push(outlined(zone.squares(), palette::ACCENT)),
        Selection::Note(square) => marks.push(outlined([square], palette::ACCENT)),
        Selection::Light(square) => {
            let text = draft.lamp(square).unwrap_or_default().to_string();
            let label = Mark::Label { at: middle(square).offset(0.0, 0.7), text, colour: palette::GOLD };
            marks.extend([outlined([square], palette::ACCENT), label]);
        }
        Selection::Creature(_) | Selection::Nothing => {}
    }
    marks.extend(pointer.at.and_then(|point| cursor(&editor, point)));
    let note = draft.notes().iter().find(|note| Some(note.at) == pointer.square());
    marks.extend(note.into_iter().flat_map(|note| note_marks(draft.map(), note.at, &note.text)));
    board.light.set_up(draft.map(), &illumination(&editor));
    board.show(draft.map(), tokens.collect(), marks);
}

/// As the fight would start.
fn illumination(editor: &Editor) -> Illumination<'_> {
    let (draft, optics) = (editor.draft(), rules::optics(editor.draft().options.rules()));
    let mut lit = Illumination::of_lamps(&draft.lighting, draft.map(), optics);
    for index in 0..draft.creatures().len() {
        if editor.placements.placed(index).is_some_and(|placed| placed.start.torch && placed.arrives.is_none()) {
            let kind = LightKind::Carried(CreatureId(index as u16));
            lit.sources.push(LightSource {
                at: editor.placements.footprint(index),
                feet: optics.torch,
                is_lit: true,
                kind,
            });
        }
    }
    lit
}

fn piece(editor: &Editor, index: usize) -> Piece {
    let placed = editor.placements.placed(index);
    let look = editor.placements.look(index).clone();
    let mut piece = Piece::new(look, editor.placements.footprint(index));
    piece.trimmings.active = editor.selection == Selection::Creature(index);
    if let Some(placed) = placed {
        let badges = [
            (placed.behaviour == Behaviour::Hold, "pin"),
            (placed.behaviour == Behaviour::Wait, "ready"),
            (placed.start.hidden, "hide"),
            (placed.start.bonds != Bonds::Free, "grab"),
            (placed.start.surprised || editor.placements.faults(index).has_errors(), "warning"),
            (matches!(editor.draft().goal(), Goal::Defeat(name) if *name == placed.name), "crown"),
        ];
        let badges = badges.into_iter().filter(|(shown, _)| *shown);
        piece.trimmings.badges = badges.map(|(_, glyph)| (glyph.to_owned(), palette::GOLD)).collect();
        piece = piece.in_state(placed.start.torch, placed.start.hidden || placed.creature.invisible);
        piece.posture = if placed.start.pose == Pose::Prone { Posture::Prone } else { Posture::Standing };
    }
    piece
}

/// What only the game master sees: the goal's area, the notes, the secret doors, and when each latecomer arrives.
pub fn fixtures(editor: &Editor) -> Vec<Mark> {
    let (draft, map) = (editor.draft(), editor.draft().map());
    let badge = |at, glyph: &str, secret| Mark::Badge {
        at,
        glyph: glyph.to_owned(),
        colour: if secret { palette::DANGER } else { palette::GOLD },
    };
    let mut marks: Vec<_> = draft.notes().iter().map(|note| badge(middle(note.at), "book", note.secret)).collect();
    marks.extend(secret_doors(map).into_iter().map(secret_door_mark));
    marks.extend((0..draft.creatures().len()).filter_map(|index| {
        let (round, body) = (editor.placements.placed(index)?.arrives?, editor.placements.footprint(index));
        let at = Point::centre(body).offset(0.0, f32::from(body.side) / 2.0 - 0.15);
        Some(Mark::Label { at, text: format!("Round {round}"), colour: palette::GOLD })
    }));
    if let Goal::Reach(zone) = *draft.goal() {
        marks.push(hatched(zone.squares(), palette::GOLD));
    }
    marks
}

/// Where a click would land.
fn cursor(editor: &Editor, point: Point) -> Option<Mark> {
    let square = point.square();
    let span = match editor.tools.tool {
        Tool::Select => return None,
        _ if editor.tools.draws_edges() => {
            let at = middle_of_edge(nearest_edge(point));
            return Some(Mark::Badge { at, glyph: "pencil".into(), colour: palette::GOLD });
        }
        Tool::Paste => editor.clipboard.as_ref()?.map().zone().last,
        Tool::Place => {
            let last = i16::from(editor.placements.library().creature(&editor.kind)?.size.side()) - 1;
            Square::new(last, last)
        }
        _ => Square::default(),
    };
    Some(outlined(Zone::new(square, square.offset(span.x, span.y)).squares(), palette::GOLD))
}
