//! Whom an ability falls on when nobody aims it.

use super::tally;
use crate::content::{Immunity, Occasion, Shape};
use crate::rules::common::prelude::*;

/// Before any effect on it. A potion or an item is as weak as its spell can be.
pub fn caster_level(source: Fighter, power: &Power) -> i32 {
    let magic = &source.creature().magic;
    let level = power.caster_level.unwrap_or(match power.origin {
        Origin::Potion | Origin::Item => (2 * power.spell.level - 1).max(1),
        _ => magic.caster_level.unwrap_or(source.creature().hit_dice),
    });
    level.max(magic.caster_level.filter(|_| power.is_staff).unwrap_or(0))
}

pub(in crate::rules::common) fn aimer(bearer: Fighter<'_>, borne: Borne) -> (Aimer<'_>, i32) {
    let power = bearer.borne(borne);
    let (spell, level) = (&*power.spell, caster_level(bearer.other(borne.source), power));
    let range = Feet(spell.range.at(level).max(0));
    (Aimer { who: bearer, spell, shape: spell.shape, range, is_harmful: !spell.is_kindly() }, level)
}

/// Whether the victim could meet the eyes of one with a gaze. Its own kind are proof against that.
pub fn can_meet_eyes(victim: Fighter, bearer: Fighter) -> bool {
    victim.is_awake()
        && victim.sees(bearer)
        && !victim.creature().senses.blind
        && !victim.rules().has_status(victim, Status::Blinded)
        && !victim.rules().is_immune(victim, Immunity::Gazes)
        && victim.creature().kind != bearer.creature().kind
        && !(bearer.is_invisible() && victim.creature().senses.blindsight > Feet(0))
}

/// Whether there is anything for it to do to a creature. What works of itself passes the rest over in silence.
fn matters_to(victim: Fighter, bearer: Fighter, borne: Borne) -> bool {
    let (spell, rules) = (&*bearer.borne(borne).spell, victim.rules());
    let is_stale = |kind: &EffectKind| matches!(*kind, EffectKind::Condition(it) if rules.has_status(victim, it));
    let recurs = spell.when == Occasion::Near || aim::is_area(spell.shape);
    let is_immune = || spell.descriptor.is_some_and(|it| !spell.is_kindly() && rules.is_immune(victim, it));
    !(tally::spares(borne, victim)
        || is_immune()
        || spell.gaze && !can_meet_eyes(victim, bearer)
        || recurs && spell.effects.iter().all(|effect| is_stale(&effect.kind)))
}

/// For an ability whose occasion has come.
pub(super) fn unchosen(bearer: Fighter, borne: Borne, other: Option<Fighter>) -> Vec<Target> {
    let (aimer, level) = aimer(bearer, borne);
    let (spell, here) = (aimer.spell, bearer.footprint());
    let target = |it: Fighter| Target { who: it.id, cover: false, from: here.centre() };
    let is_within = |it: Fighter, feet: Feet| {
        it.id == bearer.id
            || bearer.place().distance(it.place()) <= feet && bearer.map().sees(bearer.place(), it.place())
    };
    let mut targets = match (spell.when, spell.shape, other) {
        (_, Shape::Caster, _) => {
            let suits = aimer.suits(bearer, other).is_ok() && !tally::spares(borne, bearer);
            Vec::from_iter(suits.then(|| target(bearer)))
        }
        (Occasion::Near, Shape::Burst(feet) | Shape::Cone(feet) | Shape::Line(feet) | Shape::Cube(feet), Some(it)) => {
            Vec::from_iter((aimer.picks(it).is_ok() && is_within(it, feet)).then(|| target(it)))
        }
        (when, Shape::Target, Some(it)) => {
            let is_there = matches!(when, Occasion::Kills | Occasion::Fells) || !targeting::is_out(it);
            let is_reached = aimer.range == Feet(0) && when != Occasion::Near || is_within(it, aimer.range);
            Vec::from_iter((is_there && is_reached && aimer.suits(it, Some(bearer)).is_ok()).then(|| target(it)))
        }
        (_, Shape::Target, None) if spell.effects.iter().all(|effect| effect.on_self) => vec![target(bearer)],
        (_, _, Some(it)) => toward(aimer, it),
        _ if aim::kind(spell.shape, aimer.range) == AimKind::Nothing => toward(aimer, bearer),
        (when, ..) if when.has_other() => Vec::new(),
        // It goes for the nearest that it can.
        _ => {
            let mut marks = Vec::from_iter(if spell.is_kindly() {
                bearer.allies().collect::<Vec<_>>()
            } else {
                bearer.enemies().collect()
            });
            marks.retain(|&it| bearer.locates(it) && matters_to(it, bearer, borne));
            marks.sort_by_key(|it| bearer.place().distance(it.place()));
            marks.into_iter().map(|it| toward(aimer, it)).find(|caught| !caught.is_empty()).unwrap_or_default()
        }
    };
    targets.retain(|it| matters_to(bearer.other(it.who), bearer, borne));
    aimer.in_order(here, aimer.nearest(here, targets, level))
}

/// As if it were aimed at that creature.
fn toward(aimer: Aimer, mark: Fighter) -> Vec<Target> {
    let here = aimer.who.footprint();
    match (aim::kind(aimer.shape, aimer.range), aimer.shape) {
        (AimKind::Square, Shape::Burst(_)) if aimer.who.place().distance(mark.place()) > aimer.range => Vec::new(),
        (AimKind::Square, Shape::Burst(_)) => about(aimer, mark),
        (AimKind::Square, _) => {
            let squares = aimer.who.compass().scan(mark.footprint().zone());
            let mut caught =
                squares.filter_map(|at| aimer.within(here, &Aim::onto(mark.footprint().moved_to(at))).ok());
            caught.find(|all| all.iter().any(|it| it.who == mark.id)).unwrap_or_default()
        }
        (AimKind::Creature, _) => aimer.within(here, &Aim::Creature(mark.id)).unwrap_or_default(),
        _ => aimer.within(here, &Aim::Nothing).unwrap_or_default(),
    }
}

/// A burst that spreads from a creature.
fn about(aimer: Aimer, middle: Fighter) -> Vec<Target> {
    let from = middle.footprint();
    let everyone = aimer.who.others().chain([aimer.who]);
    let caught = everyone.filter(|&it| aimer.picks(it).is_ok() && aimer.surrounds(from, it.footprint()));
    caught.map(|it| Target { who: it.id, cover: false, from: from.centre() }).collect()
}

/// For an ability within one that has fallen on `first`.
pub(super) fn following(bearer: Fighter, borne: Borne, first: Target) -> Vec<Target> {
    let ((aimer, level), victim) = (aimer(bearer, borne), bearer.other(first.who));
    let mut targets = match aimer.shape {
        _ if !bearer.meets(&aimer.spell.during, Some(victim)) => Vec::new(),
        Shape::Target | Shape::Ray | Shape::Touch => {
            Vec::from_iter(aimer.suits(victim, Some(bearer)).map(|()| first).ok())
        }
        Shape::Burst(_) => about(aimer, victim),
        _ => toward(aimer, victim),
    };
    targets.retain(|it| !tally::spares(borne, bearer.other(it.who)));
    aimer.in_order(bearer.footprint(), aimer.nearest(bearer.footprint(), targets, level))
}
