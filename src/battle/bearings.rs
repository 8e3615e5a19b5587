//! Each side's [`Compass`], from where everyone starts and how the ground lies.

use crate::content::{Encounter, Goal, Placement, SideId};
use crate::grid::{Compass, Edge, Footprint};

/// The view in which the encounter reads first. Where two read alike, it is symmetrical, and either will do.
pub fn compass(encounter: &Encounter, side: SideId) -> Compass {
    let (map, is_veiled) = (&*encounter.map, encounter.is_veiled());
    let middle = (i32::from(map.width()), i32::from(map.height()));
    let cast = |compass: Compass| {
        // In the dark, where the others start is no guide that a side could have.
        let of = |own| encounter.creatures.iter().filter(move |it| (it.side == side) == own && (own || !is_veiled));
        let centre = |it: &Placement| Footprint::new(it.at, it.creature.size.side()).centre();
        of(true).chain(of(false)).map(centre).map(move |(x, y)| compass.read((x - middle.0, y - middle.1)))
    };
    let ground = |compass: Compass| {
        compass.scan(map.zone()).map(move |at| {
            let barriers =
                compass.ways().map(|way| Edge::beside(at, way).and_then(|it| map.barrier(it)).map(|it| it as u8));
            let is_goal = matches!(encounter.goal, Goal::Reach(zone) if zone.contains(at));
            let lamp = encounter.lighting.lamps.iter().filter(|it| it.at == at).map(|it| it.feet).max();
            let (x, y) = Footprint::single(at).centre();
            (compass.read((x - middle.0, y - middle.1)), map.letter(at), map.ground(at), barriers, is_goal, lamp)
        })
    };
    let first = Compass::all().min_by(|&a, &b| cast(a).cmp(cast(b)).then_with(|| ground(a).cmp(ground(b))));
    first.unwrap_or_default()
}
