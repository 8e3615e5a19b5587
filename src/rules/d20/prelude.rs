//! What nearly every rule names: the battle, each rule's module, and the types that the rules pass among themselves.

pub use bevy::ecs::prelude::{Component, In};
pub use serde::{Deserialize, Serialize};
pub use smallvec::SmallVec;

pub use super::attacks::{position::Angle, to_hit::AttackRoll};
pub use super::checks::{Test, beats, chance_of};
pub use super::components::aloft::{Airborne, Climb, Climbing, Cling, Plunge};
pub use super::components::doing::{Activity, Doing, Knockdown, Underway};
pub use super::components::effects::{Affliction, Change, Dose, Effect, Effects, Moment, Transformation};
pub use super::components::gear::{Dropped, Flurry, Hindrance, Swing, Swings, Wielding};
pub use super::components::hampered::Hampered;
pub use super::components::pools::{Collapse, Consciousness, Dying, Faint, Injury, Vitality, Wounds};
pub use super::components::round::*;
pub use super::defense::{armor::ArmorDR, defense::Threat, dodge::Dodging};
pub use super::grappling::clinch::Clinch;
pub use super::health::harm::Mauling;
pub use super::magic::caster::{Caster, Expended, Reaches, Readiness, TakesEffect};
pub use super::maneuvers::contest::{Attempt, Contest};
pub use super::modifiers::Number;
pub use super::reactions::opportunity::Opening;
pub use super::ruleset::D20;
pub use super::scores::{can_act, is_helpless};
pub use super::size::SizeMultiplier;
pub use super::steps::*;
pub use super::travel::State;
pub use super::turns::timing::Timing;
pub use super::words::*;
pub use super::{abilities::*, advice::*, agility::*, attacks::*, components::*, defense::*, grappling::*, health::*};
pub use super::{knockback::*, magic::*, maneuvers::*, movement::*, reactions::*, sheet::*, turns::*, water::*};
pub(super) use super::{modifiers, scores, senses, size};
pub use crate::battle::*;
pub use crate::content::Occasion;
pub use crate::content::{
    Ability, Affects, Amount, ArmorWeight, Bonds, Creature, CreatureType, DamageKinds, DamageType, EffectKind, Feat,
    Grip, Health, Immunity, Load, Missile, Origin, Placement, Power, Quality, Resistance, Save, Shape, Size, Skill,
    Spell, SpellEffect, Status, Weapon,
};
pub use crate::dice::Dice;
pub use crate::grid::{Direction, Feet, Footprint, Pace, Paths, Reach, Square, Travelled, push_direction};
pub use crate::rules::common::abilities::{blame, occasions, picking, sequels, tally};
pub use crate::rules::common::aim::Target;
pub use crate::rules::common::bodies::{ammunition, riding};
pub use crate::rules::common::places::zones;
pub use crate::rules::common::targeting::{can_pick, can_target};
pub use crate::rules::common::triggers::Deed;
pub use crate::rules::common::verbs::{Does, Families, Family, WRONG_AIM};
pub use crate::rules::common::{hiding, lurking, push, room, squeezing};

pub type Profile = crate::rules::common::verbs::Profile<Cost>;
