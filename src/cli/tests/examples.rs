use clap::CommandFactory;

use crate::cli::Arguments;
use crate::cli::examples::EXAMPLES;

#[test]
fn every_command_has_an_example_and_every_example_is_good_usage() {
    let program = Arguments::command();
    for command in program.get_subcommands().filter(|command| !command.is_hide_set()) {
        assert!(EXAMPLES.iter().any(|(line, _)| line.starts_with(command.get_name())), "{}", command.get_name());
    }
    for (line, _) in EXAMPLES {
        let words = line.split(' ').take_while(|word| !word.starts_with('>'));
        program.clone().try_get_matches_from(["fivefoot"].into_iter().chain(words)).expect(line);
    }
}
