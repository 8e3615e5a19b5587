//! `dividing`: rays, missiles and other spells that are aimed at several creatures at once.

use super::prelude::*;
use crate::content::Shape;

/// How many missiles its damage stands for.
pub fn missiles(spell: &Spell, level: i32) -> i32 {
    spell.damage().filter(|_| spell.divided).map_or(1, |amount| amount.times.at(level).clamp(1, 20))
}

/// `shots` counts its rays or its missiles, and `targets` the creatures that it may fall on once each.
pub fn of(shape: Shape, shots: i32, targets: Option<i32>) -> Option<Division> {
    let (most, repeats) = targets.filter(|_| shots < 2).map_or((shots, true), |most| (most, false));
    (most > 1 && matches!(shape, Shape::Ray | Shape::Target | Shape::Touch)).then_some(Division { most, repeats })
}

/// [`Aimer::caught`], for an aim that may name several creatures. Each is there once, however many shots it gets.
pub fn caught(aimer: Aimer, from: Footprint, aim: &Aim, division: Option<Division>) -> Result<Vec<Target>, Refusal> {
    let Aim::Creatures(picks) = aim else { return aimer.caught(from, aim) };
    let Division { most, repeats } = division.filter(|_| !picks.is_empty()).ok_or(WRONG_AIM)?;
    require(picks.len() <= most as usize, "It cannot be divided among so many.")?;
    let mut targets: Vec<Target> = Vec::new();
    for &pick in picks.iter() {
        if targets.iter().any(|it| it.who == pick) {
            require(repeats, "That creature has been picked already.")?;
            continue;
        }
        let own = aimer.caught(from, &Aim::Creature(pick))?;
        let place = |who| if who == aimer.who.id { aimer.who.map().place(from) } else { aimer.who.other(who).place() };
        let is_near = |it: &Target| aimer.spell.apart.is_none_or(|most| place(it.who).distance(place(pick)) <= most);
        require(targets.iter().all(is_near), "The targets are too far apart.")?;
        targets.extend(own);
    }
    Ok(targets)
}
