//! Other tools' files, in and out.

mod record;
pub mod statblock;
