//! `fifth-move` and `fifth-dash`: how far a creature can go, and the Dash that going farther takes.

use crate::content::fifth::Trait;
use crate::grid::Pace;
use crate::rules::fifth::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(leaves).on(enters);
}

pub fn dashes_quickly(who: Fighter) -> bool {
    scores::has(who, Trait::CunningAction) || scores::has(who, Trait::Aggressive)
}

/// What it could still pay for a Dash with, the cheapest first.
pub fn dashes(who: Fighter) -> impl Iterator<Item = Cost> {
    let actions = who.get::<Actions>();
    let is_quick = actions.bonus && dashes_quickly(who);
    is_quick.then_some(Cost::Bonus).into_iter().chain(actions.action.then_some(Cost::Action))
}

fn allowance(who: Fighter, dashes: usize) -> Feet {
    actions::speed(who) * (1 + who.get::<Actions>().dashes + dashes as i32)
}

/// How far it can still go with so many more Dashes.
pub fn left(who: Fighter, dashes: usize) -> Feet {
    walk::left(who, allowance(who, dashes))
}

/// The Dashes that it takes to go this much farther.
pub fn dashes_for(who: Fighter<'_>, distance: Feet) -> impl Iterator<Item = Cost> {
    let total = who.get::<Moved>().spent + distance;
    dashes(who).enumerate().take_while(move |&(taken, _)| allowance(who, taken) < total).map(|(_, cost)| cost)
}

/// Takes the Dashes for the movement that it has spent.
fn settle(mut fight: Lens<Actions>, flow: &mut Flow, who: CreatureId) {
    for cost in dashes_for(fight.fighter(who), Feet(0)).collect::<SmallVec<[_; 2]>>() {
        actions::pay(fight.lens(), who, cost);
        fight.edit::<Actions>(who).dashes += 1;
        let text = if cost == Cost::Bonus { "dashes, as its bonus action" } else { "dashes, as its action" };
        flow.note("fifth-dash", who, text);
    }
}

/// What standing up takes.
pub fn rising(who: Fighter) -> Feet {
    Feet(actions::speed(who).0 / 2)
}

fn leaves(In(Leaves { who, to }): In<Leaves>, fight: Fight, mut flow: Flow) {
    opportunity::offer(fight.fighter(who), &mut flow, to);
}

fn enters(In(Enters { who, from }): In<Enters>, mut fight: FightMut<(Actions, Grappled, Position)>, mut flow: Flow) {
    settle(fight.lens(), &mut flow, who);
    grapple::drag(fight.lens(), &mut flow, who, from);
    ready::offer(fight.fighter(who), &mut flow, &[Deed::Leaves, Deed::Arrives { from }]);
}

impl routes::Walks for Fifth {
    fn speed(who: Fighter) -> Feet {
        actions::speed(who)
    }

    fn pace(who: Fighter, gait: Gait) -> Pace {
        let hampering = u8::from(who.posture() == Posture::Prone) + u8::from(grapple::is_burdened(who));
        Pace { hampering: hampering + squeezing::hampering(who, gait), ..Pace::walk(left(who, dashes(who).count())) }
    }
}
