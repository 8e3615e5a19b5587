//! `undnd-fumble`: what comes of a natural 1.

use crate::content::undnd::Fumble;
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-fumble";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fumbles {
    pub who: CreatureId,
    pub weapon: WeaponId,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(fumbles);
}

fn fumbles(In(step): In<Fumbles>, mut fight: FightMut<(Actions, Hands, Posture)>, mut flow: Flow) -> Asked {
    let Fumbles { who, weapon } = step;
    let fighter = fight.fighter(who);
    let (tables, here) = (fighter.creature().undnd().tables.clone(), fighter.footprint());
    let can_drop = !weapons::is_natural(fighter.weapon(weapon));
    let result = |face: i32| match tables.fumbles[face as usize - 1] {
        Fumble::DropsWeapon if !can_drop => Fumble::Nothing,
        fumble => fumble,
    };
    let (rolled, fumble) = flow.roll(who, "Fumble", Dice::new(1, tables.fumbles.len() as u16), result)?;
    let outcome = match fumble {
        Fumble::Nothing => "recovers",
        Fumble::DropsWeapon => "drops its weapon",
        Fumble::FallsProne => "loses its footing",
        Fumble::LosesAction => "will lose its next action",
    };
    flow.open(RULE, Happening::Rolls { who, purpose: "Fumble", rolled, outcome });
    match fumble {
        Fumble::Nothing => return Ok(()),
        Fumble::DropsWeapon => {
            let hands = fight.edit::<Hands>(who);
            hands.held.take_if(|held| *held == weapon);
            hands.dropped.push((weapon, here.grounded()));
        }
        Fumble::FallsProne => _ = posture::set(fight.lens(), &mut flow, who, Posture::Prone, RULE),
        Fumble::LosesAction => fight.edit::<Actions>(who).forfeits = true,
    }
    fight.edit::<Actions>(who).swings.clear();
    Ok(())
}
