//! Push distance and the chance of falling, against damage.

use egui_plot::{Line, LineStyle, VLine, uniform_grid_spacer};

use super::scenario::ActionKind;
use super::state::Lab;
use crate::analysis::odds::CurvePoint;
use crate::app::screens::prelude::*;

pub fn show(ui: &mut Ui, lab: &Lab) {
    let Some(curve) = lab.curve.latest() else { return };
    let pinned = lab.pinned.as_ref().map(|pinned| &pinned.curve[..]);
    if curve.iter().chain(pinned.into_iter().flatten()).all(|point| point.mean_push == 0.0) {
        return drop(ui.label(theme::dim("No amount of damage moves it, so there is nothing to plot.").size(12.0)));
    }
    let quarter = curve.last().map_or(1.0, |last| f64::from(last.wounds.max(4)) / 4.0);
    let typed = (lab.scenario.action_kind == ActionKind::Wounds).then_some(lab.scenario.wounds);
    let chart = |ui: &mut Ui, title: &str, unit: &'static str, top, colour: Color32, value: fn(&CurvePoint) -> f64| {
        widgets::caption(ui, title);
        let point = |point: &CurvePoint| [f64::from(point.wounds), value(point)];
        let line = |name, curve: &[CurvePoint]| Line::new(name, curve.iter().map(point).collect::<Vec<_>>());
        let plot = widgets::plot(title).height(104.0).include_y(top).y_axis_min_width(26.0).grid_spacing(14.0..=120.0);
        plot.set_margin_fraction(vec2(0.0, 0.06))
            .x_grid_spacer(uniform_grid_spacer(move |_| [quarter; 3]))
            .x_axis_formatter(|mark, _| format!("{}", mark.value))
            .y_axis_formatter(move |mark, _| format!("{}{unit}", mark.value))
            .show(ui, |plot| {
                if let Some(pinned) = pinned {
                    plot.line(line("Pinned", pinned).color(theme::DIM).style(LineStyle::dashed_dense()).width(1.5));
                }
                plot.line(line("Now", curve).color(colour).width(2.0));
                if let Some(wounds) = typed {
                    plot.vline(VLine::new("Dealt", wounds).color(theme::ACCENT));
                }
            });
    };
    let damage = lab.findings.latest().map_or("damage", |findings| findings.wording.inflicted);
    chart(ui, &format!("Mean push, by {damage}"), " ft", 10.0, theme::GOLD, |point| point.mean_push);
    chart(ui, &format!("Chance of falling, by {damage}"), "%", 100.0, theme::DANGER, |point| 100.0 * point.falls);
}
