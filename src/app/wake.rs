//! Draws frames only while something changes.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::schedule::Closing;

/// A click is seen by a panel in one frame, obeyed in the next, and laid out in those after.
const FRAMES_TO_SETTLE: u8 = 4;

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let event_loop = Some((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Wake { frames: FRAMES_TO_SETTLE, event_loop })
        .add_systems(PreUpdate, quieten_egui.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(Last, request_frames.in_set(Closing));
}

#[derive(Resource, Default)]
pub struct Wake {
    /// Those still to draw before sleeping.
    frames: u8,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Wake {
    /// Asks for a frame, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let event_loop = self.event_loop.clone();
        // It fails only once the window has closed.
        move || event_loop.iter().for_each(|it| it.send_event(WinitUserEvent::WakeUp).unwrap_or_default())
    }

    /// Call it in each frame that leaves work for the next.
    pub fn keep(&mut self) {
        self.frames = FRAMES_TO_SETTLE;
    }

    pub fn is_settled(&self) -> bool {
        self.frames == 0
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
    wake.frames = wake.frames.saturating_sub(1);
    if !wake.is_settled() {
        redraw.write(RequestRedraw);
    }
}
