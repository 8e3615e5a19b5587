//! Keys and clicks, from the window's events to the controls that fire.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::time::TimePlugin;
use bevy::window::WindowEvent;
use bevy_egui::egui::{Event, PointerButton, RawInput};
use bevy_egui::input::EguiWantsInput;
use leafwing_input_manager::prelude::*;

use crate::app::input::clicks::hand_over;
use crate::app::input::table::bindings;
use crate::app::input::{Binding, Chord, Control, Keymap, plugin};
use crate::app::prelude::*;

/// The controls that fire, in order, when all these key changes arrive within one frame.
fn fired(keymap: Keymap, changes: &[(KeyCode, ButtonState)]) -> Vec<Control> {
    let mut app = App::new();
    app.add_plugins((TimePlugin, InputPlugin, plugin)).add_message::<WindowEvent>();
    app.init_resource::<Wake>().init_resource::<EguiWantsInput>().insert_resource(keymap);
    for &(key_code, state) in changes {
        let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
        let input = KeyboardInput { key_code, state, logical_key, text: None, repeat: false, window };
        app.world_mut().write_message(input.clone());
        app.world_mut().write_message(WindowEvent::KeyboardInput(input));
    }
    let mut fired = Vec::new();
    for _ in 0..=changes.len() {
        app.update();
        let world = app.world_mut();
        fired.extend(world.query::<&ActionState<Control>>().single(world).unwrap().get_just_pressed());
    }
    fired
}

fn tap(key: KeyCode) -> [(KeyCode, ButtonState); 2] {
    [(key, ButtonState::Pressed), (key, ButtonState::Released)]
}

fn binding(id: &str) -> &'static Binding {
    bindings().find(|binding| binding.id == id).unwrap()
}

#[test]
fn taps_within_one_frame_all_count_in_order() {
    let taps = [tap(KeyCode::KeyG), tap(KeyCode::Space), tap(KeyCode::Space)].concat();
    assert_eq!(fired(default(), &taps), [Control::Guard, Control::EndTurn, Control::EndTurn]);
    let taps = [tap(KeyCode::Enter), tap(KeyCode::NumpadEnter)].concat();
    assert_eq!(fired(default(), &taps), [Control::Confirm; 2]);
}

#[test]
fn a_chord_counts_as_the_chord_alone_whichever_key_comes_up_first() {
    let [down, up] = tap(KeyCode::ControlLeft);
    let changes = [&[down][..], &tap(KeyCode::KeyZ), &tap(KeyCode::KeyY), &[up]].concat();
    assert_eq!(fired(default(), &changes), [Control::Undo, Control::Redo]);
    assert_eq!(fired(default(), &[down, tap(KeyCode::KeyY)[0], up]), [Control::Redo]);
}

#[test]
fn a_rebound_control_answers_to_its_new_key_and_not_to_its_old() {
    let mut keymap = Keymap::default();
    keymap.set(binding("guard"), 0, "alt j".parse().ok());
    let [down, up] = tap(KeyCode::AltRight);
    let changes = [&tap(KeyCode::KeyG)[..], &tap(KeyCode::KeyJ), &[down], &tap(KeyCode::KeyJ), &[up]].concat();
    assert_eq!(fired(keymap, &changes), [Control::Guard]);
}

#[test]
fn the_table_has_no_conflict_and_no_name_twice_and_its_keys_read_back() {
    let keymap = Keymap::default();
    for one in bindings() {
        assert_eq!(bindings().filter(|other| other.id == one.id || other.control == one.control).count(), 1);
        assert!((1..=Keymap::SLOTS).contains(&one.usual.len()), "{}", one.id);
        for &chord in one.usual {
            assert_eq!(keymap.rivals(one, chord).map(|rival| rival.id).next(), None, "{}", one.id);
            assert_eq!(chord.to_string().parse(), Ok(chord));
        }
    }
}

#[test]
fn a_key_conflicts_only_where_both_controls_work() {
    let (mut keymap, g) = (Keymap::default(), Chord::plain(KeyCode::KeyG));
    keymap.set(binding("paste"), 1, Some(g));
    keymap.set(binding("ruler"), 0, Some(g));
    assert_eq!(keymap.rivals(binding("guard"), g).map(|rival| rival.id).collect::<Vec<_>>(), ["ruler"]);

    keymap.set(binding("paste"), 1, None);
    keymap.set(binding("ruler"), 0, Some(Chord::plain(KeyCode::KeyT)));
    assert_eq!(keymap, Keymap::default(), "a key that is put back is no longer a change");
}

#[test]
fn two_clicks_and_a_move_away_within_one_frame_press_both_buttons() {
    let (ctx, places) = (Context::default(), [pos2(20.0, 20.0), pos2(120.0, 20.0)]);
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
                let rect = Rect::from_center_size(place, Vec2::splat(20.0));
                pressed.extend(ui.interact(rect, Id::new(which), Sense::CLICK).clicked().then_some(which));
            }
        });
        output.drop_without_applying_deltas();
    }
    assert_eq!((pressed, waiting), (vec![0, 1], Vec::new()));
}

#[test]
fn a_newer_controls_usual_key_gives_way_to_a_stored_one() {
    let keymap: Keymap = ron::from_str(r#"{"guard": ["."]}"#).unwrap();
    let taps = [tap(KeyCode::Period), tap(KeyCode::Comma)].concat();
    assert_eq!(fired(keymap, &taps), [Control::Guard, Control::Lower]);
}
