//! Fields that give their new value when it changes. Each tells the probe where it is.

use std::ops::RangeInclusive;

use bevy_egui::egui::{ComboBox, DragValue};

use super::buttons;
use crate::app::prelude::*;
use crate::content::{Rules, fold};
use crate::grid::Feet;

/// A longer list has a field to search it by.
const LONG: usize = 32;

/// A drop-down list. The choices are asked for only while it is open.
pub fn pick<T>(
    ui: &mut Ui,
    label: &str,
    now: &str,
    width: f32,
    choices: impl Iterator<Item = (String, T)>,
) -> Option<T> {
    let list = ComboBox::from_id_salt(label).width(width).height(420.0).truncate().selected_text(now);
    let list = list.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
        let mut choices: Vec<_> = choices.collect();
        let row = |ui: &mut Ui, name: &str| probe::add(ui, name, Button::selectable(name == now, name)).clicked();
        let picked = match choices.len() > LONG {
            true => searched(ui, &mut choices, row),
            false => choices.iter().enumerate().filter(|(_, it)| row(ui, &it.0)).last().map(|(place, _)| place),
        };
        picked.inspect(|_| ui.close()).map(|place| choices.swap_remove(place).1)
    });
    probe::note(ui, label, list.response);
    list.inner.flatten()
}

/// Leaves the choices that have each word typed, and draws those in sight. Enter picks the first.
fn searched<T>(ui: &mut Ui, choices: &mut Vec<(String, T)>, row: impl Fn(&mut Ui, &str) -> bool) -> Option<usize> {
    let (id, pass) = (ui.id().with("search"), ui.ctx().cumulative_pass_nr());
    let held = ui.data(|data| data.get_temp::<(u64, String)>(id)).filter(|(last, _)| last + 1 >= pass);
    let mut search = held.map(|(_, search)| search).unwrap_or_default();
    ui.set_width(ui.available_width().max(260.0));
    let field = egui::TextEdit::singleline(&mut search).id(id).hint_text("Type to search").desired_width(f32::INFINITY);
    let field = probe::add(ui, "Search the list", field);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) && !is_entered {
        field.request_focus();
    }
    let wanted: Vec<_> = search.split_whitespace().map(fold).collect();
    choices.retain(|(name, _)| wanted.iter().all(|word| fold(name).contains(word)));
    choices.sort_by_key(|(name, _)| wanted.first().is_some_and(|word| !fold(name).starts_with(word)));
    ui.data_mut(|data| data.insert_temp(id, (pass, search)));

    let height = ui.spacing().interact_size.y.max(24.0);
    ui.spacing_mut().interact_size.y = height;
    let list = ScrollArea::vertical().min_scrolled_height(340.0).max_height(340.0).auto_shrink(false);
    let list = if field.changed() { list.vertical_scroll_offset(0.0) } else { list };
    let clicked =
        list.show_rows(ui, height, choices.len(), |ui, rows| rows.filter(|&at| row(ui, &choices[at].0)).last());
    clicked.inner.or((is_entered && !choices.is_empty()).then_some(0))
}

/// A button for each ruleset.
pub fn ruleset(ui: &mut Ui, now: Rules) -> Option<Rules> {
    let mut chosen = now;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        buttons::choices(ui, "Rules", &mut chosen, Rules::ALL.map(|rules| (rules.title(), rules)));
    });
    (chosen != now).then_some(chosen)
}

/// A distance in whole squares.
pub fn feet(ui: &mut Ui, label: &str, now: Feet, range: RangeInclusive<i32>) -> Option<Feet> {
    let mut squares = now.squares();
    let field = DragValue::new(&mut squares).range(range.start() / 5..=range.end() / 5).speed(0.1).suffix(" ft");
    let field = field.update_while_editing(false).custom_formatter(|squares, _| format!("{}", squares * 5.0));
    let field = ui.add(field.custom_parser(|text| text.trim().parse::<f64>().ok().map(|feet| feet / 5.0)));
    probe::note(ui, label, field).changed().then(|| Feet::from_squares(squares))
}

/// A number to type, between buttons that take a step from it and add one. Gives its value.
pub fn stepper(ui: &mut Ui, label: &str, mut value: usize, step: usize, range: RangeInclusive<usize>) -> usize {
    let pressed = |ui: &mut Ui, sign: &str| {
        let button = ui.button(sign);
        step * usize::from(probe::note(ui, &format!("{label} {sign}"), button).clicked())
    };
    value = value.saturating_sub(pressed(ui, "−"));
    probe::add(ui, label, DragValue::new(&mut value).range(range.clone()).speed(0.1).update_while_editing(false));
    (value + pressed(ui, "+")).clamp(*range.start(), *range.end())
}
