//! What an order would cost and risk, before it is given.

use super::log::hours;
use super::meeting::SLUMBER;
use super::{Camp, Journey, Order};
use crate::content::Miles;
use crate::rules::travel::{Activity, Deed, Offer, Pace, Risk};

impl Journey {
    pub fn describe(&self, deed: Deed) -> Offer {
        self.party.travel().describe(&self.party, deed)
    }

    /// Of an order that is allowed.
    pub fn risks(&self, order: &Order) -> Vec<Risk> {
        match order {
            &Order::March { pace, hours } => self.march_risks(pace, hours),
            Order::Camp(camp) => self.camp_risks(camp),
            &Order::Do(deed) => {
                let mut risks = self.describe(deed).risks;
                if deed.task.hours > 0 {
                    risks.push(self.ends(deed.task.hours.into(), "It takes", ""));
                    risks.extend(danger(vec![self.camp_chance(); deed.task.hours.into()], ", which would spoil it"));
                }
                risks
            }
            Order::GoRound => {
                let detour = self.way_round();
                let speed = self.leg().going.slow(self.speed(Pace::Full)).0.max(1);
                let text = format!("It is {detour} farther: about {} of walking.", hours(detour.0.div_ceil(speed)));
                vec![Risk::danger(text, "overland")]
            }
        }
    }

    /// The hours of walking that are left at full pace, if anyone can walk. Each stop ends the hour in which it is reached.
    pub fn hours_to_go(&self) -> Option<u32> {
        let speed = Some(self.speed(Pace::Full)).filter(|&speed| speed > Miles(0))?;
        let stops = self.expedition().stops[self.state.next_stop..].iter().map(|stop| stop.at);
        let (mut at, mut hours) = ((self.state.walked, self.state.detour), 0);
        for halt in stops.chain([self.expedition().length()]) {
            while at != (halt, Miles(0)) {
                (at, hours) = (self.stride(at, speed, halt), hours + 1);
            }
        }
        Some(hours)
    }

    fn march_risks(&self, pace: Pace, most: u8) -> Vec<Risk> {
        let (halt, start) = (self.next_halt(), (self.state.walked, self.state.detour));
        let (mut at, mut chances) = (start, Vec::new());
        while chances.len() < most.into() && at != (halt, Miles(0)) {
            at = self.stride(at, self.speed(pace), halt);
            chances.push(if at == (halt, Miles(0)) { 0 } else { self.expedition().leg_before(at.0).road_chance });
        }
        let distance = at.0.less(start.0) + start.1.less(at.1);
        let stop = self.expedition().stops.get(self.state.next_stop);
        let goal = match stop.map_or("the end of the road", |stop| &stop.name) {
            name if at == (halt, Miles(0)) => format!(", as far as {name}"),
            _ => String::new(),
        };
        let hours = chances.len();
        let mut risks = vec![self.ends(hours as u32, &format!("{distance} in"), &goal)];
        if stop.is_some_and(|stop| stop.fight.is_some()) && !goal.is_empty() {
            risks.push(Risk::danger("A fight waits there.".into(), "expedition"));
        }
        if self.is_laden() {
            risks.push(Risk::danger("Carrying the unconscious halves the party's speed.".into(), "overland"));
        }
        risks.extend(danger(chances, ""));
        let morning = self.morning_within(hours as u32, true);
        risks.extend(self.party.travel().risks(&self.party, &vec![self.on_the_march(pace); hours], morning));
        risks
    }

    fn camp_risks(&self, camp: &Camp) -> Vec<Risk> {
        let plan: Vec<_> = (0..camp.hours).map(|hour| camp.activities(&self.party, hour)).collect();
        let (chance, mut risks) = (self.camp_chance(), vec![self.ends(camp.hours.into(), "It takes", "")]);
        let sleeps = plan.iter().flatten().any(|activity| *activity != Activity::Watches);
        let finds = if sleeps { ", which finds sleepers asleep and, unless they keep it on, out of armor" } else { "" };
        risks.extend(danger(vec![chance; plan.len()], finds));
        let unwatched = plan.iter().filter(|hour| !hour.contains(&Activity::Watches)).count() as u32;
        if unwatched > 0 && chance > 0 {
            let [roused, caught] = SLUMBER;
            let text = format!("With no watch for {}, sleepers lose {caught} rounds, not {roused}.", hours(unwatched));
            risks.push(Risk::danger(text, "ambush"));
        }
        risks.extend(self.party.travel().risks(&self.party, &plan, self.morning_within(camp.hours.into(), false)));
        risks
    }

    fn ends(&self, taken: u32, opening: &str, goal: &str) -> Risk {
        let (end, deadline) = (self.party.now.after(taken), self.expedition().deadline);
        let is_late = end > deadline && self.party.now <= deadline;
        let late = if is_late { ", which is past the deadline" } else { "" };
        let text = format!("{opening} {}{goal}, until {end}{late}.", hours(taken));
        Risk { text, rule: "overland", is_danger: is_late }
    }
}

/// From each hour's chance in percent.
fn danger(chances: Vec<i32>, sequel: &str) -> Option<Risk> {
    let quiet: f64 = chances.iter().map(|&chance| 1.0 - f64::from(chance) / 100.0).product();
    let text = format!("{:.0}% chance of an encounter{sequel}.", 100.0 * (1.0 - quiet));
    (quiet < 1.0).then(|| Risk::danger(text, "ambush"))
}
