//! Something about each of a creature's two pools.

use std::ops::{Add, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

/// Vitality and wounds in d20, Hits and Wounds in undnd, hit points and vitality in fifth. Written as `[outer, inner]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[T; 2]", into = "[T; 2]", bound(serialize = "T: Clone + Serialize"))]
pub struct Pools<T = i32> {
    /// Takes blows first.
    pub outer: T,
    /// Keeps it alive.
    pub inner: T,
}

impl<T> Pools<T> {
    pub const fn new(outer: T, inner: T) -> Self {
        Pools { outer, inner }
    }

    pub fn map<U>(self, mut each: impl FnMut(T) -> U) -> Pools<U> {
        Pools::new(each(self.outer), each(self.inner))
    }

    pub fn zip<U>(self, other: Pools<U>) -> Pools<(T, U)> {
        Pools::new((self.outer, other.outer), (self.inner, other.inner))
    }

    pub fn iter(&self) -> std::array::IntoIter<&T, 2> {
        [&self.outer, &self.inner].into_iter()
    }

    pub fn iter_mut(&mut self) -> std::array::IntoIter<&mut T, 2> {
        [&mut self.outer, &mut self.inner].into_iter()
    }
}

impl Pools {
    pub const ZERO: Pools = Pools::new(0, 0);

    pub fn sum(self) -> i32 {
        self.outer + self.inner
    }
}

impl Add for Pools {
    type Output = Pools;

    fn add(self, other: Pools) -> Pools {
        Pools::new(self.outer + other.outer, self.inner + other.inner)
    }
}

impl Sub for Pools {
    type Output = Pools;

    fn sub(self, other: Pools) -> Pools {
        Pools::new(self.outer - other.outer, self.inner - other.inner)
    }
}

impl<T> From<[T; 2]> for Pools<T> {
    fn from([outer, inner]: [T; 2]) -> Self {
        Pools { outer, inner }
    }
}

impl<T> From<Pools<T>> for [T; 2] {
    fn from(pools: Pools<T>) -> Self {
        [pools.outer, pools.inner]
    }
}

impl<T> IntoIterator for Pools<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.outer, self.inner].into_iter()
    }
}

/// By the number that saves and the game master give a pool: 0 is the outer.
impl<T> Index<usize> for Pools<T> {
    type Output = T;

    fn index(&self, pool: usize) -> &T {
        [&self.outer, &self.inner][pool]
    }
}

impl<T> IndexMut<usize> for Pools<T> {
    fn index_mut(&mut self, pool: usize) -> &mut T {
        [&mut self.outer, &mut self.inner][pool]
    }
}
