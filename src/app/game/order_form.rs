//! The order that the player is putting together on the road.

use crate::campaign::expedition::{Camp, Journey, Order};
use crate::rules::travel::{Deed, Pace};

const DAY: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OrderPage {
    March,
    Camp,
    /// Of this group.
    Deeds(&'static str),
    GoRound,
}

pub struct OrderForm {
    pub page: OrderPage,
    pub pace: Pace,
    pub hours: u8,
    pub camp: Camp,
    /// All that can be done now.
    pub deeds: Vec<Deed>,
    pub deed: Option<Deed>,
}

impl OrderForm {
    pub fn new(journey: &Journey) -> Self {
        let camp = Camp::halt(journey.party(), 1);
        let mut form =
            OrderForm { page: OrderPage::March, pace: Pace::Full, hours: DAY, camp, deeds: Vec::new(), deed: None };
        form.carry_on(journey);
        form
    }

    /// After each step. A page of deeds stays open while it has any.
    pub fn carry_on(&mut self, journey: &Journey) {
        let party = journey.party();
        (self.deeds, self.hours) = (journey.deeds(), DAY.saturating_sub(journey.afoot()).max(1));
        self.camp = Camp::with_watches(party, Camp::full_night(party));
        let first = self.deeds.first().filter(|_| party.is_barred).map(|deed| OrderPage::Deeds(deed.task.group));
        self.page = match self.page {
            OrderPage::Deeds(_) if self.pages(journey).contains(&self.page) && !journey.is_fighting() => self.page,
            _ if party.is_barred => first.unwrap_or(OrderPage::GoRound),
            _ if journey.afoot() >= DAY => OrderPage::Camp,
            _ => OrderPage::March,
        };
    }

    pub fn pages(&self, journey: &Journey) -> Vec<OrderPage> {
        let mut pages = vec![OrderPage::March, OrderPage::Camp];
        for page in self.deeds.iter().map(|deed| OrderPage::Deeds(deed.task.group)) {
            if !pages.contains(&page) {
                pages.push(page);
            }
        }
        pages.extend(journey.party().is_barred.then_some(OrderPage::GoRound));
        pages
    }

    pub fn offered(&self, group: &str) -> Vec<Deed> {
        self.deeds.iter().copied().filter(|deed| deed.task.group == group).collect()
    }

    pub fn order(&self) -> Option<Order> {
        match self.page {
            OrderPage::March => Some(Order::March { pace: self.pace, hours: self.hours }),
            OrderPage::Camp => Some(Order::Camp(self.camp.clone())),
            OrderPage::Deeds(group) => nearest(&self.offered(group), self.deed).map(Order::Do),
            OrderPage::GoRound => Some(Order::GoRound),
        }
    }

    pub fn fill(&mut self, order: Order) {
        match order {
            Order::March { pace, hours } => (self.page, self.pace, self.hours) = (OrderPage::March, pace, hours),
            Order::Camp(camp) => (self.page, self.camp) = (OrderPage::Camp, camp),
            Order::Do(deed) => (self.page, self.deed) = (OrderPage::Deeds(deed.task.group), Some(deed)),
            Order::GoRound => self.page = OrderPage::GoRound,
        }
    }
}

/// The one on offer that is most like the one that was wanted.
pub fn nearest(offered: &[Deed], wanted: Option<Deed>) -> Option<Deed> {
    let Some(wanted) = wanted else { return offered.first().copied() };
    let likeness = |deed: &Deed| {
        let is_alike = deed.task == wanted.task && deed.with[0] == wanted.with[0];
        (deed.who == wanted.who, deed.target == wanted.target, is_alike, deed.with == wanted.with)
    };
    offered.iter().copied().rev().max_by_key(likeness)
}
