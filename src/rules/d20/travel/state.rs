//! What the road does to one character, and the counting of its hours. Forecasts count on a copy, so nothing here rolls.

use crate::content::Time;
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Activity, Pace};

/// In hours, all three.
pub const NEEDED_SLEEP: u8 = 8;
const DAYS_WALK: u8 = 8;
const NURSING: u8 = 8;
const WEEK: u8 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weariness {
    #[default]
    Rested,
    Tired,
    Fatigued,
    Exhausted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub(super) weariness: Weariness,
    /// The days that it has been tired, or fatigued or worse. `None` for a state that last night's sleep left it in.
    pub(super) days: Option<u8>,
    pub(super) short_nights: u8,
    /// Hours since the last morning: of sleep, of walking, and of forced march.
    pub(super) slept: u8,
    pub(super) walked: u8,
    pub(super) forced: u8,
    pub(super) slept_in_armor: bool,
    /// Hours toward a full night, and whether a fight has broken them.
    pub(super) dozed: u8,
    pub(super) is_disturbed: bool,
    /// The last night that was a full one.
    pub(super) last_night: Option<u32>,
    /// Hours in camp since it last walked or fought, and those of them awake.
    pub(super) still: u8,
    pub(super) watched: u8,
    pub(super) is_nursed: bool,
    /// The vitality lost to a forced march and not yet regained.
    pub(super) sore: u16,
    /// Ability damage.
    pub(super) drained: [u8; 6],
    /// The uses of each of its powers.
    pub(super) spent: Vec<u8>,
    /// An entry for each use of an ability that is not chosen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) used: Vec<SpellId>,
    pub(super) rages: u8,
    pub(super) faint: Option<Faint>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) ailments: Vec<super::ailments::Ailment>,
}

/// What an hour has brought due.
#[derive(Default)]
pub struct Due {
    pub before: Weariness,
    /// The DC of a forced march check.
    pub forced: Option<Terms>,
    /// A full night, and one that no fight broke.
    pub has_slept: bool,
    pub has_healed: bool,
    /// A whole day in camp.
    pub has_lain_up: bool,
    pub has_nursed: bool,
}

/// Counting from noon to noon.
fn night_of(now: Time) -> u32 {
    now.after(Time::DAY / 2 - 1).day()
}

impl Weariness {
    pub const fn word(self) -> &'static str {
        ["rested", "tired", "fatigued", "exhausted"][self as usize]
    }
}

impl State {
    pub(super) fn is_fatigued(&self) -> bool {
        self.weariness >= Weariness::Fatigued || self.sore > 0
    }

    /// What it lacks of a full night that it has begun, and that would ease its weariness.
    pub(super) fn sleep_owed(&self, now: Time) -> u8 {
        let lacking = NEEDED_SLEEP.saturating_sub(self.dozed);
        let would_count = self.last_night != Some(night_of(now.after(lacking.into())));
        if self.dozed > 0 && self.weariness > Weariness::Rested && would_count { lacking } else { 0 }
    }

    /// Never for the better.
    pub(super) fn weary(&mut self, to: Weariness) {
        if to > self.weariness {
            self.days = if self.weariness == Weariness::Fatigued { self.days } else { Some(0) };
            self.weariness = to;
        }
    }

    /// `now` is the end of the hour. Only the living tire.
    pub(super) fn pass(&mut self, activity: Activity, now: Time, tires: bool) -> Due {
        let mut due = Due { before: self.weariness, ..Due::default() };
        if matches!(activity, Activity::Walks(_) | Activity::Carried) {
            (self.dozed, self.is_disturbed, self.still, self.watched, self.is_nursed) = Default::default();
        } else {
            self.still = self.still.saturating_add(1) % Time::DAY as u8;
            due.has_lain_up = self.still == 0;
        }
        match activity {
            Activity::Walks(pace) if tires => self.walk(pace, &mut due),
            Activity::Walks(_) => {}
            Activity::Carried => self.slept = self.slept.saturating_add(1),
            Activity::Watches => {
                self.watched = self.watched.saturating_add(1) % NURSING;
                due.has_nursed = self.watched == 0;
            }
            Activity::Sleeps { armored } => self.sleep(armored, now, &mut due),
        }
        due
    }

    fn walk(&mut self, pace: Pace, due: &mut Due) {
        if self.weariness >= Weariness::Tired && pace != Pace::Half {
            due.forced = Some(Terms::of("base", 10).and("for earlier hours", 2 * i32::from(self.forced)));
            self.forced = self.forced.saturating_add(1);
        }
        self.walked = self.walked.saturating_add(1);
        if self.walked >= DAYS_WALK {
            self.weary(Weariness::Tired);
        }
    }

    fn sleep(&mut self, armored: bool, now: Time, due: &mut Due) {
        (self.slept, self.dozed) = (self.slept.saturating_add(1), self.dozed.saturating_add(1) % NEEDED_SLEEP);
        self.slept_in_armor |= armored;
        let night = Some(night_of(now));
        if self.dozed > 0 {
            return;
        }
        let is_disturbed = std::mem::take(&mut self.is_disturbed);
        if std::mem::replace(&mut self.last_night, night) != night {
            (due.has_slept, due.has_healed, self.walked, self.forced) = (true, !is_disturbed, 0, 0);
            (self.weariness, self.days) = match self.weariness {
                Weariness::Exhausted => (Weariness::Fatigued, self.days),
                Weariness::Fatigued => (Weariness::Tired, None),
                Weariness::Tired | Weariness::Rested => (Weariness::Rested, None),
            };
        }
    }

    /// Reckons the night, and gives the DC of the Will save that is due, if one is.
    pub(super) fn dawn(&mut self) -> Option<Terms> {
        self.days = Some(self.days.map_or(0, |days| days.saturating_add(1)));
        self.short_nights = if self.slept < NEEDED_SLEEP { self.short_nights.saturating_add(1) } else { 0 };
        if self.slept < NEEDED_SLEEP / 2 || self.short_nights >= WEEK {
            self.weary(Weariness::Tired);
        }
        (self.slept, self.walked, self.forced) = (0, 0, 0);
        let why = if self.weariness == Weariness::Tired { "for days tired" } else { "for days fatigued" };
        (self.weariness > Weariness::Rested).then(|| Terms::of("base", 10).and(why, self.days.unwrap_or(0).into()))
    }
}
