//! Tells the board what to show: the scene, the animation under way, overlays and highlights.

use super::floating::{Hint, prompt};
use super::panels::{Coaching, GameMaster};
use super::preview::{Forecasts, Overlays, Preview, ThreatPreview};
use super::state::Attention;
use crate::app::screens::prelude::*;
use crate::battle::Question;

pub fn board(
    session: Res<Session>,
    settings: Res<Settings>,
    playback: Res<Playback>,
    (overlays, preview, forecasts, threats): (Res<Overlays>, Res<Preview>, Res<Forecasts>, Res<ThreatPreview>),
    (attention, master, hint): (Res<Attention>, Res<GameMaster>, Res<Hint>),
    coaching: Option<Res<Coaching>>,
    mut board: Board,
) {
    let (tokens, effects) = playback.picture();
    let has_target = preview.intent.as_ref().is_some_and(|it| it.target.is_some() && it.action.is_ok());
    let mut marks = crate::present::paint::zone_marks(&playback.scene.battle);
    marks.extend(master.marks(&playback));
    marks.extend_from_slice(playback.trails());
    match forecasts.vantages() {
        Some(vantages) => marks.extend_from_slice(vantages),
        None => {
            let movement = overlays.movement.iter().filter(|_| !has_target);
            marks.extend(movement.chain(&overlays.marks).chain(threats.areas()).cloned());
            marks.extend(threats.arcs(session.battle()));
        }
    }
    marks.extend(preview.marks.iter().chain(forecasts.marks(&settings)).cloned());
    marks.extend(hint.advice().into_iter().flat_map(|advice| advice.marks.clone()));
    marks.extend(coaching.iter().flat_map(|coaching| coaching.marks()));
    let mut ringed = attention.highlight.creatures.clone();
    ringed.extend(forecasts.quarry);
    if let Some(&Question::Prompt(asked)) = session.question(&settings) {
        ringed.extend(prompt::parties(asked));
    }
    let ringed = ringed.into_iter().map(|who| playback.scene.creature(who)).filter(|it| it.is_seen || !it.gone);
    marks.extend(ringed.map(|creature| Mark::Ring { footprint: creature.footprint, colour: palette::GOLD }));
    marks.push(outlined(attention.highlight.squares.clone(), palette::GOLD));
    marks.extend(effects);
    board.scenery.background.clone_from(&session.battle().encounter().background);
    board.light.set(playback.scene.shading().cloned());
    board.show(&playback.scene.map, tokens, marks);
}
