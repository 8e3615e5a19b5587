//! Maneuvers as verbs: what each costs, whom it provokes, whether it can be tried, and how likely it is to work.

use bevy::ecs::prelude::*;

use super::contest::Contest;
use super::disarm::Dropped;
use super::{Attempt, Clinch, Hampered, aid, bull_rush, clinch, disarm, grapple, haul, heavy_blows, touch, trip};
use crate::battle::Maneuver::*;
use crate::battle::*;
use crate::content::Feat;
use crate::grid::Footprint;
use crate::rules::common::verbs::Does;
use crate::rules::d20::actions::{Actions, Cost, Footwork};
use crate::rules::d20::attack::{self, Attack, Manner};
use crate::rules::d20::checks;
use crate::rules::d20::cliffs::Climbing;
use crate::rules::d20::concentration::{self, Activity, Doing};
use crate::rules::d20::defense::Stance;
use crate::rules::d20::dying::Collapse;
use crate::rules::d20::opportunity::Opportunity;
use crate::rules::d20::reactions::{self, Cue, Deed};
use crate::rules::d20::verbs::begin_action;
use crate::rules::d20::verbs::{self, Family, Profile, WRONG_AIM};
use crate::rules::d20::weapons::{self, Flurry, Swing, Swings, Wielding};
use crate::rules::d20::{appraisal, effects, reflex_saves, scores};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maneuvers;

/// It is about to be tried, and others may react.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Declare(Attempt);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(declare).on(resolve);
}

fn of(verb: Verb) -> Maneuver {
    let Verb::Maneuver(maneuver) = verb else { unreachable!("a family is given only its own verbs") };
    maneuver
}

/// What the maneuver is done with.
pub fn tool(who: Fighter, maneuver: Maneuver) -> WeaponId {
    let usable = |&id: &WeaponId| who.weapon(id).missile.is_none() && clinch::can_fight_with(who, id).is_ok();
    let mut melee = weapons::at_hand(who).filter(usable);
    let tool = match maneuver {
        Trip => melee.find(|&id| who.weapon(id).d20().tripping),
        Disarm | AwesomeBlow | AidAttack | AidDefense => melee.next(),
        CoupDeGrace => weapons::at_hand(who).next(),
        _ => None,
    };
    tool.unwrap_or(WeaponId::UNARMED)
}

fn replaces_an_attack(maneuver: Maneuver) -> bool {
    matches!(maneuver, Trip | Disarm | Grapple | Crush | Pin | BreakPin | Escape)
}

/// The attacks that its base attack bonus gives after the first.
fn later_attacks(who: Fighter) -> Swings {
    let held = Some(tool(who, Disarm)).filter(|&id| !weapons::is_natural(who.weapon(id)));
    weapons::by_base_attack(who, held.unwrap_or(WeaponId::UNARMED)).into_iter().skip(1).collect()
}

/// The place, among what is left of a full attack, of the attack that the maneuver would stand in for. A grapple check
/// takes only one that comes of the base attack bonus: a further claw or a second weapon gives none.
fn spare_swing(who: Fighter, maneuver: Maneuver) -> Option<usize> {
    let is_iterative = |swing: &Swing| swing.later > 0 && swing.flurry != Some(Flurry::OffHand);
    let serves = |swing: &Swing| matches!(maneuver, Trip | Disarm) || is_iterative(swing);
    who.get::<Actions>().swings.iter().position(serves).filter(|_| replaces_an_attack(maneuver))
}

fn cost(who: Fighter, maneuver: Maneuver) -> Cost {
    let actions = who.get::<Actions>();
    match maneuver {
        _ if spare_swing(who, maneuver).is_some() => Cost::Free,
        // Giving up the move action too turns a first maneuver into the start of a full attack.
        _ if replaces_an_attack(maneuver) && actions.maneuvered && !later_attacks(who).is_empty() => Cost::Move,
        Release => Cost::Free,
        PickUp(_) => Cost::Move,
        ChargingRush | CoupDeGrace => Cost::FullRound,
        _ => Cost::Standard,
    }
}

fn swing(who: Fighter, maneuver: Maneuver) -> Swing {
    let single = Swing::single(who, tool(who, maneuver));
    let spare = spare_swing(who, maneuver).map(|place| who.get::<Actions>().swings[place]);
    spare.map_or(single, |spare| Swing { weapon: single.weapon, ..spare })
}

fn provocation(who: Fighter, maneuver: Maneuver) -> Option<Provocation> {
    let unless = |safe: bool| (!safe).then_some(Provocation::Maneuver);
    match maneuver {
        BullRush | ChargingRush => Some(Provocation::Maneuver),
        Trip => unless(scores::can_use(who, &Feat::ImprovedTrip) || tool(who, Trip) != WeaponId::UNARMED),
        Disarm => unless(scores::can_use(who, &Feat::ImprovedDisarm)),
        Grapple => unless(scores::can_use(who, &Feat::ImprovedGrapple)),
        Drag | Drive => Some(Provocation::Moving),
        CoupDeGrace | FirstAid | PickUp(_) => Some(Provocation::Stooping),
        _ => None,
    }
}

/// Whether an action that provokes gives this enemy no opening all the same.
pub fn spares(who: Fighter, action: &Action, enemy: CreatureId) -> bool {
    let is_target = action.target() == Some(enemy);
    match verbs::profile(who, action.verb).provocation {
        Some(Provocation::Maneuver) if matches!(of(action.verb), BullRush | ChargingRush) => {
            is_target && scores::can_use(who, &Feat::ImprovedBullRush)
        }
        Some(Provocation::Maneuver | Provocation::Unarmed) => !is_target,
        _ => false,
    }
}

/// Whether it could be tried on the target from there, whatever actions are left.
fn can_try(who: Fighter, from: Footprint, maneuver: Maneuver, target: CreatureId) -> Result<Fighter, Refusal> {
    let pick = if matches!(maneuver, FirstAid | Release) { attack::can_pick } else { attack::can_target };
    let (target, tool) = (pick(who, target)?, tool(who, maneuver));
    let within_reach = |()| touch::reaches(who, from, tool, target);
    match maneuver {
        BullRush | ChargingRush => bull_rush::can_rush(who, from, target),
        Trip => trip::can_trip(who, target).and_then(within_reach),
        Disarm => disarm::contest(who, swing(who, maneuver), target).map(drop).and_then(within_reach),
        Grapple => grapple::can_seize(who, target).and_then(within_reach),
        Crush | Pin | BreakPin | Release => grapple::can_wrestle(who, maneuver, target),
        Drag | Drive => {
            grapple::can_wrestle(who, maneuver, target).and_then(|()| haul::course(who, maneuver, target).map(drop))
        }
        AwesomeBlow => require(target.size() < who.size(), "The target must be smaller.").and_then(within_reach),
        AidAttack | AidDefense => within_reach(()).and_then(|()| aid::can_aid(who, target)),
        CoupDeGrace => heavy_blows::can_finish(who, from, tool, target),
        FirstAid => aid::needs_first_aid(target).and_then(within_reach),
        Escape | PickUp(_) => Err(WRONG_AIM),
    }?;
    Ok(target)
}

pub fn prospect(who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
    let Verb::Maneuver(maneuver) = action.verb else { return None };
    let all = |contests: Vec<Contest>| contests.iter().fold(100, |chance, contest| chance * contest.chance() / 100);
    if maneuver == Escape {
        return Some(Prospect { chance: all(grapple::escape_contests(who, swing(who, Escape).later)), damage: 0 });
    }
    let target = can_try(who, from, maneuver, action.target()?).ok()?;
    let swing = swing(who, maneuver);
    let after_touch = |contest: Contest| touch::chance(who, from, swing, target) * contest.chance() / 100;
    let blow = || appraisal::appraise(who, from, swing.weapon, target).ok();
    let chance = match maneuver {
        BullRush | ChargingRush => bull_rush::contest(who, maneuver, target).chance(),
        Trip => after_touch(trip::contest(who, target)),
        Disarm => disarm::contest(who, swing, target).ok()?.chance(),
        Grapple if !clinch::is_grappling(target) => after_touch(grapple::contest(who, swing.later, target)),
        Grapple | Crush | Pin | BreakPin => grapple::contest(who, swing.later, target).chance(),
        Drag | Drive => all(haul::contests(who)),
        AwesomeBlow => {
            blow().map(|blow| checks::chance_of(blow.defense.total() - blow.bonus.total() - attack::AWESOME_BLOW))?
        }
        AidAttack | AidDefense => {
            checks::chance_of(aid::AID_DEFENSE - touch::attack_bonus(who, from, swing, target).total())
        }
        FirstAid => 5 * (21 + aid::first_aid_test(who).bonus.total() - aid::FIRST_AID_DC).clamp(0, 20),
        CoupDeGrace | Release | Escape | PickUp(_) => 100,
    };
    let damage = match maneuver {
        Grapple | Crush => grapple::crushing_damage(who, target),
        AwesomeBlow => blow()?.damage,
        CoupDeGrace => appraisal::finishing_damage(who, from, swing.weapon, target).ok()?,
        _ => 0,
    };
    Some(Prospect { chance, damage })
}

impl Family<Cost> for Maneuvers {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let mut known = Vec::new();
        if clinch::is_grappling(who) {
            known.extend([Crush, Pin, Escape, BreakPin, Drive, Drag, Release, Disarm]);
        } else {
            known.extend(who.get::<Dropped>().0.iter().map(|&(weapon, _)| PickUp(weapon)));
            known.extend([BullRush, ChargingRush, Trip, Disarm, Grapple]);
            known.extend(who.creature().has(&Feat::AwesomeBlow).then_some(AwesomeBlow));
            known.extend([AidAttack, AidDefense, CoupDeGrace, FirstAid]);
        }
        verbs.extend(known.into_iter().map(Verb::Maneuver));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let maneuver = of(verb);
        let aim = if matches!(maneuver, Escape | PickUp(_)) { AimKind::Nothing } else { AimKind::Creature };
        Profile::new(cost(who, maneuver), aim, maneuver.rule()).provoking(provocation(who, maneuver))
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let maneuver = of(verb);
        require(!maneuver.is_wrestling() || clinch::is_grappling(who), "It is not grappling.")?;
        let mut there = who.others().filter(|other| other.life() != Life::Dead && !other.is_gone());
        match maneuver {
            BullRush => require(who.posture() == Posture::Standing, "It must stand up first."),
            ChargingRush => verbs::available(who, Verb::Move(Gait::Run)),
            Escape | BreakPin => require(clinch::prisoner(who).is_none(), "It is busy pinning someone."),
            Drag | Drive => require(who.get::<Actions>().footwork != Footwork::Adjusted, "It has adjusted this turn."),
            AwesomeBlow => {
                require(scores::can_use(who, &Feat::AwesomeBlow), "That needs the Awesome Blow feat.")?;
                attack::can_swing(who, tool(who, maneuver))
            }
            CoupDeGrace => {
                require(there.any(effects::is_helpless), "Nobody is helpless.")?;
                attack::can_swing(who, tool(who, maneuver))
            }
            FirstAid => {
                aid::knows_first_aid(who)?;
                require(there.any(|other| aid::needs_first_aid(other).is_ok()), "Nobody needs first aid.")
            }
            PickUp(weapon) => disarm::can_pick_up(who, weapon),
            _ => Ok(()),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let (maneuver, target) = (of(action.verb), action.target().ok_or(WRONG_AIM)?);
        let mut from = who.footprint();
        if maneuver == ChargingRush {
            from.at = bull_rush::run_up(who, target)?.pop().unwrap_or(from.at);
        }
        can_try(who, from, maneuver, target).map(drop)
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Maneuvers>>,
    mut fight: FightMut<(Actions, Climbing, Clinch, Doing, Stance)>,
    mut flow: Flow,
) {
    let walk = begin_action(fight.lens(), &mut flow, who, &action);
    let (maneuver, target) = (of(action.verb), action.target().unwrap_or(who));
    let swing = take_swing(fight.lens(), who, maneuver);
    let activity = match maneuver {
        AwesomeBlow => {
            return attack::launch(fight.lens(), &mut flow, Attack { who, target, swing, manner: Manner::Awesome });
        }
        Release => return clinch::part(fight.lens(), &mut flow, who, target),
        ChargingRush => Activity::Charging,
        PickUp(_) => Activity::Chore,
        FirstAid => Activity::Other,
        _ => Activity::Attacking,
    };
    let finish = concentration::begin(fight.lens(), who, activity);
    if let Some(walk) = walk {
        fight.edit::<Stance>(who).charged = true;
        flow.then(walk);
    }
    if matches!(maneuver, ChargingRush | Drag | Drive) {
        fight.edit::<Actions>(who).footwork = Footwork::Moved;
    }
    flow.then(Declare(Attempt { who, target, maneuver, swing }));
    flow.then(finish);
}

/// Uses up the attack that the maneuver stands in for, now that any action has been paid.
fn take_swing(mut fight: Lens<Actions>, who: CreatureId, maneuver: Maneuver) -> Swing {
    if !replaces_an_attack(maneuver) {
        return swing(fight.fighter(who), maneuver);
    }
    let actions = fight.edit::<Actions>(who);
    if actions.swings.is_empty() && std::mem::replace(&mut actions.maneuvered, true) {
        fight.edit::<Actions>(who).swings = later_attacks(fight.fighter(who));
    }
    let (swing, place) = (swing(fight.fighter(who), maneuver), spare_swing(fight.fighter(who), maneuver));
    fight.edit::<Actions>(who).swings.drain(..place.map_or(0, |place| place + 1));
    swing
}

fn declare(In(Declare(attempt)): In<Declare>, mut fight: FightMut<(Clock, Doing)>, mut flow: Flow) {
    let Attempt { who, target, maneuver, .. } = attempt;
    let fighter = fight.fighter(who);
    if !concentration::goes_on(fighter) {
        return;
    }
    let (provocation, action) = (provocation(fighter, maneuver), Verb::Maneuver(maneuver).at(target));
    let order = fight.clock().order.iter().copied();
    let provoked = |&enemy: &CreatureId| fighter.is_enemy(fighter.other(enemy)) && !spares(fighter, &action, enemy);
    let provoked: Vec<_> = order.filter(|enemy| provocation.is_some() && provoked(enemy)).collect();
    if maneuver == ChargingRush {
        concentration::edit_underway(fight.lens(), who, |action| action.activity = Activity::ChargingHome);
    }
    let deed = if matches!(maneuver, FirstAid | PickUp(_) | Escape) { Deed::Other } else { Deed::Attacks };
    if deed == Deed::Attacks {
        attack::note_hostility(fight.lens(), &mut flow, who, target);
    }
    reactions::offer(&fight, &mut flow, who, Cue { deed, provocation: None });
    for (enemy, provocation) in provoked.into_iter().zip(provocation.into_iter().cycle()) {
        flow.then(Opportunity { who: enemy, target: who, provocation });
    }
    flow.then(attempt);
}

fn resolve(
    In(attempt): In<Attempt>,
    mut fight: FightMut<(Collapse, Actions, Clinch, Clock, Dropped, Hampered, Wielding)>,
    mut flow: Flow,
) -> Asked {
    let Attempt { who, target, maneuver, swing } = attempt;
    let fighter = fight.fighter(who);
    if !concentration::goes_on(fighter) {
        return Ok(());
    }
    let still = clinch::allows(fighter, Verb::Maneuver(maneuver)).and_then(|()| match maneuver {
        Escape => Ok(()),
        PickUp(weapon) => disarm::can_pick_up(fighter, weapon),
        _ if tool(fighter, maneuver) != swing.weapon => Err(Refusal("That weapon is not in hand.")),
        _ => can_try(fighter, fighter.footprint(), maneuver, target).map(drop),
    });
    if let Err(Refusal(why)) = still {
        concentration::interrupt(fight.lens(), &mut flow, who, maneuver.rule(), why);
        return Ok(());
    }
    let must_touch = maneuver == Trip || maneuver == Grapple && !clinch::is_grappling(fighter.other(target));
    if must_touch && reflex_saves::before_blow(&fight, &mut flow, who, target, false) {
        flow.then(attempt);
        return Ok(());
    }
    match maneuver {
        BullRush | ChargingRush => bull_rush::resolve(&fight, &mut flow, attempt)?,
        Trip => trip::resolve(fight.lens(), &mut flow, attempt)?,
        Disarm => disarm::resolve(fight.lens(), &mut flow, attempt)?,
        Grapple => grapple::start(fight.lens(), &mut flow, attempt)?,
        Crush | Pin | BreakPin => grapple::wrestle(fight.lens(), &mut flow, attempt)?,
        Escape => grapple::escape(fight.lens(), &mut flow, attempt)?,
        Drag | Drive => haul::resolve(fight.lens(), &mut flow, attempt)?,
        AidAttack | AidDefense => aid::resolve(fight.lens(), &mut flow, attempt)?,
        FirstAid => aid::first_aid(fight.lens(), &mut flow, attempt)?,
        CoupDeGrace => heavy_blows::coup_de_grace(fight.lens(), &mut flow, attempt),
        PickUp(weapon) => disarm::pick_up(fight.lens(), who, weapon),
        AwesomeBlow | Release => unreachable!("{maneuver:?} is over as soon as it is performed"),
    }
    Ok(())
}
