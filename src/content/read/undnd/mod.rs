//! The keys of the `undnd` rules.

mod class;
mod creature;
mod gear;
mod school;
mod spell;
mod tables;

use std::sync::Arc;

pub use school::school;

use super::definitions::define;
use super::record::Record;
use super::ruleset_keys::RulesetKeys;
use crate::content::undnd::{Armor, Class, Item};
use crate::content::{Creature, Library};

pub const DIALECT: RulesetKeys = RulesetKeys {
    required: &["weapons"],
    required_of_weapons: &["damage"],
    define: lists,
    creature: creature::keys,
    weapon: gear::weapon,
    spell: spell::keys,
};

fn lists(lists: &mut [Record], library: &mut Library) {
    let before = library.undnd.tables.clone();
    lists.iter_mut().for_each(|lists| tables::read(lists, &mut library.undnd.tables));
    let classes = define::<Class>(lists, library);
    define::<Armor>(lists, library);
    define::<Item>(lists, library);
    if classes.is_empty() && before == library.undnd.tables {
        return;
    }
    // A table or a class is a rule, not a possession, so the creatures that are already known follow the new one.
    let known: Vec<_> = library.creatures().map(|creature| Creature::clone(creature)).collect();
    for mut creature in known {
        let sheet = creature.undnd_mut();
        sheet.tables = Arc::clone(&library.undnd.tables);
        sheet.class = sheet.class.take().and_then(|class| library.undnd.classes.get(&class.kind).cloned());
        library.shelf_mut().creatures.insert(creature.kind.clone(), creature);
    }
}
