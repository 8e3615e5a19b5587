//! Hiding, searching and carrying light.

pub mod faculties;
pub mod hiding;
pub mod lurking;
pub mod torches;
