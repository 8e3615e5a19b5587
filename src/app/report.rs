//! Keeps what the window shows as JSON in the file that `FIVEFOOT_PROBE` names, for tests that drive it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::board::{Cursor, View};
use super::focus::Focus;
use super::input::Paced;
use super::prelude::*;
use super::wake;
use crate::platform::files;

pub fn plugin(app: &mut App) {
    if let Some(path) = std::env::var_os("FIVEFOOT_PROBE") {
        app.insert_resource(Probe { path: path.into(), written: Value::Null })
            .add_systems(Last, probe::reports.pipe(write).after(wake::request_frames));
    }
}

#[derive(Resource)]
struct Probe {
    path: PathBuf,
    written: Value,
}

type Sources<'w> = (Res<'w, View>, Res<'w, Paced>, Res<'w, Wake>, Res<'w, Focus>, Res<'w, Cursor>);

fn write(
    In(reports): In<Vec<(&'static str, Value)>>,
    mut probe: ResMut<Probe>,
    mut contexts: EguiContexts,
    screen: Res<State<Screen>>,
    window: Single<&Window>,
    (view, paced, wake, focus, cursor): Sources,
    mut exit: MessageWriter<AppExit>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let scale = ctx.pixels_per_point();
    let pixels = |rect: Rect| [rect.left(), rect.top(), rect.width(), rect.height()].map(|it| it * scale);
    let buttons = probe::buttons(ctx);
    let focused = focus.spot().map(|spot| {
        let there = buttons.iter().filter(|(_, rect)| rect.contains(spot));
        there.map(|(label, _)| label.clone()).collect::<Vec<_>>()
    });
    let mut state = json!({
    "screen": format!("{:?}", screen.get()).to_lowercase(),
    "settled": wake.is_settled(),
    "window": [window.physical_width(), window.physical_height()],
    "typing": ctx.egui_wants_keyboard_input(),
    "cursor": paced.cursor.map(|cursor| (cursor * window.scale_factor()).to_array()),
    "square": cursor.at().map(|at| at.square()),
    "focus": focused,
    "ring": focus.on().map(|id| id.value()),
    "scale": scale,

    "board": { "x": view.origin.x * scale, "y": view.origin.y * scale, "square": view.square * scale },
    "buttons": buttons.into_iter().map(|(label, rect)| (label, pixels(rect))).collect::<BTreeMap<_, _>>(),
    });
    reports.into_iter().for_each(|(key, report)| state[key] = report);
    if state != probe.written {
        if let Err(problem) = files::write(&probe.path, state.to_string().as_bytes()) {
            error!("FIVEFOOT_PROBE: {problem}");
            exit.write(AppExit::error());
        }
        probe.written = state;
    }
}
