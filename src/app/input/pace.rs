//! Hands leafwing the keys that are meant for the game, at a pace that loses no quick tap.

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::math::Vec2;
use bevy::window::WindowEvent;
use bevy_egui::EguiContext;
use bevy_egui::input::EguiWantsInput;

use super::chord::{Chord, is_modifier};
use super::control::Control;
use super::keymap::Keymap;
use crate::app::prelude::*;

#[derive(Clone, Copy)]
enum Change {
    Key(KeyCode, bool),
    Button(MouseButton, bool),
    Cursor(Option<Vec2>),
    FocusLost,
}

/// Leafwing looks at the buttons once a frame, so it misses a press that is over within one. This hands it the
/// changes in order, holding back for the next frame any that would hide an earlier one.
#[derive(Resource, Default)]
pub struct Paced {
    waiting: VecDeque<Change>,
    keys: ButtonInput<KeyCode>,
    buttons: ButtonInput<MouseButton>,
    /// As of the latest event, whether or not it has been handed over.
    modifiers: ButtonInput<KeyCode>,
    /// Where the cursor was when the latest change handed over was made, in the window's logical pixels.
    pub cursor: Option<Vec2>,
    /// Whether the mouse has moved or clicked in this frame.
    pub is_mouse_used: bool,
    /// Whether a button has the keyboard's focus.
    pub is_on_a_button: bool,
    /// While this is set, the next key goes to `heard` and means nothing.
    pub is_listening: bool,
    pub heard: Option<Chord>,
}

/// Who has first call on the keys.
#[derive(Clone, Copy)]
struct Claims {
    is_typing: bool,
    is_modal: bool,
}

impl Paced {
    fn take_key(&mut self, input: &KeyboardInput, keymap: &Keymap, claims: Claims) {
        let (key, is_down) = (input.key_code, input.state.is_pressed());
        if is_modifier(key) && !input.repeat {
            if is_down {
                self.modifiers.press(key)
            } else {
                self.modifiers.release(key)
            }
            return self.waiting.push_back(Change::Key(key, is_down));
        }
        if !is_down {
            return self.waiting.push_back(Change::Key(key, false));
        }
        let Some(chord) = Chord::struck(key, &self.modifiers) else { return };
        if self.is_listening {
            self.heard = self.heard.or((!input.repeat).then_some(chord));
            return;
        }
        let any = |holds: &dyn Fn(Control) -> bool| keymap.owners(chord).any(|binding| holds(binding.control));
        if (claims.is_typing || claims.is_modal) && !any(&|control| self.gets_past(claims, control, chord)) {
            return;
        }
        if !input.repeat {
            self.waiting.push_back(Change::Key(key, true));
        } else if self.waiting.is_empty() && any(&repeats) {
            self.waiting.extend([Change::Key(key, false), Change::Key(key, true)]);
        }
    }

    fn gets_past(&self, Claims { is_typing, is_modal }: Claims, control: Control, chord: Chord) -> bool {
        use Control::*;
        match control {
            Help | Settings => !is_typing || chord.is_beyond_text(),
            Save | SaveAs | Test => !is_modal && chord.is_beyond_text(),
            NextButton | PreviousButton => !is_typing || self.is_on_a_button && chord.key == KeyCode::Tab,
            ScrollUp | ScrollDown => !is_typing,
            Up | Down | Left | Right | Confirm => !is_typing && self.is_on_a_button,
            _ => false,
        }
    }

    fn hand_over(&mut self) {
        self.keys.clear();
        self.buttons.clear();
        self.is_mouse_used = false;
        while let Some(&change) = self.waiting.front() {
            if matches!(change, Change::Key(_, true) if self.keys.get_just_released().len() > 0) {
                return;
            }
            self.waiting.pop_front();
            match change {
                Change::Key(key, true) => return self.keys.press(key),
                // Or else the Y of Ctrl Y, if it came up last, would count as a press of Y.
                Change::Key(modifier, false) if is_modifier(modifier) => {
                    let down: Vec<KeyCode> = self.keys.get_pressed().copied().filter(|&it| !is_modifier(it)).collect();
                    down.into_iter().chain([modifier]).for_each(|key| self.keys.release(key));
                }
                Change::Key(key, false) => self.keys.release(key),
                Change::Button(button, true) => {
                    self.is_mouse_used = true;
                    return self.buttons.press(button);
                }
                Change::Button(button, false) => return self.buttons.release(button),
                Change::Cursor(cursor) => {
                    self.is_mouse_used |= cursor.is_some() && cursor != self.cursor;
                    self.cursor = cursor;
                }
                Change::FocusLost => self.keys.release_all(),
            }
        }
    }
}

/// Whether holding its key does it again and again.
fn repeats(control: Control) -> bool {
    use Control::*;
    matches!(control, Up | Down | Left | Right | NextButton | PreviousButton | ScrollUp | ScrollDown | ZoomIn | ZoomOut)
        || matches!(control, Higher | Lower)
}

pub fn pace(
    mut events: MessageReader<WindowEvent>,
    (mut paced, keymap): (ResMut<Paced>, Res<Keymap>),
    (mut keys, mut buttons): (ResMut<ButtonInput<KeyCode>>, ResMut<ButtonInput<MouseButton>>),
    egui: Res<EguiWantsInput>,
    mut contexts: Query<&mut EguiContext>,
    mut wake: ResMut<Wake>,
) {
    let is_modal = contexts.iter_mut().any(|mut it| it.get_mut().memory(|memory| memory.top_modal_layer().is_some()));
    let claims = Claims { is_typing: egui.wants_keyboard_input(), is_modal };
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => paced.take_key(key, &keymap, claims),
            WindowEvent::MouseButtonInput(click) => {
                paced.waiting.push_back(Change::Button(click.button, click.state.is_pressed()));
            }
            WindowEvent::CursorMoved(moved) => paced.waiting.push_back(Change::Cursor(Some(moved.position))),
            WindowEvent::CursorLeft(_) => paced.waiting.push_back(Change::Cursor(None)),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                paced.modifiers.reset_all();
                paced.waiting.push_back(Change::FocusLost);
            }
            _ => {}
        }
    }
    if !paced.waiting.is_empty() {
        wake.keep();
    }
    paced.hand_over();
    keys.clone_from(&paced.keys);
    buttons.clone_from(&paced.buttons);
}
