//! The outermost keys of an encounter.

use std::borrow::Cow;
use std::sync::Arc;

use super::definitions::define_all;
use super::map::map;
use super::node::Node;
use super::placements::placements;
use super::source::Source;
use crate::content::words::fold;
use crate::content::{Encounter, Library, Options};

/// Whether the file is meant as an encounter, not as content. Any one of these keys tells, in case another is misspelt.
pub fn is_encounter(source: &Source) -> bool {
    let keys = source.root().entries().unwrap_or_default();
    keys.iter().any(|(key, _)| ["name", "map", "rules", "options"].contains(&fold(key.key()).as_str()))
}

pub fn encounter(source: &Source, library: &Library) -> Option<Encounter> {
    let mut top = source.top("an encounter")?;
    let name = top.require("name").and_then(Node::word);
    let briefing = top.take("briefing").and_then(Node::prose).unwrap_or_default();
    // Another ruleset has other options and creatures, so all else that could be said would be noise.
    if let Some(node) = top.take("rules")
        && let Some(rules @ ("undnd" | "fifth")) =
            node.choice("a ruleset", ["d20", "undnd", "fifth"].map(|it| (it, it)))
    {
        return node.refuse(format!("this version does not play the \"{rules}\" rules, only \"d20\""));
    }
    let options = top.take("options").and_then(options).unwrap_or_default();
    let map = map(&mut top);
    let mut library = Cow::Borrowed(library);
    if let Some(lists) = top.take("define").and_then(|node| node.record("the definitions")) {
        define_all(vec![lists], library.to_mut());
    }
    let cast = top.require("creatures").and_then(|node| placements(node, map.as_ref(), &library));
    top.finish();
    let (sides, creatures) = cast?;
    Some(Encounter { name: name?, briefing, options, map: Arc::new(map?), sides, creatures })
}

fn options(node: Node) -> Option<Options> {
    let mut options = Options::default();
    let mut record = node.record("the options")?;
    for key in Options::ALL.map(|option| option.key) {
        record.take(key).and_then(|node| options.set(key, &node.word()?).map_or_else(|bad| node.unknown(bad), Some));
    }
    record.finish();
    Some(options)
}
