//! A creature's whole sheet, and for tooltips a rule's text and a figure's arithmetic.

use super::layout::caption;
use crate::app::prelude::*;
use crate::battle::{Fighter, RuleId, Stat};
use crate::present::narrate;

const LABEL_WIDTH: f32 = 150.0;

pub fn sheet(ui: &mut Ui, who: Fighter) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for section in who.rules().sheet(who).iter().filter(|section| !section.stats.is_empty()) {
        caption(ui, section.title);
        for stat in &section.stats {
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 0.0), Layout::default(), |ui| {
                    ui.set_width(LABEL_WIDTH);
                    ui.add(Label::new(&stat.label).wrap()).on_hover_ui(|ui| derivation(ui, stat));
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

pub fn rule_text(ui: &mut Ui, id: RuleId) {
    if let Some(rule) = narrate::rule(id) {
        ui.label(theme::title(rule.title, 16.0));
        ui.label(theme::dim(rule.body).color(theme::TEXT));
    }
}

/// The rules' names, each showing its text when pointed at.
pub fn rule_names(ui: &mut Ui, ids: &[RuleId]) {
    ui.horizontal_wrapped(|ui| {
        for (id, rule) in ids.iter().filter_map(|id| Some((id, narrate::rule(id)?))) {
            let name = Label::new(theme::dim(rule.title).size(12.0).color(theme::ACCENT).underline());
            ui.add(name.extend()).on_hover_ui(|ui| rule_text(ui, id));
        }
    });
}

pub fn derivation(ui: &mut Ui, stat: &Stat) {
    ui.label(theme::bold(format!("{} {}", stat.label, stat.text), 14.0));
    if !stat.derivation.is_empty() {
        ui.label(&stat.derivation);
    }
    rule_text(ui, stat.rule);
}
