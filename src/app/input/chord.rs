//! A key with its modifiers, and how it is written.

use std::fmt;
use std::str::FromStr;

use bevy::prelude::*;

use crate::content::{choose, quoted};

/// A key goes by its place on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: KeyCode,
    /// Ctrl, or the Command key of a Mac.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
}

#[rustfmt::skip]
const NAMES: &[(&str, KeyCode)] = {
    use KeyCode::*;
    &[
        ("A", KeyA), ("B", KeyB), ("C", KeyC), ("D", KeyD), ("E", KeyE), ("F", KeyF), ("G", KeyG), ("H", KeyH),
        ("I", KeyI), ("J", KeyJ), ("K", KeyK), ("L", KeyL), ("M", KeyM), ("N", KeyN), ("O", KeyO), ("P", KeyP),
        ("Q", KeyQ), ("R", KeyR), ("S", KeyS), ("T", KeyT), ("U", KeyU), ("V", KeyV), ("W", KeyW), ("X", KeyX),
        ("Y", KeyY), ("Z", KeyZ),
        ("0", Digit0), ("1", Digit1), ("2", Digit2), ("3", Digit3), ("4", Digit4), ("5", Digit5), ("6", Digit6),
        ("7", Digit7), ("8", Digit8), ("9", Digit9),
        ("F1", F1), ("F2", F2), ("F3", F3), ("F4", F4), ("F5", F5), ("F6", F6), ("F7", F7), ("F8", F8), ("F9", F9),
        ("F10", F10), ("F11", F11), ("F12", F12),
        ("Esc", Escape), ("Enter", Enter), ("Space", Space), ("Tab", Tab), ("Backspace", Backspace),
        ("Delete", Delete), ("Insert", Insert), ("Home", Home), ("End", End), ("PageUp", PageUp), ("PageDown", PageDown),
        ("Up", ArrowUp), ("Down", ArrowDown), ("Left", ArrowLeft), ("Right", ArrowRight),
        ("`", Backquote), ("-", Minus), ("=", Equal), ("[", BracketLeft), ("]", BracketRight), ("\\", Backslash),
        (";", Semicolon), ("'", Quote), (",", Comma), (".", Period), ("/", Slash), ("<", IntlBackslash),
        ("Pad0", Numpad0), ("Pad1", Numpad1), ("Pad2", Numpad2), ("Pad3", Numpad3), ("Pad4", Numpad4),
        ("Pad5", Numpad5), ("Pad6", Numpad6), ("Pad7", Numpad7), ("Pad8", Numpad8), ("Pad9", Numpad9),
        ("Pad+", NumpadAdd), ("Pad-", NumpadSubtract), ("Pad*", NumpadMultiply), ("Pad/", NumpadDivide),
        ("Pad.", NumpadDecimal), ("PadEnter", NumpadEnter),
    ]
};

const COMMAND: [KeyCode; 4] = [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const ALT: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

pub fn is_modifier(key: KeyCode) -> bool {
    COMMAND.contains(&key) || ALT.contains(&key) || SHIFT.contains(&key)
}

impl Chord {
    pub const fn plain(key: KeyCode) -> Self {
        Chord { key, command: false, alt: false, shift: false }
    }

    /// With whichever modifiers are down. `None` for a key that cannot be bound.
    pub fn struck(key: KeyCode, down: &ButtonInput<KeyCode>) -> Option<Self> {
        let (command, alt, shift) = (down.any_pressed(COMMAND), down.any_pressed(ALT), down.any_pressed(SHIFT));
        NAMES.iter().any(|named| named.1 == key).then_some(Chord { key, command, alt, shift })
    }

    /// Whether a text field would have no use for it.
    pub fn is_beyond_text(self) -> bool {
        self.command || (KeyCode::F1..=KeyCode::F12).contains(&self.key)
    }

    /// As the player reads it. A file has the same words on every system.
    pub fn label(self) -> String {
        match self.to_string() {
            name if name == "Shift /" => "?".into(),
            name if cfg!(target_os = "macos") => name.replace("Ctrl", "Cmd"),
            name => name,
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (is_down, name) in [(self.command, "Ctrl "), (self.alt, "Alt "), (self.shift, "Shift ")] {
            out.write_str(if is_down { name } else { "" })?;
        }
        out.write_str(NAMES.iter().find(|named| named.1 == self.key).map_or("", |named| named.0))
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let last = words.next_back().unwrap_or_default();
        let named = NAMES.iter().find(|named| named.0.eq_ignore_ascii_case(last));
        let mut chord = Chord::plain(named.ok_or_else(|| format!("{} is not a key", quoted(last)))?.1);
        for word in words {
            let modifiers = [("Ctrl", 0), ("Cmd", 0), ("Alt", 1), ("Shift", 2)];
            let which: usize = choose("a modifier", word, modifiers).map_err(|unknown| unknown.to_string())?;
            *[&mut chord.command, &mut chord.alt, &mut chord.shift][which] = true;
        }
        Ok(chord)
    }
}
