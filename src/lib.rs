//! Tactical combat on a 5-foot grid. `docs/architecture.md` explains how the folders fit together.

mod ai;
#[cfg(feature = "gui")]
mod app;
mod battle;
mod cli;
mod content;
mod dice;
mod files;
mod grid;
mod narrate;
mod odds;
mod paint;
mod rules;
mod simulate;

#[cfg(test)]
mod properties;

pub use cli::main;
/// For the benchmarks, which can reach only what is public.
pub use odds::Matchup;
