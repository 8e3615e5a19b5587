//! Tells the board what the editor has on it.

use bevy::prelude::*;

use super::Editor;
use super::selection::Selection;
use super::tools::{Tool, nearest_edge};
use crate::app::board::{Ground, Marks, Pointer, Token, Tokens};
use crate::content::{Behaviour, Bonds, Figure, Goal, Pose};
use crate::grid::{Edge, Footprint, Square, Zone};
use crate::present::paint::{
    AreaStyle, Mark, Piece, Point, Posture, TokenLook, note_marks, palette, secret_door_mark, secret_doors,
};

pub fn board(
    editor: Res<Editor>,
    pointer: Res<Pointer>,
    mut ground: ResMut<Ground>,
    mut tokens: ResMut<Tokens>,
    mut shown: ResMut<Marks>,
    mut fixtures: Local<(Option<u64>, Vec<Mark>)>,
) {
    let draft = editor.draft();
    ground.0 = Some(draft.map().clone());
    let pieces = draft.creatures().iter().enumerate().map(|(index, figure)| piece(&editor, index, figure));
    tokens.set_if_neq(Tokens(pieces.map(|piece| Token { piece, scale: 1.0 }).collect()));

    if fixtures.0 != Some(editor.history.revision()) {
        *fixtures = (Some(editor.history.revision()), self::fixtures(&editor));
    }
    let mut marks: Vec<_> = editor.advice.marks().chain(fixtures.1.iter().cloned()).collect();
    match editor.selection {
        Selection::Area(zone) => marks.push(outlined(zone, palette::ACCENT)),
        Selection::Note(square) => marks.push(outlined(Zone::new(square, square), palette::ACCENT)),
        Selection::Creature(_) | Selection::Nothing => {}
    }
    marks.extend(pointer.at.and_then(|point| cursor(&editor, point)));
    let note = draft.notes().iter().find(|note| Some(note.at) == pointer.square());
    marks.extend(note.into_iter().flat_map(|note| note_marks(draft.map(), note.at, &note.text)));
    shown.set_if_neq(Marks(marks));
}

fn middle(square: Square) -> Point {
    Point::centre(Footprint::single(square))
}

fn outlined(zone: Zone, colour: palette::Colour) -> Mark {
    Mark::Area { squares: zone.squares().collect(), colour, style: AreaStyle::Outlined }
}

fn piece(editor: &Editor, index: usize, figure: &Figure) -> Piece {
    let placed = editor.cast.placed(index);
    let glyph = placed.map_or("warning", |placed| &placed.creature.glyph).to_owned();
    let mut piece = Piece::new(TokenLook { glyph, side: figure.side.0.into() }, editor.cast.footprint(index));
    piece.trimmings.active = editor.selection == Selection::Creature(index);
    if let Some(placed) = placed {
        let badges = [
            (placed.behaviour == Behaviour::Hold, "pin"),
            (placed.behaviour == Behaviour::Wait, "ready"),
            (placed.start.bonds != Bonds::Free, "grab"),
            (placed.start.surprised || editor.cast.faults(index).has_errors(), "warning"),
            (matches!(editor.draft().goal(), Goal::Defeat(name) if *name == placed.name), "crown"),
        ];
        let badges = badges.into_iter().filter(|(shown, _)| *shown);
        piece.trimmings.badges = badges.map(|(_, glyph)| (glyph.to_owned(), palette::GOLD)).collect();
        piece.posture = if placed.start.pose == Pose::Prone { Posture::Prone } else { Posture::Standing };
    }
    piece
}

/// What only the game master sees: the goal's area, the notes and the secret doors.
fn fixtures(editor: &Editor) -> Vec<Mark> {
    let (draft, map) = (editor.draft(), editor.draft().map());
    let badge = |at, glyph: &str, secret| Mark::Badge {
        at,
        glyph: glyph.to_owned(),
        colour: if secret { palette::DANGER } else { palette::GOLD },
    };
    let mut marks: Vec<_> = draft.notes().iter().map(|note| badge(middle(note.at), "book", note.secret)).collect();
    marks.extend(secret_doors(map).into_iter().map(secret_door_mark));
    if let Goal::Reach(zone) = *draft.goal() {
        marks.push(Mark::Area { squares: zone.squares().collect(), colour: palette::GOLD, style: AreaStyle::Hatched });
    }
    marks
}

/// Where a click would land.
fn cursor(editor: &Editor, point: Point) -> Option<Mark> {
    let square = point.square();
    let span = match editor.tools.tool {
        Tool::Select => return None,
        _ if editor.tools.draws_edges() => {
            let at = match nearest_edge(point) {
                Edge::NorthOf(square) => Point::corner(square).offset(0.5, 0.0),
                Edge::WestOf(square) => Point::corner(square).offset(0.0, 0.5),
            };
            return Some(Mark::Badge { at, glyph: "pencil".into(), colour: palette::GOLD });
        }
        Tool::Paste => editor.clipboard.as_ref()?.map().zone().last,
        Tool::Place => {
            let last = i16::from(editor.cast.library().creature(&editor.kind)?.size.side()) - 1;
            Square::new(last, last)
        }
        _ => Square::default(),
    };
    Some(outlined(Zone::new(square, square.offset(span.x, span.y)), palette::GOLD))
}
