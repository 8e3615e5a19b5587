//! Whether a type is in a list of types, asked of the compiler. A list is one type, or a tuple of lists.

use bevy::ecs::prelude::*;

use crate::grid::Map;

/// Something of a fight that a rule can change.
pub trait Part {}

impl<C: Component> Part for C {}
impl Part for Map {}

/// Where in a list a type is found.
pub struct Here;
pub struct Head<At>(At);
pub struct Tail<At>(At);

#[diagnostic::on_unimplemented(message = "this rule's signature does not list `{Self}` among what it changes")]
pub trait Listed<List, At> {}

impl<T: Part> Listed<T, Here> for T {}

/// Every type in this list is [`Listed`] in the other.
#[diagnostic::on_unimplemented(message = "this rule's signature does not list `{Self}` among what it changes")]
pub trait Within<List, At> {}

impl<List> Within<List, ()> for () {}
impl<T: Part + Listed<List, At>, List, At> Within<List, Head<At>> for T {}

macro_rules! tuples {
    () => {};
    ($head:ident $(, $rest:ident)*) => {
        impl<T: Listed<$head, At>, At, $head, $($rest),*> Listed<($head, $($rest,)*), Head<At>> for T {}

        impl<T: Listed<($($rest,)*), At>, At, $head, $($rest),*> Listed<($head, $($rest,)*), Tail<At>> for T {}

        impl<List, At, Rest, $head: Within<List, At>, $($rest),*> Within<List, (At, Rest)> for ($head, $($rest,)*)
        where
            ($($rest,)*): Within<List, Rest>,
        {
        }

        tuples!($($rest),*);
    };
}

tuples!(A, B, C, D, E, F, G, H, I, J, K, L);
