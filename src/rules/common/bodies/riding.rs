//! `attach` and `swallow`: getting on or into another creature, being carried by it, and getting off or out.
//!
//! A ruleset queues [`Boards`] for the effect, and handles [`Shifted`]. How a victim gets out is its affair too.

use bevy::ecs::prelude::Commands;

use crate::content::Circumstance;
use crate::rules::common::abilities::occasions::{self, Befalls};
use crate::rules::common::abilities::picking;
use crate::rules::common::prelude::*;

/// The terms on which it is carried. Only a creature that is [`Aboard`] has this.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Passenger {
    /// The DC of the check that parts the two.
    pub escape: Option<i32>,
    /// The damage that frees it, and what it has to hit.
    pub cut_out: Option<(i32, i32)>,
    /// The DC of its swallower's save against that.
    pub disgorge: Option<i32>,
    /// The damage that it has dealt toward that, and the round and the turn of the latest.
    pub cut: i32,
    pub cut_in: (u32, usize),
    /// The damage at which it lets go, being full.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<i32>,
    /// The DC of keeping its mind on a spell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distracts: Option<i32>,
    inside: Option<Borne>,
    /// The round in which it was last digested, and the one in which it is let out.
    digested: u32,
    until: Option<u32>,
}

/// The effect at this `place` in an ability, which swallows or attaches, has reached `target`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Boards {
    pub bearer: CreatureId,
    pub borne: Borne,
    pub place: usize,
    pub target: CreatureId,
}

/// It gets off, or comes out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alights(pub CreatureId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shift {
    Boards,
    Alights,
    /// It has come out of a gullet that no check could break.
    Sprawls,
}

/// It has just done that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shifted(pub CreatureId, pub Shift);

/// Whoever can no longer be carried alights.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sheds;

/// Its swallower's turn has started.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Digested(CreatureId);

pub(super) fn plugin(rulebook: &mut Rulebook) {
    let fits = |it: &Passenger, who: Fighter| it.inside.is_none_or(|inside| inside.source.fits(who));
    rulebook.track_if::<Passenger>("passenger", fits).on(boards).on(alights).on(sheds).on(digested);
}

/// The word that follows "is", and the rule.
fn words(berth: Berth) -> (&'static str, RuleId) {
    match berth {
        Berth::Attached => ("attached", "attach"),
        Berth::Swallowed => ("swallowed", "swallow"),
        Berth::Whirled => ("caught up", "swallow"),
        Berth::Possessing => ("in possession", "fifth-possession"),
    }
}

pub fn terms(who: Fighter) -> Passenger {
    who.berth().and_then(|_| who.try_get().copied()).unwrap_or_default()
}

pub fn is_inside(who: Fighter) -> bool {
    who.berth().is_some_and(|berth| berth != Berth::Attached)
}

/// What it has to hit, if the target has swallowed it and can be cut open.
pub fn defense(who: Fighter, target: CreatureId) -> Option<Terms> {
    terms(who).cut_out.filter(|_| who.is_aboard(target)).map(|(_, defense)| Terms::of("from inside", defense))
}

/// Whom a check would part from its host: itself, or else one that is attached to it. With the DC.
pub fn way_out(who: Fighter) -> Option<(CreatureId, i32)> {
    let attached = who.riders().filter(|it| it.berth() == Some(Berth::Attached));
    is_inside(who).then_some(who).into_iter().chain(attached).find_map(|it| Some((it.id, terms(it).escape?)))
}

/// Whether it meets a proviso by carrying or being carried.
pub fn is_in(who: Fighter, circumstance: Circumstance, other: Option<Fighter>) -> bool {
    let clings = |it: Fighter| matches!(it.berth(), Some(Berth::Attached | Berth::Possessing));
    let is_party = |it: Fighter| other.is_none_or(|other| other.id == it.id || other.id == who.id);
    match circumstance {
        Circumstance::Swallowed => is_inside(who) && who.host().is_some_and(is_party),
        Circumstance::Holding => clings(who) && who.host().is_some_and(is_party),
        Circumstance::Held => who.riders().any(|it| clings(it) && is_party(it)),
        _ => false,
    }
}

/// Whether there is any more to do for an effect that swallows so many, or else attaches.
pub fn can_board(rider: Fighter, host: Fighter, room: Option<i32>) -> bool {
    let is_under_it = std::iter::successors(Some(host), |it| it.host()).any(|it| it.id == rider.id);
    let inside = host.riders().filter(|&it| is_inside(it) && it.life() != Life::Dead).count() as i32;
    let is_free = if room.is_some() { !is_inside(rider) } else { rider.berth().is_none() };
    is_free && !is_under_it && host.is_active() && !rider.is_gone() && room.is_none_or(|room| inside < room)
}

fn boards(In(step): In<Boards>, mut fight: FightMut<Position>, mut commands: Commands, mut flow: Flow) -> Asked {
    let Boards { bearer, borne, place, target } = step;
    let (fighter, source) = (fight.fighter(bearer), fight.fighter(borne.source));
    let power = fighter.borne(borne);
    let effect = &power.spell.effects[place];
    let mut terms = Passenger {
        escape: effect.escape,
        fill: effect.fifth.fill,
        distracts: effect.distracts,
        ..Passenger::default()
    };
    let (mut who, mut host, mut berth, mut space) = (bearer, target, Berth::Attached, None);
    if effect.kind == EffectKind::Hold(crate::content::Grasp::Possess) {
        berth = Berth::Possessing;
    } else if let EffectKind::Swallow { cut_out, disgorge, room, ref inside } = effect.kind {
        let number = |inner| SpellId(source.creature().magic.number_within(borne.spell.0, inner));
        let inside = inside.as_ref().map(|inner| Borne { spell: number(inner), ..borne });
        terms = Passenger { cut_out, disgorge, inside, ..terms };
        (who, host, berth, space) = (target, bearer, Berth::Swallowed, Some(room));
    }
    if !can_board(fight.fighter(who), fight.fighter(host), space) {
        return Ok(());
    }
    if let Some(rounds) = effect.rounds.or(power.spell.rounds.filter(|_| space.is_some())) {
        let dice = rounds.at(picking::caster_level(source, power));
        let (rolled, rounds) = flow.roll(bearer, "Rounds", dice, |total| total.max(1) as u32)?;
        if dice.count > 0 {
            flow.record("swallow", Happening::Rolls { who: bearer, purpose: "Rounds", rolled, outcome: "" });
        }
        terms.until = Some(fight.clock().round.saturating_add(rounds));
        berth = if space.is_some() && terms.cut_out.is_none() { Berth::Whirled } else { berth };
    }
    let (before, carrier) = (fight.fighter(who).position(), fight.fighter(host).position());
    let (footprint, (word, rule)) = (seat(before.footprint, carrier.footprint), words(berth));
    let aboard = Some(Aboard { host, berth });
    fight.set(who, Position { footprint, aboard, submerged: carrier.submerged, ..before });
    commands.entity(fight.fighter(who).entity()).insert(terms);
    flow.open(rule, Happening::Condition { who, word, on: true });
    if (footprint.at, footprint.height) != (before.footprint.at, before.footprint.height) {
        flow.record(rule, Happening::steps(who, before.footprint, footprint));
    }
    flow.then(Shifted(who, Shift::Boards));
    Ok(())
}

/// Whether it has been moved off its host, or either has let go.
fn is_loose(who: Fighter) -> bool {
    who.host().filter(|_| !who.is_gone()).is_some_and(|host| {
        let slips = || !who.is_active() || who.rules().is_in(who, Circumstance::Helpless, None);
        let is_driven_out = || {
            who.rules().has_status(who, Status::Panicked)
                || host.cause_of(Status::Dominated).is_none_or(|it| it.source != who.id)
        };
        !host.is_active()
            || !host.footprint().overlaps(who.footprint())
            || who.berth() == Some(Berth::Possessing) && is_driven_out()
            || !is_inside(who) && slips()
    })
}

/// Those who are on or inside another.
pub fn riders<'a>(fight: &'a Fight) -> impl Iterator<Item = Fighter<'a>> {
    let everyone = fight.cast().next().filter(|anyone| anyone.has_magic()).map(|_| fight.fighters());
    everyone.into_iter().flatten().filter(|it| it.berth().is_some())
}

/// Whether [`Sheds`] has anything to do.
pub fn is_due(fight: &Fight) -> bool {
    riders(fight).any(is_loose)
}

fn sheds(_: In<Sheds>, fight: Fight, mut flow: Flow) {
    riders(&fight).filter(|&it| is_loose(it)).for_each(|it| flow.then(Alights(it.id)));
}

fn alights(In(Alights(who)): In<Alights>, mut fight: FightMut<Position>, mut commands: Commands, mut flow: Flow) {
    let (fighter, before) = (fight.fighter(who), fight.fighter(who).position());
    let Some(berth) = fighter.berth() else { return };
    let sprawls = berth == Berth::Swallowed && terms(fighter).escape.is_none();
    // Out of a burrower, it comes up to the surface.
    let footprint = if fighter.is_buried() { before.footprint.grounded() } else { before.footprint };
    commands.entity(fighter.entity()).remove::<Passenger>();
    fight.set(who, Position { footprint, aboard: None, ..before });
    let (word, rule) = words(berth);
    flow.open(rule, Happening::Condition { who, word, on: false });
    if let Some(to) = room::nearest_free(fight.fighter(who), Some(footprint)).filter(|&to| to != before.footprint) {
        fight.move_to(who, to);
        flow.record(rule, Happening::steps(who, before.footprint, to));
    }
    squeezing::spread_out(fight.lens(), &mut flow, who);
    flow.then(Shifted(who, if sprawls { Shift::Sprawls } else { Shift::Alights }));
    if fight.fighter(who).is_flying() {
        flow.then(Settle);
    }
}

/// Call as a creature's turn starts.
pub fn digest(host: Fighter, flow: &mut Flow) {
    host.riders().for_each(|it| flow.then(Digested(it.id)));
}

fn digested(In(Digested(who)): In<Digested>, mut fight: FightMut<Passenger>, mut flow: Flow) {
    let (victim, round) = (fight.fighter(who), fight.clock().round);
    let Passenger { inside, digested, until, .. } = terms(victim);
    let Some(host) = victim.host().filter(|_| !is_loose(victim)) else { return };
    if until.is_some_and(|until| until <= round) {
        return flow.then(Alights(who));
    }
    // A turn that is put off starts twice, and a change of form takes the old one's abilities with it.
    let is_kept = |it: &Borne| victim.other(it.source).creature().magic.get(it.spell.0).is_some();
    if let Some(borne) = inside.filter(|it| digested != round && is_kept(it) && !targeting::is_out(victim)) {
        let targets = vec![Target { who, cover: false, from: victim.footprint().centre() }];
        occasions::announce_ability(host, &mut flow, borne, &targets);
        flow.then(Befalls { bearer: host.id, borne, targets });
        fight.edit::<Passenger>(who).digested = round;
    }
}

pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    let own = who.host().zip(who.berth()).map(|(host, berth)| {
        let ((word, rule), Passenger { cut, cut_out, .. }) = (words(berth), terms(who));
        let by = match berth {
            Berth::Attached => "to",
            Berth::Possessing => "of",
            _ => "by",
        };
        let progress = cut_out.map_or(String::new(), |(needed, _)| format!(" · cut {cut} of {needed}"));
        Condition::new(&format!("{word} {by} {}{progress}", host.name()), Some("grab"), rule)
    });
    own.into_iter().chain(who.riders().map(|it| match is_inside(it) {
        true => Condition::new(&format!("Has {} inside it", it.name()), Some("fang"), "swallow"),
        false => Condition::new(&format!("Has {} attached", it.name()), Some("grab"), "attach"),
    }))
}
