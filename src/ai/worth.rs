//! The currency that every choice is weighed in. These are guesses at what is good, not rules.

use crate::battle::{Appraisal, Fighter, WeaponId};
use crate::grid::{Feet, Footprint, Map, Shove, push_direction};

/// Hundredths of a point of damage, dealt or spared.
pub type Score = i32;

pub const POINT: Score = 100;

/// An attack worth less than this is hardly worth making.
pub const SCRATCH: Score = POINT / 5;

/// Saving a dying friend, in attacks.
pub const A_LIFE: i32 = 4;

/// About what each 10 ft of a fall or a collision costs.
const TUMBLE: Score = 4 * POINT;

/// How often, in percent, a blow that can push sends its target at least one, two, three and four steps.
const PUSH_CHANCES: [i32; 4] = [45, 22, 10, 4];

pub fn percent(score: Score, share: i32) -> Score {
    (i64::from(score) * i64::from(share) / 100) as Score
}

/// Nearly `score` while that is small, and never as much as `cap`. Greater scores stay greater.
pub fn soften(score: Score, cap: Score) -> Score {
    (i64::from(score) * i64::from(cap) / i64::from(score + cap).max(1)) as Score
}

/// The share, in percent, of a blow's worth that is left when there is this far to walk first.
pub fn after_walking(distance: Feet, speed: Feet) -> i32 {
    if distance <= speed { 100 } else { 200 * speed.0 / (speed.0 + distance.0) }
}

/// What there is to gain by hurting one creature.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    /// The damage that would drop it.
    health: Score,
    /// The harm that it will do if it is left standing.
    menace: Score,
}

impl Stake {
    pub fn of(creature: Fighter) -> Self {
        let health: i32 = creature.pools().iter().flatten().map(|pool| pool.now.max(0)).sum();
        let sheet = creature.creature();
        let dice = sheet.weapons.first().map_or(0, |weapon| weapon.damage.most());
        let dice = dice + sheet.magic.caster_level.map_or(0, |level| 2 * level);
        Stake {
            health: health.clamp(1, 100_000) * POINT,
            menace: (dice + 2 * sheet.d20().base_attack).max(1) * 2 * POINT,
        }
    }

    /// About what one of the creature's own attacks is worth, for when there is no call to appraise one.
    pub fn usual_blow(self) -> Score {
        self.menace / 6
    }

    /// Damage counts for more the nearer it comes to dropping the creature, which is what focuses attacks.
    pub fn harm(self, damage: Score) -> Score {
        let damage = damage.min(self.health);
        damage / 2 + (i64::from(self.menace) * i64::from(damage) / i64::from(self.health)) as Score
    }

    /// Putting it out of the fight.
    pub fn dropped(self) -> Score {
        self.harm(self.health)
    }

    /// One attack on it where it stands, pushes aside. A blow that armor stops can still be a critical hit.
    pub fn blow(self, attack: &Appraisal) -> Score {
        let sprawl = if attack.can_push { self.menace / 20 } else { 0 };
        (self.harm(attack.damage.max(POINT / 10)) + sprawl) * attack.hits / 20
    }

    /// What the ground behind `target` adds to an attack on it from `source`.
    fn push(self, map: &Map, attack: &Appraisal, source: Footprint, target: Footprint) -> Score {
        // Only a critical hit pushes a creature whose vitality soaks up the blow.
        let chance = attack.hits * if attack.can_push { 5 } else { 1 };
        percent(self.hazard(map, source, target), chance)
    }

    /// What it stands to lose to the terrain when it is knocked back from `source`.
    pub fn hazard(self, map: &Map, source: Footprint, mut target: Footprint) -> Score {
        let Some(direction) = push_direction(source.centre(), target.centre()) else { return 0 };
        let chance = |step: usize| PUSH_CHANCES.get(step).copied().unwrap_or(0);
        let side = usize::from(target.side);
        for step in (0..3 * side).map(|square| square / side) {
            // Where it could walk it slides, and the map keeps a table of that.
            let shove = if map.steps(target).allows(direction) { Shove::Slides } else { map.shove(target, direction) };
            match shove {
                Shove::Slides => target = target.toward(direction),
                Shove::MapEdge => break,
                Shove::Blocked => return percent(self.harm(TUMBLE), chance(step + 1)),
                Shove::Drops { chasm: true, .. } => return percent(self.harm(self.health), chance(step)),
                Shove::Drops { depth, .. } => return percent(self.harm(TUMBLE * (depth.0 / 10 + 1)), chance(step)),
            }
        }
        0
    }

    /// What it stands to lose by being shoved from `source`, once the shove has worked. Walls count for too little.
    pub fn drop_behind(self, map: &Map, source: Footprint, target: Footprint) -> Score {
        let hazard = self.hazard(map, source, target);
        if hazard > percent(self.harm(TUMBLE), PUSH_CHANCES[1]) { hazard * 100 / PUSH_CHANCES[0] } else { 0 }
    }

    /// One attack by `who` from `from` on this stake's creature, or `None` if it cannot be made.
    pub fn attack(self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Option<Score> {
        let attack = who.rules().appraise(who, from, weapon, target).ok()?;
        Some(self.blow(&attack) + self.push(who.map(), &attack, from, target.footprint()))
    }
}
