//! The components that many rules share, and what is simply read from them.

pub mod aloft;
pub mod doing;
pub mod effects;
pub mod gear;
pub mod hampered;
pub mod pools;
pub mod round;
