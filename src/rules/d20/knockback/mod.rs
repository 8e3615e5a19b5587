//! Knockback and falling.

pub mod falling;
#[expect(clippy::module_inception, reason = "the chapter is named after this rule")]
pub mod knockback;
pub mod long_fall;
