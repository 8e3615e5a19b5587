//! Statuses and plain modifiers that lie on a creature for a while. Each ruleset says what ends its own.

use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Status(Status),
    Modifier(Affects, i32),
    /// An ability of its source's, with any points that are left of it.
    Granted(SpellId, Option<i32>),
    Temporary(i32),
}

/// One effect, as a ruleset keeps it.
pub trait Lasting: Copy + Send + Sync + 'static {
    /// The one under which it wears off.
    const RULE: RuleId;

    /// That of its spell, or else of its status.
    fn name(&self) -> &'static str;

    fn change(&self) -> Change;

    fn word(status: Status) -> &'static str {
        status.name()
    }
}

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effects<E>(pub SmallVec<[E; 2]>);

impl<E> Default for Effects<E> {
    fn default() -> Self {
        Effects(SmallVec::new())
    }
}

impl<E: Lasting> Effects<E> {
    pub fn has(&self, status: Status) -> bool {
        self.0.iter().any(|effect| effect.change() == Change::Status(status))
    }

    /// Two castings of one spell do not add up.
    pub fn modifiers(&self, wanted: Affects) -> Terms {
        let mut terms = Terms::default();
        for (place, effect) in self.0.iter().enumerate() {
            let is_same = |other: &E| (other.name(), other.change()) == (effect.name(), effect.change());
            if let Change::Modifier(affects, value) = effect.change() {
                terms.add_if(affects == wanted && !self.0[..place].iter().any(is_same), effect.name(), value);
            }
        }
        terms
    }

    /// Tells of a status or a spell once the last of it is gone, unless the creature is past noticing.
    pub fn lift(mut fight: Lens<Self>, flow: &mut Flow, who: CreatureId, ends: impl Fn(&E) -> bool) {
        while let Some(place) = fight.fighter(who).get::<Self>().0.iter().position(&ends) {
            let lifted = fight.edit::<Self>(who).0.remove(place);
            let fighter = fight.fighter(who);
            let left = fighter.get::<Self>();
            let what = match lifted.change() {
                _ if !fighter.is_active() => continue,
                Change::Status(status) if left.has(status) => continue,
                Change::Status(status) => Happening::Condition { who, word: E::word(status), on: false },
                _ if left.0.iter().any(|other| other.name() == lifted.name()) => continue,
                _ => Happening::WearsOff { who, name: lifted.name() },
            };
            flow.record(E::RULE, what);
        }
    }
}
