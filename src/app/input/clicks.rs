//! Egui gives a click to whatever the pointer is on at the end of the frame. So that a slow frame loses none, whatever
//! the pointer does after a click waits for the next frame.

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::Event;

use crate::app::wake::Wake;

pub fn pace(mut input: Single<&mut EguiInput>, mut waiting: Local<Vec<Event>>, mut wake: ResMut<Wake>) {
    hand_over(&mut input.events, &mut waiting);
    if !waiting.is_empty() {
        wake.keep();
    }
}

fn hand_over(events: &mut Vec<Event>, waiting: &mut Vec<Event>) {
    waiting.append(events);
    let click = waiting.iter().position(|event| matches!(event, Event::PointerButton { pressed: false, .. }));
    events.extend(waiting.drain(..click.map_or(waiting.len(), |place| place + 1)));
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{self, PointerButton, Pos2, RawInput, Rect, Sense, pos2};

    use super::*;

    #[test]
    fn two_clicks_and_a_move_away_within_one_frame_press_both_buttons() {
        let (ctx, places) = (egui::Context::default(), [pos2(20.0, 20.0), pos2(120.0, 20.0)]);
        let button =
            |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: default() };
        let click = |pos: Pos2| [Event::PointerMoved(pos), button(pos, true), button(pos, false)];
        let mut rush: Vec<Event> = places.into_iter().flat_map(click).collect();
        rush.push(Event::PointerMoved(pos2(300.0, 300.0)));

        let (mut waiting, mut pressed) = (Vec::new(), Vec::new());
        for mut events in [Vec::new(), rush, Vec::new(), Vec::new()] {
            hand_over(&mut events, &mut waiting);
            let output = ctx.run_ui(RawInput { events, ..default() }, |ui| {
                for (which, place) in places.into_iter().enumerate() {
                    let rect = Rect::from_center_size(place, egui::Vec2::splat(20.0));
                    pressed.extend(ui.interact(rect, egui::Id::new(which), Sense::CLICK).clicked().then_some(which));
                }
            });
            output.drop_without_applying_deltas();
        }
        assert_eq!((pressed, waiting), (vec![0, 1], Vec::new()));
    }
}
