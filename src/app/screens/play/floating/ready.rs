//! Choosing what sets off a readied action. The enemy and the squares are picked on the board.

use super::plate::Plate;
use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{Action, Aim, Fighter, Trigger, When};
use crate::present::narrate;

pub fn show(mut contexts: EguiContexts, mut play: Play, view: Res<View>) {
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), play.session.actor(&play.settings)) else { return };
    let (Some(verb), Some(mut chosen)) = (play.aiming.verb, play.aiming.when.clone()) else { return };
    if play.aiming.wants_destination() {
        return;
    }
    let choices = [
        ("Comes within reach", When::ComesWithinReach),
        ("Moves", When::Moves),
        ("Enters squares", When::Enters(play.aiming.watched().into())),
        ("Comes into sight", When::ComesIntoSight),
        ("Attacks", When::Attacks),
        ("Casts", When::Casts),
    ];
    let is_open = who.legal(&Action { verb, aim: Aim::Trigger(Trigger { enemy: None, when: When::Acts }) }).is_ok();
    let choices = is_open.then_some(("Anything", When::Acts)).into_iter().chain(choices);
    let trigger = narrate::trigger(play.session.battle(), &Trigger { enemy: None, when: chosen.clone() });
    let plate = Plate::new(&view).clear_of(who.enemies().chain([who]).map(Fighter::footprint));
    plate.dialog(ctx, "ready", |ui| {
        ui.label(theme::title(format!("{}, for when {trigger}", narrate::verb(who, verb).name), 16.0));
        ui.label(theme::dim(narrate::verb(who, verb).help).size(12.0));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            widgets::choices(ui, "Trigger", &mut chosen, choices);
        });
        play.aiming.when = Some(chosen);
        let Some(action) = play.aiming.readied(None) else { return };
        let legal = who.legal(&action);
        ui.horizontal(|ui| {
            let label = who.rules().wording().hold;
            let button = ui.add_enabled_ui(legal.is_ok(), |ui| widgets::primary_button(ui, label, vec2(140.0, 32.0)));
            if button.inner.clicked() {
                play.orders.write(Order::Act(action));
            }
            let back = widgets::Tile { label: "Cancel", glyph: "back", key: &Control::Back.key(), ..default() };
            if back.row(ui, 122.0).clicked() {
                play.aiming.back_out();
            }
        });
        ui.label(match legal {
            Ok(()) => theme::dim("Or click the one enemy to wait for, or squares to watch."),
            Err(refusal) => theme::dim(refusal.0).color(theme::DANGER),
        });
    });
}
