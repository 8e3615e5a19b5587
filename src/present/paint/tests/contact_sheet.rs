//! Every figure on one sheet, to be looked at. `assets/figures/README.md` says how to keep it.

use tiny_skia::{BlendMode, Pixmap};

use crate::content::{Library, Rules};
use crate::present::paint::canvas::{Canvas, Paths, blank, draw_scaled, solid};
use crate::present::paint::palette::{BLACK, FRAME, Palette, WHITE};
use crate::present::paint::*;

const WIDTH: f32 = 1900.0;
const GROUNDS: [Colour; 2] = [Colour::hex(0x6b9150), Colour::hex(0x8b8a90)];

/// Standing, prone, fallen and as a token, over its kind.
fn cell(kind: &str, look: &TokenLook, side: f32, unit: f32, ground: Colour) -> Pixmap {
    let figures = [Posture::Standing, Posture::Prone, Posture::Down].map(|posture| standee(look, posture, side, unit));
    let shown = &figures[..if std::env::var_os("FIGURES_STANDING").is_some() { 1 } else { 3 }];
    let disc = token(look, Palette::Usual, (unit * 0.85) as u32);
    let width = shown.iter().map(|it| it.picture.width()).sum::<u32>() + disc.width() + 10;
    let floor = figures[0].foot.y.max(figures[1].foot.y).max(disc.height() as f32) + 3.0;
    let mut cell = blank(width, (floor + 0.16 * unit * side + 18.0) as u32);
    let (mut left, size) = (4.0, Point::new(cell.width() as f32, cell.height() as f32));
    Canvas::new(&mut cell, Point::default(), 1.0).fill(Paths::default().rect(Point::default(), size, 6.0), ground);
    for Standee { picture, foot } in shown {
        draw_scaled(picture, &mut cell, 1.0, Point::new(left, floor - foot.y), BlendMode::SourceOver);
        left += picture.width() as f32;
    }
    draw_scaled(&disc, &mut cell, 1.0, Point::new(left + 2.0, floor - disc.height() as f32), BlendMode::SourceOver);
    for (colour, shift) in [(BLACK, 1.0), (WHITE, 0.0)] {
        let (at, text) = (Point::new(5.0 + shift, size.y - 9.0 + shift), kind.to_owned());
        let label = Shape::Text { at, text, size: 12.0, colour, font: Font::Sans, align: Align::Left };
        Canvas::new(&mut cell, Point::default(), 1.0).shape(label);
    }
    cell
}

/// In rows, the shortest first.
fn laid_out(mut cells: Vec<Pixmap>) -> Pixmap {
    cells.sort_by_key(|cell| cell.height() / 40);
    let (mut next, mut bottom) = (Point::new(3.0, 3.0), 0.0_f32);
    let place = |cell: &Pixmap| {
        if next.x + cell.width() as f32 > WIDTH {
            next = Point::new(3.0, bottom);
        }
        let corner = next;
        next.x += cell.width() as f32 + 3.0;
        bottom = bottom.max(corner.y + cell.height() as f32 + 3.0);
        corner
    };
    let corners: Vec<_> = cells.iter().map(place).collect();
    let mut sheet = blank(WIDTH as u32, bottom as u32);
    sheet.fill(solid(FRAME));
    cells.iter().zip(corners).for_each(|(cell, at)| draw_scaled(cell, &mut sheet, 1.0, at, BlendMode::SourceOver));
    sheet
}

/// The colour of a dragon that comes in ages, or else its name.
fn breed(creature: &crate::content::Creature) -> &str {
    creature.kind.strip_suffix("-dragon").and_then(|it| it.rsplit('-').next()).unwrap_or(&creature.name)
}

#[test]
fn contact_sheet_shows_no_two_kinds_of_a_ruleset_alike() {
    let setting = |name| std::env::var(name).ok();
    let unit = setting("FIGURES_UNIT").map_or(48.0, |unit| unit.parse().unwrap());
    let lists: Vec<Vec<_>> = match setting("FIGURES_OF") {
        Some(file) => vec![Library::shipped().find_creatures(&file).unwrap_or_else(|faults| panic!("{faults}")).0],
        None => Rules::ALL.iter().map(|&rules| Library::shipped().of(rules).creatures().cloned().collect()).collect(),
    };
    let (mut cells, mut seen, mut twins) = (Vec::new(), Vec::new(), Vec::new());
    for (side, creatures) in lists.iter().enumerate() {
        let looks: Vec<_> = creatures.iter().map(|creature| TokenLook::of_creature(creature, 0)).collect();
        for (place, (creature, look)) in creatures.iter().zip(&looks).enumerate() {
            // A hero of another level is the same hero, and so with a dragon of another age.
            let mut others = creatures[..place].iter().zip(&looks);
            let twin = others.find(|(other, its)| *its == look && breed(other) != breed(creature));
            twins.extend(twin.map(|(other, _)| format!("{} looks like {}", creature.kind, other.kind)));
            if setting("FIGURES_SHEET").is_some() && !seen.contains(look) {
                let (shown, squares) = (TokenLook::of_creature(creature, side), creature.size.side().into());
                cells.push(cell(&creature.kind, &shown, squares, unit, GROUNDS[cells.len() % 2]));
                seen.push(look.clone());
            }
        }
    }
    if let Some(path) = setting("FIGURES_SHEET") {
        laid_out(cells).save_png(path).unwrap();
    }
    assert!(twins.is_empty() || setting("FIGURES_OF").is_some(), "{twins:#?}");
}
