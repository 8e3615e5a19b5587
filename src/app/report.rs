//! Keeps what the window shows as JSON in the file that `FIVEFOOT_PROBE` names, for tests that drive it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::board::{self, Cursor, Ground, Tokens, View};
use super::focus::Focus;
use super::input::Paced;
use super::prelude::*;
use super::wake;
use crate::grid::{Footprint, Map};
use crate::platform::files;
use crate::present::paint::{Piece, Point};

pub fn plugin(app: &mut App) {
    if let Some(path) = std::env::var_os("FIVEFOOT_PROBE") {
        app.insert_resource(Probe { path: path.into(), written: Value::Null })
            .add_systems(Last, probe::reports.pipe(write).after(wake::request_frames));
    }
}

#[derive(Resource)]
pub struct Probe {
    path: PathBuf,
    written: Value,
}

type Sources<'w> = (Res<'w, View>, Res<'w, Paced>, Res<'w, Wake>, Res<'w, Focus>, Res<'w, Cursor>);

fn write(
    In(reports): In<Vec<(&'static str, Value)>>,
    mut probe: ResMut<Probe>,
    mut contexts: EguiContexts,
    (screen, window): (Res<State<Screen>>, Single<&Window>),
    (view, paced, wake, focus, cursor): Sources,
    (ground, tokens): (Res<Ground>, Res<Tokens>),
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
    "squares": ground.0.as_ref().filter(|_| wake.is_settled()).map(|map| squares(&view, map, &tokens.0, scale)),
    "figures": ground.0.as_ref().filter(|_| wake.is_settled()).map(|map| figures(&view, map, &tokens.0, scale)),
    "flat": view.is_flat(),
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

/// A pixel to point at for each square that can be pointed at, up to Z26.
fn squares(view: &View, map: &Map, pieces: &[Piece], scale: f32) -> BTreeMap<String, [f32; 2]> {
    let places = [(0.5, 0.5), (0.85, 0.15), (0.15, 0.85), (0.15, 0.15), (0.85, 0.85)];
    let pixel = |square| {
        let mut tried =
            places.iter().map(|&(x, y)| (view.to_screen(Point::corner(square).offset(x, y)) * scale).round());
        let at =
            tried.find(|&at| board::pick(at / scale, view, map, pieces).map(|it| it.0.square()) == Some(square))?;
        Some((square.to_string(), [at.x, at.y]))
    };
    Footprint::new(default(), 26).squares().filter(|&square| map.contains(square)).filter_map(pixel).collect()
}

/// Each with its square, its altitude, what it is in, and a pixel of it to point at.
fn figures(view: &View, map: &Map, pieces: &[Piece], scale: f32) -> Vec<Value> {
    let figure = |piece: &Piece| {
        let [min, max] = piece.bounds(map, view.projection());
        let (pixel, medium) =
            (view.place((min + max) * 0.5) * scale, format!("{:?}", piece.medium(map)).to_lowercase());
        json!({ "at": piece.footprint().at, "altitude": piece.altitude(map), "in": medium, "pixel": [pixel.x, pixel.y] })
    };
    pieces.iter().map(figure).collect()
}
