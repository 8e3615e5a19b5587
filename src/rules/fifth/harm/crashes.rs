//! `fifth-flung`: one that is thrown into a wall or a creature.

use crate::content::DamageType;
use crate::grid::Direction;
use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Crashes {
    casting: caster::Casting,
    who: CreatureId,
    into: Option<CreatureId>,
    dice: Dice,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(crashes);
}

/// Call after queueing the push.
pub fn foresee(who: Fighter, flow: &mut Flow, casting: caster::Casting, direction: Direction, distance: Feet) {
    let (into, far) = match push::obstacle(who, direction, distance) {
        Some((Obstacle::Wall, far)) => (None, far),
        Some((Obstacle::Bulk(other) | Obstacle::Creature(other), far)) => (Some(other), far),
        Some((Obstacle::MapEdge, _)) | None => return,
    };
    let dice = push::falling_dice(far, damage::MOST_FALLING_DICE);
    if dice.count > 0 {
        flow.then(Crashes { casting, who: who.id, into, dice });
    }
}

fn crashes(In(step): In<Crashes>, mut fight: FightMut<Posture>, mut flow: Flow) -> Asked {
    let (Crashes { casting, who, mut into, dice }, source) = (step.clone(), Some(step.casting.bearer));
    let (rolled, total) = flow.roll(who, "Damage", dice, |total| total)?;
    if let Some(other) = into {
        let save = Save::new(other, source, Ability::Dexterity, casting.read(&fight).dc());
        if save.roll(&fight, &mut flow, "fifth-flung", ["gets out of the way", "is bowled over"])? {
            into = None;
        }
    }
    for who in [who].into_iter().chain(into) {
        let terms = resistance::reduction(fight.fighter(who), DamageType::Bludgeoning, total, Means::default());
        flow.then(Harm::plain(who, source, total + terms.total(), DamageType::Bludgeoning));
        flow.record("fifth-flung", Happening::Damage { who, rolled: rolled.clone(), terms });
    }
    if let Some(other) = into.filter(|&it| effects::can_topple(fight.fighter(it))) {
        posture::set(fight.lens(), &mut flow, other, Posture::Prone, "fifth-flung");
    }
    Ok(())
}
