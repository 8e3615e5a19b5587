//! What the keys and the mouse mean, and the pacing that keeps quick taps from being lost.

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiContext;
use bevy_egui::input::EguiWantsInput;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

use super::wake::Wake;

pub fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Control>::default())
        .init_resource::<Paced>()
        .add_systems(PreUpdate, pace.after(InputSystems).before(InputManagerSystem::Unify));
    app.world_mut().spawn(bindings());
}

pub type Controls<'w, 's> = Single<'w, 's, &'static ActionState<Control>>;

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
    Fit,
    Back,
    Confirm,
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
}

const DIGITS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

const KEYS: [(Control, KeyCode, &str); 20] = [
    (Control::Test, KeyCode::F5, "F5"),
    (Control::Fit, KeyCode::KeyF, "F"),
    (Control::Back, KeyCode::Escape, "Esc"),
    (Control::Confirm, KeyCode::Enter, "Enter"),
    (Control::Guard, KeyCode::KeyG, "G"),
    (Control::Ready, KeyCode::KeyR, "R"),
    (Control::Maneuver, KeyCode::KeyV, "V"),
    (Control::Weapons, KeyCode::KeyW, "W"),
    (Control::Move, KeyCode::KeyM, "M"),
    (Control::More, KeyCode::KeyO, "O"),
    (Control::EndTurn, KeyCode::Space, "Space"),
    (Control::Yes, KeyCode::KeyY, "Y"),
    (Control::No, KeyCode::KeyN, "N"),
    (Control::Sheet, KeyCode::KeyC, "C"),
    (Control::Vantages, KeyCode::KeyQ, "Q"),
    (Control::Threats, KeyCode::KeyE, "E"),
    (Control::Ruler, KeyCode::KeyT, "T"),
    (Control::Hint, KeyCode::KeyH, "H"),
    (Control::Earlier, KeyCode::ArrowLeft, "Left"),
    (Control::Later, KeyCode::ArrowRight, "Right"),
];

/// These count even while a field has the keyboard, so that saving and testing always work. S alone means nothing.
const PAST_TYPING: [KeyCode; 8] = {
    use KeyCode::*;
    [F5, KeyS, ControlLeft, ControlRight, SuperLeft, SuperRight, ShiftLeft, ShiftRight]
};

impl Control {
    /// Its key, as printed on a button.
    pub fn key(self) -> String {
        match self {
            Control::Slot(slot) if usize::from(slot) < DIGITS.len() => (slot + 1).to_string(),
            Control::New => "Ctrl N".into(),
            Control::Open => "Ctrl O".into(),
            Control::Save => "Ctrl S".into(),
            Control::SaveAs => "Ctrl Shift S".into(),
            Control::Undo => "Ctrl Z".into(),
            Control::Redo => "Ctrl Y".into(),
            _ => KEYS.iter().find(|key| key.0 == self).map_or("", |key| key.2).into(),
        }
    }
}

fn bindings() -> InputMap<Control> {
    let mut map = InputMap::new(KEYS.map(|(control, key, _)| (control, key)))
        .with_multiple((0..).map(Control::Slot).zip(DIGITS))
        .with(Control::Primary, MouseButton::Left)
        .with(Control::Secondary, MouseButton::Right)
        .with_multiple([(Control::Delete, KeyCode::Delete), (Control::Delete, KeyCode::Backspace)])
        .with(Control::Pan, MouseButton::Middle)
        .with(Control::Extend, ModifierKey::Shift)
        .with_axis(Control::Zoom, MouseScrollAxis::Y);
    for command in [ModifierKey::Control, ModifierKey::Super] {
        for (control, key) in [
            (Control::Copy, KeyCode::KeyC),
            (Control::Cut, KeyCode::KeyX),
            (Control::Paste, KeyCode::KeyV),
            (Control::SelectAll, KeyCode::KeyA),
            (Control::New, KeyCode::KeyN),
            (Control::Open, KeyCode::KeyO),
            (Control::Save, KeyCode::KeyS),
        ] {
            map.insert(control, ButtonlikeChord::modified(command, key));
        }
        map.insert(Control::SaveAs, ButtonlikeChord::modified(command, KeyCode::KeyS).with(ModifierKey::Shift));
        map.insert(Control::Undo, ButtonlikeChord::modified(command, KeyCode::KeyZ));
        map.insert(Control::Redo, ButtonlikeChord::modified(command, KeyCode::KeyY));
        map.insert(Control::Redo, ButtonlikeChord::modified(command, KeyCode::KeyZ).with(ModifierKey::Shift));
    }
    map
}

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
    /// Where the cursor was when the latest change handed over was made.
    pub cursor: Option<Vec2>,
}

impl Paced {
    fn hand_over(&mut self) {
        self.keys.clear();
        self.buttons.clear();
        while let Some(&change) = self.waiting.front() {
            if matches!(change, Change::Key(key, true) if self.keys.just_released(key)) {
                return;
            }
            self.waiting.pop_front();
            match change {
                Change::Key(key, true) => return self.keys.press(key),
                Change::Key(key, false) => self.keys.release(key),
                Change::Button(button, true) => return self.buttons.press(button),
                Change::Button(button, false) => return self.buttons.release(button),
                Change::Cursor(cursor) => self.cursor = cursor,
                Change::FocusLost => self.keys.release_all(),
            }
        }
    }
}

fn pace(
    mut events: MessageReader<WindowEvent>,
    mut paced: ResMut<Paced>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
    egui: Res<EguiWantsInput>,
    mut contexts: Query<&mut EguiContext>,
    mut wake: ResMut<Wake>,
) {
    let is_modal = contexts.iter_mut().any(|mut it| it.get_mut().memory(|memory| memory.top_modal_layer().is_some()));
    paced.waiting.extend(events.read().filter_map(|event| match event {
        WindowEvent::KeyboardInput(key) => {
            let pressed = key.state.is_pressed();
            let typed = pressed && (is_modal || egui.wants_keyboard_input() && !PAST_TYPING.contains(&key.key_code));
            (!typed && !key.repeat).then_some(Change::Key(key.key_code, pressed))
        }
        WindowEvent::MouseButtonInput(click) => Some(Change::Button(click.button, click.state.is_pressed())),
        WindowEvent::CursorMoved(moved) => Some(Change::Cursor(Some(moved.position))),
        WindowEvent::CursorLeft(_) => Some(Change::Cursor(None)),
        WindowEvent::WindowFocused(focus) if !focus.focused => Some(Change::FocusLost),
        _ => None,
    }));
    if !paced.waiting.is_empty() {
        wake.keep();
    }
    paced.hand_over();
    keys.clone_from(&paced.keys);
    buttons.clone_from(&paced.buttons);
}

#[cfg(test)]
mod tests {
    use bevy::input::keyboard::{Key, KeyboardInput};
    use bevy::input::{ButtonState, InputPlugin};
    use bevy::time::TimePlugin;

    use super::*;

    /// The controls that fire, in order, when all these key changes arrive within one frame.
    fn fired(changes: &[(KeyCode, ButtonState)]) -> Vec<Control> {
        let mut app = App::new();
        app.add_plugins((TimePlugin, InputPlugin, plugin)).add_message::<WindowEvent>();
        app.init_resource::<Wake>().init_resource::<EguiWantsInput>();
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

    #[test]
    fn taps_within_one_frame_all_count_in_order() {
        let taps = [tap(KeyCode::KeyG), tap(KeyCode::Space), tap(KeyCode::Space)].concat();
        assert_eq!(fired(&taps), [Control::Guard, Control::EndTurn, Control::EndTurn]);
    }

    #[test]
    fn a_chord_within_one_frame_counts_as_the_chord_alone() {
        let [down, up] = tap(KeyCode::ControlLeft);
        let changes = [&[down][..], &tap(KeyCode::KeyZ), &tap(KeyCode::KeyY), &[up]].concat();
        assert_eq!(fired(&changes), [Control::Undo, Control::Redo]);
    }
}
