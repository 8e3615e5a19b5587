//! What a plain warrior does when it is down, or toe to toe with nowhere to go. Many choices are these, and they need
//! no survey.

use smallvec::SmallVec;

use super::survey::RECKLESS;
use super::tactics::strike;
use super::{AttackWorth, Duty, Idea, SCRATCH, Stake, hazard_behind, percent};
use crate::battle::{Budget, Fighter, Maneuver, Posture, Verb, WeaponId};
use crate::content::Status;
use crate::grid::{Feet, Hazard, Reach};

/// It gets up, strikes the enemy beside it that it can best hurt, or guards once it has struck. `None` if there may be
/// more to think about.
pub fn idea(me: Fighter, budget: Budget) -> Option<Idea> {
    let rules = me.rules();
    let may_fade = me.may_be(Status::Ethereal) && me.powers().any(|(_, it)| it.spell.way_back().is_some());
    if may_fade || me.areas_here().next().is_some() {
        return None;
    }
    if budget.is_plain && me.posture() != Posture::Standing {
        // One that can hardly move may have a burden to drop first.
        let can_stand = rules.speed(me) > Feet::SQUARE && me.available(Verb::StandUp).is_ok();
        return can_stand.then(|| Idea { action: Verb::StandUp.unaimed(), motive: "get ready to fight" });
    }
    let may_go_first = budget.can_act && (budget.can_adjust || budget.approach > Feet(0));
    let can_fly = || me.has_fliers() && me.fly_speed() > Feet(0);
    if !budget.is_plain || may_go_first || can_fly() || me.clock().quiet_rounds() >= RECKLESS {
        return None;
    }
    let here = me.footprint();
    let mut beside = SmallVec::<[Fighter; 4]>::new();
    let reach = Reach::natural(Feet::SQUARE);
    for enemy in me.enemies().filter(|enemy| enemy.footprint().steps_to(here) <= 1) {
        if reach.covers(me.place(), enemy.place()) && !me.spares(enemy) && !enemy.spares(me) {
            beside.push(enemy);
        }
    }
    beside.first().filter(|_| !me.has_magic() || !beside.iter().any(|it| it.is_swarm()))?;
    let duty = Some(Duty::of(me, false)).filter(|duty| duty.errand.is_none())?;
    let weapon = rules.weapon(me).filter(|&weapon| rules.reach(me, weapon) == Some(reach))?;
    if budget.can_act {
        return blow(me, duty, weapon, &beside);
    }
    if budget.can_adjust && beside.iter().any(|&enemy| could_drop(enemy, me)) {
        return None;
    }
    Some(match me.available(Verb::Guard) {
        Ok(()) => Idea { action: Verb::Guard.unaimed(), motive: "strike whoever tries to get by" },
        Err(_) => Idea { action: Verb::EndTurn.unaimed(), motive: "stay where it is" },
    })
}

fn could_drop(pusher: Fighter, target: Fighter) -> bool {
    let found = hazard_behind(target.map().runway(target.footprint()), pusher.footprint(), target.footprint());
    found.is_some_and(|(_, hazard)| hazard != Hazard::Wall)
}

fn blow(me: Fighter, duty: Duty, weapon: WeaponId, beside: &[Fighter]) -> Option<Idea> {
    let (rules, map, here) = (me.rules(), me.map(), me.footprint());
    if !beside.iter().all(|&enemy| rules.can_act(enemy)) || rules.advice(me, weapon, beside[0]).is_some() {
        return None;
    }
    let strike = |target: Fighter, motive| {
        Some(Idea { action: Verb::Attack(weapon).at(target.id), motive }).filter(|idea| me.legal(&idea.action).is_ok())
    };
    let mut on_the_edge = beside.iter().filter(|&&enemy| could_drop(me, enemy)).peekable();
    if let (&[only], None) = (beside, on_the_edge.peek()) {
        return strike(only, strike::HIT);
    }
    let weigh = |&enemy: &Fighter| {
        let attack = rules.appraise(me, here, weapon, enemy).ok()?;
        let stake = Stake::of(enemy);
        let blow = AttackWorth::new(stake, &attack, duty.share(enemy.id))
            .and(super::effects::riders(me, weapon, enemy, stake));
        Some((blow.from(map, here, enemy.footprint()), blow, enemy.id))
    };
    // Of equals, the first.
    let (worth, blow, target) = beside.iter().rev().filter_map(weigh).max_by_key(|&(worth, ..)| worth)?;
    let may_shove_instead = |&enemy: &Fighter| {
        let drop = Stake::of(enemy).drop_behind(map, here, enemy.footprint());
        let rush = || rules.prospect(me, here, &Verb::Maneuver(Maneuver::BullRush).at(enemy.id));
        worth < 2 * SCRATCH || drop > worth && rush().is_some_and(|rush| percent(drop, rush.chance) > worth)
    };
    if on_the_edge.any(may_shove_instead) {
        return None;
    }
    strike(me.other(target), strike::motive(blow, worth))
}
