//! Verbs come in families. Each ruleset has its own families, and its own kinds of cost.

use std::hash::Hash;

use super::abilities::roaming;
use super::prelude::*;

/// What never depends on the aim.
pub struct Profile<Cost> {
    pub cost: Cost,
    pub aim: AimKind,
    pub rule: RuleId,
}

impl<Cost: Copy> Profile<Cost> {
    pub const fn new(cost: Cost, aim: AimKind, rule: RuleId) -> Self {
        Profile { cost, aim, rule }
    }
}

/// An action that has been found legal, on its way to the system of the family `F`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Does<F>(pub F, pub CreatureId, pub Action);

pub trait Queues {
    fn queue(&self, flow: &mut Flow, who: CreatureId, action: Action);
}

impl<F: Step + Clone + Hash + Eq> Queues for F {
    fn queue(&self, flow: &mut Flow, who: CreatureId, action: Action) {
        flow.then(Does(self.clone(), who, action));
    }
}

/// Each method is called only with the family's own verbs, and only once those before it have said yes.
pub trait Family<Cost>: Queues + Sync {
    /// Adds those that the creature knows, whether or not it can use them just now.
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>);

    fn profile(&self, who: Fighter, verb: Verb) -> Profile<Cost>;

    /// Whatever the verb needs besides its cost.
    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal>;

    /// Whether it can be aimed so. Not asked of a verb that takes no aim.
    fn can_aim(&self, _who: Fighter, _action: &Action) -> Result<(), Refusal> {
        Err(WRONG_AIM)
    }
}

/// A ruleset that has these has its [`Verbs`].
pub trait Families: Legality {
    type Cost: 'static;
    /// In the order of the menus.
    const ALL: &[&dyn Family<Self::Cost>];

    fn family(verb: Verb) -> Option<&'static dyn Family<Self::Cost>>;
}

impl<R: Families> Verbs for R {
    fn verbs(&self, who: Fighter) -> Vec<Verb> {
        let mut verbs = Vec::new();
        R::ALL.iter().for_each(|family| family.list(who, &mut verbs));
        if who.roams() {
            verbs.retain(|&verb| roaming::has(verb) || self.available(who, verb).is_ok());
        }
        verbs
    }

    fn aim_kind(&self, who: Fighter, verb: Verb) -> AimKind {
        R::family(verb).map_or(AimKind::Nothing, |family| family.profile(who, verb).aim)
    }

    fn legal(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        self.available(who, action.verb)?;
        let family = R::family(action.verb).ok_or(UNKNOWN)?;
        match family.profile(who, action.verb).aim {
            AimKind::Nothing => require(action.aim == Aim::Nothing, WRONG_AIM.0),
            _ => family.can_aim(who, action),
        }
    }
}

pub const WRONG_AIM: Refusal = Refusal("That is not something to aim it at.");
pub const UNKNOWN: Refusal = Refusal("These rules have no such action.");

/// Records an action as the cause of all that follows. `end` is where the movement in it ends, if it has no path.
pub fn announce(flow: &mut Flow, who: CreatureId, action: &Action, rule: RuleId, end: Option<Footprint>) {
    let end = match &action.aim {
        Aim::Path(path) => path.last().map(|&at| at.into()),
        Aim::Course(places) => places.last().copied(),
        aim => aim.spot().or(end),
    };
    let (to, height) = (end.map(|it| it.at), end.and_then(|it| it.height));
    let (verb, target, trigger) = (action.verb, action.target(), action.trigger().cloned());
    flow.open(rule, Happening::Acts { who, verb, target, to, height, trigger });
}
