//! From keys and clicks to orders, and from orders to the fight.

mod aiming;
pub mod approach;
mod going;
pub mod keyboard;
mod obey;

pub use aiming::{Aiming, Intent, Spot, is_burst, targets};
pub use approach::Approaching;
pub use going::speed;
pub use obey::{Order, obey, read_board, read_keys};
