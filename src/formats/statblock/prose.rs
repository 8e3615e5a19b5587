//! The paragraphs under a table, each of which describes one ability.

use super::table::MAX_CELL;
use crate::content::{fold, printable};

const MAX_PARAGRAPHS: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    pub name: String,
    /// In lower case.
    pub text: String,
    /// The heading that it stands under, in lower case.
    heading: String,
    /// It may be about another creature of the same table or family.
    pub is_shared: bool,
}

/// Without Markdown's marks.
fn plain(line: &str) -> String {
    printable(&line.replace(['*', '_', '#', '\\'], "").split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The name and the rest, of a line such as `Energy Drain (Su): Living creatures...`.
pub fn opening(line: &str) -> Option<(String, String)> {
    let line = plain(line);
    let shape =
        pattern!(r"^(?:([a-z][^:.(]{0,50}) ?\((?:ex|su|sp)\b[^)]{0,12}\)|(spell.?like abilities|psionics)) ?:(.*)");
    let found = shape.captures(&line)?;
    Some((found.get(1).or(found.get(2))?.as_str().trim().to_owned(), found[3].to_owned()))
}

pub fn paragraphs<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Paragraph> {
    let (mut all, mut heading, mut is_open) = (Vec::<Paragraph>::new(), String::new(), false);
    for line in lines.map(plain).filter(|line| !line.is_empty()) {
        let is_wrapped = is_open && all.last().is_some_and(|last| !last.text.ends_with(['.', ')']));
        if let Some((name, text)) = opening(&line) {
            all.push(Paragraph { name, text: text.to_lowercase(), heading: heading.clone(), is_shared: false });
            is_open = true;
        } else if !is_wrapped && pattern!(r"^[a-z][a-z ,'-]{0,40}$").is_match(&line) {
            heading = if fold(&line) == "combat" { heading } else { line.to_lowercase() };
            is_open = false;
        } else if !is_wrapped && pattern!(r"^(skills|feats|spells|possessions|typical)\b[^.]*:").is_match(&line) {
            is_open = false;
        } else if let Some(last) = all.last_mut().filter(|last| is_open && last.text.len() < MAX_CELL) {
            last.text += &format!(" {}", line.to_lowercase());
        }
    }
    all.truncate(MAX_PARAGRAPHS);
    all.iter_mut().for_each(|paragraph| paragraph.text = paragraph.text.chars().take(MAX_CELL).collect());
    all
}

/// Those of the creature at `place` among the `names` of one table, the likeliest first.
pub fn of_column(all: &[Paragraph], names: &[String], place: usize) -> Vec<Paragraph> {
    // A word of its name that the others lack counts, and for more in a heading.
    let likeness = |paragraph: &Paragraph, name: &String| -> usize {
        let others = || names.iter().filter(|other| *other != name).flat_map(|other| words(other));
        let own = words(name).filter(|word| others().all(|it| it != *word));
        let has = |text: &str, word: &String| usize::from(words(text).any(|it| it == *word));
        own.map(|word| 2 * has(&paragraph.heading, &word) + has(&paragraph.text, &word)).sum()
    };
    let mut ranked: Vec<_> = all.iter().map(|it| (likeness(it, &names[place]), it)).collect();
    ranked.sort_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));
    let marked = |&(own, paragraph): &(usize, &Paragraph)| {
        let rivals = ranked.iter().filter(|(other, it)| *other >= own && it.name == paragraph.name).count();
        Paragraph { is_shared: rivals > 1 || own == 0 && names.len() > 1, ..paragraph.clone() }
    };
    ranked.iter().map(marked).collect()
}

/// In lower case, and without the ending of a plural.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    words.map(|word| word.to_lowercase().trim_end_matches('s').to_owned())
}

/// What two names of one ability have in common: `+2 turn resistance` is `Turn Resistance`, and `rakes (DC 3)` is `rake`.
pub fn stem(name: &str) -> String {
    words(&pattern!(r"\(.*|\S*\d\S*|\b(ft|feet|dc)\b").replace_all(name, " ")).collect()
}
