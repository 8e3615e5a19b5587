//! Defense and armor.

pub mod armor;
#[expect(clippy::module_inception, reason = "the chapter is named after this rule")]
pub mod defense;
pub mod dodge;
pub mod hindrance;
pub mod reflex_saves;
pub mod resistance;
pub mod wards;
