//! The lessons that are built in.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::Step;
use crate::ai::Opponent;
use crate::content::{Draft, Encounter, Library};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels/tutorial");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its encounter's file, and its name among the lessons finished.
    pub key: String,
    /// What it teaches, in a few words.
    pub idea: String,
    /// With the script followed, these dice show what the words describe.
    pub seed: u64,
    opponent: String,
    /// The script is over by the end of this round.
    pub rounds: u32,
    pub steps: Vec<Step>,
}

fn text(file: &str) -> &'static str {
    FILES.get_file(format!("{file}.ron")).and_then(|it| it.contents_utf8()).expect("the tutorial has that file")
}

/// In the order that they are taught.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let reader = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        reader.from_str(text("lessons")).expect("the lessons are sound")
    });
    &LESSONS
}

impl Lesson {
    /// The user's own content is left out, since it could change the figures that the coach speaks of.
    pub fn encounter(&self) -> Encounter {
        Encounter::read(&self.key, text(&self.key), Library::shipped()).expect("the lessons are sound")
    }

    pub fn draft(&self) -> Draft {
        Draft::read(&self.key, text(&self.key)).expect("the lessons are sound")
    }

    pub fn opponent(&self) -> Opponent {
        Opponent::named(&self.opponent).expect("the lessons are sound")
    }
}
