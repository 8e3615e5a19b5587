//! Choosing a deed: who does it, what it is, and for whom.

use crate::app::game::nearest;
use crate::app::screens::prelude::*;
use crate::campaign::expedition::Journey;
use crate::rules::travel::Deed;

pub fn show(ui: &mut Ui, journey: &Journey, offered: &[Deed], wanted: Option<Deed>) -> Option<Deed> {
    let name = |who| journey.party().fighter(who).name().to_owned();
    let mut chosen = nearest(offered, wanted)?;
    if let Some(who) = row(ui, "Who", offered.iter().map(|deed| (name(deed.who), deed.who)), chosen.who) {
        chosen = nearest(offered, Some(Deed { who, ..chosen }))?;
    }
    let own: Vec<_> = offered.iter().copied().filter(|deed| deed.who == chosen.who).collect();
    if own.iter().any(|deed| deed.target != deed.who)
        && let Some(target) =
            row(ui, "For whom", own.iter().map(|deed| (name(deed.target), deed.target)), chosen.target)
    {
        chosen = nearest(&own, Some(Deed { target, ..chosen }))?;
    }
    let ways = own.into_iter().filter(|deed| deed.target == chosen.target);
    Some(row(ui, "How", ways.map(|deed| (journey.describe(deed).name, deed)), chosen).unwrap_or(chosen))
}

/// A button for each different value. Gives the one that is clicked.
fn row<T: Copy + PartialEq>(ui: &mut Ui, title: &str, choices: impl Iterator<Item = (String, T)>, now: T) -> Option<T> {
    let (mut chosen, mut shown) = (now, Vec::new());
    widgets::caption(ui, title);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
        for (label, value) in choices {
            if !shown.contains(&value) {
                shown.push(value);
                widgets::choice(ui, title, &label, &mut chosen, value);
            }
        }
    });
    (chosen != now).then_some(chosen)
}
