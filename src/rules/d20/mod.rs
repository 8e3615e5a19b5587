//! The `d20` ruleset: the 3.5 SRD under the house rules. `docs/rules/` explains each rule by its id, and the folders
//! here are named after its chapters.
//!
//! The `components` stand at the bottom, then the numbers derived from them (`scores`, `checks`), and then the systems.

mod abilities;
mod advice;
mod agility;
mod attacks;
mod checks;
mod components;
mod defense;
mod grappling;
mod health;
mod knockback;
mod magic;
mod maneuvers;
mod modifiers;
mod movement;
mod prelude;
mod reactions;
mod ruleset;
mod scores;
pub(super) mod senses;
pub(super) mod sheet;
mod size;
mod steps;
#[cfg(test)]
mod tests;
pub(super) mod travel;
mod turns;
mod water;
pub(super) mod words;

use bevy::ecs::world::EntityWorldMut;

use super::common;
use crate::content::{Placement, Pools};
use prelude::*;
pub use ruleset::D20;

/// Saves list the components in the order that they are tracked.
pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .equip_with(equip)
        .track_if::<SizeMultiplier>("size_multiplier", |it, who| *it == SizeMultiplier::of(who.size()))
        .track_if::<Actions>("actions", Fits::fits)
        .track_if::<Stance>("stance", |it, who| (it.foe, it.riled_by).fits(who))
        .track_if::<Wielding>("wielding", |it, who| it.weapon.fits(who))
        .track_if::<Style>("style", |it, who| it.clawed.fits(who))
        .add_plugins(&[common::turns::plugin, common::push::plugin])
        .add_plugins(&[turn::plugin, verbs::plugin, chores::plugin, waits::plugin])
        .add_plugins(&[conditions::plugin, escape::plugin, afflictions::plugin, riders::plugin, style::plugin])
        .add_plugins(&[
            walk::plugin,
            flight::plugin,
            charge::plugin,
            cliffs::plugin,
            tumbling::plugin,
            spring_attack::plugin,
        ])
        .add_plugins(&[knockback::knockback::plugin, falling::plugin, long_fall::plugin])
        .add_plugins(&[ready::plugin, volley::plugin, opportunity::plugin])
        .add_plugins(&[
            defense::defense::plugin,
            reflex_saves::plugin,
            hindrance::plugin,
            resistance::plugin,
            wards::plugin,
            dodge::plugin,
        ])
        .add_plugins(&[strikes::plugin, attack::plugin, to_hit::plugin, damage::plugin])
        .add_plugins(&[casting::plugin, resisting::plugin, outcomes::plugin, minds::plugin, mid_air::plugin])
        .add_plugins(&[family::plugin, bull_rush::plugin, trip::plugin, disarm::plugin, heavy_blows::plugin])
        .add_plugins(&[injury::plugin, harm::plugin, dying::plugin, stabilization::plugin, pain::plugin])
        .add_plugins(&[grapple::plugin, concentration::plugin, senses::plugin, swimming::plugin, drowning::plugin])
        .add_plugins(&[
            stanching::plugin,
            overrun::plugin,
            gullet::plugin,
            trample::plugin,
            swarming::plugin,
            sunder::plugin,
        ])
        .add_plugins(&[occasions::plugin, landing::plugin, places::plugin, gazes::plugin]);
}

fn equip(entity: &mut EntityWorldMut, placement: &Placement) {
    let creature = &*placement.creature;
    let weapon =
        creature.weapons.first().filter(|weapon| !gear::is_natural(weapon) && !weapon.spare).map(|_| WeaponId::MAIN);
    entity.insert((
        SizeMultiplier::of(creature.size),
        Actions { adjustment: 1, ..Actions::default() },
        Stance { flat_footed: true, ..Stance::default() },
        Wielding { weapon, loaded: true },
        Hindrance { bonds: placement.start.bonds, unburdened: false },
        <(Airborne, Climbing, Clinch, Consciousness, Dodging, Doing, Dropped, Effects)>::default(),
        <(Hampered, Opportunities, ReadiedAction, Style, Timing, ReflexSaves)>::default(),
    ));
    let Pools { outer: vitality, inner: wounds } = pools::full(creature).map(|terms| terms.map(|terms| terms.total()));
    if let Some(max) = vitality {
        entity.insert(Vitality { now: max, max });
    }
    if let Some(max) = wounds {
        entity.insert(Wounds { now: max, max });
    }
    if !creature.magic.powers.is_empty() {
        entity.insert(Expended(creature.magic.powers.iter().map(|_| Default::default()).collect()));
    }
    tally::equip(entity, creature);
    if let Some(armor) = &creature.d20().armor {
        entity.insert(ArmorDR::of(armor));
    }
}
