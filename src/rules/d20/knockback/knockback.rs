//! `knockback` and `balance`: a wound can knock a creature off its feet and away from the blow.

use crate::rules::common::push::Push;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Knockback {
    pub who: CreatureId,
    pub wounds: i32,
    /// The centre of the source, if it has one apart from the creature's own.
    pub from: Option<(i32, i32)>,
}

/// The Strength check has failed, by this many fives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stagger {
    who: CreatureId,
    wounds: i32,
    direction: Option<Direction>,
    steps: i32,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(knockback).on(stagger);
}

fn knockback(In(Knockback { who, wounds, from }): In<Knockback>, fight: Fight, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if bodies::is_formless(fighter) || fighter.swallower().is_some() {
        return Ok(());
    }
    let from = from.filter(|&from| !clinch::shares_centre(fighter, from));
    let direction = from.and_then(|from| push_direction(from, fighter.footprint().centre()));
    let mut test = Test::ability(fighter, Ability::Strength, size::damage_dc(fighter, 5, "wounds", wounds));
    Number::of(fighter, &[Affects::Stability]).add_to(&mut test.bonus);
    let check = test.roll_in_bands(&mut flow, "knockback", 5, |fives| match (fives, direction) {
        (None, _) if !fighter.is_active() => "is not moved",
        (None, _) => "holds its ground",
        (Some(1..), Some(_)) => "knocked back",
        (Some(_), _) if flight::floats(fighter) => "is jolted",
        (Some(_), _) => "knocked down",
    })?;
    if !check.passed {
        flow.because(check.event);
        flow.then(Stagger { who, wounds, direction, steps: check.bands });
    }
    Ok(())
}

fn stagger(In(stagger): In<Stagger>, mut fight: FightMut<Knockdown>, mut flow: Flow) -> Asked {
    let Stagger { who, wounds, direction, steps } = stagger;
    let fighter = fight.fighter(who);
    let distance = |steps| direction.map_or(Feet(0), |_| size::scaled(fighter, Feet::SQUARE * steps));
    let (fallen, standing) = (distance(steps), distance(steps + 1));

    let mut keeps_feet = false;
    if !is_helpless(fighter) && !flight::floats(fighter) && fighter.posture() == Posture::Standing {
        let test = Test::skill(fighter, Skill::Balance, size::damage_dc(fighter, 10, "wounds", wounds));
        let hazard = [(fallen, false), (standing, true)].map(|(far, stands)| match direction {
            Some(way) => push::is_hazardous(fighter, way, far, stands),
            None => !stands && fighter.is_flying(),
        });
        let choice = PromptKind::KeepFeet { dc: test.dc(), bonus: test.bonus.total(), fallen, standing, hazard };
        keeps_feet = flow.prompt(who, choice)? && test.roll(&mut flow, "balance", ["stays standing", "falls"])?.passed;
    }

    doing::halt(fight.lens(), &mut flow, who);
    if !keeps_feet {
        falling::knock_prone(fight.lens(), &mut flow, who, "knockback");
    }
    if let (Some(direction), distance @ Feet(1..)) = (direction, if keeps_feet { standing } else { fallen }) {
        flow.then(Push { who, direction, distance });
    }
    Ok(())
}
