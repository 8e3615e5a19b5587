//! From RON to checked content.
//!
//! A reader that meets a mistake notes it in the source, returns `None` for that one value and goes on,
//! so that a file's mistakes all come out together.

mod amount;
pub mod content_file;
mod creature;
mod d20;
pub mod definition;
mod encounter_table;
mod fifth;
mod figure;
mod fine_print;
mod later;
pub mod level;
mod metamagic;
mod power;
mod proviso;
mod ruleset_keys;
mod spell;
mod spell_effect;
mod terms;
mod things;
pub mod top;
mod undnd;
mod weapon;

#[cfg(test)]
mod tests;
