//! What is asked, what has happened along one branch, read from its events, and how the branch leaves each creature.

use serde::Serialize;
use smallvec::SmallVec;

use crate::battle::{AttackResult, Battle, CreatureId, Event, EventId, Fighter, Happening, Life, Obstacle, Posture};
use crate::content::Pools;
use crate::dice::Dice;
use crate::grid::{Direction, Feet, Square, Travelled};

/// One push, between top-left squares. They are the same square if something stopped it at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Push {
    pub direction: Direction,
    pub from: Square,
    pub to: Square,
    /// How far the creature really went.
    pub distance: Feet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// `left` is what remained of the push.
    Collision {
        with: Obstacle,
        left: Feet,
    },
    Fall {
        depth: Feet,
        chasm: bool,
    },
}

/// A collision or a fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Impact {
    pub cause: Cause,
    /// The creature's top-left square.
    pub at: Square,
    /// The damage, if any is rolled.
    pub dice: Option<Dice>,
}

impl Impact {
    pub fn is_fall(&self) -> bool {
        matches!(self.cause, Cause::Fall { .. })
    }

    /// Against a wall, or something else that does not give.
    pub fn is_slam(&self) -> bool {
        matches!(self.cause, Cause::Collision { with, .. } if with.is_unmovable())
    }
}

/// The creature whose action, if it has one under way, is lost with this event.
pub fn whom_it_stops(event: &Event) -> Option<CreatureId> {
    match event.what {
        Happening::Interrupted { who, .. } | Happening::Life { who, life: Life::Unconscious | Life::Dead, .. } => {
            Some(who)
        }
        Happening::Checks(ref check) if event.rule == "concentration" && !check.passed => Some(check.who),
        _ => None,
    }
}

/// What is being asked about.
pub(super) struct Request {
    pub actor: CreatureId,
    pub subject: CreatureId,
    /// The squares that the actor means to move through.
    pub path: Vec<Square>,
    /// Whether the actor goes on attacking the subject, if the action leaves it attacks to make.
    pub presses_on: bool,
    /// Those whose own rolls are not branched on, but taken at their best.
    pub lucky: Vec<CreatureId>,
}

impl Request {
    pub fn new(actor: CreatureId, subject: CreatureId) -> Self {
        Request { actor, subject, path: Vec::new(), presses_on: false, lucky: Vec::new() }
    }
}

/// What the odds report and that the battle's state forgets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Facts {
    /// These four are about the actor alone.
    pub attacked: bool,
    pub hit: bool,
    pub critical: bool,
    pub steps: usize,
    pub pushes: SmallVec<[(CreatureId, Push); 2]>,
    pub impacts: SmallVec<[(CreatureId, Impact); 2]>,
    /// Those that have lost an action and are not down, in order.
    pub stopped: SmallVec<[CreatureId; 2]>,
    /// Those that began and have not ended, sorted so that their order makes no difference.
    pub conditions: Vec<(CreatureId, &'static str)>,
}

impl Facts {
    fn mark(&mut self, who: CreatureId, word: &'static str, on: bool) {
        match (self.conditions.binary_search(&(who, word)), on) {
            (Err(place), true) => self.conditions.insert(place, (who, word)),
            (Ok(place), false) => drop(self.conditions.remove(place)),
            _ => {}
        }
    }

    /// Adds the events that led to the battle's present state. `last_impact` is the event of the latest impact. It
    /// is kept apart from the facts because equal states number their events differently.
    pub fn note(&mut self, events: &[Event], battle: &Battle, actor: CreatureId, last_impact: &mut Option<EventId>) {
        for (place, event) in events.iter().enumerate() {
            let later = &events[place + 1..];
            let mut impact = |who, cause| {
                *last_impact = Some(event.id);
                (who, Impact { cause, at: square_before(later, battle.fighter(who)), dice: None })
            };
            if let Some(who) = whom_it_stops(event) {
                self.stopped.retain(|it| *it != who);
                if !matches!(event.what, Happening::Life { .. }) {
                    self.stopped.insert(self.stopped.partition_point(|&it| it < who), who);
                }
            }
            match event.what {
                Happening::Attacks { who, result, .. } if who == actor => {
                    self.attacked = true;
                    self.hit |= result != AttackResult::Miss;
                    self.critical |= result == AttackResult::Critical;
                }
                Happening::Confirms { who, confirmed, .. } if who == actor => self.critical |= confirmed,
                Happening::Condition { who, word, on } => self.mark(who, word, on),
                Happening::Gains { who, value: ..0, to } if event.rule.ends_with("ability-damage") => {
                    self.mark(who, crate::content::lasting(format!("loses {to}")), true);
                }
                Happening::Tells { who, .. } if event.rule == "negative-levels" => self.mark(who, "drained", true),
                Happening::Tells { who, .. } if event.rule == "grants" => self.mark(who, "affected", true),
                Happening::Gains { who, .. } => self.mark(who, "affected", true),
                Happening::Life { who, life, .. } if life != Life::Active => self.conditions.retain(|it| it.0 != who),
                Happening::Steps { who, .. } if who == actor => self.steps += 1,
                Happening::Pushed { who, direction, .. } => {
                    self.pushes.push((who, push(event.id, direction, later, battle.fighter(who))));
                }
                Happening::Collides { who, with, left } => {
                    self.impacts.push(impact(who, Cause::Collision { with, left }));
                }
                Happening::Falls { who, depth, chasm } => self.impacts.push(impact(who, Cause::Fall { depth, chasm })),
                Happening::Damage { who, ref rolled, .. } if event.cause == *last_impact => {
                    if let Some((_, impact)) = self.impacts.last_mut().filter(|(victim, _)| *victim == who) {
                        impact.dice.get_or_insert(rolled.dice);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Where a creature stood before these events, which lead up to the present.
fn square_before(events: &[Event], fighter: Fighter) -> Square {
    let left = events.iter().find_map(|event| match event.what {
        Happening::Steps { who, from, .. } | Happening::Slides { who, from, .. } if who == fighter.id => Some(from),
        _ => None,
    });
    left.unwrap_or_else(|| fighter.footprint().at)
}

fn push(pushed: EventId, direction: Direction, later: &[Event], fighter: Fighter) -> Push {
    let from = square_before(later, fighter);
    let (mut end, mut travelled) = (from, Travelled::default());
    for event in later.iter().filter(|event| event.cause == Some(pushed)) {
        if let Happening::Slides { who, to, .. } = event.what
            && who == fighter.id
        {
            (end, travelled) = (to, travelled.step(fighter.map().diagonals, direction, 0));
        }
    }
    Push { direction, from, to: end, distance: travelled.feet() }
}

/// As much of a creature as the odds report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CreatureState {
    pub at: Square,
    pub gone: bool,
    pub is_flying: bool,
    pub posture: Posture,
    pub life: Life,
    pub pools: Pools,
}

impl CreatureState {
    pub fn of(who: Fighter) -> Self {
        let pools = who.pools().map(|pool| pool.map_or(0, |pool| pool.now));
        CreatureState {
            at: who.footprint().at,
            gone: who.is_gone(),
            is_flying: who.is_flying(),
            posture: who.posture(),
            life: who.life(),
            pools,
        }
    }
}

/// One way for it all to end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ending {
    pub facts: Facts,
    /// Only the creatures that are not as they began.
    pub changed: SmallVec<[(CreatureId, CreatureState); 2]>,
}
