//! Dice and sums, written out with every part named.

use crate::battle::{Term, Terms};
use crate::dice::Rolled;

/// A number with a true minus sign.
pub fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// The terms as they follow something else: ` + 4 Strength − 1 size`.
pub fn added(terms: &Terms) -> String {
    let signed = |value: i32| if value < 0 { '−' } else { '+' };
    let written = |&Term { why, value }| match (value.abs(), why) {
        (1, "wounds" | "ranks") => format!(" {} 1 {}", signed(value), why.trim_end_matches('s')),
        (amount, _) => format!(" {} {amount} {why}", signed(value)),
    };
    terms.parts().iter().map(written).collect()
}

/// A named total and its parts: `Defense 12 = 10 base + 2 Dexterity`.
pub fn sum(name: &str, terms: &Terms) -> String {
    let (total, parts) = (number(terms.total()), added(terms));
    match terms.parts() {
        [] => format!("{name} {total}"),
        [only] => format!("{name} {total} ({})", only.why),
        _ => format!("{name} {total} ={}", parts.strip_prefix(" +").unwrap_or(&parts)),
    }
}

/// `Attack 13 = d20 (9) + 4 Strength`. A die of 0 was not rolled.
pub fn d20(name: &str, die: i32, bonus: &Terms) -> String {
    if die == 0 {
        return sum(name, bonus);
    }
    format!("{name} {} = d20 ({die}){}", number(die + bonus.total()), added(bonus))
}

/// `2d8 (4, 6)`, or just the number when there are no dice.
pub fn dice(rolled: &Rolled) -> String {
    let faces: Vec<String> = rolled.faces.iter().map(u16::to_string).collect();
    if faces.is_empty() { rolled.dice.to_string() } else { format!("{} ({})", rolled.dice, faces.join(", ")) }
}
