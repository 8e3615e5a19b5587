//! Encounters and expeditions, as they are played.

pub mod encounter;
pub mod encounter_table;
pub mod expedition;
pub mod goal;
pub mod handout;
pub mod lighting;
pub mod own_kinds;
pub mod placement;
pub mod scenery;
pub mod side;
