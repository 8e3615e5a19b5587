//! The keys of an encounter and of an expedition.

pub mod encounter;
pub mod expedition;
pub mod goal;
pub mod lighting;
pub mod map;
pub mod placements;
pub mod scenery;
