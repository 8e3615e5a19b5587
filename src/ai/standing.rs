//! How well a fight is going for one team. This is a guess, for comparing futures.

use crate::battle::{Battle, Fighter};
use crate::content::Goal;

/// The standing of a fight that is barely won. A cheap win is up to a quarter more, and a loss is as far below zero.
const WON: i64 = 10_000;

/// The share, in percent, of its strength that a creature keeps for as long as it is on its feet.
const STILL_STANDING: i64 = 35;

/// It takes its own side to be this many times as strong as the enemies that it knows nothing of.
const UNKNOWN_ODDS: i64 = 4;

/// Now and at most, over both pools.
pub fn health(one: Fighter) -> (i64, i64) {
    let pools = one.pools().into_iter().flatten();
    pools.fold((0, 0), |(now, max), pool| (now + i64::from(pool.now.max(0)), max + i64::from(pool.max)))
}

/// Twice as tough and twice as hard-hitting is worth two.
fn whole_strength(one: Fighter) -> i64 {
    (100 * i64::from(one.talents().menace.max(1)) * health(one).1.max(1)).isqrt()
}

fn strength(one: Fighter) -> i64 {
    let ((now, max), whole) = (health(one), whole_strength(one));
    let is_quarry = one.quarry().is_some_and(|quarry| quarry.id == one.id);
    let strength = whole * (STILL_STANDING + (100 - STILL_STANDING) * now / max.max(1)) * (1 + i64::from(is_quarry));
    if one.rules().can_act(one) || one.roams() { strength } else { strength / 2 }
}

/// While the fight goes on, its share of all the strength that is left, from -[`WON`] to [`WON`].
pub fn of(battle: &Battle, me: Fighter) -> i64 {
    let team = me.team();
    if let Some(outcome) = battle.clock().outcome {
        let Some(winner) = outcome.winner else { return 0 };
        let pools = battle.fighters().filter(|one| one.team().lead == winner).map(health);
        let (left, whole) = pools.fold((0, 0), |(left, whole), (now, max)| (left + now, whole + max));
        return (WON + WON / 4 * left / whole.max(1)) * if winner == team.lead { 1 } else { -1 };
    }
    let (mut ours, mut theirs) = (0, 0);
    for one in battle.fighters().filter(|one| one.is_fighting() || one.roams()) {
        if me.is_ally(one) {
            ours += strength(one);
        } else if me.is_enemy(one) {
            theirs += strength(one);
        }
    }
    // A believed fight is never won, and what is lost in it still has to count once all the known are beaten.
    if me.is_believed() {
        theirs += battle.fighters().filter(|&one| me.is_ally(one)).map(|one| 100 * whole_strength(one)).sum::<i64>()
            / UNKNOWN_ODDS;
    }
    // Where time or ground decides, strength is only the means.
    let weight = if matches!(me.goal(), Goal::Reach(_) | Goal::HoldOut(_)) { WON / 2 } else { WON };
    weight * (ours - theirs) / (ours + theirs).max(1)
}
