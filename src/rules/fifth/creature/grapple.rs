//! `fifth-grapple`: who has hold of whom, dragging, and what breaks a hold.

use crate::rules::fifth::prelude::*;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grappled(Option<CreatureId>);

/// For after a push.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loosen;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Grappled>("grappled", |it, who| it.0.fits(who)).on(loosens);
}

fn loosens(_: In<Loosen>, mut fight: FightMut<Grappled>, mut flow: Flow) {
    loosen(fight.lens(), &mut flow);
}

pub fn grappler(who: Fighter) -> Option<CreatureId> {
    who.get::<Grappled>().0
}

/// Whom it has hold of.
pub fn held(who: Fighter<'_>) -> Option<Fighter<'_>> {
    who.others().find(|&other| grappler(other) == Some(who.id))
}

/// Whether its arm gets from `from` to the other.
pub fn can_touch(who: Fighter, from: Footprint, other: Fighter) -> Result<(), Refusal> {
    let arm = Span::Reach(Reach::natural(scores::natural_reach(who)));
    targeting::line(who, from, arm, Some(other.id), other.footprint()).map(drop)
}

pub fn set(mut fight: Lens<Grappled>, flow: &mut Flow, who: CreatureId, grappler: Option<CreatureId>) {
    *fight.edit(who) = Grappled(grappler);
    if !effects::all(fight.fighter(who)).is_empty() {
        flow.then(conditions::Released);
    }
    if fight.fighter(who).is_active() {
        flow.record("fifth-grapple", Happening::Condition { who, word: "grappled", on: grappler.is_some() });
    }
}

/// Ends every hold that can no longer be kept.
pub fn loosen(mut fight: Lens<Grappled>, flow: &mut Flow) {
    let slips = |&who: &Fighter| {
        grappler(who).map(|id| who.other(id)).is_some_and(|holder| {
            !who.is_active() || !effects::can_act(holder) || can_touch(holder, holder.footprint(), who).is_err()
        })
    };
    for who in fight.fighters().filter(slips).map(|who| who.id).collect::<SmallVec<[_; 2]>>() {
        set(fight.lens(), flow, who, None);
    }
}

/// Whether dragging halves its speed.
pub fn is_burdened(who: Fighter) -> bool {
    held(who).is_some_and(|other| other.size().steps() > who.size().steps() - 2)
}

/// `who` has just stepped off `from`. Whoever it holds follows if it must and can, and otherwise gets free.
pub fn drag(mut fight: Lens<(Grappled, Position)>, flow: &mut Flow, who: CreatureId, from: Footprint) {
    let fighter = fight.fighter(who);
    let Some(other) = held(fighter).filter(|&other| can_touch(fighter, fighter.footprint(), other).is_err()) else {
        return;
    };
    let (map, here, goal) = (other.map(), other.footprint(), from.centre());
    let steps = fighter.compass().ways().into_iter().filter(|&way| map.steps(here).allows(way));
    let apart = |there: &Footprint| (there.centre().0 - goal.0).pow(2) + (there.centre().1 - goal.1).pow(2);
    let there =
        steps.map(|way| map.alighted(here.toward(way))).filter(|&there| room::may_stop(other, there)).min_by_key(apart);
    if let (other, Some(there)) = (other.id, there) {
        room::put(fight.lens(), flow, other, there, "fifth-grapple");
    }
    loosen(fight.lens(), flow);
}
