//! The file that a command writes, which replaces nobody's work unless it is told to.

use std::io::{self, Write};
use std::path::Path;

use clap::Args;

use crate::cli::failure::Failure;
use crate::content::{Mistakes, printable};
use crate::platform::files;

#[derive(Args, Clone, Copy)]
pub struct Force {
    /// Replace the file to be written, if it already holds something else
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Refuses what [`Force::write`] would, for a command that has another file to write first.
    pub fn check(self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        if self.force || is_printed(path) || !files::holds_other(path, bytes) {
            return Ok(());
        }
        let name = printable(&path.to_string_lossy());
        Err(Failure::Refused(format!("{name}: it already holds something else; add --force to replace it")))
    }

    /// Gives the place for the rest of the command's output, which is standard error if the file took `out`.
    pub fn write<'o>(self, path: &Path, bytes: &[u8], out: &'o mut impl Write) -> Result<Box<dyn Write + 'o>, Failure> {
        self.check(path, bytes)?;
        if is_printed(path) {
            out.write_all(bytes)?;
            return Ok(Box::new(io::stderr()));
        }
        files::write(path, bytes).map_err(Mistakes::from)?;
        Ok(Box::new(out))
    }

    /// A RON file, and then the report on it.
    pub fn write_ron(self, path: &Path, ron: &str, report: &str, out: &mut impl Write) -> Result<(), Failure> {
        let mut rest = self.write(path, ron.as_bytes(), out)?;
        write!(rest, "{report}")?;
        if !is_printed(path) {
            writeln!(rest, "Wrote {}.", printable(&path.to_string_lossy()))?;
        }
        Ok(())
    }
}

pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn is_printed(path: &Path) -> bool {
    is_dash(path) || files::is_standard_output(path)
}
