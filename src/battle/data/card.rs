//! A creature in its ruleset's own words, for the window and the `show` command.

use super::{RuleId, Terms};
use crate::content::{ByRules, Creature, Grip, Weapon, capitalised};

/// The shape that a creature has, and what is in its hands.
#[derive(Clone, Copy)]
pub struct Outfit<'a> {
    pub body: &'a Creature,
    pub weapon: Option<&'a Weapon>,
    pub second: Option<&'a Weapon>,
    pub has_shield: bool,
}

impl<'a> Outfit<'a> {
    /// Outside a fight: its main weapon, and what else it has a hand for.
    pub fn at_first(body: &'a Creature) -> Self {
        let weapon = body.weapons.first();
        let has_a_hand = weapon.is_none_or(|weapon| weapon.grip != Grip::TwoHanded);
        let second = body.weapons.iter().skip(1).find(|weapon| weapon.off_hand && has_a_hand);
        let owns_shield = match &body.sheet {
            ByRules::D20(sheet) => sheet.shield.is_some(),
            ByRules::Undnd(sheet) => sheet.shield,
            ByRules::Fifth(_) => false,
        };
        Outfit { body, weapon, second, has_shield: owns_shield && has_a_hand && second.is_none() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    pub name: &'static str,
    pub now: i32,
    pub max: i32,
}

/// A figure, with its derivation.
#[derive(Clone, Debug)]
pub struct Stat {
    pub label: String,
    /// As shown, such as "+8" or "2d8+7".
    pub text: String,
    /// `None` when it is not a number, or the creature has none.
    pub number: Option<i32>,
    pub derivation: String,
    pub rule: RuleId,
}

impl Stat {
    pub fn new(label: impl Into<String>, text: impl Into<String>, rule: RuleId) -> Self {
        Stat { label: label.into(), text: text.into(), number: None, derivation: String::new(), rule }
    }

    pub fn sum(label: impl Into<String>, terms: &Terms, rule: RuleId) -> Self {
        let parts: Vec<_> = terms.parts().iter().map(|term| format!("{:+} {}", term.value, term.why)).collect();
        let derivation = parts.join(", ").trim_start_matches('+').to_owned();
        Stat { number: Some(terms.total()), derivation, ..Stat::new(label, terms.total().to_string(), rule) }
    }

    /// A sum shown with its sign.
    pub fn bonus(label: impl Into<String>, terms: &Terms, rule: RuleId) -> Self {
        Stat { text: format!("{:+}", terms.total()), ..Stat::sum(label, terms, rule) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub name: String,
    /// The glyph of its badge on the token, if it deserves one.
    pub badge: Option<&'static str>,
    pub rule: RuleId,
}

impl Condition {
    /// The name is given a capital.
    pub fn new(name: &str, badge: Option<&'static str>, rule: RuleId) -> Self {
        Condition { name: capitalised(name), badge, rule }
    }
}

/// What a spell, a potion or a special attack does when one creature uses it now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// Such as "5d6 fire damage".
    pub effect: String,
    /// Whom it reaches, what avoids it, and the uses left: a sentence each.
    pub particulars: Vec<String>,
}

/// What the side panel shows.
#[derive(Clone, Debug)]
pub struct Card {
    /// Such as "Large ×2 · reach 10 ft".
    pub subtitle: String,
    /// The three that matter most.
    pub stats: Vec<Stat>,
    /// The parts of a turn, each with whether it is still unspent.
    pub budget: Vec<(String, bool)>,
    pub conditions: Vec<Condition>,
}

/// One part of the full sheet.
#[derive(Clone, Debug)]
pub struct Section {
    pub title: &'static str,
    pub stats: Vec<Stat>,
}
