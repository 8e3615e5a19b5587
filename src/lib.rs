//! Tactical combat on a 5-foot grid. `docs/architecture.md` explains how the folders fit together.

// Labels, previews and the like have only the window for a user.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
#[cfg(feature = "gui")]
mod app;
mod battle;
mod cli;
mod content;
mod dice;
mod expedition;
mod files;
mod formats;
mod generate;
mod grid;
mod launch;
mod narrate;
mod odds;
mod paint;
mod progress;
mod review;
mod rules;
mod save;
mod simulate;
mod skirmish;
mod timeline;
mod tutorial;

#[cfg(test)]
mod properties;
#[cfg(any(test, fuzzing))]
pub mod trials;

/// For the benchmark of the window.
#[cfg(feature = "gui")]
pub use app::rehearse;
pub use cli::main;
/// For the benchmarks, which can reach only what is public.
pub use {odds::Matchup, simulate::Bout};
