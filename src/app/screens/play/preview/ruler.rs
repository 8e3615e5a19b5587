//! The ruler: the distance and the cover between two places, as range and reach count them.

use crate::app::screens::prelude::*;
use crate::battle::Fighter;
use crate::grid::{Cover, Feet};

/// From `from`, or else from the creature that is to act. An end on a creature measures to its nearest square.
pub fn marks(who: Fighter, from: Option<Footprint>, to: Option<Footprint>) -> Vec<Mark> {
    let start = from.unwrap_or(who.footprint());
    let mut marks = vec![Mark::Ring { footprint: start, colour: palette::WHITE }];
    if let Some(finish) = to.filter(|&finish| finish != start) {
        let colour = palette::WHITE;
        let above = if finish.at.y < start.at.y && finish.at.y > 0 { -1.0 } else { 1.0 };
        let at = Point::centre(finish).offset(0.0, above * (f32::from(finish.side) / 2.0 + 0.1));
        marks.push(Mark::Pointing { ends: [start, finish], colour });
        marks.push(Mark::Label { at, text: reading(who, start, finish), colour });
    }
    marks
}

fn standing(who: Fighter<'_>) -> impl Iterator<Item = Footprint> {
    who.others().chain([who]).filter(|other| other.is_active()).map(Fighter::footprint)
}

/// Such as "25 ft · 10 ft up · cover".
fn reading(who: Fighter, start: Footprint, finish: Footprint) -> String {
    let (from, to) = (who.map().place(start), who.map().place(finish));
    let mut text = from.distance(to).to_string();
    let rise = to.elevation.0 - from.elevation.0;
    if rise != 0 {
        text += &format!(" · {} {}", Feet(rise.abs()), if rise > 0 { "up" } else { "down" });
    }
    let between: Vec<Footprint> = standing(who).filter(|&body| body != start && body != finish).collect();
    text + match who.map().cover(from, to, &|square| between.iter().any(|body| body.covers(square))) {
        Cover::None => "",
        Cover::Partial => " · cover",
        Cover::Total => " · out of sight",
    }
}
