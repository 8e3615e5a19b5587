//! The screens, and the order of a frame.

use bevy::prelude::*;

/// That the panels fit in, in points.
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(1100.0, 620.0);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Play,
    Lab,
    Edit,
    Simulate,
    Bestiary,
    Expeditions,
    Road,
}

/// The order of a frame's `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The keys that go between buttons are taken out.
    Focus,
    /// The board works out what the pointer is on.
    Point,
    /// The screen acts on input.
    Act,
    /// The screen says what the board should show.
    Compose,
    /// The board makes its sprites match.
    Draw,
}

/// The end of a frame, in `Last`: what has changed is kept, and the next frame is asked for if one is needed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Closing;

/// The order of an egui pass, from the back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Board,
    Panels,
    Floating,
    Settings,
    Focus,
}
