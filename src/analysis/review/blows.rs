//! Attackers whose weapons can do nothing to an enemy.

use super::{Warning, is_after};
use crate::battle::{Battle, Fighter};

/// One for each kind of attacker on each team.
pub fn warnings(battle: &Battle) -> Vec<Warning> {
    let mut kinds: Vec<Fighter> = Vec::new();
    let is_quarry = |one: Fighter| one.quarry().is_some_and(|quarry| quarry.id == one.id);
    for one in battle.fighters() {
        if is_quarry(one) || !kinds.iter().any(|known| known.is_ally(one) && known.creature() == one.creature()) {
            kinds.push(one);
        }
    }
    let warning = |&one: &Fighter| {
        let mut proof = kinds.iter().filter(|&&other| is_after(one, other) && !battle.rules().can_hurt(one, other));
        let first = proof.next()?;
        let more = match proof.count() {
            0 => String::new(),
            1 => " or 1 other kind of enemy".to_owned(),
            more => format!(" or {more} other kinds of enemy"),
        };
        let (name, at, protection) = (one.name(), one.footprint().at, battle.rules().wording().protection);
        let text = format!(
            "{name} at {at} has no weapon whose ordinary hit gets through the {protection} of {}{more}",
            first.name()
        );
        Some(Warning::new(at, text))
    };
    kinds.iter().filter_map(warning).collect()
}
