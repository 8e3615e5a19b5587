//! Numbers and dice that grow with caster level.

use crate::dice::Dice;

/// A number that grows with caster level: `base`, and `each` more for `every` so many levels past `after`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub base: i32,
    pub each: i32,
    pub every: i32,
    pub after: i32,
    pub min: i32,
    pub max: i32,
}

impl Scale {
    pub const LIMIT: i32 = 10_000;

    pub const fn fixed(base: i32) -> Self {
        Scale { base, each: 0, every: 1, after: 0, min: -Scale::LIMIT, max: Scale::LIMIT }
    }

    pub fn at(self, caster_level: i32) -> i32 {
        (self.base + self.each * ((caster_level - self.after).max(0) / self.every)).min(self.max).max(self.min)
    }
}

/// Dice, taken so many times, and a number on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub dice: Dice,
    pub times: Scale,
    pub plus: Scale,
}

impl Amount {
    pub const fn of(dice: Dice) -> Self {
        Amount { dice, times: Scale::fixed(1), plus: Scale::fixed(0) }
    }

    pub fn at(self, caster_level: i32) -> Dice {
        let times = self.times.at(caster_level).max(1);
        let count = (i32::from(self.dice.count) * times).min(Dice::MAX_COUNT.into());
        let plus = (i32::from(self.dice.plus) * times + self.plus.at(caster_level)).clamp(-Scale::LIMIT, Scale::LIMIT);
        Dice { count: count as u16, plus: plus as i16, ..self.dice }
    }
}
