//! What the rulesets share of odd bodies: being carried, running others over, and weapons that run out.

pub mod ammunition;
pub mod riding;
pub mod stanching;
pub mod trampling;

use super::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Shots>("shots").track::<Heads>("heads").add_plugins(&[riding::plugin]);
}

/// For its card.
pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    let heads = who.heads().map(|now| match who.try_get::<Heads>().map_or(0, |heads| heads.stumps.len()) {
        0 => format!("Heads · {now}"),
        stumps => format!("Heads · {now}, and {stumps} to grow back"),
    });
    let heads = heads.map(|name| Condition::new(&name, None, "heads"));
    riding::conditions(who).chain(heads).chain(ammunition::conditions(who))
}
