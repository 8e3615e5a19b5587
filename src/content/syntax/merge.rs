//! Carrying a change of meaning into the text that the author typed, and disturbing as little of it as can be.

use super::tokens::{Brackets, Item, comments};
use super::write::{INDENT, Ron};
use crate::content::fold;

/// Lists whose changed parts would need more comparisons than this are matched by position.
const MAX_PAIRS: usize = 300_000;

/// What becomes of a place in a list or a record.
enum Fate<'a> {
    Kept(Item<'a>, String),
    Dropped(Item<'a>),
    Added(Option<&'a str>, &'a Ron),
}

/// `typed` means `was`, and the result means `now`. `indent` is that of the line on which it starts.
pub fn merged(typed: &str, was: &Ron, now: &Ron, indent: &str) -> String {
    if was == now {
        return typed.to_owned();
    }
    let brackets = Brackets::of(typed).filter(|it| !it.items.is_empty() && !typed.starts_with("Some"));
    let Some(brackets) = brackets else { return replaced(typed, now, indent) };
    let inner = brackets.items.iter().rev().find_map(|item| indent_after(item.lead));
    let fates = match (was, now) {
        (Ron::Record(was), Ron::Record(now)) => entries(&brackets.items, was, now, inner.unwrap_or(indent)),
        (Ron::List(was), Ron::List(now)) if was.len() == brackets.items.len() => {
            items(&brackets.items, was, now, inner.unwrap_or(indent))
        }
        _ => return replaced(typed, now, indent),
    };
    joined(&brackets, fates, inner, indent)
}

fn indent_after(lead: &str) -> Option<&str> {
    lead.rsplit_once('\n').map(|(_, line)| &line[..line.len() - line.trim_start().len()])
}

/// The comments of the old value go before the new one.
fn replaced(typed: &str, now: &Ron, indent: &str) -> String {
    let new = now.written(indent);
    let lost = comments(typed).filter(|comment| !comments(&new).any(|kept| kept == *comment));
    lost.map(|comment| format!("{comment}\n{indent}")).collect::<String>() + &new
}

fn entries<'a>(typed: &[Item<'a>], was: &[(String, Ron)], now: &'a [(String, Ron)], indent: &str) -> Vec<Fate<'a>> {
    fn find<'r>(entries: &'r [(String, Ron)], folded: &str) -> Option<&'r Ron> {
        entries.iter().find(|(key, _)| fold(key) == folded).map(|(_, value)| value)
    }
    let fate = |&item: &Item<'a>| {
        let key = fold(&item.key());
        let fate = match (find(was, &key), find(now, &key)) {
            (Some(was), Some(now)) => Fate::Kept(item, merged(item.value, was, now, indent)),
            (None, Some(now)) => Fate::Kept(item, replaced(item.value, now, indent)),
            (Some(_), None) => Fate::Dropped(item),
            // A default that the author spelt out.
            (None, None) => Fate::Kept(item, item.value.to_owned()),
        };
        (key, fate)
    };
    let mut fates: Vec<_> = typed.iter().map(fate).collect();
    // A new key follows those that it would follow in a new file.
    let mut next = 0;
    for (key, value) in now {
        let folded = fold(key);
        if let Some(index) = fates.iter().position(|(known, _)| *known == folded) {
            next = next.max(index + 1);
        } else if find(was, &folded) != Some(value) {
            fates.insert(next, (folded, Fate::Added(Some(key), value)));
            next += 1;
        }
    }
    fates.into_iter().map(|(_, fate)| fate).collect()
}

fn items<'a>(typed: &[Item<'a>], was: &[Ron], now: &'a [Ron], indent: &str) -> Vec<Fate<'a>> {
    let (mut fates, mut old, mut new) = (Vec::new(), 0, 0);
    for (before, after) in pairs(was, now).into_iter().chain([(was.len(), now.len())]) {
        fates.extend(typed[old..before].iter().copied().map(Fate::Dropped));
        fates.extend(now[new..after].iter().map(|item| Fate::Added(None, item)));
        fates.extend(typed.get(before).map(|&it| Fate::Kept(it, merged(it.value, &was[before], &now[after], indent))));
        (old, new) = (before + 1, after + 1);
    }
    fates
}

/// Which old item each new one is a version of, in order, so that a comment stays with its creature.
fn pairs(was: &[Ron], now: &[Ron]) -> Vec<(usize, usize)> {
    let is_same = |(a, b): &(&Ron, &Ron)| a == b;
    let start = was.iter().zip(now).take_while(is_same).count();
    let end = was[start..].iter().rev().zip(now[start..].iter().rev()).take_while(is_same).count();
    let (old, new) = (&was[start..was.len() - end], &now[start..now.len() - end]);
    // Rows are often alike, and painting does not move them.
    let is_repainted = old.len() == new.len() && matches!(old.first(), Some(Ron::Value(_)));
    let middle = match is_repainted || old.len() * new.len() > MAX_PAIRS {
        true => (0..old.len().min(new.len())).map(|index| (index, index)).collect(),
        false => likest(old, new),
    };
    let middle = middle.into_iter().map(|(a, b)| (start + a, start + b));
    (0..start).zip(0..).chain(middle).chain((was.len() - end..was.len()).zip(now.len() - end..)).collect()
}

fn likest(old: &[Ron], new: &[Ron]) -> Vec<(usize, usize)> {
    let likeness = |a: &Ron, b: &Ron| match (a, b) {
        _ if a == b => 1000,
        (Ron::Record(a), Ron::Record(b)) => a.iter().filter(|entry| b.contains(entry)).count(),
        _ => 1,
    };
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for a in (0..old.len()).rev() {
        for b in (0..new.len()).rev() {
            best[a][b] = (likeness(&old[a], &new[b]) + best[a + 1][b + 1]).max(best[a + 1][b]).max(best[a][b + 1]);
        }
    }
    let (mut pairs, mut a, mut b) = (Vec::new(), 0, 0);
    while a < old.len() && b < new.len() {
        if best[a][b] == likeness(&old[a], &new[b]) + best[a + 1][b + 1] {
            pairs.push((a, b));
            (a, b) = (a + 1, b + 1);
        } else if best[a][b] == best[a + 1][b] {
            a += 1;
        } else {
            b += 1;
        }
    }
    pairs
}

/// `inner` is the indent of the items, if they have lines of their own.
fn joined(brackets: &Brackets, fates: Vec<Fate>, inner: Option<&str>, indent: &str) -> String {
    let new_line = inner.map_or_else(|| format!("\n{indent}{INDENT}"), |inner| format!("\n{inner}"));
    let last = fates.iter().rposition(|fate| !matches!(fate, Fate::Dropped(_)));
    let (mut text, mut in_comment) = (brackets.head.to_owned(), false);
    for (index, fate) in fates.into_iter().enumerate() {
        let (item, body) = match fate {
            Fate::Dropped(item) => {
                for comment in item.comments() {
                    text.extend([&new_line, comment]);
                    in_comment = true;
                }
                continue;
            }
            Fate::Kept(item, value) => (item, item.label.to_owned() + &value),
            Fate::Added(key, value) => {
                let label = match key {
                    Some(key) if brackets.head.ends_with('{') => format!("\"{key}\": "),
                    Some(key) => format!("{key}: "),
                    None => String::new(),
                };
                let lead = if inner.is_some() { new_line.as_str() } else { " " };
                (Item { lead, ..Item::default() }, label + &value.written(inner.unwrap_or(indent)))
            }
        };
        let is_first = text.len() == brackets.head.len();
        text += match item.lead {
            lead if in_comment && !lead.starts_with('\n') => new_line.clone() + lead.trim_start(),
            " " if is_first && !brackets.items[0].lead.starts_with(' ') => String::new(),
            "" if !is_first && brackets.items[0].lead.is_empty() => " ".to_owned(),
            lead => lead.to_owned(),
        }
        .as_str();
        let comma = if Some(index) != last || brackets.ends_in_comma { "," } else { "" };
        text.extend([&body, item.gap, comma, item.trail]);
        in_comment = !item.trail.is_empty();
    }
    if in_comment && !brackets.tail.starts_with('\n') {
        text.extend(["\n", indent]);
    }
    text + brackets.tail
}
