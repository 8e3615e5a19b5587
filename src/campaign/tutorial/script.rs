//! What a lesson is written in: things to say, to point at, to ask for and to wait for.

use serde::Deserialize;

use crate::battle::{Answer, Battle, CreatureId, Gait, Happening, Plan, Question, Refusal, Verb, WeaponId, When};
use crate::content::Pools;
use crate::grid::Square;

/// Every lesson has these two creatures, in this order.
pub const PUPIL: CreatureId = CreatureId(0);
pub const FOE: CreatureId = CreatureId(1);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    say: String,
    /// For a step that is only read. A task points at what it needs.
    show: Option<Sign>,
    /// What the player is to do, and the event that ends the step.
    pub task: Option<(Deed, Cue)>,
}

/// What the coach points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Sign {
    Square(Square),
    Pupil,
    Foe,
    Card,
    Log,
    /// The button that does it.
    #[serde(skip)]
    Button(Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Deed {
    Walk(Square),
    Attack,
    Guard,
    Ready,
    EndTurn,
    Accept,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Cue {
    Arrives(Square),
    Guards,
    Readies,
    /// The pupil's turn is over.
    FoesTurn,
    FoeLosesVitality,
    FoeIsWounded,
    FoeIsStopped,
    FoeFalls,
}

impl Step {
    /// On one line, however it was wrapped in the file.
    pub fn words(&self) -> String {
        self.say.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn sign(&self) -> Option<Sign> {
        self.show.or(self.task.map(|(deed, _)| match deed {
            Deed::Walk(square) => Sign::Square(square),
            Deed::Attack => Sign::Foe,
            _ => Sign::Button(deed),
        }))
    }
}

impl Sign {
    pub fn creature(self) -> Option<CreatureId> {
        match self {
            Sign::Pupil => Some(PUPIL),
            Sign::Foe => Some(FOE),
            _ => None,
        }
    }
}

impl Deed {
    /// As an answer to the pupil's question, if the rules allow it now.
    pub fn answer(self, battle: &Battle, question: &Question) -> Result<Answer, Refusal> {
        let pupil = battle.fighter(PUPIL);
        let action = match (self, question) {
            (Deed::Accept, Question::Prompt(_)) => return Ok(Answer::Accept(true)),
            (Deed::Accept, _) => return Err(Refusal("The chance to strike has gone by.")),
            (Deed::Walk(to), _) => {
                pupil.available(Verb::Move(Gait::Walk))?;
                Gait::Walk.along(pupil.rules().route(pupil, Gait::Walk, &[], to)?)
            }
            (Deed::Attack, _) => Verb::Attack(WeaponId::MAIN).at(FOE),
            (Deed::Guard, _) => Verb::Guard.unaimed(),
            (Deed::Ready, _) => Plan::Attack(WeaponId::MAIN).when(None, When::ComesWithinReach),
            (Deed::EndTurn, _) => Verb::EndTurn.unaimed(),
        };
        pupil.legal(&action).map(|()| Answer::Act(action))
    }
}

impl Cue {
    pub fn is(self, what: &Happening) -> bool {
        match (self, what) {
            (Cue::Arrives(square), &Happening::Steps { who: PUPIL, to, .. }) => to == square,
            (Cue::Guards, Happening::Acts { who: PUPIL, verb: Verb::Guard, .. })
            | (Cue::Readies, Happening::Acts { who: PUPIL, verb: Verb::Ready(_), .. })
            | (Cue::FoesTurn, Happening::Turn { who: FOE })
            | (Cue::FoeLosesVitality, Happening::Harmed { who: FOE, lost: Pools { outer: 1.., inner: 0 }, .. })
            | (Cue::FoeIsWounded, Happening::Harmed { who: FOE, lost: Pools { inner: 1.., .. }, .. })
            | (Cue::FoeFalls, Happening::Falls { who: FOE, .. }) => true,
            (Cue::FoeIsStopped, Happening::Checks(check)) => {
                check.who == FOE && check.name == crate::content::Skill::Concentration.name() && !check.passed
            }
            _ => false,
        }
    }
}
