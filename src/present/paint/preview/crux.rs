//! The one figure that decides a prompt, under each of its answers.

use super::words::percent;
use crate::analysis::odds::Odds;
use crate::battle::Metric::*;
use crate::battle::Whose::{Asker, Target};
use crate::battle::{Blank, Decider, Plan, Prompt, PromptKind};

/// A chance of being dropped or stopped decides only if the answer moves it by this much.
const TELLING: f64 = 0.1;
/// Anything else decides as soon as it shows.
const VISIBLE: f64 = 0.005;

const KEEPING_FEET: [Decider; 3] = [
    Decider("you go over the edge", Asker, Falls),
    Decider("you hit a wall", Asker, Slams),
    Decider("you end up prone", Asker, Prone),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crux {
    /// Such as "spoils the spell".
    pub label: &'static str,
    /// For no, and for yes.
    pub values: [String; 2],
}

/// `odds` are those of no and of yes. `None` if they have nothing to say, as when the stakes lie in later turns.
pub fn crux(prompt: Prompt, odds: [&Odds; 2]) -> Option<Crux> {
    let values = |decider: Decider| [false, true].map(|yes| value(prompt, decider, odds[usize::from(yes)], yes));
    let decides = |&decider: &Decider| {
        let [no, yes] = values(decider);
        (no - yes).abs() >= if matches!(decider.2, Out | Stopped) { TELLING } else { VISIBLE }
    };
    // Where only dropping it can stop it, that is the plainer thing to say.
    let stops_by_itself = values(Decider("", Target, Stopped)) != values(Decider::DROPS);
    let all = deciders(prompt.kind, stops_by_itself);
    let decider = all.iter().copied().find(decides).or_else(|| all.into_iter().rfind(|&it| values(it) != [0.0; 2]))?;
    let shown = |value: f64| match decider.2 {
        Loss | Push | OneMore => format!("{value:.1}").replace(".0", ""),
        _ => percent(value),
    };
    Some(Crux { label: decider.0, values: values(decider).map(shown) })
}

/// The weightiest first.
fn deciders(kind: PromptKind, can_stop: bool) -> Vec<Decider> {
    let stopping = |label| {
        let stops = can_stop.then_some(Decider(label, Target, Stopped));
        stops.into_iter().chain([Decider::DROPS, Decider::HITS, Decider("takes effect", Target, Affected)]).collect()
    };
    match kind {
        PromptKind::Opportunity { provocation, .. } => match provocation.id {
            "casting" => vec![Decider("spoils the spell", Target, Stopped)],
            "moving" => stopping("stops the move"),
            "shooting" => stopping("spoils the shot"),
            "standing" => stopping("keeps it down"),
            _ => stopping("spoils its action"),
        },
        PromptKind::Readied { plan: Plan::Move(_), .. } => vec![Decider::DROPS_YOU, Decider::HURTS_YOU],
        PromptKind::Readied { .. } => stopping("spoils its action"),
        PromptKind::KeepFeet { .. } => KEEPING_FEET.into(),
        PromptKind::Own { words, .. } => words.decided_by.into(),
        PromptKind::Draw => Vec::new(),
    }
}

fn value(prompt: Prompt, Decider(_, whose, metric): Decider, odds: &Odds, yes: bool) -> f64 {
    let fate = if whose == Target { prompt.kind.target() } else { Some(prompt.who) }.and_then(|who| odds.fate(who));
    match (metric, prompt.kind, fate) {
        (Hit, ..) => odds.hit,
        (OneMore, PromptKind::Own { blanks: [Some(Blank::Number(then)), _], .. }, _) => {
            f64::from(then - i32::from(!yes))
        }
        (OneMore, ..) | (.., None) => 0.0,
        (Out, _, Some(fate)) => fate.out,
        (Dead, _, Some(fate)) => fate.dead,
        (Stopped, _, Some(fate)) => fate.stopped,
        (Hurt, _, Some(fate)) => fate.hurt,
        (Affected, _, Some(fate)) => fate.conditions.iter().map(|it| it.1).fold(fate.hurt, f64::max),
        (Becomes(word), _, Some(fate)) => fate.conditions.iter().find(|it| it.0 == word).map_or(0.0, |it| it.1),
        (Prone, _, Some(fate)) => fate.prone,
        (Falls, _, Some(fate)) => fate.falls,
        (Slams, _, Some(fate)) => fate.slams,
        (Loss, _, Some(fate)) => fate.losses.iter().flatten().map(|loss| loss.mean).sum(),
        (Push, _, Some(fate)) => fate.mean_push,
    }
}
