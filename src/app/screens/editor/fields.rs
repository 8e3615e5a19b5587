//! The rows of a form. Each gives the new value when it has been changed.

use std::ops::RangeInclusive;

use bevy_egui::egui::{DragValue, TextEdit};

use crate::app::screens::prelude::*;

pub const FIELD: f32 = 168.0;

pub fn form<T>(ui: &mut Ui, id: &str, rows: impl FnOnce(&mut Ui) -> T) -> T {
    egui::Grid::new(id).num_columns(2).min_col_width(76.0).min_row_height(24.0).show(ui, rows).inner
}

pub fn row<T>(ui: &mut Ui, label: &str, field: impl FnOnce(&mut Ui) -> T) -> T {
    ui.label(theme::dim(label));
    let result = field(ui);
    ui.end_row();
    result
}

pub fn number(ui: &mut Ui, label: &str, now: i32, range: RangeInclusive<i32>) -> Option<i32> {
    let mut value = now;
    let field = DragValue::new(&mut value).range(range).clamp_existing_to_range(false).speed(0.1);
    let field = ui.add(field.update_while_editing(false));
    // The field says that it has changed at each key typed, before the number has.
    probe::note(ui, label, field);
    (value != now).then_some(value)
}

/// Text that may not be acceptable until it is whole. What is typed stays in the field for as long as it has the
/// keyboard, whatever the draft makes of it meanwhile.
pub fn text(ui: &mut Ui, label: &str, now: &str, lines: usize, width: f32) -> Option<String> {
    let id = ui.id().with(label);
    let held = Id::new("typing");
    let typed = ui.data(|data| data.get_temp::<(Id, String)>(held));
    let typed = typed.filter(|(field, _)| *field == id && ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.map_or_else(|| now.to_owned(), |(_, typed)| typed);
    let field =
        if lines > 1 { TextEdit::multiline(&mut text).desired_rows(lines) } else { TextEdit::singleline(&mut text) };
    let field = ui.add(field.id(id).margin(vec2(6.0, 3.0)).desired_width(width));
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(held, (id, text.clone())));
    }
    probe::note(ui, label, field).changed().then_some(text)
}
