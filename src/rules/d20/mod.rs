//! The `d20` ruleset: the 3.5 SRD under the house rules. `docs/rules/` explains each rule by its id.

mod actions;
mod appraisal;
mod armor;
mod attack;
mod card;
mod charge;
mod checks;
mod cliffs;
mod concentration;
mod damage;
mod defense;
mod dodge;
mod dying;
mod effects;
mod exertion;
mod falling;
mod health;
mod hindrance;
mod kit;
mod knockback;
mod long_fall;
mod magic;
mod maneuvers;
mod movement;
mod opportunity;
mod outlook;
mod pain;
mod reactions;
mod ready;
mod reflex_saves;
mod regeneration;
mod riders;
mod routes;
mod scores;
pub(super) mod sheet;
mod sheet_specials;
mod size;
mod spring_attack;
mod style;
mod targeting;
#[cfg(test)]
mod tests;
mod timing;
mod to_hit;
pub(super) mod travel;
mod tumbling;
mod turn;
mod verbs;
mod volley;
mod weapons;

use bevy::ecs::prelude::*;

use super::common;
use crate::battle::*;
use crate::content::{Creature, Placement};
use crate::grid::{Feet, Footprint, Pace, Paths, Reach, Square};

pub struct D20;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<size::SizeMultiplier>("size_multiplier", |it, who| *it == size::SizeMultiplier::of(who.size()))
        .track_if::<actions::Actions>("actions", Fits::fits)
        .track_if::<defense::Stance>("stance", |it, who| it.foe.fits(who));
    rulebook
        .track_if::<weapons::Wielding>("wielding", |it, who| it.weapon.fits(who))
        .track_if::<style::Style>("style", |it, who| it.clawed.fits(who));
    rulebook.equip_with(equip).add_plugins(&[
        common::turns::plugin,
        common::push::plugin,
        turn::plugin,
        verbs::plugin,
        effects::plugin,
        movement::plugin,
        charge::plugin,
        cliffs::plugin,
        tumbling::plugin,
        spring_attack::plugin,
        long_fall::plugin,
        ready::plugin,
        opportunity::plugin,
        reflex_saves::plugin,
        hindrance::plugin,
        dodge::plugin,
        attack::plugin,
        to_hit::plugin,
        damage::plugin,
        riders::plugin,
        magic::plugin,
        maneuvers::plugin,
        health::plugin,
        dying::plugin,
        pain::plugin,
        concentration::plugin,
        knockback::plugin,
        falling::plugin,
    ]);
}

fn equip(entity: &mut EntityWorldMut, placement: &Placement) {
    let creature = &*placement.creature;
    entity.insert((
        size::SizeMultiplier::of(creature.size),
        actions::Actions::default(),
        defense::Stance::default(),
        (cliffs::Climbing::default(), long_fall::Airborne::default()),
        weapons::Wielding::main(creature),
        concentration::Doing::default(),
        ready::ReadiedAction::default(),
        opportunity::Opportunities::default(),
        dying::Consciousness::default(),
        effects::Effects::default(),
        style::Style::default(),
    ));
    entity.insert((
        hindrance::Hindrance { bonds: placement.start.bonds, unburdened: false },
        reflex_saves::Wariness::default(),
        dodge::Dodging::default(),
        kit::Kit::of(creature),
        timing::Timing::default(),
    ));
    health::equip(entity, creature);
    magic::equip(entity, creature);
    maneuvers::equip(entity);
    if let Some(armor) = &creature.d20().armor {
        entity.insert(armor::ArmorDR::of(armor));
    }
}

impl Ruleset for D20 {
    fn name(&self) -> &'static str {
        "d20"
    }

    fn wording(&self) -> Wording {
        Wording { inflicted: "wound damage", ..Wording::USUAL }
    }
}

impl Legality for D20 {
    fn can_act(&self, who: Fighter) -> bool {
        effects::can_act(who) && !timing::sits_out(who)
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

    fn charmer(&self, who: Fighter) -> Option<CreatureId> {
        magic::charmer(who)
    }
}

impl Movement for D20 {
    fn speed(&self, who: Fighter) -> Feet {
        scores::speed(who)
    }

    fn pace(&self, who: Fighter, gait: Gait) -> Pace {
        routes::pace(who, gait)
    }

    fn paths(&self, who: Fighter, gait: Gait, so_far: &[Square]) -> Paths {
        routes::paths(who, gait, so_far)
    }

    fn route(&self, who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal> {
        routes::route(who, gait, so_far, to)
    }

    fn distance(&self, who: Fighter, action: &Action) -> Feet {
        movement::Walk::of(who, action).map(|walk| walk.distance.feet()).unwrap_or_default()
    }

    fn cliff_effort(&self, who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
        cliffs::effort(who, gait, rise)
    }

    fn is_climbing(&self, who: Fighter) -> bool {
        cliffs::is_climbing(who)
    }

    fn has_room(&self, who: Fighter, there: Footprint) -> bool {
        common::room::may_stop(who, there)
    }

    fn path_of(&self, who: Fighter, action: &Action) -> Vec<Square> {
        movement::Walk::of(who, action).map(|walk| walk.path.to_vec()).unwrap_or_default()
    }
}

impl Threats for D20 {
    fn weapon(&self, who: Fighter) -> Option<WeaponId> {
        who.get::<weapons::Wielding>().weapon.or_else(|| weapons::at_hand(who).next())
    }

    fn reach(&self, who: Fighter, weapon: WeaponId) -> Option<Reach> {
        weapons::reach(who, weapon)
    }

    fn threatens(&self, who: Fighter, there: Footprint) -> bool {
        targeting::threatens(who, there)
    }

    fn has_cover(&self, who: Fighter, there: Footprint) -> bool {
        targeting::only_through_cover(who, there)
    }

    fn guards(&self, who: Fighter, mover: Option<CreatureId>, there: Footprint) -> bool {
        opportunity::against(who, mover, there).is_some()
    }

    fn provokes(&self, who: Fighter, action: &Action) -> Vec<(CreatureId, Square)> {
        opportunity::foresee(who, action)
    }

    fn holds(&self, who: Fighter, other: CreatureId) -> bool {
        maneuvers::holds(who, other)
    }

    fn dropped(&self, who: Fighter, weapon: WeaponId) -> Option<Footprint> {
        maneuvers::where_dropped(who, weapon)
    }
}

impl Advice for D20 {
    fn talents(&self, creature: &Creature) -> Talents {
        outlook::talents(creature)
    }

    fn budget(&self, who: Fighter) -> Budget {
        outlook::budget(who)
    }

    fn should_finish(&self, who: Fighter, fallen: Fighter) -> bool {
        outlook::should_finish(who, fallen)
    }

    fn suits(&self, who: Fighter, weapon: WeaponId, maneuver: Maneuver) -> bool {
        outlook::suits(who, weapon, maneuver)
    }

    fn appraise(&self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
        appraisal::appraise(who, from, weapon, target)
    }

    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool {
        appraisal::can_hurt(who, target)
    }

    fn advice(&self, who: Fighter, weapon: WeaponId, target: Fighter) -> Option<Verb> {
        appraisal::advice(who, weapon, target).map(Verb::Choose)
    }

    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
        magic::forecast(who, from, spell, aim)
    }

    fn prospect(&self, who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
        maneuvers::prospect(who, from, action)
    }
}

impl Sheets for D20 {
    fn pools(&self, who: Fighter) -> [Option<Pool>; 2] {
        health::pools(who)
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

    fn remarks(&self, who: Fighter, action: &Action) -> Vec<&'static str> {
        match action.verb {
            Verb::Move(Gait::Walk | Gait::Squeeze | Gait::Tumble) => {
                vec![if self.distance(who, action) > self.speed(who) {
                    "Takes both actions"
                } else {
                    "Takes one action"
                }]
            }
            _ => Vec::new(),
        }
    }
}
