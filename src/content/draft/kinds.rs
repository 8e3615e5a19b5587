//! Carrying a draft's own kinds to another, with the creatures that need them.

use std::ops::Range;
use std::sync::Arc;

use crate::content::read::definition::MAX_DEFINITIONS;
use crate::content::{Draft, Feat, Figure, Keys, Node, Source, fold, hyphenated, titled};

const CREATURES: &str = "creatures";

/// One entry of a list under `define`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defined {
    /// Both folded.
    list: String,
    kind: String,
    keys: Keys,
}

impl Defined {
    /// Where this kind is named in one value of a placement or a definition, each with the text around the name.
    /// `list` is where the value's owner belongs.
    fn mentions(&self, list: &str, key: &str, ron: &str) -> Vec<(Range<usize>, String)> {
        const PROSE: [&str; 6] = ["name", "glyph", "figure", "token", "type", "unmodelled"];
        let can_name = match fold(key).as_str() {
            "like" => list == self.list || self.list == "spells" && ["specials", "feats", "items"].contains(&list),
            "totem" => self.list == CREATURES,
            key => self.list != CREATURES && key != "kind" && !PROSE.contains(&key),
        };
        // In a list, so that even a lone value ends where its text does.
        let Some(source) = can_name.then(|| Source::new("", &format!("[{ron}]")).ok()).flatten() else {
            return Vec::new();
        };
        let mention = |(key, node, text): (String, Node, String)| {
            let (feat, weapon) = Feat::split(text.trim());
            let (around, name) = weapon.map_or(("", feat), |weapon| (feat, weapon));
            (!PROSE.contains(&&*key) && fold(name) == self.kind)
                .then(|| (node.span().start - 1..node.span().end - 1, around.to_owned()))
        };
        source.root().leaves(key).into_iter().filter_map(mention).collect()
    }

    fn is_named_in(&self, list: &str, keys: &Keys) -> bool {
        keys.iter().any(|(key, ron)| !self.mentions(list, key, ron).is_empty())
    }

    fn is_kind_of(&self, figure: &Figure) -> bool {
        self.list == CREATURES && fold(&figure.kind) == self.kind
    }

    fn serves(&self, figure: &Figure) -> bool {
        self.is_kind_of(figure) || self.is_named_in(CREATURES, &figure.keys)
    }

    fn renamed_in(&self, list: &str, keys: &Keys, new: &str) -> Keys {
        let value = |(key, ron): (&str, &str)| {
            let mut changed = ron.to_owned();
            for (span, feat) in self.mentions(list, key, ron).into_iter().rev() {
                let word = if feat.is_empty() { new.to_owned() } else { format!("{feat}({new})") };
                changed.replace_range(span, &Keys::quote(&word));
            }
            (key.to_owned(), changed)
        };
        Keys::of(keys.iter().map(value).collect())
    }

    /// Itself, and then its copies under other kinds, which are still called as it is.
    fn aliases(&self) -> impl Iterator<Item = Defined> {
        let old = hyphenated(&self.keys.text("kind").unwrap_or_default());
        let copy = move |number: usize| {
            let kind = if number == 1 { format!("{old}-copy") } else { format!("{old}-copy-{number}") };
            let name = self.keys.get("name").is_none().then(|| ("name".to_owned(), Keys::quote(&titled(&old))));
            let rest = self.keys.iter().filter(|(key, _)| fold(key) != "kind");
            let rest = rest.map(|(key, ron)| (key.to_owned(), ron.to_owned()));
            let keys = [("kind".to_owned(), Keys::quote(&kind))].into_iter().chain(name).chain(rest).collect();
            Defined { list: self.list.clone(), kind: fold(&kind), keys: Keys::of(keys) }
        };
        std::iter::once(self.clone()).chain((1..).map(copy))
    }

    fn is_namesake(&self, other: &Defined) -> bool {
        (&self.list, &self.kind) == (&other.list, &other.kind)
    }
}

/// Moves a definition from `rest` to `needed`, after those that it needs in turn.
fn gather(place: usize, rest: &mut Vec<Defined>, needed: &mut Vec<Defined>) {
    let definition = rest.remove(place);
    while let Some(place) = rest.iter().position(|other| other.is_named_in(&definition.list, &definition.keys)) {
        gather(place, rest, needed);
    }
    needed.push(definition);
}

impl Draft {
    fn definitions(&self) -> Vec<Defined> {
        let all = self.kinds.iter().flat_map(|(list, kinds)| kinds.iter().map(move |keys| (list, keys)));
        let read = |(list, keys): (&String, &Keys)| {
            Some(Defined { list: fold(list), kind: fold(&keys.text("kind")?), keys: keys.clone() })
        };
        all.filter_map(read).collect()
    }

    /// Whether both have the same under `define`, and the same folder for their tokens.
    pub fn defines_as(&self, other: &Draft) -> bool {
        self.kinds == other.kinds && self.file() == other.file()
    }

    /// Those of its own kinds that the figures need, each after those that it builds on.
    pub(super) fn kinds_for<'f>(&self, figures: impl Iterator<Item = &'f Figure>) -> Vec<Defined> {
        let (mut rest, mut needed) = (self.definitions(), Vec::new());
        for figure in figures {
            while let Some(place) = rest.iter().position(|definition| definition.serves(figure)) {
                gather(place, &mut rest, &mut needed);
            }
        }
        needed
    }

    /// Defines the kinds that these figures bring. Where the name already means something else here, the newcomer gets
    /// another, so that no creature changes.
    pub(super) fn take_in(&mut self, mut kinds: Vec<Defined>, figures: &mut [Figure]) {
        let (known, brought) = (self.definitions(), kinds.clone());
        for place in 0..kinds.len() {
            let kind = kinds[place].clone();
            let is_free = |alias: &Defined| {
                let is_used = self.figures.iter().any(|figure| alias.serves(figure))
                    || known.iter().any(|it| alias.is_namesake(it) || alias.is_named_in(&it.list, &it.keys));
                !is_used && (alias.kind == kind.kind || !brought.iter().any(|it| alias.is_namesake(it)))
            };
            let alias = kind.aliases().find(|it| known.contains(it) || is_free(it)).expect("some name is free");
            if alias.kind != kind.kind {
                let new = alias.keys.text("kind").unwrap_or_default();
                kinds[place + 1..].iter_mut().for_each(|it| it.keys = kind.renamed_in(&it.list, &it.keys, &new));
                for figure in figures.iter_mut() {
                    figure.keys = kind.renamed_in(CREATURES, &figure.keys, &new);
                    if kind.is_kind_of(figure) {
                        figure.kind.clone_from(&new);
                    }
                }
            }
            if !known.contains(&alias) {
                self.add_definition(&alias.list, alias.keys);
            }
        }
    }

    pub(super) fn add_definition(&mut self, list: &str, keys: Keys) {
        let lists = Arc::make_mut(&mut self.kinds);
        match lists.iter_mut().find(|(known, _)| fold(known) == list) {
            Some((_, kinds)) => kinds.extend((kinds.len() < MAX_DEFINITIONS).then_some(keys)),
            None => lists.push((list.to_owned(), vec![keys])),
        }
    }
}
