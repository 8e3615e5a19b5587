//! The seeded source of every die.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Dice, Rolled};

/// A named algorithm and our own reduction to a range, so that a seed gives the same fight in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Generator(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The seed of one fight in a batch. The first has the batch's own.
    pub fn seed_of_fight(seed: u64, index: u64) -> u64 {
        seed.wrapping_add(index.wrapping_mul(0xD1B5_4A32_D192_ED03))
    }

    /// A seed for another generator, or for this one to go on from after a save.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`. The bias is under `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn roll(&mut self, dice: Dice) -> Rolled {
        Rolled { dice, faces: (0..dice.count).map(|_| self.below(dice.sides.into()) as u16 + 1).collect() }
    }
}
