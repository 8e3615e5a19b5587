//! The opponents. They remember nothing of their own, see no dice, and ask the ruleset whatever is a rule.

mod brute;
mod candidates;
mod crowd;
mod dark;
mod duty;
mod effects;
mod hint;
mod obvious;
mod openers;
mod opponent;
mod perils;
mod prompts;
mod quick;
mod routes;
mod scene;
mod standing;
mod survey;
mod tactician;
mod tactics;
#[cfg(test)]
mod tests;
mod weapon_choice;
mod wings;
mod worth;

use candidates::{Candidates, Idea};
use duty::Duty;
pub use hint::{Hint, hint};
pub use opponent::{Minds, Opponent};
pub use quick::decide;
use routes::Route;
use scene::{Foe, Scene};
use survey::Survey;
pub use tactics::disuse::Disuse;
use weapon_choice::WeaponChoice;
use worth::{
    A_LIFE, AttackWorth, POINT, SCRATCH, Score, Stake, after_walking, hazard_behind, percent, soften, usual_blow,
};
