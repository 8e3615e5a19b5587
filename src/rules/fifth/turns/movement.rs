//! `fifth-move` and `fifth-dash`: how far a creature can go, and the Dash that going farther takes.

use crate::content::fifth::Trait;
use crate::grid::{Medium, Pace, Passage};
use crate::rules::common::flight::{Plummets, Stalls};
use crate::rules::fifth::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(leaves).on(enters).on(stalls);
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

pub fn allowance(who: Fighter, gait: Gait, dashes: usize) -> Feet {
    actions::speed_by(who, gait) * (1 + who.get::<Actions>().dashes + dashes as i32)
}

/// How far it can still go as it is going, with so many more Dashes.
pub fn left(who: Fighter, dashes: usize) -> Feet {
    walk::left(who, allowance(who, routes::usual_gait(who, who.creature()), dashes))
}

/// With every Dash that it could take.
fn limit(who: Fighter, speed: Feet) -> Feet {
    walk::left(who, speed * (1 + who.get::<Actions>().dashes + dashes(who).count() as i32))
}

/// The Dashes that it takes to go this much farther.
pub fn dashes_for(who: Fighter<'_>, gait: Gait, distance: Feet) -> impl Iterator<Item = Cost> {
    let total = who.get::<Moved>().spent + distance;
    dashes(who).enumerate().take_while(move |&(taken, _)| allowance(who, gait, taken) < total).map(|(_, cost)| cost)
}

/// Takes the Dashes for the movement that it has spent.
fn settle(mut fight: Lens<Actions>, flow: &mut Flow, who: CreatureId, gait: Gait) {
    for cost in dashes_for(fight.fighter(who), gait, Feet(0)).collect::<SmallVec<[_; 2]>>() {
        actions::pay(fight.lens(), who, cost);
        fight.edit::<Actions>(who).dashes += 1;
        let text = if cost == Cost::Bonus { "dashes, as its bonus action" } else { "dashes, as its action" };
        flow.note("fifth-dash", who, text);
    }
}

/// What standing up takes.
pub fn rising(who: Fighter) -> Feet {
    Feet(actions::present_speed(who).0 / 2)
}

fn stalls(In(Stalls(who)): In<Stalls>, mut flow: Flow) {
    flow.then(Plummets(who));
    flow.then(Loosen);
}

fn leaves(In(Leaves { who, to }): In<Leaves>, fight: Fight, mut flow: Flow) {
    opportunity::offer(fight.fighter(who), &mut flow, to);
}

fn enters(
    In(Enters { who, from, gait }): In<Enters>,
    mut fight: FightMut<(Actions, Grappled, Position)>,
    mut flow: Flow,
) {
    if fight.fighter(who).creature().magic.numbered().any(|(_, it)| !it.spell.during.is_empty()) {
        fight.edit::<Actions>(who).set_off.get_or_insert(from);
    }
    settle(fight.lens(), &mut flow, who, gait);
    grapple::drag(fight.lens(), &mut flow, who, from);
    ready::offer(fight.fighter(who), &mut flow, &[Deed::Leaves, Deed::Arrives { from }]);
}

impl routes::Walks for Fifth {
    fn speed(who: Fighter) -> Feet {
        actions::speed(who)
    }

    fn pace(who: Fighter, gait: Gait) -> Pace {
        let hampering = u8::from(who.posture() == Posture::Prone) + u8::from(grapple::is_burdened(who));
        let hampering = hampering + squeezing::hampering(who, gait);
        let pace = Pace { hampering, ..who.walking(limit(who, actions::speed_by(who, gait))) };
        water::pace(who, gait, pace, swimming::SLOWNESS, |listed| limit(who, actions::slowed(who, listed)))
    }

    fn passage(who: Fighter, gait: Gait) -> Option<Passage> {
        if gait == Gait::Burrow {
            let Pace { limit, hampering, .. } = Fifth.pace(who, gait);
            return burrowing::passage(who, limit, who.get::<Moved>().remainder).map(|it| Passage { hampering, ..it });
        }
        (gait == Gait::Fly && flight::can_fly(who).is_ok() && Fifth.stays_up(who)).then(|| {
            let Pace { limit, hampering, .. } = Fifth.pace(who, gait);
            Passage { hampering, ..Passage::new(Medium::Air, limit, who.get::<Moved>().remainder) }
        })
    }

    fn swim_effort(who: Fighter) -> Option<u8> {
        Some(if who.has_swim_speed() { 1 } else { swimming::SLOWNESS })
    }

    fn breath(who: Fighter) -> Option<i32> {
        swimming::breath(who)
    }

    fn has_wings(who: Fighter) -> bool {
        who.speeds().fly > Feet(0)
    }

    fn fly_speed(who: Fighter) -> Feet {
        actions::speed_by(who, Gait::Fly)
    }

    /// What has no wings hovers for as long as it lives.
    fn stays_up(who: Fighter) -> bool {
        let beats_wings =
            || who.posture() == Posture::Standing && effects::can_act(who) && Fifth.fly_speed(who) > Feet(0);
        Fifth.has_wings(who) && if who.speeds().wingless { who.life() != Life::Dead } else { beats_wings() }
    }
}
