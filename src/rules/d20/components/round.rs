//! What a creature has left of its turn, and all else that is counted by the round.

use crate::rules::d20::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Move,
    Standard,
    FullRound,
}

/// A turn has room for real movement or for an adjustment, not both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Footwork {
    #[default]
    Still,
    Moved,
    Adjusted,
}

/// A trained fighter draws a weapon as part of a move. This is the half of that pair which is still free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paired {
    Draw,
    Walk,
}

/// The blow has been struck, and the rest of the move is still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sprung {
    pub target: CreatureId,
    pub spent: Travelled,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actions {
    pub standard: bool,
    pub moves: bool,
    pub footwork: Footwork,
    /// Half squares of adjustment in hand.
    pub adjustment: i32,
    /// The count of diagonals, which lasts the turn.
    pub remainder: Travelled,
    pub paired: Option<Paired>,
    pub sprung: Option<Sprung>,
    /// What is left of a full attack.
    pub swings: Swings,
    /// Its standard action went on a maneuver that stands in for an attack, so later attacks may follow.
    pub maneuvered: bool,
    /// The length of this turn's flights.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flown: Travelled,
    /// `flyby-attack` and `shot-on-the-run`: what it has used of the move that it may go on with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flyby: Option<Travelled>,
    /// It has used the turn's one ability that is a free action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub quickened: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Fits for Actions {
    fn fits(&self, who: Fighter) -> bool {
        self.remainder == self.remainder.remainder()
            && self.swings.fits(who)
            && self.sprung.is_none_or(|it| it.target.fits(who))
    }
}

/// How it is carrying itself. All but `foe` and `riled_by` last until its next turn starts.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stance {
    pub flat_footed: bool,
    pub total_defense: bool,
    pub defensive: bool,
    pub charged: bool,
    pub ran: bool,
    /// Its charge is a `dive`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dived: bool,
    /// It is looking away from `gazes`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub averts: bool,
    /// Its last attack was with its own body. Only a fight with abilities notes this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bodily: bool,
    /// The points of `combat-expertise` that it has attacked with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub expertise: u8,
    /// `tumble-defense`: the result that stands for its defense.
    pub tumbled: Option<i32>,
    /// Whom it attacked last, and so watches with the spare points of the Dodge feat.
    pub foe: Option<CreatureId>,
    /// Who attacked it last while it was confused, until it strikes back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub riled_by: Option<CreatureId>,
}

/// The choices stand until they are changed. The rest is counted by the round.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Style {
    pub power_attack: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub expertise: u8,
    /// `manyshot`: those besides the first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrows: u8,
    pub nonlethal: bool,
    /// It leaves its second weapon, or Rapid Shot, out of a full attack, to spare the others the penalty.
    pub steady: bool,
    pub rages_used: i32,
    pub attacked: bool,
    pub cleaved: bool,
    /// Whom one of a pair of claws or arms has hit, with the other still to come.
    pub clawed: Option<CreatureId>,
    #[serde(skip)]
    pub changes: Changes,
}

/// How often it has changed its style this turn. No rule reads it, so saves leave it out, and it makes no two states differ.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Changes(pub u8);

impl PartialEq for Changes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::hash::Hash for Changes {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

impl Style {
    pub fn new_round(&mut self) {
        (self.attacked, self.cleaved, self.clawed, self.changes.0) = (false, false, None, 0);
    }

    /// Notes a hit by one of a pair, and says whether the other has hit the same target this turn.
    pub fn pairs_up(&mut self, target: CreatureId) -> bool {
        let is_second = self.clawed == Some(target);
        self.clawed = Some(target).filter(|_| !is_second);
        is_second
    }

    /// Whether it is striking to subdue with a weapon that is made to kill.
    pub fn pulls_blows(&self, weapon: &Weapon) -> bool {
        self.nonlethal && !weapon.nonlethal && weapon.missile.is_none()
    }

    /// What Power Attack takes from the attack roll, and what it adds to damage.
    pub fn power(&self, weapon: &Weapon) -> (i32, i32) {
        let points = if weapon.missile.is_none() { i32::from(self.power_attack) } else { 0 };
        match weapon.grip {
            _ if gear::is_light(weapon) => (points, 0),
            Grip::TwoHanded => (points, 2 * points),
            _ => (points, points),
        }
    }
}

/// This round's account. It is cleared when the creature's turn starts, which also ends being flat-footed.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ReflexSaves {
    /// The Reflex saves that it has passed.
    pub passed: i32,
    /// The saves that it has had its chance at, and against whom.
    pub tried: SmallVec<[(Peril, CreatureId); 2]>,
    /// Those against whom it is no longer flat-footed.
    pub noticed: SmallVec<[CreatureId; 4]>,
}

impl ReflexSaves {
    /// What `reflex-fatigue` adds to the DC of its next Reflex save.
    pub fn fatigue(&self) -> i32 {
        2 * self.passed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Peril {
    FlatFooted,
    Burdened,
    Down,
    /// One that it can catch or deflect.
    Missile,
}

/// This round's account. It is cleared when the creature's turn starts.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Opportunities {
    /// Those that count against its allowance.
    pub taken: i32,
    pub owes_move: bool,
    /// It has used a readied action, and so cannot make a string of attacks of opportunity its readied action too.
    pub sprang: bool,
}

/// A creature has one at most, and it lapses when its next turn starts.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReadiedAction {
    #[default]
    Nothing,
    /// An attack of opportunity.
    Guard,
    Waiting {
        plan: Plan,
        trigger: Trigger,
        /// The attacks that it holds, if the plan is to attack from where it stands.
        swings: Swings,
        /// `ready-passing`: who has had one of them while on the move.
        passed: SmallVec<[CreatureId; 4]>,
    },
    Casting(Incantation),
}

/// `casting-time`: a spell that has been begun.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Incantation {
    pub spell: SpellId,
    pub aim: Aim,
    /// The creature that an area follows.
    pub mark: Option<CreatureId>,
    /// The starts of its turns until it takes effect.
    pub rounds: i32,
}

impl ReadiedAction {
    /// Takes out the attacks that `which` picks, given how many it holds. With the last of them it is over.
    pub fn take_swings(&mut self, which: impl FnOnce(usize) -> std::ops::Range<usize>) -> Swings {
        let ReadiedAction::Waiting { swings, .. } = self else { return Swings::new() };
        let taken = swings.drain(which(swings.len())).collect();
        if swings.is_empty() {
            *self = ReadiedAction::Nothing;
        }
        taken
    }
}

/// All that a change of weapons can change.
pub type Hands = (Actions, Dropped, Wielding);
