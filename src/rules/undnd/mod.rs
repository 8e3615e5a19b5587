//! The `undnd` ruleset: house rules for the classic game. `docs/rules/undnd*.md` explain each rule by its id.

mod actions;
mod appraisal;
mod armor;
mod attack;
mod card;
mod effects;
mod frenzy;
mod fumble;
mod healing;
mod health;
mod knockback;
mod magic;
mod muster;
mod riders;
mod saved;
mod saves;
mod sheet;
#[cfg(test)]
mod tests;
mod to_hit;
mod totem;
pub(super) mod travel;
mod turn;
mod verbs;
mod weapons;
mod words;
mod wrestling;

use bevy::ecs::prelude::*;

use super::common::{self, aim, cliffs, room, routes, squeezing, walk};
use crate::battle::*;
use crate::content::{Creature, Placement};
use crate::grid::{Feet, Footprint, Pace, Paths, Reach, Square};

pub struct Undnd;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<actions::Actions>("actions", |it, who| it.swings.iter().all(|swing| swing.weapon.fits(who)))
        .track_if::<weapons::Hands>("hands", Fits::fits)
        .track::<totem::Shape>("shape");
    rulebook.equip_with(equip).add_plugins(&[
        common::turns::plugin,
        common::push::plugin,
        walk::plugin,
        muster::plugin,
        turn::plugin,
        verbs::plugin,
        saved::plugin,
        attack::plugin,
        fumble::plugin,
        riders::plugin,
        health::plugin,
        healing::plugin,
        knockback::plugin,
        wrestling::plugin,
        effects::plugin,
        frenzy::plugin,
        magic::plugin,
    ]);
}

fn equip(entity: &mut EntityWorldMut, placement: &Placement) {
    let creature = &*placement.creature;
    health::equip(entity, creature);
    entity.insert((
        actions::Actions::default(),
        walk::Moved::default(),
        weapons::Hands::of(creature),
        attack::Style::default(),
        saved::SavedAction::default(),
        effects::Effects::default(),
        wrestling::Held::default(),
        frenzy::Frenzy::default(),
        totem::Shape::default(),
        magic::CastingPoints::of(creature),
    ));
}

impl Ruleset for Undnd {
    fn name(&self) -> &'static str {
        "undnd"
    }

    fn wording(&self) -> Wording {
        Wording {
            defense: "Number needed",
            protection: "armor",
            initiative_die: "d6",
            critical: "a 20 always hits, for double damage",
            inflicted: "damage past armor",
            hold: "Save it",
            held: "saved",
        }
    }

    fn rolls_initiative_each_round(&self) -> bool {
        true
    }
}

impl Legality for Undnd {
    fn can_act(&self, who: Fighter) -> bool {
        actions::can_act(who)
    }

    fn compulsion(&self, who: Fighter) -> Option<Action> {
        frenzy::compulsion(who)
    }

    fn verbs(&self, who: Fighter) -> Vec<Verb> {
        verbs::list(who)
    }

    fn aim_kind(&self, who: Fighter, verb: Verb) -> AimKind {
        verbs::aim_kind(who, verb)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        verbs::available(who, verb)
    }

    fn legal(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        verbs::legal(who, action)
    }

    fn affected(&self, who: Fighter, action: &Action) -> Affected {
        match action.verb {
            Verb::Cast(spell) => magic::affected(who, spell, &action.aim),
            _ => aim::its_target(action),
        }
    }

    fn uses_left(&self, who: Fighter, spell: SpellId) -> Option<u8> {
        magic::uses_left(who, spell)
    }

    fn charmer(&self, who: Fighter) -> Option<CreatureId> {
        effects::charmer(who)
    }
}

impl Movement for Undnd {
    fn speed(&self, who: Fighter) -> Feet {
        actions::speed(who)
    }

    fn pace(&self, who: Fighter, gait: Gait) -> Pace {
        let limit = if actions::can_walk(who).is_ok() { actions::movement_left(who) } else { Feet(0) };
        Pace { hampering: squeezing::hampering(who, gait), ..Pace::walk(limit) }
    }

    fn paths(&self, who: Fighter, gait: Gait, so_far: &[Square]) -> Paths {
        routes::paths(who, gait, so_far)
    }

    fn route(&self, who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal> {
        let path = routes::route(who, gait, so_far, to)?;
        verbs::legal(who, &gait.along(&path[..])).map(|()| path)
    }

    fn distance(&self, who: Fighter, action: &Action) -> Feet {
        routes::distance(who, action)
    }

    fn cliff_effort(&self, who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
        cliffs::effort(who, gait, rise)
    }

    fn has_room(&self, who: Fighter, there: Footprint) -> bool {
        room::may_stop(who, there)
    }
}

impl Threats for Undnd {
    fn weapon(&self, who: Fighter) -> Option<WeaponId> {
        Some(weapons::main(who))
    }

    fn reach(&self, who: Fighter, weapon: WeaponId) -> Option<Reach> {
        weapons::reach(who, weapon)
    }

    fn threatens(&self, who: Fighter, there: Footprint) -> bool {
        let weapon = weapons::main(who);
        let reaches = || weapons::line(who, who.footprint(), weapon, None, there).is_ok();
        actions::can_act(who) && weapons::reach(who, weapon).is_some() && reaches()
    }

    fn guards(&self, who: Fighter, mover: Option<CreatureId>, there: Footprint) -> bool {
        saved::guards(who, mover, there)
    }

    fn holds(&self, who: Fighter, other: CreatureId) -> bool {
        wrestling::is_locked_with(who, who.other(other))
    }

    fn dropped(&self, who: Fighter, weapon: WeaponId) -> Option<Footprint> {
        weapons::where_dropped(who, weapon)
    }
}

impl Advice for Undnd {
    fn talents(&self, creature: &Creature) -> Talents {
        appraisal::talents(creature)
    }

    fn budget(&self, who: Fighter) -> Budget {
        let (actions, stride) = (who.get::<actions::Actions>(), self.pace(who, Gait::Walk).limit);
        let (can_act, has_attacks_left) = (actions.has_action, !actions.swings.is_empty());
        Budget {
            can_act,
            approach: if can_act { actions::free_movement(who).min(stride) } else { Feet(0) },
            stride,
            remainder: who.get::<walk::Moved>().remainder,
            has_attacks_left,
            is_waiting: who.get::<saved::SavedAction>().0.is_some(),
            ..Budget::default()
        }
    }

    fn appraise(&self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
        appraisal::appraise(who, from, weapon, target)
    }

    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool {
        appraisal::can_hurt(who, target)
    }

    fn advice(&self, who: Fighter, weapon: WeaponId, target: Fighter) -> Option<Verb> {
        appraisal::advice(who, weapon, target)
    }

    fn variations(&self, who: Fighter, action: &Action) -> Vec<Verb> {
        appraisal::called_shots(who, action)
    }

    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
        magic::forecast(who, from, spell, aim)
    }

    fn prospect(&self, who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
        match action.verb {
            Verb::Maneuver(Maneuver::FirstAid) => healing::prospect(who, from, action.target()?),
            _ => wrestling::prospect(who, from, action),
        }
    }
}

impl Sheets for Undnd {
    fn pools(&self, who: Fighter) -> [Option<Pool>; 2] {
        health::pools(who).map(Some)
    }

    fn glyph<'w>(&self, who: Fighter<'w>) -> &'w str {
        &totem::body(who).glyph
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

    fn likeness(&self, who: Fighter) -> Creature {
        muster::as_rolled(who)
    }

    fn renames(&self, verb: Verb) -> Option<&'static OwnVerb> {
        words::renames(verb)
    }

    fn relabel(&self, who: Fighter, verb: Verb, label: &mut Label) {
        words::relabel(who, verb, label);
    }

    fn remarks(&self, who: Fighter, action: &Action) -> Vec<&'static str> {
        let runs = routes::distance(who, action) > actions::free_movement(who);
        Vec::from_iter(runs.then_some("A second move, which takes its action"))
    }
}
