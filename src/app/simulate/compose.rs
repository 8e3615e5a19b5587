//! Tells the board what the study has on it: the creatures as they start, or a replay.

use bevy::prelude::*;

use super::Study;
use crate::app::board::{Ground, Marks, Scenery, Token, Tokens};
use crate::app::menu::piece;
use crate::app::play::signs;
use crate::grid::Footprint;
use crate::present::paint::{AreaStyle, Mark, palette};

pub fn board(
    study: Res<Study>,
    (mut ground, mut scenery): (ResMut<Ground>, ResMut<Scenery>),
    mut shown_tokens: ResMut<Tokens>,
    mut shown_marks: ResMut<Marks>,
) {
    let (encounter, scene) = (study.shown(), study.replay.as_ref().map(|replay| replay.scene()));
    // Every batch reads the draft anew, but the map is the same.
    ground.0 = Some(scene.map_or(&study.encounter.map, |scene| &scene.map).clone());
    scenery.background.clone_from(&study.encounter.background);
    let (tokens, mut marks) = match &study.replay {
        Some(replay) => replay.picture(),
        None => {
            (encounter.creatures.iter().map(|placed| Token { piece: piece(placed), scale: 1.0 }).collect(), Vec::new())
        }
    };
    marks.extend(signs(&study.encounter));
    let footprint = |place: usize| match scene {
        Some(scene) => scene.creatures.get(place).map(|creature| creature.footprint),
        None => encounter.creatures.get(place).map(|placed| Footprint::new(placed.at, placed.creature.size.side())),
    };
    let ringed = study.highlight.creatures.iter().filter_map(|who| footprint(who.index()));
    marks.extend(ringed.map(|footprint| Mark::Ring { footprint, colour: palette::GOLD }));
    let squares = study.highlight.squares.clone();
    marks.push(Mark::Area { squares, colour: palette::GOLD, style: AreaStyle::Outlined });
    shown_tokens.set_if_neq(Tokens(tokens));
    shown_marks.set_if_neq(Marks(marks));
}
