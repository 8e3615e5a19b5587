//! The plain rows of a block: size, Hit Dice, speed, saves, abilities and skills.

use std::ops::RangeInclusive;

use super::speed::Speed;
use super::table::{Cell, Column, Fault, Row};
use crate::content::{Abilities, ChallengeRating, CreatureType, Size, Skill, fold};

pub const ABILITY_KEYS: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// As listed: with abilities, feats and armor counted in.
pub struct Figures {
    pub size: Size,
    pub creature_type: CreatureType,
    /// In lower case.
    pub subtypes: String,
    pub hit_dice: i32,
    pub hit_points: i32,
    pub initiative: i32,
    pub speed: Speed,
    pub base_attack: i32,
    pub grapple: Option<i32>,
    pub reach: Option<i32>,
    /// A creature that cannot move has no Reflex save.
    pub saves: [Option<i32>; 3],
    pub abilities: Abilities,
    pub skills: Vec<(Skill, i32)>,
    pub challenge_rating: Option<ChallengeRating>,
}

/// Digits with any sign, even one that stands apart from them.
pub fn number(text: &str) -> Option<i32> {
    text.replace(' ', "").parse::<i16>().ok().map(i32::from)
}

pub fn within(cell: &Cell, text: &str, range: RangeInclusive<i32>) -> Result<i32, Fault> {
    let cause = || format!("{text} is outside {} to {}", range.start(), range.end());
    number(text).filter(|number| range.contains(number)).ok_or_else(|| cell.fault(cause()))
}

fn leading(cell: &Cell, range: RangeInclusive<i32>, example: &str) -> Result<i32, Fault> {
    let found = pattern!(r"^[+-]? ?\d+").find(&cell.text).ok_or_else(|| cell.unlike(example))?;
    within(cell, found.as_str(), range)
}

impl Figures {
    pub fn read(column: &Column) -> Result<Figures, Fault> {
        let (size, creature_type, subtypes) = size_and_type(column.require(Row::Type)?)?;
        let (hit_dice, hit_points) = hit_dice(column.require(Row::HitDice)?)?;
        let rating = |cell: &Cell| pattern!(r"^(1/)?\d+").find(&cell.text)?.as_str().parse().ok();
        let grapple = |cell: &Cell| number(&pattern!(r"/ ?([+-] ?\d+)").captures(&cell.text)?[1]);
        let base_attack = column.get(Row::BaseAttack).map(|cell| leading(cell, 0..=100, "+3/+12")).transpose()?;
        Ok(Figures {
            size,
            creature_type,
            subtypes,
            hit_dice,
            hit_points,
            initiative: leading(column.require(Row::Initiative)?, -50..=50, "+2")?,
            speed: Speed::read(column.require(Row::Speed)?)?,
            base_attack: base_attack.unwrap_or(usual_base_attack(creature_type, hit_dice)),
            grapple: column.get(Row::BaseAttack).and_then(grapple),
            reach: column.get(Row::Reach).map(reach).transpose()?,
            saves: saves(column.require(Row::Saves)?)?,
            abilities: abilities(column.require(Row::Abilities)?)?,
            skills: column.get(Row::Skills).map_or(Vec::new(), skills),
            challenge_rating: column.get(Row::Challenge).and_then(rating),
        })
    }
}

fn size_and_type(cell: &Cell) -> Result<(Size, CreatureType, String), Fault> {
    let (words, subtypes) = cell.text.split_once('(').unwrap_or((&cell.text, ""));
    let words = fold(words).replace("mediumsize", "medium");
    let found = Size::ALL.into_iter().find_map(|size| {
        let rest = words.strip_prefix(&fold(size.name()))?;
        Some((size, CreatureType::ALL.into_iter().find(|kind| rest.starts_with(&fold(kind.name())))?))
    });
    let (size, creature_type) = found.ok_or_else(|| cell.unlike("Large Magical Beast"))?;
    Ok((size, creature_type, subtypes.to_lowercase()))
}

/// What the SRD gives each type for its Hit Dice.
fn usual_base_attack(creature_type: CreatureType, hit_dice: i32) -> i32 {
    use CreatureType::*;
    let quarters = match creature_type {
        Dragon | MagicalBeast | MonstrousHumanoid | Outsider => 4,
        Fey | Undead => 2,
        _ => 3,
    };
    (hit_dice * quarters / 4).min(100)
}

fn hit_dice(cell: &Cell) -> Result<(i32, i32), Fault> {
    let dice: Vec<_> = pattern!(r"(\d+)(/\d+)? ?d\d+").captures_iter(&cell.text).collect();
    let points = pattern!(r"(\d[\d,]*) ?hp").captures(&cell.text).filter(|_| !dice.is_empty());
    let points = points.ok_or_else(|| cell.unlike("4d8+11 (29 hp)"))?;
    // A fraction of a die has 1 on top, and counts as one.
    let count: i32 = dice.iter().map(|die| within(cell, &die[1], 1..=200)).sum::<Result<_, _>>()?;
    Ok((within(cell, &count.to_string(), 1..=200)?, within(cell, &points[1].replace(',', ""), 1..=10_000)?))
}

fn reach(cell: &Cell) -> Result<i32, Fault> {
    let found = pattern!(r"[a-z.)] ?/ ?(\d+)").captures(&cell.text).ok_or_else(|| cell.unlike("10 ft./5 ft."))?;
    Ok(within(cell, &found[1], 0..=60)? / 5 * 5)
}

fn saves(cell: &Cell) -> Result<[Option<i32>; 3], Fault> {
    let found = pattern!(r"fort\w* ?([+-]? ?\d+).*?ref\w* ?([+-]? ?\d+|-).*?will ?([+-]? ?\d+)").captures(&cell.text);
    let found = found.ok_or_else(|| cell.unlike("Fort +6, Ref +0, Will +1"))?;
    let [fortitude, reflex, will] =
        [1, 2, 3].map(|place| (&found[place] != "-").then(|| within(cell, &found[place], -50..=80)).transpose());
    Ok([fortitude?, reflex?, will?])
}

fn abilities(cell: &Cell) -> Result<Abilities, Fault> {
    let found: Vec<_> = pattern!(r"\b(str|dex|con|int|wis|cha)[ _:]*(\d+|-)").captures_iter(&cell.text).collect();
    let mut scores = [None; 6];
    for (score, name) in scores.iter_mut().zip(ABILITY_KEYS) {
        let listed = found.iter().find(|listed| listed[1].eq_ignore_ascii_case(name));
        let listed = listed.ok_or_else(|| cell.unlike("Str 13, Dex 15, Con -, Int 2, Wis 12, Cha 6"))?;
        *score = (&listed[2] != "-").then(|| within(cell, &listed[2], 1..=100)).transpose()?;
    }
    Ok(scores)
}

fn skills(cell: &Cell) -> Vec<(Skill, i32)> {
    let read = |item: &str| {
        let found = pattern!(r"^([a-z ]+?) ?([+-]\d\d?)\b").captures(item)?;
        Some((Skill::ALL.into_iter().find(|skill| fold(skill.name()) == fold(&found[1]))?, number(&found[2])?))
    };
    cell.items().into_iter().filter_map(read).collect()
}
