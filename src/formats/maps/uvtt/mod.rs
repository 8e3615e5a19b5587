//! Universal VTT: `.dd2vtt`, `.uvtt` and `.df2vtt`.

mod exact;
mod file;
mod lights;
mod lines;
mod outline;
mod read;

pub use outline::write;
pub use read::read;
