//! Which keys the controls have now, and the map that leafwing is given.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use super::chord::Chord;
use super::control::Control;
use super::table::{Binding, NEWER, bindings};
use crate::content::choose;

/// Only what differs from the usual keys, by id, so that a later version's new controls get theirs.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Keymap(BTreeMap<&'static str, Vec<Chord>>);

type Written = BTreeMap<String, Vec<String>>;

/// A copy of the resource. Any widget may name a key, and few of them can reach the world.
static IN_USE: RwLock<Keymap> = RwLock::new(Keymap(BTreeMap::new()));

impl Keymap {
    /// How many keys a control may have.
    pub const SLOTS: usize = 2;

    pub fn chords(&self, binding: &Binding) -> &[Chord] {
        self.0.get(binding.id).map_or(binding.usual, Vec::as_slice)
    }

    /// Puts a key in one of the control's slots, or empties it. There are no gaps.
    pub fn set(&mut self, binding: &Binding, slot: usize, chord: Option<Chord>) {
        let mut chords = self.chords(binding).to_vec();
        chords.splice(slot.min(chords.len())..(slot + 1).min(chords.len()), chord);
        chords.dedup();
        self.replace(binding, chords);
    }

    pub fn reset(&mut self, binding: &Binding) {
        self.0.remove(binding.id);
    }

    fn replace(&mut self, binding: &Binding, chords: Vec<Chord>) {
        self.reset(binding);
        self.0.extend((chords != binding.usual).then_some((binding.id, chords)));
    }

    /// The others that this key of a control would set off with it.
    pub fn rivals(&self, binding: &Binding, chord: Chord) -> impl Iterator<Item = &'static Binding> {
        self.owners(chord).filter(move |other| other.id != binding.id && other.places.meets(binding.places))
    }

    pub(super) fn owners(&self, chord: Chord) -> impl Iterator<Item = &'static Binding> {
        bindings().filter(move |binding| self.chords(binding).contains(&chord))
    }

    /// The mouse, and the chords of the keys that are `wanted`.
    fn input_map(&self, wanted: impl Fn(KeyCode) -> bool) -> InputMap<Control> {
        let mut map = InputMap::new([(Control::Primary, MouseButton::Left), (Control::Secondary, MouseButton::Right)])
            .with(Control::Pan, MouseButton::Middle)
            .with(Control::Extend, ModifierKey::Shift)
            .with_axis(Control::Zoom, MouseScrollAxis::Y);
        for binding in bindings() {
            for chord in self.chords(binding).iter().filter(|chord| wanted(chord.key)) {
                let others = [chord.alt.then_some(ModifierKey::Alt), chord.shift.then_some(ModifierKey::Shift)];
                let keys = ButtonlikeChord::from_single(chord.key).with_multiple(others.into_iter().flatten());
                if chord.command {
                    map.insert(binding.control, keys.clone().with(ModifierKey::Control));
                    map.insert(binding.control, keys.with(ModifierKey::Super));
                } else if chord.alt || chord.shift {
                    map.insert(binding.control, keys);
                } else {
                    map.insert(binding.control, chord.key);
                }
            }
        }
        map
    }
}

/// Leafwing compares every pair of bindings in every frame, which for all of ours takes longer than the rest of the
/// frame. So it is given only those of the keys that are in play.
pub fn bind(
    keymap: Res<Keymap>,
    keys: Res<ButtonInput<KeyCode>>,
    input: Single<(&mut InputMap<Control>, &mut ActionState<Control>)>,
) {
    let (mut map, mut state) = input.into_inner();
    if keymap.is_changed() {
        IN_USE.write().unwrap_or_else(PoisonError::into_inner).clone_from(&keymap);
    }
    if keymap.is_changed() || keys.get_just_pressed().len() + keys.get_just_released().len() > 0 {
        *map = keymap.input_map(|key| keys.pressed(key));
        // Leafwing leaves a control that is not in the map as it was.
        for control in state.get_pressed().into_iter().filter(|control| map.get_buttonlike(control).is_none()) {
            state.release(&control);
        }
    }
}

impl From<Keymap> for Written {
    fn from(keymap: Keymap) -> Written {
        keymap.0.into_iter().map(|(id, chords)| (id.into(), chords.iter().map(Chord::to_string).collect())).collect()
    }
}

impl TryFrom<Written> for Keymap {
    type Error = String;

    fn try_from(written: Written) -> Result<Keymap, String> {
        let mut keymap = Keymap::default();
        for (id, chords) in written {
            let binding = choose("a control", &id, bindings().map(|binding| (binding.id, binding)));
            let binding = binding.map_err(|unknown| unknown.to_string())?;
            if chords.len() > Keymap::SLOTS {
                return Err(format!("\"{}\" has more than {} keys", binding.id, Keymap::SLOTS));
            }
            keymap.replace(binding, chords.iter().map(|chord| chord.parse()).collect::<Result<_, _>>()?);
        }
        // A key that the user has given to something else stays theirs.
        for binding in bindings().filter(|binding| NEWER.contains(&binding.control)) {
            if !keymap.0.contains_key(binding.id) {
                let is_free = |&chord: &Chord| keymap.rivals(binding, chord).next().is_none();
                keymap.replace(binding, binding.usual.iter().copied().filter(is_free).collect());
            }
        }
        Ok(keymap)
    }
}

impl Control {
    /// The key that it is bound to now, as printed on a button. It is empty if there is none.
    pub fn key(self) -> String {
        let keymap = IN_USE.read().unwrap_or_else(PoisonError::into_inner);
        let binding = bindings().find(|binding| binding.control == self);
        binding.and_then(|binding| keymap.chords(binding).first()).map(|chord| chord.label()).unwrap_or_default()
    }
}
