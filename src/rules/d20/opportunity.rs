//! `guard`, `combat-reflexes`, `improved-reflexes` and `quick-reflexes`: attacks of opportunity, and their price.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::attack::{self, Attack, Manner};
use super::concentration::Doing;
use super::defense::Stance;
use super::kit::Kit;
use super::movement::Walk;
use super::ready::{self, ReadiedAction};
use super::weapons::{self, Swing};
use super::{concentration, effects, maneuvers, scores, targeting, verbs};
use crate::battle::*;
use crate::content::{Ability, Feat, ImprovedReflexes};
use crate::grid::{Feet, Footprint, Square};

/// This round's account. It is cleared when the creature's turn starts.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Opportunities {
    /// Those that count against its allowance.
    pub taken: i32,
    pub owes_move: bool,
    /// It has used a readied action, and so cannot make a string of attacks of opportunity its readied action too.
    pub sprang: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opportunity {
    pub who: CreatureId,
    pub target: CreatureId,
    pub provocation: Provocation,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Opportunities>("opportunities").on(opportunity);
}

/// How many it may make in a round with this weapon.
fn allowance(who: Fighter, weapon: WeaponId) -> i32 {
    if !scores::can_use(who, &Feat::ImprovedCombatReflexes) || !weapons::is_light(who.weapon(weapon)) {
        return 1;
    }
    let dexterity = scores::modifier(who, Ability::Dexterity);
    match who.options().d20().improved_reflexes {
        ImprovedReflexes::Additional => 1 + dexterity.max(0),
        ImprovedReflexes::Total => dexterity.max(1),
    }
}

pub fn has_any_left(who: Fighter) -> bool {
    weapons::at_hand(who).any(|weapon| who.get::<Opportunities>().taken < allowance(who, weapon))
}

/// What an attack of opportunity with this weapon would cost, if it can make one.
fn price(who: Fighter, weapon: WeaponId) -> Option<Payment> {
    let (account, stance) = (who.get::<Opportunities>(), who.get::<Stance>());
    let reflexes = scores::can_use(who, &Feat::CombatReflexes);
    let (allowed, barter) = (account.taken < allowance(who, weapon), ready::barter(who).filter(|_| reflexes));
    if stance.total_defense || stance.flat_footed && !reflexes {
        None
    } else if allowed && scores::can_use(who, &Feat::QuickCombatReflexes) && weapons::is_light(who.weapon(weapon)) {
        Some(Payment::Free)
    } else if barter == Some(Payment::ReadiedAttack) {
        barter
    } else if !allowed {
        None
    } else if account.taken > 0 {
        (!account.sprang).then_some(Payment::AlreadyPaid)
    } else if matches!(who.get(), ReadiedAction::Guard) {
        Some(Payment::Guard)
    } else {
        barter.or((reflexes && !account.owes_move).then_some(Payment::NextMove))
    }
}

/// Whether it has an attack of opportunity in hand.
pub fn is_alert(who: Fighter) -> bool {
    might_react(who) && weapons::at_hand(who).any(|id| who.weapon(id).missile.is_none() && price(who, id).is_some())
}

/// A quick first test for [`is_alert`].
pub fn might_react(who: Fighter) -> bool {
    (matches!(who.get(), ReadiedAction::Guard) || who.get::<Kit>().has_combat_reflexes) && effects::can_act(who)
}

/// A quick first test of whether any weapon could reach so far. A reach weapon doubles the creature's own reach.
pub fn might_reach(who: Fighter, there: Footprint) -> bool {
    let (x, y) = who.footprint().gap(there);
    x.max(y) <= 1 || Feet::from_squares(x.max(y)) <= who.creature().reach * 2
}

/// The weapon and the price of an attack of opportunity on `target` standing `there`. Cover prevents one.
pub fn against(who: Fighter, target: Option<CreatureId>, there: Footprint) -> Option<(WeaponId, Payment)> {
    if !might_react(who) || !might_reach(who, there) || target.is_some_and(|target| who.spares(who.other(target))) {
        return None;
    }
    let mut clear = targeting::melee_lines(who, target, there).filter(|&(_, cover)| !cover);
    clear.find_map(|(weapon, _)| Some((weapon, price(who, weapon)?)))
}

/// Who would be offered an attack if `who` took this action, and where it would be standing.
pub fn foresee(who: Fighter, action: &Action) -> Vec<(CreatureId, Square)> {
    let moves = matches!(
        action.verb,
        Verb::Move(_) | Verb::Charge(_) | Verb::SpringAttack(_) | Verb::Maneuver(Maneuver::ChargingRush)
    );
    if !moves && verbs::profile(who, action.verb).provocation.is_none() {
        return Vec::new();
    }
    let comes_near = |guard: Fighter| match &action.aim {
        Aim::Path(path) => {
            let left = path.iter().rev().skip(1).map(|&at| who.footprint().moved_to(at));
            left.chain([who.footprint()]).any(|there| might_reach(guard, there))
        }
        _ => true,
    };
    let guards: SmallVec<[_; 8]> = who.enemies().filter(|&enemy| might_react(enemy) && comes_near(enemy)).collect();
    if guards.is_empty() {
        return Vec::new();
    }
    let provoked_at = |there: Footprint| {
        guards
            .iter()
            .filter(move |guard| against(**guard, Some(who.id), there).is_some())
            .map(move |guard| (guard.id, there.at))
    };
    let start = who.footprint();
    let Some(walk) = Walk::of(who, action) else {
        return provoked_at(start)
            .filter(|_| verbs::profile(who, action.verb).provocation.is_some())
            .filter(|offer| !maneuvers::spares(who, action, offer.0))
            .collect();
    };
    let mut offers: Vec<(CreatureId, Square)> = Vec::new();
    let mut this_move = 0;
    let places = walk.path.iter().map(|&at| walk.start.moved_to(at));
    for (place, there) in std::iter::once(start).chain(places).enumerate().take(walk.path.len()) {
        if walk.moves_begun_at(place) > 0 {
            this_move = offers.len();
        }
        for (guard, at) in provoked_at(there).filter(|&(guard, _)| walk.may_provoke(who, guard, place)) {
            if offers[this_move..].iter().all(|offer| offer.0 != guard) {
                offers.push((guard, at));
            }
        }
    }
    offers
}

fn opportunity(
    In(Opportunity { who, target, provocation }): In<Opportunity>,
    mut fight: FightMut<(Doing, Opportunities, ReadiedAction)>,
    mut flow: Flow,
) -> Asked {
    let (fighter, actor) = (fight.fighter(who), fight.fighter(target));
    let fresh = concentration::underway(actor).is_some_and(|action| !action.provoked.contains(&who));
    let chance = against(fighter, Some(target), actor.footprint()).filter(|_| fresh && actor.is_active());
    let Some((weapon, payment)) = chance else { return Ok(()) };
    let attack = Attack { who, target, swing: Swing::single(fighter, weapon), manner: Manner::Plain };

    let takes = flow.prompt(who, PromptKind::Opportunity { target, provocation, payment })?;
    concentration::edit_underway(fight.lens(), target, |action| action.provoked.push(who));
    if !takes {
        flow.note("guard", who, "lets the opening pass");
        return Ok(());
    }
    let account = fight.edit::<Opportunities>(who);
    // Each attack given up after the first payment buys one more than the allowance.
    account.taken += i32::from(payment != Payment::ReadiedAttack || account.taken == 0);
    account.owes_move |= payment == Payment::NextMove;
    match payment {
        Payment::Guard | Payment::ReadiedMove | Payment::AlreadyPaid => *fight.edit(who) = ReadiedAction::Nothing,
        Payment::ReadiedAttack => ready::forgo_attack(fight.lens(), who),
        Payment::NextMove | Payment::Free | Payment::Reaction => {}
    }
    let rule = match payment {
        Payment::Guard => "guard",
        Payment::NextMove | Payment::ReadiedMove | Payment::ReadiedAttack => "combat-reflexes",
        Payment::AlreadyPaid => "improved-reflexes",
        Payment::Free | Payment::Reaction => "quick-reflexes",
    };
    flow.open(rule, Happening::Reacts { who, target, reaction: Reaction::Opportunity { provocation, payment } });
    attack::launch(fight.lens(), &mut flow, attack);
    Ok(())
}
