//! `undnd-wounds`, and the other figures that follow from a sheet alone.

use super::{Calling, HitDice, NIGHT, Save, Tables};
use crate::content::{Ability, Creature};
use crate::dice::Dice;

/// The last level that adds a hit die.
const NAME_LEVEL: i32 = 9;
/// The experience that taking a totem's shape needs, for each point that the animal is worth.
const SHAPE_PRICE: i32 = 100;

pub fn modifier(score: Option<i32>) -> i32 {
    match score.unwrap_or(10) {
        ..=3 => -3,
        4..=5 => -2,
        6..=8 => -1,
        9..=12 => 0,
        13..=15 => 1,
        16..=17 => 2,
        18.. => 3,
    }
}

impl HitDice {
    pub fn dice(self) -> Dice {
        if self.count == 0 {
            Dice::new(1, 4)
        } else {
            Dice { plus: self.plus as i16, ..Dice::new(self.count as u16, 8) }
        }
    }

    /// Rounded up.
    pub fn average(self) -> i32 {
        ((self.dice().least() + self.dice().most() + 1) / 2).max(1)
    }
}

impl Creature {
    pub fn calling(&self) -> Option<Calling> {
        self.undnd().class.as_ref()?.magic
    }

    /// When fully rested.
    pub fn casting_points(&self) -> i32 {
        let levels = self.calling().map_or(0, |calling| calling.casting_levels(self.undnd().level()));
        (self.abilities[Ability::Intelligence as usize].unwrap_or(0) * levels + 2) / 4
    }

    /// What it has after sleeping so many hours with `left` points.
    pub fn points_after_sleep(&self, left: i32, hours: i32) -> i32 {
        (left.max(0) + self.casting_points() * hours / NIGHT).min(self.casting_points())
    }

    /// The parts of its Wounds, each with its reason.
    pub fn wound_terms(&self) -> [(&'static str, i32); 3] {
        let sheet = self.undnd();
        if let Some(class) = &sheet.class {
            let (die, health) = (class.hit_die / 2 + 1, modifier(self.abilities[Ability::Constitution as usize]));
            return [
                ("average hit die", die),
                ("Constitution", health),
                ("to be at least 1", (1 - die - health).max(0)),
            ];
        }
        match sheet.normal_hit_dice {
            Some(normal) => [("average Hits", sheet.hit_dice.average().min(normal.average())), ("", 0), ("", 0)],
            None => {
                let HitDice { count, plus } = sheet.hit_dice;
                [("base", 4), ("Hit Dice", count), ("from the plus", (plus.max(0) + 1) / 3)]
            }
        }
    }

    pub fn wounds(&self) -> i32 {
        self.wound_terms().iter().map(|(_, value)| value).sum()
    }

    /// The dice for its Hits, if they are rolled when a fight begins.
    pub fn rolled_hits(&self) -> Option<Dice> {
        let sheet = self.undnd();
        (sheet.class.is_none() && sheet.hit_points.is_none()).then(|| sheet.hit_dice.dice())
    }

    /// As stated, or else the average.
    pub fn usual_hits(&self) -> i32 {
        let (sheet, level) = (self.undnd(), self.undnd().level());
        sheet.hit_points.unwrap_or_else(|| match &sheet.class {
            Some(class) => self.wounds() * level.min(NAME_LEVEL) + class.later_hits * (level - NAME_LEVEL).max(0),
            None => sheet.hit_dice.average(),
        })
    }

    /// The least roll of a d20 that saves.
    pub fn save_needs(&self, save: Save) -> i32 {
        let sheet = self.undnd();
        let (table, lag) = sheet.class.as_ref().map_or((Tables::MONSTERS, 0), |it| (&it.saves, it.saves_lag));
        sheet.tables.save(table, sheet.level() - lag, save)
    }

    /// The least experience that its class asks for that level.
    pub fn threshold(&self, level: i32) -> i32 {
        self.undnd().class.as_ref().map_or(0, |class| self.undnd().tables.threshold(&class.experience, level))
    }

    pub fn experience(&self) -> i32 {
        self.undnd().experience.unwrap_or_else(|| self.threshold(self.undnd().level()))
    }

    /// The experience at which it can take the shape of its totem, if it has one.
    pub fn shape_price(&self) -> Option<i32> {
        self.undnd().totem.as_ref().map(|totem| SHAPE_PRICE * totem.undnd().xp_value)
    }

    /// The most Hits that an animal companion may have.
    pub fn companion_hits(&self) -> i32 {
        self.usual_hits() / 2
    }

    pub fn retainers(&self) -> i32 {
        4 + modifier(self.abilities[Ability::Charisma as usize])
    }

    /// `undnd-unarmed`: the damage of its bare hands.
    pub(in crate::content) fn unarmed_damage(&self) -> Dice {
        match self.abilities[Ability::Strength as usize].unwrap_or(10) {
            ..=3 => Dice::constant(0),
            4..=5 => Dice::constant(1),
            6..=8 => Dice::new(1, 2),
            9..=12 => Dice::new(1, 3),
            13..=15 => Dice::new(1, 4),
            16..=17 => Dice::new(1, 6),
            18.. => Dice::new(1, 8),
        }
    }
}
