//! The settings file. One that cannot be understood is never written over.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use ron::extensions::Extensions;
use serde::Deserialize;

use super::scale::PERCENTS;
use super::values::{FORMAT, Settings};
use crate::content::{decode, printable};
use crate::platform::files::{self, Stamp};

const LIMIT_MIB: u64 = 1;

#[derive(Resource, Default)]
pub struct Store {
    /// `None` once changes cannot be kept without harm to what is there.
    file: Option<PathBuf>,
    /// The file's, when it was last read or written.
    stamp: Option<Stamp>,
    kept: Settings,
    /// What has gone wrong with the file, and what was done about it.
    pub trouble: Option<String>,
}

enum Fault {
    Newer(u32),
    Broken(String),
}

impl Store {
    pub fn open(folder: Option<&Path>) -> (Store, Settings) {
        let trouble = folder.is_none().then(|| "There is no folder for settings. Set FIVEFOOT_HOME to one.".into());
        let mut store = Store { file: folder.map(|folder| folder.join("settings.ron")), trouble, ..default() };
        let settings = store.look().unwrap_or_default();
        store.kept.clone_from(&settings);
        (store, settings)
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Writes the settings if they have changed, and says whether they had.
    pub fn keep(&mut self, settings: &Settings) -> bool {
        if *settings == self.kept {
            return false;
        }
        self.kept.clone_from(settings);
        // An editor or another version may have been at it since.
        let is_touched = self.file().is_some_and(|file| files::stamp(file) != self.stamp);
        if self.file.is_some() {
            self.trouble = None;
        }
        if is_touched {
            self.look();
        }
        if let Some(file) = &self.file {
            let text = ron_options().to_string_pretty(settings, default()).expect("settings are plain data") + "\n";
            match files::write(file, text.as_bytes()) {
                Ok(()) => self.stamp = files::stamp(file),
                Err(problem) => self.trouble = Some(format!("The settings were not saved.\n{problem}")),
            }
        }
        true
    }

    /// What the file holds. If that is of no use, the file is moved out of the way or else never written.
    fn look(&mut self) -> Option<Settings> {
        let file = self.file.clone().filter(|file| files::exists(file))?;
        self.stamp = files::stamp(&file);
        let bytes = files::read(&file, LIMIT_MIB).map_err(|problem| Fault::Broken(problem.cause));
        let (name, unkept) = (file.display(), "Changes to the settings last only until the window closes.");
        self.trouble = Some(match bytes.and_then(|bytes| parse(&bytes)) {
            Ok(settings) => return Some(settings),
            Err(Fault::Newer(format)) => {
                self.file = None;
                format!(
                    "{name} is in format {format}, from a newer Fivefoot. This one reads format {FORMAT}, and leaves \
                     the file as it is.\n{unkept}"
                )
            }
            Err(Fault::Broken(cause)) => match files::set_aside(&file) {
                Ok(aside) => format!("{name}: {cause}\nThe file is not used, and is now {}.", aside.display()),
                Err(problem) => {
                    self.file = None;
                    format!("{name}: {cause}\nThe file is not used, and is left as it is: {}.\n{unkept}", problem.cause)
                }
            },
        });
        None
    }
}

fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn parse(bytes: &[u8]) -> Result<Settings, Fault> {
    #[derive(Deserialize)]
    struct Head {
        format: u32,
    }
    let text = decode(bytes).map_err(|_| Fault::Broken("it is not text".into()))?;
    let text = text.trim_start_matches('\u{feff}');
    let misread = |error: ron::error::SpannedError| {
        let cause = match error.code {
            ron::Error::ExpectedIdentifier => "a plain word belongs here, without quotes".to_owned(),
            code => code.to_string(),
        };
        Fault::Broken(format!("line {}: {}", error.span.end.line, printable(&cause)))
    };
    match ron_options().from_str::<Head>(text).map_err(misread)?.format {
        0 => return Err(Fault::Broken("there is no format 0".into())),
        format if format > FORMAT => return Err(Fault::Newer(format)),
        _ => {}
    }
    let settings: Settings = ron_options().from_str(text).map_err(misread)?;
    let (least, most) = (PERCENTS[0], PERCENTS[PERCENTS.len() - 1]);
    match settings.scale.filter(|scale| !(least..=most).contains(scale)) {
        Some(scale) => Err(Fault::Broken(format!("the scale is {scale}, and must be from {least} to {most}"))),
        None if settings.volume > 100 => {
            Err(Fault::Broken(format!("the volume is {}, and must be from 0 to 100", settings.volume)))
        }
        None => Ok(Settings { format: FORMAT, ..settings }),
    }
}
