//! What the player has achieved: the best result in each level and the lessons finished, kept in the user's folder.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::ai::Opponent;
use crate::battle::{Battle, Outcome};
use crate::content::{SideId, printable};
use crate::platform::files;

const FORMAT: u32 = 1;
pub(super) const FILE: &str = "best-results.json";

/// A win by the first side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    #[serde(deserialize_with = "by_name")]
    pub opponent: Opponent,
    /// How many of the side were out of the fight at the end.
    pub fallen: usize,
    pub rounds: u32,
}

impl Win {
    /// `opponents` played the enemies, and the weakest of them counts.
    pub fn of(battle: &Battle, outcome: Outcome, opponents: impl Iterator<Item = Opponent>) -> Option<Win> {
        let opponent = opponents.min_by_key(|&it| it as u8).filter(|_| outcome.winner == Some(SideId(0)))?;
        let fallen = battle
            .fighters()
            .filter(|who| who.placement().side == SideId(0) && who.calling().is_none() && !who.is_active())
            .count();
        Some(Win { opponent, fallen, rounds: outcome.rounds })
    }

    /// A stronger opponent comes first, then fewer fallen, then fewer rounds.
    fn merit(self) -> impl Ord {
        (self.opponent as u8, Reverse(self.fallen), Reverse(self.rounds))
    }

    pub fn description(self) -> String {
        format!("Won in round {} against {}, with {}", self.rounds, self.opponent.name(), self.losses())
    }

    pub fn summary(self) -> String {
        format!("Round {}, {}", self.rounds, self.losses())
    }

    fn losses(self) -> String {
        if self.fallen == 0 { "nobody down".to_owned() } else { format!("{} down", self.fallen) }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    format: u32,
    levels: BTreeMap<String, Win>,
    lessons: BTreeSet<String>,
}

/// Read it afresh for each change, so that two windows do not undo each other's.
#[derive(Default)]
pub struct Progress {
    /// `None` where writing could destroy something.
    file: Option<PathBuf>,
    stored: Stored,
    /// What went wrong in reading or saving it.
    pub problem: Option<String>,
}

impl Progress {
    pub fn of_user() -> Self {
        files::user_folder().map(|home| Progress::read(&home)).unwrap_or_default()
    }

    pub(super) fn read(home: &Path) -> Self {
        let file = home.join(FILE);
        let untouched = |problem: String| Progress {
            problem: Some(format!("{problem}. It is left as it is, and no new result is kept.")),
            ..Progress::default()
        };
        let bytes = match files::exists(&file).then(|| files::read(&file, 4)) {
            None => return Progress { file: Some(file), ..Progress::default() },
            Some(Err(error)) => return untouched(error.to_string()),
            Some(Ok(bytes)) => bytes,
        };
        let format = serde_json::from_slice::<serde_json::Value>(&bytes).ok().and_then(|it| it["format"].as_u64());
        if format > Some(FORMAT.into()) {
            return untouched(format!("{} is from a later version of Fivefoot", file.display()));
        }
        match serde_json::from_slice(&bytes) {
            Ok(stored) => Progress { file: Some(file), stored, problem: None },
            Err(error) => {
                let fault = format!("{} is broken: {}", file.display(), printable(&error.to_string()));
                match files::set_aside(&file) {
                    Ok(aside) => {
                        let problem = Some(format!("{fault}. It has been set aside as {}.", aside.display()));
                        Progress { file: Some(file), stored: Stored::default(), problem }
                    }
                    Err(_) => untouched(fault),
                }
            }
        }
    }

    /// Whether nothing has been won or learnt yet.
    pub fn is_blank(&self) -> bool {
        self.stored.levels.is_empty() && self.stored.lessons.is_empty()
    }

    pub fn best(&self, level: &str) -> Option<Win> {
        self.stored.levels.get(level).copied()
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.stored.lessons.contains(lesson)
    }

    /// Keeps it if it is the best so far, and says whether it is.
    pub fn record(&mut self, level: &str, win: Win) -> bool {
        let is_best = self.best(level).is_none_or(|best| win.merit() > best.merit());
        if is_best {
            self.stored.levels.insert(level.to_owned(), win);
            self.save();
        }
        is_best
    }

    pub fn finish(&mut self, lesson: &str) {
        if self.stored.lessons.insert(lesson.to_owned()) {
            self.save();
        }
    }

    fn save(&mut self) {
        let Some(file) = &self.file else { return };
        self.stored.format = FORMAT;
        let json = serde_json::to_vec_pretty(&self.stored).expect("the keys are text");
        if let Err(error) = files::write(file, &json) {
            self.problem = Some(format!("This was not saved. {error}"));
        }
    }
}

fn by_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
    Opponent::named(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}
