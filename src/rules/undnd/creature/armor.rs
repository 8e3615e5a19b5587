//! `undnd-armor` and `called-shot`: armor takes a roll off each blow, unless the blow is aimed round it.

use crate::content::undnd::{AcModifiers, Armor};
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-armor";

/// The best armor class in the table. Each point past it adds 1.
const BEST: i32 = -3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Protection {
    /// What is rolled, which for an odd die is the next larger one.
    pub dice: Dice,
    /// Its highest face counts half.
    pub is_odd: bool,
    pub is_gapless: bool,
}

pub const CALLED_SHOT: &OwnVerb = &OwnVerb {
    id: "called-shot/{n}",
    name: "Called shot −{n}",
    help: "Free. Take this much off your rolls to hit and off the target's protection, until you change it.",
    glyph: "pin",
    rule: "called-shot",
    group: Group::Aim,
    deed: "calls its shots at −{n}",
    is_called_out: true,
};

impl Protection {
    pub fn of(who: Fighter) -> Self {
        let (class, is_gapless) = armor_class(who);
        let sides = Armor::NONE - class.total().max(BEST);
        let is_odd = sides >= 5 && sides % 2 == 1;
        let dice = match sides {
            ..=1 => Dice::constant(sides.max(0) as i16),
            _ => Dice { plus: (BEST - class.total()).max(0) as i16, ..Dice::new(1, sides as u16 + u16::from(is_odd)) },
        };
        Protection { dice, is_odd, is_gapless }
    }

    /// What a roll of its dice counts as.
    pub fn counts(self, total: i32) -> i32 {
        if self.is_odd && total == self.dice.most() { total / 2 } else { total }
    }

    /// What is left of that against a shot called at this penalty.
    pub fn against(self, total: i32, called: i32) -> i32 {
        (self.counts(total) - if self.is_gapless { 0 } else { called }).max(0)
    }

    pub fn most(self) -> i32 {
        self.dice.most() - i32::from(self.is_odd)
    }

    /// As the table gives it.
    pub fn text(self) -> String {
        match self.dice {
            Dice { count: 0, plus: 0, .. } => "none".to_owned(),
            dice => Dice { sides: dice.sides - u16::from(self.is_odd), ..dice }.to_string(),
        }
    }
}

/// Dexterity, spells and the like. Higher is better.
pub fn modifiers(who: Fighter) -> Terms {
    let quickness =
        if effects::is_helpless(who) { Terms::default() } else { actions::ability(who, Ability::Dexterity) };
    quickness.and("AC bonus", totem::body(who).undnd().ac_bonus).with(&effects::modifiers(who, Affects::Defense))
}

/// The one that is looked up in the table, and whether it is without gaps.
pub fn armor_class(who: Fighter) -> (Terms, bool) {
    let sheet = totem::body(who).undnd();
    let worn = sheet.armor.as_ref().filter(|armor| armor.armor_class - armor.enhancement < sheet.armor_class);
    let mut class = match worn {
        Some(armor) => Terms::of("armor", armor.armor_class).and("magic", -armor.enhancement),
        None => Terms::of(if sheet.armor_class < Armor::NONE { "hide" } else { "no armor" }, sheet.armor_class),
    };
    class.add_if(sheet.shield && weapons::has_free_arm(who), "shield", -1);
    if who.options().undnd().ac_modifiers == AcModifiers::Armor {
        class.add("Dexterity and the like", -modifiers(who).total());
    }
    (class, worn.map_or(sheet.gapless, |armor| armor.gapless))
}
