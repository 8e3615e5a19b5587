//! All that the program asks of the machine that it runs on.

pub mod files;
