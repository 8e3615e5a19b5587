//! Cuts content files down to the definitions that a text leads to.

use super::definitions::{MAX_DEFINITIONS, rules};
use super::node::Node;
use super::source::Source;
use crate::content::{Rules, fold};

/// One item of one of a file's lists.
struct Item<'a> {
    file: usize,
    list: &'a str,
    ron: &'a str,
    /// Folded. A row of a table has none, and is always needed.
    kind: Option<String>,
    is_needed: bool,
}

/// For each file, what is left of it, if anything. A kind is kept if its name occurs in anything else that is kept,
/// which errs only toward too much.
pub fn cut_down(files: &[&Source], ruleset: Rules, text: &str) -> Vec<Option<String>> {
    let mut items: Vec<Item> =
        files.iter().enumerate().flat_map(|(file, source)| items(file, source, ruleset)).collect();
    let mut fresh = fold(text);
    while !fresh.is_empty() {
        let mentions = std::mem::take(&mut fresh);
        let is_mentioned = |item: &Item| item.kind.as_ref().is_none_or(|kind| mentions.contains(kind));
        for item in items.iter_mut().filter(|item| !item.is_needed && is_mentioned(item)) {
            item.is_needed = true;
            fresh += &fold(item.ron);
        }
    }
    items.retain(|item| item.is_needed);
    let mut cuts = vec![None; files.len()];
    for file in items.chunk_by(|a, b| a.file == b.file) {
        let list = |items: &[Item]| {
            format!("{}: [{}]", items[0].list, items.iter().map(|item| item.ron).collect::<Vec<_>>().join(",\n"))
        };
        let lists: Vec<_> = file.chunk_by(|a, b| a.list == b.list).map(list).collect();
        cuts[file[0].file] = Some(format!("(format: 1, rules: \"{}\",\n{})", ruleset.key(), lists.join(",\n")));
    }
    cuts
}

fn items(file: usize, source: &Source, ruleset: Rules) -> Vec<Item<'_>> {
    if super::is_encounter(source) || source.top("a content file").and_then(|mut top| rules(&mut top)) != Some(ruleset)
    {
        return Vec::new();
    }
    let lists = source.root().entries().unwrap_or_default().into_iter();
    // No fight reads the encounter table, and it names nearly every creature.
    let lists = lists.filter(|(key, _)| fold(key.key()) != "encounters");
    let listed = lists.flat_map(|(key, list)| {
        let nodes = list.list(MAX_DEFINITIONS, "").unwrap_or_default().into_iter();
        nodes.map(move |node| Item { file, list: key.key(), ron: node.ron(), kind: kind(node), is_needed: false })
    });
    listed.collect()
}

fn kind(definition: Node) -> Option<String> {
    let (_, kind) = definition.entries()?.into_iter().find(|(key, _)| fold(key.key()) == "kind")?;
    kind.word().map(|kind| fold(&kind))
}
