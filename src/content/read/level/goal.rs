//! An encounter's sides and its goal.

use super::map::zone;
use crate::content::{Alignment, Axes, Encounter, Goal, Node, SideId, Stance, UnknownWord, fold, quoted};
use crate::grid::Map;

pub const MAX_SIDES: usize = 500;

pub fn axes(list: Node) -> Option<Axes> {
    let mut taken: Vec<String> = Axes::MIDDLE.map(fold).into();
    let mut pole = |node: Node| match node.word()? {
        word if word.contains([' ', ',']) || fold(&word).is_empty() => node.refuse("a pole is one word"),
        word if taken.contains(&fold(&word)) => {
            node.refuse(format!("{} is taken: no two poles are alike, and none is neutral", quoted(&word)))
        }
        word => {
            taken.push(fold(&word));
            Some(word)
        }
    };
    let axis = |node: Node| match node.list(2, "poles")?[..] {
        [one, other] => pole(one).zip(pole(other)).map(<[String; 2]>::from),
        _ => node.refuse(r#"an axis has two poles, as in ["good", "evil"]"#),
    };
    if list.list(Axes::MAX, "axes")?.is_empty() {
        return list.refuse("list at least one axis, or leave the key out");
    }
    list.each(Axes::MAX, "axes", axis).map(Axes)
}

/// Each is a name, or a record with its stance and its alignment.
pub fn sides(list: Node, axes: &Axes) -> Option<(Vec<String>, Vec<Stance>, Vec<Alignment>)> {
    let mut alignments = Vec::new();
    let (mut names, mut stances, mut alliances) = (Vec::<String>::new(), Vec::new(), Vec::new());
    for node in list.list(MAX_SIDES, "sides")? {
        let (mut name, mut stance, mut of, mut alignment) = (Some(node), None, None, Alignment::default());
        if node.entries().is_some()
            && let Some(mut record) = node.record("a side")
        {
            (name, stance, of) = (record.require("name"), record.take("stance"), record.take("of"));
            record.set("alignment", &mut alignment, |node| node.known(axes.read(&node.word()?)));
            record.finish();
        }
        let choices = [("enemy", Stance::Enemy), ("neutral", Stance::Neutral), ("ally", Stance::Ally(SideId(0)))];
        let stance = stance.map_or(Some(Stance::Enemy), |node| node.choice("a stance", choices));
        let Some(name) = name.and_then(Node::word) else { continue };
        if names.iter().any(|earlier| fold(earlier) == fold(&name)) {
            node.refuse::<()>(format!("{} is listed twice", quoted(&name)));
            continue;
        }
        match (of, stance) {
            (Some(of), Some(Stance::Ally(_))) => alliances.push((names.len(), of)),
            (Some(of), Some(_)) => drop(of.refuse::<()>("\"of\" goes with stance: \"ally\"")),
            _ => {}
        }
        names.push(name);
        alignments.push(alignment);
        stances.push(stance.unwrap_or_default());
    }
    for (side, of) in alliances {
        if let Some(friend) = of.choice("a side in this list", names.iter().map(String::as_str).zip(0..)) {
            stances[side] = Stance::Ally(SideId(friend));
        }
    }
    Some((names, stances, alignments))
}

pub fn goal(node: Node, map: Option<&Map>) -> Option<Goal> {
    if node.entries().is_none() {
        return match fold(&node.word()?).as_str() {
            "defeatall" => Some(Goal::DefeatAll),
            _ => node.refuse(CHOICES),
        };
    }
    let mut record = node.record("the goal")?;
    let given = [
        record.take("defeat").map(|node| node.word().map(Goal::Defeat)),
        record.take("reach").map(|node| zone(node, map).map(Goal::Reach)),
        record.take("hold_out").map(|node| Some(Goal::HoldOut(node.number(1..=Goal::MAX_ROUNDS.into())? as u16))),
    ];
    record.finish();
    let mut given = given.into_iter().flatten();
    match (given.next(), given.next()) {
        (Some(goal), None) => goal,
        _ => node.refuse(CHOICES),
    }
}

const CHOICES: &str = r#"a goal is one of "defeat all", (defeat: "a name"), (reach: "B2-C4") and (hold_out: 5)"#;

/// The creature to defeat has to be there. The goal takes its spelling.
pub fn check_quarry(goal: Node, encounter: &mut Encounter) {
    let Goal::Defeat(wanted) = &encounter.goal else { return };
    let names = encounter.creatures.iter().map(|placement| placement.name.as_str());
    match encounter.quarry() {
        Some(index) => encounter.goal = Goal::Defeat(encounter.creatures[index].name.clone()),
        None => drop(goal.unknown::<()>(UnknownWord::new("the name of a creature in this encounter", wanted, names))),
    }
}
