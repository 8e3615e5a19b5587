//! Creatures, gear and encounters: plain data, read from RON and checked.

pub mod d20;
pub mod fifth;
pub mod undnd;

mod alignment;
mod challenge;
mod creature;
mod draft;
mod encounter;
mod encounter_table;
mod excerpt;
mod expedition;
mod expeditions;
mod feat;
mod gear;
mod goal;
mod handling;
mod levels;
mod library;
mod mistakes;
mod not_played;
mod options;
mod outfit;
mod read;
mod resize;
mod rules;
mod scenery;
mod size;
mod special;
mod spell;
mod start;
mod status;
mod words;

pub use crate::grid::Land;
pub use alignment::{Alignment, Axes};
pub use challenge::ChallengeRating;
pub use creature::{Abilities, Ability, Creature, CreatureType, Reduction, Save, Saves, Skill};
pub use draft::{Brush, Clip, Draft, Figure, Keys, Mirror};
pub use encounter::{Encounter, Placement, SideId};
pub use encounter_table::{EncounterTable, Frequency, NothingLives, TableEntry};
pub use excerpt::Excerpt;
pub use expedition::{Expedition, Going, Leg, Lock, Miles, SetFight, Stop, Time, Traveller};
pub use expeditions::{shipped_expeditions, user_expeditions};
pub use feat::Feat;
pub use gear::{Armor, ArmorWeight, Coverage, DamageKinds, GLYPHS, Grip, Missile, Shield, Weapon};
pub use goal::{Behaviour, Goal, Stance};
pub use handling::{Handling, Loading};
pub use levels::{idea_of, shipped_levels};
pub use library::{Library, check};
pub use mistakes::Mistakes;
pub use options::{DodgeOption, Health, ImprovedReflexes, OptionInfo, Options};
pub use read::{MAX_CREATURES, decode, fault, number_namesakes};
pub use rules::{ByRules, Rules};
pub use scenery::{Background, Note, Pixels};
pub use size::Size;
pub use special::{Energy, Immunity, Load, Paralysis, Poison, Regeneration, Resistance, Riders, Specials};
pub use spell::{Amount, Magic, Origin, Power, Scale, Shape, Spell, SpellEffect, Whom, Working};
pub use start::{Bonds, Pose, Start};
pub use status::{Affects, Status};
pub use words::{UnknownWord, choose, fold, hyphenated, lasting, printable, quoted, titled};

#[cfg(test)]
mod shipped_tests;
