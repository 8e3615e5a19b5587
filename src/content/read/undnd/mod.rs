//! The keys of the `undnd` rules.

mod class;
pub mod creature;
pub mod gear;
pub mod magic;
mod school;
mod tables;

use std::sync::Arc;

pub use school::school_keys;

use super::definition::define;
use crate::content::undnd::{Armor, Class, Item};
use crate::content::{Creature, Library, Record};

pub fn lists(lists: &mut [Record], library: &mut Library) {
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
