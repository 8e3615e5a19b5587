//! What happened, with every die and modifier. The board animates these and the log narrates them.

use serde::Serialize;

use super::{
    Awareness, CreatureId, FlameDeed, Glimpse, Life, Phrase, Plan, Posture, RuleId, SpellId, Terms, Trigger, Verb,
    WeaponId,
};
use crate::content::{Pools, SideId, Size};
use crate::dice::Rolled;
use crate::grid::{Direction, Feet, Footprint, Height, Square};

/// An event's place in the fight, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct EventId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    pub id: EventId,
    /// Always an earlier event. This is what makes the log a tree.
    pub cause: Option<EventId>,
    pub rule: RuleId,
    #[serde(flatten)]
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Happening {
    Initiative {
        who: CreatureId,
        die: i32,
        bonus: Terms,
    },
    Round {
        round: u32,
    },
    /// It joins the fight, with `at` for its top-left square.
    Arrives {
        who: CreatureId,
        at: Square,
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<Height>,
    },
    Turn {
        who: CreatureId,
    },
    /// Heads everything that an action causes. `to` is where a move means to end.
    Acts {
        who: CreatureId,
        verb: Verb,
        target: Option<CreatureId>,
        to: Option<Square>,
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<Height>,
        #[serde(skip_serializing_if = "Option::is_none")]
        trigger: Option<Trigger>,
    },
    Reacts {
        who: CreatureId,
        target: CreatureId,
        reaction: Reaction,
    },
    /// Heads what an ability does that nobody chose to use. `who` bears it, and it is the power `spell` of `source`.
    /// There is no `target` if it falls on several.
    Arises {
        who: CreatureId,
        source: CreatureId,
        spell: SpellId,
        name: &'static str,
        target: Option<CreatureId>,
    },
    /// One square of a move. Here as elsewhere, `height` is its new [`Footprint::height`].
    Steps {
        who: CreatureId,
        from: Square,
        to: Square,
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<Height>,
    },
    /// It draws itself in, or spreads out again, to cover `side` squares each way from `at`.
    Squeezes {
        who: CreatureId,
        at: Square,
        side: u8,
        squeezed: bool,
    },
    /// Heads the damage and all that comes of it. A threat is followed by a [`Happening::Confirms`].
    Attacks {
        who: CreatureId,
        target: CreatureId,
        weapon: Option<WeaponId>,
        ranged: bool,
        die: i32,
        bonus: Terms,
        defense: Terms,
        result: AttackResult,
        /// The target rolled instead: `die` and `bonus` are its own, and `defense` is the DC that it had to meet.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        defense_roll: bool,
    },
    Confirms {
        who: CreatureId,
        target: CreatureId,
        die: i32,
        bonus: Terms,
        defense: Terms,
        confirmed: bool,
    },
    /// The damage to `who` is the dice plus all the terms: bonuses, a critical hit's share, and DR as a negative.
    Damage {
        who: CreatureId,
        rolled: Rolled,
        terms: Terms,
    },
    /// What `who` lost from each pool and what it has left.
    Harmed {
        who: CreatureId,
        lost: Pools,
        left: Pools,
    },
    Healed {
        who: CreatureId,
        gained: Pools,
        left: Pools,
    },
    Checks(Check),
    /// Any other roll. `outcome` is a phrase, such as "stable".
    Rolls {
        who: CreatureId,
        purpose: &'static str,
        rolled: Rolled,
        outcome: &'static str,
    },
    /// Heads the squares of a push, and the collision or fall that ends it.
    Pushed {
        who: CreatureId,
        direction: Direction,
        distance: Feet,
    },
    /// One square of a push, or being put in the nearest place with room.
    Slides {
        who: CreatureId,
        from: Square,
        to: Square,
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<Height>,
    },
    /// `left` is what remained of the push.
    Collides {
        who: CreatureId,
        with: Obstacle,
        left: Feet,
    },
    /// It ends on the ground. With `chasm` it is out of the fight, which a flier at the bottom of one is not.
    Falls {
        who: CreatureId,
        depth: Feet,
        chasm: bool,
    },
    Posture {
        who: CreatureId,
        posture: Posture,
    },
    /// `word` is the ruleset's, such as "dying" or "destroyed".
    Life {
        who: CreatureId,
        life: Life,
        word: &'static str,
    },
    /// A condition begins or ends. `word` follows "is", such as "fatigued".
    Condition {
        who: CreatureId,
        word: &'static str,
        on: bool,
    },
    /// A spell changes one of its numbers. `to` names that, such as "attack".
    Gains {
        who: CreatureId,
        value: i32,
        to: &'static str,
    },
    /// `at` is its new top-left square.
    Resizes {
        who: CreatureId,
        size: Size,
        at: Square,
    },
    /// It takes one of its forms, which is called `name` and covers `side` squares each way from `at`.
    Transforms {
        who: CreatureId,
        was: u8,
        form: u8,
        name: &'static str,
        at: Square,
        side: u8,
    },
    /// It leaves the map, for good or until it arrives again.
    Vanishes {
        who: CreatureId,
    },
    /// A spell or the like has ended.
    WearsOff {
        who: CreatureId,
        name: &'static str,
    },
    /// The action under way is lost. `why` is a sentence.
    Interrupted {
        who: CreatureId,
        why: &'static str,
    },
    Door {
        who: CreatureId,
        open: bool,
    },
    /// Something is done to the torch or the lamp on that square.
    Flame {
        who: CreatureId,
        at: Square,
        deed: FlameDeed,
    },
    /// A zone that `who` has made comes or goes.
    Zone {
        who: CreatureId,
        name: &'static str,
        squares: usize,
        on: bool,
    },
    /// `text` follows the creature's name, such as "lets the chance pass".
    Note {
        who: CreatureId,
        text: &'static str,
    },
    /// A line in a ruleset's own words. `text` follows the creature's name, and may hold `{target}` and `{n}`.
    Tells {
        who: CreatureId,
        text: &'static str,
        target: Option<CreatureId>,
        n: i32,
    },
    /// A sentence that heads rolls which are nobody's action.
    Heading {
        text: &'static str,
    },
    /// A remark, with any dice and terms, that the line of its cause opens to.
    Detail {
        who: CreatureId,
        text: &'static str,
        rolled: Option<Rolled>,
        terms: Terms,
    },
    /// An attack has made enemies of two sides that were at peace.
    Offended {
        who: CreatureId,
        by: CreatureId,
    },
    /// The encounter's goal is announced, or has been met.
    Goal {
        met: bool,
    },
    /// A side and its allies make out more of a creature than they did, or less.
    Sighted {
        side: SideId,
        who: CreatureId,
        was: Awareness,
        now: Awareness,
        glimpse: Box<Glimpse>,
    },
    /// Only among the events that a side has witnessed: it stands for an attack or an action of one that is not seen.
    Unseen {
        target: Option<CreatureId>,
        hit: Option<bool>,
    },
    GameMaster {
        who: CreatureId,
        deed: Intervention,
    },
    End {
        winner: Option<SideId>,
        rounds: u32,
    },
}

impl Happening {
    pub fn steps(who: CreatureId, from: Footprint, to: Footprint) -> Self {
        Happening::Steps { who, from: from.at, to: to.at, height: to.height }
    }

    /// Whom it is about, and then anyone else that it names.
    pub fn involved(&self) -> [Option<CreatureId>; 2] {
        use Happening::*;
        match *self {
            Heading { .. } | Round { .. } | Goal { .. } | End { .. } => [None, None],
            Unseen { target, .. } => [target, None],
            Offended { who, by } => [Some(who), Some(by)],
            Acts { who, target, .. } | Arises { who, target, .. } | Tells { who, target, .. } => [Some(who), target],
            Reacts { who, target, .. }
            | Attacks { who, target, .. }
            | Confirms { who, target, .. }
            | Collides { who, with: Obstacle::Bulk(target) | Obstacle::Creature(target), .. } => {
                [Some(who), Some(target)]
            }
            Checks(ref check) => [Some(check.who), None],
            Initiative { who, .. }
            | Arrives { who, .. }
            | Turn { who }
            | Steps { who, .. }
            | Squeezes { who, .. }
            | Damage { who, .. }
            | Harmed { who, .. }
            | Healed { who, .. }
            | Rolls { who, .. }
            | Pushed { who, .. }
            | Slides { who, .. }
            | Collides { who, .. }
            | Falls { who, .. }
            | Posture { who, .. }
            | Life { who, .. }
            | Condition { who, .. }
            | Interrupted { who, .. }
            | Door { who, .. }
            | Sighted { who, .. }
            | Flame { who, .. }
            | Zone { who, .. }
            | WearsOff { who, .. }
            | Gains { who, .. }
            | Resizes { who, .. }
            | Transforms { who, .. }
            | Vanishes { who }
            | GameMaster { who, .. }
            | Detail { who, .. }
            | Note { who, .. } => [Some(who), None],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttackResult {
    Miss,
    Hit,
    Threat,
    /// With no need to confirm.
    Critical,
}

/// A d20 against a DC: a save, a skill or an ability check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Check {
    pub who: CreatureId,
    /// Such as "Strength" or "Fortitude".
    pub name: &'static str,
    pub die: i32,
    pub bonus: Terms,
    pub dc: Terms,
    pub passed: bool,
    /// A phrase, such as "holds its ground".
    pub outcome: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Opportunity {
        provocation: &'static Phrase,
        payment: &'static Phrase,
    },
    Readied(Plan),
    /// An attack that only its ruleset gives.
    #[serde(untagged)]
    Own(&'static Phrase),
}

/// What stopped a push.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// A wall, a shut door, a hard corner or a rise.
    Wall,
    /// A creature too big to give way.
    Bulk(CreatureId),
    Creature(CreatureId),
    MapEdge,
}

impl Obstacle {
    pub fn is_unmovable(self) -> bool {
        matches!(self, Obstacle::Wall | Obstacle::Bulk(_))
    }
}

/// What a game master can do to a fight, outside its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intervention {
    Put {
        from: Square,
        to: Square,
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<Height>,
    },
    /// Heads the harm or the healing that it comes to.
    Pool {
        pool: usize,
        now: i32,
    },
    Dice {
        purpose: &'static str,
        rolled: Rolled,
    },
}
