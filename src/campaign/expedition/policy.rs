//! `camp-policy`: the orders of a party that nobody plays.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{Camp, Journey, Order};
use crate::battle::Fighter;
use crate::content::{Time, UnknownWord, choose};
use crate::rules::travel::Pace;

/// The hours of an ordinary day's walk, and of a long one.
const DAY: u8 = 8;
const LONG_DAY: u8 = 12;
/// Even a careful party waits no longer than this past the deadline for its wounded.
const PATIENCE: u32 = 3 * Time::DAY;

/// Each one's comment is shown to the user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Policy {
    /// Walks 8 hours a day and rests its wounded while the deadline allows, and walks up to 12 when it does not.
    #[default]
    Steady,
    /// Walks 12 hours a day, and stops only for the night.
    Push,
    /// Walks 8 hours a day, and rests its wounded until three days past the deadline.
    Rest,
}

impl Policy {
    pub const ALL: [Policy; Policy::VARIANTS.len()] = *Policy::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    pub fn named(name: &str) -> Result<Policy, UnknownWord> {
        choose("a policy", name, Policy::ALL.map(|policy| (policy.name(), policy)))
    }

    /// For a journey that is neither over nor in a fight.
    pub fn order(self, journey: &Journey) -> Order {
        let (party, afoot) = (journey.party(), journey.afoot());
        let (travel, slack) = (party.travel(), slack(journey));
        let spare = match self {
            Policy::Steady => slack.unwrap_or(0),
            Policy::Push => 0,
            Policy::Rest => party.now.hours_until(journey.expedition().deadline.after(PATIENCE)),
        };
        if let Some(deed) = travel.advice(party, spare) {
            return Order::Do(deed);
        }
        if party.is_barred {
            return Order::GoRound;
        }
        let is_pressed = self == Policy::Push || self == Policy::Steady && slack.is_none();
        let day = if is_pressed { LONG_DAY } else { DAY };
        // A steady party looks at the clock again after each extra hour.
        let hours = if self == Policy::Steady { DAY.saturating_sub(afoot).max(1) } else { day.saturating_sub(afoot) };
        let march = Order::March { pace: Pace::Full, hours };
        let until_morning = Camp::until_morning(party);
        let night = Camp::full_night(party);
        let is_low = |one: Fighter| one.pools().iter().flatten().any(|pool| 3 * pool.now < 2 * pool.max);
        let is_hurt = party.living().any(|one| !party.is_able(one.id) || is_low(one));
        let breather = travel.breather(party);
        let camp = |hours: u8| Order::Camp(Camp::with_watches(party, hours));
        if afoot >= day || journey.allows(&march).is_err() {
            camp(if is_pressed && self != Policy::Push { night } else { night.max(until_morning) })
        } else if afoot == 0 && party.now.hour() < Camp::RISES_AT && !is_pressed {
            // A night that a fight has broken is slept out.
            camp(until_morning.clamp(Camp::NIGHT, night))
        } else if let Some(lie_in) = Camp::lie_in(party) {
            Order::Camp(lie_in)
        } else if breather > 0 && spare >= breather.into() {
            Order::Camp(Camp::breather(party, breather))
        } else if is_hurt && spare >= until_morning.max(night).into() {
            camp(night.max(until_morning))
        } else {
            march
        }
    }
}

/// The hours that would be left over if the party walked ordinary days from here on. `None` if it would be late.
fn slack(journey: &Journey) -> Option<u32> {
    let walking = journey.hours_to_go()?;
    let nights = (walking + u32::from(journey.afoot().min(DAY))).saturating_sub(1) / u32::from(DAY);
    let left = journey.party().now.hours_until(journey.expedition().deadline);
    left.checked_sub(walking + nights * (Time::DAY - u32::from(DAY)))
}
