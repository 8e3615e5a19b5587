//! `expedition` and `overland`: the hours, one by one, on the road and in camp.

use super::{Camp, Journey, News};
use crate::battle::CreatureId;
use crate::content::{Miles, Time};
use crate::rules::travel::{Activity, Deed, Pace};

/// The hours of the day between which the morning comes.
const DAWN: u32 = 5;
const NOON: u32 = 12;

impl Journey {
    /// In an hour along a road. The slowest sets it, and carrying anyone halves it.
    pub(super) fn speed(&self, pace: Pace) -> Miles {
        let party = &self.party;
        let slowest = party.able().map(|one| party.travel().speed(one)).min().unwrap_or_default();
        pace.of(if self.is_laden() { Pace::Half.of(slowest) } else { slowest })
    }

    pub(super) fn is_laden(&self) -> bool {
        self.party.able().count() < self.party.living().count()
    }

    /// The detour that avoids the locked door here.
    pub(super) fn way_round(&self) -> Miles {
        self.party.stop().and_then(|stop| stop.lock).map_or(Miles(0), |lock| lock.detour)
    }

    /// Where the next stop is, or the end of the route.
    pub(super) fn next_halt(&self) -> Miles {
        let expedition = self.expedition();
        expedition.stops.get(self.state.next_stop).map_or(expedition.length(), |stop| stop.at)
    }

    /// Where an hour's walk ends, and what is then left of the detour. It goes no farther than `limit`.
    pub(super) fn stride(&self, (mut at, mut detour): (Miles, Miles), speed: Miles, limit: Miles) -> (Miles, Miles) {
        // What is left of the hour, as the distance that it would give along a road.
        let mut left = speed;
        while left > Miles(0) && (detour > Miles(0) || at < limit) {
            let is_astray = detour > Miles(0);
            let leg = if is_astray { self.expedition().leg_before(at) } else { self.expedition().leg_after(at) };
            let (ahead, reach) = (if is_astray { detour } else { leg.end.min(limit).less(at) }, leg.going.slow(left));
            let gone = ahead.min(reach.max(Miles(1)));
            left = Miles(left.0 * reach.less(gone).0 / reach.0.max(1));
            if is_astray { detour = detour.less(gone) } else { at = at + gone }
        }
        (at, detour)
    }

    pub(super) fn on_the_march(&self, pace: Pace) -> Vec<Activity> {
        let activity = |is_able| if is_able { Activity::Walks(pace) } else { Activity::Carried };
        (0..self.party.members.len() as u16).map(|id| activity(self.party.is_able(CreatureId(id)))).collect()
    }

    pub(super) fn march(&mut self, pace: Pace, hours: u8) {
        let walkers = self.party.able().count();
        self.party.stop = None;
        for _ in 0..hours {
            self.greet_morning(DAWN);
            let (before, activities) = (self.to_go(), self.on_the_march(pace));
            let from = (self.state.walked, self.state.detour);
            (self.state.walked, self.state.detour) = self.stride(from, self.speed(pace), self.next_halt());
            self.state.afoot = self.state.afoot.saturating_add(1);
            let has_arrived = (self.state.walked, self.state.detour) == (self.next_halt(), Miles(0));
            let distance = before.less(self.to_go());
            let chance = if has_arrived { 0 } else { self.leg().road_chance };
            self.pass_hour(&activities, chance, |roll| News::Walks { pace, distance, roll });
            if has_arrived || self.is_fighting() || self.party.able().count() < walkers {
                break;
            }
        }
    }

    pub(super) fn camp(&mut self, camp: &Camp) {
        for hour in 0..camp.hours {
            let activities = camp.activities(&self.party, hour);
            let asleep = activities.iter().filter(|it| **it != Activity::Watches).count();
            let awake = activities.len() - asleep;
            self.pass_hour(&activities, self.camp_chance(), |roll| News::Camps { awake, asleep, roll });
            if asleep > 0 && hour + 1 >= Camp::SHORTEST_NIGHT {
                self.state.afoot = 0;
            }
            if self.is_fighting() {
                return;
            }
        }
        self.greet_morning(DAWN);
    }

    pub(super) fn camp_chance(&self) -> i32 {
        if self.party.stop().is_some_and(|stop| stop.shelter) { 0 } else { self.leg().camp_chance }
    }

    pub(super) fn perform(&mut self, deed: Deed) {
        if deed.task.hours > 0 {
            self.camp(&Camp::halt(&self.party, deed.task.hours));
        }
        let travel = self.party.travel();
        // The hours may have done the deed's work for it.
        if !self.is_fighting() && (deed.task.hours == 0 || travel.deeds(&self.party).contains(&deed)) {
            let name = self.passages.as_ref().map(|_| self.describe(deed).name).unwrap_or_default();
            travel.perform(&mut self.party, deed);
            let Deed { task, who, target, .. } = deed;
            self.tell(News::Does { task: task.id, who, target, name, rule: task.rule });
        }
    }

    pub(super) fn go_round(&mut self) {
        let distance = self.way_round();
        (self.party.is_barred, self.state.detour) = (false, distance);
        self.tell(News::GoesRound { distance });
    }

    fn pass_hour(&mut self, activities: &[Activity], chance: i32, news: impl FnOnce(Option<[i32; 2]>) -> News) {
        self.party.now = self.party.now.after(1);
        self.party.travel().hour(&mut self.party, activities);
        let roll = (chance > 0).then(|| [self.party.dice.below(100) as i32 + 1, chance]);
        self.tell(news(roll));
        self.greet_morning(NOON);
        if roll.is_some_and(|[die, chance]| die <= chance) {
            self.roll_meeting(activities);
        }
    }

    /// Whether the day's morning is still to come at that time, and may come from this hour of the day.
    fn is_morning(&self, now: Time, hour: u32) -> bool {
        now >= Time::new(self.state.day + 1, hour)
    }

    /// How many hours of a march or a camp would come before the morning, if that came in it or at its end.
    pub(super) fn morning_within(&self, hours: u32, is_march: bool) -> Option<usize> {
        let earliest = |hour| if is_march != (hour == hours) { DAWN } else { NOON };
        (0..=hours).position(|hour| self.is_morning(self.party.now.after(hour), earliest(hour)))
    }

    fn greet_morning(&mut self, earliest: u32) {
        if self.is_morning(self.party.now, earliest) {
            self.state.day += 1;
            self.party.wake();
            self.tell(News::Morning);
        }
    }

    /// One stop at a time, and only when the last has been dealt with.
    pub(super) fn reach_stop(&mut self) {
        let expedition = self.expedition().clone();
        while !self.is_fighting() && !self.party.is_barred && self.state.end.is_none() {
            let is_here = |at| (at, Miles(0)) == (self.state.walked, self.state.detour);
            let place = self.state.next_stop;
            let Some(stop) = expedition.stops.get(place).filter(|stop| is_here(stop.at)) else { return };
            self.state.next_stop += 1;
            (self.party.stop, self.party.is_barred) = (Some(place), stop.lock.is_some());
            self.tell(News::Reaches { stop: place });
            if stop.fight.is_some() {
                self.face_set_fight(place);
            }
        }
    }
}
