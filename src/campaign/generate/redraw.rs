//! An encounter to keep: a draft's party on a new map, against monsters that make a fight of it.

use std::sync::Arc;

use super::battlefield::{MAX_CAST, encounter, is_title};
use super::{Layout, Meeting, meet};
use crate::analysis::review;
use crate::content::{Creature, Draft, Encounter, EncounterTable, Figure, Library, Mistakes, NothingLives, SideId};
use crate::dice::Generator;
use crate::grid::{Land, Square};

/// Enough that only a table with no fight in it runs out.
const TRIES: usize = 200;
const PARTY: SideId = SideId(0);
/// For a draft with nobody on its first side, in the order of the rulesets.
const USUAL_PARTY: [[&str; 4]; 3] = [
    ["fighter-4", "cleric-4", "rogue-4", "wizard-4"],
    ["fighter-4", "cleric-4", "thief-4", "mage-3"],
    ["fighter-5", "cleric-5", "rogue-5", "wizard-5"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub land: Land,
    pub layout: Layout,
    /// The draft's other sides stay, and nothing is rolled on the table.
    pub keeps_monsters: bool,
    pub seed: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum NoFight {
    #[error(transparent)]
    Mistakes(#[from] Mistakes),
    #[error(transparent)]
    NothingLives(#[from] NothingLives),
    #[error("all that lives {} is too strong for this party, and is only ever sighted", .0.whereabouts())]
    OnlySightings(Land),
    #[error("{0}")]
    Table(String),
    #[error("the limit is {MAX_CAST} creatures")]
    TooMany,
}

/// Its kinds and options stay, and so does all that was written of each creature but its square.
pub fn redraw(draft: &Draft, library: &Library, order: Order) -> Result<(Draft, Option<Meeting>), NoFight> {
    if draft.creatures().len() > MAX_CAST {
        return Err(NoFight::TooMany);
    }
    let (mut draft, library) = (draft.clone(), draft.library(library).0);
    if draft.sides().is_empty() {
        draft.side("heroes");
    }
    let (mut party, mut others): (Vec<_>, Vec<_>) = draft.creatures().iter().cloned().partition(|it| it.side == PARTY);
    let figure = |kind: &str, side| Figure::new(kind, side, Square::default());
    if party.is_empty() {
        party.extend(USUAL_PARTY[library.rules() as usize].map(|kind| figure(kind, PARTY)));
    }
    let resolve = |figures: &[Figure]| -> Result<Vec<_>, Mistakes> {
        figures.iter().map(|figure| Ok(figure.resolve(&library)?.creature)).collect()
    };
    let (setting, meeting) = if order.keeps_monsters {
        (encounter(&resolve(&party)?, &resolve(&others)?, order.land, order.layout, order.seed), None)
    } else {
        library.rely_on_encounter_table().map_err(NoFight::Table)?;
        let (setting, meeting) = roll(&resolve(&party)?, library.encounter_table(), order)?;
        (1..draft.sides().len() as u16).rev().for_each(|side| draft.remove_side(SideId(side)));
        let side = draft.side(if draft.sides()[0].name == "monsters" { "strangers" } else { "monsters" });
        others = vec![figure(&meeting.creature.kind, side); meeting.count];
        (setting, Some(meeting))
    };
    if draft.name.is_empty() || draft.name == "Untitled" || is_title(&draft.name) {
        draft.name.clone_from(&setting.name);
    }
    draft.restage(&setting, party.into_iter().chain(others));
    Ok((draft, meeting))
}

/// Sightings are rolled again. So are monsters that `check` would warn of, unless the table has no others.
fn roll(party: &[Arc<Creature>], table: &EncounterTable, order: Order) -> Result<(Encounter, Meeting), NoFight> {
    let (mut generator, mut flawed) = (Generator::new(!order.seed), None);
    for _ in 0..TRIES {
        let meeting = meet(table, party, order.land, &mut generator)?;
        if meeting.count > 0 {
            let fight = encounter(party, &meeting.monsters(), order.land, order.layout, order.seed);
            if review::encounter(Arc::new(fight.clone())).is_empty() {
                return Ok((fight, meeting));
            }
            flawed.get_or_insert((fight, meeting));
        }
    }
    flawed.ok_or(NoFight::OnlySightings(order.land))
}
