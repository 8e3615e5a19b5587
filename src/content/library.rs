//! Every kind of creature and gear that an encounter can name: those shipped, and the user's own.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::own_kinds::{Claims, Taken};
use super::read::{self, Source};
use super::words::{UnknownWord, fold};
use super::{Armor, Creature, EncounterTable, Mistakes, OwnKinds, Rules, Shield, Spell, Weapon, undnd};
use crate::platform::files;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Entries by their folded kind, each with the kind as it is spelt.
#[derive(Clone, Debug)]
pub(super) struct Table<T>(Arc<BTreeMap<String, (String, Arc<T>)>>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table(Arc::default())
    }
}

impl<T> Table<T> {
    pub fn get(&self, kind: &str) -> Option<&Arc<T>> {
        self.0.get(&fold(kind)).map(|(_, entry)| entry)
    }

    pub fn insert(&mut self, kind: String, entry: T) -> Arc<T> {
        let entry = Arc::new(entry);
        Arc::make_mut(&mut self.0).insert(fold(&kind), (kind, entry.clone()));
        entry
    }

    pub fn remove(&mut self, kind: &str) {
        Arc::make_mut(&mut self.0).remove(&fold(kind));
    }

    pub fn unknown(&self, what: &str, kind: &str) -> UnknownWord {
        UnknownWord::new(&format!("{what} that Fivefoot knows"), kind, self.0.values().map(|(kind, _)| kind.as_str()))
    }

    pub fn entries(&self) -> impl Iterator<Item = &Arc<T>> {
        self.0.values().map(|(_, entry)| entry)
    }
}

/// The kinds that every ruleset has, as one of them has them.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {
    pub creatures: Table<Creature>,
    pub weapons: Table<Weapon>,
    pub spells: Table<Spell>,
    pub encounters: Arc<EncounterTable>,
}

/// It holds all the rulesets and is open at one, `d20` at first. Its lists are in the alphabetical order of their kinds.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(super) rules: Rules,
    /// In the order of [`Rules::ALL`].
    pub(super) shelves: [Shelf; 3],
    pub(super) armors: Table<Armor>,
    pub(super) shields: Table<Shield>,
    pub(super) undnd: undnd::Shelf,
    pub(super) claims: Claims,
    pub(super) taken: Taken,
}

impl Library {
    /// The same library, open at another ruleset. Copies share their entries.
    #[must_use]
    pub fn of(&self, rules: Rules) -> Library {
        Library { rules, taken: Taken::default(), ..self.clone() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn shelf(&self) -> &Shelf {
        &self.shelves[self.rules as usize]
    }

    pub(super) fn shelf_mut(&mut self) -> &mut Shelf {
        &mut self.shelves[self.rules as usize]
    }

    /// What is built into the program.
    pub fn shipped() -> &'static Library {
        static SHIPPED: LazyLock<Library> = LazyLock::new(|| {
            let sources = Library::shipped_texts().map(|(name, text)| Source::new(&name, &text));
            Library::default().extended(sources).unwrap_or_else(|mistakes| panic!("faulty assets:\n{mistakes}"))
        });
        &SHIPPED
    }

    pub(super) fn shipped_texts() -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, str>)> {
        let assets =
            ASSETS.dirs().flat_map(Dir::files).filter(|file| file.path().extension().is_some_and(|it| it == "ron"));
        assets.map(|file| (file.path().to_string_lossy(), String::from_utf8_lossy(file.contents())))
    }

    /// As it was when those were the user's files.
    pub fn with_texts(texts: &[(String, String)]) -> Result<Library, Mistakes> {
        Library::shipped().clone().and_texts(texts)
    }

    pub(super) fn and_texts(self, texts: &[(String, String)]) -> Result<Library, Mistakes> {
        self.extended(texts.iter().map(|(name, text)| Source::new(name, text)))
    }

    fn extended(mut self, opened: impl Iterator<Item = Result<Source, Mistakes>>) -> Result<Library, Mistakes> {
        let (mut sources, mut mistakes) = (Vec::new(), Mistakes::default());
        for source in opened {
            match source {
                // An encounter kept beside the creatures that it uses defines nothing for others.
                Ok(source) if read::is_encounter(&source) => {}
                Ok(source) => sources.push(source),
                Err(found) => mistakes.append(found),
            }
        }
        read::content_files(&sources, &mut self);
        sources.iter().for_each(|source| mistakes.append(source.mistakes()));
        if mistakes.has_errors() { Err(mistakes) } else { Ok(self) }
    }

    pub fn creature(&self, kind: &str) -> Option<Arc<Creature>> {
        self.shelf().creatures.get(kind).cloned()
    }

    pub fn known_creature(&self, kind: &str) -> Result<Arc<Creature>, UnknownWord> {
        let barred = |cause| UnknownWord { cause, nearest: None };
        self.rely_on("creatures", kind).map_err(barred)?;
        let creature = self.creature(kind).ok_or_else(|| read::unknown::<Creature>("a creature", kind, self))?;
        self.rely_on_rules_of(&creature).map(|()| creature).map_err(barred)
    }

    pub fn creatures(&self) -> impl Iterator<Item = &Arc<Creature>> {
        self.shelf().creatures.entries()
    }

    /// The last one that a file gave for this ruleset.
    pub fn encounter_table(&self) -> &Arc<EncounterTable> {
        &self.shelf().encounters
    }

    /// At Medium size.
    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        self.shelf().weapons.entries().map(Arc::as_ref)
    }

    pub fn armors(&self) -> impl Iterator<Item = &Armor> {
        self.armors.entries().map(Arc::as_ref)
    }

    pub fn shields(&self) -> impl Iterator<Item = &Shield> {
        self.shields.entries().map(Arc::as_ref)
    }

    pub fn spells(&self) -> impl Iterator<Item = &Arc<Spell>> {
        self.shelf().spells.entries()
    }

    /// The creature of that kind, or those that a content file defines, or the different ones in an encounter file.
    pub fn find_creatures(&self, kind_or_file: &str) -> Result<(Vec<Arc<Creature>>, OwnKinds), Mistakes> {
        if self.creature(kind_or_file).is_some() || self.is_barred(kind_or_file) {
            let barred = |why: UnknownWord| Mistakes::about_file(kind_or_file, &why.cause, None);
            return Ok((vec![self.known_creature(kind_or_file).map_err(barred)?], self.own_among([kind_or_file])));
        }
        let source = open_or(kind_or_file, || read::unknown::<Creature>("a file or a creature", kind_or_file, self))?;
        match source.verdict(self.creatures_in(&source))? {
            (none, _) if none.is_empty() => Err(Mistakes::about_file(kind_or_file, "it has no creatures", None)),
            found => Ok(found),
        }
    }

    /// The creatures of a content file that is not on the disk.
    pub fn read_creatures(&self, file: &str, text: &str) -> Result<Vec<Arc<Creature>>, Mistakes> {
        let source = Source::new(file, text)?;
        source.verdict(self.creatures_in(&source)).map(|(creatures, _)| creatures)
    }

    fn creatures_in(&self, source: &Source) -> Option<(Vec<Arc<Creature>>, OwnKinds)> {
        if !read::is_encounter(source) {
            let mut library = self.of(self.rules);
            return Some((read::content_files(std::slice::from_ref(source), &mut library), library.taken()));
        }
        let (encounter, mut different) = (read::encounter(source, self)?, Vec::new());
        for placement in encounter.creatures {
            if !different.contains(&placement.creature) {
                different.push(placement.creature);
            }
        }
        Some((different, encounter.own_kinds))
    }

    /// The library to read a level with: a shipped one uses only shipped kinds.
    pub(super) fn for_level(&self, file_or_name: impl AsRef<Path>) -> &Library {
        if super::is_shipped(file_or_name.as_ref()) { Library::shipped() } else { self }
    }
}

/// The errors and warnings in an encounter or a content file, or in the shipped encounter of that name.
pub fn check(path: impl AsRef<Path>, library: &Library) -> (Mistakes, OwnKinds) {
    let (source, library) = match super::levels::open(path.as_ref()) {
        Ok(source) => (source, library.for_level(path)),
        Err(mistakes) => return (mistakes, OwnKinds::default()),
    };
    let own = match read::is_expedition(&source) {
        true => read::expedition(&source, library).map(|expedition| expedition.own_kinds),
        false => library.creatures_in(&source).map(|(_, own)| own),
    };
    (source.mistakes(), own.unwrap_or_default())
}

/// Opens a file. A bare word that names none is more likely a slip for something built in, which `unknown` tells.
pub(super) fn open_or(path: impl AsRef<Path>, unknown: impl FnOnce() -> UnknownWord) -> Result<Source, Mistakes> {
    let path = path.as_ref();
    if files::exists(path) || path.extension().is_some() || path.components().count() > 1 {
        return Source::open(path);
    }
    let UnknownWord { cause, nearest } = unknown();
    Err(Mistakes::about_file(&path.to_string_lossy(), &cause, nearest))
}
