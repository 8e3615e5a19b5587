//! What a creature looks like, which no rule takes notice of. `assets/figures/README.md` describes the data.

pub mod appearance;
pub mod catalogue;
pub mod stock;
pub mod token;
