//! Creatures, gear and encounters: plain data, read from RON and checked.
//!
//! The data comes first: `terms`, each ruleset's sheets, `kinds`, `level` and `library`. `read` makes it from the
//! values that `syntax` parses, `load` finds the files, and `draft` edits them.

pub mod d20;
pub mod fifth;
pub mod language;
pub mod undnd;

mod assets;
mod draft;
mod figures;
mod kinds;
mod level;
mod library;
mod load;
mod mistakes;
mod options;
mod read;
mod rules;
mod syntax;
mod terms;
mod words;

pub use crate::grid::Ground;
pub use crate::grid::Land;
pub use d20::{Armor, ArmorWeight, Coverage, DodgeOption, Feat, Health, ImprovedReflexes, Load, Paralysis, Poison};
pub use d20::{Reduction, Regeneration, Resistance, Riders, Shield, Skill, Specials};
pub use draft::clip::{Clip, Mirror};
pub use draft::{data::Draft, figure::Figure, keys::Keys, paint::Brush};
pub use figures::appearance::Appearance;
pub use figures::catalogue;
pub use figures::token::{PictureFile, Token, Whereabouts};
pub use kinds::amount::{Amount, Scale};
pub use kinds::breaks::Breaks;
pub use kinds::effect::{EffectKind, Fixture, Gear, Grasp, Quality, SpellEffect, Stride, Via};
pub use kinds::listed::{Bundle, Listed, ListedFeat, MagicItem, Special};
pub use kinds::magic::{MAX_POWERS, Magic, Origin, Power};
pub use kinds::occasion::{Ending, Limit, Occasion};
pub use kinds::proviso::{Circumstance, Criterion, Measure, Proviso};
pub use kinds::spell::{Shape, Spell, Whom};
pub use kinds::weapon::{GLYPHS, Grip, Handling, Loading, Missile, Weapon};
pub use kinds::{creature::Creature, not_played::Surroundings};
pub use level::encounter_table::{EncounterTable, Frequency, NothingLives, TableEntry};
pub use level::expedition::{Expedition, Going, Leg, Lock, Miles, SetFight, Stop, Time, Traveller};
pub use level::lighting::{Lamp, Light, Lighting};
pub use level::placement::{Behaviour, Bonds, Placement, Pose, Start, fault, late_start, number_namesakes};
pub use level::scenery::{Background, Note, Pixels};
pub use level::side::{Alignment, Axes, SideId, Stance};
pub use level::{encounter::Encounter, goal::Goal, handout::Handout, own_kinds::OwnKinds};
pub use library::shelves::Library;
pub use load::folder::{BrokenFile, Folder};
pub use load::levels::{idea_of, is_shipped, shipped_expeditions, shipped_levels, user_expeditions};
pub use load::{
    check::{check, check_tokens},
    excerpt::Excerpt,
};
pub use mistakes::Mistakes;
pub use options::Options;
pub use read::level::placements::MAX_CREATURES;
pub use rules::{ByRules, OptionInfo, Rules};
pub use syntax::{entries::Entries, snippet::Snippet, source::decode, write::Ron, write::quote};
pub use terms::ability::{Abilities, Ability, Save, Saves};
pub use terms::damage::{DamageKinds, DamageType};
pub use terms::nature::{CreatureType, Habitat, Immunity, Subtype};
pub use terms::senses::Senses;
pub use terms::speeds::{Maneuverability, Speeds};
pub use terms::status::{Affects, Status};
pub use terms::{challenge::ChallengeRating, pools::Pools, size::Size};
pub use words::{
    UnknownWord, capitalised, choose, fold, hyphenated, is_control, lasting, listed, lowered, printable, quoted, titled,
};

// What the rooms share among themselves.
use library::{catalog::Catalog, shelves::Kind};
use rules::sheet_of;
use syntax::{node::Node, record::Record, source::Source};
use words::{is_same_word, word_list};

#[cfg(test)]
mod tests;
