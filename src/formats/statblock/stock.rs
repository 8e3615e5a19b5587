//! What is shipped, as patterns for what a block names.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::figures::Figures;
use super::prose::{stem, words};
use super::talent::{Place, Talent};
use crate::content::{Ability, Entries, Library, Ron, fold};

pub static STOCK: LazyLock<Stock> = LazyLock::new(Stock::read);

pub struct Stock {
    /// By the key of the list and the folded kind, each with what it has from the kind that it is like.
    definitions: BTreeMap<(String, String), Entries>,
}

/// Each published monster's abilities with its kind, by their stems.
static OWNED: LazyLock<HashMap<String, Vec<(&'static Entries, Talent)>>> = LazyLock::new(|| {
    let mut owned = HashMap::<_, Vec<_>>::new();
    for monster in STOCK.monsters() {
        let carried = monster.items("weapons").iter().flat_map(|weapon| Talent::of_weapon(&Entries::of(weapon), 0));
        for talent in Talent::of_monster(monster).into_iter().chain(carried) {
            if matches!(talent.place, Place::Attack | Place::Quality | Place::Weapon(_)) {
                owned.entry(stem(&talent.name())).or_default().push((monster, talent));
            }
        }
    }
    owned
});

impl Stock {
    fn read() -> Stock {
        let keyed = |(list, it): (String, Entries)| Some(((list, fold(it.word("kind")?)), it));
        let written: BTreeMap<_, _> = Library::shipped_definitions().into_iter().filter_map(keyed).collect();
        let whole = |key: &(String, String)| {
            let like = |it: &&Entries| written.get(&(key.0.clone(), fold(it.word("like")?)));
            let line: Vec<_> = std::iter::successors(written.get(key), like).take(written.len()).collect();
            line.into_iter().rev().fold(Entries::default(), |mut whole, next| {
                whole.remove("name");
                whole.overlaid(next)
            })
        };
        Stock { definitions: written.keys().map(|key| (key.clone(), whole(key))).collect() }
    }

    pub fn get(&self, list: &str, kind: &str) -> Option<&Entries> {
        self.definitions.get(&(list.to_owned(), fold(kind)))
    }

    fn list<'a>(&'a self, list: &'a str) -> impl Iterator<Item = &'a Entries> {
        self.definitions.iter().filter(move |((own, _), _)| own == list).map(|(_, it)| it)
    }

    fn monsters(&self) -> impl Iterator<Item = &Entries> {
        self.list("creatures").filter(|it| it.word("published") == Some("true"))
    }

    /// The monster that a block is: one with its size, type, hit points and scores, and most of its name.
    pub fn twin(&self, name: &str, figures: &Figures) -> Option<&Entries> {
        let same_points = |it: &&Entries| it.word("hit_points") == Some(&figures.hit_points.to_string());
        let likeness = |monster: &Entries| {
            let kind = monster.word("kind")?;
            let title = format!("{kind} {}", monster.word("name").unwrap_or_default());
            let shared = words(name).filter(|word| fold(&title).contains(word)).count() as i32;
            let strange = words(kind).filter(|word| !fold(name).contains(word)).count() as i32;
            let it = Library::shipped().creature(kind).filter(|_| shared > 0)?;
            let alike = it.abilities.iter().zip(figures.abilities).filter(|(own, listed)| **own == *listed).count();
            let is_same =
                (it.size, it.creature_type, it.hit_dice) == (figures.size, figures.creature_type, figures.hit_dice);
            (is_same && alike >= 5).then_some((shared - strange, alike))
        };
        let alike = self.monsters().filter(same_points).filter_map(|it| Some((likeness(it)?, it)));
        alike.max_by_key(|&(likeness, _)| likeness).map(|(_, monster)| monster)
    }

    /// The special that the library has under that kind.
    pub fn special(&self, name: &str, place: Place) -> Option<Talent> {
        let name = stem(name);
        let kind = self.list("specials").filter_map(|it| it.word("kind")).find(|kind| stem(kind) == name)?;
        Some(Talent::new(place, &Ron::text(kind)))
    }

    /// The abilities of that name that monsters have, from the monster nearest in Hit Dice on.
    pub fn owned(&self, name: &str, hit_dice: i32) -> Vec<&'static (&'static Entries, Talent)> {
        let mut all: Vec<_> = OWNED.get(&stem(name)).into_iter().flatten().collect();
        all.sort_by_key(|(monster, _)| (monster.number("hit_dice").unwrap_or(1) - hit_dice).abs());
        all
    }

    /// The ability that explains the most of the DCs that monsters have for it.
    pub fn basis(&self, name: &str) -> Ability {
        use Ability::*;
        let owners: Vec<_> = self.owned(name, 0).into_iter().take(12).collect();
        let explains = |ability: Ability, (monster, talent): &(&Entries, Talent)| {
            let monster = Library::shipped().creature(monster.word("kind")?)?;
            let usual = 10 + monster.hit_dice / 2 + monster.abilities[ability as usize]? / 2 - 5;
            Some(talent.whole.number("dc").map_or(ability == monster.magic.ability, |dc| dc == usual))
        };
        let votes = |&ability: &Ability| owners.iter().filter(|owner| explains(ability, owner) == Some(true)).count();
        [Strength, Charisma, Constitution].into_iter().max_by_key(votes).unwrap_or(Constitution)
    }
}
