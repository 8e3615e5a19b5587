//! The settings file. One that cannot be understood is never written over.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use ron::extensions::Extensions;
use serde::Deserialize;

use super::Settings;
use super::scale::PERCENTS;
use crate::content::{decode, printable};
use crate::platform::files::{self, Stamp};

pub const FORMAT: u32 = 1;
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
            let text = dialect().to_string_pretty(settings, default()).expect("settings are plain data") + "\n";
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

fn dialect() -> ron::Options {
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
    match dialect().from_str::<Head>(text).map_err(misread)?.format {
        0 => return Err(Fault::Broken("there is no format 0".into())),
        format if format > FORMAT => return Err(Fault::Newer(format)),
        _ => {}
    }
    let settings: Settings = dialect().from_str(text).map_err(misread)?;
    let (least, most) = (PERCENTS[0], PERCENTS[PERCENTS.len() - 1]);
    match settings.scale.filter(|scale| !(least..=most).contains(scale)) {
        Some(scale) => Err(Fault::Broken(format!("the scale is {scale}, and must be from {least} to {most}"))),
        None => Ok(Settings { format: FORMAT, ..settings }),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::ai::Opponent;
    use crate::app::input::SECTIONS;
    use crate::app::settings::{Policy, Speed};

    const FIXTURE: &str = include_str!("../../../tests/fixtures/format-1/settings.ron");

    fn folder_with(bytes: &[u8]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.ron"), bytes).unwrap();
        folder
    }

    fn changed() -> Settings {
        Settings { speed: Speed::Slow, opponent: Opponent::Quick, ..default() }
    }

    #[test]
    fn a_file_of_format_1_opens_whole_and_comes_back_from_a_save() {
        let (store, settings) = Store::open(Some(folder_with(FIXTURE.as_bytes()).path()));
        assert_eq!(store.trouble, None);
        let policies = [("balance", Policy::Best), ("cleave", Policy::Always), ("dive", Policy::Never)];
        let expected = Settings {
            format: FORMAT,
            scale: Some(125),
            colour_blind: true,
            reduced_motion: true,
            speed: Speed::Fast,
            opponent: Opponent::Tactician,
            guard_at_end: false,
            show_movement: false,
            show_reach: false,
            show_guarded: false,
            show_knockback: false,
            show_threats: true,
            policies: policies.map(|(key, policy)| (key.into(), policy)).into(),
            keys: settings.keys.clone(),
        };
        assert_eq!(settings, expected);
        for (id, keys) in [("guard", "J, Ctrl Alt Shift Pad5"), ("ruler", ""), ("zoom-in", "]"), ("ready", "R")] {
            let binding = SECTIONS.iter().flat_map(|section| section.1).find(|binding| binding.id == id).unwrap();
            let bound: Vec<String> = settings.keys.chords(binding).iter().map(ToString::to_string).collect();
            assert_eq!(bound.join(", "), keys);
        }

        let fresh = tempfile::tempdir().unwrap();
        let (mut store, usual) = Store::open(Some(fresh.path()));
        assert!(!store.keep(&usual) && fresh.path().read_dir().unwrap().count() == 0, "no change, no file");
        assert!(store.keep(&settings));
        assert_eq!(Store::open(Some(fresh.path())).1, settings);
    }

    #[test]
    fn a_file_from_notepad_with_keys_left_out_reads() {
        let text = "\u{feff}(format: 1,\r\n speed: slow, opponent: quick)\r\n";
        for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            assert_eq!(Store::open(Some(folder_with(&bytes).path())).1, changed());
        }
    }

    #[test]
    fn each_broken_file_is_set_aside_whole_with_its_cause() {
        let (folder, deep) = (tempfile::tempdir().unwrap(), format!("(format: 1, keys: {}", "[".repeat(100_000)));
        let cases: [(&[u8], &str); 9] = [
            (b"", "line 1"),
            (b"(format: 1,\n speed: ", "line 2"),
            (b"(speed: fast)", "format"),
            (b"(format: 1,\n\n sped: fast)", "line 3"),
            (b"(format: 1, scale: 0)", "from 75 to 300"),
            (br#"(format: 1, keys: {"gaurd": ["J"]})"#, "\"guard\""),
            (br#"(format: 1, keys: {"guard": ["Ctrl Jay"]})"#, "\"Jay\" is not a key"),
            (b"\x80\x81\x82", "not text"),
            (deep.as_bytes(), "line 1"),
        ];
        for (bytes, cause) in cases {
            fs::write(folder.path().join("settings.ron"), bytes).unwrap();
            let (mut store, settings) = Store::open(Some(folder.path()));
            let trouble = store.trouble.clone().unwrap();
            assert!(trouble.contains(cause) && trouble.contains("settings.ron"), "{trouble}");
            assert_eq!(settings, Settings::default());
            store.keep(&changed());
            assert_eq!(Store::open(Some(folder.path())).1, changed());
        }
        let kept: Vec<_> = folder.path().read_dir().unwrap().map(|it| fs::read(it.unwrap().path()).unwrap()).collect();
        assert!(cases.iter().all(|(bytes, _)| kept.iter().any(|kept| kept == bytes)));
    }

    #[test]
    fn a_newer_format_is_never_written_over_even_if_it_comes_later() {
        let newer = b"(format: 2, speed: (moves: 3), voice: loud)";
        for at_first in [&newer[..], b"(format: 1)"] {
            let folder = folder_with(at_first);
            let (mut store, _) = Store::open(Some(folder.path()));
            fs::write(folder.path().join("settings.ron"), newer).unwrap();
            assert!(store.keep(&changed()));
            assert!(store.trouble.unwrap().contains("newer Fivefoot"));
            assert_eq!(fs::read(folder.path().join("settings.ron")).unwrap(), newer);
        }
    }

    #[test]
    fn a_save_that_fails_says_so() {
        let folder = folder_with(b"");
        let (mut store, _) = Store::open(Some(&folder.path().join("settings.ron/under-a-file")));
        store.keep(&changed());
        assert!(store.trouble.unwrap().starts_with("The settings were not saved."));
    }
}
