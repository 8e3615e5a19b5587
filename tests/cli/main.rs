//! The commands, run as a user runs them.

mod air;
mod bestiary;
mod check;
#[cfg(unix)]
mod disk;
mod expedition;
mod fifth;
mod fixtures;
mod folder;
mod generate;
mod house;
mod import;
mod maps;
mod odds;
mod reach;
mod run;
mod saves;
mod show;
mod sight;
mod simulate;
mod stalls;
mod undnd;
mod usage;

use std::path::Path;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;

const LEDGE: &str = "tests/levels/ledge.ron";
const FOUR_A_SIDE: &str = "tests/levels/four-a-side.ron";

/// The program with no display, and with none of the tester's own content.
fn fivefoot(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fivefoot"));
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("empty-home");
    command.args(arguments).env("FIVEFOOT_HOME", home).env_remove("DISPLAY");
    command
}

/// Standard output and standard error, given that the program exits with `code`.
fn exits(code: i32, arguments: &[&str]) -> (String, String) {
    let output = fivefoot(arguments).assert().code(code).get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn text(arguments: &[&str]) -> String {
    exits(0, arguments).0
}

fn json_lines(arguments: &[&str]) -> Vec<Value> {
    text(&[arguments, &["--json"]].concat()).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn json(arguments: &[&str]) -> Value {
    let [only] = json_lines(arguments).try_into().unwrap();
    only
}

/// Asserts that the input is refused, with no output and with each of `words` in the error.
fn refuses(arguments: &[&str], words: &[&str]) {
    let (out, error) = exits(1, arguments);
    assert!(out.is_empty() && words.iter().all(|word| error.contains(word)), "{out}{error}");
}

/// An encounter file on a bare map of 20 by 20 squares. It lasts as long as the path does.
fn level_with(creatures: &str) -> tempfile::TempPath {
    let map = vec![format!("\"{}\"", ".".repeat(20)); 20].join(", ");
    file_with(&format!("(format: 1, name: \"Field\", map: [{map}],\ncreatures: [{creatures}])"))
}

fn file_with(text: &str) -> tempfile::TempPath {
    let path = tempfile::Builder::new().suffix(".ron").tempfile().unwrap().into_temp_path();
    std::fs::write(&path, text).unwrap();
    path
}
