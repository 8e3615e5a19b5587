//! A camp's hours: who sleeps through which, and in what.

use crate::battle::CreatureId;
use crate::content::Time;
use crate::rules::travel::{Activity, Party};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Camp {
    pub hours: u8,
    /// For each member.
    pub berths: Vec<Berth>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Berth {
    /// By the hour of the camp.
    pub is_awake: [bool; Camp::LONGEST as usize],
    pub sleeps_armored: bool,
}

impl Camp {
    pub const LONGEST: u8 = 24;
    /// The sleep of a full night.
    pub const NIGHT: u8 = 8;
    /// The hour of the day at which an unhurried party gets up.
    pub const RISES_AT: u32 = 6;
    /// Nobody lies down for less.
    pub const SHORTEST_NIGHT: u8 = 5;

    /// With everyone awake.
    pub fn halt(party: &Party, hours: u8) -> Camp {
        let berth = Berth { is_awake: [true; Camp::LONGEST as usize], sleeps_armored: false };
        Camp { hours, berths: vec![berth; party.members.len()] }
    }

    /// With everyone awake but those whom the rules would have nap.
    pub fn breather(party: &Party, hours: u8) -> Camp {
        let mut camp = Camp::halt(party, hours);
        let nappers = party.living().filter(|&who| party.travel().naps(who));
        nappers.for_each(|who| camp.berths[who.id.index()].is_awake.fill(false));
        camp
    }

    /// Long enough for everyone to finish a broken night. `None` if nobody needs to.
    pub fn lie_in(party: &Party) -> Option<Camp> {
        let owed = party.able().map(|one| (one.id, party.travel().sleep_owed(party, one.id)));
        let mut camp = Camp::halt(party, owed.clone().map(|(_, hours)| hours).max().filter(|&hours| hours > 0)?);
        owed.for_each(|(who, hours)| camp.berths[who.index()].is_awake[..hours.into()].fill(false));
        Some(camp)
    }

    /// The shortest in which someone is always on watch and everyone still has a full night.
    pub fn full_night(party: &Party) -> u8 {
        match party.able().count() as u8 {
            0 | 1 => Camp::NIGHT,
            watchers => (Camp::NIGHT * watchers).div_ceil(watchers - 1),
        }
    }

    pub fn until_morning(party: &Party) -> u8 {
        ((Camp::RISES_AT + Time::DAY - 1 - party.now.hour()) % Time::DAY + 1) as u8
    }

    /// The night is at its end, with its watches shared evenly. Until then everyone is awake.
    pub fn with_watches(party: &Party, hours: u8) -> Camp {
        let mut camp = Camp::halt(party, hours);
        if hours < Camp::SHORTEST_NIGHT {
            return camp;
        }
        let (night, hours) = (usize::from(Camp::full_night(party).min(hours)), usize::from(hours));
        camp.berths.iter_mut().for_each(|berth| berth.is_awake[hours - night..].fill(false));
        let watchers: Vec<_> = party.able().map(|one| one.id.index()).collect();
        for hour in (0..night).filter(|_| watchers.len() > 1) {
            camp.berths[watchers[hour * watchers.len() / night]].is_awake[hours - night + hour] = true;
        }
        camp
    }

    /// Whoever is unconscious keeps no watch, and has been helped out of its armor.
    pub fn activities(&self, party: &Party, hour: u8) -> Vec<Activity> {
        let activity = |(berth, who): (&Berth, CreatureId)| match berth.is_awake[usize::from(hour)] {
            _ if !party.is_able(who) => Activity::Sleeps { armored: false },
            true => Activity::Watches,
            false => Activity::Sleeps { armored: berth.sleeps_armored },
        };
        self.berths.iter().zip((0..).map(CreatureId)).map(activity).collect()
    }
}
