//! What becomes of each creature, as a table with a bar in each cell.

use crate::analysis::simulate::{Count, Tally};
use crate::app::screens::prelude::*;
use crate::battle::CreatureId;

const ROW: f32 = 20.0;
const HEADING: f32 = 32.0;
/// Of the width, for the names.
const NAMES: f32 = 0.21;

pub fn height(creatures: usize) -> f32 {
    HEADING + ROW * creatures as f32
}

fn cell(row: Rect, count: Count) -> Rect {
    let width = row.width() * (1.0 - NAMES) / Count::ALL.len() as f32;
    let left = row.width() * NAMES + width * count as usize as f32;
    Rect::from_min_size(row.min + vec2(left, 0.0), vec2(width, row.height())).shrink2(vec2(2.0, 1.0))
}

/// Gives the creature that is pointed at.
pub fn show(ui: &mut Ui, tally: &Tally) -> Option<CreatureId> {
    // The rest is for the scroll bar.
    let (creatures, width) = (&tally.encounter.creatures, ui.available_width() - 8.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    headings(ui, width);
    let mut order: Vec<usize> = (0..creatures.len()).collect();
    order.sort_by_key(|&place| creatures[place].side);
    let full = Count::ALL.map(|count| match count.is_share() {
        true => 1.0,
        false => order.iter().map(|&place| tally.mean(place, count)).fold(f64::EPSILON, f64::max),
    });
    let (font, mut pointed) = (theme::font(Font::Sans, 12.5), None);
    ui.spacing_mut().scroll = egui::style::ScrollStyle { bar_inner_margin: 2.0, ..egui::style::ScrollStyle::solid() };
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, order.len(), |ui, rows| {
        for &place in &order[rows] {
            let (row, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::hover());
            let (one, painter) = (&creatures[place], ui.painter());
            let colour = theme::colour(palette::side(one.side.0.into()));
            if response.hovered() {
                painter.rect_filled(row, 3, theme::RAISED);
                pointed = Some(CreatureId(place as u16));
            }
            let names = painter.with_clip_rect(row.with_max_x(cell(row, Count::Drops).left() - 2.0));
            names.text(row.left_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER, &one.name, font.clone(), colour);
            for (count, full) in Count::ALL.into_iter().zip(full).filter(|_| tally.runs > 0) {
                let (cell, mean) = (cell(row, count), tally.mean(place, count));
                let bar = cell.with_max_x(cell.left() + cell.width() * (mean / full) as f32);
                painter.rect_filled(bar, 2, colour.gamma_multiply(0.3));
                let (end, ink) =
                    (cell.right_center() - vec2(3.0, 0.0), if mean > 0.0 { theme::TEXT } else { theme::DIM });
                painter.text(end, Align2::RIGHT_CENTER, count.shown(mean), font.clone(), ink);
            }
            response.on_hover_text(format!("{}, of {}", one.name, tally.encounter.sides[usize::from(one.side.0)]));
        }
    });
    pointed
}

fn headings(ui: &mut Ui, width: f32) {
    let row = widgets::space(ui, vec2(width, HEADING));
    let write = |at, align, text: &str| ui.painter().text(at, align, text, theme::font(Font::Bold, 11.5), theme::DIM);
    write(row.left_bottom() + vec2(2.0, -3.0), Align2::LEFT_BOTTOM, "In one fight");
    for count in Count::ALL {
        let cell = cell(row, count);
        for (line, word) in count.heading().rsplit(' ').enumerate() {
            write(cell.right_bottom() - vec2(3.0, 2.0 + 13.0 * line as f32), Align2::RIGHT_BOTTOM, word);
        }
        ui.interact(cell, ui.id().with(count.key()), Sense::hover()).on_hover_text(count.description());
    }
}
