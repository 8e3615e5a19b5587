//! Buttons. Each tells the probe where it is.

use super::pictures::glyph;
use crate::app::input::Control;
use crate::app::prelude::*;
use crate::present::paint::Font;

/// Says whether it is clicked.
pub fn button(ui: &mut Ui, label: &str) -> bool {
    probe::add(ui, label, Button::new(label)).clicked()
}

/// The one that the player most likely wants.
pub fn primary_button(ui: &mut Ui, label: &str, size: Vec2) -> Response {
    let response = ui.add_sized(size, Button::new(theme::bold(label, 15.0)).selected(true));
    probe::note(ui, label, response)
}

pub fn plain_button(ui: &mut Ui, label: &str, size: Vec2) -> Response {
    let response = ui.add_sized(size, Button::new(label));
    probe::note(ui, label, response)
}

/// A button for the key that confirms and one for the key that backs out. Says which is clicked.
pub fn confirmation(ui: &mut Ui, [yes, no]: [&str; 2]) -> Option<bool> {
    let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 30.0);
    let mut answer = None;
    ui.horizontal(|ui| {
        for (label, control, is_yes) in [(yes, Control::Confirm, true), (no, Control::Back, false)] {
            let button = ui.add_sized(size, Button::new(label).shortcut_text(control.key()).selected(is_yes));
            answer = probe::note(ui, label, button).clicked().then_some(is_yes).or(answer);
        }
    });
    answer
}

/// One of several values of `group`.
pub fn choice<T: PartialEq>(ui: &mut Ui, group: &str, label: &str, chosen: &mut T, value: T) -> Response {
    let response = ui.add(Button::new(label).selected(*chosen == value));
    if response.clicked() {
        *chosen = value;
    }
    probe::note(ui, &format!("{group}: {label}"), response)
}

/// A [`choice`] for each label and value.
pub fn choices<T: PartialEq>(
    ui: &mut Ui,
    group: &str,
    chosen: &mut T,
    all: impl IntoIterator<Item = (impl AsRef<str>, T)>,
) {
    for (label, value) in all {
        choice(ui, group, label.as_ref(), chosen, value);
    }
}

/// A tick box, in the colour of what it shows.
pub fn toggle(ui: &mut Ui, label: &str, on: &mut bool, colour: Color32) -> Response {
    let text = ui.painter().layout_no_wrap(label.into(), theme::font(Font::Sans, 14.0), Color32::PLACEHOLDER);
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 24.0, 20.0), Sense::CLICK);
    *on ^= response.clicked();
    let swatch = Rect::from_center_size(rect.left_center() + vec2(7.5, 0.0), Vec2::splat(15.0));
    let fill = if *on { colour } else { theme::WELL };
    // A dark colour would be lost on the panel.
    let edge = Stroke::new(1.0, colour.lerp_to_gamma(theme::TEXT, 0.3));
    ui.painter().rect(swatch, 4, fill, edge, StrokeKind::Inside);
    if *on {
        glyph(ui.painter(), "done", swatch.center(), 13.0, theme::WELL);
    }
    let ink = if *on || response.hovered() { theme::TEXT } else { theme::DIM };
    ui.painter().galley(pos2(rect.left() + 24.0, rect.center().y - text.size().y / 2.0), text, ink);
    probe::note(ui, label, response)
}

/// A button with a glyph. The pointer and the focus can rest on it when it cannot be used, to learn why.
#[derive(Default)]
pub struct Tile<'a> {
    pub label: &'a str,
    pub glyph: &'a str,
    pub key: &'a str,
    pub help: &'a str,
    pub selected: bool,
    pub refusal: Option<&'a str>,
}

impl Tile<'_> {
    /// The glyph over the label, for a bar.
    pub fn upright(&self, ui: &mut Ui, size: Vec2) -> Response {
        let (rect, response, ink) = self.plate(ui, size, theme::PANEL, theme::BORDER);
        let painter = ui.painter();
        glyph(painter, self.glyph, rect.center() - vec2(0.0, 10.0), 22.0, ink);
        let fitting = ((size.x - 8.0) / Font::Sans.width(self.label, 1.0)).floor().clamp(9.0, 13.0);
        let font = theme::font(Font::Sans, fitting);
        painter.text(rect.center() + vec2(0.0, 15.0), Align2::CENTER_CENTER, self.label, font, ink);
        // A long key name would run into the glyph. The tooltip has it too.
        if Font::Sans.width(self.key, 10.0) < size.x / 2.0 - 14.0 {
            let (corner, font) = (rect.right_top() + vec2(-5.0, 3.0), theme::font(Font::Sans, 10.0));
            painter.text(corner, Align2::RIGHT_TOP, self.key, font, ink.gamma_multiply(0.6));
        }
        self.explained(ui, response)
    }

    /// A smaller [`Tile::upright`] that floats. A label that ends in "…" opens a menu, which a corner shows instead.
    pub fn compact(&self, ui: &mut Ui, size: Vec2) -> Response {
        let (rect, response, ink) = self.plate(ui, size, theme::glass().fill, theme::BORDER);
        let (painter, label) = (ui.painter(), self.label.trim_end_matches('…'));
        let fitting = ((size.x - 4.0) / Font::Sans.width(label, 1.0)).clamp(8.0, 11.5);
        let font = theme::font(Font::Sans, (fitting * 2.0).floor() / 2.0);
        painter.text(rect.center_bottom() - vec2(0.0, 11.0), Align2::CENTER_CENTER, label, font, ink);
        let (corner, font) = (rect.right_top() + vec2(-5.0, 2.0), theme::font(Font::Sans, 9.5));
        let key = painter.text(corner, Align2::RIGHT_TOP, self.key, font, ink.gamma_multiply(0.6));
        // A long key name pushes the glyph aside.
        glyph(
            painter,
            self.glyph,
            pos2(rect.center().x.min(key.left() - 9.0).max(rect.left() + 13.0), rect.top() + 21.0),
            21.0,
            ink,
        );
        if label != self.label {
            glyph(painter, "less", rect.left_top() + Vec2::splat(9.0), 12.0, ink.gamma_multiply(0.6));
        }
        self.explained(ui, response)
    }

    /// The glyph beside the label, for a menu.
    pub fn row(&self, ui: &mut Ui, width: f32) -> Response {
        let (rect, response, ink) = self.plate(ui, vec2(width, 28.0), Color32::TRANSPARENT, Color32::TRANSPARENT);
        let (painter, font) = (ui.painter().with_clip_rect(rect), theme::font(Font::Sans, 14.0));
        glyph(&painter, self.glyph, rect.left_center() + vec2(16.0, 0.0), 18.0, ink);
        painter.text(rect.left_center() + vec2(34.0, 0.0), Align2::LEFT_CENTER, self.label, font.clone(), ink);
        painter.text(rect.right_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, self.key, font, theme::DIM);
        self.explained(ui, response)
    }

    /// The glyph alone.
    pub fn icon(&self, ui: &mut Ui) -> Response {
        let (rect, response, ink) = self.plate(ui, Vec2::splat(34.0), Color32::TRANSPARENT, Color32::TRANSPARENT);
        glyph(ui.painter(), self.glyph, rect.center(), 20.0, ink);
        self.explained(ui, response)
    }

    fn plate(&self, ui: &mut Ui, size: Vec2, rest: Color32, border: Color32) -> (Rect, Response, Color32) {
        let usable = self.refusal.is_none();
        let (rect, response) = ui.allocate_exact_size(size, if usable { Sense::CLICK } else { Sense::FOCUSABLE });
        let fill = match (self.selected, usable && response.hovered()) {
            (true, _) => theme::SELECTED,
            (false, true) => theme::HOVERED,
            (false, false) => rest,
        };
        ui.painter().rect(rect, 8, fill, Stroke::new(1.0, border), StrokeKind::Inside);
        (rect, response, if usable { theme::TEXT } else { theme::DIM.gamma_multiply(0.6) })
    }

    fn explained(&self, ui: &Ui, response: Response) -> Response {
        probe::note(ui, self.label, response).on_hover_ui(|ui| {
            ui.horizontal(|ui| {
                ui.label(theme::bold(self.label, 14.0));
                ui.label(theme::dim(self.key));
            });
            if !self.help.is_empty() {
                ui.label(self.help);
            }
            if let Some(refusal) = self.refusal {
                ui.colored_label(theme::DANGER, refusal);
            }
        })
    }
}

/// A bar's tools, each with its name, its glyph and its help. The digits go with them in order.
pub fn tools<T: Copy + PartialEq>(ui: &mut Ui, size: Vec2, chosen: &mut T, tools: &[(T, &str, &str, &str)]) {
    for (slot, &(tool, label, glyph, help)) in (0..).zip(tools) {
        let (key, selected) = (&Control::Slot(slot).key(), *chosen == tool);
        if (Tile { label, glyph, help, key, selected, refusal: None }).upright(ui, size).clicked() {
            *chosen = tool;
        }
    }
}
