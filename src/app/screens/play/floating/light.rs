//! The note on the square that is pointed at: its zones, its light, and who was last seen there.

use super::plate::Plate;
use crate::app::game::Scene;
use crate::app::screens::prelude::*;
use crate::battle::Fighter;
use crate::content::Light;
use crate::present::paint::Shade;

pub fn show(
    mut contexts: EguiContexts,
    (session, settings, playback): (Res<Session>, Res<Settings>, Res<Playback>),
    (pointer, view): (Res<Pointer>, Res<View>),
) {
    let (Ok(ctx), Some(square)) = (contexts.ctx_mut(), pointer.square()) else { return };
    let Some((glyph, lines)) = describe(&playback.scene, session.actor(&settings), square) else { return };
    Plate::new(&view).clear_of([Footprint::single(square)]).note(ctx, "light", |ui| {
        ui.horizontal(|ui| {
            widgets::glyph_in(ui, Vec2::splat(16.0), glyph, 16.0, theme::GOLD);
            ui.add(Label::new(theme::bold(&lines[0], 12.5)).wrap());
        });
        lines[1..].iter().for_each(|line| drop(ui.label(theme::dim(line).size(12.0))));
    });
}

/// A glyph and at least one line, unless there is nothing to say. `actor` is whoever waits for an order.
pub fn describe(scene: &Scene, actor: Option<Fighter>, square: Square) -> Option<(&'static str, Vec<String>)> {
    match (crate::present::narrate::zones_at(&scene.battle, square), light(scene, actor, square)) {
        (zones, light) if zones.is_empty() => light,
        (zones, light) => Some(("spell", zones.into_iter().chain(light.into_iter().flat_map(|it| it.1)).collect())),
    }
}

fn light(scene: &Scene, actor: Option<Fighter>, square: Square) -> Option<(&'static str, Vec<String>)> {
    let shading = scene.shading().filter(|_| !scene.map.terrain(square).is_solid())?;
    let effect = |light: Light| scene.battle.rules().optics().words[light as usize];
    let (glyph, name, light) = match shading.at(square) {
        Shade::Unknown => ("unseen", "Never seen", None),
        Shade::Remembered => ("unseen", "Out of sight", None),
        Shade::Dark | Shade::Darkvision => ("dark", "Dark", Some(Light::Dark)),
        Shade::Shadowy => ("shadowy", "Shadowy", Some(Light::Shadowy)),
        Shade::Bright => ("bright", "Bright", Some(Light::Bright)),
    };
    let mut lines = vec![format!("{square} · {name}{}", light.map_or(String::new(), |it| format!(": {}", effect(it))))];
    if let Some((who, light)) = actor.zip(light) {
        let lit = who.illumination();
        let view = lit.view(who.footprint(), &who.senses(), lit.over(square));
        lines.extend((view > light).then(|| format!("{} sees it better: {}.", who.name(), effect(view))));
    }
    let lost = scene.lost.iter().filter(|(it, _)| it.footprint.covers(square));
    lines.extend(lost.map(|(it, round)| format!("{} was last known to be here, in round {}.", it.name, round.max(&1))));
    let is_plain_day = !shading.is_night() && light == Some(Light::Bright) && lines.len() == 1;
    (!is_plain_day).then_some((glyph, lines))
}
