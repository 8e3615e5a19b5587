//! `swarm-space`: a swarm moves as one square, which goes through any crack, and then covers four.

use crate::rules::d20::prelude::*;

/// Its turn has started.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gathers(pub CreatureId);

/// Its turn has ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spreads(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(gathers).on(spreads);
}

/// The enemies that it would cover there, less any other creatures but swarms.
fn prey(who: Fighter, there: Footprint) -> i32 {
    room::occupants(who, there).filter(|it| !it.is_swarm()).map(|it| if who.is_enemy(it) { 1 } else { -1 }).sum()
}

fn take_the_best(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, places: Vec<Footprint>) {
    let fighter = fight.fighter(who);
    if let Some(to) = places.into_iter().min_by_key(|&it| (-prey(fighter, it), fighter.compass().rank(it))) {
        let squeezed = to.side < fight.move_to(who, to).side;
        flow.record("swarm-space", Happening::Squeezes { who, at: to.at, side: to.side, squeezed });
    }
}

fn gathers(In(Gathers(who)): In<Gathers>, mut fight: FightMut<Position>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    if fighter.is_active() && fighter.footprint().side > fighter.size().side() {
        let places = fight.map().narrowings(fighter.footprint()).collect();
        take_the_best(fight.lens(), &mut flow, who, places);
    }
}

fn spreads(In(Spreads(who)): In<Spreads>, mut fight: FightMut<Position>, mut flow: Flow) {
    let (fighter, here) = (fight.fighter(who), fight.fighter(who).footprint());
    if fighter.is_active() && here.side < SWARM_SIDE && here.height.is_none() {
        let wider = fight.map().widenings(here, SWARM_SIDE);
        let places = wider.filter(|&it| prey(fighter, it) >= prey(fighter, here)).collect();
        take_the_best(fight.lens(), &mut flow, who, places);
    }
}
