//! The same blow at each of several creatures, on one map.

use std::collections::BTreeSet;

use super::scene::{places, scene};
use super::words::percent;
use super::{marks, odds_diagram};
use crate::analysis::odds::{Fate, Odds};
use crate::battle::Battle;
use crate::present::paint::{Diagram, Mark};

/// One creature's figures, which a table sets beside the others'.
#[derive(Clone, Debug, PartialEq)]
pub struct Victim {
    pub fate: Fate,
    pub hit: f64,
    pub unexplored: f64,
}

impl Victim {
    pub const HEADINGS: [&str; 5] = ["Hit", "Pushed", "Falls", "Wall", "Downed"];

    /// Whom each is aimed at, or everyone that it may touch if it catches several.
    pub fn all(battle: &Battle, blows: &[Odds]) -> Vec<Victim> {
        let of = |odds: &Odds| {
            let is_victim = |fate: &&Fate| {
                let is_caught = blows.len() == 1 && odds.attacks == 0.0 && battle.fighter(fate.who).is_active();
                fate.who == odds.subject || is_caught && fate.who != odds.actor
            };
            let Odds { hit, unexplored, .. } = *odds;
            odds.fates
                .iter()
                .filter(is_victim)
                .map(|fate| Victim { fate: fate.clone(), hit, unexplored })
                .collect::<Vec<_>>()
        };
        blows.iter().flat_map(of).collect()
    }

    /// Under [`Victim::HEADINGS`].
    pub fn chances(&self) -> [f64; 5] {
        [self.hit, self.fate.pushed, self.fate.falls, self.fate.slams, self.fate.out]
    }

    /// Such as "Orc 2: hit 95%, pushed 55%, falls 13%."
    fn line(&self, battle: &Battle) -> String {
        let figures = Victim::HEADINGS.iter().zip(self.chances()).filter(|&(_, chance)| chance > 0.0);
        let figures: Vec<_> =
            figures.map(|(what, chance)| format!("{} {}", what.to_lowercase(), percent(chance))).collect();
        let figures = if figures.is_empty() { "neither moved nor downed".to_owned() } else { figures.join(", ") };
        format!("{}: {figures}.", battle.fighter(self.fate.who).name())
    }
}

/// The marks of them all. A square has only one tile, which is that of the first that may land there.
pub fn victim_marks(battle: &Battle, blows: &[Odds]) -> Vec<Mark> {
    let (mut all, mut taken): (Vec<_>, _) =
        (blows.iter().flat_map(|odds| marks(battle, odds)).collect(), BTreeSet::new());
    all.retain(|mark| match mark {
        Mark::Tile { footprint, .. } => taken.insert(footprint.at),
        // An arrow that goes nowhere says as much as the word does.
        Mark::Label { text, .. } => text.ends_with('%'),
        _ => true,
    });
    all.sort_by_key(|mark| !matches!(mark, Mark::Tile { .. } | Mark::Area { .. }));
    all
}

/// A handout of the first blow's odds, with the landings and a line of figures for every victim.
pub fn victims_diagram<'a>(battle: &'a Battle, blows: &[Odds], title: String) -> Diagram<'a> {
    let (first, victims) = (odds_diagram(battle, &blows[0], title), Victim::all(battle, blows));
    let lines = victims.iter().filter(|_| victims.len() > 1).map(|victim| victim.line(battle));
    Diagram {
        region: scene(battle, blows[0].actor, blows.iter().flat_map(|odds| places(battle, odds))).region,
        marks: victim_marks(battle, blows),
        caption: lines.chain(first.caption.clone()).collect(),
        ..first
    }
}
