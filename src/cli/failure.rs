//! Why a command stopped, and how the user is told.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::content::Mistakes;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Mistakes(#[from] Mistakes),
    #[error("{0}")]
    Refused(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The command's own output has said what is wrong.
    #[error("there are errors")]
    AlreadyTold,
    /// By Ctrl-C, after printing what there was.
    #[error("interrupted")]
    Interrupted,
}

impl Failure {
    /// The exit code that shells give to Ctrl-C.
    pub const INTERRUPTED: u8 = 130;

    pub fn report(self) -> ExitCode {
        match self {
            // The reader has all that it wants, as with `| head`.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Interrupted => return Failure::INTERRUPTED.into(),
            Failure::AlreadyTold => {}
            Failure::Mistakes(mistakes) => tell_mistakes(&mistakes),
            other => tell(&format!("error: {other}\n")),
        }
        ExitCode::FAILURE
    }
}

pub fn tell_mistakes(mistakes: &Mistakes) {
    let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    tell(&mistakes.render(colour));
}

/// Writes to standard error. If that is closed there is nobody left to tell, where `eprint!` would panic.
pub fn tell(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}

pub fn warn(warning: impl Display) {
    tell(&format!("warning: {warning}\n"));
}
