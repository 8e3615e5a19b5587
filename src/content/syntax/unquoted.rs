//! Values typed as a stat block has them, such as `30 ft` or `1d8+2`. The parser sees only that a comma is missing.

use crate::content::quoted;
use crate::dice::Dice;

const UNITS: [&str; 14] =
    ["ft", "feet", "foot", "'", "’", "lb", "lbs", "pounds", "mile", "miles", "round", "rounds", "hp", "%"];

/// The value that the parser stopped in at `offset`, and how to write it, if it is one of these.
pub fn explain(text: &str, offset: usize) -> Option<(&str, String)> {
    let start = text[..offset].rfind([':', ',', '(', '[', '\n']).map_or(0, |at| at + 1);
    let line = text[start..].split([',', ')', ']', '}', '\n']).next()?.split("//").next()?;
    let value = line.split("/*").next()?.trim();
    let is_plain = value.starts_with(char::is_alphanumeric) && !value.contains(['"', ':', '=', '#', '(', '[']);
    // A list without its commas is not one value, and an unusual space has a message of its own.
    let follows_a_key = text[..start].trim_end().ends_with(':') || text.trim() == value;
    let is_typed = !value.contains(|c: char| c.is_whitespace() && c != ' ');
    let cause = match without_unit(value) {
        _ if !is_plain || !is_typed || offset > start + line.len() => return None,
        Some(number) => format!("a number goes without its unit: write {number}"),
        None if value.contains(['d', 'D']) && value.parse::<Dice>().is_ok() => {
            format!("dice go in quotes: write {}", quoted(value))
        }
        None if follows_a_key && ron::from_str::<ron::Value>(value).is_err() => {
            format!("text with spaces or signs in it goes in quotes: write {}", quoted(value))
        }
        None => return None,
    };
    Some((value, cause))
}

/// `30`, of `30 ft.`
pub fn without_unit(value: &str) -> Option<&str> {
    let (number, unit) = value.split_at(value.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    let unit = unit.trim().trim_end_matches('.').to_lowercase();
    (!number.is_empty() && UNITS.contains(&&*unit)).then_some(number)
}
