//! All that one of the party carries from fight to fight, as plain data that a save can hold.

use serde::{Deserialize, Serialize};

use crate::battle::{Battle, CreatureId, Pools, SetPool};
use crate::content::Expedition;
use crate::rules::{d20, fifth, undnd};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// In the expedition's party.
    pub place: usize,
    /// What is left of each, where that is known.
    pub pools: Pools<Option<i32>>,
    /// In pounds.
    pub pack: i32,
    #[serde(default, skip_serializing_if = "is_blank")]
    pub d20: d20::travel::State,
    #[serde(default, skip_serializing_if = "is_blank")]
    pub undnd: undnd::travel::State,
    #[serde(default, skip_serializing_if = "is_blank")]
    pub fifth: fifth::travel::State,
}

fn is_blank<T: Default + PartialEq>(state: &T) -> bool {
    *state == T::default()
}

impl Member {
    /// The expedition's party, as it sets out.
    pub fn of(expedition: &Expedition) -> Vec<Member> {
        let fresh = |(place, pack)| Member { place, pack, ..Member::default() };
        expedition.party.iter().map(|traveller| traveller.pack).enumerate().map(fresh).collect()
    }

    pub fn restore_pools(&self, battle: &mut Battle, who: CreatureId) {
        // The inner pool may set a limit to the outer.
        for (pool, now) in self.pools.into_iter().enumerate().rev() {
            now.into_iter().for_each(|now| battle.at_once(SetPool { who, pool, now }));
        }
    }
}
