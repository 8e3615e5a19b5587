//! The rules played with scripted dice. Every expected value is worked out from the rule.
//!
//! A test is named after the rule id or the worked case that it checks. [`crate::rules::tests::harness`] shows how to write one.

mod abilities;
mod attacks;
mod blows;
mod cases;
mod cliffs;
mod crossings;
mod gaits;
mod grappling;
mod health;
mod knockback;
mod magic;
mod maneuvers;
mod minds;
mod monsters;
mod movement;
mod opportunity;
mod pitfalls;
mod plans;
mod ready;
mod reflex_saves;
mod size;
mod timing;
mod turns;
