//! A fight between two actions, as plain data that a save can hold. No step is in it, so steps are free to change.

use std::fmt::Debug;
use std::hash::Hash;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::World;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::{Battle, Clock, CreatureId, Fight, Fighter, Seated};
use crate::content::{SideId, lasting, printable};
use crate::grid::Door;

/// Far past what any fight comes to, and far from overflowing.
const LARGEST: u64 = 10_000_000;

/// A name in a tracked component. Under this alias serde does not try to borrow it from the file.
pub type Word = &'static str;

pub fn word<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Word, D::Error> {
    String::deserialize(deserializer).map(|word| lasting(printable(&word)))
}

pub fn optional_word<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Word>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.map(|word| lasting(printable(&word))))
}

/// What a component needs, to be copied by snapshots and held by saves.
pub trait Tracked: Seated<Mutability = Mutable> + Clone + Debug + Hash + Eq + Serialize + DeserializeOwned {}

impl<C: Seated<Mutability = Mutable> + Clone + Debug + Hash + Eq + Serialize + DeserializeOwned> Tracked for C {}

/// One tracked component, by name.
pub(super) struct Field {
    name: &'static str,
    get: fn(Fighter) -> Option<Value>,
    set: fn(&mut World, CreatureId, Value) -> serde_json::Result<()>,
    fits: Box<dyn Fn(Fighter) -> bool + Send + Sync>,
}

impl Field {
    pub fn of<C: Tracked>(name: &'static str, fits: fn(&C, Fighter) -> bool) -> Self {
        Field {
            name,
            get: |who| who.try_get::<C>().map(|it| serde_json::to_value(it).expect("a component is plain data")),
            set: |world, who, value| serde_json::from_value(value).map(|it| *world.edit::<C>(who) = it),
            fits: Box::new(move |who| who.try_get().is_none_or(|it| fits(it, who))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    clock: Clock,
    /// Those that have been used, and whether each is open now.
    doors: Vec<(Door, bool)>,
    /// In the encounter's order, each with its components.
    creatures: Vec<Map<String, Value>>,
}

impl Battle {
    /// It says all that there is to know only when a turn's question is open, or the fight is over.
    pub fn state(&self) -> State {
        let (was, now) = (&self.encounter().map, self.map());
        let is_used =
            |&door: &Door| (was.is_open(door), was.is_secret(door)) != (now.is_open(door), now.is_secret(door));
        let doors = now.doors().filter(is_used).map(|door| (door, now.is_open(door) == Some(true)));
        let fields = self.rulebook.fields.iter();
        let creature = |who| fields.clone().filter_map(|it| Some((it.name.to_owned(), (it.get)(who)?))).collect();
        State {
            clock: self.clock().clone(),
            doors: doors.collect(),
            creatures: self.fighters().map(creature).collect(),
        }
    }

    /// Whether all that the state says holds of this battle.
    pub fn is_in(&self, state: &State) -> bool {
        let (mut copy, own) = (self.fork(), self.state());
        own.doors == state.doors && copy.take_on(state).is_ok() && copy.state() == own
    }

    /// For a battle that has not begun. `turn` queues the step that asks a creature for its action. After an error the
    /// battle is of no use.
    pub fn recall(&mut self, state: &State, turn: impl FnOnce(&mut World, CreatureId)) -> Result<(), String> {
        self.take_on(state)?;
        for &(door, is_open) in &state.doors {
            self.map().doors().find(|&it| it == door).ok_or("it uses a door that the map does not have")?;
            // Opening a secret door gives it away, even if it was shut again.
            [true, is_open].into_iter().for_each(|open| self.world.map_mut().set_open(door, open));
        }
        if !self.is_on_time() {
            return Err("its round or its order of turns does not fit the creatures".into());
        }
        for field in &self.rulebook.fields {
            if let Some(who) = self.fighters().find(|&who| !(field.fits)(who)) {
                return Err(format!("the \"{}\" of {} does not fit the fight", field.name, who.name()));
            }
        }
        self.table().clear();
        if let (None, Some(who)) = (state.clock.outcome, state.clock.current()) {
            turn(&mut self.world, who);
        }
        self.table().commit();
        Ok(())
    }

    /// A component or a field that the state lacks is newer than the state, and stays as it is.
    fn take_on(&mut self, state: &State) -> Result<(), String> {
        if state.creatures.len() != self.fighters().count() {
            return Err("its creatures are not those of its encounter".into());
        }
        for (who, creature) in (0..).map(CreatureId).zip(&state.creatures) {
            for field in &self.rulebook.fields {
                let fighter = self.world.fighter(who);
                let (Some(own), Some(stored)) = ((field.get)(fighter), creature.get(field.name)) else { continue };
                let place = format!("the \"{}\" of {}", field.name, fighter.name());
                if !is_modest(stored) {
                    return Err(format!("{place} has a number past the limit of {LARGEST}"));
                }
                (field.set)(&mut self.world, who, overlaid(own, stored))
                    .map_err(|error| format!("{place}: {error}"))?;
            }
        }
        *self.world.clock_mut() = state.clock.clone();
        Ok(())
    }

    fn is_on_time(&self) -> bool {
        let Clock { round, order, turn, lively, tried, grudges, roused, outcome, .. } = self.clock();
        let is_side = |side: &SideId| usize::from(side.0) < self.encounter().sides.len();
        let mut everyone = order.clone();
        everyone.sort_unstable();
        everyone.iter().copied().eq(self.fighters().map(|who| who.id))
            && (outcome.is_some() || *round > 0 && *turn < order.len())
            && (u64::from(*round) <= LARGEST && lively.max(tried) <= round)
            && grudges.iter().flatten().chain(outcome.iter().flat_map(|it| &it.winner)).all(is_side)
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

/// Two records that share no key are different variants of an enum.
fn overlaid(own: Value, stored: &Value) -> Value {
    match (own, stored) {
        (Value::Object(mut own), Value::Object(stored)) if stored.keys().any(|key| own.contains_key(key)) => {
            own.extend(stored.clone());
            Value::Object(own)
        }
        _ => stored.clone(),
    }
}
