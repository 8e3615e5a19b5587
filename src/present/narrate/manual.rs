//! The text of each rule, read from the pages of `docs/rules/`, so that the game and the manual cannot differ.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::battle::RuleId;

pub(super) static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs/rules");

/// By id: the title and the body.
pub(super) static RULES: LazyLock<BTreeMap<&str, (&str, String)>> = LazyLock::new(|| {
    let pages = PAGES.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "md"));
    pages.filter_map(|page| page.contents_utf8()).flat_map(rules_on).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleText {
    pub title: &'static str,
    /// Plain paragraphs, with a blank line between them.
    pub body: &'static str,
}

pub fn rule(id: &str) -> Option<RuleText> {
    RULES.get(id).map(|(title, body)| RuleText { title, body })
}

/// The lasting spelling of an id that was read from a file. One that has no section is empty.
pub fn id(id: &str) -> RuleId {
    RULES.get_key_value(id).map_or("", |(&id, _)| id)
}

/// A ruleset that differs on a shared rule has a section of its own for it: `fifth-collision` for `collision`.
pub fn section(ruleset: &str, id: RuleId) -> RuleId {
    RULES.get_key_value(&*format!("{ruleset}-{id}")).map_or(id, |(&own, _)| own)
}

/// A rule is a section with a heading such as ``## Knockback (`knockback`)``.
pub(super) fn rules_on(page: &str) -> impl Iterator<Item = (&str, (&str, String))> {
    page.split("\n## ").skip(1).filter_map(|section| {
        let (heading, body) = section.split_once('\n')?;
        let (title, id) = heading.trim_end().strip_suffix("`)")?.split_once(" (`")?;
        let lines: Vec<&str> = body.trim().lines().collect();
        let paragraphs: Vec<String> = lines.split(|line| line.is_empty()).map(|lines| lines.join(" ")).collect();
        Some((id, (title, paragraphs.join("\n\n").replace('`', ""))))
    })
}
