//! The components that creatures have in every ruleset.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::battle::Aboard;
use crate::content::{Placement, Pose, Size};
use crate::grid::{Footprint, Map};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub footprint: Footprint,
    pub size: Size,
    /// Down a chasm, and out of the fight.
    pub gone: bool,
    /// Below the surface of deep water.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub submerged: bool,
    /// It is gone, but only for as long as it is ethereal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
    /// Which of its forms it has. Its own is 0.
    #[serde(default, skip_serializing_if = "is_own")]
    pub form: u8,
    /// On or inside another creature.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aboard: Option<Aboard>,
}

fn is_own(form: &u8) -> bool {
    *form == 0
}

impl Position {
    pub fn at_start(placement: &Placement, map: &Map) -> Self {
        Position {
            footprint: placement.footprint(map),
            size: placement.creature.size,
            gone: false,
            submerged: false,
            away: false,
            form: 0,
            aboard: None,
        }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Posture {
    Standing,
    Seated,
    Prone,
}

impl From<Pose> for Posture {
    fn from(pose: Pose) -> Self {
        match pose {
            Pose::Standing => Posture::Standing,
            Pose::Seated => Posture::Seated,
            Pose::Prone => Posture::Prone,
        }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Life {
    Active,
    Unconscious,
    Dead,
}
