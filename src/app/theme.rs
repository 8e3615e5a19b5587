//! The fonts and colours of the panels.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontFamily, FontId, RichText, Stroke, TextStyle, vec2};
use bevy_egui::{EguiContext, EguiPreUpdateSet};

use crate::present::paint::palette::Palette;
use crate::present::paint::{Colour, Font, fonts, palette};

pub const FRAME: Color32 = solid(palette::FRAME);
pub const PANEL: Color32 = solid(palette::PANEL);
pub const WELL: Color32 = solid(palette::WELL);
pub const BORDER: Color32 = solid(palette::BORDER);
pub const TEXT: Color32 = solid(palette::TEXT);
pub const DIM: Color32 = solid(palette::DIM);
pub const SELECTED: Color32 = solid(palette::SELECTED);
pub const ACCENT: Color32 = solid(palette::ACCENT);
pub const GOLD: Color32 = solid(palette::GOLD);
pub const DANGER: Color32 = solid(palette::DANGER);
/// A button at rest, and under the pointer.
pub const RAISED: Color32 = Color32::from_rgb(0x29, 0x2c, 0x35);
pub const HOVERED: Color32 = Color32::from_rgb(0x36, 0x3a, 0x47);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, dress.after(EguiPreUpdateSet::InitContexts));
}

const fn solid(colour: Colour) -> Color32 {
    Color32::from_rgb(colour.r, colour.g, colour.b)
}

/// Any widget may draw in a colour, and few of them can reach the world.
static IS_COLOUR_BLIND: AtomicBool = AtomicBool::new(false);

pub fn use_palette(palette: Palette) {
    IS_COLOUR_BLIND.store(palette == Palette::ColourBlind, Ordering::Relaxed);
}

pub fn palette() -> Palette {
    if IS_COLOUR_BLIND.load(Ordering::Relaxed) { Palette::ColourBlind } else { Palette::Usual }
}

/// As the palette that is on shows it.
pub fn colour(colour: Colour) -> Color32 {
    let colour = palette().shown(colour);
    Color32::from_rgba_unmultiplied(colour.r, colour.g, colour.b, colour.a)
}

pub fn font(font: Font, size: f32) -> FontId {
    FontId::new(size, family(font))
}

fn family(font: Font) -> FontFamily {
    match font {
        Font::Sans => FontFamily::Proportional,
        Font::Bold => FontFamily::Name("bold".into()),
        Font::Serif => FontFamily::Name("serif".into()),
    }
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(font(Font::Serif, size)).color(TEXT)
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(font(Font::Bold, size))
}

pub fn dim(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).color(DIM)
}

pub fn panel(horizontal: i8, vertical: i8) -> egui::Frame {
    egui::Frame::new().fill(PANEL).inner_margin(egui::Margin::symmetric(horizontal, vertical))
}

/// For what floats over the board.
pub fn plate() -> egui::Frame {
    let shadow = egui::Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(110) };
    panel(14, 11).stroke(Stroke::new(1.0, BORDER)).corner_radius(10).shadow(shadow)
}

/// From the edge of [`glass`] to its contents, at the sides.
pub const GLASS_MARGIN: f32 = 13.0;

/// For a panel that the board shows through.
pub fn glass() -> egui::Frame {
    panel(12, 9).fill(FRAME.gamma_multiply(0.92)).stroke(Stroke::new(1.0, BORDER)).corner_radius(10)
}

fn dress(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let ctx = context.get_mut();
        ctx.set_fonts(font_definitions());
        ctx.set_theme(egui::Theme::Dark);
        ctx.all_styles_mut(style);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
    }
}

pub fn font_definitions() -> egui::FontDefinitions {
    let mut definitions = egui::FontDefinitions::default();
    let fallbacks = definitions.families[&FontFamily::Monospace].clone();
    for (font, bytes) in [(Font::Sans, fonts::SANS), (Font::Bold, fonts::BOLD), (Font::Serif, fonts::SERIF)] {
        let name = format!("Noto {font:?}");
        definitions.font_data.insert(name.clone(), Arc::new(egui::FontData::from_static(bytes)));
        definitions.families.insert(family(font), [vec![name], fallbacks.clone()].concat());
    }
    definitions
}

fn style(style: &mut egui::Style) {
    for (text, size) in [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Small, 12.0)] {
        style.text_styles.insert(text, font(Font::Sans, size));
    }
    style.text_styles.insert(TextStyle::Heading, font(Font::Serif, 19.0));
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.15;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.tooltip_width = 340.0;
    style.spacing.menu_margin = egui::Margin::same(10);
    style.spacing.window_margin = egui::Margin::same(14);

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
    (visuals.window_stroke, visuals.window_shadow, visuals.popup_shadow) =
        (plate().stroke, plate().shadow, plate().shadow);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (10.into(), 8.into());
    visuals.window_highlight_topmost = false;
    // Each letter is then drawn once and not at four offsets, which is sharper, and quicker for text that is new.
    visuals.text_options.subpixel_binning = false;
    visuals.weak_text_color = Some(DIM);
    visuals.text_cursor.blink = false;
    (visuals.selection.bg_fill, visuals.selection.stroke) = (SELECTED, Stroke::new(1.0, TEXT));
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, SELECTED),
        (&mut widgets.open, HOVERED),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.fg_stroke.color, widget.corner_radius) = (TEXT, 6.into());
        widget.bg_stroke = Stroke::new(1.0, BORDER);
    }
}
