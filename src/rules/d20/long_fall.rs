//! `long-fall`: a fall that takes time, and what the faller can do about it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::concentration::Doing;
use super::effects::{self, Moment};
use super::{falling, magic};
use crate::battle::*;
use crate::grid::Feet;

/// Falling this far in a round leaves time for a standard action.
pub const TIME_TO_ACT: Feet = Feet(500);
const IN_A_ROUND: Feet = Feet(1000);

/// One round of a fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Plunge {
    who: CreatureId,
    depth: Feet,
    pub left: Feet,
    pub diving: bool,
}

/// The next round of its fall, and when that comes.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Airborne(Option<(Moment, Plunge)>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Descend(Plunge);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Airborne>("airborne", |it, who| it.0.is_none_or(|(due, plunge)| (due, plunge.who).fits(who)))
        .on(plunge)
        .on(descend);
}

pub fn begin(flow: &mut Flow, who: CreatureId, depth: Feet) {
    flow.then(Plunge { who, depth, left: depth, diving: false });
}

pub fn under_way(who: Fighter) -> Option<Plunge> {
    who.get::<Airborne>().0.map(|(_, plunge)| plunge)
}

/// See [`Moment::reschedule`].
pub fn reschedule(mut fight: Lens<Airborne>, who: CreatureId, places: &[Option<usize>]) {
    if let Airborne(Some((due, _))) = fight.edit(who) {
        due.reschedule(places);
    }
}

/// Goes on with every fall whose round has come. Call it as each turn starts.
pub fn go_on(fight: &Fight, flow: &mut Flow) {
    let now = Moment::after(fight, 0);
    let falls = fight.fighters().filter_map(|fighter| fighter.get::<Airborne>().0);
    for (_, plunge) in falls.filter(|&(due, _)| due <= now).collect::<Vec<_>>() {
        flow.then(plunge);
    }
}

/// The round's one standard action, if there is time for it.
fn plunge(In(mut plunge): In<Plunge>, mut fight: FightMut<Airborne>, mut flow: Flow) -> Asked {
    let Plunge { who, left, diving, .. } = plunge;
    let mut spell = None;
    if left >= TIME_TO_ACT && !effects::is_helpless(fight.fighter(who)) {
        plunge.diving = flow.prompt(who, PromptKind::Dive { left, diving })?;
        if plunge.diving == diving {
            spell = choose_magic(&fight, &mut flow, who)?;
        } else {
            let text = if diving { "pulls out of its dive" } else { "dives" };
            flow.note("long-fall", who, text);
        }
    }
    *fight.edit(who) = Airborne(Some((Moment::NEVER, plunge)));
    if let Some(spell) = spell {
        flow.then(magic::OnItself(who, spell));
    }
    flow.then(Descend(plunge));
    Ok(())
}

fn choose_magic(fight: &Fight, flow: &mut Flow, who: CreatureId) -> Asked<Option<SpellId>> {
    for spell in magic::for_itself(fight.fighter(who)) {
        if flow.prompt(who, PromptKind::MidAir(spell))? {
            return Ok(Some(spell));
        }
    }
    Ok(None)
}

fn descend(In(Descend(plunge)): In<Descend>, mut fight: FightMut<(Airborne, Doing, Posture)>, mut flow: Flow) -> Asked {
    let Plunge { who, depth, left, diving } = plunge;
    let fallen = IN_A_ROUND * (1 + i32::from(diving));
    if left > fallen {
        flow.note("long-fall", who, "is still falling");
        *fight.edit(who) = Airborne(Some((Moment::after(&fight, 1), Plunge { left: left - fallen, ..plunge })));
        return Ok(());
    }
    if left < depth {
        flow.open("long-fall", Happening::Note { who, text: "hits the bottom" });
    }
    falling::impact(fight.lens(), &mut flow, who, depth, diving, "falling")?;
    *fight.edit(who) = Airborne(None);
    Ok(())
}
