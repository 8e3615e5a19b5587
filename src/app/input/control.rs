//! Everything that a key or a mouse button can mean.

use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonState;
use leafwing_input_manager::prelude::*;

pub type Controls<'w, 's> = Single<'w, 's, &'static ActionState<Control>>;

/// For a system that may [`swallow`] a press.
pub type ControlsMut<'w, 's> = Single<'w, 's, &'static mut ActionState<Control>>;

/// Each that has a key has a line in `table.rs`.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
#[reflect(no_auto_register)]
pub enum Control {
    /// Acts when clicked, pans when dragged.
    Primary,
    /// Backs out when clicked, pans when dragged.
    Secondary,
    Pan,
    /// Held with a click, it adds to what is being aimed. With the wheel, it changes an altitude.
    Extend,
    #[actionlike(Axis)]
    Zoom,
    ZoomIn,
    ZoomOut,
    Fit,
    TurnLeft,
    TurnRight,
    /// Between the angled view and the flat one.
    Flat,
    Back,
    Confirm,
    Help,
    Settings,
    /// These four move the cursor on the board, or the focus among the buttons.
    Up,
    Down,
    Left,
    Right,
    NextButton,
    PreviousButton,
    ScrollUp,
    ScrollDown,
    NextTarget,
    PreviousTarget,
    /// Puts the focus on the log's last line.
    Log,
    Search,
    /// A numbered button of the action bar, from 0.
    Slot(u8),
    Guard,
    Ready,
    Move,
    Maneuver,
    Weapons,
    Senses,
    More,
    StandUp,
    /// These two change an altitude by 5 ft.
    Higher,
    Lower,
    EndTurn,
    Undo,
    Redo,
    Copy,
    Cut,
    Paste,
    SelectAll,
    Delete,
    New,
    Open,
    Save,
    SaveAs,
    /// From the editor into a test fight, and back.
    Test,
    Yes,
    No,
    Sheet,
    /// Held over an enemy, it shows where to attack it from.
    Vantages,
    Threats,
    Ruler,
    Hint,
    /// A step through a replay.
    Earlier,
    Later,
    EarlierTurn,
    LaterTurn,
    /// The ends of a replay.
    First,
    Last,
}

/// The way that an arrow key has just pointed, with y downwards.
pub fn arrow(controls: &ActionState<Control>) -> Option<IVec2> {
    let ways = [(Control::Up, [0, -1]), (Control::Down, [0, 1]), (Control::Left, [-1, 0]), (Control::Right, [1, 0])];
    ways.into_iter().find(|(control, _)| controls.just_pressed(control)).map(|(_, way)| way.into())
}

/// Hides this frame's press from the systems that follow, under every meaning that its key has.
pub fn swallow(controls: &mut ActionState<Control>) {
    for control in controls.get_just_pressed() {
        controls.button_data_mut_or_default(&control).state = ButtonState::Pressed;
    }
}
