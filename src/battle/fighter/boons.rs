//! What effects make of a creature's speeds, senses, reach and resistances, in any ruleset.

use crate::battle::*;
use crate::content::{
    Affects, DamageKinds, DamageType, EffectKind, Maneuverability, Quality, Resistance, Senses, Speeds, Status,
};
use crate::grid::Feet;

/// How fast a gaseous creature drifts.
pub const DRIFT: Feet = Feet(10);

impl<'w> Fighter<'w> {
    /// Those that lie on it for a while, and the standing ones.
    fn modifiers(self, affects: Affects, other: Option<Fighter<'w>>) -> impl Iterator<Item = i32> + use<'w> {
        let standing = self.standing_modifiers(affects, other, None).map(|(.., value)| value);
        self.rules().modifiers(self, affects).into_iter().chain(standing)
    }

    /// For a number of which only the best counts: that of its own and its bonuses, less its worst penalty.
    pub fn best(self, own: i32, affects: Affects, other: Option<Fighter<'w>>) -> i32 {
        if !self.is_heard_of(affects) || !self.is_here() {
            return own;
        }
        let (best, worst) =
            self.modifiers(affects, other).fold((own, 0), |(best, worst), it| (best.max(it), it.min(worst)));
        (best + worst).max(0)
    }

    fn farthest(self, own: Feet, affects: Affects) -> Feet {
        Feet(self.best(own.0, affects, None))
    }

    /// Before armor and conditions, for the shape that it is in. Flight that is granted needs no wings.
    pub fn speeds(self) -> Speeds {
        let mut speeds = self.rules().shape(self).speeds;
        if self.is_heard_of(Affects::Fly) {
            let fly = self.farthest(speeds.fly, Affects::Fly);
            speeds = match self.is_under(Status::Gaseous) {
                true => Speeds {
                    fly: self.farthest(DRIFT, Affects::Fly),
                    maneuverability: Maneuverability::Perfect,
                    wingless: true,
                    ..Speeds::default()
                },
                false if fly > speeds.fly => {
                    Speeds { fly, maneuverability: Maneuverability::Good, wingless: true, ..speeds }
                }
                false => Speeds { fly, ..speeds },
            };
        }
        if self.is_heard_of(Affects::Swim) {
            (speeds.swim, speeds.climb) =
                (self.farthest(speeds.swim, Affects::Swim), self.farthest(speeds.climb, Affects::Climb));
        }
        speeds
    }

    /// As they are just now.
    pub fn senses(self) -> Senses {
        let own = self.creature().senses;
        if !self.has_abilities_about() {
            return own;
        }
        Senses {
            darkvision: self.farthest(own.darkvision, Affects::Darkvision),
            blindsight: self.farthest(own.blindsight, Affects::Blindsight),
            truesight: self.farthest(own.truesight, Affects::Truesight),
            blindsense: self.farthest(own.blindsense, Affects::Blindsense),
            keenness: self.best(0, Affects::LowLight, None),
            blind: own.blind || self.is_under(Status::Blinded),
            sees_invisible: self.has_quality(Quality::SeesInvisible),
            sees_in_darkness: self.has_quality(Quality::SeesInDarkness),
            ..own
        }
    }

    pub fn can_hear(self) -> bool {
        !self.is_under(Status::Deafened) && !self.is_under(Status::Silenced) && !self.is_hushed_at(self.footprint())
    }

    /// Of its own body.
    pub fn natural_reach(self) -> Feet {
        self.creature().reach + self.farthest(Feet(0), Affects::Reach)
    }

    pub fn is_sure_footed(self) -> bool {
        self.has_quality(Quality::SureFooted) || self.has_quality(Quality::FreedomOfMovement)
    }

    /// What standing effects give it against damage of one type, from something that counts as `kinds`.
    pub fn resistances(
        self,
        to: DamageType,
        kinds: DamageKinds,
        other: Option<Fighter<'w>>,
    ) -> impl Iterator<Item = (Resistance, Standing<'w>)> + use<'w> {
        self.standing_on(Topic::Resist, other, None).into_iter().filter_map(move |it| match *it.effect {
            EffectKind::Resist { ref types, how, points, except } if types.contains(&to) && except.0 & kinds.0 == 0 => {
                Some((if let Resistance::Points(_) = how { Resistance::Points(points.at(it.level)) } else { how }, it))
            }
            _ => None,
        })
    }

    /// What standing effects make an attack of its own count as.
    pub fn strikes_as(self, weapon: Option<WeaponId>) -> DamageKinds {
        let bits = |it: &Standing| if let EffectKind::StrikesAs(kinds) = it.effect { kinds.0 } else { 0 };
        DamageKinds(self.standing_on(Topic::StrikesAs, None, weapon).iter().fold(0, |all, it| all | bits(it)))
    }
}
