//! Tells the board what to show: the scene, the animation under way, overlays and highlights.

use bevy::prelude::*;

use super::overlays::Overlays;
use super::playback::Playback;
use super::preview::Preview;
use super::session::Session;
use super::settings::Settings;
use super::{Attention, animation};
use crate::app::board::{Ground, Marks, Token, Tokens};
use crate::battle::{Prompt, PromptKind, Question};
use crate::paint::{AreaStyle, Mark, Posture, palette};

/// The missile in the air.
#[derive(Resource, Default)]
pub struct Missile(Option<Mark>);

pub fn tokens(
    session: Res<Session>,
    playback: Res<Playback>,
    mut ground: ResMut<Ground>,
    mut shown: ResMut<Tokens>,
    mut missile: ResMut<Missile>,
) {
    let scene = &playback.scene;
    ground.0 = Some(scene.map.clone());
    let pieces = scene.creatures.iter().map(|creature| creature.piece(scene.current == Some(creature.id)));
    let mut tokens: Vec<Token> = pieces.map(|piece| Token { piece, scale: 1.0 }).collect();
    missile.0 = session.unshown().filter(|_| playback.clock > 0.0).and_then(|event| {
        let share = (playback.clock / animation::timing(&event.what, scene).motion).min(1.0);
        animation::pose(&event.what, share, scene, &mut tokens)
    });
    let mut gone = scene.creatures.iter().map(|creature| creature.gone);
    tokens.retain(|_| gone.next() == Some(false));
    tokens.sort_by_key(|token| (token.piece.posture != Posture::Down, token.piece.trimmings.active));
    shown.set_if_neq(Tokens(tokens));
}

pub fn marks(
    session: Res<Session>,
    settings: Res<Settings>,
    playback: Res<Playback>,
    (overlays, preview, missile): (Res<Overlays>, Res<Preview>, Res<Missile>),
    attention: Res<Attention>,
    mut shown: ResMut<Marks>,
) {
    let mut marks: Vec<Mark> = overlays.marks.iter().chain(&preview.marks).chain(&missile.0).cloned().collect();
    let mut ringed = attention.highlight.creatures.clone();
    if let Some(&Question::Prompt(Prompt { who, kind })) = session.question(&settings) {
        ringed.push(who);
        if let PromptKind::Opportunity { target, .. } | PromptKind::Readied { target, .. } = kind {
            ringed.push(target);
        }
    }
    let ringed = ringed.into_iter().map(|who| playback.scene.creature(who));
    marks.extend(ringed.map(|creature| Mark::Ring { footprint: creature.footprint, colour: palette::GOLD }));
    let squares = attention.highlight.squares.clone();
    marks.push(Mark::Area { squares, colour: palette::GOLD, style: AreaStyle::Outlined });
    marks.extend(playback.floaters.iter().map(animation::Floater::mark));
    shown.set_if_neq(Marks(marks));
}
