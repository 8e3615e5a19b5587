//! `fifth-climbing`: up or down a cliff at half speed, or off it.

use bevy::ecs::prelude::*;

use super::{grapple, movement, opportunity, ready};
use crate::battle::*;
use crate::grid::{Direction, Feet, Paths, Square, Travelled};
use crate::rules::common::push::Fall;
use crate::rules::common::triggers::Deed;
use crate::rules::common::{routes, walk};

/// After any attacks of opportunity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Cross {
    who: CreatureId,
    gait: Gait,
    to: Square,
}

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(cross);
}

/// The movement that it takes.
pub fn effort(gait: Gait, rise: Feet) -> Option<Feet> {
    match gait {
        Gait::Climb => Some(Feet::SQUARE + Feet(2 * rise.0.abs())),
        Gait::Jump if rise < Feet(0) => Some(Feet::SQUARE),
        _ => None,
    }
}

/// The squares across the cliffs beside it that this gait can take it to, each with the height gained.
pub fn beside(who: Fighter<'_>, gait: Gait) -> impl Iterator<Item = (Square, Feet)> {
    let here = who.footprint();
    let across = move |way| Some((here.at.toward(way), who.map().cliff(here, way)?));
    Direction::STRAIGHT.into_iter().filter_map(across).filter(move |&(_, rise)| effort(gait, rise).is_some())
}

/// The movement that it takes and the height gained, if it can be done now.
pub fn check(who: Fighter, gait: Gait, path: &[Square]) -> Result<(Feet, Feet), Refusal> {
    let across = beside(who, gait).find(|&(to, _)| path == [to]);
    let (to, rise) = across.ok_or(Refusal("Pick the square just across a cliff beside it."))?;
    routes::can_end(who, who.footprint().moved_to(to))?;
    require(who.posture() == Posture::Standing, "It must stand up first.")?;
    let effort = effort(gait, rise).filter(|&effort| effort <= movement::pace(who).limit);
    Ok((effort.ok_or(Refusal("It has too little movement left for that."))?, rise))
}

pub fn paths(who: Fighter, gait: Gait) -> Paths {
    let one_step = Travelled::default().step(who.map().diagonals, Direction::North, 0);
    let open = beside(who, gait).filter(|&(to, _)| check(who, gait, &[to]).is_ok());
    Paths::listed(who.footprint().at, open.map(|(to, _)| (vec![to], one_step)).collect(), &|_| false)
}

pub fn set_off(world: &mut World, who: CreatureId, gait: Gait, to: Square) {
    opportunity::offer(world, who, world.fighter(who).footprint().moved_to(to));
    world.then(Cross { who, gait, to });
}

fn cross(In(Cross { who, gait, to }): In<Cross>, world: &mut World) -> Flow {
    let (fighter, from) = (world.fighter(who), world.fighter(who).footprint());
    let (effort, rise) = match check(fighter, gait, &[to]) {
        _ if !super::effects::can_act(fighter) => return Ok(()),
        Ok(crossing) => crossing,
        Err(Refusal(why)) => {
            world.record("fifth-climbing", Happening::Interrupted { who, why });
            return Ok(());
        }
    };
    walk::spend(world, who, effort);
    world.edit::<Position>(who).footprint.at = to;
    world.record("fifth-climbing", Happening::Steps { who, from: from.at, to });
    movement::settle(world, who);
    grapple::loosen(world);
    if gait == Gait::Jump {
        let depth = Feet(-rise.0);
        world.open("fifth-falling", Happening::Falls { who, depth, chasm: false });
        world.then(Fall { who, depth });
    }
    ready::offer(world, who, &[Deed::Leaves, Deed::Arrives { from }]);
    Ok(())
}
