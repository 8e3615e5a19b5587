//! `zones`: how one is made, whom it falls on, and what ends it.

use bevy::ecs::prelude::Commands;

use super::Working;
use crate::content::{Ending, Occasion, Quality};
use crate::grid::{Ground, Grounds, Patch};
use crate::rules::common::abilities::occasions::Befalls;
use crate::rules::common::abilities::tally::{self, Tally};
use crate::rules::common::prelude::*;

pub const RULE: RuleId = "zones";

/// With more than these in a fight, the oldest ends.
const MOST: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Makes {
    pub working: Working,
    pub patch: Patch,
    pub from: (i32, i32),
    pub is_kept_up: bool,
    pub mark: Option<CreatureId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ends(pub Area);

/// One of a zone's abilities comes to a creature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Touches(Area, Borne, CreatureId);

/// It waits on the agenda behind all that comes of a touch, so that two winds cannot toss a creature for ever.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Touching(Borne, CreatureId);

/// A way through a wall has ended, and whoever was in it is put out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Closes;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Area>("area").on(makes).on(ends).on(closes).on(touches).ignore::<Touching>();
}

/// Where one effect of an ability that fills `patch` lies.
pub fn lie(maker: Fighter, patch: Patch, effect: &crate::content::SpellEffect) -> Patch {
    effect.beyond.map(|feet| patch.beyond(maker.map(), maker.footprint().centre(), feet)).unwrap_or(patch)
}

/// A wall leaves a gap wherever a body is. One that stops both sight and missiles does too, though it can be crossed.
pub fn filled(anyone: Fighter, mut patch: Patch, ground: &[Ground], rank: i32) -> Patch {
    (patch.grounds, patch.rank) = (Grounds::of(ground), rank);
    if patch.grounds.meets(Grounds::BARS) || patch.grounds.has(Ground::Fog) && patch.grounds.has(Ground::Windy) {
        let bodies = || anyone.others().chain([anyone]).filter(|it| !it.is_gone());
        let is_free = |square: &Square| bodies().all(|it| !it.footprint().covers(*square));
        patch.squares = patch.squares.iter().copied().filter(is_free).collect();
    }
    // A thin wall is opened between two of its squares, so it starts under its maker.
    if patch.grounds.has(Ground::Open) {
        let squares = patch.squares.iter().copied().chain(anyone.footprint().squares()).collect();
        patch.squares = Patch::new(squares, patch.low, patch.high).squares;
    }
    patch
}

/// A gas gets no farther from a point than a zone that stops it.
pub fn spread(anyone: Fighter, mut patch: Patch, borne: Borne, from: (i32, i32)) -> Patch {
    if anyone.borne(borne).spell.gas {
        let place = |at: Square| anyone.map().place(Footprint::single(at));
        let corner = crate::grid::around_corner(Square::new((from.0 / 2) as i16, (from.1 / 2) as i16));
        let is_open = |&at: &Square| {
            corner.squares().any(|it| anyone.map().contains(it) && !anyone.is_gas_stopped(place(it), place(at)))
        };
        patch.squares = patch.squares.iter().copied().filter(is_open).collect();
    }
    patch
}

fn makes(In(step): In<Makes>, mut fight: FightMut<Clock>, mut commands: Commands, mut flow: Flow) -> Asked {
    let Makes { working: working @ Working { bearer, borne, effect, level, higher }, patch, from, is_kept_up, mark } =
        step;
    let maker = fight.fighter(bearer);
    let (spell, it) = working.read(maker);
    let EffectKind::Zone(_, ground) = &it.kind else { return Ok(()) };
    let (Clock { round, turn, .. }, mut until) = (fight.clock(), None);
    if let Some(dice) = it.rounds.or(spell.rounds).map(|it| it.at(level)) {
        let (rolled, rounds) = flow.roll(bearer, "Rounds", dice, |total| total.max(1) as u32)?;
        if dice.count > 0 {
            flow.record(RULE, Happening::Rolls { who: bearer, purpose: "Rounds", rolled, outcome: "" });
        }
        until = Some(round + rounds);
    }
    let patch = spread(maker, filled(maker, lie(maker, patch, it), ground, spell.level), borne, from);
    // It may have lost its hold on the spell to the spell's own first effects.
    if patch.squares.is_empty() && it.beyond.is_some() {
        return Ok(());
    }
    if patch.squares.is_empty() || is_kept_up && !maker.is_active() {
        flow.note(RULE, bearer, "makes nothing that lasts");
        return Ok(());
    }
    let area =
        Area { borne, effect, patch, from, made: (*round, *turn), until, is_kept_up, higher, mark, dents: Vec::new() };
    flow.open(
        RULE,
        Happening::Zone { who: borne.source, name: spell.name, squares: area.patch.squares.len(), on: true },
    );
    // Its maker can direct only one.
    let is_directed = it.kind.inner().iter().any(|it| it.when.is_chosen());
    let is_same = |old: &&Area| (old.borne, old.effect) == (borne, effect) && (is_directed || old.patch == area.patch);
    let crowded_out = maker.areas().first().filter(|_| maker.areas().len() >= MOST);
    let old = maker.areas().iter().find(is_same).or(crowded_out).cloned();

    // An ability with effects of its own has already done what it does to those who are there.
    let inside = fight
        .fighters()
        .filter(|it| !targeting::is_out(*it) && it.swallower().is_none() && area.holds(*it, it.footprint()));
    let inside =
        Vec::from_iter(inside.filter(|_| super::passes_creatures_by(spell) && !it.each_square).map(|it| it.id));
    let is_hurt = |&who: &CreatureId| {
        let harms = |it: &Borne| !maker.borne(*it).spell.is_kindly() && works_on(fight.fighter(who), &area, *it);
        who != bearer && spell.when.is_chosen() && area.bearing(maker, Occasion::Near).iter().any(harms)
    };
    let wronged = Vec::from_iter(inside.iter().copied().filter(is_hurt));
    inside.iter().for_each(|&who| touch(fight.fighter(who), &mut flow, &area));
    if !wronged.is_empty() {
        hiding::note_attack(maker, &mut flow);
    }
    wronged.into_iter().for_each(|who| goals::note_attack(fight.lens(), &mut flow, bearer, who));
    commands.queue(change_areas(move |areas| {
        areas.retain(|it| Some(it) != old.as_ref());
        areas.push(area);
    }));
    Ok(())
}

fn ends(In(Ends(area)): In<Ends>, fight: Fight, mut commands: Commands, mut flow: Flow) {
    let maker = fight.fighter(area.borne.source);
    if maker.areas().contains(&area) {
        let (name, squares) = (area.name(maker), area.patch.squares.len());
        flow.record(RULE, Happening::Zone { who: maker.id, name, squares, on: false });
        if area.patch.grounds.has(Ground::Open) {
            flow.then(Closes);
        }
        commands.queue(change_areas(move |areas| areas.retain(|it| *it != area)));
    }
}

fn closes(_: In<Closes>, mut fight: FightMut<Position>, mut flow: Flow) {
    for who in fight.ids() {
        let one = fight.fighter(who);
        if !one.is_gone()
            && !one.map().fits(one.footprint())
            && let Some(to) = room::nearest_free(one, None)
        {
            room::put(fight.lens(), &mut flow, who, to, RULE);
        }
    }
}

/// Takes these squares out of a zone. What a wall bears stays in the breach.
pub fn shrink(anyone: Fighter, commands: &mut Commands, flow: &mut Flow, area: Area, lost: &[Square]) {
    let squares = area.patch.squares.iter().copied().filter(|it| !lost.contains(it)).collect();
    let rest = Area { patch: Patch { squares, ..area.patch.clone() }, ..area.clone() };
    let (who, name, squares) = (area.borne.source, area.name(anyone), rest.patch.squares.len());
    flow.record(RULE, Happening::Zone { who, name, squares, on: squares > 0 });
    let lingers = area.patch.grounds.meets(Grounds::BARS) && !area.bearing(anyone, Occasion::Near).is_empty();
    let gap = Patch::new(lost.to_vec(), area.patch.low, area.patch.high);
    let breach = lingers.then(|| Area { patch: gap, dents: Vec::new(), ..area.clone() });
    commands.queue(change_areas(move |areas| {
        areas.extend(breach);
        areas.iter_mut().filter(|it| **it == area).for_each(|it| *it = rest.clone());
        areas.retain(|it| !it.patch.squares.is_empty());
    }));
}

/// Queues the end of those that `is_over` picks. `anyone` is a way into the fight.
pub fn end(anyone: Fighter, flow: &mut Flow, is_over: impl Fn(&Area) -> bool) {
    anyone.areas().iter().filter(|area| is_over(area)).for_each(|area| flow.then(Ends(area.clone())));
}

/// Call for every attack.
pub fn note_attack(who: Fighter, flow: &mut Flow) {
    end(who, flow, |area| area.written(who).until.contains(&Ending::Attacks) && area.holds(who, who.footprint()));
}

/// Call as each turn is about to start.
pub fn expire(anyone: Fighter, flow: &mut Flow) {
    let Clock { round, turn, order, .. } = anyone.clock();
    end(anyone, flow, |area| {
        let maker = anyone.other(area.borne.source);
        let place = order.iter().position(|&it| it == area.borne.source).unwrap_or(0);
        area.until.is_some_and(|until| (until, place) <= (*round, *turn))
            || !maker.is_here()
            || area.written(anyone).until.contains(&Ending::SourceFalls) && !maker.is_active()
    });
}

/// Whether one of a zone's abilities is for this creature.
pub fn works_on(who: Fighter, area: &Area, borne: Borne) -> bool {
    let (maker, spell, rules) = (who.other(borne.source), &*who.borne(borne).spell, who.rules());
    let aimer = Aimer { who: maker, spell, shape: spell.shape, range: Feet(0), is_harmful: !spell.is_kindly() };
    maker.is_here()
        && aimer.suits(who, Some(maker)).is_ok()
        && who.meets(&spell.during, Some(maker))
        && !tally::spares(borne, who)
        && !spell.descriptor.is_some_and(|it| aimer.is_harmful && rules.is_immune(who, it))
        && !(area.patch.grounds.has(Ground::Web) && who.has_quality(Quality::WebWalker))
}

fn touch(who: Fighter, flow: &mut Flow, area: &Area) {
    area.bearing(who, Occasion::Near).into_iter().for_each(|borne| flow.then(Touches(area.clone(), borne, who.id)));
}

/// Whoever is in a zone at its first turn since that was made has had its touch for that round already.
pub fn turn_starts(who: Fighter, flow: &mut Flow) {
    let now = (who.clock().round, who.clock().turn);
    let is_due = |area: &&Area| now >= (area.made.0 + 1, area.made.1) && !area.written(who).each_square;
    who.areas_here().filter(is_due).for_each(|area| touch(who, flow, area));
}

/// Call when it has come from off the map.
pub fn arrive(who: Fighter, flow: &mut Flow) {
    who.areas_here().for_each(|area| touch(who, flow, area));
}

/// Call whenever it has been moved, by any means.
pub fn enter(who: Fighter, flow: &mut Flow, from: Footprint) {
    let is_entered = |area: &&Area| !area.holds(who, from) || area.written(who).each_square && from != who.footprint();
    who.areas_here().filter(is_entered).for_each(|area| touch(who, flow, area));
    for borne in who.strained_barriers(from) {
        flow.note("barriers", who.id, "forces its barrier against a creature, and breaks it");
        flow.then(super::dispelling::Dispelled(who.id, who.root_of(borne)));
    }
}

fn touches(In(Touches(area, borne, who)): In<Touches>, mut fight: FightMut<Tally>, mut flow: Flow) {
    let (victim, source) = (fight.fighter(who), borne.source);
    let spell = &victim.borne(borne).spell;
    let is_stale = |kind: &EffectKind| match *kind {
        EffectKind::Condition(status) => spell.rounds.is_none() && victim.rules().has_status(victim, status),
        EffectKind::Prone => victim.posture() == Posture::Prone,
        _ => false,
    };
    // One that has been flung right through is cut or burnt, but nothing there keeps hold of it.
    let is_reached = area.holds(victim, victim.footprint()) || spell.damage().is_some();
    if targeting::is_out(victim)
        || !is_reached
        || !victim.areas().contains(&area)
        || !works_on(victim, &area, borne)
        || !tally::is_ready(victim.other(source), borne)
        || spell.effects.iter().all(|it| it.rounds.is_none() && is_stale(&it.kind))
        || flow.waiting::<Touching>().any(|it| *it == Touching(borne, who))
    {
        return;
    }
    // Its harm comes from all round, so only a wind has a way to push.
    let blows = spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Push(_) | EffectKind::Pull(_)));
    let targets = vec![Target { who, cover: false, from: if blows { area.from } else { victim.footprint().centre() } }];
    flow.open(RULE, Happening::Arises { who, source, spell: borne.spell, name: spell.name, target: Some(who) });
    if area.written(victim).once {
        flow.then(Ends(area));
    }
    tally::spend(fight.lens(), source, borne, 0);
    tally::note_reached(fight.lens(), borne, &targets);
    flow.then(Befalls { bearer: source, borne, targets });
    flow.then(Touching(borne, who));
}
