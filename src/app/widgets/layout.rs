//! Panels and headings.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{LayerId, UiBuilder};

use crate::app::prelude::*;
use crate::present::paint::Font;

/// The whole window, to put panels in.
pub fn root(ctx: &Context) -> Ui {
    Ui::new(ctx.clone(), "root".into(), UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect()))
}

pub fn fixed(panel: Panel, size: f32) -> Panel {
    panel.resizable(false).show_separator_line(false).exact_size(size.round())
}

/// Floats over the board, at the corner that `place` gives for its size. Unless it `is_solid`, the pointer goes through.
///
/// Its size may change with each move of the pointer, so it is laid out where it last was and then moved, which saves
/// laying the whole window out twice.
pub fn float(
    ctx: &Context,
    name: &str,
    is_solid: bool,
    place: impl FnOnce(Vec2) -> Pos2,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let id = Id::new(name);
    let last = ctx.data(|data| data.get_temp::<Pos2>(id)).unwrap_or_default();
    let area = egui::Area::new(id).fixed_pos(last).constrain(false).fade_in(false).interactable(is_solid);
    let shown = area.show(ctx, |ui| {
        ui.set_clip_rect(ctx.viewport_rect().expand2(ctx.viewport_rect().size()));
        contents(ui);
    });
    let (layer, size) = (shown.response.layer_id, shown.response.rect.size());
    let corner = place(size).round();
    if corner != last {
        ctx.transform_layer_shapes(layer, TSTransform::from_translation(corner - last));
        ctx.data_mut(|data| data.insert_temp(id, corner));
        ctx.request_repaint();
    }
    Rect::from_min_size(corner, size)
}

/// Text in no more than so many rows. Pointing at it shows whatever is cut off.
pub fn excerpt(ui: &Ui, text: String, colour: Color32, rows: usize) -> Label {
    let mut text = egui::text::LayoutJob::simple(text, theme::font(Font::Sans, 12.5), colour, ui.available_width());
    (text.wrap.max_rows, text.wrap.break_anywhere) = (rows, rows == 1);
    Label::new(ui.painter().layout_job(text))
}

/// A small heading over a group.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(10.0);
    ui.label(theme::bold(text.to_uppercase(), 11.5).color(theme::DIM));
}

pub fn top_bar(root: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    fixed(Panel::top("top"), 64.0).show_separator_line(true).frame(theme::panel(18, 6)).show(root, contents);
}

/// A name over a line about it, for the top bar.
pub fn heading(ui: &mut Ui, title: &str, below: String) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(2.0);
    ui.add(Label::new(theme::title(title, 21.0)).truncate());
    ui.add(Label::new(theme::dim(below)).truncate());
}

/// What came of the last thing done, in the rest of the top bar.
pub fn notice(ui: &mut Ui, text: &str) {
    ui.centered_and_justified(|ui| ui.label(theme::dim(text).color(theme::GOLD)));
}

/// Takes up so much room, to paint in.
pub fn space(ui: &mut Ui, size: Vec2) -> Rect {
    ui.allocate_exact_size(size, Sense::hover()).0
}

/// A label in a column of this width, and what it names.
pub fn labelled(ui: &mut Ui, label: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(width, 27.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(vec2(width, 27.0));
            ui.add(Label::new(label).truncate());
        });
        contents(ui);
    });
}

/// One that stays as it is drawn.
pub fn plot(id: &str) -> egui_plot::Plot<'_> {
    let plot =
        egui_plot::Plot::new(id).include_y(0.0).show_background(false).grid_color(theme::DIM.gamma_multiply(0.5));
    plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false)
}

/// A heading that opens to its contents. The probe knows it as `name`.
pub fn fold(ui: &mut Ui, name: &str, heading: String, contents: impl FnOnce(&mut Ui)) {
    let fold = egui::CollapsingHeader::new(heading).id_salt(name).show_unindented(ui, contents);
    probe::note(ui, name, fold.header_response);
}
