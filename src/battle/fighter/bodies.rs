//! What odd bodies have in every ruleset: a creature on or inside another, a hydra's heads, and weapons that run out.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::battle::*;
use crate::content::{Creature, EffectKind, Grasp, Quality, Subtype, Weapon};
use crate::grid::{Feet, Footprint, Square};

/// The most squares that a swarm of small things spreads to, each way.
pub const SWARM_SIDE: u8 = 2;

/// How one creature is carried by another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Berth {
    Attached,
    Swallowed,
    /// Inside, but with room to fight, as in a whirlwind.
    Whirled,
    /// Inside, and in command.
    Possessing,
}

/// It is in the space of `host`, and goes wherever that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Aboard {
    pub host: CreatureId,
    pub berth: Berth,
}

impl Fits for Aboard {
    /// Nobody carries itself, however many stand between.
    fn fits(&self, who: Fighter) -> bool {
        let above = |it: &Aboard| who.knows(it.host).then(|| who.other(it.host).position().aboard)?;
        who.knows(self.host) && std::iter::successors(Some(*self), above).nth(who.field.roles.len()).is_none()
    }
}

/// As much of `body` as goes into `host`, moved as little as puts it there.
pub fn seat(body: Footprint, host: Footprint) -> Footprint {
    let side = body.side.min(host.side);
    let within = |at: i16, first: i16| at.clamp(first, first + i16::from(host.side - side));
    Footprint { at: Square::new(within(body.at.x, host.at.x), within(body.at.y, host.at.y)), side, ..host }
}

/// Where one that is carried is, once its host has gone `from` one place `to` another.
pub fn carried(body: Footprint, from: Footprint, to: Footprint) -> Footprint {
    seat(body.moved_to(body.at.offset(to.at.x - from.at.x, to.at.y - from.at.y)), to)
}

/// The shots that it has used of each weapon. Only a creature with `ammunition` has this.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shots(pub [u8; Creature::MAX_WEAPONS]);

/// Only a creature with `heads` has this.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Heads {
    pub now: u8,
    /// The round in which two grow from each.
    pub stumps: SmallVec<[u32; 4]>,
    /// Toward the loss of the next head, and toward searing the next stump.
    pub hurt: i32,
    pub burnt: i32,
    /// The round and the turn of `hurt`, where it is counted by the turn.
    pub turn: (u32, usize),
    /// Those that have made an attack of opportunity this round.
    pub reacted: u8,
}

pub(in crate::battle) fn is_odd(creature: &Creature) -> bool {
    let carries = |kind: &EffectKind| {
        matches!(kind, EffectKind::Swallow { .. } | EffectKind::Hold(Grasp::Attach | Grasp::Possess))
    };
    creature.heads.is_some()
        || creature.weapons.iter().any(|weapon| weapon.ammunition.is_some())
        || creature.magic.effects().any(carries)
}

pub(in crate::battle) fn equip(entity: &mut EntityWorldMut, creature: &Creature) {
    if creature.weapons.iter().any(|weapon| weapon.ammunition.is_some()) {
        entity.insert(Shots::default());
    }
    if let Some(now) = creature.heads {
        entity.insert(Heads { now, ..Heads::default() });
    }
}

impl<'w> Fighter<'w> {
    /// Whether anyone in its fight has heads or ammunition, or can swallow or attach.
    pub fn has_odd_bodies(self) -> bool {
        self.field.has_odd_bodies
    }

    pub fn berth(self) -> Option<Berth> {
        self.position().aboard.map(|it| it.berth)
    }

    /// Whoever carries it.
    pub fn host(self) -> Option<Fighter<'w>> {
        self.position().aboard.map(|it| self.other(it.host))
    }

    pub fn is_aboard(self, host: CreatureId) -> bool {
        self.position().aboard.is_some_and(|it| it.host == host)
    }

    /// Those on it or inside it.
    pub fn riders(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        self.field.has_magic.then(|| self.others()).into_iter().flatten().filter(move |it| it.is_aboard(self.id))
    }

    /// Whoever it is inside.
    pub fn swallower(self) -> Option<CreatureId> {
        let Aboard { host, berth } = self.position().aboard?;
        if berth == Berth::Attached { self.other(host).swallower() } else { Some(host) }
    }

    /// Whether a swallower's body keeps it from `other`. The swallower itself can be got at from inside.
    pub fn is_walled_from(self, other: Fighter) -> bool {
        let own = self.swallower();
        own != other.swallower() && own != Some(other.id)
    }

    /// Whether one of the two carries the other.
    pub fn is_joined_to(self, other: Fighter) -> bool {
        self.is_aboard(other.id) || other.is_aboard(self.id)
    }

    pub fn is_swarm(self) -> bool {
        self.creature().subtypes.contains(&Subtype::Swarm)
    }

    /// Whether it may enter anyone's space, and stay there.
    pub fn shares_squares(self) -> bool {
        self.size().shares_squares() || self.is_swarm() || self.has_quality(Quality::EntersSpaces)
    }

    /// `None` if the weapon never runs out.
    pub fn shots_left(self, id: WeaponId) -> Option<u8> {
        let all = self.weapon(id).ammunition?;
        let used = self.try_get::<Shots>().and_then(|shots| shots.0.get(usize::from(id.0)).copied());
        Some(all.saturating_sub(used.unwrap_or(0)))
    }

    /// How many it has now, if it has `heads`. Each bites with its first weapon.
    pub fn heads(self) -> Option<u8> {
        self.creature().heads.map(|all| self.try_get::<Heads>().map_or(all, |heads| heads.now))
    }

    /// Whether there is anything left of the weapon to attack with.
    pub fn has_left(self, id: WeaponId) -> Result<(), Refusal> {
        require(self.shots_left(id) != Some(0), "It has no ammunition left for that.")?;
        require(id != WeaponId::MAIN || self.heads() != Some(0), "It has no head left to bite with.")
    }

    /// The weapons that it can choose to attack with: none that is spare or used up.
    pub fn arms(self) -> impl Iterator<Item = (WeaponId, &'w Weapon)> + Clone {
        self.weapons().filter(move |&(id, weapon)| !weapon.spare && self.has_left(id).is_ok())
    }

    /// Its own reach, or that of a weapon which has a longer one.
    pub fn longest_reach(self) -> Feet {
        self.creature().weapons.iter().filter_map(|weapon| weapon.reach).fold(self.natural_reach(), Feet::max)
    }
}
