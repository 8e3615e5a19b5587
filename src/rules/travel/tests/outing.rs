//! A party on a long road, ordered about in a word.

use std::sync::Arc;

use crate::ai::Minds;
use crate::battle::{CreatureId, Fighter};
use crate::campaign::expedition::{Camp, Journey, Order, Passage};
use crate::content::{Expedition, Library};
use crate::rules::travel::{Deed, Pace};

pub struct Outing(pub Journey);

impl Outing {
    /// `keys` are the file's, with its rules and its party. `leg` are more for its one leg, which is quiet without them.
    pub fn new(keys: &str, leg: &str) -> Outing {
        Outing::seeded(keys, leg, 1)
    }

    pub fn seeded(keys: &str, leg: &str, seed: u64) -> Outing {
        let route = format!(r#"legs: [(name: "Way", miles: 500, terrain: "road", {leg})]"#);
        let text = format!(r#"(format: 1, name: "Test", deadline: (day: 99, hour: 0), {keys}, {route})"#);
        let read = Expedition::read("test.ron", &text, Library::shipped()).unwrap_or_else(|why| panic!("{why}"));
        Outing(Journey::new(Arc::new(read), seed))
    }

    pub fn who(&self, place: u16) -> Fighter<'_> {
        self.0.party().fighter(CreatureId(place))
    }

    pub fn pools(&self, place: u16) -> [i32; 2] {
        self.who(place).pools().map(|pool| pool.map_or(0, |pool| pool.now)).into()
    }

    pub fn march(&mut self, hours: u8) {
        self.0.obey(&Order::March { pace: Pace::Full, hours }).unwrap();
    }

    /// Everyone is awake for the first hours, and then asleep.
    pub fn night(&self, awake: u8, asleep: u8, armored: bool) -> Order {
        let mut camp = Camp::halt(self.0.party(), awake + asleep);
        for berth in &mut camp.berths {
            berth.is_awake[awake.into()..].fill(false);
            berth.sleeps_armored = armored;
        }
        Order::Camp(camp)
    }

    pub fn camp(&mut self, awake: u8, asleep: u8) {
        self.0.obey(&self.night(awake, asleep, false)).unwrap();
    }

    pub fn risks(&self, order: &Order) -> String {
        self.0.risks(order).into_iter().map(|risk| risk.text + "\n").collect()
    }

    /// The first on offer with this name, by `who` and for `target`.
    pub fn deed(&self, name: &str, who: u16, target: u16) -> Option<Deed> {
        let is_theirs = |deed: &Deed| (deed.who, deed.target) == (CreatureId(who), CreatureId(target));
        self.0.deeds().into_iter().filter(is_theirs).find(|&deed| self.0.describe(deed).name == name)
    }

    #[track_caller]
    pub fn does(&mut self, name: &str, who: u16, target: u16) {
        self.0.obey(&Order::Do(self.deed(name, who, target).expect(name))).unwrap();
    }

    pub fn fight(&mut self) {
        self.0.fight_it_out(&mut Minds::new(Vec::new()));
    }

    /// All that the log has said since this was last asked.
    pub fn log(&mut self) -> String {
        format!("{:?}", Passage::lines(&self.0.take_passages(), self.0.expedition()))
    }
}
