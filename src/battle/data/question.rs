//! What a battle asks, and the answers that it takes.

use super::{Action, CreatureId, OwnPrompt, Phrase, Plan, SpellId, WeaponId};
use crate::dice::{Dice, Rolled};
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// What does this creature do next on its turn?
    Turn(CreatureId),
    Prompt(Prompt),
    Roll(Roll),
}

impl Question {
    pub fn who(&self) -> CreatureId {
        match self {
            Question::Turn(who) | Question::Prompt(Prompt { who, .. }) | Question::Roll(Roll { who, .. }) => *who,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Act(Action),
    Accept(bool),
    Rolled(Rolled),
}

/// A yes-or-no choice in the middle of a resolution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prompt {
    pub who: CreatureId,
    pub kind: PromptKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PromptKind {
    Opportunity {
        target: CreatureId,
        provocation: &'static Phrase,
        payment: &'static Phrase,
        /// The same for all that one standing answer should settle.
        key: &'static str,
        /// It is paid for with something that would not otherwise go to waste.
        is_dear: bool,
    },
    /// Use the readied action, which `target` has triggered?
    Readied { target: CreatureId, plan: Plan },
    /// Declined or failed: prone, and pushed `fallen`. Passed: on its feet, and pushed `standing`.
    /// `hazard` says whether either push ends in a fall or against something unmovable.
    KeepFeet { dc: i32, bonus: i32, fallen: Feet, standing: Feet, hazard: [bool; 2] },
    /// Nothing has happened for ten rounds: call it a draw?
    Draw,
    /// One that only its ruleset knows. The opponent gives the `advised` answer.
    Own { words: &'static OwnPrompt, target: Option<CreatureId>, blanks: [Option<Blank>; 2], advised: bool },
}

impl PromptKind {
    /// Whom it is about, besides the creature that is asked.
    pub fn target(self) -> Option<CreatureId> {
        match self {
            PromptKind::Opportunity { target, .. } | PromptKind::Readied { target, .. } => Some(target),
            PromptKind::Own { target, .. } => target,
            PromptKind::KeepFeet { .. } | PromptKind::Draw => None,
        }
    }
}

/// What stands for `{0}` or `{1}` in an [`OwnPrompt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blank {
    Number(i32),
    Bonus(i32),
    Distance(Feet),
    Weapon(WeaponId),
    Spell(SpellId),
}

impl OwnPrompt {
    pub fn about(&'static self, target: Option<CreatureId>, blanks: &[Blank], advised: bool) -> PromptKind {
        PromptKind::Own { words: self, target, blanks: [0, 1].map(|place| blanks.get(place).copied()), advised }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub who: CreatureId,
    pub purpose: &'static str,
    pub dice: Dice,
    /// For each total from the least up, the place of the first total that has the same outcome.
    alike: Vec<usize>,
}

/// One of a roll's different outcomes.
#[derive(Clone, Debug)]
pub struct Branch {
    pub chance: f64,
    /// Stands for every way to roll this outcome.
    pub rolled: Rolled,
}

impl Roll {
    pub fn new<T: PartialEq>(who: CreatureId, purpose: &'static str, dice: Dice, outcome: impl Fn(i32) -> T) -> Self {
        // Equal outcomes come in runs, so comparing neighbours is enough and keeps this linear.
        let outcomes: Vec<T> = (dice.least()..=dice.most()).map(outcome).collect();
        let mut alike: Vec<usize> = Vec::with_capacity(outcomes.len());
        for (place, outcome) in outcomes.iter().enumerate() {
            alike.push(if place > 0 && outcomes[place - 1] == *outcome { alike[place - 1] } else { place });
        }
        Roll { who, purpose, dice, alike }
    }

    /// The chances add up to 1.
    pub fn branches(&self) -> Vec<Branch> {
        let mut branches: Vec<Branch> = Vec::new();
        for (place, chance) in self.dice.chances().into_iter().enumerate() {
            match branches.last_mut() {
                Some(last) if self.alike[place] != place => last.chance += chance,
                _ => {
                    let rolled = self.dice.showing(self.dice.least() + place as i32);
                    branches.extend(rolled.map(|rolled| Branch { chance, rolled }));
                }
            }
        }
        branches
    }
}
