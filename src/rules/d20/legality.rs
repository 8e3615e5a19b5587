//! What a creature may do, and why not. People, opponents and tests all ask here.

use super::actions::{self, Actions, Cost, Footwork, Paired};
use super::defense::Stance;
use super::weapons::{self, Swing, Wielding};
use super::{attack, charge, health, opportunity, ready, routes, scores};
use crate::battle::*;
use crate::content::Feat;
use crate::grid::{Door, Feet};

pub fn verbs(who: Fighter) -> Vec<Verb> {
    let mut verbs = Vec::from([Gait::Walk, Gait::Adjust, Gait::Withdraw, Gait::Run].map(Verb::Move));
    for id in weapons::at_hand(who) {
        verbs.extend([Verb::Attack(id), Verb::FullAttack(id), Verb::Ready(Plan::Attack(id))]);
        verbs.extend(who.weapon(id).missile.is_none().then_some(Verb::Charge(id)));
        verbs.extend(weapons::is_crossbow(who.weapon(id)).then_some(Verb::Reload));
    }
    let in_hand = who.get::<Wielding>().weapon;
    let stowed = who.weapons().filter(|(id, weapon)| !weapons::is_natural(weapon) && Some(*id) != in_hand);
    verbs.extend(stowed.map(|(id, _)| Verb::Wield(id)));
    verbs.extend([Verb::NextAttack, Verb::Guard, Verb::TotalDefense, Verb::StandUp, Verb::DropProne]);
    verbs.extend([Verb::UseDoor, Verb::EndTurn]);
    verbs
}

pub fn aim_kind(verb: Verb) -> AimKind {
    match verb {
        Verb::Move(gait) => AimKind::Path(gait),
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::Charge(_) => AimKind::Creature,
        Verb::Ready(_) => AimKind::Trigger,
        Verb::UseDoor => AimKind::Door,
        Verb::Guard | Verb::TotalDefense | Verb::StandUp | Verb::DropProne => AimKind::Nothing,
        Verb::Wield(_) | Verb::Reload | Verb::EndTurn => AimKind::Nothing,
    }
}

pub fn cost(who: Fighter, verb: Verb) -> Cost {
    let paired = who.get::<Actions>().paired;
    match verb {
        Verb::Move(Gait::Walk) if paired == Some(Paired::Walk) => Cost::Free,
        Verb::Wield(_) if paired == Some(Paired::Draw) || scores::can_use(who, &Feat::QuickDraw) => Cost::Free,
        Verb::Move(Gait::Adjust) | Verb::NextAttack | Verb::DropProne | Verb::EndTurn => Cost::Free,
        Verb::Move(Gait::Walk) | Verb::Guard | Verb::StandUp | Verb::Wield(_) | Verb::Reload => Cost::Move,
        Verb::UseDoor => Cost::Move,
        Verb::Attack(_) | Verb::TotalDefense | Verb::Ready(Plan::Attack(_)) => Cost::Standard,
        Verb::Move(Gait::Withdraw | Gait::Run) | Verb::FullAttack(_) | Verb::Charge(_) => Cost::FullRound,
    }
}

fn can_move(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    let footwork = who.get::<Actions>().footwork;
    require(scores::speed(who) > Feet(0), "It cannot walk.")?;
    require(footwork != Footwork::Adjusted, "It has already adjusted this turn.")?;
    require(gait == Gait::Walk || who.posture() == Posture::Standing, "It must stand up first.")?;
    match gait {
        Gait::Adjust => {
            require(footwork == Footwork::Still, "It has already moved this turn.")?;
            require(routes::pace(who, gait).limit > Feet(0), "It is too slow to adjust again so soon.")
        }
        Gait::Run => require(!health::is_fatigued(who), "A fatigued creature cannot run or charge."),
        Gait::Walk | Gait::Withdraw => Ok(()),
    }
}

pub fn available(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    require(who.is_active(), "It is out of the fight.")?;
    actions::can_pay(who, cost(who, verb))?;
    match verb {
        Verb::Move(gait) => can_move(who, gait),
        Verb::Attack(weapon) => attack::can_swing(who, weapon),
        Verb::FullAttack(weapon) => {
            attack::can_swing(who, weapon)?;
            require(weapons::routine(who, weapon).len() > 1, "It has only one attack with that weapon.")
        }
        Verb::NextAttack => require(!who.get::<Actions>().swings.is_empty(), "No full attack is under way."),
        Verb::Charge(weapon) => {
            attack::can_swing(who, weapon)?;
            require(who.weapon(weapon).missile.is_none(), "A charge needs a melee weapon.")?;
            can_move(who, Gait::Run)
        }
        Verb::Guard => {
            ready::has_room(who)?;
            require(!who.get::<Stance>().total_defense, "Total defense allows no attacks of opportunity.")?;
            let armed = weapons::at_hand(who).any(|id| who.weapon(id).missile.is_none());
            require(armed, "Guarding needs a melee weapon in hand.")?;
            require(opportunity::has_any_left(who), "It has used this round's attacks of opportunity.")
        }
        Verb::Ready(plan) => ready::has_room(who).and_then(|()| ready::can_plan(who, plan)),
        Verb::StandUp => require(who.posture() != Posture::Standing, "It is already standing."),
        Verb::DropProne => require(who.posture() != Posture::Prone, "It is already prone."),
        Verb::Wield(weapon) => {
            let carried = who.weapons().any(|(id, carried)| id == weapon && !weapons::is_natural(carried));
            require(carried, "It carries no such weapon.")?;
            require(who.get::<Wielding>().weapon != Some(weapon), "That weapon is already in hand.")
        }
        Verb::Reload => {
            let Wielding { weapon, loaded } = *who.get();
            require(!loaded && weapon.is_some_and(|id| weapons::is_crossbow(who.weapon(id))), "Nothing needs loading.")
        }
        Verb::UseDoor => require(!who.map().doors_beside(who.footprint()).is_empty(), "No door is beside it."),
        Verb::TotalDefense | Verb::EndTurn => Ok(()),
    }
}

/// The place of the first attack left in a full attack that can be made on `target`. Those before it are given up.
pub fn next_swing(who: Fighter, target: CreatureId) -> Result<(usize, Swing), Refusal> {
    let mut refusal = Refusal("No full attack is under way.");
    for (place, &swing) in who.get::<Actions>().swings.iter().enumerate() {
        match attack::can_attack(who, swing.weapon, target) {
            Ok(()) => return Ok((place, swing)),
            Err(why) => refusal = why,
        }
    }
    Err(refusal)
}

fn can_use_door(who: Fighter, door: Door) -> Result<(), Refusal> {
    require(who.map().doors_beside(who.footprint()).contains(&door), "That door is not beside it.")?;
    let in_doorway = |other: Fighter| match door {
        Door::In(square) => other.footprint().covers(square),
        Door::On(edge) => edge.squares().into_iter().all(|square| other.footprint().covers(square)),
    };
    require(!who.others().any(|other| !other.is_gone() && in_doorway(other)), "Someone is in the doorway.")
}

pub fn legal(who: Fighter, action: &Action) -> Result<(), Refusal> {
    available(who, action.verb)?;
    match (action.verb, &action.aim) {
        (Verb::Move(gait), Aim::Path(path)) => routes::check(who, gait, path),
        (Verb::Attack(weapon) | Verb::FullAttack(weapon), &Aim::Creature(target)) => {
            attack::can_attack(who, weapon, target)
        }
        (Verb::NextAttack, &Aim::Creature(target)) => next_swing(who, target).map(drop),
        (Verb::Charge(weapon), &Aim::Creature(target)) => charge::path(who, weapon, target).map(drop),
        (Verb::Ready(plan), Aim::Trigger(trigger)) => ready::can_await(who, plan, trigger),
        (Verb::UseDoor, &Aim::Door(door)) => can_use_door(who, door),
        (verb, aim) => {
            require(*aim == Aim::Nothing && aim_kind(verb) == AimKind::Nothing, "That is not something to aim it at.")
        }
    }
}
