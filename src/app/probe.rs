//! Keeps what the window shows as JSON in the file that `FIVEFOOT_PROBE` names, for tests that drive it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Response, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use serde_json::{Value, json};

use super::board::{Cursor, View};
use super::focus::Focus;
use super::input::Paced;
use super::wake::{self, Wake};
use super::{Layer, Screen, editor, expedition, lab, play, saves, settings, simulate};
use crate::platform::files;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, forget_buttons.before(Layer::Board));
    if let Some(path) = std::env::var_os("FIVEFOOT_PROBE") {
        app.insert_resource(Probe { path: path.into(), written: Value::Null })
            .add_systems(Last, reports.pipe(write).after(wake::request_frames));
    }
}

#[derive(Resource)]
struct Probe {
    path: PathBuf,
    written: Value,
}

/// Those drawn in this pass, by label. The tutorial's coach looks for them here too.
#[derive(Clone, Default)]
struct Buttons(BTreeMap<String, egui::Rect>);

/// Lists a button under its label.
pub fn note(ui: &Ui, label: &str, response: Response) -> Response {
    if ui.is_rect_visible(response.rect) {
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Buttons>(Id::NULL).0.insert(label.to_owned(), response.rect);
        });
    }
    response
}

/// Where a button is, if it has been drawn in this pass.
pub fn find(ctx: &egui::Context, label: &str) -> Option<egui::Rect> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Buttons>(Id::NULL).0.get(label).copied())
}

fn forget_buttons(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.data_mut(|data| data.insert_temp(Id::NULL, Buttons::default()));
    Ok(())
}

fn reports(world: &mut World) -> [Value; 8] {
    [
        world.run_system_cached(settings::report),
        world.run_system_cached(play::report),
        world.run_system_cached(lab::report),
        world.run_system_cached(editor::report),
        world.run_system_cached(editor::desk::report),
        world.run_system_cached(simulate::report),
        world.run_system_cached(expedition::report),
        world.run_system_cached(saves::report),
    ]
    .map(Result::unwrap_or_default)
}

type Bearings<'w> = (Res<'w, View>, Res<'w, Paced>, Res<'w, Wake>, Res<'w, Focus>, Res<'w, Cursor>);

fn write(
    In([settings, fight, lab, editor, desk, study, road, saves]): In<[Value; 8]>,
    mut probe: ResMut<Probe>,
    mut contexts: EguiContexts,
    screen: Res<State<Screen>>,
    window: Single<&Window>,
    (view, paced, wake, focus, cursor): Bearings,
    mut exit: MessageWriter<AppExit>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let scale = ctx.pixels_per_point();
    let pixels = |rect: egui::Rect| [rect.left(), rect.top(), rect.width(), rect.height()].map(|it| it * scale);
    let buttons = ctx.data(|data| data.get_temp::<Buttons>(Id::NULL)).unwrap_or_default().0;
    let focused = focus.spot().map(|spot| {
        let there = buttons.iter().filter(|(_, rect)| rect.contains(spot));
        there.map(|(label, _)| label.clone()).collect::<Vec<_>>()
    });
    let state = json!({
        "screen": format!("{:?}", screen.get()).to_lowercase(),
        "settled": wake.is_settled(),
        "window": [window.physical_width(), window.physical_height()],
        "typing": ctx.egui_wants_keyboard_input(),
        "cursor": paced.cursor.map(|cursor| (cursor * window.scale_factor()).to_array()),
        "square": cursor.at().map(|at| at.square()),
        "focus": focused,
        "ring": focus.on().map(|id| id.value()),
        "scale": scale,
        "settings": settings,
        "board": { "x": view.origin.x * scale, "y": view.origin.y * scale, "square": view.square * scale },
        "buttons": buttons.into_iter().map(|(label, rect)| (label, pixels(rect))).collect::<BTreeMap<_, _>>(),
        "fight": fight,
        "lab": lab,
        "editor": editor,
        "desk": desk,
        "study": study,
        "road": road,
        "saves": saves,
    });
    if state != probe.written {
        if let Err(problem) = files::write(&probe.path, state.to_string().as_bytes()) {
            error!("FIVEFOOT_PROBE: {problem}");
            exit.write(AppExit::error());
        }
        probe.written = state;
    }
}
