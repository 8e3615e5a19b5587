//! `barriers` and `globes`: where a creature cannot go, and the spells that cannot get to it.

use smallvec::SmallVec;

use crate::battle::{Area, Borne, Fighter, Topic};
use crate::content::{Circumstance, Criterion, EffectKind, Occasion, Proviso, Quality, Shape, Spell, Status, Whom};
use crate::grid::{Feet, Footprint, Place};

enum Bound<'w> {
    Zone(&'w Area),
    About(Place, Feet),
}

/// Those that keep one creature out, each with whether it does so on the ground and in the air.
pub struct Barriers<'w>(Fighter<'w>, Vec<(Bound<'w>, [bool; 2])>);

impl Barriers<'_> {
    pub fn bar(&self, there: Footprint) -> bool {
        let map = self.0.map();
        self.1.iter().any(|(bound, bars)| {
            bars[usize::from(map.is_aloft(there))]
                && match *bound {
                    Bound::Zone(area) => area.holds(self.0, there),
                    Bound::About(middle, radius) => middle.distance(map.place(there)) <= radius,
                }
        })
    }
}

impl<'w> Fighter<'w> {
    fn has_barriers(self) -> bool {
        self.is_heard_of(Topic::Quality(Quality::Bars))
    }

    fn barring(self, all: SmallVec<[Borne; 4]>) -> impl Iterator<Item = (Borne, &'w Spell)> {
        all.into_iter().map(move |it| (it, &*self.borne(it).spell)).filter(|it| it.1.bars())
    }

    /// Whether it is kept out on the ground, and in the air.
    fn is_kept_out(self, by: Borne) -> [bool; 2] {
        let (spell, maker) = (&*self.borne(by).spell, self.other(by.source));
        let is_meant = spell.whom != if maker.is_enemy(self) { Whom::Allies } else { Whom::Enemies };
        [false, true].map(|flies| {
            let answers = |&it: &Criterion| match it {
                Criterion::Circumstance(Circumstance::Flying) => flies,
                _ => self.meets(&[Proviso { not: false, any: vec![it] }], Some(maker).filter(|it| it.is_here())),
            };
            is_meant && spell.only.iter().all(|it| it.any.iter().any(answers) != it.not)
        })
    }

    /// None holds one that is within it already.
    pub fn barriers(self) -> Barriers<'w> {
        let mut all = Vec::new();
        if !self.has_barriers() {
            return Barriers(self, all);
        }
        for area in self.areas().iter().filter(|it| !it.holds(self, self.footprint())) {
            let borne = self.barring(area.bearing(self, Occasion::Always).into_iter().collect());
            all.extend(borne.map(|(it, _)| (Bound::Zone(area), self.is_kept_out(it))));
        }
        let has_shells = self.field.auras & Topic::Quality(Quality::Bars).bit() != 0;
        for bearer in self.others().filter(|_| has_shells).chain([self]).filter(|it| it.is_active()) {
            for (borne, spell) in self.barring(bearer.bearing(Occasion::Always)) {
                let middle = if spell.shape == Shape::Caster { self.other(borne.source) } else { bearer };
                let apart = middle.place().distance(self.place());
                let radius = match spell.shape {
                    _ if middle.id == self.id || !middle.is_here() || !middle.is_active() => continue,
                    Shape::Burst(radius) if radius < apart => radius,
                    Shape::Caster if bearer.id == self.id => apart - Feet(1),
                    _ => continue,
                };
                all.push((Bound::About(middle.place(), radius), self.is_kept_out(borne)));
            }
        }
        Barriers(self, all)
    }

    pub fn is_barred(self, there: Footprint) -> bool {
        self.has_barriers() && self.barriers().bar(there)
    }

    /// The barriers about it that its move from there has forced against a creature which they keep out.
    pub fn strained_barriers(self, from: Footprint) -> SmallVec<[Borne; 1]> {
        let is_forced = |&(borne, spell): &(Borne, &Spell)| {
            let Shape::Burst(radius) = spell.shape else { return false };
            let is_within = |it: Fighter, there| self.map().place(there).distance(it.place()) <= radius;
            let mut met = self.others().filter(|&it| is_within(it, self.footprint()) && !is_within(it, from));
            met.any(|it| it.is_active() && it.is_kept_out(borne)[usize::from(it.is_flying())])
        };
        let own = if self.has_barriers() { self.bearing(Occasion::Always) } else { SmallVec::new() };
        self.barring(own).filter(is_forced).map(|it| it.0).collect()
    }

    /// Whether a zone that bars the gaseous lies between two places.
    pub fn is_gas_stopped(self, from: Place, to: Place) -> bool {
        let is_for_gas = |it: &Proviso| !it.not && it.any.contains(&Criterion::Status(Status::Gaseous));
        let stops = |area: &Area| {
            let mut borne = self.barring(area.bearing(self, Occasion::Always).into_iter().collect());
            borne.any(|it| it.1.only.iter().any(is_for_gas)) && area.patch.cuts(from, to)
        };
        self.areas().iter().any(stops)
    }

    /// The globes that it is in which keep out a spell of this level.
    pub fn globes(self, level: i32) -> SmallVec<[Borne; 1]> {
        let all = self.standing_on(Topic::Immune, None, None).into_iter();
        all.filter(|it| matches!(*it.effect, EffectKind::KeepsOut(most) if level <= most)).map(|it| it.borne).collect()
    }
}
