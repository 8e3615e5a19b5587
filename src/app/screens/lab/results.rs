//! The right panel: the odds, beside those of the pinned set-up if there is one.

use super::plot;
use super::state::Lab;
use crate::app::screens::prelude::*;
use crate::app::widgets::Forecast;
use crate::battle::Verb;
use crate::present::paint::preview::words;

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    let Some(findings) = lab.findings.latest() else { return };
    ui.label(theme::title(&findings.title, 19.0));
    let forecast = findings.forecast.as_ref().ok();
    match &findings.forecast {
        Ok(forecast) => {
            if let Some(matchup) = words::matchup(&forecast.odds) {
                ui.label(theme::dim(matchup));
            }
            forecast.figures(ui);
            forecast.side_view(ui);
        }
        Err(refusal) => {
            ui.colored_label(theme::DANGER, refusal.0);
            ui.label(theme::dim("It can strike the blue squares. Drag either creature until the target is on one."));
        }
    }
    let pinned = lab.pinned.as_ref().and_then(|pinned| pinned.findings.forecast.as_ref().ok());
    if let Some(forecast) = forecast {
        table(ui, forecast, pinned);
    }
    if let Some(pinned) = &lab.pinned {
        ui.label(theme::dim(format!("Pinned: {}", pinned.findings.title)).size(12.0));
    }
    let swap = lab.pinned.is_some() && probe::add(ui, "Swap", Button::new("Swap with the pinned set-up")).clicked();
    let style = forecast.and_then(|forecast| variations(ui, forecast));
    plot::show(ui, lab);
    if let Some(forecast) = forecast {
        widgets::caption(ui, "Where it ends up");
        forecast.particulars(ui);
        forecast.caveats(ui);
    }
    lab.scenario.style = style.or(lab.scenario.style);
    if swap
        && let Some(back) = lab.pinned.as_ref().map(|pinned| pinned.scenario.clone())
        && lab.pin()
    {
        lab.scenario = back;
    }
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
