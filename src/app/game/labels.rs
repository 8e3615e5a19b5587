//! The words and marks for a fight that more than one screen shows.

use crate::battle::{Fighter, Verb};
use crate::content::{Encounter, Goal};
use crate::grid::Square;
use crate::present::narrate;
use crate::present::paint::{self, AreaStyle, Mark, palette};

pub fn name_of(who: Fighter, verb: Verb) -> String {
    match verb {
        // Its button also counts the uses left.
        Verb::Cast(spell) => who.power(spell).spell.name.to_string(),
        _ => narrate::verb(who, verb).name,
    }
}

/// The goal's area, and the notes that are not secret and lie on known ground.
pub fn signs(encounter: &Encounter, is_known: impl Fn(Square) -> bool) -> Vec<Mark> {
    let notes = encounter.notes.iter().filter(|note| !note.secret && is_known(note.at));
    let mut signs: Vec<Mark> = notes.flat_map(|note| paint::note_marks(&encounter.map, note.at, &note.text)).collect();
    if let Goal::Reach(zone) = encounter.goal {
        let squares: Vec<Square> = zone.squares().collect();
        let at = paint::Point::corner(squares[0]).offset(f32::from(zone.width()) / 2.0, 0.0);
        signs.push(Mark::Area { squares, colour: palette::GOLD, style: AreaStyle::Outlined });
        signs.push(Mark::Label { at: at.offset(0.0, 0.22), text: "Goal".into(), colour: palette::GOLD });
    }
    signs
}
