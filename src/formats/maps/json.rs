//! JSON, with its faults in plain words.

use serde::Deserialize;
use serde_json::error::Category;

pub fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, String> {
    serde_json::from_slice(bytes).map_err(|error| {
        let place = format!("line {}, column {}", error.line(), error.column());
        // The cause may quote a value, and a value may be a whole picture.
        let cause: String = error.to_string().split(" at line ").next().unwrap_or_default().chars().take(160).collect();
        match error.classify() {
            Category::Eof => format!("it is cut short: its JSON stops at {place}"),
            Category::Data => format!("{place}: {cause}"),
            Category::Syntax | Category::Io => format!("{place}: this is not valid JSON: {cause}"),
        }
    })
}
