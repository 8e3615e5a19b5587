//! The kinds that are built into the program, and what every creature takes from them.

use std::borrow::Cow;
use std::sync::LazyLock;

use include_dir::Dir;

use crate::content::assets::ASSETS;
use crate::content::read::content_file::content_files;
use crate::content::read::top::is_encounter;
use crate::content::{ByRules, Creature, Feat, Library, Mistakes, Rules, Size, Source, Weapon};

impl Library {
    /// What is built into the program. Each kind in it is read when it is first wanted.
    pub fn shipped() -> &'static Library {
        static SHIPPED: LazyLock<Library> = LazyLock::new(|| {
            let sources = Library::shipped_texts().map(|(name, text)| Source::shipped(&name, text));
            Library::default().with_all(sources.collect(), Mistakes::default()).unwrap_or_else(Library::faulty_assets)
        });
        &SHIPPED
    }

    /// The same, read at once and checked as a user's files are.
    pub(in crate::content) fn shipped_in_full() -> Result<Library, Mistakes> {
        Library::default().extended(Library::shipped_texts().map(|(name, text)| Source::new(&name, text)))
    }

    /// A kind that is read alone knows neither its file nor its line, so all is read again for the report.
    pub(in crate::content) fn faulty_assets<T>(found: Mistakes) -> T {
        panic!("faulty assets:\n{}", Library::shipped_in_full().err().unwrap_or(found))
    }

    pub(super) fn shipped_texts() -> impl Iterator<Item = (Cow<'static, str>, &'static str)> {
        let assets =
            ASSETS.dirs().flat_map(Dir::files).filter(|file| file.path().extension().is_some_and(|it| it == "ron"));
        assets.map(|file| (file.path().to_string_lossy(), file.contents_utf8().unwrap_or_default()))
    }

    /// As it was when those were the user's files.
    pub fn and_texts(&self, texts: &[(String, String)]) -> Result<Library, Mistakes> {
        self.clone().extended(texts.iter().map(|(name, text)| Source::new(name, text)))
    }

    fn extended(self, opened: impl Iterator<Item = Result<Source, Mistakes>>) -> Result<Library, Mistakes> {
        let (mut sources, mut mistakes) = (Vec::new(), Mistakes::default());
        for source in opened {
            match source {
                // An encounter kept beside the creatures that it uses defines nothing for others.
                Ok(source) if is_encounter(&source) => {}
                Ok(source) => sources.push(source),
                Err(found) => mistakes.append(found),
            }
        }
        self.with_all(sources, mistakes)
    }

    fn with_all(mut self, sources: Vec<Source>, mut mistakes: Mistakes) -> Result<Library, Mistakes> {
        content_files(&sources, &mut self);
        sources.iter().for_each(|source| mistakes.append(source.mistakes()));
        if mistakes.has_errors() { Err(mistakes) } else { Ok(self) }
    }
}

/// For each size: untrained, able to kill, and as the `fifth` rules hold it.
static UNARMED: LazyLock<[[Weapon; 3]; 9]> = LazyLock::new(|| {
    let medium = Library::shipped().shelf().weapons.get("unarmed-strike").expect("the shipped table has it");
    Size::ALL.map(|size| {
        let [untrained, lethal] = [true, false].map(|nonlethal| Weapon { nonlethal, ..medium.resized(size.steps()) });
        [untrained.clone(), lethal, Weapon { sheet: ByRules::blank(Rules::Fifth), ..untrained }]
    })
});

impl Creature {
    /// The weapon at that place in its list. Past the end of the list is its unarmed strike.
    pub fn weapon(&self, place: u8) -> &Weapon {
        let strikes = || &UNARMED[self.size as usize];
        self.listed_weapon(place).unwrap_or_else(|| match &self.sheet {
            ByRules::D20(_) => &strikes()[usize::from(self.has(&Feat::ImprovedUnarmedStrike))],
            ByRules::Undnd(sheet) => sheet.unarmed.as_deref().expect("reading gives it bare hands"),
            ByRules::Fifth(_) => &strikes()[2],
        })
    }

    /// At another size, by the shipped table of weapons.
    #[must_use]
    pub fn resized(&self, size: Size) -> Creature {
        self.resized_with(size, Library::shipped())
    }

    /// The same, by magic. What it throws is its own size again as it leaves the hand.
    pub fn grown(&self, size: Size) -> Creature {
        let mut grown = self.resized(size);
        let thrown = grown
            .weapons
            .iter_mut()
            .zip(&self.weapons)
            .filter(|(_, it)| matches!(it.missile, Some((crate::content::Missile::Thrown, _))));
        thrown.for_each(|(weapon, own)| weapon.damage = own.damage);
        grown
    }
}
