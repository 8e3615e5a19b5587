//! `undnd-saves`: a d20 against the number in the table.

use crate::content::Immunity;
use crate::content::undnd::Save;
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-saves";

pub fn is_immune(who: Fighter, immunity: Immunity) -> bool {
    who.creature().undnd().immunities.contains(&immunity)
}

/// In percent.
pub fn chance(who: Fighter, save: Save, bonus: i32) -> i32 {
    5 * (21 + bonus - who.creature().save_needs(save)).clamp(0, 20)
}

/// True if it saves.
pub fn roll(who: Fighter, flow: &mut Flow, save: Save, bonus: i32) -> Asked<bool> {
    let (who, name, needs) = (who.id, save.name(), who.creature().save_needs(save));
    let (rolled, passed) = flow.roll(who, name, Dice::D20, |die| die + bonus >= needs)?;
    let (bonus, dc) = (Terms::of("for this spell", bonus), Terms::of("its class and level", needs));
    let outcome = if passed { "saved" } else { "failed" };
    flow.record(RULE, Happening::Checks(Check { who, name, die: rolled.total(), bonus, dc, passed, outcome }));
    Ok(passed)
}
