//! A journey on the disk, with the expedition and the user's content that it was read from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Journey;
use super::state::State;
use crate::campaign::pictures::TokenCopies;
use crate::campaign::save_folder::SaveFolder;
use crate::campaign::timeline::{Game, Loss, Record, damaged, is_sealed, parse, seal, unseal};
use crate::content::{Expedition, Library, Time};
use crate::platform::files::{self, FileError};
use crate::present::narrate::Line;
use crate::rules::travel::StoredMember;

const FORMAT: u64 = 1;
const LIMIT_MIB: u64 = 256;
/// Far past the latest deadline, and far from overflowing.
const LAST_HOUR: Time = Time(1_000_000);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    format: u64,
    pub name: String,
    pub now: Time,
    #[serde(rename = "progress")]
    state: State,
    stop: Option<usize>,
    is_barred: bool,
    members: Vec<StoredMember>,
    fallen: Vec<StoredMember>,
    /// With any that were changed from the file's.
    options: Vec<(String, String)>,
    expedition: String,
    /// The names and texts of the user's content files, if the expedition needs them.
    content: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "TokenCopies::is_empty")]
    tokens: TokenCopies,
    pub log: Vec<Line>,
    /// The sealed record of a fight that is under way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fight: Option<Value>,
}

impl Save {
    /// Of a journey that has just begun.
    pub fn new(journey: &Journey) -> Save {
        let expedition = journey.expedition();
        let alone = Expedition::read("", &expedition.text, Library::shipped());
        let is_same = alone.is_ok_and(|alone| Expedition { options: expedition.options, ..alone } == **expedition);
        let chosen = |key: &str| Some((key.to_owned(), expedition.options.get(key)?.to_owned()));
        let mut save = Save {
            format: FORMAT,
            name: expedition.name.clone(),
            now: expedition.start,
            state: State::default(),
            stop: None,
            is_barred: false,
            members: Vec::new(),
            fallen: Vec::new(),
            options: expedition.options.offered().filter_map(|option| chosen(option.key)).collect(),
            expedition: expedition.text.clone(),
            content: if is_same { Vec::new() } else { crate::content::Folder::of_user().texts },
            tokens: TokenCopies::of(expedition.creatures()),
            log: Vec::new(),
            fight: None,
        };
        save.update(journey, Vec::new());
        save
    }

    pub fn update(&mut self, journey: &Journey, lines: Vec<Line>) {
        let party = journey.party();
        (self.now, self.stop, self.is_barred) = (party.now, party.stop, party.is_barred);
        (self.members, self.fallen) = (party.stored(), party.fallen.clone());
        self.state = journey.state.clone();
        self.log.extend(lines);
        self.fight = None;
    }

    /// In the middle of the journey's fight.
    #[must_use]
    pub fn during(self, game: Game) -> Save {
        Save { fight: Some(seal(&Record::of(game))), ..self }
    }

    pub fn has_fight(&self) -> bool {
        self.fight.is_some()
    }

    /// The fight that was under way, if one was. The journey can do without it, by beginning it again.
    pub fn game(&self, journey: &Journey) -> Option<Result<(Game, Vec<Loss>), String>> {
        let (sealed, fight) = (self.fight.clone()?, journey.fight()?);
        let game = unseal(sealed).and_then(|record: Record| record.resume(&fight.battle));
        Some(game.map_err(|cause| format!("the fight that was under way cannot go on: {cause}")))
    }

    pub fn is_over(&self) -> bool {
        self.state.end.is_some()
    }

    /// The saves in the user's folder, the latest first.
    pub fn all() -> Vec<PathBuf> {
        let files =
            files::user_folder().into_iter().flat_map(|home| SaveFolder::files(&[SaveFolder::Expeditions], &home));
        files.map(|(.., path)| path).collect()
    }

    /// In the user's folder, with a name that no other save has.
    pub fn fresh_path(&self) -> Option<PathBuf> {
        Some(SaveFolder::Expeditions.fresh_path(&files::user_folder()?, &self.name))
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        self.tokens.bring(path)?;
        files::write(path, seal(self).to_string().as_bytes())
    }

    pub fn open(path: &Path) -> Result<(Save, Journey), FileError> {
        Save::read(path, &files::read(path, LIMIT_MIB)?)
    }

    pub fn read(path: &Path, bytes: &[u8]) -> Result<(Save, Journey), FileError> {
        let bad = |cause: String| FileError { path: path.to_owned(), cause };
        let mut save = Save::stored(bytes).map_err(bad)?;
        let journey = save.journey(path).map_err(bad)?;
        // It may be saved again in another folder.
        save.tokens = TokenCopies::of(journey.expedition().creatures());
        Ok((save, journey))
    }

    /// As the file has it, before it is held against its expedition.
    pub fn stored(bytes: &[u8]) -> Result<Save, String> {
        let stored = parse(bytes, FORMAT)?;
        // Format 1 may come without a checksum.
        if is_sealed(&stored) { unseal(stored).map_err(damaged) } else { Save::deserialize(stored).map_err(damaged) }
    }

    pub(super) fn journey(&self, path: &Path) -> Result<Journey, String> {
        let unreadable = |mistakes| format!("the expedition in this save no longer reads: {mistakes}");
        let library = self.tokens.library(path).and_texts(&self.content).map_err(unreadable)?;
        let mut expedition = Expedition::read(&self.name, &self.expedition, &library).map_err(unreadable)?;
        for (key, value) in &self.options {
            expedition.options.set(key, value).map_err(damaged)?;
        }
        if !self.fits(&expedition) {
            return Err(damaged("the party or its place does not fit the expedition"));
        }
        let mut party = crate::rules::gather(Arc::new(expedition), &self.members).map_err(damaged)?;
        (party.now, party.stop, party.is_barred) = (self.now, self.stop, self.is_barred);
        party.fallen.clone_from(&self.fallen);
        if !self.is_over() && party.living().next().is_none() {
            return Err(damaged("nobody in the party is alive, and yet it has not ended"));
        }
        Ok(Journey { party, state: self.state.clone(), passages: Some(Vec::new()) })
    }

    fn fits(&self, expedition: &Expedition) -> bool {
        let (state, stops) = (&self.state, &expedition.stops);
        let mut places: Vec<_> = self.members.iter().chain(&self.fallen).map(|member| member.place).collect();
        places.sort_unstable();
        let halt = stops.get(state.next_stop).map_or(expedition.length(), |stop| stop.at);
        let leg = expedition.leg_before(state.walked);
        places.into_iter().eq(0..expedition.party.len())
            && (state.end.is_some() || !self.members.is_empty())
            && state.next_stop <= stops.len()
            && state.walked <= halt
            && (state.detour.0 == 0 || stops.iter().filter_map(|it| it.lock).any(|it| it.detour >= state.detour))
            && self.stop.is_none_or(|stop| stop < stops.len())
            && (expedition.start..=LAST_HOUR).contains(&self.now)
            && state.fights < u32::MAX / 2
            && state.day.abs_diff(self.now.day()) <= 1
            && state.pending.as_ref().is_none_or(|pending| pending.fits(expedition, leg, self.members.len()))
    }
}
