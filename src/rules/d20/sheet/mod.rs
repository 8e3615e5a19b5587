//! How a creature is shown: its card and its sheet.

pub mod card;
pub mod sections;
pub mod specials;
pub mod spells;
