//! An expedition: its party, its legs and the stops along them.

use std::sync::Arc;

use super::map::{map, square};
use super::placements::{check_footing, unplaced};
use crate::content::read::content_file::with_own_kinds;
use crate::content::read::encounter_table::table;
use crate::content::read::terms::land;
use crate::content::read::top::options;
use crate::content::read::undnd::school_keys;
use crate::content::{
    Expedition, Going, Leg, Library, Lock, Miles, Node, Placement, Record, Rules, SetFight, SideId, Source, Stop, Time,
    Traveller, number_namesakes, quoted,
};

const MAX_PARTY: usize = 12;
const MAX_LEGS: usize = 50;
const MAX_STOPS: usize = 50;
const MAX_FOES: usize = 100;
const MAX_MILES: u32 = 1000;
const MAX_DAYS: i32 = 365;
const SETS_OUT: u32 = 6;

pub fn expedition(source: &Source, library: &Library) -> Option<Expedition> {
    let mut top = source.top("an expedition")?;
    let name = top.require("name").and_then(Node::word);
    let briefing = top.take("briefing").and_then(Node::prose).unwrap_or_default();
    let options = options(&mut top)?;
    let library = with_own_kinds(&mut top, options.rules(), library);
    let start = Time(top.take("start").and_then(hour).unwrap_or(SETS_OUT));
    let deadline = top.require("deadline").and_then(|node| deadline(node, start));
    let party = top.require("party").and_then(|node| party(node, &library));
    let mut route = Route { library: &library, party: party.as_deref(), legs: Vec::new(), stops: Vec::new() };
    top.require("legs")
        .and_then(|node| some(node, MAX_LEGS, "legs"))
        .into_iter()
        .flatten()
        .for_each(|it| route.leg(it));
    top.finish();
    let (Route { legs, mut stops, .. }, text) = (route, source.text().to_owned());
    stops.sort_by_key(|stop| stop.at);
    let (name, deadline, party, warnings) = (name?, deadline?, party?, source.mistakes().warnings());
    Some(Expedition {
        name,
        briefing,
        options,
        start,
        deadline,
        party,
        legs,
        stops,
        text,
        warnings,
        own_kinds: library.taken(),
    })
}

fn some<'a>(node: Node<'a>, limit: usize, what: &str) -> Option<Vec<Node<'a>>> {
    let list = node.list(limit, what)?;
    if list.is_empty() { node.refuse(format!("this list of {what} may not be empty")) } else { Some(list) }
}

fn hour(node: Node) -> Option<u32> {
    node.number(0..=23).map(i32::unsigned_abs)
}

fn deadline(node: Node, start: Time) -> Option<Time> {
    let mut record = node.record("the deadline")?;
    let day = record.require("day").and_then(|node| node.number(1..=MAX_DAYS));
    let hour = record.require("hour").and_then(hour);
    record.finish();
    let deadline = Time::new(day?.unsigned_abs(), hour?);
    if deadline > start { Some(deadline) } else { node.refuse(format!("the party sets out only on {start}")) }
}

fn miles(node: Node, least: f64, most: Miles) -> Option<Miles> {
    let word = node.word()?;
    match word.parse::<f64>().ok().filter(|miles| (least..=most.in_miles()).contains(miles)) {
        Some(miles) => Some(Miles((miles * f64::from(Miles::ONE.0)).round() as u32)),
        None => node.refuse(format!("{} is not a number of miles from {least} to {}", quoted(&word), most.in_miles())),
    }
}

fn distance(node: Node) -> Option<Miles> {
    miles(node, 0.1, Miles(MAX_MILES * Miles::ONE.0))
}

fn party(list: Node, library: &Library) -> Option<Vec<Traveller>> {
    let traveller = |node: Node| {
        let mut record = node.record("a member of the party")?;
        let pack = record.take("pack").and_then(|node| node.number(0..=10_000)).unwrap_or(0);
        Some((unplaced(record, library)?, pack))
    };
    let read: Vec<_> = some(list, MAX_PARTY, "members")?.into_iter().map(traveller).collect();
    let (mut placements, packs): (Vec<_>, Vec<_>) = read.into_iter().collect::<Option<_>>()?;
    number_namesakes(&mut placements);
    Some(placements.into_iter().zip(packs).map(|(placement, pack)| Traveller { placement, pack }).collect())
}

struct Route<'a> {
    library: &'a Library,
    /// `None` if it is faulty.
    party: Option<&'a [Traveller]>,
    legs: Vec<Leg>,
    stops: Vec<Stop>,
}

impl Route<'_> {
    fn leg(&mut self, node: Node) {
        let Some(mut record) = node.record("a leg") else { return };
        let name = record.require("name").and_then(Node::word);
        let length = record.require("miles").and_then(distance);
        let terrain = record.require("terrain").and_then(|node| Some((node, land(node)?)));
        let going =
            record.take("going").and_then(|node| node.choice("a kind of going", Going::NAMED)).unwrap_or_default();
        let [road_chance, camp_chance] =
            ["road_chance", "camp_chance"].map(|key| record.take(key).and_then(|it| it.number(0..=100)).unwrap_or(0));
        let own = record.take("encounters").map(|node| table(node, self.library).map(Arc::new));
        if own.is_none() && road_chance + camp_chance > 0 {
            self.library.rely_on_encounter_table().err().and_then(|cause| node.refuse::<()>(cause));
        }
        let table = own.unwrap_or_else(|| Some(self.library.encounter_table().clone()));
        if let (Some((node, land)), Some(table), 1..) = (terrain, &table, road_chance + camp_chance) {
            table.covers(land).err().and_then(|nothing| node.refuse::<()>(nothing));
        }
        let start = self.legs.last().map_or(Miles(0), |leg| leg.end);
        let stop = |node| self.stop(node, start, length.unwrap_or(Miles(MAX_MILES * Miles::ONE.0)));
        let stops = record.take("stops").and_then(|list| list.each(MAX_STOPS, "stops", stop));
        record.finish();
        self.stops.extend(stops.unwrap_or_default());
        if let (Some(name), Some(length), Some((_, land)), Some(table)) = (name, length, terrain, table) {
            self.legs.push(Leg { name, land, going, end: start + length, road_chance, camp_chance, table });
        }
    }

    fn stop(&self, node: Node, start: Miles, length: Miles) -> Option<Stop> {
        let mut record = node.record("a stop")?;
        let name = record.require("name").and_then(Node::word);
        let at = record.take("at").map_or(Some(length), |node| miles(node, 0.0, length));
        let briefing = record.take("briefing").and_then(Node::prose).unwrap_or_default();
        let fight = if record.has("map") { self.mapped(&mut record) } else { self.open(&mut record) };
        let lock = record.take("lock").and_then(lock);
        let shelter = record.take("shelter").and_then(Node::flag).unwrap_or(false);
        let has_school = self.library.rules() == Rules::Undnd;
        let school = if has_school { school_keys(&mut record, self.library) } else { Default::default() };
        record.finish();
        Some(Stop { name: name?, briefing, at: start + at?, fight, lock, shelter, school })
    }

    fn open(&self, stop: &mut Record) -> Option<SetFight> {
        let band = |node: Node| {
            let mut record = node.record("a foe")?;
            let count = record.take("count").and_then(|node| node.number(1..=MAX_FOES as i32)).unwrap_or(1);
            Some(vec![unplaced(record, self.library)?.creature; count as usize])
        };
        // So that a slip for it is answered with the word.
        stop.take("map");
        let list = stop.take("foes")?;
        let foes: Vec<_> = some(list, MAX_FOES, "foes")?.into_iter().filter_map(band).flatten().collect();
        if foes.len() > MAX_FOES {
            list.refuse(format!("the limit is {MAX_FOES} foes"))
        } else {
            Some(SetFight::Open(foes))
        }
    }

    fn mapped(&self, stop: &mut Record) -> Option<SetFight> {
        let (map, _) = map(stop);
        let spot = |node: Node| square(node, &node.word()?, map.as_ref());
        let foe = |node| {
            let mut record = Node::record(node, "a foe")?;
            let at = record.require("at").and_then(|node| Some((node, spot(node)?)));
            let (foe, (node, at)) = (unplaced(record, self.library)?, at?);
            Some((node, Placement { at, side: SideId(1), ..foe }))
        };
        let foes = stop.require("foes").and_then(|list| some(list, MAX_FOES, "foes"));
        let foes: Vec<_> = foes?.into_iter().filter_map(foe).collect();
        let list = stop.require("party")?;
        let nodes = list.list(MAX_PARTY, "squares")?;
        let (party, squares) = (self.party?, nodes.iter().map(|&node| spot(node)).collect::<Option<Vec<_>>>()?);
        if squares.len() != party.len() {
            return list.refuse(format!("the party needs {} squares, one for each member", party.len()));
        }
        let members = party.iter().zip(&squares).map(|(one, &at)| Placement { at, ..one.placement.clone() });
        let (spots, placed): (Vec<_>, Vec<_>) = nodes.into_iter().zip(members).chain(foes).unzip();
        let map = map?;
        spots.into_iter().enumerate().for_each(|(index, spot)| check_footing(spot, index, &placed, &map));
        Some(SetFight::Mapped { map: Arc::new(map), foes: placed[party.len()..].to_vec(), party: squares })
    }
}

fn lock(node: Node) -> Option<Lock> {
    let mut record = node.record("a lock")?;
    let dc = record.require("dc").and_then(|node| node.number(1..=100));
    let needle = record.take("needle").and_then(Node::parsed);
    let detour = record.require("detour").and_then(distance);
    record.finish();
    Some(Lock { dc: dc?, needle, detour: detour? })
}
