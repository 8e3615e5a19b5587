//! The kinds of thing that a line of the log can be about.

use serde::{Deserialize, Serialize};

use crate::battle::{Event, Happening, Plan, Reaction, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Attacks,
    Harm,
    Movement,
    Knockback,
    Reactions,
    Magic,
    Checks,
    Conditions,
}

impl Topic {
    pub const NAMED: [(&str, Topic); 8] = [
        ("Attacks", Topic::Attacks),
        ("Harm and healing", Topic::Harm),
        ("Movement", Topic::Movement),
        ("Knockback and falls", Topic::Knockback),
        ("Guards and reactions", Topic::Reactions),
        ("Magic", Topic::Magic),
        ("Checks and saves", Topic::Checks),
        ("Conditions", Topic::Conditions),
    ];

    pub(super) fn of_all(events: &[Event]) -> Vec<Topic> {
        let mut topics: Vec<Topic> = events.iter().flat_map(Topic::of).copied().collect();
        topics.sort_unstable();
        topics.dedup();
        topics
    }

    fn of(event: &Event) -> &'static [Topic] {
        use Happening::*;
        match event.what {
            Acts { verb: Verb::Ready(Plan::Cast(_)), .. }
            | Reacts { reaction: Reaction::Readied(Plan::Cast(_)), .. } => &[Topic::Magic, Topic::Reactions],
            Acts { verb: Verb::Guard | Verb::Ready(_), .. } | Reacts { .. } => &[Topic::Reactions],
            Acts { verb: Verb::Cast(_), .. } | Arises { .. } | Zone { .. } | Gains { .. } | Resizes { .. } => {
                &[Topic::Magic]
            }
            Acts { verb: Verb::Maneuver(_), .. } | Attacks { .. } => &[Topic::Attacks],
            Acts { verb: Verb::Move(_), .. } | Steps { .. } | Squeezes { .. } | Door { .. } => &[Topic::Movement],
            Transforms { .. } | Vanishes { .. } => &[Topic::Magic],
            Harmed { .. } | Healed { .. } => &[Topic::Harm],
            Life { .. } => &[Topic::Harm, Topic::Conditions],
            Checks(_) if event.rule.ends_with("knockback") => &[Topic::Knockback, Topic::Checks],
            Pushed { .. } | Slides { .. } | Collides { .. } | Falls { .. } => &[Topic::Knockback],
            Checks(_) => &[Topic::Checks],
            Condition { .. } | Posture { .. } | WearsOff { .. } => &[Topic::Conditions],
            _ => &[],
        }
    }
}
