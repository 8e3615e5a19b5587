//! What every ruleset asks of a creature that gets about while it is ethereal.

use crate::battle::{Borne, Fighter, Group, Life, OwnVerb};
use crate::content::{Occasion, Spell, Status};

pub const ROAM: &OwnVerb = &OwnVerb {
    id: "move-ethereally",
    name: "Move ethereally",
    help: "Go straight to a place, through walls and creatures. Nothing provokes.",
    glyph: "move",
    rule: "ethereal",
    group: Group::Move,
    deed: "moves on the ethereal plane",
    is_called_out: false,
};

pub const COME_BACK: &OwnVerb = &OwnVerb {
    id: "come-back",
    name: "Come back",
    help: "Leave the ethereal plane where you are, and go on with what is left of the turn.",
    glyph: "spell",
    deed: "leaves the ethereal plane",
    ..*ROAM
};

impl<'w> Fighter<'w> {
    /// The ability that has made it ethereal, if that lets it get about, and the action that coming back takes.
    pub fn jaunt(self) -> Option<(&'w Spell, Occasion)> {
        let cause = self.position().away.then(|| self.cause_of(Status::Ethereal))??;
        let spell = &*self.borne(Borne { source: cause.source, spell: cause.power? }).spell;
        Some((spell, spell.way_back()?))
    }

    /// Whether it is ethereal, and takes its turns all the same.
    pub fn roams(self) -> bool {
        use Status::*;
        let stops = [Asleep, Cowering, Dazed, Paralyzed, Petrified, Stunned, Unconscious];
        self.jaunt().is_some()
            && self.life() == Life::Active
            && !stops.into_iter().any(|it| self.rules().has_status(self, it))
    }
}
