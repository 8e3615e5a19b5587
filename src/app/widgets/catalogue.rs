//! A searchable list of creatures.

use std::sync::Arc;

use super::pictures::token;
use crate::app::prelude::*;
use crate::content::{Creature, Library, fold, titled};
use crate::present::paint::{Font, TokenLook};

const ROW: f32 = 44.0;

#[derive(Default)]
pub struct Catalogue {
    search: String,
}

/// Whether each word searched for is in its name, kind, size, type, class, weapons or feats.
pub fn matches(creature: &Creature, search: &str) -> bool {
    let own = [&*creature.kind, &creature.name, creature.size.name(), creature.creature_type.name()];
    let weapons = creature.weapons.iter().map(|weapon| &*weapon.name);
    let words: Vec<_> = own.into_iter().chain(weapons).chain(creature.schooling()).map(fold).collect();
    search.split_whitespace().map(fold).all(|wanted| words.iter().any(|word| word.contains(&wanted)))
}

impl Catalogue {
    /// Calls `each` with the rows in sight, which sense clicks and drags. `chosen` is the kind to show as selected.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        chosen: &str,
        mut each: impl FnMut(&Arc<Creature>, Response),
    ) {
        let field = egui::TextEdit::singleline(&mut self.search).hint_text("Name, size, type, weapon or feat");
        probe::add(ui, "Search", field.margin(vec2(8.0, 5.0)).desired_width(f32::INFINITY));
        let mut found: Vec<_> = library.creatures().filter(|creature| matches(creature, &self.search)).collect();
        found.sort_by_key(|creature| &creature.kind);
        ui.label(theme::dim(format!("{} of {} creatures", found.len(), library.creatures().count())).size(12.0));
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().id_salt("catalogue").auto_shrink(false);
        list.show_rows(ui, ROW, found.len(), |ui, rows| {
            found[rows].iter().for_each(|creature| each(creature, row(ui, creature, creature.kind == chosen)));
        });
    }
}

fn row(ui: &mut Ui, creature: &Creature, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click_and_drag());
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    if selected || response.hovered() {
        painter.rect_filled(rect, 8, if selected { theme::SELECTED } else { theme::HOVERED });
    }
    let look = TokenLook::of_creature(creature, 0);
    token(&painter, &look, rect.left_center() + vec2(22.0, 0.0), 36.0);
    let (name, sort) = (titled(&creature.kind), creature.creature_type.name().to_lowercase());
    let about = format!("{} {sort} · {}", creature.size.name(), creature.rank());
    let write = |down, text: &str, size, ink| {
        let at = rect.left_center() + vec2(48.0, down);
        painter.text(at, Align2::LEFT_CENTER, text, theme::font(Font::Sans, size), ink)
    };
    write(-9.0, &name, 14.0, theme::TEXT);
    write(9.0, &about, 12.0, theme::TEXT.gamma_multiply(0.65));
    probe::note(ui, &name, response)
}
