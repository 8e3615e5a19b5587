//! Weapons, armor and shields: their definitions, and a creature's own copies.

use std::sync::Arc;

use super::definitions::{Definition, look_up};
use super::node::Node;
use super::record::Record;
use super::ruleset_keys;
use crate::content::library::{Library, Table};
use crate::content::words::{UnknownWord, choose};
use crate::content::{
    Armor, ArmorWeight, ByRules, Coverage, DamageKinds, GLYPHS, Grip, Handling, Missile, Rules, Shield, Size, Weapon,
};
use crate::dice::Dice;

const GRIPS: [(&str, Grip); 5] = [
    ("light", Grip::Light),
    ("one-handed", Grip::OneHanded),
    ("two-handed", Grip::TwoHanded),
    ("natural", Grip::Natural { secondary: false }),
    ("secondary", Grip::Natural { secondary: true }),
];
const MISSILES: [(&str, Missile); 4] = [
    ("thrown", Missile::Thrown),
    ("bow", Missile::Bow),
    ("composite", Missile::Composite),
    ("crossbow", Missile::Crossbow),
];
const WEIGHTS: [(&str, ArmorWeight); 3] =
    [("light", ArmorWeight::Light), ("medium", ArmorWeight::Medium), ("heavy", ArmorWeight::Heavy)];
const COVERAGES: [(&str, Coverage); 3] =
    [("partial", Coverage::Partial), ("full", Coverage::Full), ("fitted", Coverage::Fitted)];

/// Gear as a creature lists it: a kind, or `(kind: ...)` with changes. `fit` comes before those changes.
pub fn carried<T: Definition>(
    node: Node,
    library: &Library,
    fit: impl FnOnce(T, Option<&mut Record>) -> T,
) -> Option<T> {
    if node.entries().is_none() {
        return Some(fit(Arc::unwrap_or_clone(look_up(node, library)?), None));
    }
    let mut record = node.record(T::WHAT)?;
    let base = record.require("kind").and_then(|kind| look_up(kind, library));
    let mut gear = fit(base.map_or_else(|| T::blank(library.rules), Arc::unwrap_or_clone), Some(&mut record));
    gear.edit(&mut record, library);
    record.finish();
    Some(gear)
}

/// In `d20` a weapon is made for its wielder's size, unless it gives a size of its own.
pub fn wielded(node: Node, wielder: Size, library: &Library) -> Option<Weapon> {
    carried(node, library, |weapon: Weapon, record| {
        if library.rules != Rules::D20 {
            return weapon;
        }
        let made_for = record.and_then(|record| size(record.take("size")?)).unwrap_or(wielder);
        let mut weapon = weapon.resized(made_for.steps());
        weapon.handling.sizes_smaller += wielder.steps() - made_for.steps();
        weapon
    })
}

pub fn size(node: Node) -> Option<Size> {
    node.choice("a size", Size::ALL.map(|size| (size.name(), size)))
}

pub fn glyph(node: Node) -> Option<String> {
    node.choice("a glyph", GLYPHS.map(|glyph| (glyph, glyph))).map(str::to_owned)
}

/// Words such as `bludgeoning and piercing` or `cold iron or good`.
pub fn damage_kinds(words: &str) -> Result<DamageKinds, UnknownWord> {
    let words = words.to_lowercase().replace(" and ", ",").replace(" or ", ",");
    let bits = DamageKinds::NAMES.into_iter().zip(0..);
    let mut named = words.split(',').map(str::trim).filter(|word| !word.is_empty());
    named.try_fold(0, |all, word| Ok(all | 1 << choose("a type of damage", word, bits.clone())?)).map(DamageKinds)
}

impl Definition for Weapon {
    const LIST: &str = "weapons";
    const WHAT: &str = "a weapon";

    fn required(rules: Rules) -> &'static [&'static str] {
        ruleset_keys::of(rules).required_of_weapons
    }

    fn blank(rules: Rules) -> Self {
        Weapon {
            kind: String::new(),
            name: String::new(),
            glyph: "sword".into(),
            damage: Dice::constant(1),
            kinds: DamageKinds::default(),
            grip: Grip::OneHanded,
            reach_weapon: false,
            missile: None,
            finesse: false,
            nonlethal: false,
            off_hand: false,
            handling: Handling::default(),
            count: 1,
            enhancement: 0,
            attack_bonus: 0,
            damage_bonus: 0,
            sheet: ByRules::blank(rules),
        }
    }

    fn rename(&mut self, kind: String, name: String) {
        (self.kind, self.name) = (kind, name);
    }

    fn edit(&mut self, record: &mut Record, _: &Library) {
        let old_prefix = format!("+{} ", self.enhancement);
        if record.set("enhancement", &mut self.enhancement, |node| node.number(0..=20)) {
            self.name = enhanced(self.name.trim_start_matches(&old_prefix), self.enhancement);
            self.kinds.0 &= !DamageKinds::MAGIC.0;
        }
        record.set("name", &mut self.name, Node::word);
        record.set("glyph", &mut self.glyph, glyph);
        record.set("damage", &mut self.damage, Node::parsed);
        record.set("grip", &mut self.grip, |node| node.choice("a grip", GRIPS));
        record.set("reach", &mut self.reach_weapon, Node::flag);
        (ruleset_keys::of(self.sheet.rules()).weapon)(self, record);
        record.set("count", &mut self.count, |node| Some(node.number(1..=12)? as u8));
        record.set("attack_bonus", &mut self.attack_bonus, |node| node.number(-100..=100));
        record.set("damage_bonus", &mut self.damage_bonus, |node| node.number(-100..=100));
        if self.enhancement > 0 {
            self.kinds.0 |= DamageKinds::MAGIC.0;
        }

        let (mut missile, mut range) = self.missile.unzip();
        let (had_range, gives_missile) = (range.is_some(), record.has("missile"));
        let gives_range = record.has("range");
        record.set_or_clear("missile", &mut missile, |node| node.choice("a kind of missile", MISSILES));
        record.set_or_clear("range", &mut range, |node| node.feet(5..=1000));
        self.missile = missile.zip(range);
        let clash = if missile.is_some() && !had_range && !gives_range {
            "a weapon with \"missile\" needs \"range\" too"
        } else if gives_range && missile.is_none() && !gives_missile {
            "a weapon with \"range\" needs \"missile\" too"
        } else if self.reach_weapon && missile.is_some() {
            "a reach weapon cannot be a missile; define the thrown use as a kind of its own"
        } else if self.count > 1 && !matches!(self.grip, Grip::Natural { .. }) {
            "only a natural weapon has a \"count\"; list a second weapon with off_hand: true"
        } else {
            return;
        };
        record.node.refuse::<()>(clash);
    }

    fn table(library: &Library) -> &Table<Self> {
        &library.shelf().weapons
    }

    fn table_mut(library: &mut Library) -> &mut Table<Self> {
        &mut library.shelf_mut().weapons
    }
}

impl Definition for Armor {
    const LIST: &str = "armors";
    const WHAT: &str = "a suit of armor";

    fn required(_: Rules) -> &'static [&'static str] {
        &["bonus", "max_dex", "weight"]
    }

    fn blank(_: Rules) -> Self {
        let (kind, name) = Default::default();
        Armor {
            kind,
            name,
            bonus: 0,
            max_dex: 0,
            check_penalty: 0,
            weight: ArmorWeight::Light,
            coverage: Coverage::Full,
        }
    }

    fn rename(&mut self, kind: String, name: String) {
        (self.kind, self.name) = (kind, name);
    }

    fn edit(&mut self, record: &mut Record, _: &Library) {
        protection(record, &mut self.name, &mut self.bonus, &mut self.check_penalty);
        record.set("max_dex", &mut self.max_dex, |node| node.number(0..=50));
        record.set("weight", &mut self.weight, |node| node.choice("a weight of armor", WEIGHTS));
        record.set("coverage", &mut self.coverage, |node| node.choice("a coverage", COVERAGES));
    }

    fn table(library: &Library) -> &Table<Self> {
        &library.armors
    }

    fn table_mut(library: &mut Library) -> &mut Table<Self> {
        &mut library.armors
    }
}

impl Definition for Shield {
    const LIST: &str = "shields";
    const WHAT: &str = "a shield";

    fn required(_: Rules) -> &'static [&'static str] {
        &["bonus"]
    }

    fn blank(_: Rules) -> Self {
        let (kind, name) = Default::default();
        Shield { kind, name, bonus: 0, max_dex: None, buckler: false, attack_penalty: 0, check_penalty: 0 }
    }

    fn rename(&mut self, kind: String, name: String) {
        (self.kind, self.name) = (kind, name);
    }

    fn edit(&mut self, record: &mut Record, _: &Library) {
        protection(record, &mut self.name, &mut self.bonus, &mut self.check_penalty);
        record.set_or_clear("max_dex", &mut self.max_dex, |node| node.number(0..=50));
        record.set("buckler", &mut self.buckler, Node::flag);
        record.set("attack_penalty", &mut self.attack_penalty, |node| node.number(-50..=0));
    }

    fn table(library: &Library) -> &Table<Self> {
        &library.shields
    }

    fn table_mut(library: &mut Library) -> &mut Table<Self> {
        &mut library.shields
    }
}

/// The keys that armor and shields share.
fn protection(record: &mut Record, name: &mut String, bonus: &mut i32, check_penalty: &mut i32) {
    record.set("bonus", bonus, |node| node.number(0..=100));
    record.set("check_penalty", check_penalty, |node| node.number(-50..=0));
    if let Some(enhancement @ 1..) = record.take("enhancement").and_then(|node| node.number(0..=20)) {
        *name = enhanced(name, enhancement);
        *bonus += enhancement;
        // Magic armor is always masterwork.
        *check_penalty = (*check_penalty + 1).min(0);
    }
    record.set("name", name, Node::word);
}

fn enhanced(name: &str, enhancement: i32) -> String {
    if enhancement == 0 { name.to_owned() } else { format!("+{enhancement} {name}") }
}
