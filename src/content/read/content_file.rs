//! The lists of a content file, or of the `define` key of a level.

use std::sync::Arc;

use super::definition::define;
use super::top::rules;
use crate::content::library::called::check_called;
use crate::content::library::lazy::Lazy;
use crate::content::{Creature, Library, ListedFeat, MagicItem, Record, Rules, Source, Special, Spell, Weapon};

/// Adds what the files define to the library, and returns their creatures. They may refer to each other.
pub fn content_files(sources: &[Source], library: &mut Library) -> Vec<Arc<Creature>> {
    let tops = sources.iter().filter_map(|source| source.top("a content file"));
    let mut tops: Vec<_> = tops.filter_map(|mut top| Some((rules(&mut top)?, top))).collect();
    let (open_at, mut creatures) = (library.rules, Vec::new());
    for rules in Rules::ALL {
        library.rules = rules;
        let lists = tops.extract_if(.., |(its, _)| *its == rules).map(|(_, top)| top);
        creatures.extend(define_all(lists.collect(), library));
    }
    library.rules = open_at;
    creatures
}

pub fn define_all(mut lists: Vec<Record>, library: &mut Library) -> Vec<Arc<Creature>> {
    define::<Spell>(&mut lists, library);
    if library.rules != Rules::Undnd {
        define::<Special>(&mut lists, library);
        define::<ListedFeat>(&mut lists, library);
        define::<MagicItem>(&mut lists, library);
    }
    define::<Weapon>(&mut lists, library);
    (super::ruleset_keys::of(library.rules).define)(&mut lists, library);
    let mut creatures = define::<Creature>(&mut lists, library);
    lists.iter().for_each(|list| check_called(list.node, library));
    for creature in creatures.iter_mut().filter(|it| it.magic.effects().any(|effect| !effect.kinds().is_empty())) {
        let mut found = Creature::clone(creature);
        found.find_called(library);
        *creature = library.shelf_mut().creatures.insert(found.kind.clone(), found);
    }
    for table in lists.iter_mut().filter_map(|list| list.take("encounters")) {
        library.shelf_mut().encounters = Arc::new(match table.is_shipped() {
            true => super::later::encounters(table, library),
            false => Lazy::Read(Arc::new(super::encounter_table::table(table, library).unwrap_or_default())),
        });
        library.disclaim("encounters", "");
    }
    lists.into_iter().for_each(Record::finish);
    creatures
}

/// The library, open at a level's ruleset, with the kinds that the level defines.
pub fn with_own_kinds(top: &mut Record, rules: Rules, library: &Library) -> Library {
    let mut library = library.of(rules);
    if let Some(lists) = top.take("define").and_then(|node| node.record("the definitions")) {
        define_all(vec![lists], &mut library);
    }
    library
}
