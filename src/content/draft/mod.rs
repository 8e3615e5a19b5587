//! An encounter as its author wrote it, for editing. It opens and saves even when it could not be fought.

mod cast;
pub mod clip;
pub mod data;
pub mod figure;
mod file;
pub mod keys;
mod kinds;
mod lists;
pub mod paint;
mod resolve;
mod write;

#[cfg(test)]
mod tests;
