//! The `fifth` ruleset: the combat of the SRD 5.1 with its variants. `docs/rules/fifth*.md` explain each rule by its id.

mod advantage;
mod appraisal;
mod attack;
mod card;
mod checks;
mod dying;
mod effects;
mod grapple;
mod harm;
mod magic;
mod movement;
mod opportunity;
mod players_roll;
mod ready;
mod scores;
mod sheet;
#[cfg(test)]
mod tests;
mod to_hit;
pub(super) mod travel;
mod turn;
mod verbs;
mod vitality;
mod weapons;

use bevy::ecs::prelude::*;

use super::common::{self, cliffs, routes, walk};
use crate::battle::*;
use crate::content::{Creature, Placement};
use crate::grid::{Diagonals, Feet, Footprint, Pace, Paths, Reach, Square};

pub struct Fifth;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.equip_with(equip).add_plugins(&[
        common::turns::plugin,
        common::push::plugin,
        walk::plugin,
        movement::plugin,
        turn::plugin,
        verbs::plugin,
        opportunity::plugin,
        ready::plugin,
        attack::plugin,
        grapple::plugin,
        magic::plugin,
        effects::plugin,
        harm::plugin,
        dying::plugin,
    ]);
}

fn equip(entity: &mut EntityWorldMut, placement: &Placement) {
    let (creature, is_surprised) = (&*placement.creature, placement.start.surprised);
    entity.insert((
        vitality::Health::full(creature),
        dying::Dying::default(),
        turn::Actions { reaction: !is_surprised, ..Default::default() },
        turn::Stance { is_surprised, ..Default::default() },
        walk::Moved::default(),
        weapons::Wielding(WeaponId::MAIN),
        ready::Readied::default(),
        grapple::Grappled::default(),
        effects::Effects::default(),
        effects::Bound(placement.start.bonds),
        magic::Expended::nothing(creature),
    ));
}

impl Ruleset for Fifth {
    fn name(&self) -> &'static str {
        "fifth"
    }

    fn diagonals(&self) -> Diagonals {
        Diagonals::Even
    }

    fn wording(&self) -> Wording {
        Wording { defense: "AC", protection: "immunities", critical: "a critical hit", ..Wording::USUAL }
    }
}

impl Legality for Fifth {
    fn can_act(&self, who: Fighter) -> bool {
        verbs::can_act(who)
    }

    fn verbs(&self, who: Fighter) -> Vec<Verb> {
        verbs::list(who)
    }

    fn aim_kind(&self, who: Fighter, verb: Verb) -> AimKind {
        verbs::profile(who, verb).aim
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        verbs::available(who, verb)
    }

    fn legal(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        verbs::legal(who, action)
    }

    fn affected(&self, who: Fighter, action: &Action) -> Affected {
        magic::affected(who, action)
    }

    fn uses_left(&self, who: Fighter, spell: SpellId) -> Option<u8> {
        magic::uses_left(who, spell)
    }
}

impl Movement for Fifth {
    fn speed(&self, who: Fighter) -> Feet {
        scores::speed(who)
    }

    fn pace(&self, who: Fighter, gait: Gait) -> Pace {
        movement::pace(who, gait)
    }

    fn paths(&self, who: Fighter, gait: Gait, so_far: &[Square]) -> Paths {
        routes::paths(who, gait, so_far)
    }

    fn route(&self, who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal> {
        routes::route(who, gait, so_far, to)
    }

    fn distance(&self, who: Fighter, action: &Action) -> Feet {
        routes::distance(who, action)
    }

    fn cliff_effort(&self, who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
        cliffs::effort(who, gait, rise)
    }

    fn has_room(&self, who: Fighter, there: Footprint) -> bool {
        common::room::may_stop(who, there)
    }
}

impl Threats for Fifth {
    fn weapon(&self, who: Fighter) -> Option<WeaponId> {
        Some(weapons::next(who))
    }

    fn reach(&self, who: Fighter, weapon: WeaponId) -> Option<Reach> {
        weapons::reach(who, weapon)
    }

    fn threatens(&self, who: Fighter, there: Footprint) -> bool {
        weapons::melee_lines(who, None, there).next().is_some()
    }

    fn has_cover(&self, who: Fighter, there: Footprint) -> bool {
        let occupant = common::room::occupants(who, there).next().map(|other| other.id);
        weapons::melee_lines(who, occupant, there).map(|(_, cover)| cover).min() == Some(true)
    }

    fn guards(&self, who: Fighter, mover: Option<CreatureId>, there: Footprint) -> bool {
        opportunity::against(who, mover, there).is_some()
    }

    fn provokes(&self, who: Fighter, action: &Action) -> Vec<(CreatureId, Square)> {
        let (Verb::Move(gait), Aim::Path(path)) = (action.verb, &action.aim) else { return Vec::new() };
        opportunity::foresee(who, common::squeezing::start(who, gait, path), path)
    }

    fn holds(&self, who: Fighter, other: CreatureId) -> bool {
        grapple::grappler(who) == Some(other) || grapple::grappler(who.other(other)) == Some(who.id)
    }
}

impl Advice for Fifth {
    fn talents(&self, creature: &Creature) -> Talents {
        appraisal::talents(creature)
    }

    fn budget(&self, who: Fighter) -> Budget {
        appraisal::budget(who)
    }

    fn openings(&self, who: Fighter) -> Openings {
        appraisal::openings(who)
    }

    fn appraise(&self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
        appraisal::appraise(who, from, weapon, target)
    }

    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool {
        appraisal::can_hurt(who, target)
    }

    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
        magic::forecast(who, from, spell, aim)
    }

    fn prospect(&self, who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
        verbs::prospect(who, from, action)
    }
}

impl Sheets for Fifth {
    fn pools(&self, who: Fighter) -> [Option<Pool>; 2] {
        vitality::pools(who)
    }

    fn conditions(&self, who: Fighter) -> Vec<Condition> {
        card::conditions(who)
    }

    fn card(&self, who: Fighter) -> Card {
        card::card(who)
    }

    fn sheet(&self, who: Fighter) -> Vec<Section> {
        sheet::sheet(who)
    }

    fn renames(&self, verb: Verb) -> Option<&'static OwnVerb> {
        verbs::words::renames(verb)
    }

    fn relabel(&self, who: Fighter, verb: Verb, label: &mut Label) {
        verbs::words::relabel(who, verb, label);
    }

    fn remarks(&self, who: Fighter, action: &Action) -> Vec<&'static str> {
        appraisal::remarks(who, action)
    }
}
