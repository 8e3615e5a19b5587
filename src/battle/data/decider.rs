//! Which figure of the exact odds decides a prompt.

/// What the figure is called, whose it is, and what it measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decider(pub &'static str, pub Whose, pub Metric);

impl Decider {
    pub const DROPS: Decider = Decider("drops it", Whose::Target, Metric::Out);
    pub const HITS: Decider = Decider("hits", Whose::Asker, Metric::Hit);
    pub const DROPS_YOU: Decider = Decider("you are dropped", Whose::Asker, Metric::Out);
    pub const HURTS_YOU: Decider = Decider("you are hurt", Whose::Asker, Metric::Hurt);
    pub const KILLS_YOU: Decider = Decider("you die", Whose::Asker, Metric::Dead);
    pub const COSTS_YOU: Decider = Decider("damage on average", Whose::Asker, Metric::Loss);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Whose {
    /// The creature that has the choice.
    Asker,
    Target,
}

/// A chance, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metric {
    /// That an attack of its own hits.
    Hit,
    Out,
    Dead,
    /// That it loses the action under way.
    Stopped,
    Hurt,
    /// That it is hurt, or comes under any condition.
    Affected,
    Becomes(&'static str),
    Prone,
    Falls,
    Slams,
    /// The mean of what it loses.
    Loss,
    /// The mean of how far it is pushed, in feet.
    Push,
    /// The prompt's first blank for a yes, and one less for a no.
    OneMore,
}
