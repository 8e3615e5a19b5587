//! Tells the board what the Lab has on it.

use bevy::prelude::*;

use super::Lab;
use super::bench::Role;
use super::tools::Tool;
use crate::app::board::{Ground, Marks, Pointer, Scenery, Token, Tokens};
use crate::app::play::animation::{self, Floater};
use crate::app::settings::Settings;
use crate::content::Placement;
use crate::grid::Footprint;
use crate::present::paint::{AreaStyle, Mark, Piece, TokenLook, palette};

pub fn board(
    lab: Res<Lab>,
    pointer: Res<Pointer>,
    settings: Res<Settings>,
    mut ground: ResMut<Ground>,
    mut scenery: ResMut<Scenery>,
    mut shown_tokens: ResMut<Tokens>,
    mut shown_marks: ResMut<Marks>,
) {
    ground.0 = Some(lab.bench.encounter.map.clone());
    scenery.background.clone_from(&lab.bench.encounter.background);
    let (tokens, mut marks) = match &lab.sample {
        Some(sample) => {
            let under_way = sample.unshown.front().map(|event| &event.what).filter(|_| !settings.reduced_motion);
            let (tokens, missile) = animation::tokens(&sample.scene, under_way, sample.clock);
            (tokens, sample.floaters.iter().map(Floater::mark).chain(missile).collect())
        }
        None => still(&lab),
    };
    let brush = pointer.square().filter(|_| lab.tool != Tool::Move);
    let squares = lab.highlight.squares.iter().copied().chain(brush).collect();
    marks.push(Mark::Area { squares, colour: palette::GOLD, style: AreaStyle::Outlined });
    shown_tokens.set_if_neq(Tokens(tokens));
    shown_marks.set_if_neq(Marks(marks));
}

/// Tokens follow the pointer at once. Their bars and the odds follow when they are in.
fn still(lab: &Lab) -> (Vec<Token>, Vec<Mark>) {
    let bench = &lab.bench;
    let token = |(index, placed): (usize, &Placement)| {
        let look = TokenLook { glyph: placed.creature.glyph.clone(), side: placed.side.0.into() };
        let mut piece = Piece::new(look, Footprint::new(placed.at, placed.creature.size.side()));
        if let Some(known) = lab.findings.latest().and_then(|findings| findings.pieces.get(index)) {
            (piece.trimmings.pools, piece.posture) = (known.trimmings.pools.clone(), known.posture);
        }
        piece.trimmings.active = index == bench.index(Role::Attacker);
        Token { piece, scale: 1.0 }
    };
    let mut marks = vec![Mark::Ring { footprint: bench.footprint(bench.index(Role::Target)), colour: palette::GOLD }];
    if let Some(findings) = lab.findings.answer() {
        marks.extend(findings.reach.iter().chain(findings.forecast.iter().flat_map(|it| &it.marks)).cloned());
    }
    (bench.encounter.creatures.iter().enumerate().map(token).collect(), marks)
}
