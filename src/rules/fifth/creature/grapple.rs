//! `fifth-grapple` and `fifth-hold`: who has hold of whom, dragging, and what breaks a hold.

use crate::content::{Quality, Subtype};
use crate::rules::fifth::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hold {
    pub by: CreatureId,
    /// The DC of escaping, in place of a contest.
    pub escape: Option<i32>,
    /// The weapon that took it, if one did.
    pub with: Option<WeaponId>,
    /// The damage that the limb has taken.
    #[serde(default, skip_serializing_if = "actions::is_nil")]
    pub cut: i32,
}

/// The holds on it, the oldest first.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Grappled(pub SmallVec<[Hold; 1]>);

/// A save names one plain grappler, or nobody, by itself.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Plain(Option<CreatureId>),
    Several(Vec<Hold>),
}

impl Hold {
    pub fn plain(by: CreatureId) -> Self {
        Hold { by, escape: None, with: None, cut: 0 }
    }
}

impl From<Stored> for Grappled {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Plain(by) => Grappled(by.map(Hold::plain).into_iter().collect()),
            Stored::Several(holds) => Grappled(holds.into()),
        }
    }
}

impl From<Grappled> for Stored {
    fn from(Grappled(holds): Grappled) -> Self {
        match holds[..] {
            [] => Stored::Plain(None),
            [only] if only == Hold::plain(only.by) => Stored::Plain(Some(only.by)),
            _ => Stored::Several(holds.into_vec()),
        }
    }
}

/// For after a push.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loosen;

pub fn plugin(rulebook: &mut Rulebook) {
    let fits = |it: &Grappled, who: Fighter| it.0.iter().all(|it| it.by.fits(who) && it.with.fits(who.other(it.by)));
    rulebook.track_if::<Grappled>("grappled", fits).on(loosens);
}

fn loosens(_: In<Loosen>, mut fight: FightMut<Grappled>, mut flow: Flow) {
    loosen(fight.lens(), &mut flow);
}

pub fn holds_on(who: Fighter<'_>) -> &[Hold] {
    &who.get::<Grappled>().0
}

/// The first of them, which is the one that it would try to escape from.
pub fn grappler(who: Fighter) -> Option<CreatureId> {
    holds_on(who).first().map(|hold| hold.by)
}

pub fn is_held_by(who: Fighter, holder: CreatureId) -> bool {
    holds_on(who).iter().any(|hold| hold.by == holder)
}

/// All whom it has hold of.
pub fn captives(who: Fighter<'_>) -> impl Iterator<Item = Fighter<'_>> {
    who.others().filter(move |&other| is_held_by(other, who.id))
}

/// The first of them.
pub fn held(who: Fighter<'_>) -> Option<Fighter<'_>> {
    captives(who).next()
}

pub fn can_be_held(who: Fighter) -> bool {
    let is_formless = who.is_swarm() || who.creature().subtypes.contains(&Subtype::Incorporeal);
    !is_formless && !who.has_quality(Quality::FreedomOfMovement)
}

/// Whether its arm gets from `from` to the other, or the weapon that it holds the other with.
pub fn can_touch(who: Fighter, from: Footprint, other: Fighter) -> Result<(), Refusal> {
    let with = holds_on(other).iter().find(|hold| hold.by == who.id).and_then(|hold| hold.with);
    let with = with.filter(|id| id.fits(who)).map(|id| weapons::span(who, id));
    let arm = with.unwrap_or(Span::Reach(Reach::natural(scores::natural_reach(who))));
    targeting::line(who, from, arm, Some(other.id), other.footprint()).map(drop)
}

/// It takes the place of any other hold by the same creature.
pub fn seize(mut fight: Lens<Grappled>, flow: &mut Flow, who: CreatureId, hold: Hold) {
    let is_new = !is_held_by(fight.fighter(who), hold.by);
    let holds = &mut fight.edit::<Grappled>(who).0;
    holds.retain(|old| old.by != hold.by);
    holds.push(hold);
    if is_new {
        flow.record("fifth-grapple", Happening::Condition { who, word: "grappled", on: true });
    }
}

pub fn release(mut fight: Lens<Grappled>, flow: &mut Flow, who: CreatureId, holder: CreatureId) {
    fight.edit::<Grappled>(who).0.retain(|hold| hold.by != holder);
    let fighter = fight.fighter(who);
    if !effects::all(fighter).is_empty() {
        flow.then(conditions::Released);
    }
    if fighter.is_active() && grappler(fighter).is_none() {
        flow.record("fifth-grapple", Happening::Condition { who, word: "grappled", on: false });
    }
}

/// Ends every hold that can no longer be kept.
pub fn loosen(mut fight: Lens<Grappled>, flow: &mut Flow) {
    let slips = |who: Fighter, holder: Fighter| {
        !who.is_active() || !effects::can_act(holder) || can_touch(holder, holder.footprint(), who).is_err()
    };
    let all = fight.fighters().flat_map(|who| holds_on(who).iter().map(move |hold| (who, who.other(hold.by))));
    let broken = all.filter(|&(who, holder)| slips(who, holder)).map(|(who, holder)| (who.id, holder.id));
    for (who, holder) in broken.collect::<SmallVec<[_; 2]>>() {
        release(fight.lens(), flow, who, holder);
    }
}

/// Whether dragging halves its speed.
pub fn is_burdened(who: Fighter) -> bool {
    captives(who).any(|other| other.size().steps() > who.size().steps() - 2)
}

/// `who` has just stepped off `from`. Whoever it holds follows if it must and can, and otherwise gets free.
pub fn drag(mut fight: Lens<(Grappled, Position)>, flow: &mut Flow, who: CreatureId, from: Footprint) {
    let fighter = fight.fighter(who);
    let behind = captives(fighter).filter(|&other| can_touch(fighter, fighter.footprint(), other).is_err());
    let (behind, compass) = (behind.map(|other| other.id).collect::<SmallVec<[_; 2]>>(), fighter.compass());
    for &id in &behind {
        let other = fight.fighter(id);
        let (map, here, goal) = (other.map(), other.footprint(), from.centre());
        let steps = compass.ways().into_iter().filter(|&way| map.steps(here).allows(way));
        let apart = |there: &Footprint| (there.centre().0 - goal.0).pow(2) + (there.centre().1 - goal.1).pow(2);
        let places = steps.map(|way| map.alighted(here.toward(way)));
        if let Some(there) = places.filter(|&there| room::may_stop(other, there)).min_by_key(apart) {
            room::put(fight.lens(), flow, id, there, "fifth-grapple");
        }
    }
    if !behind.is_empty() {
        loosen(fight.lens(), flow);
    }
}
