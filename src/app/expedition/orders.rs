//! The order that the player is putting together, with its risks.

use bevy_egui::egui::{self, Sense, Ui, Vec2, vec2};

use super::{camp, deeds};
use crate::app::{theme, widgets};
use crate::campaign::expedition::{Camp, Journey, Order, Policy};
use crate::present::narrate::capitalised;
use crate::rules::travel::{Deed, Pace, Risk};

const DAY: u8 = 8;
/// The height kept for the button that gives the order.
const FOOT: f32 = 54.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    March,
    Camp,
    /// Of this group.
    Deeds(&'static str),
    GoRound,
}

pub struct Form {
    page: Page,
    pace: Pace,
    hours: u8,
    camp: Camp,
    /// All that can be done now.
    deeds: Vec<Deed>,
    deed: Option<Deed>,
}

impl Form {
    pub fn new(journey: &Journey) -> Self {
        let camp = Camp::halt(journey.party(), 1);
        let mut form = Form { page: Page::March, pace: Pace::Full, hours: DAY, camp, deeds: Vec::new(), deed: None };
        form.carry_on(journey);
        form
    }

    /// After each step. A page of deeds stays open while it has any.
    pub fn carry_on(&mut self, journey: &Journey) {
        let company = journey.party();
        (self.deeds, self.hours) = (journey.deeds(), DAY.saturating_sub(journey.afoot()).max(1));
        self.camp = Camp::with_watches(company, Camp::full_night(company));
        let first = self.deeds.first().filter(|_| company.is_barred).map(|deed| Page::Deeds(deed.task.group));
        self.page = match self.page {
            Page::Deeds(_) if self.pages(journey).contains(&self.page) && !journey.is_fighting() => self.page,
            _ if company.is_barred => first.unwrap_or(Page::GoRound),
            _ if journey.afoot() >= DAY => Page::Camp,
            _ => Page::March,
        };
    }

    fn pages(&self, journey: &Journey) -> Vec<Page> {
        let mut pages = vec![Page::March, Page::Camp];
        for page in self.deeds.iter().map(|deed| Page::Deeds(deed.task.group)) {
            if !pages.contains(&page) {
                pages.push(page);
            }
        }
        pages.extend(journey.party().is_barred.then_some(Page::GoRound));
        pages
    }

    fn offered(&self, group: &str) -> Vec<Deed> {
        self.deeds.iter().copied().filter(|deed| deed.task.group == group).collect()
    }

    pub fn order(&self) -> Option<Order> {
        match self.page {
            Page::March => Some(Order::March { pace: self.pace, hours: self.hours }),
            Page::Camp => Some(Order::Camp(self.camp.clone())),
            Page::Deeds(group) => deeds::nearest(&self.offered(group), self.deed).map(Order::Do),
            Page::GoRound => Some(Order::GoRound),
        }
    }

    fn fill(&mut self, order: Order) {
        match order {
            Order::March { pace, hours } => (self.page, self.pace, self.hours) = (Page::March, pace, hours),
            Order::Camp(camp) => (self.page, self.camp) = (Page::Camp, camp),
            Order::Do(deed) => (self.page, self.deed) = (Page::Deeds(deed.task.group), Some(deed)),
            Order::GoRound => self.page = Page::GoRound,
        }
    }

    /// Gives the order, if the player does.
    pub fn show(&mut self, ui: &mut Ui, journey: &Journey) -> Option<Order> {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding = vec2(14.0, 7.0);
            for page in self.pages(journey) {
                widgets::choice(ui, "Page", page.words()[0], &mut self.page, page);
            }
        });
        let room = egui::ScrollArea::vertical().auto_shrink(false).max_height(ui.available_height() - FOOT);
        room.show(ui, |ui| {
            match self.page {
                Page::March => self.march(ui, journey),
                Page::Camp => camp::show(ui, journey.party(), &mut self.camp),
                Page::Deeds(group) => self.deed = deeds::show(ui, journey, &self.offered(group), self.deed),
                Page::GoRound => {}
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
        ui.horizontal(|ui| {
            for &pace in journey.party().travel().paces() {
                widgets::choice(ui, "Pace", &capitalised(pace.name()), &mut self.pace, pace);
            }
        });
        widgets::caption(ui, "Hours");
        ui.horizontal(|ui| {
            self.hours = widgets::stepper(ui, "Hours", self.hours.into(), 1, 1..=Journey::LONGEST_MARCH.into()) as u8;
            ui.label(theme::dim(format!("{} walked since the last night's camp", journey.afoot())));
        });
    }
}

impl Page {
    /// For its tab, and for the button that gives its order.
    fn words(self) -> [&'static str; 2] {
        match self {
            Page::March => ["March", "March"],
            Page::Camp => ["Camp", "Make camp"],
            Page::Deeds(group) => [group, "Do it"],
            Page::GoRound => ["The long way", "Go round"],
        }
    }
}

fn risk(ui: &mut Ui, risk: &Risk) {
    let (glyph, ink) = if risk.is_danger { ("warning", theme::GOLD) } else { ("done", theme::DIM) };
    let row = ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
        widgets::glyph(ui.painter(), glyph, rect.center(), 16.0, ink);
        ui.add(egui::Label::new(&risk.text).wrap());
    });
    row.response.on_hover_ui(|ui| widgets::rule_text(ui, risk.rule));
}
