//! `undnd-experience` and `spell-access`: how a character's sheet changes as it goes up and learns.

use std::sync::Arc;

use super::Calling;
use crate::content::{Creature, MAX_POWERS, Origin, Power, Spell};

/// What a stop of an expedition has to teach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct School {
    /// The spells that a teacher knows, and those that are written down.
    pub teacher: Vec<Arc<Spell>>,
    pub texts: Vec<Arc<Spell>>,
    pub has_workshop: bool,
    pub skills: Vec<String>,
    /// Of its teachers and its texts. `None` is one that everybody has.
    pub language: Option<String>,
}

impl Creature {
    /// Hits that were stated rise by as much as the average does.
    pub fn gain_levels(&mut self, levels: i32) {
        let Some(most) = self.undnd().class.as_ref().map(|class| class.max_level) else { return };
        let stated = self.undnd_mut().hit_points.take();
        let before = self.usual_hits();
        self.hit_dice = self.undnd().level().saturating_add(levels.max(0)).min(most);
        self.undnd_mut().hit_dice.count = self.hit_dice;
        self.undnd_mut().hit_points = stated.map(|hits| hits + self.usual_hits() - before);
        self.list_spells();
    }

    /// Why it cannot add this spell to those that it has memorized.
    pub fn cannot_learn(&self, spell: &Spell) -> Option<String> {
        let is_known = self.undnd().memorized.iter().any(|known| known.kind == spell.kind);
        self.cannot_memorize(spell).or_else(|| match self.memorized_levels() + spell.level > self.casting_points() {
            _ if is_known => Some("it knows that spell already".to_owned()),
            true => Some("its spells would come to more levels than it has casting points".to_owned()),
            false => (self.undnd().memorized.len() >= MAX_POWERS).then(|| format!("the limit is {MAX_POWERS} spells")),
        })
    }

    /// Puts its spells at the head of its powers: for a cleric all those of its levels, and for a mage those memorized.
    pub fn list_spells(&mut self) {
        let sheet = self.undnd();
        let highest = Calling::Cleric.highest_spell(sheet.level());
        let mut spells = match self.calling() {
            Some(Calling::Cleric) => sheet.prayers.iter().filter(|spell| spell.level <= highest).cloned().collect(),
            _ => sheet.memorized.clone(),
        };
        spells.sort_by_key(|spell| spell.level);
        self.magic.powers.retain(|power| power.origin != Origin::Spell);
        self.magic.powers.splice(..0, spells.into_iter().map(|spell| Power::new(spell, Origin::Spell, None)));
    }
}
