//! A number that remembers its arithmetic.

use serde::Serialize;
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Term {
    pub why: &'static str,
    pub value: i32,
}

/// A sum, with the reason for each part. Parts worth nothing are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Terms(SmallVec<[Term; 5]>);

impl Terms {
    pub fn of(why: &'static str, value: i32) -> Self {
        Terms::default().and(why, value)
    }

    #[must_use]
    pub fn and(mut self, why: &'static str, value: i32) -> Self {
        self.add(why, value);
        self
    }

    pub fn add(&mut self, why: &'static str, value: i32) {
        if value != 0 {
            self.0.push(Term { why, value });
        }
    }

    pub fn add_if(&mut self, applies: bool, why: &'static str, value: i32) {
        self.add(why, if applies { value } else { 0 });
    }

    #[must_use]
    pub fn with(mut self, more: &Terms) -> Self {
        self.append(more);
        self
    }

    pub fn append(&mut self, more: &Terms) {
        self.0.extend_from_slice(&more.0);
    }

    /// Raises the sum to `least`, with a term that says why.
    pub fn at_least(&mut self, why: &'static str, least: i32) {
        self.add(why, (least - self.total()).max(0));
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|term| term.value).sum()
    }

    pub fn parts(&self) -> &[Term] {
        &self.0
    }
}
