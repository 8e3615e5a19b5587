//! `completions`: a script with which a shell completes commands and flags.

use std::io::Write;

use clap::{Args, Command};
use clap_complete::Shell;

use super::failure::Failure;

/// Print a script that lets your shell complete commands and flags
#[derive(Args)]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: Command, out: &mut impl Write) -> Result<(), Failure> {
        // The generator would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "fivefoot", &mut script);
        Ok(out.write_all(&script)?)
    }
}
