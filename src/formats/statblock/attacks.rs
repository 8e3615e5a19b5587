//! The Attack and Full Attack rows, as they are written.

use super::figures::{number, within};
use super::table::{Cell, Fault};
use crate::dice::Dice;

const EXAMPLE: &str = "2 claws +9 melee (1d6+5) and bite +4 melee (1d8+2)";

/// Such as `2 claws +9 melee (1d6+5/19-20 plus poison)`.
#[derive(Clone, Debug, Default)]
pub struct Attack {
    pub count: i32,
    pub enhancement: i32,
    /// In lower case and in the singular.
    pub name: String,
    /// One for each attack of a full attack. A swarm has none.
    pub bonuses: Vec<i32>,
    pub ranged: bool,
    pub touch: bool,
    pub damage: Option<Dice>,
    pub threat: Option<i32>,
    pub multiplier: Option<i32>,
    /// What follows the damage with no "plus", as in `2d8 electricity`.
    pub nature: String,
    /// What comes after each "plus".
    pub extras: Vec<String>,
}

/// The creature's choices, each a list of attacks that are made together.
pub fn routines(cell: &Cell) -> Result<Vec<Vec<Attack>>, Fault> {
    // What is left in brackets is then only damage.
    let text = pattern!(r" ?\(\+\d+ str[^)]*\)|\*").replace_all(&cell.text, "");
    let text = pattern!(r"(melee|ranged), \(").replace_all(&text, "$1 (");
    let mut routines = vec![Vec::new()];
    let mut start = 0;
    let joints = pattern!(r"\([^)]*\)|([;,]? ?\b(?:or|and) |[;,] )").captures_iter(&text);
    for joint in joints.filter_map(|found| found.get(1)).map(Some).chain([None]) {
        let part = text[start..joint.map_or(text.len(), |joint| joint.start())].trim();
        let attack = attack(cell, part)?;
        routines.last_mut().into_iter().for_each(|routine| routine.push(attack.clone()));
        if let Some(joint) = joint {
            start = joint.end();
            if pattern!("or|; $").is_match(joint.as_str()) {
                routines.push(Vec::new());
            }
        }
    }
    Ok(routines)
}

fn attack(cell: &Cell, text: &str) -> Result<Attack, Fault> {
    let shape = pattern!(concat!(
        r"^(?:(\d+|\d+d\d+) )?((?:(?:large |huge |gargantuan |colossal )?\+\d+ )?[a-z][a-z' -]{0,60}?) ?((?:[+-] ?\d+/?)*) ?",
        r"((?:melee|ranged)(?: touch)?)? ?(?:\(([^)]*)\))?([\d./x ]*(?:melee|ranged)?(?: touch)?\.?)$"
    ));
    let unlike = || Cell { text: text.to_owned(), ..*cell }.unlike(EXAMPLE);
    let found =
        shape.captures(text).filter(|found| !found[3].is_empty() || found.get(5).is_some()).ok_or_else(unlike)?;
    let part = |place| found.get(place).map_or("", |part| part.as_str()).to_lowercase();
    // Some blocks put "melee" or the multiplier after the brackets.
    let (manner, tail) = (part(4) + &part(6), part(6));

    let enhancement = pattern!(r"\+(\d+) ");
    let name = part(2);
    let mut attack = Attack {
        count: part(1).parse::<Dice>().map_or(1, |count| (count.least() + count.most()) / 2).clamp(1, 12),
        enhancement: enhancement.captures(&name).map_or(Ok(0), |plus| within(cell, &plus[1], 0..=20))?,
        name: singular(&enhancement.replace(&name, "")),
        bonuses: found[3].split_terminator('/').map(|it| within(cell, it, -50..=100)).collect::<Result<_, _>>()?,
        ranged: manner.contains("ranged"),
        touch: manner.contains("touch") || name.contains("touch"),
        ..Attack::default()
    };

    let effect = part(5);
    let mut effects = pattern!(" plus | and ").split(&effect);
    let first = effects.next().unwrap_or_default();
    match pattern!(r"^(\d+(?:d\d+)?(?: ?[+-] ?\d+)?)((?: ?/ ?[\dx-]+)*)(,.*| .*)?$").captures(first) {
        Some(damage) => {
            let dice = damage[1].parse::<Dice>().map_err(|error| cell.fault(error.to_string()))?;
            attack.nature = damage.get(3).map_or("", |nature| nature.as_str()).split(',').take(1).collect();
            attack.nature = attack.nature.trim().to_owned();
            if pattern!(r"^(str|dex|con|int|wis|cha)").is_match(&attack.nature) {
                attack.extras.push(first.to_owned());
            } else if let Some(kind) = super::qualities::energy(&attack.nature).filter(|_| attack.touch) {
                attack.extras.push(format!("{dice} {}", kind.name()));
            } else {
                attack.damage = Some(dice);
            }
            let critical = damage[2].to_owned() + &tail;
            let figure = |found: Option<regex_lite::Captures>| number(&found?[1]);
            attack.threat = figure(pattern!(r"(\d+)-20").captures(&critical)).map(|face| face.clamp(2, 20));
            attack.multiplier = figure(pattern!(r"/ ?x?(\d)\b").captures(&critical)).map(|times| times.clamp(2, 4));
        }
        None if first.starts_with(|c: char| c.is_ascii_digit()) => return Err(unlike()),
        None => attack.extras.extend((!first.is_empty()).then(|| first.to_owned())),
    }
    attack.extras.extend(effects.map(str::to_owned));
    // It hits only for what rides on the hit.
    if attack.damage.is_none() && !attack.extras.is_empty() {
        (attack.damage, attack.nature) = (Some(Dice::constant(0)), String::new());
    }
    Ok(attack)
}

pub fn singular(name: &str) -> String {
    let name = name.trim().replace("hooves", "hoof");
    name.strip_suffix('s').filter(|stem| stem.len() > 1 && !stem.ends_with('s')).unwrap_or(&name).to_owned()
}
