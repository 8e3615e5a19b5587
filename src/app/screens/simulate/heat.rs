//! Heat maps: where creatures drop, die, fall and are stopped. Size and figures say all that the colours do.

use bevy_egui::egui::Painter;

use super::state::Simulation;
use crate::analysis::simulate::Mishap;
use crate::app::screens::prelude::*;
use crate::present::paint::Colour;

/// How a square is marked, up to a share of the hottest square's figure.
struct Band {
    up_to: f64,
    /// Of the square's side.
    size: f32,
    colour: Colour,
}

const BANDS: [Band; 4] = [
    Band { up_to: 0.03, size: 0.24, colour: Colour::hex(0xfff3c4) },
    Band { up_to: 0.15, size: 0.52, colour: Colour::hex(0xfcc44d) },
    Band { up_to: 0.5, size: 0.72, colour: Colour::hex(0xe0561f) },
    Band { up_to: 1.0, size: 0.9, colour: Colour::hex(0x7d0f24) },
];

/// A mark smaller than this has no room for its figure.
const LETTERED: f32 = 14.0;

impl Band {
    fn draw(&self, painter: &Painter, centre: Pos2, square: f32) {
        let (rect, edge) = (Rect::from_center_size(centre, Vec2::splat(square * self.size)), self.colour.lettering());
        let edge = Stroke::new(1.0, theme::colour(edge.with_alpha(150)));
        painter.rect(rect, square * 0.1, theme::colour(self.colour), edge, StrokeKind::Inside);
    }
}

/// Times in 100 fights.
fn figure(times: f64) -> String {
    let often = times * 100.0;
    let decimals = [9.95, 0.095].into_iter().filter(|&least| often < least && often > 0.0).count();
    format!("{often:.decimals$}")
}

/// The strip over the board, and the marks on it.
pub fn show(ui: &mut Ui, sim: &mut Simulation, pointed: Option<Square>, view: &View) {
    ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
    ui.spacing_mut().interact_size.y = 26.0;
    ui.horizontal(|ui| {
        ui.label(theme::dim("Where a creature "));
        for mishap in Mishap::ALL {
            let help = format!("Where a creature {}. A big one marks each square that it covers.", mishap.phrase());
            widgets::choice(ui, "Heat", &capitalised(mishap.key()), &mut sim.heat, Some(mishap)).on_hover_text(help);
        }
        widgets::choice(ui, "Heat", "Off", &mut sim.heat, None);
    });
    let (Some(tally), Some(mishap)) = (sim.tally().filter(|tally| tally.runs > 0), sim.heat) else { return };
    let Some(hottest) = tally.heat(mishap).map(|(_, times)| times).reduce(f64::max) else {
        return drop(ui.label(theme::dim(format!("In these fights no creature {}.", mishap.phrase()))));
    };
    let here = pointed.map(|at| (at, tally.heat(mishap).find(|&(square, _)| square == at).map_or(0.0, |it| it.1)));
    ui.horizontal(|ui| legend(ui, hottest, here));

    let board = ui.ctx().layer_painter(egui::LayerId::background()).with_clip_rect(view.inner());
    for (square, times) in tally.heat(mishap) {
        let centre = view.to_screen(middle(square));
        let Some(band) = BANDS.iter().find(|band| times <= band.up_to * hottest) else { continue };
        band.draw(&board, centre, view.square);
        let room = view.square * band.size;
        if room >= LETTERED && times >= 0.005 {
            let (font, ink) =
                (theme::font(Font::Bold, (room * 0.5).round().clamp(10.0, 16.0)), band.colour.lettering());
            board.text(centre, Align2::CENTER_CENTER, format!("{:.0}", times * 100.0), font, theme::colour(ink));
        }
    }
}

fn legend(ui: &mut Ui, hottest: f64, here: Option<(Square, f64)>) {
    ui.label(theme::dim("Times in 100 fights, up to "));
    for band in &BANDS {
        let rect = widgets::space(ui, vec2(20.0 * band.size + 2.0, 20.0));
        band.draw(ui.painter(), rect.center(), 20.0);
        ui.label(theme::dim(figure(band.up_to * hottest)).color(theme::TEXT));
        ui.add_space(8.0);
    }
    if let Some((square, times)) = here {
        ui.label(theme::dim(format!("At {square}: {}", figure(times))).color(theme::GOLD));
    }
}
