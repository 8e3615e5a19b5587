//! What the keys and the mouse mean.

mod chord;
mod clicks;
mod keymap;
mod pace;
mod table;
#[cfg(test)]
mod tests;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;
use leafwing_input_manager::buttonlike::ButtonState;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

pub use chord::Chord;
pub use keymap::Keymap;
pub use pace::Paced;
pub use table::{Binding, Places, SECTIONS};

pub fn plugin(app: &mut App) {
    let systems = (pace::pace, keymap::bind).chain().in_set(Pacing);
    app.add_plugins(InputManagerPlugin::<Control>::default())
        .init_resource::<Paced>()
        .init_resource::<Keymap>()
        .add_systems(PreUpdate, systems.after(InputSystems).before(InputManagerSystem::Unify))
        .add_systems(PreUpdate, clicks::pace.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.world_mut().spawn(InputMap::<Control>::default());
}

/// Hands leafwing this frame's keys.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pacing;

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
    /// Held with a click, it adds to what is being aimed.
    Extend,
    #[actionlike(Axis)]
    Zoom,
    ZoomIn,
    ZoomOut,
    Fit,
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
    More,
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

impl Control {
    /// The key that it is bound to now, as printed on a button. It is empty if there is none.
    pub fn key(self) -> String {
        keymap::name_in_use(self)
    }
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
