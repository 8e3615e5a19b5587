//! The fights that `benches/fights.rs` times turn by turn.

use std::sync::Arc;
use std::time::Duration;

use crate::ai::{Minds, Opponent};
use crate::battle::{Battle, Happening, Question, Snapshot, unexplained};
use crate::content::{Encounter, Library};
use crate::dice::Generator;
use crate::rules;

/// An encounter of shipped creatures, ready to be fought again and again.
pub struct Bout {
    battle: Battle,
    start: Snapshot,
}

impl Bout {
    /// From a file, or by the name of a shipped level.
    pub fn open(level: &str) -> Result<Bout, String> {
        let encounter = Encounter::open(level, Library::shipped()).map_err(|mistakes| mistakes.to_string())?;
        let battle = rules::start(Arc::new(encounter));
        Ok(Bout { start: battle.snapshot(), battle })
    }

    /// With the named opponent for each side. Gives the side that won, by its place. `turn` is told of each creature's
    /// turn: its side, and how far `clock` went on while it chose its actions.
    pub fn fight(
        &mut self,
        opponents: &[&str],
        seed: u64,
        clock: impl Fn() -> Duration,
        mut turn: impl FnMut(usize, Duration),
    ) -> Result<Option<usize>, String> {
        let opponents = opponents.iter().map(|name| Opponent::named(name).map_err(|unknown| unknown.to_string()));
        let (mut minds, mut dice) = (Minds::new(opponents.collect::<Result<_, _>>()?), Generator::new(seed));
        let (battle, mut thinking) = (&mut self.battle, None);
        battle.restore(&self.start);
        let outcome = unexplained(|| {
            loop {
                let next = battle.advance_rolling(&mut dice);
                let has_passed = battle.take_events().any(|event| matches!(event.what, Happening::Turn { .. }));
                if let Some((side, spent)) = thinking.take_if(|_| has_passed || next.is_err()) {
                    turn(side, spent);
                }
                let question = match next {
                    Ok(question) => question,
                    Err(outcome) => return outcome,
                };
                let began = clock();
                minds.play(battle, &question);
                if let Question::Turn(who) = question {
                    let side = usize::from(battle.fighter(who).side().0);
                    thinking.get_or_insert((side, Duration::ZERO)).1 += clock() - began;
                }
            }
        });
        Ok(outcome.winner.map(|side| side.0.into()))
    }
}
