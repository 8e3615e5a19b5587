//! The odds of two answers to one question, figure against figure.

use super::words::percent;
use crate::analysis::odds::{Fate, Odds};
use crate::battle::CreatureId;
use crate::present::paint::palette::{DANGER, DIM, GOLD, TEXT};
use crate::present::paint::{Colour, Headline};

/// More would not fit side by side.
const FIGURES: usize = 4;

type Measure = (&'static str, Colour, fn(&Fate) -> f64);

/// The gravest first.
const MEASURES: [Measure; 6] = [
    ("Falls", DANGER, |fate| fate.falls),
    ("Hits wall", DANGER, |fate| fate.slams),
    ("Downed", DANGER, |fate| fate.out),
    ("Prone", TEXT, |fate| fate.prone),
    ("Hurt", TEXT, |fate| fate.hurt),
    ("Pushed", GOLD, |fate| fate.pushed),
];

/// For each creature that fares differently, the same figures under each answer.
pub fn comparison(choices: [&Odds; 2]) -> Vec<(CreatureId, [Vec<Headline>; 2])> {
    let mut rows: Vec<(CreatureId, [Vec<Headline>; 2])> = Vec::new();
    for who in choices.iter().flat_map(|odds| &odds.fates).map(|fate| fate.who) {
        let chances = |measure: &Measure| choices.map(|odds| odds.fate(who).map_or(0.0, measure.2));
        let differs = MEASURES.iter().map(chances).any(|[one, other]| percent(one) != percent(other));
        if !(differs || who == choices[0].subject) || rows.iter().any(|row| row.0 == who) {
            continue;
        }
        let shown: Vec<_> = MEASURES.iter().filter(|measure| chances(measure) != [0.0; 2]).take(FIGURES).collect();
        let figure = |measure: &Measure, side: usize| {
            let chance = chances(measure)[side];
            Headline {
                value: percent(chance),
                label: measure.0.to_owned(),
                colour: if chance > 0.0 { measure.1 } else { DIM },
            }
        };
        let mut sides = [0, 1].map(|side| shown.iter().rev().map(|measure| figure(measure, side)).collect::<Vec<_>>());
        // A choice may change only how hard it is hit.
        let losses = choices.map(|odds| format!("{:.1}", odds.fate(who).map_or(0.0, Fate::mean_loss)));
        let [one, other] = chances(&("", TEXT, |fate| fate.hurt)).map(percent);
        if one == other && losses[0] != losses[1] && shown.len() < FIGURES {
            for (figures, value) in sides.iter_mut().zip(losses) {
                figures.push(Headline { value, label: "Mean loss".to_owned(), colour: TEXT });
            }
        }
        if !sides[0].is_empty() {
            rows.push((who, sides));
        }
    }
    rows
}
