//! The Encounter page: name, briefing, light, sides, goal and rules.

use crate::app::screens::editor::fields;
use crate::app::screens::editor::state::{Editor, Selection};
use crate::app::screens::editor::tools::Tool;
use crate::app::screens::prelude::*;
use crate::content::{Alignment, Goal, Light, Rules, SideId, Stance};
use crate::grid::{Feet, Map};

const WIDTH: f32 = 236.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    widgets::caption(ui, "Rules");
    if let Some(ruleset) = widgets::ruleset(ui, editor.draft().options.rules()) {
        editor.set_rules(ruleset);
    }
    widgets::caption(ui, "Name");
    if let Some(name) = fields::text(ui, "Encounter name", &editor.draft().name, 1, WIDTH) {
        editor.edit_field("name", |draft| draft.name = name);
    }
    widgets::caption(ui, "Briefing");
    if let Some(briefing) = fields::text(ui, "Briefing", &editor.draft().briefing, 4, WIDTH) {
        editor.edit_field("briefing", |draft| draft.briefing = briefing);
    }
    widgets::caption(ui, "Light and ceiling");
    light(ui, editor);
    ui.horizontal(|ui| ceiling(ui, editor));
    widgets::caption(ui, "The first side's goal");
    goal(ui, editor);
    widgets::caption(ui, "Sides, the player's first");
    for side in (0..editor.draft().sides().len() as u16).map(SideId) {
        ui.push_id(side, |ui| self::side(ui, editor, side));
    }
    if widgets::button(ui, "Add a side") {
        let names = (1..).map(|number| format!("side {number}"));
        let name = names.into_iter().find(|name| editor.draft().sides().iter().all(|side| side.name != *name));
        editor.edit(|draft| draft.side(&name.expect("some number is free")));
    }
    widgets::caption(ui, "Rule options");
    let mut options = editor.draft().options;
    widgets::options(ui, &mut options);
    if options != editor.draft().options {
        editor.edit(|draft| draft.options = options);
    }
}

fn light(ui: &mut Ui, editor: &mut Editor) {
    let mut ambient = editor.draft().lighting.ambient;
    let all = Light::ALL.into_iter().rev().map(|light| (capitalised(light.name()), light));
    ui.horizontal(|ui| widgets::choices(ui, "Light", &mut ambient, all));
    if ambient != editor.draft().lighting.ambient {
        editor.edit(|draft| draft.lighting.ambient = ambient);
    }
}

fn ceiling(ui: &mut Ui, editor: &mut Editor) {
    /// How far above the highest ground a new one is.
    const HEADROOM: Feet = Feet(30);
    let map = editor.draft().map().clone();
    if widgets::toggle(ui, "Ceiling", &mut map.ceiling.is_some(), theme::GOLD).clicked() {
        let highest = map.squares().map(|square| map.level(square)).max().unwrap_or_default();
        editor.edit(|draft| draft.set_ceiling(map.ceiling.xor(Some(highest + HEADROOM))));
    }
    let Some(now) = map.ceiling else { return drop(ui.label(theme::dim("none: open sky"))) };
    if let Some(height) = widgets::feet(ui, "Ceiling height", now, Feet::SQUARE.0..=Map::MAX_ALTITUDE.0) {
        editor.edit_field("ceiling", |draft| draft.set_ceiling(Some(height)));
    }
    ui.label(theme::dim("above height 0"));
}

fn goal(ui: &mut Ui, editor: &mut Editor) {
    let now = editor.draft().goal().clone();
    ui.label(now.description());
    ui.horizontal_wrapped(|ui| {
        if widgets::button(ui, "Defeat all") {
            editor.edit(|draft| draft.set_goal(Goal::DefeatAll));
        }
        if widgets::button(ui, "Defeat one") {
            match editor.selection {
                Selection::Creature(index) => editor.make_goal(index),
                _ => editor.notice = "Select the creature on the map first.".into(),
            }
        }
        if widgets::button(ui, "Reach an area") {
            match editor.selection {
                Selection::Area(zone) => editor.edit(|draft| draft.set_goal(Goal::Reach(zone))),
                _ => editor.notice = "Drag out the area with Select first.".into(),
            }
        }
        let mut rounds = widgets::button(ui, "Hold out").then_some(5);
        if let Goal::HoldOut(now) = now {
            rounds = fields::number(ui, "Rounds", now.into(), 1..=Goal::MAX_ROUNDS.into());
        }
        if let Some(rounds) = rounds {
            editor.edit_field("rounds", |draft| draft.set_goal(Goal::HoldOut(rounds as u16)));
        }
    });
}

impl Editor {
    /// Its creatures stay, each as the kind of that name in the new rules. Those that have none show as mistakes.
    fn set_rules(&mut self, ruleset: Rules) {
        self.edit(|draft| draft.options = draft.options.under(ruleset));
        (self.sheet, self.tools.tool) = (None, Tool::Select);
        let lost =
            (0..self.draft().creatures().len()).filter(|&index| self.placements.faults(index).has_errors()).count();
        self.notice = match lost {
            0 => String::new(),
            _ => format!("The {} rules cannot play {lost} of the creatures. Replace them, or undo.", ruleset.title()),
        };
    }

    pub fn make_goal(&mut self, index: usize) {
        let library = self.library.clone();
        if let Err(mistakes) = self.edit(|draft| draft.set_quarry(index, &library)) {
            self.notice = mistakes.to_string();
        }
    }
}

fn side(ui: &mut Ui, editor: &mut Editor, id: SideId) {
    let sides = editor.draft().sides().to_vec();
    let Some(side) = sides.get(usize::from(id.0)) else { return };
    ui.horizontal(|ui| {
        ui.label(theme::bold(format!("{}", id.0 + 1), 14.0).color(theme::colour(palette::side(id.0.into()))));
        let typed = fields::text(ui, &format!("Side {}", id.0 + 1), &side.name, 1, 106.0);
        if let Some(name) = typed.filter(|name| !name.trim().is_empty()) {
            editor.edit_field("side's name", |draft| draft.rename_side(id, &name));
        }
        if id.0 > 0 && ui.small_button("Up").clicked() {
            editor.edit(|draft| draft.swap_sides(id, SideId(id.0 - 1)));
        }
        if ui.small_button("Delete").on_hover_text("With all its creatures.").clicked() {
            editor.edit(|draft| draft.remove_side(id));
        }
    });
    if editor.draft().options.stances_by_alignment {
        return alignment(ui, editor, id, side.alignment);
    }
    let name = |stance| match stance {
        Stance::Enemy => "Enemy of the others".to_owned(),
        Stance::Neutral => "Neutral until attacked".to_owned(),
        Stance::Ally(friend) => format!("Ally of {}", sides[usize::from(friend.0)].name),
    };
    let allies = (0..sides.len() as u16).map(SideId).filter(|&other| other != id).map(Stance::Ally);
    let stances = [Stance::Enemy, Stance::Neutral].into_iter().chain(allies).map(|stance| (name(stance), stance));
    if let Some(stance) = widgets::pick(ui, &format!("Stance {}", id.0 + 1), &name(side.stance), WIDTH, stances) {
        editor.edit(|draft| draft.set_stance(id, stance));
    }
    ui.add_space(4.0);
}

/// A choice of pole for each axis.
fn alignment(ui: &mut Ui, editor: &mut Editor, id: SideId, mut alignment: Alignment) {
    for (axis, [one, other]) in editor.draft().axes().0.clone().into_iter().enumerate() {
        let choices = [
            (capitalised(&one), Some(0)),
            (format!("Neither {one} nor {other}"), None),
            (capitalised(&other), Some(1)),
        ];
        let now = choices.iter().find(|(_, pole)| *pole == alignment.0[axis]).map(|(name, _)| name.clone());
        if let Some(pole) =
            widgets::pick(ui, &format!("Side {} {one}", id.0 + 1), &now.unwrap_or_default(), WIDTH, choices.into_iter())
        {
            alignment.0[axis] = pole;
            editor.edit(|draft| draft.set_alignment(id, alignment));
        }
    }
    ui.add_space(4.0);
}
