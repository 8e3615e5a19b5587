//! The dice and answers that a test gives, in the order that the rules must ask for them.

#[derive(Clone, Copy, Debug)]
pub enum Beat {
    /// A roll's purpose, and the total that its dice show before any modifier.
    Roll(&'static str, i32),
    /// Who is prompted, and their answer.
    Reply(char, bool),
}

pub trait Script: IntoIterator<Item = Beat> {}

impl<T: IntoIterator<Item = Beat>> Script for T {}

pub fn yes(who: char) -> Beat {
    Beat::Reply(who, true)
}

pub fn no(who: char) -> Beat {
    Beat::Reply(who, false)
}

macro_rules! rolls {
    ($($name:ident: $purpose:literal,)*) => {
        $(pub fn $name(total: i32) -> Beat {
            Beat::Roll($purpose, total)
        })*
    };
}

rolls! {
    attack: "Attack",
    balance: "Balance",
    concentration: "Concentration",
    confirm: "Confirmation",
    damage: "Damage",
    falling: "Falling damage",
    fortitude: "Fortitude",
    initiative: "Initiative",
    rounds_out: "Rounds unconscious",
    stabilization: "Stabilization",
    strength: "Strength",
    tie_break: "Initiative tie",
}

/// An attack roll of 1.
pub const MISS: Beat = Beat::Roll("Attack", 1);
