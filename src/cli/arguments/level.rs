//! A level with its options, and a seed.

use std::cell::OnceCell;
use std::path::Path;

use clap::{Args, ValueHint};

use crate::campaign::save::Saved;
use crate::cli::failure::{Failure, tell, warn};
use crate::cli::{import, own_kinds};
use crate::content::{
    Draft, Encounter, Expedition, Library, Mistakes, OptionInfo, Options, Rules, is_shipped, shipped_expeditions,
    shipped_levels,
};
use crate::platform::{entropy, files};

#[derive(Args)]
pub struct Level {
    /// An encounter file, or the name of a shipped level
    #[arg(value_hint = ValueHint::FilePath)]
    level: String,
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    #[arg(help = "Override one of the level's rule options", long_help = options_help())]
    options: Vec<(String, String)>,
    #[arg(skip)]
    library: OnceCell<Library>,
}

impl Level {
    /// Its file, unless it is a shipped level.
    pub fn path(&self) -> &Path {
        Path::new(&self.level)
    }

    /// The user's folder is not even read for a shipped level.
    pub fn library(&self) -> &Library {
        if is_shipped(self.path()) { Library::shipped() } else { self.library.get_or_init(own_kinds::library) }
    }

    pub fn has_options(&self) -> bool {
        !self.options.is_empty()
    }

    fn refuse_a_save(&self) -> Result<(), Failure> {
        let cause = "this is a saved game, which only `play` and `check` take";
        if Saved::is_at(self.path()) { Err(Mistakes::about_file(&self.level, cause, None).into()) } else { Ok(()) }
    }

    pub fn open(&self) -> Result<Encounter, Failure> {
        self.refuse_a_save()?;
        let mut encounter = Encounter::open(&self.level, self.library())
            .map_err(|mistakes| import::comes_first(self.path()).unwrap_or(mistakes))?;
        self.set_options(&mut encounter.options)?;
        own_kinds::tell(&encounter.own_kinds);
        Ok(encounter)
    }

    /// `None` if it is anything else.
    pub fn expedition(&self) -> Result<Option<Expedition>, Failure> {
        if !Expedition::is_at(&self.level) {
            return Ok(None);
        }
        let mut expedition = Expedition::open(&self.level, self.library())?;
        self.set_options(&mut expedition.options)?;
        own_kinds::tell(&expedition.own_kinds);
        Ok(Some(expedition))
    }

    /// As [`Level::open`], with a word about why a fight will be over before it starts.
    pub fn open_to_fight(&self) -> Result<Encounter, Failure> {
        let encounter = self.open()?;
        if !encounter.has_two_sides() {
            warn("a fight needs creatures on two sides");
        }
        Ok(encounter)
    }

    /// It opens even if it could not be fought.
    pub fn draft(&self) -> Result<Draft, Failure> {
        self.refuse_a_save()?;
        let mut draft =
            Draft::open(&self.level).map_err(|mistakes| import::comes_first(self.path()).unwrap_or(mistakes))?;
        self.set_options(&mut draft.options)?;
        Ok(draft)
    }

    /// After [`Level::open`]. `None` for a pipe, which can be read only once.
    pub fn draft_too(&self) -> Result<Option<Draft>, Failure> {
        (!files::is_stream(self.path())).then(|| self.draft()).transpose()
    }

    fn set_options(&self, options: &mut Options) -> Result<(), Failure> {
        for (key, value) in &self.options {
            options.set(key, value).map_err(|unknown| Failure::Refused(format!("--option: {unknown}")))?;
        }
        Ok(())
    }
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as health=separate")?;
    Ok((key.to_owned(), value.to_owned()))
}

fn options_help() -> String {
    let mut help = "Override one of the level's rule options. The default is first.\n".to_owned();
    for rules in Rules::ALL {
        for OptionInfo { key, values, description } in Options::of(rules).offered() {
            help += &format!("\n{key}={} ({})\n    {description}", values.join("|"), rules.key());
        }
    }
    help
}

pub fn shipped_list() -> String {
    format!(
        "Shipped levels: {}\nShipped expeditions: {}",
        shipped_levels().join(", "),
        shipped_expeditions().join(", ")
    )
}

#[derive(Args)]
pub struct Seed {
    /// The same seed gives the same dice [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// A new seed is short enough to type, and is told so that the fight can be had again.
    pub fn or_new(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = entropy::new_seed(1_000_000_000);
            tell(&format!("Seed {seed}\n"));
            seed
        })
    }
}
