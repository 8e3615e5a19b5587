//! What abilities do to places, and to where their bearers are: zones, teleporting, moving, dispelling and dousing.
//!
//! A ruleset calls [`let_go`] for every ability and [`falls_on`] for every effect on a creature, and handles
//! [`travel::Relocated`], [`dispelling::Dispelled`] and [`Leaves`].

pub mod afar;
pub mod breaking;
pub mod dispelling;
mod siting;
mod teleporting;
pub mod things;
pub mod travel;
pub mod zones;

use super::abilities::{picking, sequels};
use super::prelude::*;
use crate::content::{ByRules, Shape};
use crate::grid::Patch;

/// One effect of an ability that `bearer` has let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Working {
    pub bearer: CreatureId,
    pub borne: Borne,
    /// Its place among the ability's effects.
    pub effect: usize,
    pub level: i32,
    /// The levels by which its slot was above the spell's own.
    pub higher: u8,
}

/// Where an ability has come down.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Site {
    patch: Patch,
    /// In half squares.
    from: (i32, i32),
    /// Where its bearer has chosen to go.
    goal: Option<Footprint>,
    /// The one creature that it is aimed at.
    mark: Option<CreatureId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Works(Working, Site);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .add_plugins(&[
            zones::plugin,
            travel::plugin,
            teleporting::plugin,
            dispelling::plugin,
            things::plugin,
            breaking::plugin,
            afar::plugin,
        ])
        .on(works);
}

impl Working {
    fn read<'w>(self, anyone: Fighter<'w>) -> (&'w Spell, &'w crate::content::SpellEffect) {
        let spell = &*anyone.borne(self.borne).spell;
        (spell, &spell.effects[self.effect])
    }
}

/// Whether it does nothing to the creatures that it falls on, so that they need not be dealt with one by one.
pub fn passes_creatures_by(spell: &Spell) -> bool {
    spell.effects.iter().all(|effect| spell.is_for_the_place(effect))
}

/// What an action would fill if it were aimed so, taking no notice of walls.
pub fn patch_of(who: Fighter, spell: SpellId, aim: &Aim) -> Option<Patch> {
    let (aimer, here) = (picking::aimer(who, Borne { source: who.id, spell }).0, who.footprint());
    let of_a_creature =
        || if let Aim::Creature(it) = *aim { Some(aimer.patch_about(who.other(it).footprint())) } else { None };
    aimer.patch(here, aim, true).or_else(of_a_creature).map(|it| it.0)
}

/// The zones that it would make there.
pub fn foreseen(who: Fighter, spell: SpellId, aim: &Aim) -> Option<Vec<Area>> {
    let (patch, borne, power) = (patch_of(who, spell, aim)?, Borne { source: who.id, spell }, who.power(spell));
    let Clock { round, turn, .. } = *who.clock();
    let area = |(effect, it): (usize, &crate::content::SpellEffect)| {
        let EffectKind::Zone(_, ground) = &it.kind else { return None };
        let rounds = it.rounds.or(power.spell.rounds).map(|it| it.at(picking::caster_level(who, power)).mean() / 100);
        let (patch, until) = (
            zones::filled(who, zones::lie(who, patch.clone(), it), ground, power.spell.level),
            rounds.map(|it| round + it.max(1) as u32),
        );
        Some(Area {
            borne,
            effect,
            patch,
            from: who.footprint().centre(),
            made: (round, turn),
            until,
            is_kept_up: false,
            higher: 0,
            mark: None,
            dents: Vec::new(),
        })
    };
    Some(power.spell.effects.iter().enumerate().filter_map(area).collect())
}

/// Of an ability that takes its bearer to a place of its choosing.
pub fn journey(who: Fighter<'_>, spell: SpellId) -> Option<travel::Journey<'_>> {
    let power = who.power(spell);
    Some(travel::Journey { who, effect: power.spell.journey()?, level: picking::caster_level(who, power) })
}

/// Whether it would go anywhere by such an ability, if the rules picked the place.
pub fn would_go(who: Fighter, spell: SpellId) -> bool {
    journey(who, spell).is_some_and(|it| it.unchosen(false).is_some())
}

/// Whether using it would end a zone that its bearer is keeping up, with an enemy in it.
pub fn would_end_a_zone(who: Fighter, spell: SpellId) -> bool {
    let is_of_use =
        |area: &Area| who.enemies().any(|it| area.holds(who, it.footprint())) || area.made.0 + 2 > who.clock().round;
    who.areas().iter().any(|area| area.is_kept_up && area.borne.source == who.id && is_of_use(area))
        && needs_concentration(who, Borne { source: who.id, spell })
}

/// Call after queueing what an ability does to its `targets`. There is no `aim` if nobody chose it.
pub fn let_go(aimer: Aimer, flow: &mut Flow, working: Working, aim: Option<&Aim>, targets: &[Target]) {
    let (me, spell, borne) = (aimer.who, aimer.spell, working.borne);
    let sweeps = |kind: &EffectKind| matches!(kind, EffectKind::Dispel(_) | EffectKind::Douse);
    let site = || {
        let first = targets.first().map_or(me, |it| me.other(it.who)).footprint();
        let guessed = if aimer.kind() == AimKind::Square { Aim::onto(first) } else { Aim::Nothing };
        let mark = targets.first().map(|it| it.who).filter(|_| aimer.kind() == AimKind::Creature);
        // One that follows from another spreads from the creature that it has fallen on.
        let is_sequel = aim.is_none() && matches!(aimer.shape, Shape::Burst(_)) && sequels::leader(me, borne).is_some();
        let aimed =
            aimer.patch(me.footprint(), aim.unwrap_or(&guessed), false).filter(|_| !is_sequel && mark.is_none());
        let (patch, from) = aimed.unwrap_or_else(|| aimer.patch_about(first));
        Site { patch, from, goal: aim.and_then(|aim| aimer.goal(aim).or(spell.works().and(aim.spot()))), mark }
    };
    breaking::sweep(me, flow, working, || site().patch);
    for (effect, it) in spell.effects.iter().enumerate() {
        if spell.is_for_the_place(it) || sweeps(&it.kind) && aim::is_area(aimer.shape) {
            flow.then(Works(Working { effect, ..working }, site()));
        }
    }
}

/// Call for each effect that falls on a creature and is none of the ruleset's own.
pub fn falls_on(who: Fighter, flow: &mut Flow, working: Working) {
    match working.read(who) {
        (spell, effect) if spell.is_for_the_place(effect) => {}
        (_, effect) => match effect.kind {
            EffectKind::Teleport(_) | EffectKind::Move { .. } => flow.then(travel::SetsOff(working, who.id, None)),
            EffectKind::Dispel(_) => dispelling::against_creature(who, flow, working),
            EffectKind::Discharge => flow.then(dispelling::Dispelled(working.bearer, who.root_of(working.borne))),
            EffectKind::Departs => flow.then(super::abilities::comings::Quits(who.id)),
            EffectKind::Douse => flow.then(dispelling::Drenches(working, who.id)),
            _ => {}
        },
    }
}

fn works(In(Works(working, site)): In<Works>, fight: Fight, mut flow: Flow) -> Asked {
    let bearer = fight.fighter(working.bearer);
    let (spell, effect) = working.read(bearer);
    let is_spared =
        spell.is_for_the_place(effect) && bearer.is_here() && !sequels::suits(effect, bearer, bearer, Some(i32::MAX));
    if is_spared || !sequels::happens(&mut flow, effect, bearer, bearer)? {
        return Ok(());
    }
    match effect.kind {
        EffectKind::Zone(..) => {
            let is_kept_up = needs_concentration(bearer, working.borne);
            let mark = site.mark.filter(|_| effect.is_a_thing());
            let beside = |it| things::beside(bearer, bearer.other(it), bearer.footprint().centre());
            let doorway = site.goal.filter(|_| effect.locks()).and_then(|it| afar::doorway(bearer, it.at));
            let (patch, from) = mark.map_or((doorway.unwrap_or(site.patch), site.from), beside);
            flow.then(zones::Makes { working, patch, from, is_kept_up, mark });
        }
        EffectKind::Works(what) => site.goal.into_iter().for_each(|it| flow.then(afar::Tends(bearer.id, what, it.at))),
        EffectKind::Sends(_) => {
            let goal = site.mark.map_or(things::Goal::Toward(site.from), things::Goal::Beside);
            bearer.zone_bearing(spell).into_iter().for_each(|(it, by)| flow.then(things::Sent(it.clone(), by, goal)));
        }
        EffectKind::Dispel(_) => dispelling::against_zones(bearer, &mut flow, working, &site.patch),
        EffectKind::Douse => flow.then(dispelling::Douses(working, site.patch)),
        _ => flow.then(travel::SetsOff(working, bearer.id, site.goal)),
    }
    Ok(())
}

/// That of a spell covers the abilities within it.
fn needs_concentration(anyone: Fighter, borne: Borne) -> bool {
    matches!(&anyone.borne(anyone.root_of(borne)).spell.sheet, ByRules::Fifth(sheet) if sheet.concentration)
}
