//! Egui gives a click to whatever the pointer is on at the end of the frame. So that a slow frame loses none, whatever
//! the pointer does after a click waits for the next frame.

use bevy_egui::EguiInput;
use bevy_egui::egui::Event;

use crate::app::prelude::*;

pub fn pace(mut input: Single<&mut EguiInput>, mut waiting: Local<Vec<Event>>, mut wake: ResMut<Wake>) {
    hand_over(&mut input.events, &mut waiting);
    if !waiting.is_empty() {
        wake.keep();
    }
}

pub fn hand_over(events: &mut Vec<Event>, waiting: &mut Vec<Event>) {
    waiting.append(events);
    let click = waiting.iter().position(|event| matches!(event, Event::PointerButton { pressed: false, .. }));
    events.extend(waiting.drain(..click.map_or(waiting.len(), |place| place + 1)));
}
