//! `fifth-conditions`: where fear lets a creature go, and where panic sends it.

use std::cmp::Reverse;

use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flees(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(flees);
}

/// It comes no nearer to what it is frightened of.
pub fn allows(who: Fighter, action: &Action) -> Result<(), Refusal> {
    let nears = |dread: Fighter| {
        let now = who.place().distance(dread.place());
        Fifth.course_of(who, action).iter().any(|&there| who.map().place(there).distance(dread.place()) < now)
    };
    require(!effects::dreaded(who).any(nears), "It will come no nearer to what it fears.")
}

fn flees(In(Flees(who)): In<Flees>, fight: Fight, mut flow: Flow) {
    let (fighter, here) = (fight.fighter(who), fight.fighter(who).footprint());
    let Some(dread) = effects::sources(fighter, &[Status::Panicked]).find(|it| it.is_active()) else { return };
    if fighter.available(Verb::Move(Gait::Walk)).is_err() {
        return;
    }
    let (paths, distance) =
        (Fifth.paths(fighter, Gait::Walk, &[]), |at| fighter.map().place(here.moved_to(at)).distance(dread.place()));
    let mut farther = Vec::from_iter(paths.reached().filter(|&at| distance(at) > distance(here.at)));
    farther.sort_by_key(|&at| (Reverse(distance(at)), paths.cost(at), fighter.compass().rank(here.moved_to(at))));
    let mut ways = farther.into_iter().filter_map(|to| Some(Gait::Walk.along(paths.path(to)?)));
    if let Some(action) = ways.find(|action| fighter.legal(action).is_ok()) {
        flow.open("fifth-conditions", Happening::Note { who, text: "flees" });
        flow.then(Perform(who, action));
    }
}
