//! What a side knows, as a save holds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::knowledge::Contact;
use super::{Fog, Knowledge};
use crate::battle::stored::LARGEST;
use crate::battle::{Area, Awareness, Battle, CreatureId, Fits, Flame};
use crate::content::SideId;
use crate::grid::{Door, Feet};

/// The squares row by row, as how many there are of each value in turn.
type Runs<T> = Vec<(u32, T)>;

fn runs<T: Copy + PartialEq>(values: &[T]) -> Runs<T> {
    values.chunk_by(|a, b| a == b).map(|run| (run.len() as u32, run[0])).collect()
}

fn spelt_out<T: Copy>(runs: &Runs<T>, area: usize) -> Option<Vec<T>> {
    let values = runs.iter().flat_map(|&(count, value)| std::iter::repeat_n(value, count as usize));
    Some(values.take(area + 1).collect::<Vec<_>>()).filter(|values| values.len() == area)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredKnowledge {
    side: SideId,
    creatures: Vec<Contact>,
    flames: Vec<Flame>,
    doors: Vec<(Door, bool)>,
    /// By their places among the fight's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    areas: Vec<usize>,
    /// Those that have ended without their knowing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ended: Vec<Area>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    explored: Option<Runs<bool>>,
    searched: Runs<u32>,
    lively: u32,
    nearest: Option<Feet>,
}

impl StoredKnowledge {
    fn of(known: &Knowledge, battle: &Battle) -> Self {
        StoredKnowledge {
            side: known.lead,
            creatures: known.contacts.clone(),
            flames: known.flames.clone(),
            doors: known.ground.doors.clone(),
            areas: (0..battle.areas().len()).filter(|&it| known.ground.areas.contains(&battle.areas()[it])).collect(),
            ended: known.ground.areas.iter().filter(|it| !battle.areas().contains(it)).cloned().collect(),
            explored: known.ground.explored.as_deref().map(runs),
            searched: runs(&known.searched),
            lively: known.lively,
            nearest: known.nearest,
        }
    }

    /// `None` if it is not of this fight.
    fn read_into(&self, known: &mut Knowledge, doors: &[Door], battle: &Battle) -> Option<()> {
        let (anyone, map, round) = (battle.fighter(CreatureId(0)), battle.map(), battle.clock().round);
        let is_lit_here = |flame: &Flame| match *flame {
            Flame::Torch { at, .. } => map.contains(at),
            Flame::DousedLamp(index) => usize::from(index) < battle.encounter().lighting.lamps.len(),
        };
        let is_modest = |left: i32| u64::from(left.unsigned_abs()) <= LARGEST;
        let mut glimpses = self.creatures.iter().filter_map(|it| it.last);
        let fits = self.side == known.lead
            && (battle.encounter().creatures.len()..=known.contacts.len()).contains(&self.creatures.len())
            && glimpses.all(|it| {
                it.footprint.fits(anyone) && it.round <= round && it.pools.into_iter().flatten().all(is_modest)
            })
            && self.flames.iter().all(is_lit_here)
            && self.ended.iter().all(|it| it.fits(battle.field()) && anyone.knows(it.borne.source))
            && self.doors.iter().all(|it| doors.contains(&it.0))
            && self.explored.is_some() == known.ground.explored.is_some()
            && self.lively <= round;
        let searched = spelt_out(&self.searched, map.area()).filter(|_| fits)?;
        let ground = Arc::make_mut(&mut known.ground);
        if let Some(explored) = &self.explored {
            ground.explored = Some(spelt_out(explored, map.area())?);
        }
        ground.areas = self.areas.iter().map(|&it| battle.areas().get(it).cloned()).collect::<Option<_>>()?;
        ground.areas.extend_from_slice(&self.ended);
        ground.doors.clone_from(&self.doors);
        known.contacts[..self.creatures.len()].copy_from_slice(&self.creatures);
        known.flames.clone_from(&self.flames);
        (known.searched, known.lively, known.nearest) = (Arc::new(searched), self.lively, self.nearest);
        Some(())
    }
}

impl Battle {
    pub(in crate::battle) fn stored_knowledge(&self) -> Vec<StoredKnowledge> {
        self.field().fog.iter().flat_map(|fog| &fog.teams).map(|it| StoredKnowledge::of(it, self)).collect()
    }

    /// For a fight that is otherwise as it was saved. With nothing stored, each side starts from what it perceives.
    pub(in crate::battle) fn recall_knowledge(&mut self, stored: &[StoredKnowledge]) -> Result<(), String> {
        if stored.is_empty() {
            if self.is_veiled() {
                self.begin_fog();
            }
            return Ok(());
        }
        let mut fog = Fog::new(self);
        let is_whole = stored.len() == fog.teams.len();
        let mut teams = stored.iter().zip(&mut fog.teams);
        let is_true = |known: &Knowledge| {
            let own = self.fighters().filter(|one| one.team().lead == known.lead);
            own.map(|one| known.of(one.id)).all(|it| it == Awareness::Seen)
        };
        if !is_whole
            || !teams.all(|(stored, known)| stored.read_into(known, &fog.doors, self).is_some() && is_true(known))
        {
            return Err("what its sides know does not fit the fight".into());
        }
        self.set_fog(Some(Arc::new(fog)));
        Ok(())
    }
}
