//! The kinds that are built into the program, and what every creature takes from them.

use std::borrow::Cow;
use std::sync::LazyLock;

use include_dir::Dir;

use crate::content::assets::ASSETS;
use crate::content::read::content_file::content_files;
use crate::content::read::top::is_encounter;
use crate::content::{ByRules, Creature, Feat, Library, Mistakes, Rules, Size, Source, Weapon};

impl Library {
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
    pub fn and_texts(&self, texts: &[(String, String)]) -> Result<Library, Mistakes> {
        self.clone().extended(texts.iter().map(|(name, text)| Source::new(name, text)))
    }

    fn extended(mut self, opened: impl Iterator<Item = Result<Source, Mistakes>>) -> Result<Library, Mistakes> {
        let (mut sources, mut mistakes) = (Vec::new(), Mistakes::default());
        for source in opened {
            match source {
                // An encounter kept beside the creatures that it uses defines nothing for others.
                Ok(source) if is_encounter(&source) => {}
                Ok(source) => sources.push(source),
                Err(found) => mistakes.append(found),
            }
        }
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
}
