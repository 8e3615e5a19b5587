//! Weapons: their definitions, and a creature's own copies.

use super::definition::{Definition, carried};
use super::ruleset_keys;
use super::terms::{enhanced, glyph, size};
use crate::content::{ByRules, DamageKinds, Grip, Handling, Library, Missile, Node, Record, Rules, Size, Weapon};
use crate::dice::Dice;

const GRIPS: [(&str, Grip); 5] = [
    ("light", Grip::Light),
    ("one-handed", Grip::OneHanded),
    ("two-handed", Grip::TwoHanded),
    ("natural", Grip::Natural { secondary: false }),
    ("secondary", Grip::Natural { secondary: true }),
];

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

impl Definition for Weapon {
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
            reach: None,
            ammunition: None,
            touch: false,
            spare: false,
            specials: Vec::new(),
            sheet: ByRules::blank(rules),
        }
    }

    fn edit(&mut self, record: &mut Record, library: &Library) {
        let old_prefix = format!("+{} ", self.enhancement);
        if record.set("enhancement", &mut self.enhancement, |node| node.number(0..=20)) {
            self.name = enhanced(self.name.trim_start_matches(&old_prefix), self.enhancement);
            self.kinds.0 &= !DamageKinds::MAGIC.0;
        }
        record.set("name", &mut self.name, Node::word);
        record.set("glyph", &mut self.glyph, glyph);
        record.set("damage", &mut self.damage, Node::parsed);
        record.set("grip", &mut self.grip, |node| node.choice("a grip", GRIPS));
        let has_abilities = self.sheet.rules() != Rules::Undnd;
        match record.take("reach") {
            Some(node) if has_abilities && node.key().starts_with(char::is_numeric) => self.reach = node.feet(0..=100),
            given => self.reach_weapon = given.and_then(Node::flag).unwrap_or(self.reach_weapon),
        }
        if has_abilities {
            record.set_or_clear("ammunition", &mut self.ammunition, |node| Some(node.number(1..=200)? as u8));
            record.set("touch", &mut self.touch, Node::flag);
            record.set("spare", &mut self.spare, Node::flag);
            record.set("specials", &mut self.specials, |node| super::power::specials_of_weapon(node, library));
        }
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
        record.set_or_clear("missile", &mut missile, |node| node.choice("a kind of missile", Missile::NAMED));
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
}
