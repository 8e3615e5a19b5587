mod outing;

pub use outing::Outing;
