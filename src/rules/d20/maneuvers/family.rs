//! Maneuvers as verbs: what each costs, whom it provokes, whether it can be tried, and how likely it is to work.

use crate::battle::Maneuver::*;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maneuvers;

/// It is about to be tried, and others may react.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Declare(Attempt);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Clinch>("clinch", Fits::fits)
        .track_if::<Dropped>("dropped", |it, who| it.0.fits(who))
        .track_if::<Hampered>("hampered", Fits::fits)
        .on(perform)
        .on(declare)
        .on(resolve);
}

fn of(verb: Verb) -> Maneuver {
    let Verb::Maneuver(maneuver) = verb else { unreachable!("a family is given only its own verbs") };
    maneuver
}

/// What the maneuver is done with.
pub fn tool(who: Fighter, maneuver: Maneuver) -> WeaponId {
    let melee = || weapons::melee(who).filter(|&id| clinch::can_fight_with(who, id).is_ok());
    let tool = match maneuver {
        Trip => melee().find(|&id| who.weapon(id).d20().tripping),
        Disarm | SendFlying | AidAttack | AidDefense => melee().next(),
        CoupDeGrace => weapons::at_hand(who).next(),
        Sunder => melee().min_by_key(|&id| !who.weapon(id).kinds.contains(DamageKinds::SLASHING)),
        _ => None,
    };
    tool.unwrap_or(WeaponId::UNARMED)
}

fn replaces_an_attack(maneuver: Maneuver) -> bool {
    matches!(maneuver, Sunder | Trip | Disarm | Grapple | Crush | Pin | BreakPin | Escape)
}

/// The attacks that its base attack bonus gives after the first.
fn later_attacks(who: Fighter) -> Swings {
    let held = Some(tool(who, Disarm)).filter(|&id| !gear::is_natural(who.weapon(id)));
    weapons::by_base_attack(who, held.unwrap_or(WeaponId::UNARMED)).into_iter().skip(1).collect()
}

/// The place, among what is left of a full attack, of the attack that the maneuver would stand in for. A grapple check
/// takes only one that comes of the base attack bonus: a further claw or a second weapon gives none.
fn spare_swing(who: Fighter, maneuver: Maneuver) -> Option<usize> {
    let is_iterative = |swing: &Swing| swing.later > 0 && swing.flurry != Some(Flurry::OffHand);
    let serves = |swing: &Swing| matches!(maneuver, Sunder | Trip | Disarm) || is_iterative(swing);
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

pub fn provocation(who: Fighter, maneuver: Maneuver) -> Option<Provocation> {
    let unless = |safe: bool| (!safe).then_some(Provocation::Maneuver);
    match maneuver {
        BullRush | ChargingRush | Overrun => Some(Provocation::Maneuver),
        Trip => unless(scores::can_use(who, &Feat::ImprovedTrip) || tool(who, Trip) != WeaponId::UNARMED),
        Disarm => unless(scores::can_use(who, &Feat::ImprovedDisarm)),
        Sunder => unless(sunder::is_trained(who)),
        Grapple => unless(scores::can_use(who, &Feat::ImprovedGrapple)),
        Drag | Drive => Some(Provocation::Moving),
        CoupDeGrace | FirstAid | PickUp(_) => Some(Provocation::Stooping),
        _ => None,
    }
}

/// Whom an action provokes, given why it does. A bull rush provokes everyone near, unless a feat spares its target.
pub fn opening(who: Fighter, action: &Action, why: Provocation) -> Opening {
    match action.verb {
        Verb::Maneuver(BullRush | ChargingRush) => Opening::sparing(
            why,
            action
                .target()
                .filter(|_| scores::can_use(who, &Feat::ImprovedBullRush) || who.has_quality(Quality::PushesFreely)),
        ),
        Verb::Maneuver(Overrun) => why.into(),
        _ => Opening::aimed(why, action.target()),
    }
}

/// Whether it could be tried on the target from there, whatever actions are left.
fn can_try(who: Fighter, from: Footprint, maneuver: Maneuver, target: CreatureId) -> Result<Fighter, Refusal> {
    let pick = if matches!(maneuver, FirstAid | Release) { can_pick } else { can_target };
    let (target, tool) = (pick(who, target)?, tool(who, maneuver));
    let within_reach = |()| targeting::reaches(who, from, tool, target);
    match maneuver {
        BullRush | ChargingRush => bull_rush::can_rush(who, from, target),
        Overrun => overrun::course(who, from, target).map(drop),
        Trip => trip::can_trip(who, target).and_then(within_reach),
        Disarm => disarm::contest(who, swing(who, maneuver), target).map(drop).and_then(within_reach),
        Sunder => sunder::contest(who, swing(who, maneuver), target).map(drop).and_then(within_reach),
        Release if who.berth() == Some(Berth::Attached) && who.is_aboard(target.id) => Ok(()),
        Grapple => grapple::can_seize(who, target).and_then(within_reach),
        Crush | Pin | BreakPin | Release => grapple::can_wrestle(who, maneuver, target),
        Drag | Drive => {
            grapple::can_wrestle(who, maneuver, target).and_then(|()| haul::course(who, maneuver, target).map(drop))
        }
        SendFlying => require(target.size() < who.size(), "The target must be smaller.").and_then(within_reach),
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
        return grapple::chance_to_escape(who, swing(who, Escape).later).map(|chance| Prospect { chance, damage: 0 });
    }
    let target = can_try(who, from, maneuver, action.target()?).ok()?;
    let swing = swing(who, maneuver);
    let after_touch = |contest: Contest| touch::chance(who, from, swing, target) * contest.chance() / 100;
    let blow = || appraisal::appraise(who, from, swing.weapon, target).ok();
    let chance = match maneuver {
        BullRush | ChargingRush => bull_rush::contest(who, maneuver, target).chance(),
        Overrun => overrun::contest(who, target, true).chance(),
        Trip => after_touch(trip::contest(who, target)),
        Disarm => disarm::contest(who, swing, target).ok()?.chance(),
        Grapple if !clinch::is_grappling(target) => after_touch(grapple::contest(who, swing.later, target)),
        Grapple | Crush | Pin | BreakPin => grapple::contest(who, swing.later, target).chance(),
        Drag | Drive => all(haul::contests(who)),
        Sunder => sunder::contest(who, swing, target).ok()?.chance(),
        SendFlying => blow().map(|blow| chance_of(blow.defense.total() - blow.bonus.total() - attack::AWESOME_BLOW))?,
        AidAttack | AidDefense => chance_of(aid::AID_DEFENSE - touch::attack_bonus(who, from, swing, target).total()),
        FirstAid => 5 * (21 + aid::first_aid_test(who).bonus.total() - aid::FIRST_AID_DC).clamp(0, 20),
        CoupDeGrace | Release | Escape | PickUp(_) => 100,
    };
    let damage = match maneuver {
        Grapple | Crush => grapple::crushing_damage(who, target),
        SendFlying => blow()?.damage,
        Sunder => sunder::mean(who, swing, target),
        CoupDeGrace => appraisal::finishing_damage(who, from, swing.weapon, target).ok()?,
        _ => 0,
    };
    Some(Prospect { chance, damage })
}

impl Family<Cost> for Maneuvers {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let mut known = Vec::new();
        if who.berth().is_some() && clinch::all(who).next().is_none() {
            known.push(if riding::is_inside(who) { Escape } else { Release });
        } else if clinch::is_grappling(who) {
            known.extend([Crush, Pin, Escape, BreakPin, Drive, Drag, Release, Disarm]);
        } else {
            known.extend(who.get::<Dropped>().0.iter().map(|&(weapon, _)| PickUp(weapon)));
            known.extend([BullRush, ChargingRush, Overrun, Trip, Disarm, Sunder, Grapple]);
            known.extend(riding::way_out(who).map(|_| Escape));
            known.extend(clinch::all(who).take(1).flat_map(|_| [Crush, Release]));
            known.extend(who.creature().has(&Feat::AwesomeBlow).then_some(SendFlying));
            known.extend([AidAttack, AidDefense, CoupDeGrace, FirstAid]);
        }
        verbs.extend(known.into_iter().map(Verb::Maneuver));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let maneuver = of(verb);
        let aim = if matches!(maneuver, Escape | PickUp(_)) { AimKind::Nothing } else { AimKind::Creature };
        Profile::new(cost(who, maneuver), aim, maneuver.rule())
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let maneuver = of(verb);
        if maneuver == Escape && gullet::is_for_escape(who) {
            return require(gullet::chance_to_escape(who, 0).is_some(), "There is no hold that it could break.");
        }
        let needs_only_a_hold = matches!(maneuver, Crush | Release) && clinch::all(who).next().is_some();
        require(
            !clinch::is_wrestling(maneuver) || needs_only_a_hold || clinch::is_grappling(who),
            "It is not grappling.",
        )?;
        let mut there = who.others().filter(|other| other.life() != Life::Dead && !other.is_gone());
        match maneuver {
            BullRush => require(who.posture() == Posture::Standing, "It must stand up first."),
            ChargingRush => who.available(Verb::Move(Gait::Run)),
            Overrun => moves::can_move(who, Gait::Withdraw),
            Escape | BreakPin => require(clinch::prisoner(who).is_none(), "It is busy pinning someone."),
            Drag | Drive => require(who.get::<Actions>().footwork != Footwork::Adjusted, "It has adjusted this turn."),
            SendFlying => {
                require(scores::can_use(who, &Feat::AwesomeBlow), "That needs the Awesome Blow feat.")?;
                targeting::can_swing(who, tool(who, maneuver))
            }
            CoupDeGrace => {
                require(there.any(is_helpless), "Nobody is helpless.")?;
                targeting::can_swing(who, tool(who, maneuver))
            }
            FirstAid => {
                aid::knows_first_aid(who)?;
                require(there.any(|other| aid::needs_first_aid(other).is_ok()), "Nobody needs first aid.")
            }
            Sunder => targeting::can_swing(who, tool(who, maneuver)),
            PickUp(weapon) => disarm::can_pick_up(who, weapon),
            _ => Ok(()),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let (maneuver, target) = (of(action.verb), action.target().ok_or(WRONG_AIM)?);
        let mut from = who.footprint();
        if maneuver == ChargingRush {
            from = charge::run_up(who, target)?.pop().unwrap_or(from);
        }
        can_try(who, from, maneuver, target).map(drop)
    }
}

fn perform(In(does): In<Does<Maneuvers>>, mut fight: FightMut<(Actions, Clinch, Doing, Stance)>, mut flow: Flow) {
    let Does(_, who, action) = does;
    let (maneuver, target) = (of(action.verb), action.target().unwrap_or(who));
    let swing = take_swing(fight.lens(), who, maneuver);
    let activity = match maneuver {
        SendFlying => {
            let attack = Attack { who, target, swing, manner: Manner::Awesome };
            return concentration::undertake(fight.lens(), &mut flow, who, Activity::Attacking, attack);
        }
        Release if fight.fighter(who).is_aboard(target) => return flow.then(riding::Alights(who)),
        Release => return clinch::part(fight.lens(), &mut flow, who, target),
        ChargingRush => Activity::Charging,
        PickUp(_) => Activity::Chore,
        FirstAid => Activity::Other,
        _ => Activity::Attacking,
    };
    let finish = concentration::begin(fight.lens(), who, activity);
    if let Some(walk) = walk::Walk::of(fight.fighter(who), &action) {
        fight.edit::<Stance>(who).charged = true;
        flow.then(walk);
    }
    if matches!(maneuver, ChargingRush | Drag | Drive | Overrun) {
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
    let action = Verb::Maneuver(maneuver).at(target);
    let opening = provocation(fighter, maneuver).map(|why| opening(fighter, &action, why));
    // A neutral that this turns into an enemy has had no time to see the opening.
    let provoked = opening.map(|opening| opening.takers(fighter));
    if maneuver == ChargingRush {
        doing::edit_underway(fight.lens(), who, |action| action.activity = Activity::ChargingHome);
    }
    let deed = if matches!(maneuver, FirstAid | PickUp(_) | Escape) { Deed::Other } else { Deed::Attacks };
    if deed == Deed::Attacks {
        to_hit::note_hostility(fight.lens(), &mut flow, who, target);
    }
    cues::offer(fight.fighter(who), &mut flow, deed, None);
    provoked.into_iter().flatten().for_each(|opportunity| flow.then(opportunity));
    flow.then(attempt);
}

/// All that one maneuver or another can change.
type Maneuvering = (Clinch, Clock, Collapse, Hampered, Hands);

fn resolve(In(attempt): In<Attempt>, mut fight: FightMut<Maneuvering>, mut flow: Flow) -> Asked {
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
        doing::interrupt(fight.lens(), &mut flow, who, maneuver.rule(), why);
        return Ok(());
    }
    let must_touch = maneuver == Trip || maneuver == Grapple && !clinch::is_grappling(fighter.other(target));
    if must_touch && reflex_saves::before_blow(fighter.other(target), &mut flow, who, false) {
        flow.then(attempt);
        return Ok(());
    }
    match maneuver {
        BullRush | ChargingRush => bull_rush::resolve(fighter, &mut flow, attempt)?,
        Overrun => overrun::resolve(fighter, &mut flow, attempt)?,
        Trip => trip::resolve(fight.lens(), &mut flow, attempt)?,
        Disarm => disarm::resolve(fight.lens(), &mut flow, attempt)?,
        Grapple => grapple::start(fight.lens(), &mut flow, attempt)?,
        Crush | Pin | BreakPin => grapple::wrestle(fight.lens(), &mut flow, attempt)?,
        Sunder => sunder::resolve(fighter, &mut flow, attempt)?,
        Escape if gullet::is_for_escape(fighter) => gullet::escape(fight.lens(), &mut flow, attempt)?,
        Escape => grapple::escape(fight.lens(), &mut flow, attempt)?,
        Drag | Drive => haul::resolve(fight.lens(), &mut flow, attempt)?,
        AidAttack | AidDefense => aid::resolve(fight.lens(), &mut flow, attempt)?,
        FirstAid => aid::give_first_aid(fight.lens(), &mut flow, who, target)?,
        CoupDeGrace => heavy_blows::coup_de_grace(fight.lens(), &mut flow, attempt),
        PickUp(weapon) => disarm::pick_up(fight.lens(), who, weapon),
        SendFlying | Release => unreachable!("{maneuver:?} is over as soon as it is performed"),
    }
    Ok(())
}
