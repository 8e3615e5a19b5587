//! Tells the board what to show: the scene, the animation under way, overlays and highlights.

use bevy::prelude::*;

use super::outlook::Outlook;
use super::overlays::Overlays;
use super::playback::Playback;
use super::preview::Preview;
use super::session::Session;
use super::settings::Settings;
use super::{Attention, animation, prompt};
use crate::app::board::{Ground, Marks, Tokens};
use crate::battle::Question;
use crate::present::paint::{AreaStyle, Mark, palette};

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
    (overlays, preview, outlook, missile): (Res<Overlays>, Res<Preview>, Res<Outlook>, Res<Missile>),
    attention: Res<Attention>,
    mut shown: ResMut<Marks>,
) {
    let has_target = preview.intent.as_ref().is_some_and(|it| it.target.is_some() && it.action.is_ok());
    let mut marks = attention.master.marks(&session);
    match (outlook.vantages(), outlook.threats()) {
        (Some(vantages), _) => marks.extend_from_slice(vantages),
        (None, Some(threats)) => marks.push(threats.clone()),
        (None, None) if has_target => {}
        (None, None) => marks.extend_from_slice(&overlays.movement),
    }
    if outlook.vantages().is_none() {
        marks.extend_from_slice(&overlays.marks);
    }
    marks.extend(preview.marks.iter().chain(outlook.marks(&settings)).chain(&missile.0).cloned());
    marks.extend(attention.counsel.advice().into_iter().flat_map(|advice| advice.marks.clone()));
    marks.extend(attention.coaching.iter().flat_map(|coaching| coaching.marks()));
    let mut ringed = attention.highlight.creatures.clone();
    ringed.extend(outlook.quarry);
    if let Some(&Question::Prompt(asked)) = session.question(&settings) {
        ringed.extend(prompt::parties(asked));
    }
    let ringed = ringed.into_iter().map(|who| playback.scene.creature(who));
    marks.extend(ringed.map(|creature| Mark::Ring { footprint: creature.footprint, colour: palette::GOLD }));
    let squares = attention.highlight.squares.clone();
    marks.push(Mark::Area { squares, colour: palette::GOLD, style: AreaStyle::Outlined });
    marks.extend(playback.floaters.iter().map(animation::Floater::mark));
    shown.set_if_neq(Marks(marks));
}
