//! The `undnd` ruleset: house rules for the classic game. `docs/rules/undnd*.md` explain each rule by its id.

mod appraisal;
mod attacks;
mod card;
mod creature;
mod harm;
mod labels;
mod magic;
mod prelude;
mod ruleset;
pub(super) mod senses;
mod sheet;
#[cfg(test)]
mod tests;
pub(super) mod travel;
mod turns;
mod verbs;

use prelude::*;
pub use ruleset::Undnd;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Actions>("actions", |it, who| it.swings.iter().all(|swing| swing.weapon.fits(who)))
        .track_if::<Hands>("hands", Fits::fits)
        .track::<Shape>("shape");
    rulebook.equip_with(equip).add_plugins(&[super::common::turns::plugin, push::plugin, walk::plugin]);
    rulebook.add_plugins(&[muster::plugin, turn::plugin, saved::plugin, verbs::plugin, attack::plugin]);
    rulebook.add_plugins(&[fumble::plugin, riders::plugin, health::plugin, healing::plugin, knockback::plugin]);
    rulebook.add_plugins(&[
        wrestling::plugin,
        effects::plugin,
        frenzy::plugin,
        casting::plugin,
        senses::plugin,
        swimming::plugin,
    ]);
}

fn equip(entity: &mut EntityWorldMut, placement: &Placement) {
    let creature = &*placement.creature;
    let hits = creature.usual_hits();
    entity.insert((
        Hits { now: hits, max: hits },
        Wounds::default(),
        Actions::default(),
        Moved::default(),
        Hands::of(creature),
        Style::default(),
        SavedAction::default(),
        Effects::default(),
        Held::default(),
        Frenzy::default(),
        Shape::default(),
        CastingPoints::of(creature),
    ));
}
