//! The Generate button: a new map for the party, and monsters to meet on it.

use crate::app::screens::editor::fields;
use crate::app::screens::editor::state::{Editor, Selection};
use crate::app::screens::prelude::*;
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

pub fn show(ui: &mut Ui, editor: &mut Editor, generator: &mut Generator) {
    let order = &mut generator.order;
    widgets::caption(ui, "Terrain");
    ui.horizontal_wrapped(|ui| widgets::choices(ui, "Terrain", &mut order.land, Land::ALL.map(|it| (it.title(), it))));
    widgets::caption(ui, "The first side");
    let layouts = [("On the march", Layout::Meeting), ("In camp", Layout::Camp)];
    ui.horizontal(|ui| widgets::choices(ui, "Layout", &mut order.layout, layouts));
    widgets::caption(ui, "Its enemies");
    let enemies = [("Roll on the table", false), ("Keep these", true)];
    ui.horizontal(|ui| widgets::choices(ui, "Enemies", &mut order.keeps_monsters, enemies));
    widgets::caption(ui, "Next seed");
    order.seed = fields::number(ui, "Seed", order.seed as i32, 0..=LAST_SEED).map_or(order.seed, |seed| seed as u64);
    ui.add_space(8.0);
    if widgets::primary_button(ui, "Generate", vec2(WIDTH, 32.0)).clicked() {
        editor.generate(generator);
    }
    ui.label(theme::dim("It replaces the map and keeps the first side, or brings four heroes. Undo takes it back."));
    if let Some((headline, rolls)) = generator.rolls.split_first() {
        widgets::caption(ui, "The rolls");
        probe::add(ui, "Rolled", Label::new(headline));
        rolls.iter().for_each(|roll| drop(ui.label(theme::dim(roll))));
    }
}

impl Editor {
    fn generate(&mut self, generator: &mut Generator) {
        let order = generator.order;
        match generate::redraw(self.draft(), &self.library, order) {
            Ok((new, meeting)) => {
                (self.selection, self.sheet, self.notice) = (Selection::Nothing, None, String::new());
                self.edit(|draft| *draft = new);
                generator.rolls = meeting.iter().flat_map(|it| [vec![it.headline()], it.details()].concat()).collect();
                generator.order.seed = (order.seed + 1) % (LAST_SEED as u64 + 1);
            }
            Err(generate::NoFight::Mistakes(_)) => self.notice = "Mend the creatures that have mistakes first.".into(),
            Err(why) => self.notice = format!("Nothing was made: {why}."),
        }
    }
}
