//! Choosing among its spells and abilities, and saying why one goes unused.

pub mod calling;
pub mod disuse;
pub mod dividing;
pub mod magic;
pub mod rally;
pub mod spell_worth;
