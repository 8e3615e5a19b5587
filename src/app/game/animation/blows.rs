//! Attacks, and the harm that they do.

use super::beat::{Beat, CHEST};
use super::causes::Moment;
use super::gesture::{self, Place};
use super::spells;
use crate::battle::{AttackResult, CreatureId, Happening, WeaponId};
use crate::content::Pools;
use crate::present::paint::{Burst, Missile, Spot};
use crate::present::sound::Sound;

/// A target starts to step aside this many seconds before the blow would land.
const WARNING: f32 = 0.1;

/// The event lands with the blow.
pub fn attack(
    beat: &mut Beat,
    [who, target]: [CreatureId; 2],
    weapon: Option<WeaponId>,
    ranged: bool,
    result: AttackResult,
) {
    let (element, misses) = (spells::element_behind(beat, beat.moment), result == AttackResult::Miss);
    beat.face(who, beat.place(target).centre);
    beat.face(target, beat.place(who).centre);
    if ranged {
        let weapon = weapon.map(|weapon| beat.scene.battle.fighter(who).weapon(weapon));
        let missile = element.map(Missile::Spell).or(weapon.map(Missile::of)).unwrap_or(Missile::Pebble);
        beat.gesture(who, &gesture::THROW, 0.5);
        beat.sound(if missile == Missile::Arrow { Sound::Shot } else { Sound::Whoosh });
        let (from, to) =
            (beat.spot(who, CHEST), if misses { behind(beat, who, target) } else { beat.spot(target, CHEST) });
        beat.fly(missile, from, to);
    } else {
        beat.gesture(who, &gesture::LUNGE, 0.5);
    }
    if misses {
        beat.time -= WARNING;
        beat.sound(Sound::Whoosh);
        beat.gesture(target, &gesture::SIDESTEP, 0.0);
        (beat.time, beat.rest) = (beat.time + WARNING, 0.38);
    } else if let Some(element) = element {
        spells::burst_on(beat, element, target);
    }
}

/// Where a shot that misses comes down.
fn behind(beat: &Beat, who: CreatureId, target: CreatureId) -> Spot {
    let place @ Place { centre, side, .. } = beat.place(target);
    let line = centre - beat.place(who).centre;
    Spot { at: centre + line * (0.8 * side / line.length().max(1.0)), ..place.spot(0.0) }
}

pub fn harm(beat: &mut Beat, who: CreatureId, lost: Pools) {
    let head = beat.moment.head();
    let is_magic = [Some(beat.moment), head].into_iter().flatten().any(|it| spells::element_behind(beat, it).is_some());
    let is_struck = head.is_some_and(|head| {
        matches!(head.what(), Happening::Attacks { .. } | Happening::Acts { .. } | Happening::Unseen { .. })
    });
    // A burst may have many victims.
    beat.rest = if spells::element_behind(beat, beat.moment).is_some() { 0.18 } else { 0.36 };
    if beat.scene.creature(who).gone {
        return;
    }
    let (moves, sound, sparks) = match lost {
        Pools::ZERO => (&gesture::BRACE, Sound::Blocked, 0.3),
        _ if is_critical(beat.moment) => (&gesture::RECOIL, Sound::Critical, 0.9),
        _ => (if is_struck || is_magic { &gesture::RECOIL } else { &gesture::FLASH }, Sound::Hit, 0.5),
    };
    beat.gesture(who, moves, 0.0);
    if is_struck && !is_magic {
        beat.sound(sound);
        beat.burst(Burst::Sparks, who, CHEST, sparks);
    }
}

fn is_critical(harm: Moment) -> bool {
    harm.head().map(Moment::what).into_iter().chain(harm.just_before()).any(|what| {
        matches!(
            what,
            Happening::Attacks { result: AttackResult::Critical, .. } | Happening::Confirms { confirmed: true, .. }
        )
    })
}
