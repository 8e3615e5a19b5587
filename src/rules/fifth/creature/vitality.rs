//! `fifth-vitality`, `fifth-maximum`, `fifth-zero` and `fifth-recovery`: the arithmetic of both pools.

use crate::content::fifth::VitalityFor;
use crate::rules::fifth::prelude::*;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Health {
    pub hit_points: i32,
    pub vitality: Option<i32>,
    /// What has been taken from its maximum.
    #[serde(default, skip_serializing_if = "actions::is_nil")]
    pub withered: i32,
}

pub fn full_vitality(creature: &Creature) -> i32 {
    scores::score(creature, Ability::Constitution)
}

/// What a long rest gives back.
pub fn rested(creature: &Creature) -> i32 {
    (1 + scores::modifier(creature, Ability::Constitution)).max(1)
}

impl Health {
    pub fn full(creature: &Creature) -> Self {
        Health { hit_points: creature.fifth().hit_points, vitality: Some(full_vitality(creature)), withered: 0 }
    }

    /// Without its vitality, if the option gives it none.
    pub fn of(who: Fighter) -> Self {
        let (health, option) = (who.get::<Health>(), who.options().fifth().vitality);
        let counts = option == VitalityFor::Everyone || option == VitalityFor::Characters && scores::is_character(who);
        Health { vitality: health.vitality.filter(|_| counts), ..*health }
    }

    pub fn pools(self) -> Pools {
        Pools::new(self.hit_points, self.vitality.unwrap_or(0))
    }

    pub fn is_spent(self) -> bool {
        self.pools() == Pools::ZERO
    }

    /// With vitality in place of Constitution.
    pub fn maximum(self, creature: &Creature) -> Terms {
        let (listed, levels) = (creature.fifth().hit_points, creature.hit_dice);
        let worn =
            self.vitality.map_or(0, |now| scores::modifier_of(now) - scores::modifier_of(full_vitality(creature)));
        let mut terms = Terms::of("when whole", listed).and("for lost vitality", levels * worn);
        terms.at_least("for 1 a level", levels.min(listed));
        let withered = self.withered.min(terms.total());
        terms.and("withered away", -withered)
    }

    /// The vitality that a blow costs, whether or not there is that much left.
    pub fn toll(self, damage: i32, critical: bool) -> Terms {
        let heavy = if self.hit_points > 0 { damage / 10 } else { 0 };
        let mut terms = Terms::of("for each full 10 damage", heavy);
        terms.add_if(critical && self.hit_points > 0, "for a critical hit", heavy.max(1));
        terms.and("past 0 hit points", (damage - self.hit_points).max(0))
    }

    #[must_use]
    pub fn hurt(self, creature: &Creature, damage: i32, critical: bool) -> Self {
        let toll = self.toll(damage, critical).total();
        let vitality = self.vitality.map(|now| (now - toll).max(0));
        let after = Health { hit_points: (self.hit_points - damage).max(0), vitality, ..self };
        let collapses = toll > 0 && after.vitality == Some(0);
        if collapses { Health { hit_points: 0, ..after } } else { after.capped(creature) }
    }

    #[must_use]
    pub fn healed(self, creature: &Creature, amount: i32) -> Self {
        if self.hit_points < self.maximum(creature).total() {
            return Health { hit_points: self.hit_points + amount, ..self }.capped(creature);
        }
        Health { vitality: self.vitality.map(|now| (now + amount / 10).min(full_vitality(creature))), ..self }
    }

    #[must_use]
    pub fn capped(self, creature: &Creature) -> Self {
        Health { hit_points: self.hit_points.min(self.maximum(creature).total()), ..self }
    }
}
