//! An encounter's `light` and `lights`.

use super::map::square;
use crate::content::{Lamp, Light, Lighting, Node, Record};
use crate::grid::{Feet, Map};

pub fn lighting(top: &mut Record, map: Option<&Map>) -> Lighting {
    let ambient = top.take("light").and_then(|node| node.choice("a light", Light::NAMED));
    let lamps = top.take("lights").and_then(|list| list.each(Lighting::MAX_LAMPS, "lights", |node| lamp(node, map)));
    Lighting { ambient: ambient.unwrap_or_default(), lamps: lamps.unwrap_or_default() }
}

fn lamp(node: Node, map: Option<&Map>) -> Option<Lamp> {
    let mut record = node.record("a light")?;
    let at = record.require("at").and_then(|node| square(node, &node.word()?, map));
    let feet = record.take("feet").map_or(Some(Lamp::TORCH), |node| node.feet(Feet::SQUARE.0..=Lamp::MAX_FEET.0));
    record.finish();
    Some(Lamp { at: at?, feet: feet? })
}
