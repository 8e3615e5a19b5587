//! One fight from where it stands to its end.

use crate::ai::Minds;
use crate::battle::{Battle, Outcome};
use crate::dice::Generator;

/// Plays every side. `watch` is called whenever there may be new events, and its error stops the fight.
pub fn fight<E>(
    battle: &mut Battle,
    minds: &mut Minds,
    seed: u64,
    mut watch: impl FnMut(&mut Battle) -> Result<(), E>,
) -> Result<Outcome, E> {
    let mut dice = Generator::new(seed);
    loop {
        let next = battle.advance_rolling(&mut dice);
        watch(battle)?;
        match next {
            Ok(question) => minds.play(battle, &question),
            Err(outcome) => return Ok(outcome),
        }
    }
}
