//! `fifth-damage`: immunity, resistance and vulnerability.

use crate::content::{DamageKinds, DamageType, Resistance};
use crate::rules::fifth::prelude::*;

/// What damage comes by.
#[derive(Clone, Copy, Default)]
pub struct Means {
    pub source: Option<CreatureId>,
    /// What the weapon counts as, if it comes of a weapon's hit.
    pub weapon: Option<DamageKinds>,
}

impl Means {
    pub fn weapon(who: Fighter, id: WeaponId) -> Self {
        Means { source: Some(who.id), weapon: Some(DamageKinds(who.weapon(id).kinds.0 | who.strikes_as(Some(id)).0)) }
    }

    /// A resistance that some weapons get past is one against weapons, and so all else gets past it too.
    fn kinds(self) -> DamageKinds {
        self.weapon.unwrap_or(DamageKinds(u16::MAX))
    }
}

fn granted(who: Fighter, kind: DamageType, means: Means) -> SmallVec<[Resistance; 2]> {
    who.resistances(kind, means.kinds(), means.source.map(|it| who.other(it))).map(|(how, _)| how).collect()
}

pub fn absorbs(who: Fighter, kind: DamageType) -> bool {
    granted(who, kind, Means::default()).contains(&Resistance::Absorbs)
}

/// What they add to this much damage, in whatever unit.
fn scaled(who: Fighter, kind: DamageType, damage: i32, means: Means, point: i32) -> Terms {
    let (sheet, granted) = (who.creature().fifth(), granted(who, kind, means));
    let has = |how| granted.contains(&how);
    if sheet.immunities.contains(&kind) || has(Resistance::Immune) || has(Resistance::Absorbs) {
        return Terms::of("immunity", -damage);
    }
    let points = granted.iter().map(|it| if let Resistance::Points(points) = it { *points } else { 0 }).max();
    let rest = (damage - point * points.unwrap_or(0)).max(damage.min(0));
    let is_misty = effects::has(who, Status::Gaseous) && means.kinds().0 & DamageKinds::MAGIC.0 == 0;
    let halves = sheet.resistances.contains(&kind) || has(Resistance::Half) || is_misty || swimming::resists(who, kind);
    let left = if halves { rest / 2 } else { rest };
    let doubles = sheet.vulnerabilities.contains(&kind) || has(Resistance::Vulnerable);
    Terms::of("resistance", left - damage).and("vulnerability", if doubles { left } else { 0 })
}

/// What they add to this much damage.
pub fn reduction(who: Fighter, kind: DamageType, damage: i32, means: Means) -> Terms {
    scaled(who, kind, damage, means, 1)
}

/// What is left of a mean, in hundredths.
pub fn taken(who: Fighter, kind: DamageType, mean: i32, means: Means) -> i32 {
    mean + scaled(who, kind, mean, means, 100).total()
}
