//! The definition of a class.

use super::creature::languages;
use crate::content::read::definition::Definition;
use crate::content::read::terms::abilities;
use crate::content::undnd::{Armor, Calling, Class, Slots, Tables, WeaponLimits};
use crate::content::{Library, Node, Record, Rules, hyphenated};
use crate::grid::Feet;

impl Definition for Class {
    fn required(_: Rules) -> &'static [&'static str] {
        &["hit_die", "to_hit", "saves", "experience"]
    }

    fn blank(_: Rules) -> Self {
        Class {
            kind: String::new(),
            name: String::new(),
            requisites: [None; 6],
            hit_die: 8,
            later_hits: 1,
            max_level: Class::MAX_LEVEL,
            to_hit: 9,
            best_armor: -10,
            shields: true,
            weapons: WeaponLimits::default(),
            saves: Tables::MONSTERS.to_owned(),
            experience: String::new(),
            saves_lag: 0,
            skills: Slots { first: 4, every: 4 },
            languages: Vec::new(),
            magic: None,
            items_of: Vec::new(),
            berserk: false,
            sneaks: false,
            infravision: Feet(0),
        }
    }

    fn edit(&mut self, record: &mut Record, library: &Library) {
        let tables = &library.undnd.tables;
        record.set("name", &mut self.name, Node::word);
        record.take("requisites").and_then(|node| abilities(node, &mut self.requisites));
        record.set("hit_die", &mut self.hit_die, |node| node.number(2..=20));
        record.set("later_hits", &mut self.later_hits, |node| node.number(0..=20));
        record.set("max_level", &mut self.max_level, |node| node.number(1..=Class::MAX_LEVEL));
        record.set("to_hit", &mut self.to_hit, |node| node.number(2..=20));
        record.set("best_armor", &mut self.best_armor, |node| node.number(-10..=Armor::NONE));
        record.set("shields", &mut self.shields, Node::flag);
        record.set("saves", &mut self.saves, |node| table(node, "a table of saves", tables.saves.keys()));
        record.set("saves_lag", &mut self.saves_lag, |node| node.number(0..=Class::MAX_LEVEL));
        record.set("experience", &mut self.experience, |node| {
            table(node, "a table of experience", tables.experience.keys())
        });
        record.set("skill_slots", &mut self.skills.first, |node| node.number(0..=100));
        record.set("levels_per_slot", &mut self.skills.every, |node| node.number(1..=100));
        record.set("languages", &mut self.languages, languages);
        record.set_or_clear("magic", &mut self.magic, |node| node.choice("a kind of magic", Calling::NAMED));
        record
            .set("items_of", &mut self.items_of, |node| node.each(100, "classes", |it| Some(hyphenated(&it.word()?))));
        record.set("sneaks", &mut self.sneaks, Node::flag);
        record.set("berserk", &mut self.berserk, Node::flag);
        record.set("infravision", &mut self.infravision, |node| node.feet(0..=1000));

        let limits = &mut self.weapons;
        record.set_or_clear("largest_weapon_die", &mut limits.largest_die, |node| node.number(1..=100));
        record.set_or_clear("proficiencies", &mut limits.proficiencies, |node| node.number(0..=100));
        record.set("only_blunt", &mut limits.only_blunt, Node::flag);
        record.set("only_melee", &mut limits.only_melee, Node::flag);
        record.set("no_two_handed_melee", &mut limits.no_two_handed_melee, Node::flag);
    }
}

fn table<'a>(node: Node, what: &str, kinds: impl Iterator<Item = &'a String> + Clone) -> Option<String> {
    node.choice(what, kinds.map(|kind| (kind.as_str(), kind))).cloned()
}
