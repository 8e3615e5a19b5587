//! Journeys on small routes, as a player would order them.

mod ailments;
mod fights;
mod files;
mod healing;
mod log;
mod road;
mod weariness;

use std::sync::Arc;

use super::*;
use crate::ai::Minds;
use crate::battle::{Check, CreatureId, Happening};
use crate::content::{Expedition, Library, Mistakes};
use crate::rules::travel::{Deed, Pace};

const A: CreatureId = CreatureId(0);
const B: CreatureId = CreatureId(1);
const OPEN_ROAD: &str = r#"(name: "Road", miles: 900, terrain: "road")"#;

/// Each member is a level 3 walker unless its keys say otherwise: every score 10, vitality 40, speed 30, no bonuses.
fn text(party: &[&str], legs: &str, keys: &str) -> String {
    let member = |(keys, name)| format!(r#"(kind: "walker", name: "{name}", {keys}),"#);
    let party: String = party.iter().zip('A'..).map(member).collect();
    format!(
        r#"(format: 1, name: "Test", deadline: (day: 30, hour: 6), {keys}
            define: (creatures: [(kind: "walker", hit_dice: 3, hit_points: 40, abilities: (str: 10), weapons: ["club"])]),
            party: [{party}],
            legs: [{legs}])"#
    )
}

fn read(text: &str) -> Result<Expedition, Mistakes> {
    Expedition::read("test.ron", text, Library::shipped())
}

struct Trip(Journey);

impl Trip {
    fn new(party: &[&str]) -> Trip {
        Trip::along(party, OPEN_ROAD, "", 0)
    }

    fn along(party: &[&str], legs: &str, keys: &str, seed: u64) -> Trip {
        Trip(Journey::new(Arc::new(read(&text(party, legs, keys)).unwrap()), seed))
    }

    /// Gives the checks that came of it.
    #[track_caller]
    fn order(&mut self, order: Order) -> Vec<Check> {
        self.0.take_passages();
        self.0.obey(&order).unwrap();
        self.checks()
    }

    fn checks(&mut self) -> Vec<Check> {
        let events = self.0.take_passages().into_iter().flat_map(|passage| passage.events);
        events.filter_map(|event| if let Happening::Checks(check) = event.what { Some(check) } else { None }).collect()
    }

    fn walk(&mut self, hours: u8) -> Vec<Check> {
        self.order(Order::March { pace: Pace::Full, hours })
    }

    fn wait(&mut self, hours: u8) -> Vec<Check> {
        self.order(Order::Camp(Camp::halt(self.0.party(), hours)))
    }

    /// In which everyone sleeps through the last hours.
    fn night(&self, hours: u8, asleep: u8) -> Camp {
        let mut camp = Camp::halt(self.0.party(), hours);
        camp.berths.iter_mut().for_each(|berth| berth.is_awake[usize::from(hours - asleep)..].fill(false));
        camp
    }

    fn camp(&mut self, hours: u8, asleep: u8) -> Vec<Check> {
        self.order(Order::Camp(self.night(hours, asleep)))
    }

    #[track_caller]
    fn deed(&self, name: &str, target: CreatureId) -> Deed {
        let is_it = |deed: &Deed| deed.target == target && self.0.describe(*deed).name == name;
        self.0.deeds().into_iter().find(is_it).unwrap_or_else(|| panic!("{name} is not on offer"))
    }

    #[track_caller]
    fn perform(&mut self, name: &str, target: CreatureId) -> Vec<Check> {
        self.order(Order::Do(self.deed(name, target)))
    }

    fn pools(&self, who: CreatureId) -> [i32; 2] {
        self.0.party().fighter(who).pools().map(|pool| pool.map_or(0, |pool| pool.now)).into()
    }

    fn is(&self, who: CreatureId, condition: &str) -> bool {
        self.0.party().conditions(who).iter().any(|it| it.name == condition)
    }

    fn risks(&self, order: &Order) -> String {
        self.0.risks(order).into_iter().map(|risk| risk.text + "\n").collect()
    }

    fn fight_it_out(&mut self) {
        self.0.fight_it_out(&mut Minds::new(Vec::new()));
    }
}

/// The first trip, by seed, for which `tried` is true.
#[track_caller]
fn first(make: impl Fn(u64) -> Trip, tried: impl Fn(&mut Trip) -> bool) -> Trip {
    (0..400).map(make).find_map(|mut trip| tried(&mut trip).then_some(trip)).expect("no seed gives that")
}

fn dcs(checks: &[Check], name: &str) -> Vec<i32> {
    checks.iter().filter(|check| check.name == name).map(|check| check.dc.total()).collect()
}
