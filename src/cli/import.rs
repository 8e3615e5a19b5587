//! `import`: another tool's file, as one of ours.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::{Force, is_dash, is_printed};
use super::failure::Failure;
use crate::content::{self, Mistakes};
use crate::formats::export::{Format, Paper};
use crate::formats::maps::{self, Alignment, KINDS, LIMIT_MIB, Scale};
use crate::formats::statblock::{self, Imported};
use crate::platform::files;
use crate::present::paint::{Encoding, Point};

/// Turn another tool's map into an encounter, or SRD stat blocks into creatures
#[derive(Args)]
pub struct Import {
    /// Universal VTT, Watabou or donjon JSON, donjon TSV, a picture, stat blocks as text, or - for standard input
    #[arg(value_name = "FILE")]
    input: PathBuf,
    /// The RON file to write [default: standard output]
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// For a plain picture: its pixels along the side of a square [default: a guess, which is printed]
    #[arg(long, value_name = "PIXELS")]
    square: Option<f64>,
    /// For a plain picture: how many squares it is across
    #[arg(long, value_name = "N", conflicts_with = "square", value_parser = clap::value_parser!(u16).range(1..))]
    columns: Option<u16>,
    /// For a plain picture: the pixel at the top-left corner of the first square
    #[arg(long, value_name = "X,Y", value_parser = pixel, allow_hyphen_values = true)]
    offset: Option<Point>,
}

impl Import {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let output = Some(&*self.output).filter(|path| !is_printed(path) && !files::is_stream(path));
        if output.is_some_and(|output| files::are_same(output, &self.input)) {
            return Err(Failure::Refused("the output would replace the file being imported".into()));
        }
        if output.is_some_and(|output| Format::of(output, Paper::A4).is_some()) {
            return Err(Failure::Refused("import writes RON, so end the output's name in .ron".into()));
        }
        let (name, bytes) = self.read()?;
        let is_aligned = self.square.is_some() || self.columns.is_some() || self.offset.is_some();
        if is_aligned && Encoding::of(&bytes).is_none() {
            return Err(Failure::Refused("--square, --columns and --offset are only for a plain picture".into()));
        }
        let (ron, report) = if bytes.is_empty() || maps::is_map(&bytes) {
            self.map(&name, &bytes, output)?
        } else {
            creatures(&name, &bytes).map_err(|mistakes| unknown(&name, &bytes).unwrap_or(mistakes))?
        };
        self.force.write_ron(&self.output, &ron, &report, out)
    }

    /// The encounter and the report. The picture is written here.
    fn map(&self, name: &str, bytes: &[u8], output: Option<&Path>) -> Result<(String, String), Failure> {
        let scale = self.square.map(Scale::Square).or(self.columns.map(Scale::Columns)).unwrap_or_default();
        let alignment = Alignment { scale, origin: self.offset.unwrap_or_default() };
        let maps::Import { mut draft, picture, mut report } = maps::import(Path::new(name), bytes, alignment)?;
        match (picture, output) {
            (Some(picture), Some(output)) => {
                let path = maps::name_picture(&mut draft, &picture, output).map_err(Mistakes::from)?;
                self.force.check(output, draft.to_ron().as_bytes())?;
                maps::save_picture(&mut draft, &picture, output).map_err(Mistakes::from)?;
                report.push(format!("Its background is {}.", content::printable(&path.to_string_lossy())));
            }
            (Some(_), None) => {
                draft.background = None;
                report.push("The picture is left out. It is saved only beside an --output file.".into());
            }
            (None, _) => {}
        }
        Ok((draft.to_ron(), report.join("\n  ") + "\n"))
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

/// What to say of a file that was given as an encounter, if it is one that `import` reads.
pub fn comes_first(file: &Path) -> Option<Mistakes> {
    // A pipe cannot be read a second time.
    let bytes = files::read(files::is_file(file).then_some(file)?, LIMIT_MIB).ok()?;
    let is_foreign = maps::import(file, &bytes, Alignment::default()).is_ok() || creatures("", &bytes).is_ok();
    let cause = "this is not a Fivefoot file, but `fivefoot import` will make one from it";
    is_foreign.then(|| Mistakes::about_file(&file.to_string_lossy(), cause, None))
}

/// The content file and the report.
fn creatures(name: &str, bytes: &[u8]) -> Result<(String, String), Mistakes> {
    let text = content::decode(bytes).map_err(|readable| {
        let line = readable.split('\n').zip(1..).last().map_or((1, ""), |(line, number)| (number, line));
        Mistakes::about_line(name, line, "this is not UTF-8 or UTF-16 text; save the file as UTF-8")
    })?;
    let import = statblock::import(name, &text)?;
    Ok((import.ron, import.creatures.iter().map(summary).collect()))
}

/// The refusal for a file that was never meant as a stat block, in whatever encoding.
fn unknown(name: &str, bytes: &[u8]) -> Option<Mistakes> {
    let letters: Vec<u8> = bytes.iter().take(1 << 20).copied().filter(u8::is_ascii_alphabetic).collect();
    let cause = format!("it is not a stat block, with a line for \"Hit Dice:\", and not a map: that would be {KINDS}");
    let is_block = letters.windows(7).any(|word| word.eq_ignore_ascii_case(b"hitdice"));
    (!is_block).then(|| Mistakes::about_file(name, &cause, None))
}

fn pixel(text: &str) -> Result<Point, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|pixels: &f32| pixels.abs() < 100_000.0);
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    point.ok_or("write it as two numbers of pixels, such as 12,30")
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
