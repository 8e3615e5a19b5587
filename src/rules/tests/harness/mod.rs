//! Draw a [`Scene`], play it with a script of dice and answers, and look at what happened.
//!
//! ```text
//! let mut play = Scene::new("AX..").with('X', r#"kind: "orc""#).begin();
//! play.attack('A', 'X', [attack(15), damage(9), strength(20)]);
//! assert_eq!((play.pools('X'), play.dc("Strength")), ([0, 11], 6));
//! ```
//!
//! A script must be used up exactly, so it also proves which rolls and prompts did not come.

mod air;
mod look;
mod play;
mod scene;
mod script;

pub use play::Play;
pub use scene::{GAZER, Scene, TOUGH, squares};
pub use script::*;

pub use crate::battle::*;
pub use crate::grid::Feet;
pub use crate::grid::sketch::at;

pub const MAIN: WeaponId = WeaponId::MAIN;
pub const DARK: &str = r#"light: "dark""#;
pub const SHADOWY: &str = r#"light: "shadowy""#;
pub const HIDE: Verb = Verb::Own(stealth::HIDE, 0);
pub const SEARCH: Verb = Verb::Own(stealth::SEARCH, 0);
