//! One fight's figures, read from the events that every ruleset shares.

use super::counts::{Count, Counts, Mishap};
use crate::battle::{Battle, CreatureId, Event, Happening, Life, Outcome, Reaction, Team, Verb};
use crate::content::{Encounter, SideId, Skill};
use crate::grid::{Footprint, Square};

/// It is filled again for each fight, so that none needs memory of its own.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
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
    let (mut recorder, mut record) = (Recorder::new(battle), Record::default());
    recorder.begin(&mut record);
    events.iter().for_each(|event| recorder.note(event, &mut record));
    record.came_to_blows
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
struct Sighting {
    team: Team,
    footprint: Footprint,
    is_out: bool,
    /// Whether the action that it began last is known to be lost.
    is_foiled: bool,
    journey: Option<Journey>,
}

#[derive(Clone, Copy)]
struct Journey {
    /// The last place that it came to on its own feet.
    reached: Footprint,
    end: Square,
}

/// Follows the fights of one encounter.
pub(super) struct Recorder {
    at_start: Vec<Sighting>,
    trails: Vec<Sighting>,
    /// By event: whose action or attack it came of.
    doers: Vec<Option<CreatureId>>,
}

impl Recorder {
    /// `battle` has not begun.
    pub fn new(battle: &Battle) -> Self {
        let at_start = battle.fighters().map(|who| Sighting {
            team: who.team(),
            footprint: who.footprint(),
            is_out: !who.is_active(),
            is_foiled: false,
            journey: None,
        });
        Recorder { at_start: at_start.collect(), trails: Vec::new(), doers: Vec::new() }
    }

    pub fn begin(&mut self, record: &mut Record) {
        self.trails.clone_from(&self.at_start);
        self.doers.clear();
        record.creatures.clear();
        record.creatures.resize(self.trails.len(), Counts::default());
        record.mishaps.clear();
        record.came_to_blows = false;
    }

    pub fn note(&mut self, event: &Event, record: &mut Record) {
        let doer = self.doer(event);
        let team = |who: CreatureId| self.trails[who.index()].team;
        record.came_to_blows =
            record.came_to_blows || doer.zip(victim(&event.what)).is_some_and(|(doer, who)| team(doer) != team(who));
        match event.what {
            Happening::Acts { who, verb, to, .. } => {
                let trail = &mut self.trails[who.index()];
                let end = to.filter(|_| matches!(verb, Verb::Move(_) | Verb::Charge(_)));
                (trail.is_foiled, trail.journey) = (false, end.map(|end| Journey { reached: trail.footprint, end }));
            }
            Happening::Reacts { who, target, reaction } => {
                let trail = &mut self.trails[who.index()];
                trail.is_foiled &= trail.journey.is_some();
                if let Reaction::Opportunity { .. } = reaction {
                    record.creatures[who.index()][Count::Opportunities] += 1;
                    record.creatures[target.index()][Count::Provokes] += 1;
                }
            }
            Happening::Steps { who, to, .. } => {
                let trail = &mut self.trails[who.index()];
                trail.footprint.at = to;
                trail.journey =
                    trail.journey.filter(|it| it.end != to).map(|it| Journey { reached: trail.footprint, ..it });
            }
            Happening::Slides { who, to, .. } => self.trails[who.index()].footprint.at = to,
            Happening::Squeezes { who, at, side, .. } => self.trails[who.index()].footprint = Footprint::new(at, side),
            Happening::Resizes { who, at, size } => {
                self.trails[who.index()].footprint = Footprint::new(at, size.side());
            }
            Happening::Harmed { who, lost, .. } => {
                let damage = u64::try_from(lost[0] + lost[1]).unwrap_or(0);
                record.creatures[who.index()][Count::Takes] += damage;
                if let Some(doer) = doer.filter(|it| self.trails[it.index()].team != self.trails[who.index()].team) {
                    record.creatures[doer.index()][Count::Deals] += damage;
                }
            }
            Happening::Pushed { who, .. } => record.creatures[who.index()][Count::Pushed] += 1,
            Happening::Falls { who, chasm, .. } => {
                record.creatures[who.index()][Count::Falls] += 1;
                record.mishaps.push((Mishap::Falls, self.trails[who.index()].footprint));
                if chasm {
                    self.put_out(who, record);
                }
            }
            Happening::Life { who, life: Life::Active, .. } => self.trails[who.index()].is_out = false,
            Happening::Life { who, life, .. } => {
                self.put_out(who, record);
                if life == Life::Dead {
                    record.creatures[who.index()][Count::Dies] = 1;
                    record.mishaps.push((Mishap::Dies, self.trails[who.index()].footprint));
                }
            }
            Happening::Interrupted { who, .. } => self.foil(who, record),
            Happening::Checks(ref check) if !check.passed && check.name == Skill::Concentration.name() => {
                self.foil(check.who, record);
            }
            _ => {}
        }
    }

    fn doer(&mut self, event: &Event) -> Option<CreatureId> {
        let doer = match event.what {
            Happening::Acts { who, .. } | Happening::Reacts { who, .. } | Happening::Attacks { who, .. } => Some(who),
            _ => event.cause.and_then(|cause| *self.doers.get(cause.0 as usize)?),
        };
        if self.doers.len() != event.id.0 as usize {
            self.doers.resize(event.id.0 as usize, None);
        }
        self.doers.push(doer);
        doer
    }

    fn put_out(&mut self, who: CreatureId, record: &mut Record) {
        let trail = &mut self.trails[who.index()];
        if !std::mem::replace(&mut trail.is_out, true) {
            record.creatures[who.index()][Count::Drops] = 1;
            record.mishaps.push((Mishap::Drops, trail.footprint));
            self.stop(who, record);
        }
    }

    fn foil(&mut self, who: CreatureId, record: &mut Record) {
        if !std::mem::replace(&mut self.trails[who.index()].is_foiled, true) {
            record.creatures[who.index()][Count::LostActions] += 1;
        }
        self.stop(who, record);
    }

    fn stop(&mut self, who: CreatureId, record: &mut Record) {
        record.mishaps.extend(self.trails[who.index()].journey.take().map(|it| (Mishap::Stopped, it.reached)));
    }
}

impl Record {
    pub fn has_death(&self, encounter: &Encounter, side: SideId) -> bool {
        encounter.creatures.iter().zip(&self.creatures).any(|(one, counts)| counts[Count::Dies] > 0 && one.side == side)
    }

    pub fn end(&mut self, battle: &Battle, outcome: Outcome) {
        // What is left and what there was: for the rest, and then for the first team.
        let mut health = [[0i64; 2]; 2];
        for who in battle.fighters().filter(|who| !who.is_at_peace()) {
            let [left, whole] = &mut health[usize::from(who.team().is_first())];
            for pool in who.pools().into_iter().flatten() {
                *left += i64::from(if who.is_active() { pool.now.min(pool.max).max(0) } else { 0 });
                *whole += i64::from(pool.max.max(0));
            }
        }
        let [theirs, ours] = health.map(|[left, whole]| (100 * left / whole.max(1)) as i32);
        (self.winner, self.rounds, self.margin) = (outcome.winner, outcome.rounds, ours - theirs);
    }
}
