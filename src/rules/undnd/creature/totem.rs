//! `undnd-totem`: a berserker in the shape of its totem keeps its Hits and its frenzy, and has the animal's body.

use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-totem";

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    pub is_beast: bool,
}

pub const CHANGE_SHAPE: &OwnVerb = &OwnVerb {
    id: "change-shape",
    name: "Change shape",
    help: "Action. Keep your Hits and your frenzy, and take the other shape's Wounds, hide, attacks and speed.",
    glyph: "paw",
    rule: RULE,
    group: Group::More,
    deed: "changes its shape",
    is_called_out: true,
};

pub fn is_beast(who: Fighter) -> bool {
    who.creature().undnd().totem.is_some() && who.get::<Shape>().is_beast
}

/// Whose Wounds, hide, weapons and speed it has.
pub fn body(who: Fighter<'_>) -> &Creature {
    let own = who.creature();
    own.undnd().totem.as_deref().filter(|_| is_beast(who)).unwrap_or(own)
}

pub fn can_change(who: Fighter) -> Result<(), Refusal> {
    let price = who.creature().shape_price().ok_or(Refusal("It has no totem."))?;
    require(who.creature().experience() >= price, "That takes 100 times the animal's XP value in experience.")
}
