//! All that one of the party carries from fight to fight.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::battle::{Battle, CreatureId, Pools, SetPool};
use crate::content::{Expedition, Rules};

/// A ruleset's own part of a member.
pub trait Kept: Any + Send + Sync {
    /// `None` while it is blank.
    fn stored(&self) -> Option<Value>;
}

impl<S: Any + Default + PartialEq + Serialize + Send + Sync> Kept for S {
    fn stored(&self) -> Option<Value> {
        (*self != S::default()).then(|| json!(self))
    }
}

/// As a save holds it, with its own part under its ruleset's name.
pub type StoredMember = Member<Map<String, Value>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member<Own = Box<dyn Kept>> {
    /// In the expedition's party.
    pub place: usize,
    /// What is left of each, where that is known.
    pub pools: Pools<Option<i32>>,
    /// In pounds.
    pub pack: i32,
    /// The ammunition that it has used of each weapon.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shots: Vec<u8>,
    #[serde(flatten)]
    own: Own,
}

impl StoredMember {
    /// The expedition's party, as it sets out.
    pub fn of(expedition: &Expedition) -> Vec<Self> {
        let fresh = |(place, pack)| Member { place, pack, ..Self::default() };
        expedition.party.iter().map(|traveller| traveller.pack).enumerate().map(fresh).collect()
    }

    pub(in crate::rules) fn read<S: Kept + Default + DeserializeOwned>(
        &self,
        rules: Rules,
    ) -> serde_json::Result<Member> {
        let own = self.own.get(rules.key()).map(S::deserialize).transpose()?.unwrap_or_default();
        Ok(Member {
            place: self.place,
            pools: self.pools,
            pack: self.pack,
            shots: self.shots.clone(),
            own: Box::new(own),
        })
    }
}

impl Member {
    pub fn stored(&self, rules: Rules) -> StoredMember {
        let own = (*self.own).stored().map(|own| (rules.key().to_owned(), own)).into_iter().collect();
        Member { place: self.place, pools: self.pools, pack: self.pack, shots: self.shots.clone(), own }
    }

    pub fn own<S: Kept>(&self) -> &S {
        (&*self.own as &dyn Any).downcast_ref().expect("only its own ruleset asks")
    }

    pub fn own_mut<S: Kept>(&mut self) -> &mut S {
        (&mut *self.own as &mut dyn Any).downcast_mut().expect("only its own ruleset asks")
    }

    pub fn restore_pools(&self, battle: &mut Battle, who: CreatureId) {
        // The inner pool may set a limit to the outer.
        for (pool, now) in self.pools.into_iter().enumerate().rev() {
            now.into_iter().for_each(|now| battle.at_once(SetPool { who, pool, now }));
        }
    }
}
