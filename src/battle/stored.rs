//! A fight between two actions, as plain data that a save can hold. No step is in it, so steps are free to change.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::battlefield::Battlefield;
use super::changes::Change;
use super::fog::StoredKnowledge;
use super::{Battle, Clock, CreatureId, Fighter, Lens, Life, Position, Step, ZoneId};
use crate::content::{SideId, lasting, printable};
use crate::grid::{self, Door};

/// Far past what any fight comes to, and far from overflowing.
pub(super) const LARGEST: u64 = 10_000_000;

/// The component whose lists go by a creature's powers. An expedition's save names shipped kinds, which may gain more.
const BY_POWER: &str = "expended";

/// A name in a tracked component. Under this alias serde does not try to borrow it from the file.
pub type Word = &'static str;

pub fn word<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Word, D::Error> {
    String::deserialize(deserializer).map(|word| lasting(printable(&word)))
}

pub fn optional_word<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Word>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.map(|word| lasting(printable(&word))))
}

/// An entity's tracked components, by name.
type Components = Map<String, Value>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    clock: Clock,
    /// Those that have been used, and whether each is open now.
    doors: Vec<(Door, bool)>,
    /// In the encounter's order, and then those of the reserve. One that is not in the fight has no components.
    creatures: Vec<Components>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    zones: BTreeMap<ZoneId, Components>,
    /// By team, in a fight with fog.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    knowledge: Vec<StoredKnowledge>,
}

impl Battle {
    /// It says all that there is to know only when a turn's question is open, or the fight is over.
    pub fn state(&self) -> State {
        let (was, now) = (&self.encounter().map, self.map());
        let is_used =
            |&door: &Door| (was.is_open(door), was.is_secret(door)) != (now.is_open(door), now.is_secret(door));
        let doors = now.doors().filter(is_used).map(|door| (door, now.is_open(door) == Some(true)));
        let components = |entity| -> Components {
            let trackers = self.rulebook.trackers.iter();
            trackers.filter_map(|it| Some((it.name.to_owned(), (it.store)(self.world.entity(entity))?))).collect()
        };
        let listed = self.fighters().map(|one| one.id.index() + 1).fold(self.encounter().creatures.len(), usize::max);
        State {
            clock: self.clock().clone(),
            doors: doors.collect(),
            creatures: self.field().roles[..listed]
                .iter()
                .map(|role| role.entity.map(components).unwrap_or_default())
                .collect(),
            zones: self.field().zones.iter().map(|(&id, &entity)| (id, components(entity))).collect(),
            knowledge: self.stored_knowledge(),
        }
    }

    /// Whether all that the state says holds of this battle. How near a draw is does not count, so that a save keeps its
    /// replay when that is judged otherwise.
    pub fn is_in(&self, state: &State) -> bool {
        let (mut copy, own) = (self.fork(), self.state());
        let Clock { round, order, turn, grudges, roused, rising, outcome, .. } = state.clock.clone();
        let state = State {
            clock: Clock { round, order, turn, grudges, roused, rising, outcome, ..own.clock.clone() },
            ..state.clone()
        };
        let knows_the_same = state.knowledge.is_empty() || state.knowledge == own.knowledge;
        own.doors == state.doors && knows_the_same && copy.take_on(&state).is_ok() && copy.state() == own
    }

    /// For a battle that has not begun. `turn` makes the step that asks a creature for its action. After an error the
    /// battle is of no use.
    pub fn recall<S: Step>(&mut self, state: &State, turn: fn(CreatureId) -> S) -> Result<(), String> {
        self.take_on(state)?;
        for &(door, is_open) in &state.doors {
            self.map().doors().find(|&it| it == door).ok_or("it uses a door that the map does not have")?;
            // Opening a secret door gives it away, even if it was shut again.
            self.set_up(|mut fight: Lens<grid::Map>, _| [true, is_open].map(|it| fight.map_mut().set_open(door, it)));
        }
        if !self.is_on_time() {
            return Err("its round or its order of turns does not fit the creatures".into());
        }
        for field in &self.rulebook.trackers {
            if let Some(who) = self.fighters().find(|&who| !(field.fits)(who)) {
                return Err(format!("the \"{}\" of {} does not fit the fight", field.name, who.name()));
            }
        }
        self.recall_knowledge(&state.knowledge)?;
        self.progress().clear();
        if let (None, Some(who)) = (state.clock.outcome, state.clock.current()) {
            self.progress().queue(turn(who));
        }
        self.progress().commit();
        Ok(())
    }

    /// A component or a field that the state lacks is newer than the state, and stays as it is.
    fn take_on(&mut self, state: &State) -> Result<(), String> {
        let cast = self.cast().clone();
        if !(self.encounter().creatures.len()..=cast.placements().len()).contains(&state.creatures.len()) {
            return Err("its creatures are not those of its encounter".into());
        }
        let here = || (0..).map(CreatureId).zip(&state.creatures).filter(|(_, components)| !components.is_empty());
        self.populate(&Vec::from_iter(here().map(|it| it.0)), &Vec::from_iter(state.zones.keys().copied()));
        let creatures = here().map(|(who, components)| (&*cast.placement(who).name, components));
        let everything = creatures.chain(state.zones.values().map(|components| ("a zone", components)));
        for (entity, (name, components)) in Vec::from_iter(self.field().entities()).into_iter().zip(everything) {
            for tracker in &self.rulebook.trackers {
                let Some(stored) = components.get(tracker.name) else { continue };
                let place = format!("the \"{}\" of {name}", tracker.name);
                if !is_modest(stored) {
                    return Err(format!("{place} has a number past the limit of {LARGEST}"));
                }
                let own = (tracker.store)(self.world.entity(entity)).unwrap_or_default();
                let value = overlaid(own, stored, tracker.name == BY_POWER);
                (tracker.load)(&mut self.world.entity_mut(entity), value).map_err(|why| format!("{place}: {why}"))?;
            }
        }
        let read = |one: Fighter| (one.id, *one.get::<Position>(), *one.get::<Life>());
        for (who, position, life) in Vec::from_iter(self.fighters().map(read)) {
            let role = &mut self.world.resource_mut::<Battlefield>().into_inner().roles[who.index()];
            if usize::from(position.form) >= role.forms.as_ref().map_or(1, |forms| forms.len()) {
                return Err(format!("{} has no such form", role.placement.name));
            }
            (role.position, role.life) = (position, life);
        }
        super::light::index_flames(&mut self.world);
        if !super::areas::index_areas(&mut self.world) {
            return Err("one of its zones does not fit the fight".into());
        }
        super::areas::lay_areas(&mut self.world);
        self.world.insert_resource(state.clock.clone());
        Ok(())
    }

    fn is_on_time(&self) -> bool {
        let Clock { round, order, turn, lively, tried, grudges, roused, outcome, .. } = self.clock();
        let is_side = |side: &SideId| usize::from(side.0) < self.encounter().sides.len();
        let mut everyone = order.clone();
        everyone.sort_unstable();
        // One that has left the fight keeps its place in the order.
        everyone.is_sorted_by(|a, b| a < b)
            && everyone.iter().all(|&who| who.index() < self.cast().placements().len())
            && self.clock().rising.iter().all(|it| {
                everyone.contains(&it.corpse)
                    && self.everyone().any(|one| one.id == it.who && one.calling() == Some(super::Calling::Spawned))
            })
            && self.fighters().all(|one| everyone.contains(&one.id))
            && (outcome.is_some() || *round > 0 && *turn < order.len())
            && (u64::from(*round) <= LARGEST && lively.max(tried) <= round)
            && grudges.iter().flatten().chain(outcome.iter().flat_map(|it| &it.winner)).all(is_side)
            && self.areas().iter().all(|area| area.made.0 <= *round)
            && roused.iter().all(|who| everyone.contains(who))
    }
}

/// The largest `u32` stands for never.
fn is_modest(value: &Value) -> bool {
    match value {
        Value::Number(number) => {
            number.as_i64().is_some_and(|it| it.unsigned_abs() <= LARGEST || it == i64::from(u32::MAX))
        }
        Value::Array(values) => values.iter().all(is_modest),
        Value::Object(fields) => fields.values().all(is_modest),
        _ => true,
    }
}

/// Two records that share no key are different variants of an enum. A list that `may_grow` keeps what the stored one lacks.
fn overlaid(own: Value, stored: &Value, may_grow: bool) -> Value {
    match (own, stored) {
        (Value::Object(mut own), Value::Object(stored)) if stored.keys().any(|key| own.contains_key(key)) => {
            for (key, stored) in stored {
                let grown = own.get(key).filter(|_| may_grow).map(|own| overlaid(own.clone(), stored, true));
                own.insert(key.clone(), grown.unwrap_or_else(|| stored.clone()));
            }
            Value::Object(own)
        }
        (Value::Array(own), Value::Array(stored))
            if own.len() == stored.len() || may_grow && own.len() > stored.len() =>
        {
            let mut own = own.into_iter();
            let both: Vec<_> = stored.iter().zip(&mut own).map(|(stored, own)| overlaid(own, stored, false)).collect();
            both.into_iter().chain(own).collect()
        }
        _ => stored.clone(),
    }
}
