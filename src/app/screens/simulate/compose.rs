//! Tells the board what the simulation has on it: the creatures as they start, or a replay.

use super::state::Simulation;
use crate::app::game::signs;
use crate::app::screens::prelude::*;

pub fn board(sim: Res<Simulation>, mut board: Board) {
    let (encounter, scene) = (sim.shown(), sim.replay.as_ref().map(|replay| replay.scene()));
    board.scenery.background.clone_from(&sim.encounter.background);
    let (tokens, mut marks) = match &sim.replay {
        Some(replay) => replay.playback.picture(),
        None => (encounter.creatures.iter().map(|it| Piece::placed(it, &encounter.map)).collect(), Vec::new()),
    };
    marks.extend(scene.iter().flat_map(|scene| crate::present::paint::zone_marks(&scene.battle)));
    marks.extend(signs(&sim.encounter, |_| true));
    let footprint = |place: usize| match scene {
        Some(scene) => scene.creatures.get(place).map(|creature| creature.footprint),
        None => encounter.creatures.get(place).map(|placed| placed.footprint(&encounter.map)),
    };
    let ringed = sim.highlight.creatures.iter().filter_map(|who| footprint(who.index()));
    marks.extend(ringed.map(|footprint| Mark::Ring { footprint, colour: palette::GOLD }));
    marks.push(outlined(sim.highlight.squares.clone(), palette::GOLD));
    match scene {
        Some(scene) => board.light.set(scene.shading().cloned()),
        None => board.light.of_encounter(&sim.encounter),
    }
    // Every batch reads the draft anew, but the map is the same.
    board.show(scene.map_or(&sim.encounter.map, |scene| &scene.map), tokens, marks);
}
