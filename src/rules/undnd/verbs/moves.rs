//! Walking, and the chores that are paid for in movement.

use crate::rules::undnd::creature::actions::RULE;
use crate::rules::undnd::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves;

impl Family<Cost> for Moves {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([Gait::Walk].into_iter().chain(routes::scrambles(who)).map(Verb::Move).chain([Verb::StandUp]));
        for (id, _) in who.weapons().filter(|&(id, it)| !weapons::is_natural(it) && weapons::held(who) != Some(id)) {
            let is_dropped = weapons::where_dropped(who, id).is_some();
            verbs.push(if is_dropped { Verb::Maneuver(Maneuver::PickUp(id)) } else { Verb::Wield(id) });
        }
        verbs.extend([Verb::UseDoor, Verb::EndTurn]);
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::Move(Gait::Squeeze) => Profile::new(Cost::Free, AimKind::Path(Gait::Squeeze), "undnd-squeezing"),
            Verb::Move(gait @ (Gait::Climb | Gait::Jump)) => {
                Profile::new(Cost::Free, AimKind::Path(gait), "undnd-climbing")
            }
            Verb::Move(Gait::Fly) => Profile::new(Cost::Free, AimKind::Path(Gait::Fly), "undnd-flight"),
            Verb::Move(Gait::Burrow) => Profile::new(Cost::Free, AimKind::Path(Gait::Burrow), "undnd-climb-burrow"),
            Verb::Move(gait) => Profile::new(Cost::Free, AimKind::Path(gait), RULE),
            Verb::UseDoor => Profile::new(Cost::HalfMove, AimKind::Door, RULE),
            Verb::EndTurn => Profile::new(Cost::Free, AimKind::Nothing, RULE),
            _ => Profile::new(Cost::HalfMove, AimKind::Nothing, RULE),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let has_hands = || require(!totem::is_beast(who), "It has no hands in this shape.");
        match verb {
            Verb::Move(gait) => {
                routes::is_open(who, gait)?;
                movement::can_walk(who)?;
                require(actions::movement_left(who, gait) > Feet(0), "It has no movement left.")
            }
            Verb::StandUp => require(who.posture() != Posture::Standing, "It is on its feet."),
            Verb::UseDoor => doors::available(who),
            Verb::Wield(weapon) => {
                has_hands()?;
                let is_carried = weapons::owns(who, weapon) && !weapons::is_natural(who.weapon(weapon));
                require(is_carried && weapons::where_dropped(who, weapon).is_none(), "It is not carrying that.")?;
                require(weapons::held(who) != Some(weapon), "That is in hand already.")
            }
            Verb::Maneuver(Maneuver::PickUp(weapon)) => {
                has_hands()?;
                let there = weapons::where_dropped(who, weapon).ok_or(Refusal("That is not on the ground."))?;
                require(who.place().distance(who.map().place(there)) <= Feet::SQUARE, "It lies too far away.")
            }
            _ => Ok(()),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        match (action.verb, &action.aim) {
            (Verb::Move(gait), _) => {
                routes::can_aim(who, action)?;
                movement::can_move(who, gait, routes::strain(who, action))?;
                Undnd.course_of(who, action).pop().map_or(Ok(()), |end| frenzy::allows_going(who, end))
            }
            (Verb::UseDoor, _) => doors::can_aim(who, action),
            _ => Err(WRONG_AIM),
        }
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Moves>>,
    mut fight: FightMut<(Actions, Hands, Map, Position, Posture)>,
    mut flow: Flow,
) {
    let distance = routes::strain(fight.fighter(who), &action);
    match (action.verb, &action.aim) {
        (Verb::Move(gait), _) => {
            movement::begin_moving(fight.lens(), who, gait, distance);
            walk::set_off(fight.lens(), &mut flow, who, &action);
        }
        (Verb::StandUp, _) => _ = posture::set(fight.lens(), &mut flow, who, Posture::Standing, RULE),
        (Verb::UseDoor, &Aim::Door(door)) => doors::swing(fight.lens(), &mut flow, who, door),
        (Verb::Wield(weapon), _) => fight.edit::<Hands>(who).held = Some(weapon),
        (Verb::Maneuver(Maneuver::PickUp(weapon)), _) => {
            let is_second = fight.fighter(who).weapon(weapon).off_hand;
            let hands = fight.edit::<Hands>(who);
            hands.dropped.retain(|(id, _)| *id != weapon);
            hands.held = hands.held.filter(|_| is_second).or(Some(weapon));
        }
        _ => {}
    }
}
