//! Maneuvers: ways to fight other than a plain blow.

pub mod aid;
pub mod bull_rush;
pub mod contest;
pub mod disarm;
pub mod family;
pub mod heavy_blows;
pub mod overrun;
pub mod sunder;
pub mod touch;
pub mod trip;
