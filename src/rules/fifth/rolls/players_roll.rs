//! `defense-roll`, `save-check`, `same-odds` and `passive-monsters`: who rolls, and against what.

use crate::content::fifth::PlayersRoll;
use crate::rules::fifth::creature::scores::is_character;
use crate::rules::fifth::prelude::*;

/// One d20 with its numbers.
pub struct Figures {
    pub roller: CreatureId,
    pub bonus: Terms,
    pub against: Terms,
    pub lean: i32,
}

impl Figures {
    /// The least that the die must show.
    pub fn needs(&self) -> i32 {
        self.against.total() - self.bonus.total()
    }
}

/// Whether it rolls no d20 where a player or a fixed number can stand in.
pub fn is_passive(who: Fighter) -> bool {
    who.options().fifth().players_roll != PlayersRoll::Off && !is_character(who)
}

pub fn passive(bonus: &Terms, lean: i32) -> Terms {
    Terms::of("passive", 10).with(bonus).and(if lean > 0 { "advantage" } else { "disadvantage" }, 5 * lean)
}

/// What the DC starts from. The variant's own 11 favours the players.
fn base(who: Fighter, for_same_odds: i32) -> Terms {
    Terms::of("base", if who.options().fifth().players_roll == PlayersRoll::SameOdds { for_same_odds } else { 11 })
}

/// The target's roll in place of an attack roll, if a monster attacks a character.
pub fn defense_roll(attacker: Fighter, target: Fighter, attack: &Figures) -> Option<Figures> {
    (is_passive(attacker) && is_character(target)).then(|| Figures {
        roller: target.id,
        bonus: attack.against.clone().and("for a defense roll", -10),
        against: base(attacker, 12).with(&attack.bonus),
        lean: -attack.lean,
    })
}

/// The source's roll in place of a saving throw, if a character forces a monster to make one.
pub fn save_check(source: Fighter, target: Fighter, save: &Figures) -> Option<Figures> {
    (is_character(source) && is_passive(target)).then(|| Figures {
        roller: source.id,
        bonus: Terms::of("save DC", save.against.total()).and("for a check", -8),
        against: base(source, 14).with(&save.bonus),
        lean: -save.lean,
    })
}
