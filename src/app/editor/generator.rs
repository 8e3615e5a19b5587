//! The Generate button: a new map for the party, and monsters to meet on it.

use bevy_egui::egui::{self, Ui, vec2};

use super::{Editor, Selection, fields};
use crate::app::{probe, theme, widgets};
use crate::campaign::generate::{self, Layout, Order};
use crate::grid::Land;

const WIDTH: f32 = 236.0;
const LAST_SEED: i32 = 999_999_999;

pub struct Generator {
    order: Order,
    /// What the last press rolled.
    rolls: Vec<String>,
}

impl Default for Generator {
    fn default() -> Self {
        let order = Order { land: Land::Forest, layout: Layout::Meeting, keeps_monsters: false, seed: 1 };
        Generator { order, rolls: Vec::new() }
    }
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let order = &mut editor.generator.order;
    widgets::caption(ui, "Terrain");
    ui.horizontal_wrapped(|ui| {
        for land in Land::ALL {
            widgets::choice(ui, "Terrain", land.title(), &mut order.land, land);
        }
    });
    widgets::caption(ui, "The first side");
    ui.horizontal(|ui| {
        widgets::choice(ui, "Layout", "On the march", &mut order.layout, Layout::Meeting);
        widgets::choice(ui, "Layout", "In camp", &mut order.layout, Layout::Camp);
    });
    widgets::caption(ui, "Its enemies");
    ui.horizontal(|ui| {
        widgets::choice(ui, "Enemies", "Roll on the table", &mut order.keeps_monsters, false);
        widgets::choice(ui, "Enemies", "Keep these", &mut order.keeps_monsters, true);
    });
    widgets::caption(ui, "Next seed");
    order.seed = fields::number(ui, "Seed", order.seed as i32, 0..=LAST_SEED).map_or(order.seed, |seed| seed as u64);
    ui.add_space(8.0);
    if widgets::primary_button(ui, "Generate", vec2(WIDTH, 32.0)).clicked() {
        editor.generate();
    }
    ui.label(theme::dim("It replaces the map and keeps the first side, or brings four heroes. Undo takes it back."));
    if let Some((headline, rolls)) = editor.generator.rolls.split_first() {
        widgets::caption(ui, "The rolls");
        let label = ui.add(egui::Label::new(headline));
        probe::note(ui, "Rolled", label);
        rolls.iter().for_each(|roll| drop(ui.label(theme::dim(roll))));
    }
}

impl Editor {
    fn generate(&mut self) {
        let order = self.generator.order;
        match generate::redraw(self.draft(), &self.library, order) {
            Ok((new, meeting)) => {
                (self.selection, self.sheet, self.notice) = (Selection::Nothing, None, String::new());
                self.edit(|draft| *draft = new);
                self.generator.rolls =
                    meeting.iter().flat_map(|it| [vec![it.headline()], it.details()].concat()).collect();
                self.generator.order.seed = (order.seed + 1) % (LAST_SEED as u64 + 1);
            }
            Err(generate::NoFight::Mistakes(_)) => self.notice = "Mend the creatures that have mistakes first.".into(),
            Err(why) => self.notice = format!("Nothing was made: {why}."),
        }
    }
}
