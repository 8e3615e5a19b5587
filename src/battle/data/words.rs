//! The words that a ruleset brings with it, for the verbs and the prompts that are its alone.

use std::hash::{Hash, Hasher};

use super::RuleId;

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
    More,
    EndTurn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    /// What it costs and what it does.
    pub help: &'static str,
    pub glyph: String,
    pub rule: RuleId,
    pub group: Group,
}

/// Declare one as a `const` reference, and it can be matched on. In `name` and `deed`, `{n}` is the number that the
/// verb carries and `{weapon}` the weapon of that number. In `deed`, `{target}` is whom it is aimed at.
#[derive(Debug, PartialEq, Eq)]
pub struct OwnVerb {
    /// As `run --json` names it.
    pub id: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    pub glyph: &'static str,
    pub rule: RuleId,
    pub group: Group,
    /// What follows the creature's name in the log, such as "shoves {target}".
    pub deed: &'static str,
}

/// In `title` and `stakes`, `{target}` is whom it is about.
#[derive(Debug, PartialEq, Eq)]
pub struct OwnPrompt {
    /// The same for all prompts that one standing answer should settle.
    pub key: &'static str,
    /// What follows the creature's name and a colon.
    pub title: &'static str,
    pub stakes: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    /// What follows the creature's name when the odds assume a no, and a yes.
    pub assumed: [&'static str; 2],
}

impl Hash for OwnVerb {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl Hash for OwnPrompt {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

/// As the other verbs are written: its id, over its number if that means anything.
pub(super) fn serialize<S: serde::Serializer>(verb: &OwnVerb, number: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    if verb.name.contains('{') {
        serializer.collect_map([(verb.id, number)])
    } else {
        serializer.serialize_str(verb.id)
    }
}
