//! RON itself: values that know their place in a file, and one writer, which keeps what the author typed.

pub mod entries;
pub mod merge;
pub mod node;
pub mod record;
mod shape;
pub mod snippet;
pub mod source;
pub mod tokens;
mod unquoted;
pub mod write;
