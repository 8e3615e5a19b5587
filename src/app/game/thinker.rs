//! The opponents think in the background, with a battle of their own, so that no frame waits long for them.

use std::sync::Arc;
use std::time::Duration;

use bevy::platform::cell::SyncCell;

use crate::ai::{self, Hint, Minds, Opponent};
use crate::battle::{Battle, Snapshot};
use crate::content::Encounter;
use crate::platform::clock::Instant;
use crate::platform::job::Job;
use crate::rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// From these opponents, by side. It comes with no reason.
    Answer(Vec<Opponent>),
    Hint,
}

/// What is wanted, and the revision of the battle that it is about.
type Ticket = (u64, Wanted);

pub struct Thinker {
    encounter: Arc<Encounter>,
    /// Between jobs.
    idle: SyncCell<Option<Opponents>>,
    job: Option<(Ticket, Job<(Opponents, Hint)>)>,
    reply: Option<(Ticket, Hint)>,
}

/// What goes from each job to the next.
struct Opponents {
    battle: Battle,
    by_side: Vec<Opponent>,
    minds: Minds,
}

impl Thinker {
    pub fn new(encounter: Arc<Encounter>) -> Self {
        Thinker { encounter, idle: SyncCell::new(None), job: None, reply: None }
    }

    /// The reply about the battle's open question, if it comes within `patience`. Ask again until it does. A reply to
    /// anything that was asked before is never given.
    pub fn ask(&mut self, battle: &Battle, ticket: Ticket, patience: Duration) -> Option<&Hint> {
        let started = Instant::now();
        while self.reply.as_ref().is_none_or(|(about, _)| *about != ticket) {
            let (about, job) = self.job.get_or_insert_with(|| {
                let (idle, encounter) = (self.idle.get().take(), self.encounter.clone());
                let (snapshot, wanted) = (battle.snapshot(), ticket.1.clone());
                (ticket.clone(), Job::start(|| {}, move |_| think(idle, encounter, &snapshot, wanted)))
            });
            let Some((opponents, reply)) = job.poll_within(patience.saturating_sub(started.elapsed())) else {
                assert!(!job.is_over(), "the opponent broke off");
                return None;
            };
            (*self.idle.get(), self.reply) = (Some(opponents), Some((about.clone(), reply)));
            self.job = None;
        }
        self.reply.as_ref().map(|(_, reply)| reply)
    }
}

fn think(idle: Option<Opponents>, encounter: Arc<Encounter>, snapshot: &Snapshot, wanted: Wanted) -> (Opponents, Hint) {
    let fresh = || Opponents { battle: rules::start(encounter), by_side: Vec::new(), minds: Minds::new(Vec::new()) };
    let mut own = idle.unwrap_or_else(fresh);
    own.battle.restore(snapshot);
    let question = own.battle.advance().expect("only an open question is thought about");
    let reply = match wanted {
        Wanted::Hint => ai::hint(&own.battle, &question),
        Wanted::Answer(by_side) => {
            if by_side != own.by_side {
                (own.minds, own.by_side) = (Minds::new(by_side.clone()), by_side);
            }
            Hint { answer: own.minds.decide(&own.battle, &question), reason: String::new() }
        }
    };
    (own, reply)
}
