//! Plain data, and what is shipped.

mod alignments;
mod creatures;
mod own_kinds;
mod shipped;
mod words;
