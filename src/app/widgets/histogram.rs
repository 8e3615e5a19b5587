//! The chance of each amount of damage, as bars: hollow while only the outer pool is lost, and solid past it.

use super::layout::space;
use crate::analysis::odds::{Bar, Fate};
use crate::app::prelude::*;
use crate::content::Pools;
use crate::present::paint::preview::words::percent;
use crate::present::paint::{Font, palette};

const MOST_BARS: i32 = 28;
const HEIGHT: f32 = 42.0;
/// Of the row of amounts, and of the key.
const ROW: f32 = 14.0;
/// The room for the bar of no damage, which stands apart.
const NOTHING: f32 = 38.0;

pub fn show(ui: &mut Ui, fate: &Fate) {
    let all = fate.histogram(MOST_BARS);
    let Some((nothing, bars)) = all.split_first() else { return };
    let rect = space(ui, vec2(ui.available_width(), HEIGHT + 2.0 * ROW + 6.0));
    let (painter, floor) = (ui.painter(), rect.top() + HEIGHT + 2.0);
    let write = |at, anchor, text: String| painter.text(at, anchor, text, theme::font(Font::Sans, 11.0), theme::DIM);
    let pitch = ((rect.width() - NOTHING) / bars.len() as f32).min(30.0);
    let scale = HEIGHT / bars.iter().map(Bar::chance).fold(0.0, f64::max) as f32;
    let block = |x: f32, width: f32, below: f64, chance: f64| {
        let bottom = floor - below as f32 * scale;
        Rect::from_x_y_ranges(x..=x + width, bottom - (chance as f32 * scale).clamp(1.0, HEIGHT)..=bottom)
    };
    let has_both = fate.losses.iter().all(Option::is_some) && bars.iter().any(|bar| bar.chances.inner > 0.0);
    let colours = Pools::new(palette::VITALITY, palette::WOUNDS).map(theme::colour);
    let paint = |rect: Rect, pool: usize| {
        let fill = if pool == 0 && has_both { colours[pool].gamma_multiply(0.2) } else { colours[pool] };
        painter.rect(rect, 1, fill, Stroke::new(1.0, colours[pool]), StrokeKind::Inside);
    };

    // A miss may be ten times as likely as any one amount, so its bar stops at the top and its chance is written.
    if nothing.chance() > 0.0 {
        painter.rect_filled(block(rect.left(), pitch.min(14.0), 0.0, nothing.chance()), 1, theme::DIM);
    }
    write(pos2(rect.left(), floor), Align2::LEFT_TOP, "0".into());
    let (mut written_to, last) = (rect.left() + 12.0, bars.len() - 1);
    let end = if last > 0 && bars[last].most - bars[last].least > bars[0].most - bars[0].least { "+" } else { "" };
    let right = rect.left() + NOTHING + pitch * bars.len() as f32;
    let stop = write(
        pos2(right, floor),
        Align2::RIGHT_TOP,
        format!("{}{end}", if end.is_empty() { bars[last].most } else { bars[last].least }),
    );
    for (place, bar) in bars.iter().enumerate() {
        let (x, Pools { outer, inner }) = (rect.left() + NOTHING + pitch * place as f32, bar.chances);
        for (pool, below, chance) in [(0, 0.0, outer), (1, outer, inner)].into_iter().filter(|it| it.2 > 0.0) {
            paint(block(x, pitch - 1.5, below, chance), pool);
        }
        if bar.chance() > 0.0 && x >= written_to && x + 24.0 < stop.left() {
            written_to = write(pos2(x, floor), Align2::LEFT_TOP, bar.least.to_string()).right() + 24.0;
        }
    }
    painter.hline(rect.left()..=right, floor + 0.5, Stroke::new(1.0, theme::BORDER));

    let row = rect.bottom() - ROW / 2.0 - 2.0;
    let mut x =
        write(pos2(rect.left(), row), Align2::LEFT_CENTER, format!("No damage {}", percent(nothing.chance()))).right();
    for (pool, loss) in fate.losses.iter().enumerate() {
        let chance: f64 = bars.iter().map(|bar| bar.chances[pool]).sum();
        if let Some(loss) = loss.as_ref().filter(|_| chance > 0.0) {
            paint(Rect::from_center_size(pos2(x + 12.0, row), Vec2::splat(8.0)), pool);
            x = write(pos2(x + 20.0, row), Align2::LEFT_CENTER, format!("{} {}", loss.pool, percent(chance))).right();
        }
    }
}
