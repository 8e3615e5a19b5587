//! The commands, one in each file.

mod arguments;
mod bestiary;
mod check;
mod completions;
mod examples;
mod export;
mod failure;
mod generate;
mod import;
mod odds;
mod own_kinds;
mod play;
mod reach;
mod run;
mod show;
mod sight;
mod simulate;
#[cfg(test)]
mod tests;
mod text_map;
#[cfg(any(test, fuzzing))]
pub mod trials;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use failure::Failure;

/// Tactical combat on a 5-foot grid. With no command, opens the window.
#[derive(Parser)]
#[command(name = "fivefoot", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Lab(play::Lab),
    Edit(play::Edit),
    Run(run::Run),
    Simulate(simulate::Simulate),
    Odds(odds::Odds),
    Reach(reach::Reach),
    Sight(sight::Sight),
    Show(show::Show),
    Bestiary(bestiary::Bestiary),
    Check(check::Check),
    Generate(generate::Generate),
    Import(import::Import),
    Export(export::Export),
    Completions(completions::Completions),
}

/// Does what the program's arguments ask. The exit code is 1 for bad input and 2 for bad usage.
pub fn main() -> ExitCode {
    let matches = examples::added_to(Arguments::command()).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let out = &mut BufWriter::new(io::stdout());
    let done = match arguments.command {
        None => play::menu(),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Lab(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Run(command)) => command.run(out),
        Some(Command::Simulate(command)) => command.run(out),
        Some(Command::Odds(command)) => command.run(out),
        Some(Command::Reach(command)) => command.run(out),
        Some(Command::Sight(command)) => command.run(out),
        Some(Command::Show(command)) => command.run(out),
        Some(Command::Bestiary(command)) => command.run(out),
        Some(Command::Check(command)) => command.run(out),
        Some(Command::Generate(command)) => command.run(out),
        Some(Command::Import(command)) => command.run(out),
        Some(Command::Export(command)) => command.run(out),
        Some(Command::Completions(command)) => command.run(Arguments::command(), out),
    };
    let flushed = out.flush().map_err(Failure::from);
    done.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
