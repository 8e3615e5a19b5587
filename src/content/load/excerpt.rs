//! Just the definitions that an encounter uses, so that a save can carry them whatever becomes of their files.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::read::definition::MAX_DEFINITIONS;
use crate::content::read::top::{is_encounter, rules};
use crate::content::{Encounter, Feat, Library, Mistakes, Node, Rules, Source, fold};

/// The names and the texts of content files, cut down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    shipped: Vec<(String, String)>,
    /// These come second, since they may change a shipped kind.
    own: Vec<(String, String)>,
}

impl Excerpt {
    /// What makes the text read as this encounter. `None` if it was not read with the user's files as they now are.
    pub fn of(text: &str, encounter: &Encounter, user_texts: &[(String, String)]) -> Option<Excerpt> {
        let open = |name: &str, text: &str| Some((name.to_owned(), Source::new(name, text).ok()?));
        let level = Source::new("", text).ok()?;
        let shipped: Vec<_> =
            Library::shipped_texts().map(|(name, text)| (name.to_string(), Source::shipped(&name, text))).collect();
        let own: Vec<_> = user_texts.iter().filter_map(|(name, text)| open(name, text)).collect();
        // A shipped level is read without the user's files.
        [&own[..], &[]].into_iter().find_map(|own| {
            let sources: Vec<_> = shipped.iter().chain(own).map(|(_, source)| source).collect();
            let mut cuts = cut_down(&sources, encounter.rules(), level.root()).into_iter();
            let [shipped, own] = [&shipped[..], own].map(|files| {
                files.iter().zip(&mut cuts).filter_map(|((name, _), cut)| Some((name.clone(), cut?))).collect()
            });
            let excerpt = Excerpt { shipped, own };
            (Encounter::read("", text, &excerpt.library(Library::shipped()).ok()?).ok()? == *encounter)
                .then_some(excerpt)
        })
    }

    pub fn is_all_shipped(&self) -> bool {
        self.own.is_empty()
    }

    /// Over the shipped kinds.
    pub fn library(&self, shipped: &Library) -> Result<Library, Mistakes> {
        shipped.and_texts(&self.shipped)?.and_texts(&self.own)
    }
}

/// One item of one of a file's lists.
struct Item<'a> {
    file: usize,
    list: &'a str,
    value: Node<'a>,
    /// Folded. A row of a table has none, and is always needed.
    kind: Option<String>,
    is_needed: bool,
}

/// For each file, what is left of it, if anything. A kind is kept if it is a value in the level or in anything else
/// that is kept, which errs only toward too much.
fn cut_down(files: &[&Source], ruleset: Rules, level: Node) -> Vec<Option<String>> {
    let mut items: Vec<Item> =
        files.iter().enumerate().flat_map(|(file, source)| items(file, source, ruleset)).collect();
    let mut fresh: BTreeSet<_> = mentions(level).collect();
    while !fresh.is_empty() {
        let named = std::mem::take(&mut fresh);
        let is_mentioned = |item: &Item| item.kind.as_ref().is_none_or(|kind| named.contains(kind));
        for item in items.iter_mut().filter(|item| !item.is_needed && is_mentioned(item)) {
            item.is_needed = true;
            fresh.extend(mentions(item.value));
        }
    }
    items.retain(|item| item.is_needed);
    let mut cuts = vec![None; files.len()];
    for file in items.chunk_by(|a, b| a.file == b.file) {
        let list = |items: &[Item]| {
            let values: Vec<_> = items.iter().map(|item| item.value.ron()).collect();
            format!("{}: [{}]", items[0].list, values.join(",\n"))
        };
        let lists: Vec<_> = file.chunk_by(|a, b| a.list == b.list).map(list).collect();
        cuts[file[0].file] = Some(format!("(format: 1, rules: \"{}\",\n{})", ruleset.key(), lists.join(",\n")));
    }
    cuts
}

/// Each value in it that could be a kind, folded.
fn mentions(node: Node) -> impl Iterator<Item = String> {
    node.leaves("").into_iter().flat_map(|(.., text)| [fold(&text), fold(Feat::split(&text).1.unwrap_or_default())])
}

fn items(file: usize, source: &Source, ruleset: Rules) -> Vec<Item<'_>> {
    if source.top("a content file").and_then(|mut top| rules(&mut top)) != Some(ruleset) || is_encounter(source) {
        return Vec::new();
    }
    let lists = source.root().entries().unwrap_or_default().into_iter();
    // No fight reads the encounter table, and it names nearly every creature.
    let lists = lists.filter(|(key, _)| fold(key.key()) != "encounters");
    let listed = lists.flat_map(|(key, list)| {
        let nodes = list.list(MAX_DEFINITIONS, "").unwrap_or_default().into_iter();
        nodes.map(move |node| Item { file, list: key.key(), value: node, kind: kind(node), is_needed: false })
    });
    listed.collect()
}

fn kind(definition: Node) -> Option<String> {
    definition.under("kind")?.word().map(|kind| fold(&kind))
}
