//! Each kind of component has a slot of its own in every creature's row, so that finding one is a single read.

use std::any::TypeId;

use bevy::ecs::prelude::*;

pub(super) const SLOTS: usize = 64;

/// A component that creatures may have. [`seating!`] implements it.
///
/// # Safety
///
/// No two types may have the same slot.
#[diagnostic::on_unimplemented(note = "list it in its ruleset's `seating!`")]
pub unsafe trait Seated: Component {
    const SLOT: usize;
}

/// Implemented once for each slot that is given out, so that giving one out twice does not compile.
#[allow(dead_code, reason = "only its impls matter")]
pub trait Taken<const SLOT: usize> {}

/// A kind of component, with its slot.
#[derive(Clone, Copy)]
pub struct Slot {
    pub(super) of: TypeId,
    pub(super) index: usize,
}

impl Slot {
    pub const fn of<C: Seated>() -> Slot {
        assert!(C::SLOT < SLOTS, "a row needs more slots");
        Slot { of: TypeId::of::<C>(), index: C::SLOT }
    }
}

/// Gives these components the slots from a number on, and lists them as `SEATING`.
macro_rules! seating {
    (from $first:expr; $($component:ty),+ $(,)?) => {
        pub const SEATING: &[$crate::battle::Slot] = &[$($crate::battle::Slot::of::<$component>()),+];
        $crate::battle::seating!(@at $first; $($component),+);
    };
    (@at $slot:expr; $component:ty $(, $rest:ty)*) => {
        impl $crate::battle::Taken<{ $slot }> for () {}
        // SAFETY: the line above compiles only once for each slot.
        unsafe impl $crate::battle::Seated for $component {
            const SLOT: usize = $slot;
        }
        $crate::battle::seating!(@at $slot + 1; $($rest),*);
    };
    (@at $slot:expr;) => {};
}
pub(crate) use seating;
