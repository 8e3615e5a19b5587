//! The currency that every choice is weighed in. These are guesses at what is good, not rules.

use crate::battle::{Appraisal, Fighter};
use crate::grid::{Feet, Footprint, Hazard, Map, Runway, push_direction};

/// Hundredths of a point of damage, dealt or spared.
pub type Score = i32;

pub const POINT: Score = 100;

/// An attack worth less than this is hardly worth making.
pub const SCRATCH: Score = POINT / 5;

/// Saving a dying friend, in attacks.
pub const A_LIFE: i32 = 4;

/// About what each 10 ft of a fall or a collision costs.
const IMPACT: Score = 4 * POINT;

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

/// What a push from `source` would end in, given the ground round `target`, and after how many steps.
pub fn hazard_behind(runway: Runway, source: Footprint, target: Footprint) -> Option<(usize, Hazard)> {
    if !runway.has_hazards() {
        return None;
    }
    let beside = source.at.direction_to(target.at).filter(|_| source.side == target.side);
    runway.toward(beside.or_else(|| push_direction(source.centre(), target.centre()))?)
}

/// About what one of the creature's own attacks is worth, for when there is no call to appraise one.
pub fn usual_blow(creature: Fighter) -> Score {
    creature.talents().menace.max(1) * POINT / 3
}

/// What there is to gain by hurting one creature.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    /// The damage that would drop it.
    pub health: Score,
    /// The harm that it will do if it is left standing.
    menace: Score,
    /// In percent: how near deep water would come to dropping it.
    sinks: i32,
    /// An edge is no end of it.
    has_wings: bool,
    /// How far it would fall if it were knocked out of the air.
    aloft: Feet,
}

impl Stake {
    pub fn of(creature: Fighter) -> Self {
        let health: i32 = creature.pools().iter().flatten().map(|pool| pool.now.max(0)).sum();
        let is_dry = creature.has_deep_water() && !creature.is_afloat();
        let sinks = if is_dry { creature.rules().peril_in_water(creature) } else { 0 };
        let has_wings = creature.has_fliers() && creature.rules().has_wings(creature);
        let can_fall = has_wings && !creature.speeds().wingless;
        let aloft = if can_fall { creature.map().drop_from(creature.footprint()) } else { Feet(0) };
        Stake {
            health: health.clamp(1, 100_000) * POINT,
            menace: creature.talents().menace.max(1) * 2 * POINT,
            sinks,
            has_wings,
            aloft,
        }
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

    pub fn fall(self, depth: Feet) -> Score {
        self.harm(IMPACT * (depth.0 / 10))
    }

    /// Knocking it out of the air: the fall, and having it on the ground. Zero if it is there already.
    pub fn downed(self) -> Score {
        if self.aloft == Feet(0) { 0 } else { self.fall(self.aloft) + self.menace / 10 }
    }

    /// One attack on it where it stands, pushes aside.
    pub fn blow(self, attack: &Appraisal) -> Score {
        self.hit(attack) * attack.hits / 20
    }

    /// A blow that armor stops can still be a critical hit.
    fn hit(self, attack: &Appraisal) -> Score {
        self.harm(attack.damage.max(POINT / 10))
            + if attack.can_push { self.menace / 20 + percent(self.downed(), PUSH_CHANCES[0]) } else { 0 }
    }

    /// What it stands to lose to the terrain when it is knocked back from `source`.
    pub fn hazard(self, map: &Map, source: Footprint, target: Footprint) -> Score {
        self.along(map.runway(target), source, target)
    }

    /// The same, given the ground round `target`.
    pub fn along(self, runway: Runway, source: Footprint, target: Footprint) -> Score {
        let Some((steps, hazard)) = hazard_behind(runway, source, target) else { return 0 };
        match hazard {
            Hazard::Wall => percent(self.harm(IMPACT), PUSH_CHANCES[steps + 1]),
            // It falls only if it is knocked prone, and then it may catch itself.
            Hazard::Chasm if self.has_wings => percent(self.fall(Map::CHASM_DEPTH), PUSH_CHANCES[steps + 1]),
            Hazard::Chasm => percent(self.dropped(), PUSH_CHANCES[steps]),
            Hazard::Water => percent(percent(self.dropped(), self.sinks), PUSH_CHANCES[steps]),
            Hazard::Drop(depth) => percent(self.harm(IMPACT * (depth.0 / 10 + 1)), PUSH_CHANCES[steps]),
        }
    }

    /// What it stands to lose by being shoved from `source`, once the shove has worked. Walls count for too little.
    pub fn drop_behind(self, map: &Map, source: Footprint, target: Footprint) -> Score {
        let hazard = if self.has_wings { 0 } else { self.hazard(map, source, target) };
        if hazard > percent(self.harm(IMPACT), PUSH_CHANCES[1]) { hazard * 100 / PUSH_CHANCES[0] } else { 0 }
    }
}

/// One attack on a creature, apart from the way that it would be pushed.
#[derive(Clone, Copy, Debug)]
pub struct AttackWorth {
    stake: Stake,
    /// What a hit is worth on open ground.
    hit: Score,
    /// The twentieths of the die that hit.
    hits: i32,
    /// How much, in percent for each of those, the hazard behind the target counts.
    shoves: i32,
}

impl AttackWorth {
    /// `share` is in percent of an ordinary target's worth.
    pub fn new(stake: Stake, attack: &Appraisal, share: i32) -> Self {
        // Only a critical hit pushes a creature whose vitality soaks up the blow.
        let shoves = percent(if attack.can_push { 5 } else { 1 }, share);
        AttackWorth { stake, hit: percent(stake.hit(attack), share), hits: attack.hits, shoves }
    }

    /// With what rides on a hit.
    #[must_use]
    pub fn and(self, riders: Score) -> Self {
        AttackWorth { hit: self.hit + riders, ..self }
    }

    /// With so many more twentieths that hit.
    #[must_use]
    pub fn surer(self, by: i32) -> Self {
        AttackWorth { hits: if by == 0 { self.hits } else { (self.hits + by).clamp(1, 19) }, ..self }
    }

    /// What it is worth on open ground.
    pub fn plain(self) -> Score {
        self.hit * self.hits / 20
    }

    pub fn from(self, map: &Map, source: Footprint, target: Footprint) -> Score {
        self.plain() + percent(self.stake.hazard(map, source, target), self.shoves * self.hits)
    }
}
