//! `undnd-skills`: what fills a character's skill slots, languages included.

use super::Sheet;
use crate::content::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fluency {
    None,
    Partial,
    Full,
}

impl<C> Sheet<C> {
    pub fn fluency(&self, language: &str) -> Fluency {
        let is_in = |list: &[String]| list.iter().any(|known| fold(known) == fold(language));
        match (is_in(&self.languages), is_in(&self.partial_languages)) {
            (true, _) => Fluency::Full,
            (false, true) => Fluency::Partial,
            (false, false) => Fluency::None,
        }
    }

    fn is_class_language(&self, language: &str) -> bool {
        self.class.iter().flat_map(|class| &class.languages).any(|own| fold(own) == fold(language))
    }

    /// Each language, with how well it is known and the slots that it takes.
    pub fn tongues(&self) -> impl Iterator<Item = (&str, Fluency, i32)> {
        let price = |place, name| if place == 0 { 0 } else { 2 - i32::from(self.is_class_language(name)) };
        let full =
            self.languages.iter().enumerate().map(move |(place, name)| (&**name, Fluency::Full, price(place, name)));
        full.chain(self.partial_languages.iter().map(|name| (&**name, Fluency::Partial, 1)))
    }

    pub fn slots_filled(&self) -> i32 {
        self.skills.len() as i32 + self.tongues().map(|(.., slots)| slots).sum::<i32>()
    }

    /// A monster has none.
    pub fn slots_free(&self) -> i32 {
        self.class.as_ref().map_or(0, |class| class.skills.at(self.level()) - self.slots_filled())
    }

    /// What one more slot would make of a language.
    pub fn next_fluency(&self, language: &str) -> Fluency {
        let is_new = self.fluency(language) == Fluency::None && !self.is_class_language(language);
        if is_new { Fluency::Partial } else { Fluency::Full }
    }

    /// Puts one slot into a language.
    pub fn study(&mut self, language: &str) {
        if self.fluency(language) < Fluency::Full {
            let is_full = self.next_fluency(language) == Fluency::Full;
            self.partial_languages.retain(|known| fold(known) != fold(language));
            if is_full { &mut self.languages } else { &mut self.partial_languages }.push(language.to_owned());
        }
    }
}
