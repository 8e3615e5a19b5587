//! What would come of an order, shown before it is given.

mod click;
pub mod forecasts;
mod light;
pub mod overlays;
mod ruler;
pub mod threats;

pub use click::{Preview, update};
pub use forecasts::Forecasts;
pub use overlays::Overlays;
pub use threats::ThreatPreview;
