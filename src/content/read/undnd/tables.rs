//! The lists that replace a table.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::undnd::{Class, ExperienceTable, Fumble, Mastery, Save, SaveRow, Tables};
use crate::content::{Node, Record, hyphenated};
use crate::dice::Dice;

const MAX_ROWS: usize = 1000;
pub const MAX_EXPERIENCE: i32 = 50_000_000;

pub fn read(lists: &mut Record, tables: &mut Arc<Tables>) {
    if let Some(rows) = lists.take("saves").and_then(|node| node.each(MAX_ROWS, "rows", save_row)) {
        let mut given = BTreeMap::<String, Vec<SaveRow>>::new();
        rows.into_iter().for_each(|(table, row)| given.entry(table).or_default().push(row));
        given.values_mut().for_each(|rows| rows.sort_by_key(|row| row.level));
        Arc::make_mut(tables).saves.extend(given);
    }
    if let Some(given) = lists.take("experience").and_then(|node| node.each(MAX_ROWS, "tables", experience)) {
        Arc::make_mut(tables).experience.extend(given);
    }
    if let Some(node) = lists.take("mastery") {
        node.each(Mastery::ALL.len(), "ranks", |node| mastery(node, Arc::make_mut(tables)));
    }
    if let Some(faces) = lists.take("fumbles").and_then(fumbles) {
        Arc::make_mut(tables).fumbles = faces;
    }
}

fn save_row(node: Node) -> Option<(String, SaveRow)> {
    let mut record = node.record("a row of saving throws")?;
    let table = record.require("table").and_then(Node::word);
    let level = record.require("level").and_then(|node| node.number(0..=100));
    let needs = Save::ALL.map(|save| record.require(save.key()).and_then(|node| node.number(2..=20)).unwrap_or(20));
    record.finish();
    Some((hyphenated(&table?), SaveRow { level: level?, needs }))
}

fn experience(node: Node) -> Option<(String, ExperienceTable)> {
    let mut record = node.record("an experience table")?;
    let table = record.require("table").and_then(Node::word);
    let points = |node: Node| node.number(1..=MAX_EXPERIENCE);
    let levels =
        record.require("levels").and_then(|node| match node.each(Class::MAX_LEVEL as usize, "levels", points)? {
            levels if levels.is_sorted_by(|a, b| a < b) => Some(levels),
            _ => node.refuse("each level needs more experience than the one before"),
        });
    let then = record.require("then").and_then(points);
    record.finish();
    Some((hyphenated(&table?), ExperienceTable { levels: levels?, then: then? }))
}

fn mastery(node: Node, tables: &mut Tables) -> Option<()> {
    let mut record = node.record("a rank of mastery")?;
    let rank = record.require("rank").and_then(|node| node.choice("a rank", Mastery::NAMED));
    let place = rank.unwrap_or(Mastery::Basic) as usize;
    record.set("bonus", &mut tables.mastery[place], |node| node.number(-20..=20));
    record.set("up_to", &mut tables.mastery_rolls[place], |node| node.number(0..=100));
    record.finish();
    Some(())
}

fn fumbles(list: Node) -> Option<Vec<Fumble>> {
    let most = usize::from(Dice::MAX_SIDES);
    let faces = |node: Node| {
        let mut record = node.record("a fumble")?;
        let result = record.require("result").and_then(|node| node.choice("a result", Fumble::NAMED));
        let faces = record.require("faces").and_then(|node| node.number(1..=most as i32));
        record.finish();
        Some(vec![result?; faces? as usize])
    };
    let rows = list.list(most, "fumbles")?;
    match rows.into_iter().map(faces).collect::<Vec<_>>().into_iter().collect::<Option<Vec<_>>>()?.concat() {
        faces if (1..=most).contains(&faces.len()) => Some(faces),
        _ => list.refuse(format!("the faces of the fumble die must come to between 1 and {most}")),
    }
}
