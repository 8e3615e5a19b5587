//! The kinds that a creature's abilities name: what it summons, spawns or turns into.

use std::sync::Arc;

use crate::content::read::definition::look_up;
use crate::content::{Creature, EffectKind, Library, Node, Rules, is_same_word};

/// As the library had them when a user's creature was read. A shipped one has none, and takes the shipped kinds.
/// It makes no two creatures differ.
#[derive(Clone, Debug, Default, Eq)]
pub struct Called(Vec<Arc<Creature>>);

impl PartialEq for Called {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl EffectKind {
    pub fn kinds(&self) -> &[String] {
        match self {
            EffectKind::Summon(kinds, _) => kinds,
            EffectKind::Spawn(kind) | EffectKind::Form { kind, .. } => std::slice::from_ref(kind),
            _ => &[],
        }
    }
}

impl Creature {
    pub fn is_of_kind(&self, kind: &str) -> bool {
        is_same_word(&self.kind, kind)
    }

    /// A kind that one of its abilities names, or a form of such a kind.
    pub fn called(&self, kind: &str) -> Option<Arc<Creature>> {
        let own = self.magic.called.0.iter().find(|it| is_same_word(&it.kind, kind));
        own.or_else(|| Library::shipped().shelves[self.rules() as usize].creatures.get(kind)).cloned()
    }

    pub(in crate::content) fn find_called(&mut self, library: &Library) {
        let find = |effect: &EffectKind| Vec::from_iter(effect.kinds().iter().filter_map(|it| library.creature(it)));
        let mut called: Vec<_> = self.magic.effects().flat_map(find).collect();
        let forms = called.iter().flat_map(|it| it.magic.effects()).filter(|it| matches!(it, EffectKind::Form { .. }));
        called.extend(Vec::from_iter(forms.flat_map(find)));
        self.magic.called = Called(called);
    }
}

/// Refuses each kind that an effect under this node names and the library lacks. Effects are read before the creatures,
/// so this comes after both.
pub(in crate::content) fn check_called(node: Node, library: &Library) {
    const KEYS: [&str; 3] = ["summon", "spawn", "form"];
    if library.rules != Rules::Undnd && !node.is_shipped() {
        let named = node.leaves("").into_iter().filter(|(key, ..)| KEYS.contains(&key.as_str()));
        named.for_each(|(_, kind, _)| drop(look_up::<Creature>(kind, library)));
    }
}
