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
use crate::content::fifth::DamageType;
use crate::content::{Creature, Placement};
use crate::grid::{Diagonals, Feet, Footprint, Pace, Paths, Reach, Square};

pub struct Fifth;

seating!(
    from 50;
    vitality::Health,
    dying::Dying,
    turn::Actions,
    turn::Stance,
    weapons::Wielding,
    ready::Readied,
    grapple::Grappled,
    effects::Effects,
    effects::Bound,
    magic::Expended,
);

impl Ruleset for Fifth {
    fn name(&self) -> &'static str {
        "fifth"
    }

    fn seating(&self) -> Vec<Slot> {
        [walk::SEATING, SEATING].concat()
    }

    fn equip(&self, entity: &mut EntityWorldMut, placement: &Placement) {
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

    fn install(&self, world: &mut World, rulebook: &mut Rulebook) {
        for install in [
            common::turns::install,
            common::push::install,
            walk::install::<movement::Watch>,
            turn::install,
            verbs::install,
            opportunity::install,
            ready::install,
            attack::install,
            grapple::install,
            magic::install,
            effects::install,
            harm::install,
            dying::install,
        ] {
            install(rulebook);
        }
        world.then(turn::RollInitiative);
    }

    fn diagonals(&self) -> Diagonals {
        Diagonals::Even
    }

    fn wording(&self) -> Wording {
        Wording { defense: "AC", protection: "immunities", critical: "a critical hit", ..Wording::USUAL }
    }

    fn stage(&self, world: &mut World, who: CreatureId) {
        turn::stage(world, who);
    }

    fn end_turn(&self, world: &mut World, who: CreatureId) {
        turn::end(world, who);
    }

    fn inflict(&self, world: &mut World, source: CreatureId, target: CreatureId, damage: i32) {
        world.then(harm::Harm::plain(target, Some(source), damage, DamageType::Bludgeoning));
    }

    fn set_pool(&self, world: &mut World, who: CreatureId, pool: usize, now: i32) {
        harm::set_pool(world, who, pool, now);
    }

    fn can_act(&self, who: Fighter) -> bool {
        verbs::can_act(who)
    }

    fn talents(&self, creature: &Creature) -> Talents {
        appraisal::talents(creature)
    }

    fn budget(&self, who: Fighter) -> Budget {
        appraisal::budget(who)
    }

    fn openings(&self, who: Fighter) -> Openings {
        appraisal::openings(who)
    }

    fn verbs(&self, who: Fighter) -> Vec<Verb> {
        verbs::list(who)
    }

    fn aim_kind(&self, who: Fighter, verb: Verb) -> AimKind {
        verbs::profile(who, verb).aim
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

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        verbs::available(who, verb)
    }

    fn legal(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        verbs::legal(who, action)
    }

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

    fn provokes(&self, who: Fighter, action: &Action) -> Vec<(CreatureId, Square)> {
        let (Verb::Move(gait), Aim::Path(path)) = (action.verb, &action.aim) else { return Vec::new() };
        opportunity::foresee(who, common::squeezing::start(who, gait, path), path)
    }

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

    fn appraise(&self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
        appraisal::appraise(who, from, weapon, target)
    }

    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool {
        appraisal::can_hurt(who, target)
    }

    fn affected(&self, who: Fighter, action: &Action) -> Affected {
        magic::affected(who, action)
    }

    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
        magic::forecast(who, from, spell, aim)
    }

    fn uses_left(&self, who: Fighter, spell: SpellId) -> Option<u8> {
        magic::uses_left(who, spell)
    }

    fn prospect(&self, who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
        verbs::prospect(who, from, action)
    }

    fn holds(&self, who: Fighter, other: CreatureId) -> bool {
        grapple::grappler(who) == Some(other) || grapple::grappler(who.other(other)) == Some(who.id)
    }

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
}
