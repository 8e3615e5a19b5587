//! Each thing that a fight can be told, and how a save spells it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use smallvec::SmallVec;

use crate::battle::{Action, Aim, Answer, Battle, CreatureId, Fits, Question, Refusal, Verb, require};
use crate::dice::{Dice, Generator, Rolled};
use crate::grid::Square;

/// As low as the game master can set one.
const LEAST_POOL: i32 = -999;

/// Which dice they are on is for the rules to say.
type Faces = SmallVec<[u16; 8]>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// Only a battle can say what a ruleset's own verb is, so [`Input::read`] spells this one out.
    #[serde(skip)]
    Act(Action),
    Accept(bool),
    /// By the program.
    Roll(Faces),
    /// By a player, with real dice.
    Thrown(Faces),
    /// By the game master, as are the rest.
    Entered(Faces),
    Put {
        who: CreatureId,
        at: Square,
    },
    Pool {
        who: CreatureId,
        pool: usize,
        now: i32,
    },
}

/// The generator, with how many dice it has rolled. The seed and that number are all that a save needs of it.
#[derive(Clone)]
pub(super) struct CountedDice {
    generator: Generator,
    pub rolled: u32,
}

impl CountedDice {
    pub fn new(mut generator: Generator, rolled: u32) -> Self {
        (0..rolled).for_each(|_| drop(generator.roll(Dice::D20)));
        CountedDice { generator, rolled }
    }

    pub fn peek(&self, dice: Dice) -> Rolled {
        self.generator.clone().roll(dice)
    }
}

impl Input {
    /// A refusal changes nothing.
    pub(super) fn apply(&self, battle: &mut Battle, counted: &mut CountedDice) -> Result<(), Refusal> {
        match (self, battle.advance().map_err(|_| Refusal("The fight is over."))?) {
            (Input::Act(action), Question::Turn(who)) => {
                require(action.fits(battle.fighter(who)), "There is no such weapon, spell or creature.")?;
                battle.answer(Answer::Act(action.clone()))
            }
            (&Input::Accept(yes), _) => battle.answer(Answer::Accept(yes)),
            (Input::Roll(faces) | Input::Thrown(faces) | Input::Entered(faces), Question::Roll(roll)) => {
                let rolled = Rolled { dice: roll.dice, faces: faces.clone() };
                match self {
                    Input::Entered(_) => battle.enter_roll(rolled)?,
                    _ => battle.answer(Answer::Rolled(rolled))?,
                }
                if let Input::Roll(_) = self {
                    counted.rolled += counted.generator.roll(roll.dice).faces.len() as u32;
                }
                Ok(())
            }
            (&Input::Put { who, at }, Question::Turn(turn)) if (who, at).fits(battle.fighter(turn)) => {
                battle.put(who, at)
            }
            (&Input::Pool { who, pool, now }, Question::Turn(turn)) if who.fits(battle.fighter(turn)) => {
                battle.set_pool(who, pool, now.max(LEAST_POOL));
                Ok(())
            }
            _ => Err(Refusal("That cannot be done now.")),
        }
    }

    pub(super) fn written(&self) -> Value {
        match self {
            Input::Act(Action { verb, aim: Aim::Nothing }) => json!({ "act": verb }),
            Input::Act(Action { verb, aim }) => json!({ "act": verb, "aim": aim }),
            other => json!(other),
        }
    }

    /// As the answer to the battle's open question.
    pub(super) fn read(written: &Value, battle: &Battle, question: &Question) -> Option<Input> {
        let Some(verb) = written.get("act") else { return Input::deserialize(written).ok() };
        // A ruleset need not list every number that its own verb can carry.
        let innermost = std::iter::successors(Some(verb), |outer| outer.as_object()?.values().next()).last()?;
        let numbered = |listed| match (listed, u8::deserialize(innermost)) {
            (Verb::Own(own, _), Ok(number)) => Verb::Own(own, number),
            _ => listed,
        };
        let listed = || battle.rules().verbs(battle.fighter(question.who()));
        let known = || listed().into_iter().map(numbered).find(|it| json!(it) == *verb);
        let aim = written.get("aim").map_or(Ok(Aim::Nothing), Aim::deserialize).ok()?;
        Some(Input::Act(Action { verb: Verb::deserialize(verb).ok().or_else(known)?, aim }))
    }
}

impl From<Answer> for Input {
    /// Dice that come as an answer are a player's own.
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Act(action) => Input::Act(action),
            Answer::Accept(yes) => Input::Accept(yes),
            Answer::Rolled(rolled) => Input::Thrown(rolled.faces),
        }
    }
}
