//! Plain data, and what is shipped.

mod alignments;
mod creatures;
mod language;
mod lazy;
mod own_kinds;
mod shapes;
mod shipped;
mod words;
