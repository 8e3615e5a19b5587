//! The page that rebinds keys.

use bevy_egui::egui::RichText;

use crate::app::input::{Binding, Chord, Keymap, SECTIONS};
use crate::app::screens::prelude::*;

/// A control, and which of its keys waits for a press.
pub type Slot = (&'static Binding, usize);

/// Gives the slot the key that was pressed for it.
pub fn assign(keymap: &mut Keymap, (binding, slot): Slot, chord: Chord) {
    if chord != Chord::plain(KeyCode::Escape) {
        keymap.set(binding, slot, Some(chord).filter(|&chord| chord != Chord::plain(KeyCode::Delete)));
    }
}

/// What stays in sight over the list.
pub fn heading(ui: &mut Ui, keymap: &mut Keymap, waiting: Option<Slot>) {
    let clashing = SECTIONS.iter().flat_map(|section| section.1).filter(|binding| !rivals(keymap, binding).is_empty());
    let clashing: Vec<&str> = clashing.map(|binding| binding.label).collect();
    let words = match waiting {
        Some((binding, _)) => {
            theme::dim(format!("Press a key for “{}”. Esc cancels, and Delete leaves it empty.", binding.label))
                .color(theme::GOLD)
        }
        None if clashing.is_empty() => {
            theme::dim("Choose a key to change it. Keys go by their place on a US keyboard.")
        }
        None => theme::dim(format!("These share a key: {}.", clashing.join("; "))).color(theme::DANGER),
    };
    let is_changed = *keymap != Keymap::default();
    let reset = |ui: &mut Ui| {
        ui.add_enabled_ui(is_changed, |ui| widgets::plain_button(ui, "Reset all keys", vec2(120.0, 28.0))).inner
    };
    if egui::Sides::new().height(28.0).shrink_left().truncate().show(ui, |ui| ui.label(words), reset).1.clicked() {
        *keymap = Keymap::default();
    }
}

pub fn page(ui: &mut Ui, keymap: &mut Keymap, waiting: &mut Option<Slot>) {
    for (title, bindings) in SECTIONS {
        widgets::caption(ui, title);
        for binding in *bindings {
            widgets::labelled(ui, binding.label, 215.0, |ui| keys_of(ui, binding, keymap, waiting));
        }
    }
}

fn keys_of(ui: &mut Ui, binding: &'static Binding, keymap: &mut Keymap, waiting: &mut Option<Slot>) {
    for slot in 0..Keymap::SLOTS {
        let is_waiting = waiting.is_some_and(|it| it.0.id == binding.id && it.1 == slot);
        let words = match keymap.chords(binding).get(slot) {
            _ if is_waiting => RichText::new("Press a key…"),
            Some(&chord) if keymap.rivals(binding, chord).next().is_some() => {
                RichText::new(chord.label()).color(theme::DANGER)
            }
            Some(chord) => RichText::new(chord.label()),
            None => RichText::new("–").color(theme::DIM),
        };
        let button = ui.add_sized(vec2(130.0, 26.0), Button::new(words).selected(is_waiting).truncate());
        if probe::note(ui, &format!("Key {} {}", binding.id, slot + 1), button).clicked() {
            *waiting = (!is_waiting).then_some((binding, slot));
        }
    }
    if keymap.chords(binding) != binding.usual
        && probe::add(ui, &format!("Reset {}", binding.id), Button::new("Reset")).clicked()
    {
        keymap.reset(binding);
    }
    let rivals = rivals(keymap, binding);
    if !rivals.is_empty() {
        ui.add(Label::new(theme::dim(format!("Also: {}", rivals.join("; "))).color(theme::DANGER)).truncate());
    }
}

fn rivals(keymap: &Keymap, binding: &Binding) -> Vec<&'static str> {
    keymap.chords(binding).iter().flat_map(|&chord| keymap.rivals(binding, chord)).map(|rival| rival.label).collect()
}
