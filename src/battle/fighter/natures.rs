//! The provisos about a creature's surroundings and its own abilities, and the walls that stop it.

use crate::battle::*;
use crate::content::{DamageType, EffectKind, Light, Quality, Spell, Status, Subtype};
use crate::grid::{Feet, Ground, Passage, Walls};

/// The level of the weakest spell whose light is as the day's.
const DAYLIGHT: i32 = 3;

impl Fighter<'_> {
    /// `through-walls`: those that stop it as it goes with this gait.
    pub fn walls(self, gait: Gait) -> Walls {
        let is_bodiless =
            || self.creature().subtypes.contains(&Subtype::Incorporeal) || self.has_quality(Quality::PassesWalls);
        match gait {
            Gait::Burrow if self.has_quality(Quality::EarthGlide) => Walls::None,
            Gait::Fly | Gait::Withdraw if is_bodiless() => Walls::Thick,
            Gait::Fly if self.may_be(Status::Gaseous) && self.rules().has_status(self, Status::Gaseous) => {
                Walls::Seamless
            }
            _ => Walls::All,
        }
    }

    pub fn through_walls(self, gait: Gait, passage: Passage) -> Passage {
        Passage { walls: self.walls(gait), ..passage }
    }

    /// Itself and its friends of one `hive-mind`, if it has one.
    pub fn hive(self) -> impl Iterator<Item = Self> {
        let all = self.has_quality(Quality::HiveMind).then(|| self.allies());
        all.into_iter().flatten().filter(|it| it.is_awake() && it.has_quality(Quality::HiveMind))
    }

    /// Whether an aura or a guard of its own is for `other`. One with `targets` is only for its masters: the first so many
    /// of its side in the encounter, other than its own kind.
    pub fn serves(self, other: Fighter, spell: &Spell) -> bool {
        let could_be =
            |it: &Fighter| it.placement().side == self.placement().side && it.creature().kind != self.creature().kind;
        let masters = |most: i32| self.others().filter(could_be).take(most.max(1) as usize);
        spell.targets.is_none_or(|most| masters(most.at(1)).any(|it| it.id == other.id))
    }

    pub(in crate::battle) fn is_in_magical_daylight(self) -> bool {
        self.map().rank_at(Ground::Light, self.place()) >= Some(DAYLIGHT)
            && self.illumination().light(self.footprint(), false) == Light::Bright
    }

    /// In or next to a zone that deals such damage, or for fire a torch or a lamp that burns.
    pub(in crate::battle) fn is_beside(self, energy: DamageType) -> bool {
        let deals = |spell: &Spell| {
            spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Damage(_, kind) if kind == Some(energy)))
        };
        let is_near = |area: &Area| {
            let here = self.footprint();
            self.borne(area.borne).spell.inner().any(|it| deals(it))
                && here.around(1).chain(here.squares()).any(|it| area.patch.squares.binary_search(&it).is_ok())
        };
        let burns = |it: &LightSource| {
            it.is_lit
                && !matches!(it.kind, LightKind::Spell(_) | LightKind::Darkness(_))
                && self.place().distance(self.map().place(it.at)) <= Feet::SQUARE
        };
        self.areas().iter().any(is_near) || energy == DamageType::Fire && self.illumination().sources.iter().any(burns)
    }

    /// Whether it has spent a use of its ability of that name.
    pub(in crate::battle) fn has_used(self, name: &str) -> bool {
        let mut named = self.creature().magic.numbered().filter(|(_, it)| it.spell.name.eq_ignore_ascii_case(name));
        self.is_here() && named.any(|(number, it)| self.rules().uses_left(self, SpellId(number)) < it.uses)
    }

    /// Whether it bears a grant of that name.
    pub(in crate::battle) fn is_granted(self, name: &str) -> bool {
        self.is_here()
            && self.rules().granted(self).iter().any(|&it| self.borne(it).spell.name.eq_ignore_ascii_case(name))
    }
}
