//! `hurt`, `dies` and `kills`: who is to answer for what comes of a blow, down to the fall that it causes.

use super::occasions::{Arises, arise};
use crate::content::{DamageType, Occasion};
use crate::rules::common::prelude::*;

/// It waits on the agenda behind all that one creature's blow or ability does to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Blame {
    by: CreatureId,
    victim: CreatureId,
    weapon: Option<WeaponId>,
}

/// Call after queueing what `by` does to the victim.
pub fn lay(by: Fighter, flow: &mut Flow, victim: CreatureId, weapon: Option<WeaponId>) {
    if by.id != victim
        && [Occasion::Hurt, Occasion::Dies, Occasion::Kills, Occasion::Fells].iter().any(|&when| by.is_about(when))
    {
        flow.then(Blame { by: by.id, victim, weapon });
    }
}

/// Who is doing this to it, and the weapon with which that began.
fn culprit(victim: CreatureId, flow: &Flow) -> Option<(CreatureId, Option<WeaponId>)> {
    let all = || flow.waiting::<Blame>().filter(|it| it.victim == victim);
    let by = all().last()?.by;
    Some((by, all().filter(|it| it.by == by).filter_map(|it| it.weapon).last()))
}

fn set_off(bearer: Fighter, flow: &mut Flow, other: Option<CreatureId>, is_due: impl Fn(&[DamageType]) -> bool) {
    let due = bearer.bearing(Occasion::Hurt).into_iter().filter(|&borne| is_due(&bearer.borne(borne).spell.by));
    due.for_each(|borne| flow.then(Arises { bearer: bearer.id, borne, other }));
}

/// Call as it loses points to any damage.
pub fn hurt(who: Fighter, flow: &mut Flow) {
    if who.is_about(Occasion::Hurt) {
        let by = culprit(who.id, flow).map(|(by, _)| by);
        set_off(who, flow, by, <[_]>::is_empty);
    }
}

/// Call after queueing damage of some types, whether or not any of it will tell.
pub fn hurt_by(who: Fighter, flow: &mut Flow, by: CreatureId, is_among: impl Fn(DamageType) -> bool) {
    if who.has_breakables() && is_among(DamageType::Fire) {
        crate::rules::common::places::breaking::scorch(who, flow);
    }
    if who.is_about(Occasion::Hurt) {
        set_off(who, flow, Some(by), |types| types.iter().any(|&it| is_among(it)));
    }
}

/// Call as it goes down from its feet, dead or not.
pub fn falls(who: Fighter, flow: &mut Flow) {
    if let Some((by, weapon)) = who.is_about(Occasion::Fells).then(|| culprit(who.id, flow)).flatten() {
        arise(who.other(by), flow, Occasion::Fells, Some(who.id), weapon);
    }
}

/// Call as it dies, while it still has what it was granted.
pub fn dies(who: Fighter, flow: &mut Flow) {
    if who.is_about(Occasion::Dies) || who.is_about(Occasion::Kills) {
        let killer = culprit(who.id, flow);
        if let Some((by, weapon)) = killer {
            arise(who.other(by), flow, Occasion::Kills, Some(who.id), weapon);
        }
        arise(who, flow, Occasion::Dies, killer.map(|(by, _)| by), None);
    }
}
