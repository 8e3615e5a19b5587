//! The game in a window.
//!
//! Each folder in `screens` is one screen. They share the board, the widgets and the `game` in progress, and know
//! nothing of each other: a screen sets out what another is to open on, and changes the `Screen` state.

mod background;
mod board;
mod engine;
mod fallback_fonts;
mod focus;
mod game;
mod input;
mod launch;
mod prelude;
pub mod probe;
mod rehearsal;
mod report;
mod schedule;
mod screens;
mod settings;
mod simulation;
mod sounds;
mod tabs;
#[cfg(test)]
mod tests;
pub mod theme;
mod wake;
mod watch;
pub mod widgets;

pub use launch::run;
pub use rehearsal::rehearse;
