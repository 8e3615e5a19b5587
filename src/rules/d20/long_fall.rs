//! `long-fall`: a fall that takes time, and what the faller can do about it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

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

pub fn install(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Airborne>("airborne", |it, who| it.0.is_none_or(|(due, plunge)| (due, plunge.who).fits(who)))
        .on(plunge)
        .on(descend);
}

pub fn begin(world: &mut World, who: CreatureId, depth: Feet) {
    world.then(Plunge { who, depth, left: depth, diving: false });
}

pub fn under_way(who: Fighter) -> Option<Plunge> {
    who.get::<Airborne>().0.map(|(_, plunge)| plunge)
}

/// See [`Moment::reschedule`].
pub fn reschedule(world: &mut World, who: CreatureId, places: &[Option<usize>]) {
    if let Airborne(Some((due, _))) = world.edit(who) {
        due.reschedule(places);
    }
}

/// Goes on with every fall whose round has come. Call it as each turn starts.
pub fn go_on(world: &mut World) {
    let now = Moment::after(world, 0);
    let falls = world.fighters().filter_map(|fighter| fighter.get::<Airborne>().0);
    for (_, plunge) in falls.filter(|&(due, _)| due <= now).collect::<Vec<_>>() {
        world.then(plunge);
    }
}

/// The round's one standard action, if there is time for it.
fn plunge(In(mut plunge): In<Plunge>, world: &mut World) -> Flow {
    let Plunge { who, left, diving, .. } = plunge;
    let mut spell = None;
    if left >= TIME_TO_ACT && !effects::is_helpless(world.fighter(who)) {
        plunge.diving = world.prompt(who, PromptKind::Dive { left, diving })?;
        if plunge.diving == diving {
            spell = choose_magic(world, who)?;
        } else {
            let text = if diving { "pulls out of its dive" } else { "dives" };
            world.record("long-fall", Happening::Note { who, text });
        }
    }
    *world.edit(who) = Airborne(Some((Moment::NEVER, plunge)));
    if let Some(spell) = spell {
        world.then(magic::OnItself(who, spell));
    }
    world.then(Descend(plunge));
    Ok(())
}

fn choose_magic(world: &mut World, who: CreatureId) -> Flow<Option<SpellId>> {
    for spell in magic::for_itself(world.fighter(who)) {
        if world.prompt(who, PromptKind::MidAir(spell))? {
            return Ok(Some(spell));
        }
    }
    Ok(None)
}

fn descend(In(Descend(plunge)): In<Descend>, world: &mut World) -> Flow {
    let Plunge { who, depth, left, diving } = plunge;
    let fallen = IN_A_ROUND * (1 + i32::from(diving));
    if left > fallen {
        world.record("long-fall", Happening::Note { who, text: "is still falling" });
        *world.edit(who) = Airborne(Some((Moment::after(world, 1), Plunge { left: left - fallen, ..plunge })));
        return Ok(());
    }
    if left < depth {
        world.open("long-fall", Happening::Note { who, text: "hits the bottom" });
    }
    falling::impact(world, who, depth, diving, "falling")?;
    *world.edit(who) = Airborne(None);
    Ok(())
}
