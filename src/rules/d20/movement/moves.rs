//! Verbs that move the creature.

use crate::grid::Passage;
use crate::rules::common::burrowing;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves;

pub fn burrow_speed(who: Fighter) -> Feet {
    scores::slowed(who, who.speeds().burrow)
}

/// On foot.
pub fn can_move(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    flight::on_the_ground(who)?;
    require(routes::speed_at(who, who.footprint()) > Feet(0), "It cannot walk.")?;
    is_free_to(who, gait)
}

/// On foot, on the wing or through the earth.
fn can_go(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    if gait == Gait::Fly || who.is_flying() {
        return flight::can_fly(who, gait);
    }
    if gait == Gait::Burrow {
        return burrowing::can_burrow(who).and_then(|()| is_free_to(who, gait));
    }
    can_move(who, gait).or_else(|why| flight::can_fly(who, gait).map_err(|_| why))
}

/// Whatever the gait asks besides a speed.
pub fn is_free_to(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    let (&Actions { footwork, sprung, .. }, posture) = (who.get(), who.posture());
    require(footwork != Footwork::Adjusted, "It has already adjusted this turn.")?;
    require(who.berth().is_none(), "It is being carried.")?;
    let crawls = gait == Gait::Walk && posture == Posture::Prone;
    require(crawls || posture == Posture::Standing, "It must stand up first.")?;
    let is_cramped = matches!(gait, Gait::Adjust | Gait::Run | Gait::Squeeze) && squeezing::is_squeezed(who);
    require(!is_cramped, "It is squeezed too tight for that.")?;
    swimming::allows(who, gait)?;
    match gait {
        Gait::Adjust => {
            require(footwork == Footwork::Still, "It has already moved this turn.")?;
            require(routes::pace(who, gait).limit > Feet(0), "It is too slow to adjust again so soon.")
        }
        Gait::Run => {
            require(gear::bonds(who) == Bonds::Free, "A bound creature cannot run or charge.")?;
            require(!effects::has(who, Status::Entangled), "An entangled creature cannot run or charge.")?;
            require(!senses::is_groping(who), "It cannot see to run or charge.")?;
            require(!effects::is_fatigued(who), "A fatigued creature cannot run or charge.")
        }
        Gait::Squeeze => squeezing::can_squeeze(who),
        Gait::Evade => tumbling::can_tumble(who),
        Gait::Climb | Gait::Jump => require(cliffs::beside(who, gait).next().is_some(), "It is not beside a cliff."),
        Gait::Onward => require(sprung.is_some(), "No Spring Attack is under way."),
        Gait::Burrow => require(burrow_speed(who) > Feet(0), "It cannot move."),
        Gait::Walk | Gait::Withdraw | Gait::Fly => Ok(()),
    }
}

impl Family<Cost> for Moves {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([Gait::Walk, Gait::Adjust, Gait::Withdraw, Gait::Run].map(Verb::Move));
        let sometimes = [
            (Gait::Fly, who.speeds().fly > Feet(0)),
            (Gait::Burrow, who.speeds().burrow > Feet(0)),
            (Gait::Squeeze, squeezing::can_squeeze(who).is_ok()),
            (Gait::Evade, tumbling::is_trained(who)),
            (Gait::Climb, cliffs::beside(who, Gait::Climb).next().is_some()),
            (Gait::Jump, cliffs::beside(who, Gait::Jump).next().is_some()),
            (Gait::Onward, who.get::<Actions>().sprung.is_some()),
        ];
        verbs.extend(sometimes.into_iter().filter(|&(_, applies)| applies).map(|(gait, _)| Verb::Move(gait)));
        verbs.extend(weapons::melee(who).map(Verb::Charge));
        let springs = who.creature().has(&Feat::SpringAttack);
        verbs.extend(weapons::melee(who).filter(|_| springs).map(|id| Verb::Own(SPRING_ATTACK, id.0)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        // With a single action it can still charge or withdraw, though only half as far.
        let whole_turn = || actions::whole_turn(who);
        let gait = match verb {
            Verb::Move(gait) => gait,
            Verb::Own(own, _) => return Profile::new(Cost::FullRound, AimKind::Creature, own.rule),
            _ => return Profile::new(whole_turn(), AimKind::Creature, "charge"),
        };
        let (cost, rule) = match gait {
            Gait::Walk if who.get::<Actions>().paired == Some(Paired::Walk) => (Cost::Free, "move"),
            Gait::Walk => (Cost::Move, "move"),
            Gait::Burrow => (Cost::Move, burrowing::RULE),
            Gait::Fly if flight::flyby(who).is_some() => (Cost::Free, "flyby-attack"),
            Gait::Fly => (Cost::Move, "flight"),
            Gait::Adjust => (Cost::Free, "adjustment"),
            Gait::Withdraw => (whole_turn(), "withdraw"),
            Gait::Squeeze => (Cost::Move, "squeezing"),
            Gait::Evade => (Cost::Move, "tumbling"),
            Gait::Climb => (Cost::Move, "climbing"),
            Gait::Jump => (Cost::Move, "jumping-down"),
            Gait::Onward => (Cost::Free, "spring-attack"),
            Gait::Run => (Cost::FullRound, "run"),
        };
        Profile::new(cost, AimKind::Path(gait), rule)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Charge(weapon) => {
                targeting::can_swing(who, weapon)?;
                require(who.weapon(weapon).missile.is_none(), "A charge needs a melee weapon.")?;
                can_go(who, Gait::Run)
            }
            Verb::Own(_, weapon) => {
                spring_attack::can_spring(who)?;
                targeting::can_swing(who, WeaponId(weapon))?;
                can_move(who, Gait::Withdraw)
            }
            Verb::Move(gait) => can_go(who, gait),
            _ => Err(WRONG_AIM),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        match (action.verb, &action.aim) {
            (Verb::Move(gait), Aim::Path(path)) => routes::check(who, gait, path),
            (Verb::Move(gait), Aim::Course(places)) => flight::check(who, gait, places).map(drop),
            (Verb::Charge(weapon), &Aim::Creature(target)) => charge::path(who, weapon, target).map(drop),
            (Verb::Own(_, id), &Aim::Creature(target)) => spring_attack::path(who, WeaponId(id), target).map(drop),
            _ => Err(WRONG_AIM),
        }
    }
}

impl Movement for D20 {
    fn speed(&self, who: Fighter) -> Feet {
        routes::speed_at(who, who.footprint())
    }

    fn pace(&self, who: Fighter, gait: Gait) -> Pace {
        routes::pace(who, gait)
    }

    fn paths(&self, who: Fighter, gait: Gait, so_far: &[Square]) -> Paths {
        routes::paths(who, gait, so_far)
    }

    fn route(&self, who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal> {
        routes::route(who, gait, so_far, to)
    }

    fn distance(&self, who: Fighter, action: &Action) -> Feet {
        let before = (action.verb == Verb::Move(Gait::Fly)).then(|| flight::flyby(who)).flatten().unwrap_or_default();
        walk::Walk::of(who, action).map(|walk| walk.distance.feet() - before.feet()).unwrap_or_default()
    }

    fn cliff_effort(&self, who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
        cliffs::effort(who, gait, rise)
    }

    fn swim_effort(&self, who: Fighter) -> Option<u8> {
        swimming::effort(who)
    }

    fn breath(&self, who: Fighter) -> Option<i32> {
        drowning::breath(who)
    }

    fn is_climbing(&self, who: Fighter) -> bool {
        aloft::is_climbing(who)
    }

    fn has_room(&self, who: Fighter, there: Footprint) -> bool {
        room::may_stop(who, there)
    }

    fn course_of(&self, who: Fighter, action: &Action) -> Vec<Footprint> {
        walk::Walk::of(who, action).map(|walk| walk.path.to_vec()).unwrap_or_default()
    }

    fn passage(&self, who: Fighter, gait: Gait) -> Option<Passage> {
        if gait != Gait::Burrow {
            return flight::passage(who, gait).map(|it| who.through_walls(gait, it));
        }
        burrowing::passage(who, burrow_speed(who) * actions::moves_left(who), who.get::<Actions>().remainder)
            .map(|it| who.through_walls(gait, it))
    }

    fn has_wings(&self, who: Fighter) -> bool {
        flight::has_wings(who)
    }

    fn fly_speed(&self, who: Fighter) -> Feet {
        flight::speed(who)
    }

    fn stays_up(&self, who: Fighter) -> bool {
        flight::stays_up(who)
    }

    fn owed(&self, who: Fighter, after: &[Footprint]) -> Feet {
        flight::owed(who, after)
    }
}
