//! What each creature keeps in a veiled fight, which is one where something can go unperceived, and the verbs of it.

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::prelude::*;
use bevy::ecs::world::DeferredWorld;
use serde::{Deserialize, Serialize};

use super::battlefield::Battlefield;
use super::{CreatureId, Fighter, Fits, Group, HideChecks, OwnVerb, SearchChecks};
use crate::content::Placement;
use crate::grid::{Feet, Footprint, Square};

/// Everyone in a veiled fight has it, and nobody in any other.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[component(on_add = count_in, on_remove = count_out)]
pub struct Stealth {
    pub hiding: Option<Hiding>,
    /// Everyone knows where it is for as long as it stays there.
    pub given_away: Option<Footprint>,
    pub torch: Option<Torch>,
    /// Its last action left it unable to see where it stands.
    pub gropes: bool,
    pub lately: Lately,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hiding {
    /// Until they are rolled, no look finds it.
    pub checks: Option<HideChecks>,
    /// Where the encounter hid it, which is cover enough until it leaves.
    pub lair: Option<Square>,
    pub found_by: Vec<CreatureId>,
}

/// What it has done since its turn last started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lately {
    pub moved: Feet,
    /// Or charged.
    pub ran: bool,
    pub attacked: bool,
    pub search: Option<SearchChecks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Torch {
    pub is_lit: bool,
}

impl Stealth {
    pub fn at_start(placement: &Placement) -> Self {
        let hiding = placement.starts_hidden().then(|| Hiding { lair: Some(placement.at), ..Hiding::default() });
        Stealth { hiding, torch: Torch::at_start(placement), ..Stealth::default() }
    }
}

impl Torch {
    pub fn at_start(placement: &Placement) -> Option<Torch> {
        placement.start.torch.then_some(Torch { is_lit: true })
    }
}

impl Fits for Stealth {
    fn fits(&self, who: Fighter) -> bool {
        let is_shared = who.others().all(|other| other.try_get::<Stealth>().is_some());
        is_shared && self.hiding.iter().all(|hiding| hiding.found_by.fits(who))
    }
}

fn count_in(mut world: DeferredWorld, _: HookContext) {
    world.resource_mut::<Battlefield>().veiled += 1;
}

fn count_out(mut world: DeferredWorld, _: HookContext) {
    world.resource_mut::<Battlefield>().veiled -= 1;
}

/// The command that makes a fight a veiled one from here on.
pub fn veil(world: &mut World) {
    let field = world.resource::<Battlefield>();
    let new: Vec<_> =
        field.roles.iter().filter_map(|role| Some((role.entity?, Stealth::at_start(&role.placement)))).collect();
    for (entity, stealth) in new {
        world.entity_mut(entity).insert_if_new(stealth);
    }
}

/// What follows the name of one that attacks a square with nobody in it.
pub const HITS_NOTHING: &str = "hits nothing";

/// Each ruleset puts its own cost before the help.
pub const VERBS: [&OwnVerb; 9] =
    [HIDE, SEARCH, ATTACK_SQUARE, LIGHT_TORCH, DOUSE_TORCH, DROP_TORCH, TAKE_TORCH, LIGHT_LAMP, DOUSE_LAMP];

pub const HIDE: &OwnVerb = &OwnVerb {
    id: "hide",
    name: "Hide",
    help: "Slip from the notice of enemies from whom you have cover or shadow. An attack gives you away.",
    glyph: "hide",
    rule: "hiding",
    group: Group::Senses,
    deed: "tries to hide",
    is_called_out: true,
};

pub const SEARCH: &OwnVerb = &OwnVerb {
    id: "search",
    name: "Search",
    help: "Look and listen for what is hidden or unseen. The roll stands until your next turn.",
    glyph: "search",
    rule: "perceiving",
    deed: "searches",
    ..*HIDE
};

pub const ATTACK_SQUARE: &OwnVerb = &OwnVerb {
    id: "attack-square/{weapon}",
    name: "Attack a square: {weapon}",
    help: "One attack on whatever may be in a square.",
    glyph: "unseen",
    rule: "perceiving",
    deed: "strikes blindly",
    is_called_out: false,
    ..*HIDE
};

pub const LIGHT_TORCH: &OwnVerb = &OwnVerb {
    id: "light-torch",
    name: "Light the torch",
    help: "You see by it, and are seen by it.",
    glyph: "torch",
    rule: "torches",
    deed: "lights its torch",
    is_called_out: false,
    ..*HIDE
};

pub const DOUSE_TORCH: &OwnVerb = &OwnVerb {
    id: "douse-torch",
    name: "Douse the torch",
    help: "Put it out, and keep it.",
    glyph: "douse",
    deed: "douses its torch",
    ..*LIGHT_TORCH
};

pub const DROP_TORCH: &OwnVerb = &OwnVerb {
    id: "drop-torch",
    name: "Drop the torch",
    help: "It burns on where it falls, unless that is in water.",
    deed: "drops its torch",
    ..*LIGHT_TORCH
};

pub const TAKE_TORCH: &OwnVerb = &OwnVerb {
    id: "take-torch",
    name: "Pick up a torch",
    help: "Take the nearest within 5 ft, from the ground or from the fallen.",
    deed: "picks up a torch",
    ..*LIGHT_TORCH
};

pub const LIGHT_LAMP: &OwnVerb = &OwnVerb {
    id: "light-lamp",
    name: "Light a lamp",
    help: "Light the nearest lamp or fallen torch within 5 ft.",
    deed: "lights a lamp",
    ..*LIGHT_TORCH
};

pub const DOUSE_LAMP: &OwnVerb = &OwnVerb {
    id: "douse-lamp",
    name: "Douse a light",
    help: "Put out the nearest lamp or fallen torch within 5 ft.",
    deed: "douses a light",
    ..*DOUSE_TORCH
};
