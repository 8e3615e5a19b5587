//! The thread that the opponents think on, with a battle of its own, so that no frame waits long for them.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use bevy::platform::cell::SyncCell;

use crate::ai::{self, Hint, Minds, Opponent};
use crate::battle::{Battle, Snapshot};
use crate::content::Encounter;
use crate::rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// From these opponents, by side. It comes with no reason.
    Answer(Vec<Opponent>),
    Hint,
}

/// What is wanted, and the revision of the battle that it is about.
type Ticket = (u64, Wanted);

/// Its thread ends once this is dropped and the thought under way is over.
pub struct Thinker {
    requests: Sender<(Ticket, Snapshot)>,
    replies: SyncCell<Receiver<(Ticket, Hint)>>,
    asked: Option<Ticket>,
    reply: Option<Hint>,
}

impl Thinker {
    pub fn new(encounter: Arc<Encounter>) -> Self {
        let ((requests, inbox), (outbox, replies)) = (channel(), channel());
        std::thread::spawn(move || serve(encounter, &inbox, &outbox));
        Thinker { requests, replies: SyncCell::new(replies), asked: None, reply: None }
    }

    /// The reply about the battle's open question, if it comes within `patience`. Ask again until it does. A reply to
    /// anything that was asked before is never given.
    pub fn ask(&mut self, battle: &Battle, ticket: Ticket, patience: Duration) -> Option<&Hint> {
        const ALIVE: &str = "the opponent's thread lasts as long as the fight";
        if self.asked.as_ref() != Some(&ticket) {
            self.requests.send((ticket.clone(), battle.snapshot())).expect(ALIVE);
            (self.asked, self.reply) = (Some(ticket.clone()), None);
        }
        let started = Instant::now();
        while self.reply.is_none() {
            match self.replies.get().recv_timeout(patience.saturating_sub(started.elapsed())) {
                Ok((about, reply)) => self.reply = Some(reply).filter(|_| about == ticket),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => panic!("{ALIVE}"),
            }
        }
        self.reply.as_ref()
    }
}

fn serve(encounter: Arc<Encounter>, inbox: &Receiver<(Ticket, Snapshot)>, outbox: &Sender<(Ticket, Hint)>) {
    let (mut battle, mut opponents, mut minds) = (rules::start(encounter), Vec::new(), Minds::new(Vec::new()));
    for request in inbox {
        let (ticket, snapshot) = inbox.try_iter().last().unwrap_or(request);
        battle.restore(&snapshot);
        let question = battle.advance().expect("only an open question is thought about");
        let reply = match &ticket.1 {
            Wanted::Hint => ai::hint(&battle, &question),
            Wanted::Answer(wanted) => {
                if *wanted != opponents {
                    (opponents, minds) = (wanted.clone(), Minds::new(wanted.clone()));
                }
                Hint { answer: minds.decide(&battle, &question), reason: String::new() }
            }
        };
        if outbox.send((ticket, reply)).is_err() {
            return;
        }
    }
}
