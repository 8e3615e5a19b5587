//! A rule's text, and a figure's arithmetic, for tooltips.

use crate::app::prelude::*;
use crate::battle::{RuleId, Stat};
use crate::present::narrate;

pub fn rule_text(ui: &mut Ui, id: RuleId) {
    if let Some(rule) = narrate::rule(id) {
        ui.label(theme::title(rule.title, 16.0));
        ui.label(theme::dim(rule.body).color(theme::TEXT));
    }
}

/// The rules' names, each showing its text when pointed at.
pub fn names(ui: &mut Ui, ids: &[RuleId]) {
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
