//! The rulesets: each a folder of components and systems.

mod common;
mod d20;
mod fifth;
#[cfg(test)]
pub mod tests;
pub mod travel;
mod undnd;

use std::sync::Arc;

pub use common::abilities::picking::caster_level;
pub use common::torches::subject as light_meant;
pub use common::turns::skip_ahead;
pub use common::{doors, phrasing, places};
pub use d20::sheet::sections::{AttackFigures, full_attack, single_attack};
#[cfg(test)]
pub use d20::words::{POWER_ATTACK, Payment, Provocation, RAGE, SPRING_ATTACK};

use crate::battle::stored::State;
use crate::battle::{Awareness, Battle, CreatureId, Optics};
use crate::content::{Creature, Encounter, Expedition, Handout, Light, Options, Placement, Rules, SideId};
use crate::grid::{Map, Square};
use travel::{Party, StoredMember, TravelRules};

/// A fight of this encounter under its ruleset, before initiative.
pub fn start(encounter: Arc<Encounter>) -> Battle {
    start_with(encounter, &|_| {})
}

fn start_with(encounter: Arc<Encounter>, prepare: &dyn Fn(&mut Battle)) -> Battle {
    match encounter.rules() {
        Rules::D20 => Battle::new(encounter, &d20::D20, d20::plugin, prepare),
        Rules::Undnd => Battle::new(encounter, &undnd::Undnd, undnd::plugin, prepare),
        Rules::Fifth => Battle::new(encounter, &fifth::Fifth, fifth::plugin, prepare),
    }
}

pub fn optics(rules: Rules) -> &'static Optics {
    match rules {
        Rules::D20 => d20::senses::OPTICS,
        Rules::Undnd => undnd::senses::OPTICS,
        Rules::Fifth => fifth::senses::OPTICS,
    }
}

/// The encounter as its players know it. Where it is not bright, that is without those whom the first side does not see.
pub fn handout(encounter: &Encounter) -> Handout {
    if encounter.lighting.ambient == Light::Bright || !encounter.has_two_sides() {
        return encounter.handout();
    }
    let known = start(Arc::new(encounter.clone())).as_known_to(SideId(0));
    let unseen = known.fighters().filter(|one| one.awareness() < Awareness::Seen);
    encounter.handout_without(&Vec::from_iter(unseen.map(|one| one.id.index())))
}

/// Puts a battle in a stored state, with the creature whose turn it is about to act.
pub fn resume(battle: &mut Battle, state: &State) -> Result<(), String> {
    battle.recall(state, common::turns::TakeTurn)
}

/// These members at the start of the route, under its ruleset's rules for the time between fights.
pub fn gather(expedition: Arc<Expedition>, members: &[StoredMember]) -> serde_json::Result<Party> {
    let (rules, read): (&dyn TravelRules, fn(&StoredMember, Rules) -> _) = match expedition.rules() {
        Rules::D20 => (&d20::travel::Road, StoredMember::read::<d20::travel::State>),
        Rules::Undnd => (&undnd::travel::Road, StoredMember::read::<undnd::travel::State>),
        Rules::Fifth => (&fifth::travel::Road, StoredMember::read::<fifth::travel::State>),
    };
    let members = members.iter().map(|member| read(member, expedition.rules())).collect::<Result<_, _>>()?;
    Ok(Party::new(expedition, members, rules, start_with))
}

/// The creature on bare ground, unhurt and not flat-footed, so that its figures are those that a fight would use.
pub fn alone(creature: Arc<Creature>) -> Battle {
    let (name, side) = (creature.name.clone(), i16::from(creature.size.side()));
    let mut battle = start(Arc::new(Encounter {
        options: Options::of(creature.rules()),
        sides: vec![name.clone()],
        creatures: vec![Placement::new(creature, SideId(0), Square::new(0, 0))],
        ..Encounter::new(&name, Map::new(side, side))
    }));
    battle.skip_to_turn(CreatureId(0));
    battle
}
