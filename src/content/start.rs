//! The state that a creature is in when the fight begins.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub pose: Pose,
    pub bonds: Bonds,
    pub surprised: bool,
    /// Its two pools, where they are not full.
    pub pools: [Option<i32>; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Standing,
    Seated,
    Prone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bonds {
    #[default]
    Free,
    Bound,
    Heavy,
}

impl Pose {
    pub const NAMED: [(&str, Pose); 3] =
        [("standing", Pose::Standing), ("seated", Pose::Seated), ("prone", Pose::Prone)];
}

impl Bonds {
    /// As answers to `bound`.
    pub const NAMED: [(&str, Bonds); 3] = [("false", Bonds::Free), ("true", Bonds::Bound), ("heavily", Bonds::Heavy)];
}
