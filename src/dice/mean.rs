//! What dice come to on average, in whole numbers, so that every machine makes the same choices by it.

use super::Dice;

/// Dice that can fall in more ways than this are a heap. 10d6 is not one.
const MOST_WAYS: i64 = 1 << 28;

/// An exact average: what all the ways that the dice can fall add up to, and how many ways there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mean {
    pub sum: i64,
    pub ways: i64,
}

impl Mean {
    /// Rounded toward zero.
    pub fn hundredths(self) -> i32 {
        (100 * self.sum / self.ways) as i32
    }
}

impl Dice {
    /// The plain mean, in hundredths.
    pub fn mean(self) -> i32 {
        50 * (self.least() + self.most())
    }

    /// The two totals nearest to the mean, which are the same if it is a whole number.
    pub fn middle(self) -> [i32; 2] {
        let twice = self.least() + self.most();
        [twice / 2, (twice + 1) / 2]
    }

    /// The mean of `max(times * roll + plus, least(roll))`, where `least` may raise only the lowest totals.
    /// A heap is taken at its middle.
    pub fn mean_at_least(self, times: i32, plus: i32, least: impl Fn(i32) -> i32) -> Mean {
        let value = |roll: i32| i64::from(times * roll + plus);
        let least = |roll: i32| i64::from(least(roll));
        let Some(ways) = i64::from(self.sides).checked_pow(self.count.into()).filter(|&ways| ways <= MOST_WAYS) else {
            return Mean { sum: self.middle().map(|roll| value(roll).max(least(roll))).iter().sum(), ways: 2 };
        };
        // Only the lowest few totals are raised to the minimum. Without those, the mean would be halfway.
        let raised = (self.least()..=self.most()).take_while(|&roll| value(roll) < least(roll));
        let excess: i64 = raised.map(|roll| self.ways_to_roll(roll) * (least(roll) - value(roll))).sum();
        Mean { sum: ways * (value(self.least()) + value(self.most())) / 2 + excess, ways }
    }

    /// The ways to share the pips out among the dice, less those in which a die has too many.
    fn ways_to_roll(self, total: i32) -> i64 {
        let (count, sides) = (i64::from(self.count), i64::from(self.sides));
        let pips = i64::from((total - self.least()).min(self.most() - total));
        if count <= 2 || pips == 0 {
            return pips * (count - 1) + 1;
        }
        let choose = |from: i64, some: i64| (1..=some).fold(1, |ways, next| ways * (from - some + next) / next);
        let with_too_many = |dice: i64| choose(count, dice) * choose(pips - dice * sides + count - 1, count - 1);
        (0..=pips / sides).map(|dice| if dice % 2 == 0 { with_too_many(dice) } else { -with_too_many(dice) }).sum()
    }
}
