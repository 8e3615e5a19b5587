//! What nearly every file of the window uses. `Rect`, `Vec2` and `vec2` are egui's, and hide Bevy's.

pub use bevy::prelude::*;
pub use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Context, Id, Label, Layout, Panel, Popup, Pos2, Rect, Response, ScrollArea,
    Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
pub use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

pub use super::schedule::{Layer, Phase, Screen};
pub use super::wake::Wake;
pub use super::{probe, theme};
