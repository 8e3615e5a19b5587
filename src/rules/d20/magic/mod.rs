//! Magic: spells, potions and special attacks.

pub mod aim;
pub mod appeals;
pub mod blinking;
pub mod callings;
pub mod caster;
pub mod casting;
pub mod forecast;
pub mod growth;
pub mod landing;
pub mod long_casting;
pub mod mending;
pub mod mid_air;
pub mod minds;
pub mod outcomes;
pub mod places;
pub mod readied;
pub mod resisting;
pub mod scorching;
pub mod succor;
pub mod turning;
pub mod uses;
