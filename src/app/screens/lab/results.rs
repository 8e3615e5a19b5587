//! The right panel: the odds and their plots, beside those of the pinned set-up if there is one.

use egui_plot::{Line, LineStyle, VLine, uniform_grid_spacer};

use super::scenario::{ActionKind, Role, Scenario};
use super::state::Lab;
use crate::analysis::odds::CurvePoint;
use crate::app::screens::prelude::*;
use crate::battle::Verb;
use crate::present::paint::preview::{Victim, words};

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    let Some(findings) = lab.findings.latest() else { return drop(ui.label(theme::dim("Working it out…"))) };
    ui.label(theme::title(&findings.title, 17.0));
    let forecast = findings.forecast.as_ref().ok();
    match &findings.forecast {
        Ok(forecast) => {
            if let Some(matchup) = words::matchup(&forecast.odds) {
                ui.label(theme::dim(matchup));
            }
            forecast.figures(ui);
            forecast.histogram(ui);
            forecast.side_view(ui);
        }
        Err(refusal) => {
            ui.colored_label(theme::DANGER, refusal.0);
            ui.label(theme::dim("It can strike the blue squares. Drag either creature until the target is on one."));
        }
    }
    let pinned = lab.pinned.as_ref().and_then(|pinned| pinned.findings.forecast.as_ref().ok());
    let target = victims(ui, &findings.victims, &lab.scenario);
    if let Some(forecast) = forecast.filter(|_| pinned.is_some()) {
        table(ui, forecast, pinned);
    }
    if let Some(pinned) = &lab.pinned {
        ui.label(theme::dim(format!("Pinned: {}", pinned.findings.title)).size(12.0));
    }
    let swap = lab.pinned.is_some() && probe::add(ui, "Swap", Button::new("Swap with the pinned set-up")).clicked();
    let style = forecast.and_then(|forecast| variations(ui, forecast));
    widgets::fold(ui, "Plots", "Push and fall, by damage".to_owned(), |ui| plots(ui, lab));
    if let Some(forecast) = forecast {
        widgets::fold(ui, "Particulars", "Where it ends up, and how".to_owned(), |ui| {
            if pinned.is_none() {
                table(ui, forecast, None);
            }
            forecast.particulars(ui);
            forecast.caveats(ui);
        });
    }
    if let Some(index) = target {
        lab.scenario.assign(Role::Target, index);
    }
    lab.scenario.style = style.or(lab.scenario.style);
    if swap
        && let Some(back) = lab.pinned.as_ref().map(|pinned| pinned.scenario.clone())
        && lab.pin()
    {
        lab.scenario = back;
    }
}

/// A row for each, if there are several. Gives the one that was picked to be the target.
fn victims(ui: &mut Ui, all: &[Victim], scenario: &Scenario) -> Option<usize> {
    all.get(1)?;
    let mut all: Vec<_> = all.iter().collect();
    all.sort_by_key(|victim| victim.fate.who);
    let columns: Vec<_> =
        (0..Victim::HEADINGS.len()).filter(|&it| all.iter().any(|one| one.chances()[it] > 0.0)).collect();
    let mut picked = None;
    egui::Grid::new("victims").min_col_width(30.0).min_row_height(20.0).spacing([7.0, 1.0]).show(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(3.0, 0.0);
        ui.label("");
        columns.iter().for_each(|&it| drop(ui.label(theme::dim(Victim::HEADINGS[it]).size(11.0))));
        ui.end_row();
        for victim in &all {
            let index = victim.fate.who.index();
            let Some(placed) = scenario.encounter.creatures.get(index) else { continue };
            let name = egui::RichText::new(&placed.name).size(12.5);
            let name = Button::selectable(index == scenario.index(Role::Target), name).truncate();
            let name = ui.add_sized(vec2(66.0, 20.0), name).on_hover_text("Make it the target.");
            picked = probe::note(ui, &format!("Victim: {}", placed.name), name).clicked().then_some(index).or(picked);
            for chance in columns.iter().map(|&it| victim.chances()[it]) {
                ui.label(theme::bold(words::percent(chance), 12.5).color(if chance > 0.0 {
                    theme::TEXT
                } else {
                    theme::DIM
                }));
            }
            ui.end_row();
        }
    });
    if let worst @ 0.005.. = all.iter().map(|victim| victim.unexplored).fold(0.0, f64::max) {
        ui.label(theme::dim(format!("These may be too low by up to {}.", words::percent(worst))).size(12.0));
    }
    picked
}

/// Gives the one that was picked.
fn variations(ui: &mut Ui, forecast: &Forecast) -> Option<Verb> {
    forecast.variations.first()?;
    widgets::caption(ui, "Ways to strike");
    ui.spacing_mut().button_padding.y = 0.0;
    let mut picked = None;
    egui::Grid::new("variations").min_col_width(44.0).min_row_height(15.0).spacing([12.0, 1.0]).show(ui, |ui| {
        ["", "Hit", "Mean loss"].into_iter().for_each(|heading| drop(ui.label(theme::dim(heading))));
        ui.end_row();
        for (name, it) in &forecast.variations {
            let row = ui.selectable_label(it.is_current, name);
            picked = probe::note(ui, name, row).clicked().then_some(it.verb).or(picked);
            ui.label(words::percent(it.hit));
            let loss = theme::bold(format!("{:.2}{}", it.loss, if it.is_best { "  best" } else { "" }), 13.0);
            ui.label(loss.color(if it.is_best { theme::GOLD } else { theme::TEXT }));
            ui.end_row();
        }
    });
    picked
}

fn table(ui: &mut Ui, now: &Forecast, pinned: Option<&Forecast>) {
    let rows = |forecast: &Forecast| {
        let (odds, fate) = (&forecast.odds, forecast.odds.subject_fate());
        let headline = [("Hit", odds.hit), ("Critical", odds.critical), ("Pushed", fate.pushed), ("Falls", fate.falls)];
        // The figures above already show these, unless there is something to compare them with.
        let headline = headline.into_iter().filter(|_| pinned.is_some());
        let mut rows: Vec<_> = headline.map(|(what, chance)| (what.to_owned(), words::percent(chance))).collect();
        rows.extend(forecast.summary());
        rows
    };
    let before = pinned.map(rows);
    egui::Grid::new("outcomes").min_col_width(64.0).min_row_height(15.0).spacing([12.0, 1.0]).show(ui, |ui| {
        if before.is_some() {
            for heading in ["", "Now", "Pinned"] {
                ui.label(theme::dim(heading));
            }
            ui.end_row();
        }
        for (what, value) in rows(now) {
            ui.label(theme::dim(&what));
            ui.label(theme::bold(value, 13.0));
            if let Some((_, value)) = before.iter().flatten().find(|(same, _)| *same == what) {
                ui.label(theme::dim(value));
            }
            ui.end_row();
        }
    });
}

fn plots(ui: &mut Ui, lab: &Lab) {
    let Some(curve) = lab.curve.latest() else { return };
    let pinned = lab.pinned.as_ref().map(|pinned| &pinned.curve[..]);
    if curve.iter().chain(pinned.into_iter().flatten()).all(|point| point.mean_push == 0.0) {
        return drop(ui.label(theme::dim("No amount of damage moves it, so there is nothing to plot.").size(12.0)));
    }
    let quarter = curve.last().map_or(1.0, |last| f64::from(last.wounds.max(4)) / 4.0);
    let typed = (lab.scenario.kind == ActionKind::Wounds).then_some(lab.scenario.wounds);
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
