//! Tells the board what to show: the scene, the animation under way, overlays and highlights.

use bevy::prelude::*;

use super::overlays::Overlays;
use super::playback::Playback;
use super::preview::Preview;
use super::session::Session;
use super::settings::Settings;
use super::{Attention, animation};
use crate::app::board::{Ground, Marks, Tokens};
use crate::battle::{Prompt, PromptKind, Question};
use crate::paint::{AreaStyle, Mark, palette};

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
    let (tokens, flying) = animation::tokens(scene, session.unshown().map(|event| &event.what), playback.clock);
    missile.0 = flying;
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
