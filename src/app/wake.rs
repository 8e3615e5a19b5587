//! Draws frames only while something changes.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

/// A click is seen by a panel in one frame, obeyed in the next, and laid out in those after.
const FRAMES_TO_SETTLE: u8 = 4;

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Wake(FRAMES_TO_SETTLE))
        .add_systems(PreUpdate, quieten_egui.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(Last, request_frames);
}

/// The frames still to draw before sleeping.
#[derive(Resource, Default)]
pub struct Wake(u8);

impl Wake {
    /// Call it in each frame that leaves work for the next.
    pub fn keep(&mut self) {
        self.0 = FRAMES_TO_SETTLE;
    }

    pub fn is_settled(&self) -> bool {
        self.0 == 0
    }
}

/// bevy_egui 0.42 reports the modifier keys as changed in every frame, and egui asks for a frame after any event.
fn quieten_egui(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
}

pub fn request_frames(
    mut wake: ResMut<Wake>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events.read().count() > 0 {
        wake.keep();
    }
    wake.0 = wake.0.saturating_sub(1);
    if !wake.is_settled() {
        redraw.write(RequestRedraw);
    }
}
