//! A number that remembers its arithmetic.

use std::cell::Cell;

use serde::{Serialize, Serializer};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Term {
    pub why: &'static str,
    pub value: i32,
}

thread_local! {
    static EXPLAINS: Cell<bool> = const { Cell::new(true) };
}

/// Within `work`, sums on this thread keep their totals and forget their parts. It is for fights whose log nobody
/// reads, in which the parts would cost more than the rules.
pub fn unexplained<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            EXPLAINS.set(self.0);
        }
    }
    let _restore = Restore(EXPLAINS.replace(false));
    work()
}

/// A sum, with the reason for each part. Parts worth nothing are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terms {
    total: i32,
    parts: Option<Box<SmallVec<[Term; 6]>>>,
}

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.parts().serialize(serializer)
    }
}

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
        self.total += value;
        if EXPLAINS.get() && value != 0 {
            self.note(why, value);
        }
    }

    fn note(&mut self, why: &'static str, value: i32) {
        self.parts.get_or_insert_default().push(Term { why, value });
    }

    pub fn add_if(&mut self, applies: bool, why: &'static str, value: i32) {
        if applies {
            self.add(why, value);
        }
    }

    #[must_use]
    pub fn with(mut self, more: &Terms) -> Self {
        self.append(more);
        self
    }

    pub fn append(&mut self, more: &Terms) {
        self.total += more.total;
        for term in more.parts() {
            self.note(term.why, term.value);
        }
    }

    /// Raises the sum to `least`, with a term that says why.
    pub fn at_least(&mut self, why: &'static str, least: i32) {
        self.add(why, (least - self.total).max(0));
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// None, if it was [`unexplained`].
    pub fn parts(&self) -> &[Term] {
        self.parts.as_deref().map_or(&[], |parts| parts)
    }
}
