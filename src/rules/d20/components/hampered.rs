//! Who is getting in a creature's way, by `aid-another`, and what that is worth.

use crate::rules::d20::prelude::*;

/// Those who are getting in its way, each with which kind of aid that is.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hampered(pub Vec<(CreatureId, Maneuver)>);

impl Fits for Hampered {
    fn fits(&self, who: Fighter) -> bool {
        self.0.iter().all(|(helped, _)| helped.fits(who))
    }
}

fn serves(aid: (CreatureId, Maneuver), kind: Maneuver, friend: Fighter) -> bool {
    aid.1 == kind && aid.0 != friend.id && !friend.is_enemy(friend.other(aid.0))
}

/// What one kind of aid is worth to `friend` against `enemy`.
pub fn bonus(friend: Fighter, enemy: Fighter, kind: Maneuver) -> i32 {
    2 * enemy.get::<Hampered>().0.iter().filter(|&&aid| serves(aid, kind, friend)).count() as i32
}

/// An attack roll uses up the aid on both sides of it.
pub fn spend(mut fight: Lens<Hampered>, who: CreatureId, target: CreatureId) {
    for (friend, enemy, kind) in [(who, target, Maneuver::AidAttack), (target, who, Maneuver::AidDefense)] {
        if bonus(fight.fighter(friend), fight.fighter(enemy), kind) == 0 {
            continue;
        }
        let mut aids = std::mem::take(&mut fight.edit::<Hampered>(enemy).0);
        aids.retain(|&aid| !serves(aid, kind, fight.fighter(friend)));
        fight.edit::<Hampered>(enemy).0 = aids;
    }
}

pub fn lapse(mut fight: Lens<Hampered>, helper: CreatureId) {
    let hampered = |enemy: &Fighter| !enemy.get::<Hampered>().0.is_empty();
    for enemy in fight.fighters().filter(hampered).map(|enemy| enemy.id).collect::<Vec<_>>() {
        fight.edit::<Hampered>(enemy).0.retain(|&(by, _)| by != helper);
    }
}
