//! The opponents that can be chosen, and who plays each side.

use strum::IntoStaticStr;

use super::prompts::answer;
use super::tactician::Tactician;
use super::{brute, dark, quick};
use crate::battle::{Answer, Autopilot, Battle, Question, Verb};
use crate::content::{UnknownWord, choose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Brute,
    Quick,
    Tactician,
}

impl Opponent {
    pub const ALL: [Opponent; 3] = [Opponent::Brute, Opponent::Quick, Opponent::Tactician];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn description(self) -> &'static str {
        match self {
            Opponent::Brute => "Walks to the nearest enemy and attacks it. It never guards.",
            Opponent::Quick => "Focuses its attacks, guards, flanks, uses the ground and plays for the goal.",
            Opponent::Tactician => "Tries its best ideas on copies of the battle before it acts.",
        }
    }

    pub fn named(name: &str) -> Result<Opponent, UnknownWord> {
        choose("an opponent", name, Self::ALL.map(|it| (it.name(), it)))
    }
}

/// An opponent for each side. What it keeps between answers is scratch space: they depend on the battle alone.
pub struct Minds {
    sides: Vec<Opponent>,
    tactician: Tactician,
    believed: Option<Box<Battle>>,
}

impl Minds {
    /// A side past the end of the list is played by [`Opponent::Quick`].
    pub fn new(sides: Vec<Opponent>) -> Self {
        Minds { sides, tactician: Tactician::default(), believed: None }
    }

    /// For [`Battle::leave_turns_to`]: they choose as [`Minds::decide`] does.
    pub fn autopilots(&self) -> Vec<Option<Autopilot>> {
        let autopilot = |opponent: &Opponent| match opponent {
            Opponent::Brute => Some(brute::act as Autopilot),
            Opponent::Quick => Some(quick::act as Autopilot),
            Opponent::Tactician => None,
        };
        self.sides.iter().map(autopilot).collect()
    }

    /// On the fight as the side that is asked believes it.
    pub fn decide(&mut self, battle: &Battle, question: &Question) -> Answer {
        let side = battle.fighter(question.who()).side();
        let battle = battle.known_in(side, &mut self.believed);
        match self.sides.get(usize::from(side.0)).copied().unwrap_or(Opponent::Quick) {
            Opponent::Brute => answer(battle, question, dark::bluntly),
            Opponent::Quick => answer(battle, question, quick::act),
            Opponent::Tactician => answer(battle, question, |me| {
                let choice = self.tactician.weigh(battle, me.id).into_iter().next();
                choice.map_or(Verb::EndTurn.unaimed(), |choice| choice.idea.action)
            }),
        }
    }

    /// Decides, and gives the battle the answer.
    pub fn play(&mut self, battle: &mut Battle, question: &Question) {
        let answer = self.decide(battle, question);
        battle.obey(answer);
    }
}
