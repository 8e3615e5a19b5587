//! Verbs that move the creature, or make its movement longer or safer.

use super::words::{DASH, DISENGAGE, QUICK_DASH, QUICK_DISENGAGE};
use crate::content::fifth::Trait;
use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves;

fn disengages_quickly(who: Fighter) -> bool {
    scores::has(who, Trait::CunningAction) || scores::has(who, Trait::NimbleEscape)
}

impl Family<Cost> for Moves {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([Verb::Move(Gait::Walk), Verb::Own(DASH, 0), Verb::Own(DISENGAGE, 0)]);
        verbs.extend(movement::dashes_quickly(who).then_some(Verb::Own(QUICK_DASH, 0)));
        verbs.extend(disengages_quickly(who).then_some(Verb::Own(QUICK_DISENGAGE, 0)));
        verbs.extend(routes::scrambles(who).map(Verb::Move).chain([Verb::StandUp, Verb::DropProne]));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::Move(Gait::Walk) => Profile::new(Cost::Free, AimKind::Path(Gait::Walk), "fifth-move"),
            Verb::Move(Gait::Squeeze) => Profile::new(Cost::Free, AimKind::Path(Gait::Squeeze), "fifth-squeezing"),
            Verb::Move(Gait::Fly) => Profile::new(Cost::Free, AimKind::Path(Gait::Fly), "fifth-flight"),
            Verb::Move(Gait::Burrow) => Profile::new(Cost::Free, AimKind::Path(Gait::Burrow), "fifth-climb-burrow"),
            Verb::Move(gait) => Profile::new(Cost::Free, AimKind::Path(gait), "fifth-climbing"),
            Verb::Own(own @ (DASH | DISENGAGE), _) => Profile::new(Cost::Action, AimKind::Nothing, own.rule),
            Verb::Own(own, _) => Profile::new(Cost::Bonus, AimKind::Nothing, own.rule),
            _ => Profile::new(Cost::Free, AimKind::Nothing, "fifth-prone"),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        if verb == Verb::DropProne {
            return require(who.posture() != Posture::Prone, "It is already prone.");
        }
        require(actions::present_speed(who) > Feet(0), "Its speed is 0.")?;
        match verb {
            Verb::Move(gait) => {
                routes::is_open(who, gait)?;
                let can_crawl = who.posture() != Posture::Seated && (gait != Gait::Fly || Fifth.stays_up(who));
                require(can_crawl, "It must stand up first.")?;
                require(Fifth.pace(who, gait).limit >= Feet::SQUARE, "It has no movement left.")
            }
            Verb::StandUp => {
                require(who.posture() != Posture::Standing, "It is already standing.")?;
                require(movement::rising(who) <= movement::left(who, 0), "It has less than half its speed left.")
            }
            Verb::Own(DASH, _) => Ok(()),
            Verb::Own(QUICK_DASH, _) => require(movement::dashes_quickly(who), "For it, a Dash is an action."),
            Verb::Own(own, _) => {
                require(own == DISENGAGE || disengages_quickly(who), "For it, disengaging is an action.")?;
                require(!who.get::<Stance>().disengaged, "It has already disengaged.")
            }
            _ => Err(UNKNOWN),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        routes::can_aim(who, action)?;
        fear::allows(who, action)
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Moves>>,
    mut fight: FightMut<(Actions, Moved, Position, Posture, Stance)>,
    mut flow: Flow,
) {
    match action.verb {
        Verb::Move(_) => walk::set_off(fight.lens(), &mut flow, who, &action),
        Verb::StandUp => {
            let feet = movement::rising(fight.fighter(who));
            walk::spend(fight.lens(), who, feet);
            posture::set(fight.lens(), &mut flow, who, Posture::Standing, "fifth-prone");
        }
        Verb::DropProne => _ = posture::set(fight.lens(), &mut flow, who, Posture::Prone, "fifth-prone"),
        Verb::Own(DASH | QUICK_DASH, _) => fight.edit::<Actions>(who).dashes += 1,
        _ => fight.edit::<Stance>(who).disengaged = true,
    }
}
