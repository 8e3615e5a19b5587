//! `fifth-advantage`: a second d20, and which of the two counts.

use smallvec::smallvec;

use crate::content::lasting;
use crate::rules::fifth::prelude::*;

/// What a player with real dice is asked for after the first die.
pub const HIGHER: &str = "Second die, for advantage";
pub const LOWER: &str = "Second die, for disadvantage";

/// The first reason for advantage and the first for disadvantage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edge {
    pub good: Option<Why>,
    pub bad: Option<Why>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// As a sentence for the log.
    Told(&'static str),
    /// The name of an ability, which is worded only if anyone asks.
    Boon(&'static str),
    Bane(&'static str),
}

impl Why {
    fn sentence(self) -> &'static str {
        match self {
            Why::Told(sentence) => sentence,
            Why::Boon(name) => lasting(format!("The roll has advantage: {name}")),
            Why::Bane(name) => lasting(format!("The roll has disadvantage: {name}")),
        }
    }
}

/// The die that counts, and the two that it was picked from.
pub struct Kept {
    pub die: i32,
    pair: Option<(&'static str, Rolled)>,
}

impl Edge {
    pub fn gain(&mut self, applies: bool, why: &'static str) {
        self.good = self.good.or(applies.then_some(Why::Told(why)));
    }

    pub fn lose(&mut self, applies: bool, why: &'static str) {
        self.bad = self.bad.or(applies.then_some(Why::Told(why)));
    }

    /// From the ability of this name.
    pub fn grant(&mut self, name: &'static str, is_good: bool) {
        self.good = self.good.or(is_good.then_some(Why::Boon(name)));
        self.bad = self.bad.or((!is_good).then_some(Why::Bane(name)));
    }

    /// Takes in what helps or hinders the other party.
    pub fn oppose(&mut self, theirs: Edge) {
        for (why, is_good) in [(theirs.bad, true), (theirs.good, false)] {
            if let Some(Why::Boon(name) | Why::Bane(name)) = why {
                self.grant(name, is_good);
            }
        }
    }

    /// 1 for advantage, -1 for disadvantage, and 0 for neither or both.
    pub fn lean(self) -> i32 {
        i32::from(self.good.is_some()) - i32::from(self.bad.is_some())
    }

    pub fn reasons(self) -> impl Iterator<Item = &'static str> {
        let both = self.good.and(self.bad).map(|_| "Advantage and disadvantage cancel out");
        [self.good, self.bad].into_iter().flatten().map(Why::sentence).chain(both)
    }

    /// Records the reasons, and any second die, under the event that is open.
    pub fn explain(self, flow: &mut Flow, who: CreatureId, kept: Option<Kept>) {
        let pair = kept.and_then(|kept| kept.pair).map(|(text, rolled)| (text, Some(rolled)));
        for (text, rolled) in self.reasons().map(|text| (text, None)).chain(pair) {
            flow.record("fifth-advantage", Happening::Detail { who, text, rolled, terms: Terms::default() });
        }
    }
}

/// Faces with the same `outcome` must be next to each other, so that the odds may keep the better of two branches.
pub fn roll<T: PartialEq>(
    flow: &mut Flow,
    who: CreatureId,
    purpose: &'static str,
    lean: i32,
    outcome: impl Fn(i32) -> T,
) -> Asked<Kept> {
    let first = flow.roll(who, purpose, Dice::D20, &outcome)?.0.total();
    if lean == 0 {
        return Ok(Kept { die: first, pair: None });
    }
    let (purpose, text) = if lean > 0 { (HIGHER, "The higher of two dice") } else { (LOWER, "The lower of two dice") };
    let keep = |second: i32| if lean > 0 { first.max(second) } else { first.min(second) };
    let second = flow.roll(who, purpose, Dice::D20, |second| outcome(keep(second)))?.0.total();
    let pair = Rolled { dice: Dice::new(2, 20), faces: smallvec![first as u16, second as u16] };
    Ok(Kept { die: keep(second), pair: Some((text, pair)) })
}

/// In four-hundredths: that the die which counts shows `needs` or more.
pub fn chance(lean: i32, needs: i32) -> i32 {
    let faces = (21 - needs).clamp(0, 20);
    match lean {
        0 => 20 * faces,
        1.. => 400 - (20 - faces).pow(2),
        _ => faces.pow(2),
    }
}
