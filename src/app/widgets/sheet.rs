//! A creature's whole sheet, each figure with its arithmetic.

use super::layout::caption;
use super::rule;
use crate::app::prelude::*;
use crate::battle::Fighter;

const LABEL_WIDTH: f32 = 150.0;

pub fn sheet(ui: &mut Ui, who: Fighter) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for section in who.rules().sheet(who).iter().filter(|section| !section.stats.is_empty()) {
        caption(ui, section.title);
        for stat in &section.stats {
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 0.0), Layout::default(), |ui| {
                    ui.set_width(LABEL_WIDTH);
                    ui.add(Label::new(&stat.label).wrap()).on_hover_ui(|ui| rule::derivation(ui, stat));
                });
                ui.vertical(|ui| {
                    ui.horizontal_wrapped(|ui| {
                        ui.label(theme::bold(&stat.text, 14.0));
                        ui.label(theme::dim(&stat.derivation));
                    })
                });
            });
        }
    }
}
