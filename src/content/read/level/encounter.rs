//! The outermost keys of an encounter.

use super::goal::{axes, check_quarry, goal, sides};
use super::lighting::lighting;
use super::map::{Listed, map};
use super::placements::placements;
use super::scenery::{background, notes};
use crate::content::read::content_file::with_own_kinds;
use crate::content::read::top::{has_any, is_expedition, options};
use crate::content::{Encounter, Library, Node, Record, Source};
use crate::grid::Map;

/// All of an encounter that can be read without a library.
pub struct Setting<'a> {
    /// With no creatures, and with stand-ins for what was faulty.
    pub encounter: Encounter,
    pub listed: Listed,
    has_map: bool,
    goal: Option<Node<'a>>,
}

pub fn setting<'a>(top: &mut Record<'a>) -> Option<Setting<'a>> {
    let name = top.require("name").and_then(Node::word);
    let briefing = top.take("briefing").and_then(Node::prose).unwrap_or_default();
    let options = options(top)?;
    let (map, mut listed) = map(top);
    let lighting = lighting(top, map.as_ref());
    let notes = top.take("notes").and_then(|node| notes(node, map.as_ref())).unwrap_or_default();
    let background = top.take("background").and_then(background);
    let axes = top.take("axes").and_then(axes).unwrap_or_default();
    let (sides, stances, alignments) = top.take("sides").and_then(|node| sides(node, &axes)).unwrap_or_default();
    listed.sides = sides.len();
    let goal_node = top.take("goal");
    let goal = goal_node.and_then(|node| goal(node, map.as_ref())).unwrap_or_default();
    let has_map = map.is_some();
    let empty = Encounter::new(&name.unwrap_or_default(), map.unwrap_or_else(|| Map::new(1, 1)));
    let encounter =
        Encounter { briefing, options, lighting, notes, background, sides, stances, axes, alignments, goal, ..empty };
    Some(Setting { encounter, listed, has_map, goal: goal_node })
}

pub fn encounter(source: &Source, library: &Library) -> Option<Encounter> {
    if is_expedition(source) && !has_any(source, &["map"]) {
        return source.root().refuse("this is an expedition, and what is wanted here is one encounter");
    }
    let mut top = source.top("an encounter")?;
    let Setting { mut encounter, has_map, goal, .. } = setting(&mut top)?;
    let library = with_own_kinds(&mut top, encounter.rules(), library);
    let map = has_map.then_some(&*encounter.map);
    let cast = top.require("creatures").and_then(|node| placements(node, &mut encounter.sides, map, &library));
    top.finish();
    (encounter.creatures, encounter.own_kinds) = (cast?, library.taken());
    goal.into_iter().for_each(|node| check_quarry(node, &mut encounter));
    Some(Encounter { warnings: source.mistakes().warnings(), ..encounter })
}
