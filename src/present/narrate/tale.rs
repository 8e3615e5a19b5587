//! A whole fight in a few sentences: who dropped whom, the best blow and the longest fall.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::names::{Names, roll_call};
use crate::battle::{Battle, CreatureId, Event, EventId, Happening, Life, Plan, Reaction, Verb};

/// So many of the deadliest have a sentence each, and a sentence names so many of the fallen.
const NAMED: usize = 3;

/// At most six episodes, and none for a fight in which nobody came to harm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tale {
    pub episodes: Vec<Episode>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    /// Such as "Best blow".
    pub heading: String,
    pub text: String,
    /// Whoever did it comes first.
    pub creatures: Vec<CreatureId>,
}

pub fn tale(battle: &Battle, events: &[Event]) -> Tale {
    let teller = Teller { names: Names::of(battle), events };
    let mut episodes = teller.takedowns();
    episodes.extend(teller.best_blow().into_iter().chain(teller.longest_fall()));
    Tale { episodes }
}

struct Teller<'a> {
    names: Names,
    events: &'a [Event],
}

impl Teller<'_> {
    /// What led to an event, the nearest first.
    fn causes(&self, event: &Event) -> impl Iterator<Item = &Happening> {
        let find = |id: EventId| Some(&self.events[self.events.binary_search_by_key(&id, |it| it.id).ok()?]);
        std::iter::successors(event.cause.and_then(find), move |it| it.cause.and_then(find)).map(|it| &it.what)
    }

    /// Whose action or reaction led to it, which for a fall or a collision is whoever pushed.
    fn doer(&self, event: &Event) -> Option<CreatureId> {
        self.causes(event).find_map(|what| match *what {
            Happening::Acts { who, .. } | Happening::Reacts { who, .. } => Some(who),
            _ => None,
        })
    }

    /// Each creature that dropped any, with those that it dropped, the deadliest first.
    fn tallies(&self) -> Vec<(CreatureId, Vec<CreatureId>)> {
        // Who last hurt each creature, and who is down.
        let (mut hurt_by, mut down) = (BTreeMap::new(), Vec::new());
        let mut tallies: Vec<(CreatureId, Vec<CreatureId>)> = Vec::new();
        for event in self.events {
            match event.what {
                Happening::Damage { who, .. } => {
                    hurt_by.extend(self.doer(event).filter(|&by| by != who).map(|by| (who, by)));
                }
                Happening::Life { who, life: Life::Active, .. } => down.retain(|&it| it != who),
                Happening::Life { who, .. } | Happening::Falls { who, chasm: true, .. } if !down.contains(&who) => {
                    down.push(who);
                    // One that bleeds out, or strains its wounds, was dropped by whoever dealt them.
                    let by = self.doer(event).filter(|&by| by != who).or(hurt_by.get(&who).copied());
                    match (by, tallies.iter_mut().find(|tally| Some(tally.0) == by)) {
                        (_, Some((_, fallen))) if !fallen.contains(&who) => fallen.push(who),
                        (Some(by), None) => tallies.push((by, vec![who])),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        tallies.sort_by_key(|(_, fallen)| Reverse(fallen.len()));
        tallies
    }

    fn takedowns(&self) -> Vec<Episode> {
        let tallies = self.tallies();
        let sentence = |(by, fallen): &(CreatureId, Vec<CreatureId>)| {
            let fallen: Vec<_> = fallen.iter().map(|&who| self.names.creature(who)).collect();
            format!("{} dropped {}.", self.names.creature(*by), roll_call(&fallen, NAMED))
        };
        let episode = |tallies: &[(CreatureId, Vec<CreatureId>)]| {
            let (told, untold) = tallies.split_at(tallies.len().min(NAMED));
            let count = |tallies: &[(_, Vec<_>)]| tallies.iter().map(|(_, fallen)| fallen.len()).sum::<usize>();
            let rest = (!untold.is_empty()).then(|| format!("Others dropped {} more.", count(untold)));
            let everyone = told.iter().flat_map(|(by, fallen)| std::iter::once(by).chain(fallen));
            Episode {
                heading: match (tallies.len(), count(tallies)) {
                    (1, 1) => "Takedown".to_owned(),
                    (1, count) => format!("{count} takedowns"),
                    _ => "Other takedowns".to_owned(),
                },
                text: told.iter().map(sentence).chain(rest).collect::<Vec<_>>().join(" "),
                creatures: everyone.copied().collect(),
            }
        };
        let (first, rest) = tallies.split_at(tallies.len().min(NAMED));
        first.chunks(1).chain((!rest.is_empty()).then_some(rest)).map(episode).collect()
    }

    /// The most that one attack or spell did to one creature, a sneak attack's share and the like included.
    fn best_blow(&self) -> Option<Episode> {
        let mut blows: BTreeMap<(EventId, CreatureId), (i32, CreatureId, &Event)> = BTreeMap::new();
        for event in self.events {
            if let (Happening::Damage { who, rolled, terms }, Some(cause)) = (&event.what, event.cause)
                && !matches!(self.causes(event).next(), Some(Happening::Falls { .. } | Happening::Collides { .. }))
                && let Some(by) = self.doer(event).filter(|by| by != who)
            {
                blows.entry((cause, *who)).or_insert((0, by, event)).0 += (rolled.total() + terms.total()).max(0);
            }
        }
        let ((_, victim), (damage, by, event)) = blows.into_iter().rev().max_by_key(|(_, blow)| blow.0)?;
        let means = self.causes(event).find_map(|what| match *what {
            // The names know only the form that it ended in.
            Happening::Attacks { who, weapon: Some(weapon), .. }
                if !self
                    .events
                    .iter()
                    .any(|it| matches!(it.what, Happening::Transforms { who: one, .. } if one == who)) =>
            {
                Some(self.names.weapon(who, weapon).name.as_str())
            }
            Happening::Acts { who, verb: Verb::Cast(spell), .. }
            | Happening::Reacts { who, reaction: Reaction::Readied(Plan::Cast(spell)), .. } => {
                Some(self.names.power(who, spell).spell.name)
            }
            Happening::Acts { .. } | Happening::Reacts { .. } => Some("blow"),
            _ => None,
        })?;
        let [striker, struck] = [by, victim].map(|who| self.names.creature(who));
        let text = format!("{striker}'s {} did {damage} to {struck}.", means.to_lowercase());
        (damage > 0).then(|| Episode { heading: "Best blow".to_owned(), text, creatures: vec![by, victim] })
    }

    fn longest_fall(&self) -> Option<Episode> {
        let falls = self.events.iter().filter_map(|event| match event.what {
            Happening::Falls { who, depth, chasm } => Some((depth, who, chasm, event)),
            _ => None,
        });
        let (depth, who, chasm, event) = falls.rev().max_by_key(|fall| fall.0)?;
        let (by, name) = (self.doer(event).filter(|&by| by != who), self.names.creature(who));
        let into = if chasm { " into the chasm" } else { "" };
        let text = match by {
            Some(by) => format!("{} knocked {name} {depth} down{into}.", self.names.creature(by)),
            None => format!("{name} fell {depth}{into}."),
        };
        Some(Episode { heading: "Longest fall".to_owned(), text, creatures: by.into_iter().chain([who]).collect() })
    }
}
