//! What is counted for each creature, and for each square.

use std::ops::{AddAssign, Index, IndexMut};

use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// Each one's comment is shown to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Count {
    /// The share of fights in which it is knocked out, killed or lost down a chasm.
    Drops,
    /// The share of fights in which it dies before the end.
    Dies,
    /// The damage that it does to other teams in a fight, with the falls that it causes.
    Deals,
    /// The damage that it takes in a fight, in both pools.
    Takes,
    /// How many times in a fight it is pushed.
    Pushed,
    /// How many times in a fight it falls.
    Falls,
    /// The attacks of opportunity that it makes in a fight.
    Opportunities,
    /// The attacks of opportunity that are made on it in a fight.
    Provokes,
    /// The actions that it begins in a fight and loses to a blow, a push or the like.
    LostActions,
}

impl Count {
    pub const ALL: [Count; Count::VARIANTS.len()] = *Count::VARIANTS.as_array().unwrap();
    pub const KNOCKBACK: [Count; 2] = [Count::Pushed, Count::Falls];

    /// As JSON and CSV name it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn heading(self) -> &'static str {
        ["Drops", "Dies", "Deals", "Takes", "Pushed", "Falls", "AoO made", "AoO taken", "Acts lost"][self as usize]
    }

    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// Whether it counts once in a fight at most, so that its mean is a share of the fights.
    pub fn is_share(self) -> bool {
        matches!(self, Count::Drops | Count::Dies)
    }

    /// Its mean for one fight, as a table shows it.
    pub fn shown(self, mean: f64) -> String {
        match self {
            _ if self.is_share() => format!("{:.1}%", mean * 100.0),
            Count::Deals | Count::Takes => format!("{mean:.1}"),
            _ => format!("{mean:.2}"),
        }
    }
}

/// One creature's, for a fight or summed over many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([u64; Count::ALL.len()]);

impl Index<Count> for Counts {
    type Output = u64;

    fn index(&self, count: Count) -> &u64 {
        &self.0[count as usize]
    }
}

impl IndexMut<Count> for Counts {
    fn index_mut(&mut self, count: Count) -> &mut u64 {
        &mut self.0[count as usize]
    }
}

impl AddAssign<&Counts> for Counts {
    fn add_assign(&mut self, other: &Counts) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, more)| *sum += more);
    }
}

/// What a heat map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mishap {
    Drops,
    Dies,
    Falls,
    Stopped,
}

impl Mishap {
    pub const ALL: [Mishap; Mishap::VARIANTS.len()] = *Mishap::VARIANTS.as_array().unwrap();

    pub fn key(self) -> &'static str {
        self.into()
    }

    /// It follows "a creature".
    pub fn phrase(self) -> &'static str {
        ["is put out of the fight", "dies", "falls", "is stopped short of where it was going"][self as usize]
    }
}
