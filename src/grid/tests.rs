//! The geometry, on maps drawn as text.
