//! What all the commands have in common: exit codes, options and pipes.

use super::*;

#[test]
fn bad_usage_exits_2() {
    let slips: [&[&str]; 6] = [
        &["frolic"],
        &["run"],
        &["check"],
        &["run", LEDGE, "--seed", "many"],
        &["run", LEDGE, "--option", "health"],
        &["simulate", LEDGE, "--runs", "0"],
    ];
    for arguments in slips {
        let (out, error) = exits(2, arguments);
        assert!(out.is_empty() && !error.is_empty(), "{arguments:?}");
    }
}

#[test]
fn a_bad_level_or_option_exits_1_with_the_nearest_word() {
    for command in ["play", "run", "simulate"] {
        refuses(&[command, "brigde"], &["\"bridge\""]);
        refuses(&[command, "absent.ron"], &["absent.ron", "no such file"]);
        refuses(&[command, LEDGE, "--option", "helth=separate"], &["\"health\""]);
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let commands: [&[&str]; 4] =
        [&["run", LEDGE, "--seed", "1"], &["run", FOUR_A_SIDE, "--seed", "1", "--json"], &["show"], &["check", LEDGE]];
    for arguments in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        fivefoot(arguments).stdout(writer).assert().success().stderr("");
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = text(&["completions", shell]);
        assert!(["simulate", "compare", "real-dice"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

#[test]
fn help_ends_with_examples() {
    assert!(text(&["simulate", "--help"]).contains("Examples:\n  fivefoot simulate bridge"));
}

#[test]
#[cfg(not(feature = "gui"))]
fn a_build_without_the_window_names_the_commands_that_work() {
    refuses(&[], &["gui", "run, simulate"]);
    refuses(&["play", "bridge"], &["gui", "run, simulate"]);
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn without_a_display_the_window_names_the_commands_that_work() {
    for arguments in [&[][..], &["play", LEDGE], &["lab"], &["edit"]] {
        refuses(arguments, &["no display", "DISPLAY is not set", "run, simulate"]);
    }
}
