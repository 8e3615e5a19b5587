//! `import`: another tool's file, as one of ours.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Failure, tell};
use crate::content::{self, Mistakes};
use crate::files;
use crate::formats::statblock::{self, Imported, LIMIT_MIB};

/// Turn SRD stat blocks into creatures
#[derive(Args)]
pub struct Import {
    /// A text file of stat blocks, or - for standard input
    #[arg(value_name = "FILE")]
    input: PathBuf,
    /// The content file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Import {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let output = self.output.as_deref().filter(|path| !is_dash(path));
        if output.is_some_and(|output| files::are_same(output, &self.input)) {
            return Err(Failure::Refused("the output would replace the file being imported".into()));
        }
        let (name, bytes) = self.read()?;
        let text = content::decode(&bytes).map_err(|readable| {
            let line = readable.split('\n').zip(1..).last().map_or((1, ""), |(line, number)| (number, line));
            Mistakes::about_line(&name, line, "this is not UTF-8 or UTF-16 text; save the file as UTF-8")
        })?;
        let import = statblock::import(&name, &text)?;
        let report: String = import.creatures.iter().map(summary).collect();
        match output {
            Some(path) => {
                files::write(path, import.ron.as_bytes()).map_err(Mistakes::from)?;
                writeln!(out, "{report}Wrote {}.", content::printable(&path.to_string_lossy()))?;
            }
            None => {
                out.write_all(import.ron.as_bytes())?;
                tell(&report);
            }
        }
        Ok(())
    }

    fn read(&self) -> Result<(String, Vec<u8>), Mistakes> {
        if !is_dash(&self.input) {
            return Ok((self.input.to_string_lossy().into_owned(), files::read(&self.input, LIMIT_MIB)?));
        }
        let (name, mut bytes, limit) = ("standard input", Vec::new(), LIMIT_MIB << 20);
        let cause = match io::stdin().take(limit + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 <= limit => return Ok((name.to_owned(), bytes)),
            Ok(_) => format!("it is over the limit of {LIMIT_MIB} MiB"),
            Err(error) => format!("cannot read it: {error}"),
        };
        Err(Mistakes::about_file(name, &cause, None))
    }
}

fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn summary(Imported { creature, notes }: &Imported) -> String {
    let (size, creature_type) = (creature.size.name(), creature.creature_type.name().to_lowercase());
    let mut text = format!("{} ({}), {size} {creature_type}\n", creature.name, creature.kind);
    text.extend(notes.iter().map(|note| format!("  {note}\n")));
    if !creature.unmodelled.is_empty() {
        text += &format!("  Not played: {}.\n", creature.unmodelled.join("; "));
    }
    text
}
