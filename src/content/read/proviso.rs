//! A proviso, which is a phrase such as `not undead or construct`.

use super::terms::statuses;
use crate::content::{
    Circumstance, CreatureType, Criterion, DamageType, Immunity, Land, Measure, Node, Proviso, Size, Subtype,
    UnknownWord, choose, lasting,
};

pub fn provisos(node: Node) -> Option<Vec<Proviso>> {
    node.each(12, "provisos", proviso)
}

fn proviso(node: Node) -> Option<Proviso> {
    let text = node.word()?.to_lowercase();
    let (not, text) = text.strip_prefix("not ").map_or((false, &*text), |rest| (true, rest));
    let (mut parts, mut any) = (text.split(" or ").peekable(), Vec::new());
    while let Some(part) = parts.next() {
        any.push(match (choose("a size", part, Size::NAMED), parts.peek()) {
            (Ok(size), Some(&"smaller")) => parts.next().map(|_| Criterion::Largest(size))?,
            (Ok(size), Some(&"larger")) => parts.next().map(|_| Criterion::Smallest(size))?,
            _ => node.known(criterion(part))?,
        });
    }
    Some(Proviso { not, any })
}

fn criterion(text: &str) -> Result<Criterion, UnknownWord> {
    let counted =
        |text: &str| text.split_once(' ').and_then(|(count, rest)| Some((count.parse::<u16>().ok()?, rest.to_owned())));
    if let Some((most, measure)) = text.strip_prefix("at most ").and_then(counted) {
        return choose("a measure", &measure, Measure::NAMED).map(|it| Criterion::AtMost(most.into(), it));
    }
    if let Some((sizes, _)) = counted(text).filter(|(_, rest)| ["sizes smaller", "size smaller"].contains(&&**rest)) {
        return Ok(Criterion::Smaller(sizes.into()));
    }
    if let Some((feet, _)) = text.strip_prefix("seeing an ally within ").and_then(counted).filter(|it| it.1 == "feet") {
        return Ok(Criterion::Ally(feet.into()));
    }
    if let Some(immunity) = text.strip_prefix("immune to ") {
        return choose("an immunity", immunity, Immunity::NAMED).map(Criterion::Immune);
    }
    if let Some(land) = Land::ALL.into_iter().find(|land| text.strip_prefix("in ") == Some(land.key())) {
        return Ok(Criterion::In(land));
    }
    if let Some(energy) = text.strip_prefix("beside ") {
        return choose("a type of damage", energy, DamageType::NAMED).map(Criterion::Beside);
    }
    let name = |lead| text.strip_prefix(lead).map(|name| lasting(name.to_owned()));
    if let Some(it) = name("done with ").map(Criterion::Used).or(name("under ").map(Criterion::Under)) {
        return Ok(it);
    }
    let words = [("smaller", Criterion::Smaller(1)), ("no larger", Criterion::Smaller(0))]
        .into_iter()
        .chain(Circumstance::NAMED.map(|(name, it)| (name, Criterion::Circumstance(it))))
        .chain(CreatureType::NAMED.map(|(name, it)| (name, Criterion::Type(it))))
        .chain(Subtype::NAMED.map(|(name, it)| (name, Criterion::Subtype(it))))
        .chain(statuses().map(|(name, it)| (name, Criterion::Status(it))));
    choose("a proviso", text, words)
}
