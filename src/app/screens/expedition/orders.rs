//! The form for the next order, with its risks.

use super::camp;
use crate::app::game::{OrderForm, OrderPage, nearest};
use crate::app::screens::prelude::*;
use crate::campaign::expedition::{Journey, Order, Policy};
use crate::rules::travel::{Deed, Risk};

/// The height kept for the button that gives the order.
const FOOT: f32 = 54.0;

impl OrderForm {
    /// Gives the order, if the player does.
    pub fn show(&mut self, ui: &mut Ui, journey: &Journey) -> Option<Order> {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding = vec2(14.0, 7.0);
            let pages = self.pages(journey).into_iter().map(|page| (page.words()[0], page));
            widgets::choices(ui, "Page", &mut self.page, pages);
        });
        let room = ScrollArea::vertical().auto_shrink(false).max_height(ui.available_height() - FOOT);
        room.show(ui, |ui| {
            match self.page {
                OrderPage::March => self.march(ui, journey),
                OrderPage::Camp => camp::show(ui, journey.party(), &mut self.camp),
                OrderPage::Deeds(group) => self.deed = choose_deed(ui, journey, &self.offered(group), self.deed),
                OrderPage::GoRound => {}
            }
            widgets::caption(ui, "What it means");
            match self.order().map(|order| journey.allows(&order).map(|()| journey.risks(&order))) {
                Some(Ok(mut risks)) => {
                    // The first line says what the order is. Dangers come next, so that none is scrolled out of sight.
                    risks.get_mut(1..).unwrap_or_default().sort_by_key(|it| !it.is_danger);
                    risks.iter().for_each(|it| risk(ui, it));
                }
                Some(Err(refusal)) => drop(ui.colored_label(theme::DANGER, refusal.0)),
                None => {}
            }
        });
        let order = self.order().filter(|order| journey.allows(order).is_ok());
        let foot = ui.horizontal(|ui| {
            let (label, size) = (self.page.words()[1], vec2(220.0, 42.0));
            let is_given =
                ui.add_enabled_ui(order.is_some(), |ui| widgets::primary_button(ui, label, size)).inner.clicked();
            let help = "Fills in what a steady party would do next. Nothing happens until you give the order.";
            if widgets::plain_button(ui, "Suggest", vec2(110.0, 42.0)).on_hover_text(help).clicked() {
                self.fill(Policy::Steady.order(journey));
            }
            is_given
        });
        order.filter(|_| foot.inner)
    }

    fn march(&mut self, ui: &mut Ui, journey: &Journey) {
        widgets::caption(ui, "Pace");
        let paces = journey.party().travel().paces().iter().map(|&pace| (capitalised(pace.name()), pace));
        ui.horizontal(|ui| widgets::choices(ui, "Pace", &mut self.pace, paces));
        widgets::caption(ui, "Hours");
        ui.horizontal(|ui| {
            self.hours = widgets::stepper(ui, "Hours", self.hours.into(), 1, 1..=Journey::LONGEST_MARCH.into()) as u8;
            ui.label(theme::dim(format!("{} walked since the last night's camp", journey.afoot())));
        });
    }
}

impl OrderPage {
    /// For its tab, and for the button that gives its order.
    fn words(self) -> [&'static str; 2] {
        match self {
            OrderPage::March => ["March", "March"],
            OrderPage::Camp => ["Camp", "Make camp"],
            OrderPage::Deeds(group) => [group, "Do it"],
            OrderPage::GoRound => ["The long way", "Go round"],
        }
    }
}

fn risk(ui: &mut Ui, risk: &Risk) {
    let (glyph, ink) = if risk.is_danger { ("warning", theme::GOLD) } else { ("done", theme::DIM) };
    let row = ui.horizontal_top(|ui| {
        widgets::glyph_in(ui, Vec2::splat(18.0), glyph, 16.0, ink);
        ui.add(Label::new(&risk.text).wrap());
    });
    row.response.on_hover_ui(|ui| widgets::rule_text(ui, risk.rule));
}

fn choose_deed(ui: &mut Ui, journey: &Journey, offered: &[Deed], wanted: Option<Deed>) -> Option<Deed> {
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
