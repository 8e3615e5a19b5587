//! The Reflex saves that come before a blow (`flat-footed`, `load`, `posture`), and `reflex-fatigue`.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::checks::Test;
use super::defense::{self, Stance};
use super::hindrance::Hindrance;
use super::{effects, hindrance, scores, timing, verbs};
use crate::battle::*;
use crate::content::{Ability, Load, Save};

/// This round's account. It is cleared when the creature's turn starts, which also ends being flat-footed.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wariness {
    /// The Reflex saves that it has passed.
    passed: i32,
    /// The saves that it has had its chance at, and against whom.
    tried: SmallVec<[(Peril, CreatureId); 2]>,
    /// Those against whom it is no longer flat-footed.
    noticed: SmallVec<[CreatureId; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Peril {
    FlatFooted,
    Burdened,
    Down,
}

const IN_ORDER: [Peril; 3] = [Peril::FlatFooted, Peril::Burdened, Peril::Down];

/// `who` makes the next save that it is due, and then the others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct NextSave {
    who: CreatureId,
    attacker: CreatureId,
    ranged: bool,
}

/// A Reflex save has been passed. It is counted in a step of its own, since the rule that asked may have more to ask.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tire(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Wariness>("wariness", |it, who| {
            it.noticed.fits(who) && it.tried.iter().all(|tried| tried.1.fits(who))
        })
        .on(flinch)
        .on(tire);
}

/// Queues whatever saves `target` is due against any attack roll, and says whether there are any. They can change its
/// defense, so the roll belongs in a step queued after this.
pub fn before_blow(fight: &Fight, flow: &mut Flow, attacker: CreatureId, target: CreatureId, ranged: bool) -> bool {
    let is_due = next_peril(fight.fighter(target), attacker).is_some();
    if is_due {
        flow.then(NextSave { who: target, attacker, ranged });
    }
    is_due
}

pub fn is_flat_footed(who: Fighter, attacker: Option<CreatureId>) -> bool {
    who.get::<Stance>().flat_footed
        && !who.creature().d20().specials.uncanny_dodge
        && attacker.is_none_or(|attacker| !who.get::<Wariness>().noticed.contains(&attacker))
}

/// What `reflex-fatigue` adds to the DC of its next Reflex save.
pub fn fatigue(who: Fighter) -> i32 {
    2 * who.get::<Wariness>().passed
}

fn sees_coming(who: Fighter, attacker: CreatureId) -> bool {
    !effects::is_helpless(who)
        && !timing::is_surprised(who)
        && scores::score(who, Ability::Wisdom).is_some()
        && who.sees(who.other(attacker))
}

fn next_peril(who: Fighter, attacker: CreatureId) -> Option<Peril> {
    let is_in = |peril| match peril {
        Peril::FlatFooted => is_flat_footed(who, Some(attacker)),
        Peril::Burdened => scores::load(who) == Load::Over && effects::can_act(who),
        Peril::Down => {
            who.posture() != Posture::Standing
                && effects::can_act(who)
                && !hindrance::is_held_fast(who)
                && verbs::is_able(who, Verb::StandUp).is_ok()
        }
    };
    let is_due = |&peril: &Peril| is_in(peril) && !who.get::<Wariness>().tried.contains(&(peril, attacker));
    IN_ORDER.into_iter().find(is_due).filter(|_| sees_coming(who, attacker))
}

fn flinch(
    In(NextSave { who, attacker, ranged }): In<NextSave>,
    mut fight: FightMut<(Hindrance, Posture, Wariness)>,
    mut flow: Flow,
) -> Asked {
    let fighter = fight.fighter(who);
    let Some(peril) = next_peril(fighter, attacker) else { return Ok(()) };
    let base = Terms::of("base", 10);
    match peril {
        Peril::FlatFooted => {
            let save = Test::save(fighter, Save::Reflex, base);
            if save.roll(&mut flow, "flat-footed", ["is on its guard in time", "is caught flat-footed"])?.passed {
                fight.edit::<Wariness>(who).noticed.push(attacker);
            }
        }
        Peril::Burdened => {
            let save = Test::save(fighter, Save::Reflex, base);
            if save.roll(&mut flow, "load", ["drops its burden", "is caught under its burden"])?.passed {
                hindrance::drop_burden(fight.lens(), who);
            }
        }
        Peril::Down => {
            let (posture, most) = defense::posture_limit(fighter.posture()).expect("it is not standing");
            let mut save = Test::save(fighter, Save::Reflex, base.and(posture, -most));
            save.bonus.add("load", hindrance::load_penalty(scores::load(fighter).min(Load::Heavy)));
            let offer = PromptKind::SpringUp { attacker, ranged, dc: save.dc(), bonus: save.bonus.total() };
            if flow.prompt(who, offer)? && save.roll(&mut flow, "posture", ["springs up", "stays down"])?.passed {
                *fight.edit(who) = Posture::Standing;
                flow.record("posture", Happening::Posture { who, posture: Posture::Standing });
            }
        }
    }
    fight.edit::<Wariness>(who).tried.push((peril, attacker));
    before_blow(&fight, &mut flow, attacker, who, ranged);
    Ok(())
}

fn tire(In(Tire(who)): In<Tire>, mut fight: FightMut<Wariness>) {
    fight.edit::<Wariness>(who).passed += 1;
}
