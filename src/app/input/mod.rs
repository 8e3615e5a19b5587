//! What the keys and the mouse mean.

mod chord;
pub mod clicks;
mod control;
mod keymap;
mod pace;
pub mod table;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

pub use chord::Chord;
pub use control::{Control, Controls, ControlsMut, arrow, swallow};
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
