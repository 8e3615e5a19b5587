//! `grappling`: who has hold of whom, and what that does to everything else that they might do.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::battle::*;
use crate::grid::Footprint;
use crate::rules::d20::ready::ReadiedAction;
use crate::rules::d20::{concentration, effects, weapons};

/// One creature's side of a grapple with another, which has the same in return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hold {
    pub other: CreatureId,
    /// What it took hold with, if it was the one to start it.
    pub grip: Option<WeaponId>,
    pub pins: bool,
    /// Where it stood. A hold does not outlast being moved from there.
    anchor: Footprint,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clinch(Vec<Hold>);

impl Fits for Clinch {
    fn fits(&self, who: Fighter) -> bool {
        let is_mutual = |other| other != who.id && hold(who.other(other), who.id).is_some();
        self.0.iter().all(|it| (it.other, it.anchor).fits(who) && it.grip.fits(who) && is_mutual(it.other))
    }
}

fn recorded(who: Fighter, other: CreatureId) -> Option<Hold> {
    who.get::<Clinch>().0.iter().copied().find(|hold| hold.other == other)
}

fn is_firm(who: Fighter, other: CreatureId) -> bool {
    let steady = |one: Fighter, other| {
        recorded(one, other).is_some_and(|hold| hold.anchor == one.footprint())
            && one.is_active()
            && !effects::is_helpless(one)
    };
    steady(who, other) && steady(who.other(other), who.id)
}

/// A push or a fall breaks a hold at once, although only [`loosen`] clears it away.
pub fn all(who: Fighter<'_>) -> impl Iterator<Item = Hold> {
    who.get::<Clinch>().0.iter().copied().filter(move |hold| is_firm(who, hold.other))
}

pub fn hold(who: Fighter, other: CreatureId) -> Option<Hold> {
    all(who).find(|hold| hold.other == other)
}

pub fn holds(who: Fighter, other: CreatureId) -> bool {
    hold(who, other).is_some()
}

#[inline(always)]
pub fn is_grappling(who: Fighter) -> bool {
    !who.get::<Clinch>().0.is_empty() && has_a_firm_hold(who)
}

#[cold]
fn has_a_firm_hold(who: Fighter) -> bool {
    all(who).next().is_some()
}

pub fn pinner(who: Fighter) -> Option<CreatureId> {
    all(who).map(|hold| hold.other).find(|&other| recorded(who.other(other), who.id).is_some_and(|hold| hold.pins))
}

#[inline]
pub fn is_pinned(who: Fighter) -> bool {
    is_grappling(who) && pinner(who).is_some()
}

/// Whom it is pinning.
pub fn prisoner(who: Fighter) -> Option<CreatureId> {
    all(who).find(|hold| hold.pins).map(|hold| hold.other)
}

/// Whether it is too busy to dodge this attacker.
#[inline]
pub fn is_exposed(who: Fighter, attacker: Option<CreatureId>) -> bool {
    is_grappling(who) && attacker.is_none_or(|attacker| !holds(who, attacker))
}

/// Whether a blow from this centre comes from inside its grapple.
pub fn shares_centre(who: Fighter, from: (i32, i32)) -> bool {
    // The blow may just have dropped it, so this goes by the holds as they were.
    who.get::<Clinch>().0.iter().any(|hold| who.other(hold.other).footprint().centre() == from)
}

#[inline]
pub fn allows(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    if !is_grappling(who) {
        return Ok(());
    }
    match verb {
        Verb::EndTurn | Verb::Choose(_) | Verb::Maneuver(Maneuver::Escape) => Ok(()),
        _ if is_pinned(who) => Err(Refusal("It is pinned.")),
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::StandUp => Ok(()),
        Verb::Maneuver(maneuver) if maneuver.is_wrestling() || maneuver == Maneuver::Disarm => Ok(()),
        Verb::Wield(weapon) if who.weapons().any(|(id, _)| id == weapon) => can_fight_with(who, weapon),
        _ => Err(Refusal("It cannot do that in a grapple.")),
    }
}

pub fn can_fight_with(who: Fighter, weapon: WeaponId) -> Result<(), Refusal> {
    if !is_grappling(who) {
        return Ok(());
    }
    let weapon = who.weapon(weapon);
    let handy = weapon.missile.is_none() && (weapons::is_light(weapon) || weapons::is_natural(weapon));
    require(handy, "Only a light or natural weapon is any use in a grapple.")?;
    require(weapon.handling.unarmed || prisoner(who).is_none(), "It needs both hands to keep up the pin.")
}

/// For a creature in a grapple, whether a weapon gets to the target. Distance and cover do not come into it.
pub fn line_within(who: Fighter, weapon: WeaponId, target: Option<CreatureId>) -> Result<(), Refusal> {
    can_fight_with(who, weapon)?;
    require(target.is_some_and(|target| holds(who, target)), "It can reach only those that it is grappling.")
}

pub fn join(world: &mut World, who: CreatureId, target: CreatureId, grip: WeaponId) {
    loosen(world);
    for (one, other, grip) in [(who, target, Some(grip)), (target, who, None)] {
        let (anchor, fresh) = (world.fighter(one).footprint(), !is_grappling(world.fighter(one)));
        world.edit::<Clinch>(one).0.push(Hold { other, grip, pins: false, anchor });
        *world.edit(one) = ReadiedAction::Nothing;
        if fresh {
            world.record("grappling", Happening::Condition { who: one, word: "grappling", on: true });
        }
        concentration::hold_back(world, one);
    }
}

pub fn part(world: &mut World, who: CreatureId, other: CreatureId) {
    for (one, other) in [(who, other), (other, who)] {
        let holds = &mut world.edit::<Clinch>(one).0;
        holds.retain(|hold| hold.other != other);
        if holds.is_empty() && world.fighter(one).is_active() {
            world.record("grappling", Happening::Condition { who: one, word: "grappling", on: false });
        }
    }
}

/// Clears away every hold that has been broken.
#[inline]
pub fn loosen(world: &mut World) {
    if world.fighters().any(|who| !who.get::<Clinch>().0.is_empty()) {
        part_the_broken(world);
    }
}

#[cold]
fn part_the_broken(world: &mut World) {
    let broken = |who: Fighter| {
        who.get::<Clinch>().0.iter().find(|hold| !is_firm(who, hold.other)).map(|hold| (who.id, hold.other))
    };
    let next = |world: &World| world.fighters().find_map(broken);
    while let Some((who, other)) = next(world) {
        part(world, who, other);
    }
}

/// Moves a creature without breaking its holds.
pub fn carry(world: &mut World, who: CreatureId, to: Footprint) {
    world.edit::<Position>(who).footprint = to;
    world.edit::<Clinch>(who).0.iter_mut().for_each(|hold| hold.anchor = to);
}

pub fn set_pin(world: &mut World, who: CreatureId, target: CreatureId, pins: bool) {
    world.edit::<Clinch>(who).0.iter_mut().filter(|hold| hold.other == target).for_each(|hold| hold.pins = pins);
    world.record("pin", Happening::Condition { who: target, word: "pinned", on: pins });
}

pub fn end_pins_by(world: &mut World, who: CreatureId) {
    if let Some(target) = prisoner(world.fighter(who)) {
        set_pin(world, who, target, false);
    }
}

pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    all(who).map(move |hold| {
        let (how, rule) = match pinner(who) {
            Some(pinner) if pinner == hold.other => ("Pinned by", "pin"),
            _ if hold.pins => ("Pinning", "pin"),
            _ => ("Grappling", "grappling"),
        };
        Condition { name: format!("{how} {}", who.other(hold.other).name()), badge: Some("grab"), rule }
    })
}
