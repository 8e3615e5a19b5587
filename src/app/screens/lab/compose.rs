//! Tells the board what the Lab has on it.

use super::scenario::Role;
use super::state::{Lab, Tool};
use crate::app::screens::prelude::*;
use crate::content::Placement;

pub fn board(lab: Res<Lab>, pointer: Res<Pointer>, mut board: Board) {
    board.scenery.background.clone_from(&lab.scenario.encounter.background);
    let (tokens, mut marks) = match &lab.sample {
        Some(sample) => sample.animation.picture(&sample.scene),
        None => still(&lab),
    };
    let brush = pointer.square().filter(|_| lab.tool != Tool::Move);
    marks.push(outlined(lab.highlight.squares.iter().copied().chain(brush), palette::GOLD));
    board.light.of_encounter(&lab.scenario.encounter);
    board.show(&lab.scenario.encounter.map, tokens, marks);
}

/// Tokens follow the pointer at once. Their bars and the odds follow when they are in.
fn still(lab: &Lab) -> (Vec<Piece>, Vec<Mark>) {
    let scenario = &lab.scenario;
    let token = |(index, placed): (usize, &Placement)| {
        let mut piece = Piece::placed(placed, &scenario.encounter.map);
        if let Some(known) = lab.findings.latest().and_then(|findings| findings.pieces.get(index)) {
            (piece.trimmings.pools, piece.posture) = (known.trimmings.pools.clone(), known.posture);
        }
        piece.trimmings.active = index == scenario.index(Role::Attacker);
        piece
    };
    let mut marks =
        vec![Mark::Ring { footprint: scenario.footprint(scenario.index(Role::Target)), colour: palette::GOLD }];
    if let Some(findings) = lab.findings.answer() {
        marks.extend(findings.reach.iter().chain(&findings.landings).cloned());
    }
    (scenario.encounter.creatures.iter().enumerate().map(token).collect(), marks)
}
