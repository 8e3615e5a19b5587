//! Finding the creature that an argument means: by its name, or by a square that it covers.

use crate::battle::{Battle, CreatureId, Fighter};
use crate::cli::failure::Failure;
use crate::content::{UnknownWord, fold};
use crate::grid::Square;

/// A name comes first, then a square, then a kind: `orc` will do where there is only one.
pub fn find(battle: &Battle, typed: &str) -> Result<CreatureId, Failure> {
    let (word, square) = (fold(typed), typed.parse::<Square>().ok());
    let readings: [&dyn Fn(&Fighter) -> bool; 4] = [
        &|who| who.name() == typed.trim(),
        &|who| fold(who.name()) == word,
        &|who| square.is_some_and(|square| who.footprint().covers(square)),
        &|who| fold(&who.creature().kind) == word || fold(who.name().trim_end_matches(char::is_numeric)) == word,
    ];
    let found = readings.into_iter().map(|fits| battle.fighters().filter(fits).collect::<Vec<_>>());
    let cause = match (found.into_iter().find(|found| !found.is_empty()).as_deref(), square) {
        (Some([only]), _) => return Ok(only.id),
        (Some(several), _) => format!("that could be any of these: {}", roll_call(several.iter().copied())),
        (None, _) if battle.fighters().next().is_none() => "this level has no creatures".to_owned(),
        (None, Some(square)) => format!("nobody is at {square}. The creatures are {}", roll_call(battle.fighters())),
        (None, None) => {
            UnknownWord::new("a creature in this level", typed, battle.fighters().map(Fighter::name)).to_string()
        }
    };
    Err(Failure::Refused(cause))
}

fn roll_call<'a>(mut fighters: impl Iterator<Item = Fighter<'a>>) -> String {
    let listed = fighters.by_ref().take(20).map(|who| format!("{} at {}", who.name(), who.footprint().at));
    let listed = listed.collect::<Vec<_>>().join(", ");
    match fighters.count() {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
