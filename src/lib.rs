//! Tactical combat on a 5-foot grid. `docs/architecture.md` explains how the folders fit together.

// Labels, previews and the like have only the window for a user.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
mod analysis;
#[cfg(feature = "gui")]
mod app;
mod battle;
mod campaign;
mod cli;
mod content;
mod dice;
mod formats;
mod grid;
mod platform;
mod present;
mod rules;

/// For the benchmarks, which can reach only what is public.
pub use analysis::{odds::Matchup, simulate::Bout};
/// For the benchmark of the window.
#[cfg(feature = "gui")]
pub use app::rehearse;
pub use cli::main;
#[cfg(any(test, fuzzing))]
pub use cli::trials;
