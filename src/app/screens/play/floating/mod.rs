//! What floats over the board: questions, notes and the result.

pub mod dice;
pub mod hint;
pub mod light;
pub mod odds;
pub mod plate;
pub mod prompt;
pub mod ready;
pub mod result;
pub mod threats;

pub use hint::Hint;
pub use result::Verdict;
