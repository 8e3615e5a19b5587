//! The words that a ruleset brings with it, for the verbs, the prompts and the reactions that are its alone.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Decider, RuleId};

/// How the log names what every ruleset has.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// What an attack roll is made against.
    pub defense: &'static str,
    /// What a blow has to get through to do harm.
    pub protection: &'static str,
    pub initiative_die: &'static str,
    /// What a critical hit is that needs no confirming.
    pub critical: &'static str,
    /// What [`super::Battle::inflict`] deals.
    pub inflicted: &'static str,
    /// The button that keeps an action for later, and what the action then is.
    pub hold: &'static str,
    pub held: &'static str,
}

impl Wording {
    pub const USUAL: Wording = Wording {
        defense: "Defense",
        protection: "DR",
        initiative_die: "d20",
        critical: "a critical hit outright",
        inflicted: "damage",
        hold: "Ready it",
        held: "readied",
    };
}

/// The button or menu of the action bar that a verb belongs in, in the bar's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    Attack,
    Aim,
    FullAttack,
    Charge,
    Magic,
    Guard,
    Ready,
    Maneuver,
    Move,
    Weapons,
    Senses,
    More,
    EndTurn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    /// What it costs and what it does.
    pub help: String,
    pub glyph: String,
    pub rule: RuleId,
    pub group: Group,
}

/// Declare one as a `const` reference, and it can be matched on. In `id`, `name` and `deed`, `{n}` is the number that
/// the verb carries and `{weapon}` the weapon of that number.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct OwnVerb {
    /// As `run --json` and saves name it. A slash nests: `called-shot/{n}` is written `{"called-shot": 2}`.
    pub id: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    pub glyph: &'static str,
    pub rule: RuleId,
    pub group: Group,
    /// What follows the creature's name in the log, such as "shoves {target}". `{result}` is how its attack went.
    /// A deed without that gives way to the usual sentence for an attack, if one is made.
    pub deed: &'static str,
    /// Whether its name floats over the creature on the board.
    pub is_called_out: bool,
}

/// In `title` and `stakes`, `{target}` is whom it is about, and `{0}` and `{1}` are its blanks.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct OwnPrompt {
    /// The same for all prompts that one standing answer should settle.
    pub key: &'static str,
    /// What follows the creature's name and a colon.
    pub title: &'static str,
    /// A sentence or two a line. Where there is a deciding figure, only the first line is shown unasked.
    pub stakes: &'static str,
    /// The weightiest first. The first that the answer changes is shown.
    pub decided_by: &'static [Decider],
    pub yes: &'static str,
    pub no: &'static str,
    /// What follows the creature's name when the odds assume a no, and a yes.
    pub assumed: [&'static str; 2],
    /// Whether the odds assume a yes even where that is not advised.
    pub is_usual: bool,
}

/// A reaction, or what gives the chance of one, or its price.
#[derive(Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Phrase {
    /// As `run --json` names it.
    pub id: &'static str,
    /// Before it happens, or as it does.
    #[serde(skip)]
    pub shown: &'static str,
    /// In the log.
    #[serde(skip)]
    pub told: &'static str,
}

pub(super) fn serialize<S: serde::Serializer>(verb: &OwnVerb, number: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    let mut parts = verb.id.rsplit('/');
    let last = match parts.next().unwrap_or_default() {
        "{n}" | "{weapon}" => json!(number),
        word => word.parse().map_or_else(|_| json!(word), Value::Bool),
    };
    parts.fold(last, |inner, key| json!({ key: inner })).serialize(serializer)
}
