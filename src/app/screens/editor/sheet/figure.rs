//! The rows that choose what a creature looks like.

use bevy_egui::egui::TextureHandle;

use super::form::Form;
use crate::app::screens::editor::fields::{self, FIELD, row};
use crate::app::screens::prelude::*;
use crate::content::{Appearance, Creature, catalogue, titled};
use crate::present::paint::{self, Posture, TokenLook};

/// The height of the room for the picture, in points.
const SHOWN: f32 = 110.0;

pub fn rows(ui: &mut Ui, form: &mut Form, creature: &Creature) {
    preview(ui, &TokenLook::of_creature(creature, 0));
    let mut figure = Appearance::clone(&creature.appearance);
    fields::form(ui, "figure", |ui| {
        let mut stock: Vec<_> = Appearance::stock_names().collect();
        stock.sort_unstable();
        if let Some(stock) = name(ui, "Figure", figure.like, stock.into_iter()).and_then(Appearance::stock) {
            figure = stock;
        }
        figure.plan = name(ui, "Body plan", figure.plan, catalogue::plans()).unwrap_or(figure.plan);
        figure.head = name(ui, "Head", figure.head, catalogue::heads()).unwrap_or(figure.head);
        for (role, rgb) in Appearance::ROLES.into_iter().zip(&mut figure.colours) {
            let names = catalogue::colours().iter().map(|&(name, _)| name);
            *rgb = name(ui, &titled(role), &catalogue::colour_name(*rgb), names)
                .and_then(catalogue::colour)
                .unwrap_or(*rgb);
        }
        if let Some(extra) = name(ui, "With", "Add…", catalogue::extras()) {
            figure.add(extra);
        }
        figure.extras.retain(|extra| {
            let button = row(ui, "", |ui| ui.button(format!("{extra}  ×")).on_hover_text("Remove it"));
            !probe::note(ui, &format!("Remove {extra}"), button).clicked()
        });
        let picture = creature.token.as_ref().map_or("", |token| &token.picture);
        form.word("token", row(ui, "Picture", |ui| fields::text(ui, "Token picture", picture, 1, FIELD - 12.0)));
    });
    ui.label(theme::dim("A picture in the folder of the saved encounter takes the figure's place.").size(12.0));
    if figure != *creature.appearance {
        form.set("figure", Some(figure.to_ron()));
    }
}

fn name(ui: &mut Ui, label: &str, now: &str, names: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    row(ui, label, |ui| widgets::pick(ui, label, now, FIELD, names.map(|name| (name.to_owned(), name))))
}

/// The figure beside its round token.
fn preview(ui: &mut Ui, look: &TokenLook) {
    let (id, density) = (Id::new("figure preview"), ui.pixels_per_point());
    let known = ui.data(|data| data.get_temp::<(TokenLook, TextureHandle)>(id)).filter(|known| known.0 == *look);
    let (_, texture) = known.unwrap_or_else(|| {
        let unit = SHOWN * 0.75 * density / look.height(1.0).max(1.0);
        let fresh =
            (look.clone(), widgets::texture(ui.ctx(), &paint::standee(look, Posture::Standing, 1.0, unit).picture));
        ui.data_mut(|data| data.insert_temp(id, fresh.clone()));
        fresh
    });
    ui.horizontal(|ui| {
        widgets::token_in(ui, vec2(90.0, SHOWN), look, 72.0);
        let size = texture.size_vec2() / density;
        ui.image((texture.id(), size * (SHOWN / size.y).min(1.0)));
    });
}
