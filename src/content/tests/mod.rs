//! Plain data, and what is shipped.

mod alignments;
mod creatures;
mod lazy;
mod own_kinds;
mod shapes;
mod shipped;
mod words;
