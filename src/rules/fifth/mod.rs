//! The `fifth` ruleset: the combat of the SRD 5.1 with its variants. `docs/rules/fifth*.md` explain each rule by its id.

mod appraisal;
mod attacks;
mod card;
mod creature;
mod harm;
mod magic;
mod prelude;
mod rolls;
mod ruleset;
pub(super) mod senses;
mod sheet;
#[cfg(test)]
mod tests;
pub(super) mod travel;
mod turns;
mod verbs;

use prelude::*;
pub use ruleset::Fifth;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.equip_with(equip).add_plugins(&[super::common::turns::plugin, push::plugin, walk::plugin]);
    rulebook.add_plugins(&[turn::plugin, movement::plugin, opportunity::plugin, ready::plugin, verbs::plugin]);
    rulebook.add_plugins(&[attack::plugin, grapple::plugin, slots::plugin, casting::plugin, conditions::plugin]);
    rulebook.add_plugins(&[
        damage::plugin,
        harm::crashes::plugin,
        death_saves::plugin,
        senses::plugin,
        swimming::plugin,
    ]);
    rulebook.add_plugins(&[occasions::plugin, outcomes::plugin, wounding::plugin, healing::plugin]);
    rulebook.add_plugins(&[
        bodies::plugin,
        gazes::plugin,
        interrupts::plugin,
        legendary::plugin,
        magic::places::plugin,
        fear::plugin,
        magic::callings::plugin,
    ]);
}

fn equip(entity: &mut EntityWorldMut, placement: &Placement) {
    let (creature, is_surprised) = (&*placement.creature, placement.start.surprised);
    entity.insert((
        Health::full(creature),
        Dying::default(),
        Actions { reaction: !is_surprised, ..Default::default() },
        Stance { is_surprised, ..Default::default() },
        Moved::default(),
        Wielding(WeaponId::MAIN),
        Readied::default(),
        Grappled::default(),
        Effects::default(),
        Bound(placement.start.bonds),
        Expended::nothing(creature),
    ));
    tally::equip(entity, creature);
}
