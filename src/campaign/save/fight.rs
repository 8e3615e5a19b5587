//! The file of a saved fight. `docs/saves.md` describes it.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Origin;
use crate::campaign::pictures::TokenCopies;
use crate::campaign::timeline::{Game, Loss, Record, damaged, parse, seal, unseal};
use crate::content::{Background, Draft, Excerpt, Mistakes};
use crate::platform::files::{self, FileError};
use crate::rules;

const FORMAT: u64 = 1;

pub struct SavedFight {
    pub origin: Arc<Origin>,
    pub game: Game,
    /// Whether the game master may step in.
    pub is_test: bool,
    pub losses: Vec<Loss>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    saved: String,
    #[serde(flatten)]
    label: Label,
    game_master: bool,
    encounter: String,
    content: Excerpt,
    picture: Option<String>,
    #[serde(default, skip_serializing_if = "TokenCopies::is_empty")]
    tokens: TokenCopies,
    fight: Record,
}

/// What a list of saves shows.
#[derive(Serialize, Deserialize)]
pub(super) struct Label {
    pub name: String,
    pub standing: String,
    pub is_over: bool,
}

impl Label {
    pub fn read(bytes: &[u8]) -> Result<Label, String> {
        unseal(parse(bytes, FORMAT)?).map_err(damaged)
    }
}

impl SavedFight {
    pub fn write(self, path: &Path) -> Result<(), FileError> {
        let SavedFight { origin, game, is_test, .. } = self;
        let cause = "cannot write it: the level or its creature files changed as the fight began".to_owned();
        let content = origin.content().cloned().ok_or(FileError { path: path.to_owned(), cause })?;
        let (name, is_over) = (origin.encounter().name.clone(), game.timeline.next().is_err());
        let (picture, tokens) = origin.bring_pictures(path)?;
        let stored = Stored {
            format: FORMAT,
            saved: "fight".into(),
            label: Label { name, standing: game.standing(), is_over },
            game_master: is_test,
            encounter: origin.draft().to_ron(),
            content,
            picture,
            tokens,
            fight: Record::of(game),
        };
        files::write(path, seal(&stored).to_string().as_bytes())
    }

    pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<SavedFight, String> {
        let stored: Stored = unseal(parse(bytes, FORMAT)?).map_err(damaged)?;
        let origin =
            stored.origin(path).map_err(|mistakes| format!("the level in this save no longer reads: {mistakes}"))?;
        let opening = rules::start(Arc::new(origin.encounter().clone()));
        let (game, losses) = stored.fight.resume(&opening).map_err(damaged)?;
        Ok(SavedFight { origin: Arc::new(origin), game, is_test: stored.game_master, losses })
    }
}

impl Stored {
    fn origin(&self, path: &Path) -> Result<Origin, Mistakes> {
        let mut draft = Draft::read("encounter", &self.encounter)?;
        let mut encounter = draft.encounter(&self.content.library(&self.tokens.library(path))?)?;
        let copy = |(was, copy): (Background, &String)| Background::new(copy, was.offset, was.square()).ok();
        draft.background = draft.background.take().zip(self.picture.as_ref()).and_then(copy).map(|it| it.of_file(path));
        encounter.background.clone_from(&draft.background);
        let draft = draft.of_shipped_kinds(self.content.is_all_shipped());
        Ok(Origin::of(draft, encounter, Some(self.content.clone())))
    }
}
