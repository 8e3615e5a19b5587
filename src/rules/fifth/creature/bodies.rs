//! `fifth-hold`, `swallow`, `trample` and `fifth-heads`: what these rules make of odd bodies.

use crate::content::{DamageType, Grasp};
use crate::rules::common::bodies::ammunition;
use crate::rules::common::bodies::riding::{Alights, Boards, Passenger, Shift, Shifted};
use crate::rules::common::bodies::trampling::{self, Run, Underfoot};
use crate::rules::fifth::creature::grapple::Hold;
use crate::rules::fifth::magic::caster::Caster;
use crate::rules::fifth::prelude::*;

/// The damage in one turn that kills a head, and what a new one gives.
const A_HEAD: i32 = 25;
const REGROWN: i32 = 10;
const MOST_HEADS: u8 = 50;

/// An effect that holds or swallows has reached its target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Takes(pub Boards);

/// It tries to escape from a hold that has a DC.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Struggles(pub CreatureId);

/// It has dealt this much to its swallower.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Gripes(CreatureId, i32);

/// A creature with heads has taken this much damage, and whether there was fire in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Mauled(CreatureId, i32, bool);

/// Its turn has ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regrows(pub CreatureId);

/// It has used a weapon that has ammunition.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shoots(pub CreatureId, pub WeaponId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(takes).on(shifted).on(struggles).on(gripes).on(mauled).on(regrows).on(shoots).on(run).on(underfoot);
}

/// How many it can hold with a weapon.
fn limbs(who: Fighter, id: WeaponId) -> usize {
    let listed = who.creature().fifth().multiattack.iter().filter(|kind| **kind == who.weapon(id).kind);
    who.weapon(id).fifth().holds.map_or(listed.count().max(1), usize::from)
}

fn takes(In(Takes(step)): In<Takes>, mut fight: FightMut<Grappled>, mut flow: Flow) {
    let (who, victim) = (fight.fighter(step.bearer), fight.fighter(step.target));
    let power = who.borne(step.borne);
    let effect = &power.spell.effects[step.place];
    match effect.kind {
        _ if who.id == victim.id => {}
        EffectKind::Hold(Grasp::Grapple | Grasp::Pin) if !grapple::can_be_held(victim) => {
            flow.note("fifth-hold", victim.id, "cannot be held")
        }
        EffectKind::Hold(grasp @ (Grasp::Grapple | Grasp::Pin)) => {
            if !victim.is_active() || !effects::can_act(who) || who.is_walled_from(victim) {
                return;
            }
            let with = power.weapon.map(WeaponId).filter(|_| step.borne.source == who.id);
            let hold = Hold { escape: effect.escape, with, ..Hold::plain(who.id) };
            let is_alike = |it: &Fighter| grapple::holds_on(*it).iter().any(|it| (it.by, it.with) == (who.id, with));
            let others = Vec::from_iter(who.others().filter(is_alike).map(|it| it.id).filter(|&it| it != victim.id));
            if with.is_some_and(|id| others.len() >= limbs(who, id)) {
                grapple::release(fight.lens(), &mut flow, others[0], hold.by);
            }
            grapple::seize(fight.lens(), &mut flow, step.target, hold);
            if grasp == Grasp::Pin {
                flow.then(Shifted(step.target, Shift::Sprawls));
            }
        }
        _ if victim.is_swarm() => flow.note("fifth-hold", victim.id, "has no body to take hold of"),
        _ => flow.then(step),
    }
}

fn shifted(In(Shifted(who, shift)): In<Shifted>, mut fight: FightMut<(Affliction, Posture, Readied)>, mut flow: Flow) {
    match shift {
        Shift::Boards => *fight.edit(who) = Readied::default(),
        Shift::Sprawls if effects::can_topple(fight.fighter(who)) => {
            posture::set(fight.lens(), &mut flow, who, Posture::Prone, "fifth-prone");
        }
        Shift::Sprawls | Shift::Alights => {}
    }
    grapple::loosen(fight.lens(), &mut flow);
    conditions::check_sources(fight.lens(), &mut flow);
}

/// What Escape would part it from, where that is a check against a DC.
enum Bond {
    Holder(CreatureId),
    Rider(CreatureId),
}

fn bond(who: Fighter) -> Option<(Bond, i32)> {
    match grapple::holds_on(who).first() {
        Some(hold) => Some((Bond::Holder(hold.by), hold.escape?)),
        None => riding::way_out(who).map(|(rider, dc)| (Bond::Rider(rider), dc)),
    }
}

fn test(who: Fighter) -> Test {
    Test::skill(who, scores::nimblest(who.creature()))
}

/// In percent, if its escape is against a DC. One of 1 takes no check.
pub fn chance_to_escape(who: Fighter) -> Option<i32> {
    bond(who).map(|(_, dc)| if dc > 1 { test(who).chance(dc) / 4 } else { 100 })
}

fn struggles(In(Struggles(who)): In<Struggles>, mut fight: FightMut<(Clock, Grappled)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some((bond, dc)) = bond(fighter) else { return Ok(()) };
    let (has_hope, outcomes) = (chance_to_escape(fighter) > Some(0), ["gets free", "the hold is too strong"]);
    if dc <= 1 || test(fighter).meets(&mut flow, Terms::of("the hold", dc), "fifth-hold", outcomes)? {
        match bond {
            Bond::Holder(holder) => grapple::release(fight.lens(), &mut flow, who, holder),
            Bond::Rider(rider) => flow.then(Alights(rider)),
        }
    }
    if has_hope {
        stalemate::note_effort(fight.lens());
    }
    Ok(())
}

/// Call with all damage, once it has been taken.
pub fn note_harm(who: Fighter, flow: &mut Flow, harm: &Harm) {
    if who.has_odd_bodies() && harm.damage > 0 {
        if let Some(source) = harm.source.filter(|&it| who.other(it).is_aboard(who.id)) {
            flow.then(Gripes(source, harm.damage));
        }
        if who.heads().is_some() {
            flow.then(Mauled(who.id, harm.damage, harm.types.contains(&DamageType::Fire)));
        }
    }
}

fn now(fight: &Fight) -> (u32, usize) {
    (fight.clock().round, fight.clock().turn)
}

fn gripes(In(Gripes(who, damage)): In<Gripes>, mut fight: FightMut<Passenger>, mut flow: Flow) -> Asked {
    let (terms, now) = (riding::terms(fight.fighter(who)), now(&fight));
    if let Some(fill) = terms.fill {
        fight.edit::<Passenger>(who).cut += damage;
        if terms.cut + damage >= fill {
            flow.open("fifth-feeding", Happening::Note { who, text: "has had its fill" });
            flow.then(Alights(who));
        }
        return Ok(());
    }
    let (Some(host), Some((needed, _))) = (fight.fighter(who).host(), terms.cut_out) else { return Ok(()) };
    let before = if terms.cut_in == now { terms.cut } else { 0 };
    if before < needed && before + damage >= needed && host.is_active() {
        let save = |dc| Save::new(host.id, Some(who), Ability::Constitution, Terms::of("its gullet", dc));
        let keeps = |dc| save(dc).roll(&fight, &mut flow, "swallow", ["keeps its meal down", "heaves"]);
        if !terms.disgorge.map_or(Ok(false), keeps)? {
            flow.open("swallow", Happening::Note { who: host.id, text: "disgorges all that it has swallowed" });
            host.riders().filter(|&it| riding::is_inside(it)).for_each(|it| flow.then(Alights(it.id)));
        }
    }
    let terms = fight.edit::<Passenger>(who);
    (terms.cut, terms.cut_in) = (before + damage, now);
    Ok(())
}

fn mauled(In(Mauled(who, damage, burns)): In<Mauled>, mut fight: FightMut<(Collapse, Health, Heads)>, mut flow: Flow) {
    let (now, is_alive) = (now(&fight), fight.fighter(who).life() != Life::Dead);
    let Some(heads) = fight.try_edit::<Heads>(who).filter(|heads| is_alive && heads.now > 0) else { return };
    let before = if heads.turn == now { heads.hurt } else { 0 };
    (heads.hurt, heads.turn, heads.burnt) = (before + damage, now, heads.burnt.max(burns.into()));
    if before < A_HEAD && heads.hurt >= A_HEAD {
        heads.now -= 1;
        heads.stumps.push(now.0);
        flow.open("fifth-heads", Happening::Note { who, text: "loses a head" });
        if heads.now == 0 {
            dying::slay(fight.lens(), &mut flow, who);
        }
    }
}

fn regrows(In(Regrows(who)): In<Regrows>, mut fight: FightMut<Heads>, mut flow: Flow) {
    let is_alive = fight.fighter(who).life() != Life::Dead;
    let Some(heads) = fight.try_edit::<Heads>(who).filter(|_| is_alive) else { return };
    let (lost, is_burnt) = (heads.stumps.len().min(MOST_HEADS.into()) as u8, heads.burnt > 0);
    let grown = if is_burnt { 0 } else { (2 * lost).min(MOST_HEADS.saturating_sub(heads.now)) };
    *heads = Heads { now: heads.now + grown, ..Heads::default() };
    if grown > 0 {
        flow.open("fifth-heads", tells(who, "grows new heads, and has {n}", heads.now.into()));
        flow.then(healing::Mends(who, REGROWN * i32::from(grown), "fifth-heads"));
    } else if lost > 0 && is_burnt {
        flow.note("fifth-heads", who, "has been burnt, and grows no new heads");
    }
}

/// Whether it has a head to spare for an opportunity attack, which then costs it no reaction.
pub fn lends_a_head(mut fight: Lens<Heads>, who: CreatureId) -> bool {
    fight.try_edit::<Heads>(who).filter(|it| it.reacted.saturating_add(1) < it.now).map(|it| it.reacted += 1).is_some()
}

fn shoots(In(Shoots(who, weapon)): In<Shoots>, mut fight: FightMut<Shots>, mut flow: Flow) {
    ammunition::spend(fight.lens(), &mut flow, who, weapon);
}

fn run(In(run): In<Run>, mut fight: FightMut<Position>, mut flow: Flow) {
    let fighter = fight.fighter(run.who);
    let goes_on = effects::can_act(fighter) && grapple::grappler(fighter).is_none() && !effects::is_restrained(fighter);
    trampling::advance(fight.lens(), &mut flow, run, goes_on);
}

fn underfoot(In(Underfoot { who, borne, target }): In<Underfoot>, fight: Fight, mut flow: Flow) {
    if effects::can_act(fight.fighter(who)) {
        casting::reach(Caster::borne_by(fight.fighter(who), borne), &mut flow, target);
    }
}
