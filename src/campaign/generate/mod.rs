//! Rolled encounters: who is met, and a map to meet them on.

pub(super) mod battlefield;
mod clearing;
mod field;
mod lands;
mod lane;
mod meeting;
mod redraw;
mod ruins;

pub use battlefield::encounter;
pub use clearing::Layout;
pub use meeting::{Meeting, meet};
pub use redraw::{NoFight, Order, redraw};
