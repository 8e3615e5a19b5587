//! What a party does with its time, and how that is put to the player.

use serde::{Deserialize, Serialize};

use crate::battle::{CreatureId, RuleId};
use crate::content::Miles;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Half,
    Full,
}

impl Pace {
    pub const fn name(self) -> &'static str {
        ["half speed", "full speed"][self as usize]
    }

    pub fn of(self, speed: Miles) -> Miles {
        Miles(speed.0 * [1, 2][self as usize] / 2)
    }
}

/// How one member spends one hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    #[serde(skip)]
    Walks(Pace),
    /// Unconscious, on the march.
    Carried,
    /// Awake in camp.
    Watches,
    Sleeps {
        armored: bool,
    },
}

/// A kind of [`Deed`]. Declare one as a `const` reference, and it can be matched on.
#[derive(Debug, PartialEq, Eq)]
pub struct Task {
    /// The heading that it is offered under, such as "Heal".
    pub group: &'static str,
    /// As `run --json` names it.
    pub id: &'static str,
    pub rule: RuleId,
    /// The party stays where it is for this long first, and a fight in that time spoils the deed.
    pub hours: u8,
}

impl Task {
    pub fn by(&'static self, who: CreatureId, target: CreatureId, with: u8) -> Deed {
        Deed { task: self, who, target, with: [with, 0] }
    }
}

/// Something that one member does between fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub task: &'static Task,
    pub who: CreatureId,
    /// `who` again, if it is done to nobody.
    pub target: CreatureId,
    /// They mean what the task says: a spell and an amount, say.
    pub with: [u8; 2],
}

/// A deed in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Without the names of the two, such as "Cure light wounds".
    pub name: String,
    pub risks: Vec<Risk>,
}

/// One sentence on what a choice may bring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Risk {
    pub text: String,
    pub rule: RuleId,
    /// As against a gain or a plain fact.
    pub is_danger: bool,
}

impl Risk {
    pub fn danger(text: String, rule: RuleId) -> Self {
        Risk { text, rule, is_danger: true }
    }

    pub fn fact(text: String, rule: RuleId) -> Self {
        Risk { text, rule, is_danger: false }
    }
}
