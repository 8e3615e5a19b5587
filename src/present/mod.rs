//! Events as sentences, and maps and tokens as pictures. Nothing here computes a rule.

pub mod narrate;
pub mod paint;
