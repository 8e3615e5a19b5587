//! Other tools' files, in and out.

pub mod export;
pub mod maps;
pub mod statblock;

#[cfg(test)]
mod tests;
