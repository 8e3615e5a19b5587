//! What came of an action for each creature, read from the lines that it heads.

use super::arithmetic::number;
use super::names::{Names, points};
use super::story::Story;
use super::{Tone, travel};
use crate::analysis::odds::whom_it_stops;
use crate::battle::{AttackResult, CreatureId, Event, Happening, Life, Obstacle, Pools, Posture, RuleId, TAKES_WING};
use crate::grid::Feet;

/// What is said of an action that is lost, where no check has a word for it.
pub const STOPPED: &str = "stopped";

/// How the ids end of the rules that give back what was lost. The others raise a pool together with its maximum.
const HEALING: [&str; 6] = ["healing", "sleep", "recovery", "repair", "regeneration", "pools"];

/// The same for the rules that tell of a lasting result in their own words.
const LASTING: [&str; 7] = ["negative-levels", "grants", "conditions", "cures", "corrosion", "sunder", "heads"];

/// And for those by which a hit can come to nothing.
const SPARING: [&str; 3] = ["incorporeal", "mirror-images", "catching"];

fn is_among(rule: RuleId, ids: &[&str]) -> bool {
    ids.iter().any(|id| rule.ends_with(id))
}

pub fn is_healing(rule: RuleId) -> bool {
    is_among(rule, &HEALING)
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// The attack rolls against it.
    pub attacks: u32,
    pub hits: u32,
    pub critical: bool,
    /// From blows and spells. A fall or a collision tells its own.
    pub damage: Option<i32>,
    healed: Pools,
    pushed: Option<Feet>,
    impacts: Vec<String>,
    pub states: Vec<String>,
    /// Why a hit did not touch it.
    spared: Option<&'static str>,
    /// Such as "spell lost".
    pub lost: Option<&'static str>,
    life: Option<&'static str>,
    pub is_down: bool,
}

/// In the order that they were first touched.
pub fn outcomes(names: &Names, stories: &[&Story]) -> Vec<(CreatureId, Outcome)> {
    let mut all: Vec<(CreatureId, Outcome)> = Vec::new();
    for (story, event) in stories.iter().flat_map(|story| story.events.iter().map(move |event| (story, event))) {
        let Some(who) = subject(event) else { continue };
        let place = all.iter().position(|it| it.0 == who).unwrap_or_else(|| {
            all.push((who, Outcome::default()));
            all.len() - 1
        });
        all[place].1.note(names, story, event);
    }
    all
}

fn subject(event: &Event) -> Option<CreatureId> {
    use Happening::*;
    match event.what {
        Tells { who, target: None, .. } if is_among(event.rule, &LASTING) => Some(who),
        Note { who, .. } if is_among(event.rule, &SPARING) => Some(who),
        Attacks { target, .. } | Confirms { target, .. } => Some(target),
        Checks(ref check) => Some(check.who),
        Damage { who, .. } | Healed { who, .. } | Rolls { who, .. } | Interrupted { who, .. } => Some(who),
        Pushed { who, .. } | Collides { who, .. } | Falls { who, .. } | Posture { who, .. } => Some(who),
        Life { who, .. } | Condition { who, .. } | Gains { who, .. } | Resizes { who, .. } => Some(who),
        Transforms { who, .. } | Arrives { who, .. } | WearsOff { who, .. } | Tells { who, text: TAKES_WING, .. } => {
            Some(who)
        }
        _ => None,
    }
}

impl Outcome {
    fn note(&mut self, names: &Names, story: &Story, event: &Event) {
        let harm = || story.damage().filter(|&it| it > 0).map(|damage| format!(" for {damage}"));
        let is_impact = matches!(story.head(), Happening::Falls { .. } | Happening::Collides { .. });
        match event.what {
            Happening::Attacks { result, .. } => {
                self.attacks += 1;
                self.hits += u32::from(result != AttackResult::Miss);
                self.critical |= result == AttackResult::Critical;
            }
            Happening::Confirms { confirmed, .. } => self.critical |= confirmed,
            Happening::Damage { ref rolled, ref terms, .. } if !is_impact => {
                *self.damage.get_or_insert(0) += (rolled.total() + terms.total()).max(0);
            }
            Happening::Healed { gained, .. } if is_healing(event.rule) => self.healed = self.healed + gained,
            Happening::Pushed { .. } => {
                self.pushed = travel::progress(names, story).map(|(far, _)| far).or(self.pushed)
            }
            Happening::Collides { with, .. } => {
                let what = if let Obstacle::Bulk(other) = with { names.creature(other) } else { "a wall" };
                self.impacts.extend(harm().map(|harm| format!("slams into {what}{harm}")));
            }
            Happening::Falls { depth, chasm, .. } => {
                let landing = if chasm { " into the chasm".to_owned() } else { harm().unwrap_or_default() };
                self.impacts.push(format!("falls {depth}{landing}"));
                (self.pushed, self.is_down) = (None, self.is_down || chasm);
            }
            Happening::Life { life, word, .. } => {
                (self.life, self.is_down) = (Some(word), life != Life::Active && word != "stable");
            }
            Happening::Checks(ref check) if whom_it_stops(event).is_some() => self.lost = Some(check.outcome),
            Happening::Checks(ref check) if event.rule == "stalling" && check.passed => {
                self.states.retain(|state| state != "prone");
                self.states.push(check.outcome.to_owned());
            }
            Happening::Note { text, .. } => self.spared = Some(text),
            Happening::Rolls { outcome: "is not touched", .. } => self.spared = Some("it passes through harmlessly"),
            Happening::Interrupted { .. } => self.lost = self.lost.or(Some(STOPPED)),
            _ => self.states.extend(self.state(event).filter(|state| !self.states.contains(state))),
        }
    }

    fn state(&self, event: &Event) -> Option<String> {
        Some(match event.what {
            // It comes and goes with the first wound.
            Happening::Condition { word: "fatigued", .. } if self.damage.is_some() || self.healed != Pools::ZERO => {
                return None;
            }
            Happening::Condition { word, on: true, .. } => word.to_owned(),
            Happening::Condition { word, .. } => format!("no longer {word}"),
            Happening::Posture { posture: Posture::Prone, .. } => "prone".to_owned(),
            Happening::Gains { value, to, .. } => format!("{}{} {to}", if value < 0 { "" } else { "+" }, number(value)),
            Happening::Tells { text, n, .. } => text.strip_prefix("is ").unwrap_or(text).replace("{n}", &number(n)),
            Happening::Transforms { name, .. } => format!("now {name}"),
            Happening::Arrives { at, .. } => format!("at {at}"),
            Happening::Resizes { size, .. } => size.name().to_owned(),
            Happening::Rolls { purpose: "Fumble", outcome, .. } if outcome != "recovers" => {
                format!("fumbles and {outcome}")
            }
            Happening::WearsOff { name, .. } => format!("{} ends", name.to_lowercase()),
            Happening::Rolls { purpose: "Ability damage", ref rolled, outcome, .. } => {
                format!("loses {} {outcome}", rolled.total().max(0))
            }
            _ => return None,
        })
    }

    /// A few words for each thing that befell it. Of one that is down, only a fall is worth telling besides.
    pub fn phrases(&self, names: &Names, who: CreatureId, with_damage: bool) -> Vec<String> {
        let damage = match self.damage {
            None => self.spared.map(str::to_owned),
            Some(damage @ 1..) => with_damage.then(|| format!("{damage} damage")),
            Some(_) => (with_damage && self.is_harmless()).then(|| "no harm".to_owned()),
        };
        let (impacts, life) = (self.impacts.iter().cloned(), self.life.map(str::to_owned));
        if self.is_down {
            return damage.into_iter().chain(impacts).chain(life).collect();
        }
        let healed = (self.healed != Pools::ZERO).then(|| format!("regains {}", points(names, who, self.healed)));
        let first = [damage, healed, self.pushed.map(|far| format!("pushed {far}"))].into_iter().flatten();
        first.chain(impacts).chain(self.states.iter().cloned()).chain(life).chain(self.lost.map(Into::into)).collect()
    }

    /// Whether it was dealt damage, and nothing came of that or with it.
    pub fn is_harmless(&self) -> bool {
        self.damage == Some(0) && self.states.is_empty() && !self.is_down
    }

    /// `None` if nothing came of it that would colour a line.
    pub fn tone(&self) -> Option<Tone> {
        let is_moved = self.pushed.is_some() || !self.impacts.is_empty();
        let tones = [(self.is_down, Tone::Grave), (is_moved, Tone::Push), (self.damage > Some(0), Tone::Harm)];
        tones.into_iter().find_map(|(holds, tone)| holds.then_some(tone))
    }
}
