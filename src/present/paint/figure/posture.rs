//! The three ways in which a figure is drawn.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Posture {
    #[default]
    Standing,
    /// Down, but still in the fight.
    Prone,
    /// Out of the fight, and drained of colour.
    Down,
}
