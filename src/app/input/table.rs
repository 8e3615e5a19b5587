//! Every control that has a key: its name in the settings file, what it does, where, and its usual keys.

use bevy::prelude::KeyCode::{self, *};

use super::chord::Chord;
use super::control::Control as C;

pub struct Binding {
    pub control: C,
    /// In the settings file, so it never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub places: Places,
    /// At most two.
    pub usual: &'static [Chord],
}

/// Where a control does something. Two may share a key if they share no place.
#[derive(Clone, Copy)]
pub struct Places(u8);

impl Places {
    pub const FIGHT: Places = Places(1);
    pub const REPLAY: Places = Places(2);
    pub const LAB: Places = Places(4);
    pub const EDITOR: Places = Places(8);

    pub const fn and(self, other: Places) -> Places {
        Places(self.0 | other.0)
    }

    pub fn meets(self, other: Places) -> bool {
        self.0 & other.0 != 0
    }
}

const FIGHT: Places = Places::FIGHT;
const REPLAY: Places = Places::REPLAY;
const EDITOR: Places = Places::EDITOR;
/// Wherever there is a cursor, and a bar of numbered buttons.
const BOARDS: Places = FIGHT.and(Places::LAB).and(EDITOR);
const ANGLED: Places = FIGHT.and(REPLAY).and(Places::LAB);
const ALL: Places = BOARDS.and(REPLAY);

const fn key(key: KeyCode) -> Chord {
    Chord::plain(key)
}

const fn ctrl(key: KeyCode) -> Chord {
    Chord { command: true, ..Chord::plain(key) }
}

const fn shift(chord: Chord) -> Chord {
    Chord { shift: true, ..chord }
}

const fn row(control: C, id: &'static str, label: &'static str, places: Places, usual: &'static [Chord]) -> Binding {
    Binding { control, id, label, places, usual }
}

/// Each under its heading.
#[rustfmt::skip]
pub const SECTIONS: &[(&str, &[Binding])] = &[
    ("Getting about", &[
        row(C::Up, "up", "Cursor or focus up", ALL, &[key(ArrowUp)]),
        row(C::Down, "down", "Cursor or focus down", ALL, &[key(ArrowDown)]),
        row(C::Left, "left", "Cursor or focus left", BOARDS, &[key(ArrowLeft)]),
        row(C::Right, "right", "Cursor or focus right", BOARDS, &[key(ArrowRight)]),
        row(C::Confirm, "confirm", "Click there, or confirm", ALL, &[key(Enter), key(NumpadEnter)]),
        row(C::Back, "back", "Back out, or skip ahead", ALL, &[key(Escape)]),
        row(C::NextButton, "next-button", "Next button", ALL, &[key(Tab)]),
        row(C::PreviousButton, "previous-button", "Previous button", ALL, &[shift(key(Tab))]),
        row(C::ScrollUp, "scroll-up", "Scroll up", ALL, &[key(PageUp)]),
        row(C::ScrollDown, "scroll-down", "Scroll down", ALL, &[key(PageDown)]),
        row(C::ZoomIn, "zoom-in", "Zoom in", ALL, &[key(Equal), key(NumpadAdd)]),
        row(C::ZoomOut, "zoom-out", "Zoom out", ALL, &[key(Minus), key(NumpadSubtract)]),
        row(C::Fit, "fit", "Fit the map", ALL, &[key(KeyF)]),
        row(C::Help, "help", "Help", ALL, &[key(F1), shift(key(Slash))]),
        row(C::Settings, "settings", "Settings", ALL, &[key(F2), ctrl(Comma)]),
    ]),
    ("Orders", &[
        row(C::NextTarget, "next-target", "Next target", FIGHT, &[key(KeyX)]),
        row(C::PreviousTarget, "previous-target", "Previous target", FIGHT, &[key(KeyZ)]),
        row(C::Guard, "guard", "Guard", FIGHT, &[key(KeyG)]),
        row(C::Ready, "ready", "Ready", FIGHT, &[key(KeyR)]),
        row(C::Maneuver, "maneuver", "Maneuver menu", FIGHT, &[key(KeyV)]),
        row(C::Move, "move", "Move menu", FIGHT, &[key(KeyM)]),
        row(C::Weapons, "weapons", "Weapons menu", FIGHT, &[key(KeyW)]),
        row(C::Senses, "senses", "Senses menu", FIGHT, &[key(KeyD)]),
        row(C::More, "more", "More menu", FIGHT, &[key(KeyO)]),
        row(C::StandUp, "stand-up", "Stand up", FIGHT, &[key(KeyU)]),
        row(C::Higher, "higher", "5 ft higher", BOARDS, &[key(Period)]),
        row(C::Lower, "lower", "5 ft lower", BOARDS, &[key(Comma)]),
        row(C::EndTurn, "end-turn", "End turn, pause or roll", FIGHT.and(REPLAY).and(Places::LAB), &[key(Space)]),
        row(C::Yes, "yes", "Yes to a prompt", FIGHT, &[key(KeyY)]),
        row(C::No, "no", "No to a prompt", FIGHT, &[key(KeyN)]),
    ]),
    ("Actions, menu entries and tools", &[
        row(C::Slot(0), "first", "Attack, or the first", BOARDS, &[key(Digit1)]),
        row(C::Slot(1), "second", "Full attack, or the second", BOARDS, &[key(Digit2)]),
        row(C::Slot(2), "third", "Charge, or the third", BOARDS, &[key(Digit3)]),
        row(C::Slot(3), "fourth", "Magic, or the fourth", BOARDS, &[key(Digit4)]),
        row(C::Slot(4), "fifth", "The fifth", BOARDS, &[key(Digit5)]),
        row(C::Slot(5), "sixth", "The sixth", BOARDS, &[key(Digit6)]),
        row(C::Slot(6), "seventh", "The seventh", BOARDS, &[key(Digit7)]),
        row(C::Slot(7), "eighth", "The eighth", BOARDS, &[key(Digit8)]),
        row(C::Slot(8), "ninth", "The ninth", BOARDS, &[key(Digit9)]),
    ]),
    ("Looking", &[
        row(C::TurnLeft, "turn-left", "Turn the board left", ANGLED, &[key(BracketLeft)]),
        row(C::TurnRight, "turn-right", "Turn the board right", ANGLED, &[key(BracketRight)]),
        row(C::Flat, "flat", "Flat view, or angled", ANGLED, &[key(KeyB)]),
        row(C::Hint, "hint", "Hint", FIGHT, &[key(KeyH)]),
        row(C::Sheet, "sheet", "Full sheet", FIGHT, &[key(KeyC)]),
        row(C::Vantages, "vantages", "Where to attack from (hold)", FIGHT, &[key(KeyQ)]),
        row(C::Threats, "threats", "Threats on or off", FIGHT, &[key(KeyE)]),
        row(C::Ruler, "ruler", "Ruler", FIGHT, &[key(KeyT)]),
        row(C::Log, "log", "Go to the log", FIGHT.and(REPLAY), &[key(KeyL)]),
        row(C::Search, "search", "Search the log", FIGHT.and(REPLAY), &[ctrl(KeyF)]),
    ]),
    ("Replays", &[
        row(C::Earlier, "earlier", "A step back", REPLAY, &[key(ArrowLeft)]),
        row(C::Later, "later", "A step on", REPLAY, &[key(ArrowRight)]),
        row(C::EarlierTurn, "earlier-turn", "A turn back", REPLAY, &[shift(key(ArrowLeft))]),
        row(C::LaterTurn, "later-turn", "A turn on", REPLAY, &[shift(key(ArrowRight))]),
        row(C::First, "replay-start", "To the start", REPLAY, &[key(Home)]),
        row(C::Last, "replay-end", "To the end", REPLAY, &[key(End)]),
    ]),
    ("Files and editing", &[
        row(C::Undo, "undo", "Undo", FIGHT.and(EDITOR), &[ctrl(KeyZ)]),
        row(C::Redo, "redo", "Redo", FIGHT.and(EDITOR), &[ctrl(KeyY), shift(ctrl(KeyZ))]),
        row(C::Save, "save", "Save", FIGHT.and(EDITOR), &[ctrl(KeyS)]),
        row(C::Open, "open", "Open", FIGHT.and(EDITOR), &[ctrl(KeyO)]),
        row(C::SaveAs, "save-as", "Save as", FIGHT.and(EDITOR), &[shift(ctrl(KeyS))]),
        row(C::New, "new", "New map", EDITOR, &[ctrl(KeyN)]),
        row(C::Copy, "copy", "Copy", EDITOR, &[ctrl(KeyC)]),
        row(C::Cut, "cut", "Cut", EDITOR, &[ctrl(KeyX)]),
        row(C::Paste, "paste", "Paste", EDITOR, &[ctrl(KeyV)]),
        row(C::SelectAll, "select-all", "Select all", EDITOR, &[ctrl(KeyA)]),
        row(C::Delete, "delete", "Delete", EDITOR, &[key(Delete), key(Backspace)]),
        row(C::Test, "test", "Test the map, and come back", FIGHT.and(EDITOR), &[key(F5)]),
    ]),
];

pub fn bindings() -> impl Iterator<Item = &'static Binding> + Clone {
    SECTIONS.iter().flat_map(|section| section.1)
}

/// The controls that a settings file may be older than.
pub const NEWER: [C; 3] = [C::Higher, C::Lower, C::Senses];
