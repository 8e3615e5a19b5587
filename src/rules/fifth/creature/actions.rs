//! `fifth-actions`: what there is to spend in a turn, and what spending it has done.

use crate::content::{Quality, fifth::Trait};
use crate::rules::fifth::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Action,
    Bonus,
    /// One of those left of an Attack action, or else the action.
    Swing,
}

/// The attacks that are left of an action, each with the weapon that it must be made with, if it has one.
pub type Swings = SmallVec<[Option<WeaponId>; 4]>;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actions {
    pub action: bool,
    pub bonus: bool,
    pub reaction: bool,
    /// The one free use of an object: drawing a weapon, or a door.
    pub interaction: bool,
    pub dashes: i32,
    pub swings: Swings,
    /// It has cast a spell as a bonus action.
    pub cast_quickly: bool,
    /// It has cast a spell other than a cantrip of one action.
    pub cast_heavily: bool,
    /// What it has done of a multiattack that can go more than one way.
    #[serde(default, skip_serializing_if = "SmallVec::is_empty")]
    pub done: SmallVec<[Part; 4]>,
    /// Where it first moved from this turn, if it has an ability that may ask.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set_off: Option<Footprint>,
    /// The legendary actions that it has spent since its turn.
    #[serde(default, skip_serializing_if = "is_nil")]
    pub legendary: u8,
    /// Whom it has attacked this turn, if its attacks have to be split.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub struck: Option<CreatureId>,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stance {
    pub dodges: bool,
    pub disengaged: bool,
    pub is_surprised: bool,
    pub has_surged: bool,
    /// Whoever has distracted it, for the next of that one's allies to attack it.
    pub distracted_by: Option<CreatureId>,
    /// The round and the turn of its last Sneak Attack or Martial Advantage.
    pub exploited: Option<(u32, usize)>,
    /// It is looking away from whatever has a gaze.
    #[serde(default, skip_serializing_if = "is_nil")]
    pub averts: bool,
}

/// A field that saves leave out.
pub fn is_nil<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// On land, or in the water if it has a swim speed.
pub fn speed(who: Fighter) -> Feet {
    slowed(who, if who.swims_at(who.footprint()) { who.speeds().swim } else { who.creature().speed })
}

pub fn speed_by(who: Fighter, gait: Gait) -> Feet {
    match (gait, who.speeds().fly) {
        (Gait::Fly, Feet(0)) => Feet(0),
        (Gait::Fly, listed) => slowed(who, listed),
        // What flows drifts through a gap, though it has no legs.
        (Gait::Squeeze | Gait::Walk, fly)
            if (gait == Gait::Squeeze || is_squeezed(who)) && who.has_quality(Quality::Flows) =>
        {
            speed(who).max(slowed(who, fly))
        }
        (Gait::Burrow, _) => slowed(who, who.speeds().burrow),
        _ => speed(who),
    }
}

pub fn present_speed(who: Fighter) -> Feet {
    speed_by(who, routes::usual_gait(who, who.creature()))
}

pub fn slowed(who: Fighter, listed: Feet) -> Feet {
    if grapple::grappler(who).is_some() || effects::is_restrained(who) || who.berth().is_some() {
        return Feet(0);
    }
    if !who.has_abilities_about() && effects::all(who).is_empty() {
        return listed;
    }
    let has = |status| effects::has(who, status);
    let mut change = modifiers::of(who, &[Affects::Speed]).mean().total();
    if change < 0 && who.has_quality(Quality::FreedomOfMovement) {
        change = 0;
    }
    let feet = (if has(Status::Gaseous) { DRIFT } else { listed }.0 + change).max(0);
    let crawls = who.has_quality(Quality::Crawls) && !who.has_quality(Quality::FreedomOfMovement);
    let feet = if crawls { feet.min(Feet::SQUARE.0) } else { feet };
    Feet(feet * (1 + i32::from(has(Status::Hasted))) / (1 + i32::from(has(Status::Slowed))))
}

impl Stance {
    pub fn distracter(who: Fighter<'_>) -> Option<Fighter<'_>> {
        who.get::<Stance>().distracted_by.map(|id| who.other(id)).filter(|helper| helper.is_active())
    }

    pub fn is_dodging(who: Fighter) -> bool {
        who.get::<Stance>().dodges && effects::can_act(who) && present_speed(who) > Feet(0)
    }
}

pub fn can_pay(who: Fighter, cost: Cost) -> Result<(), Refusal> {
    let actions = who.get::<Actions>();
    match cost {
        Cost::Free => Ok(()),
        Cost::Swing if !actions.swings.is_empty() => Ok(()),
        Cost::Action | Cost::Swing => require(actions.action, "Its action is spent."),
        Cost::Bonus => require(actions.bonus, "Its bonus action is spent."),
    }
}

/// An attack is paid for as it is made, since that depends on its weapon.
pub fn pay(mut fight: Lens<Actions>, who: CreatureId, cost: Cost) {
    let is_sluggish = effects::is_sluggish(fight.fighter(who));
    let actions = fight.edit::<Actions>(who);
    match cost {
        Cost::Free | Cost::Swing => {}
        _ if is_sluggish => (actions.action, actions.bonus) = (false, false),
        Cost::Action => actions.action = false,
        Cost::Bonus => actions.bonus = false,
    }
}

pub fn can_react(who: Fighter) -> bool {
    who.get::<Actions>().reaction
        && effects::can_act(who)
        && !effects::has_any(who, &[Status::Slowed, Status::Panicked])
        && !who.has_quality(Quality::CannotReact)
}

pub fn react(mut fight: Lens<Actions>, who: CreatureId) {
    fight.edit::<Actions>(who).reaction = false;
}

/// As any turn starts: one that is reactive has its reaction again.
pub fn rouse(mut fight: Lens<Actions>) {
    let is_due = |it: &Fighter| scores::has(*it, Trait::Reactive) && !it.get::<Stance>().is_surprised;
    for who in fight.fighters().filter(is_due).map(|it| it.id).collect::<SmallVec<[_; 2]>>() {
        fight.edit::<Actions>(who).reaction = true;
    }
}

/// Whether it can attack, or use an ability.
pub fn can_fight(who: Fighter) -> Result<(), Refusal> {
    require(!effects::has(who, Status::Gaseous), "It can do nothing as a mist.")?;
    require(who.berth() != Some(Berth::Possessing), "It acts only through its host.")?;
    require(riding::terms(who).fill.is_none(), "It is busy feeding.")?;
    require(!effects::has(who, Status::Panicked), "It can only flee.")
}

/// Whether its traits and the weapon let it pick this target.
pub fn can_pick(who: Fighter, weapon: WeaponId, target: CreatureId) -> Result<(), Refusal> {
    require(
        who.other(target).meets(&who.weapon(weapon).fifth().only, Some(who)),
        "That weapon is not for that target.",
    )?;
    let is_same = scores::has(who, Trait::SplitAttacks) && who.get::<Actions>().struck == Some(target);
    require(!is_same, "Its attacks must fall on different creatures.")
}
