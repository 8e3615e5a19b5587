//! `tactician`: plays each of the quick opponent's best ideas ahead on a copy of the battle, with dice of its own.
//!
//! Every idea meets the same dice, so luck cancels out of the comparison. Those that are clearly behind are dropped as
//! it goes, and the first idea stands unless another is clearly ahead. The budget is counted in answers given, so the
//! choice depends on the battle alone.

use std::sync::Arc;

use super::{Duty, Idea, brute, dark, quick, standing};
use crate::battle::{Answer, Battle, Clock, CreatureId, Fighter, Question, Snapshot};
use crate::dice::Generator;

const IDEAS: usize = 8;

/// It looks this far ahead, or so many turns in a crowd.
const ROUNDS: u32 = 3;
const TURNS: u32 = 40;

/// For choosing a turn's main action, in units of [`work`]. What comes after that gets a third as much.
const BUDGET: u32 = 50_000;

/// The trials between one look at the results and the next, and the most that an idea gets.
const BATCH: usize = 6;
const MOST_TRIALS: usize = 96;

/// With the fight quiet for this long it stops weighing, since looking ahead always finds a reason to wait.
const STALLED: u32 = 3;

/// What one idea came to, trial by trial.
pub struct Tried {
    pub idea: Idea,
    standings: Vec<i64>,
    /// In all trials together: what its own side and its enemies lost from their pools.
    pub losses: [i64; 2],
    is_dropped: bool,
}

impl Tried {
    pub fn trials(&self) -> usize {
        self.standings.len()
    }

    /// Whether it is ahead of `other` by more than so many tenths of a standard error, in the trials that both had.
    pub fn beats(&self, other: &Tried, tenths: i128) -> bool {
        let leads = self.standings.iter().zip(&other.standings).map(|(own, other)| i128::from(own - other));
        let (count, sum, squares) = leads.fold((0, 0, 0), |(n, sum, sq), lead| (n + 1, sum + lead, sq + lead * lead));
        sum > 0 && 100 * sum * sum * (count - 1) > tenths * tenths * (count * squares - sum * sum)
    }
}

#[derive(Default)]
pub struct Tactician {
    /// Kept only because a new one is dear.
    copy: Option<Battle>,
}

impl Tactician {
    /// The ideas that it weighed, with its choice first. Empty when there is nothing to do.
    pub fn weigh(&mut self, battle: &Battle, who: CreatureId) -> Vec<Tried> {
        let me = battle.fighter(who);
        let untried = |idea| Tried { idea, standings: Vec::new(), losses: [0; 2], is_dropped: false };
        let mut tried: Vec<_> = ideas(me).into_iter().map(untried).collect();
        if tried.len() < 2 || battle.clock().quiet_rounds() >= STALLED || knows_of_nobody(me) {
            return tried;
        }
        let is_of_this_fight = |copy: &Battle| Arc::ptr_eq(copy.encounter(), battle.encounter());
        let copy = self.copy.take().filter(is_of_this_fight).unwrap_or_else(|| battle.fork());
        let present: Vec<_> = battle.fighters().map(|one| one.id).collect();
        let (copy, now, before) = (self.copy.insert(copy), battle.snapshot(), pools(me, &present));
        let (budget, mut spent) = (if me.rules().budget(me).can_act { BUDGET } else { BUDGET / 3 }, 0);

        for trial in 0..MOST_TRIALS {
            for (place, one) in tried.iter_mut().enumerate().filter(|(_, one)| !one.is_dropped) {
                // Where trials are dear, a batch for the best few ideas tells more than a trial or two for all.
                let fits = spent as usize * (place + 1) * BATCH <= budget as usize * place;
                if trial == 0 && !fits {
                    break;
                }
                spent += play_ahead(copy, &now, &one.idea, trial as u64);
                one.standings.push(standing::of(copy, copy.fighter(who)));
                let after = pools(copy.fighter(who), &present);
                one.losses = [0, 1].map(|side| one.losses[side] + before[side] - after[side]);
            }
            tried.retain(|one| one.trials() > 0);
            if (trial + 1) % BATCH == 0 {
                drop_laggards(&mut tried);
            }
            if spent >= budget || tried.iter().filter(|one| !one.is_dropped).count() < 2 {
                break;
            }
        }
        let best = leader(&tried);
        if tried[best].trials() >= BATCH && tried[best].beats(&tried[0], 8) {
            tried[..=best].rotate_right(1);
        }
        tried
    }
}

fn ideas(me: Fighter) -> Vec<Idea> {
    let Some(first) = dark::choose(me, quick::choose(me)) else { return Vec::new() };
    // In a trial the enemy knows where it is, so no ambush could come off.
    if first.motive == dark::LYING_IN_WAIT || me.roams() {
        return vec![first];
    }
    let (mut ideas, blunt) = (quick::ideas(me, IDEAS), brute::act(me));
    ideas.retain(|idea| idea.action != first.action);
    ideas.insert(0, first);
    if ideas.iter().all(|idea| idea.action != blunt) && Duty::of(me, false).allows(me, &blunt) {
        ideas.push(Idea { action: blunt, motive: "go straight for the nearest enemy" });
    }
    ideas
}

/// What is left to its side, and to its enemies, of those `present`. Whoever joins later would look like healing.
fn pools(me: Fighter, present: &[CreatureId]) -> [i64; 2] {
    let all = present.iter().map(|&id| me.other(id)).filter(|one| !one.is_gone() || one.roams());
    let left = |one| standing::health(one).0;
    [all.clone().filter(|&one| me.is_ally(one)).map(left).sum(), all.filter(|&one| me.is_enemy(one)).map(left).sum()]
}

/// Of equals, the earliest.
fn leader(tried: &[Tried]) -> usize {
    let running = (0..tried.len()).rev().filter(|&index| !tried[index].is_dropped);
    running.max_by_key(|&index| tried[index].standings.iter().sum::<i64>()).unwrap_or(0)
}

fn drop_laggards(tried: &mut [Tried]) {
    let best = leader(tried);
    for index in (0..tried.len()).filter(|&index| index != best) {
        let is_a_twin = |earlier: &Tried| earlier.standings == tried[index].standings;
        tried[index].is_dropped |= tried[best].beats(&tried[index], 15) || tried[..index].iter().any(is_a_twin);
    }
}

/// There is then nothing to try out.
fn knows_of_nobody(me: Fighter) -> bool {
    me.knowledge().is_some() && me.enemies().next().is_none()
}

/// The round, and the place in the order of those that are known of.
fn moment_of(battle: &Battle) -> (u32, usize) {
    let Clock { round, turn, order, .. } = battle.clock();
    let unknown = || order[..*turn].iter().filter(|&&who| battle.fighter(who).is_unknown()).count();
    (*round, if battle.has_fog() { turn - unknown() } else { *turn })
}

/// Gives the work that it took.
fn play_ahead(copy: &mut Battle, now: &Snapshot, idea: &Idea, trial: u64) -> u32 {
    copy.branch(now, Answer::Act(idea.action.clone()));
    // Each turn has its own dice, so that a roll more or less in one does not change the luck of all the rest.
    let dice_of = |(round, turn): (u32, usize)| Generator::new(trial << 40 | u64::from(round) << 16 | turn as u64);
    let mut moment = moment_of(copy);
    let (end, mut dice, mut turns, mut spent) = ((moment.0 + ROUNDS, moment.1), dice_of(moment), 0, 0);
    while let Ok(question) = copy.advance_rolling(&mut dice) {
        if let Question::Turn(who) = question {
            spent += work(copy.fighter(who));
            if moment != moment_of(copy) {
                moment = moment_of(copy);
                (dice, turns) = (dice_of(moment), turns + 1);
                if moment >= end || turns >= TURNS || knows_of_nobody(copy.fighter(who)) {
                    break;
                }
            }
        }
        copy.obey(quick::decide(copy, &question));
    }
    spent
}

/// About how dear one of its answers is.
fn work(who: Fighter) -> u32 {
    let shoots = who.weapons().any(|(_, weapon)| weapon.missile.is_some());
    let crowd = who.clock().order.len() as u32;
    6 + crowd / 4 + 4 * u32::from(shoots) + 6 * who.powers().count() as u32
}
