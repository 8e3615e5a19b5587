//! One fight's figures, read from the events that every ruleset shares.

use super::counts::{Count, Counts, Mishap};
use crate::battle::{Battle, CreatureId, Event, Fighter, Happening, Life, Outcome, Reaction, Team, Verb};
use crate::content::{Encounter, SideId, Skill};
use crate::grid::{Footprint, Square};

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub winner: Option<SideId>,
    pub rounds: u32,
    /// In percent: the health that the first side and its allies have left, less the health that the rest have.
    pub margin: i32,
    /// By [`CreatureId`].
    pub creatures: Vec<Counts>,
    pub mishaps: Vec<(Mishap, Footprint)>,
    /// Whether anyone attacked another team, by weapon, maneuver or spell, however that went.
    pub came_to_blows: bool,
}

/// Of a whole fight's events.
pub fn came_to_blows(battle: &Battle, events: &[Event]) -> bool {
    let mut recorder = Recorder::new(battle);
    events.iter().for_each(|event| recorder.note(event));
    recorder.record.came_to_blows
}

/// Whom this falls on, if it is an attack when another team is behind it.
fn victim(what: &Happening) -> Option<CreatureId> {
    match *what {
        Happening::Attacks { target, .. } => Some(target),
        Happening::Acts { verb: Verb::Maneuver(_) | Verb::Cast(_), target, .. } => target,
        Happening::Harmed { who, .. } | Happening::Condition { who, .. } => Some(who),
        Happening::Checks(ref check) => Some(check.who),
        _ => None,
    }
}

/// What the events have said of a creature so far.
#[derive(Clone, Copy)]
struct Seen {
    team: Team,
    footprint: Footprint,
    is_out: bool,
    /// Whether the action that it began last is known to be lost.
    is_foiled: bool,
    walk: Option<Walk>,
}

#[derive(Clone, Copy)]
struct Walk {
    /// The last place that it came to on its own feet.
    reached: Footprint,
    end: Square,
}

/// Follows one fight.
#[derive(Clone)]
pub struct Recorder {
    pub record: Record,
    /// By [`CreatureId`].
    seen: Vec<Seen>,
    /// By event: whose action or attack it came of.
    doers: Vec<Option<CreatureId>>,
}

impl Recorder {
    /// `battle` has not begun.
    pub fn new(battle: &Battle) -> Self {
        let at_start = |who: Fighter| Seen {
            team: who.team(),
            footprint: who.footprint(),
            is_out: who.is_here() && !who.is_active(),
            is_foiled: false,
            walk: None,
        };
        let seen: Vec<_> = battle.everyone().map(at_start).collect();
        let record = Record { creatures: vec![Counts::default(); seen.len()], ..Record::default() };
        Recorder { record, seen, doers: Vec::new() }
    }

    pub fn note(&mut self, event: &Event) {
        let doer = self.doer(event);
        let team = |who: CreatureId| self.seen[who.index()].team;
        self.record.came_to_blows |= doer.zip(victim(&event.what)).is_some_and(|(doer, who)| team(doer) != team(who));
        match event.what {
            Happening::Acts { who, verb, to, .. } => {
                let seen = self.seen(who);
                let end = to.filter(|_| matches!(verb, Verb::Move(_) | Verb::Charge(_)));
                (seen.is_foiled, seen.walk) = (false, end.map(|end| Walk { reached: seen.footprint, end }));
            }
            Happening::Reacts { who, target, reaction } => {
                let seen = self.seen(who);
                seen.is_foiled &= seen.walk.is_some();
                if let Reaction::Opportunity { .. } = reaction {
                    *self.count(who, Count::Opportunities) += 1;
                    *self.count(target, Count::Provokes) += 1;
                }
            }
            Happening::Steps { who, to, .. } => {
                let seen = self.seen(who);
                seen.footprint.at = to;
                seen.walk = seen.walk.filter(|it| it.end != to).map(|it| Walk { reached: seen.footprint, ..it });
            }
            Happening::Slides { who, to: at, .. } | Happening::Arrives { who, at, .. } => {
                self.seen(who).footprint.at = at
            }
            Happening::Squeezes { who, at, side, .. } | Happening::Transforms { who, at, side, .. } => {
                self.seen(who).footprint = Footprint::new(at, side)
            }
            Happening::Resizes { who, at, size } => self.seen(who).footprint = Footprint::new(at, size.side()),
            Happening::Harmed { who, lost, .. } => {
                let damage = u64::try_from(lost.sum()).unwrap_or(0);
                *self.count(who, Count::Takes) += damage;
                if let Some(doer) = doer.filter(|it| self.seen[it.index()].team != self.seen[who.index()].team) {
                    *self.count(doer, Count::Deals) += damage;
                }
            }
            Happening::Pushed { who, .. } => *self.count(who, Count::Pushed) += 1,
            Happening::Falls { who, chasm, .. } => {
                *self.count(who, Count::Falls) += 1;
                self.mark(Mishap::Falls, who);
                if chasm {
                    self.put_out(who);
                }
            }
            Happening::Life { who, life: Life::Active, .. } => self.seen(who).is_out = false,
            Happening::Life { who, life, .. } => {
                self.put_out(who);
                if life == Life::Dead {
                    *self.count(who, Count::Dies) = 1;
                    self.mark(Mishap::Dies, who);
                }
            }
            Happening::Interrupted { who, .. } => self.foil(who),
            Happening::Checks(ref check) if !check.passed && check.name == Skill::Concentration.name() => {
                self.foil(check.who)
            }
            _ => {}
        }
    }

    fn doer(&mut self, event: &Event) -> Option<CreatureId> {
        let doer = match event.what {
            Happening::Acts { who, .. } | Happening::Reacts { who, .. } | Happening::Attacks { who, .. } => Some(who),
            Happening::Arises { source, .. } => Some(source),
            _ => event.cause.and_then(|cause| *self.doers.get(cause.0 as usize)?),
        };
        self.doers.resize(event.id.0 as usize, None);
        self.doers.push(doer);
        doer
    }

    fn put_out(&mut self, who: CreatureId) {
        if !std::mem::replace(&mut self.seen(who).is_out, true) {
            *self.count(who, Count::Drops) = 1;
            self.mark(Mishap::Drops, who);
            self.stop(who);
        }
    }

    fn foil(&mut self, who: CreatureId) {
        if !std::mem::replace(&mut self.seen(who).is_foiled, true) {
            *self.count(who, Count::LostActions) += 1;
        }
        self.stop(who);
    }

    fn stop(&mut self, who: CreatureId) {
        let walk = self.seen(who).walk.take();
        self.record.mishaps.extend(walk.map(|it| (Mishap::Stopped, it.reached)));
    }

    fn mark(&mut self, mishap: Mishap, who: CreatureId) {
        self.record.mishaps.push((mishap, self.seen[who.index()].footprint));
    }

    fn seen(&mut self, who: CreatureId) -> &mut Seen {
        &mut self.seen[who.index()]
    }

    fn count(&mut self, who: CreatureId, count: Count) -> &mut u64 {
        &mut self.record.creatures[who.index()][count]
    }

    pub fn finish(mut self, battle: &Battle, outcome: Outcome) -> Record {
        self.record.creatures.truncate(battle.encounter().creatures.len());
        // What is left and what there was: for the rest, and then for the first team.
        let mut health = [[0i64; 2]; 2];
        for who in battle.fighters().filter(|who| !who.is_at_peace() && !who.is_summoned()) {
            let [left, whole] = &mut health[usize::from(who.team().is_first())];
            for pool in who.pools().into_iter().flatten() {
                *left += i64::from(if who.is_active() { pool.now.min(pool.max).max(0) } else { 0 });
                *whole += i64::from(pool.max.max(0));
            }
        }
        let [theirs, ours] = health.map(|[left, whole]| (100 * left / whole.max(1)) as i32);
        Record { winner: outcome.winner, rounds: outcome.rounds, margin: ours - theirs, ..self.record }
    }
}

impl Record {
    pub fn has_death(&self, encounter: &Encounter, side: SideId) -> bool {
        encounter.creatures.iter().zip(&self.creatures).any(|(one, counts)| counts[Count::Dies] > 0 && one.side == side)
    }
}
