//! A creature's reach on the map.

use super::scene::scene;
use crate::battle::{Battle, CreatureId, Fighter};
use crate::grid::{Footprint, Square};
use crate::present::paint::palette::{INK, REACH};
use crate::present::paint::{AreaStyle, Diagram, Headline, Mark, Point, palette};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReachMap {
    pub threatened: Vec<Square>,
    /// Too near for its reach weapon, and not threatened with anything else.
    pub blind: Vec<Square>,
    /// Those of the threatened squares that have cover from it.
    pub covered: Vec<Square>,
}

impl ReachMap {
    pub fn of(who: Fighter) -> Self {
        let (rules, threatened) = (who.rules(), who.threatened_squares());
        let reach = rules.weapon(who).and_then(|weapon| rules.reach(who, weapon)).filter(|_| who.is_active());
        let too_near = |there| reach.is_some_and(|reach| reach.is_too_near(who.place(), who.map().place(there)));
        ReachMap {
            blind: who.squares_where(|there| too_near(there) && !threatened.contains(&there.at)),
            covered: who.squares_where(|there| rules.has_cover(who, there)),
            threatened,
        }
    }

    /// Blue for what it threatens, dark stripes for the blind ring, and a shield for cover.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = vec![
            Mark::Area { squares: self.blind.clone(), colour: INK.with_alpha(150), style: AreaStyle::Hatched },
            Mark::Area { squares: self.threatened.clone(), colour: REACH, style: AreaStyle::Outlined },
        ];
        marks.extend(self.covered.iter().map(|&square| Mark::Badge {
            at: Point::centre(Footprint::single(square)).offset(0.24, -0.24),
            glyph: "defend".to_owned(),
            colour: palette::TEXT,
        }));
        marks
    }
}

/// A handout of the squares that `who` threatens.
pub fn reach_diagram(battle: &Battle, who: CreatureId) -> Diagram<'_> {
    let fighter = battle.fighter(who);
    let reach = ReachMap::of(fighter);
    let kinds = [
        (&reach.threatened, "Threatened", "Blue squares are threatened."),
        (&reach.blind, "Too close", "Striped squares are too close for the weapon."),
        (&reach.covered, "With cover", "A shield marks cover."),
    ];
    let mut diagram = scene(battle, who, reach.threatened.iter().copied().chain(fighter.footprint().squares()));
    let mut key = Vec::new();
    for (squares, label, meaning) in kinds.into_iter().filter(|(squares, ..)| !squares.is_empty()) {
        diagram.figures.push(Headline {
            value: squares.len().to_string(),
            label: label.to_owned(),
            colour: palette::TEXT,
        });
        key.push(meaning);
    }
    let caption = if reach.threatened.is_empty() { "It threatens no square.".to_owned() } else { key.join(" ") };
    Diagram { title: format!("Reach of {}", fighter.name()), caption: vec![caption], marks: reach.marks(), ..diagram }
}
