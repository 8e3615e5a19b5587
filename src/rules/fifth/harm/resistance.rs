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
    pub fn weapon(who: Fighter, id: WeaponId, target: Fighter) -> Self {
        let standing = who.standing_on(Topic::StrikesAs, Some(who.other(target.id)), Some(id));
        let more = standing.iter().map(|it| if let EffectKind::StrikesAs(kinds) = it.effect { kinds.0 } else { 0 });
        let kinds = more.fold(who.weapon(id).kinds.0, |all, it| all | it);
        Means { source: Some(who.id), weapon: Some(DamageKinds(kinds)) }
    }

    /// A resistance that some weapons get past is one against weapons.
    fn is_stopped(self, except: DamageKinds) -> bool {
        except.0 == 0 || self.weapon.is_some_and(|kinds| kinds.0 & except.0 == 0)
    }
}

fn granted(who: Fighter, kind: DamageType, means: Means) -> SmallVec<[Resistance; 2]> {
    let standing = who.standing_on(Topic::Resist, means.source.map(|it| who.other(it)), None);
    let all = standing.iter().filter_map(|it| match it.effect {
        EffectKind::Resist { types, how, points, except } if types.contains(&kind) && means.is_stopped(*except) => {
            Some(if let Resistance::Points(_) = how { Resistance::Points(points.at(it.level)) } else { *how })
        }
        _ => None,
    });
    all.collect()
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
    let is_misty = effects::has(who, Status::Gaseous) && means.is_stopped(DamageKinds::MAGIC);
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
