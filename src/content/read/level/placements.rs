//! The creatures of an encounter: who they are, whose side they are on, and whether they can stand there.

use std::sync::Arc;

use super::map::square;
use crate::content::library::called::check_called;
use crate::content::read::definition::{Definition, look_up};
use crate::content::{
    Behaviour, Bonds, Creature, Kind, Library, Node, Placement, Pose, Record, Rules, SideId, Start, fold, late_start,
    number_namesakes, quoted, undnd,
};
use crate::grid::{Footprint, Map, Square};

pub const MAX_CREATURES: usize = 500;
/// How many squares away to look for somewhere that a misplaced creature could stand.
const SEARCH: i16 = 6;

/// Adds to `sides` those that are not listed.
pub fn placements(list: Node, sides: &mut Vec<String>, map: Option<&Map>, library: &Library) -> Option<Vec<Placement>> {
    let nodes = list.list(MAX_CREATURES, "creatures")?;
    let (spots, mut placed): (Vec<_>, Vec<_>) =
        nodes.iter().filter_map(|&node| placement(node, sides, map, library)).unzip();
    if nodes.is_empty() {
        list.warn("there are no creatures yet, and a fight needs two sides", None);
    } else if placed.len() == nodes.len() && placed.iter().all(|it| it.side == placed[0].side) {
        list.warn("every creature is on one side, and a fight needs two", None);
    }
    if placed.len() == nodes.len() {
        late_start(&placed).and_then(|fault| list.refuse::<()>(fault));
    }
    number_namesakes(&mut placed);
    for (index, spot) in spots.iter().enumerate().filter(|_| placed.len() == nodes.len()) {
        ruleset_fault(index, &placed).and_then(|fault| spot.refuse::<()>(fault));
    }
    if let Some(map) = map {
        for (index, spot) in spots.into_iter().enumerate() {
            check_footing(spot, index, &placed, map);
        }
    }
    Some(placed)
}

/// With the node of its square.
pub fn placement<'a>(
    node: Node<'a>,
    sides: &mut Vec<String>,
    map: Option<&Map>,
    library: &Library,
) -> Option<(Node<'a>, Placement)> {
    let mut record = node.record(Creature::WHAT)?;
    let side = record.require("side").and_then(|node| side(node, sides));
    let at = record.require("at").and_then(|node| Some((node, square(node, &node.word()?, map)?)));
    let round = record.take("arrives").and_then(|node| node.number(1..=Placement::LAST_ARRIVAL as i32));
    let arrives = round.map(i32::unsigned_abs).filter(|&round| round > 1);
    let (placement, (spot, at)) = (unplaced(record, library)?, at?);
    Some((spot, Placement { side: side?, at, arrives, ..placement }))
}

/// From all the keys that are left, with no side or square yet.
pub fn unplaced(mut record: Record, library: &Library) -> Option<Placement> {
    let base = record.require("kind").and_then(|kind| look_up::<Creature>(kind, library));
    let start = start(&mut record, library.rules);
    let behaviour = record.take("behaviour").and_then(|node| node.choice("a behaviour", Behaviour::NAMED));
    let behaviour = behaviour.unwrap_or_default();
    let mut creature = base.as_deref().map_or_else(|| Creature::blank(library.rules), Creature::clone);
    creature.edit(&mut record, library);
    if let Err(cause) = library.rely_on_rules_of(&creature) {
        record.node.refuse::<()>(cause);
    }
    check_called(record.node, library);
    record.finish();
    let base = base?;
    let creature = if creature == *base {
        base
    } else {
        creature.find_called(library);
        Arc::new(creature)
    };
    Some(Placement { behaviour, start, ..Placement::new(creature, SideId(0), Square::new(0, 0)) })
}

fn start(record: &mut Record, rules: Rules) -> Start {
    let mut start = Start::default();
    record.set("posture", &mut start.pose, |node| node.choice("a posture", Pose::NAMED));
    record.set("bound", &mut start.bonds, |node| node.choice("a way to be bound", Bonds::NAMED));
    record.set("surprised", &mut start.surprised, Node::flag);
    record.set("altitude", &mut start.altitude, |node| node.feet(0..=Map::MAX_ALTITUDE.0));
    record.set("hidden", &mut start.hidden, Node::flag);
    record.set("torch", &mut start.torch, Node::flag);
    start.pools = rules.pool_keys().map(|pool| record.take(pool)?.number(-9999..=9999));
    start
}

pub fn side(node: Node, sides: &mut Vec<String>) -> Option<SideId> {
    let name = node.word()?;
    let folded = fold(&name);
    let index = sides.iter().position(|side| fold(side) == folded).unwrap_or_else(|| {
        // A slip here would load, and quietly turn a creature against its friends.
        let is_slip = |side: &&String| {
            let is_lettered =
                |name: &str| name.contains(char::is_numeric) || name.split(' ').any(|word| word.len() == 1);
            folded.chars().count() > 2 && !is_lettered(&name) && strsim::osa_distance(&fold(side), &folded) == 1
        };
        if let Some(meant) = sides.iter().find(is_slip) {
            node.warn(format!("{} makes a new side, one letter away from another", quoted(&name)), Some(meant));
        }
        sides.push(name);
        sides.len() - 1
    });
    Some(SideId(index as u16))
}

/// Why its ruleset cannot play one of the cast as it is placed, wherever it stands.
pub fn ruleset_fault(index: usize, cast: &[Placement]) -> Option<String> {
    let Placement { creature, name, at, .. } = &cast[index];
    let fault = (creature.rules() == Rules::Undnd).then(|| undnd::placement_fault(index, cast))??;
    Some(format!("{name} at {at} {fault}"))
}

pub fn check_footing(spot: Node, index: usize, placed: &[Placement], map: &Map) {
    let one @ Placement { creature, name, at, arrives, .. } = &placed[index];
    // The rules find room for one who comes to a square that is taken.
    let comes_along = |other: &&Placement| other.arrives == *arrives;
    let Some(flaw) = one.fault(placed[..index].iter().filter(comes_along), map) else { return };
    let others = || placed[..index].iter().chain(&placed[index + 1..]).filter(comes_along);
    let mut nearby: Vec<_> = Footprint::single(*at).around(if spot.wants_advice() { SEARCH } else { 0 }).collect();
    nearby.sort_by_key(|square| (square.x - at.x).pow(2) + (square.y - at.y).pow(2));
    let free = nearby.into_iter().find(|&at| Placement { at, ..one.clone() }.fault(others(), map).is_none());
    let span = match creature.size.side() {
        1 => String::new(),
        side => format!(" ({side} x {side} squares)"),
    };
    spot.suggest::<()>(format!("{name}{span} at {at} {flaw}"), free.map(|square| square.to_string()).as_deref());
}
