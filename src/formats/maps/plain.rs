//! A plain picture, as the background of an empty map.

use super::plan::{Plan, Underlay};
use crate::grid::MAX_SIDE;
use crate::present::paint::{Header, Point};

/// How big the squares of a plain picture are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scale {
    #[default]
    Guess,
    /// Pixels along the side of one.
    Square(f64),
    Columns(u16),
}

/// The pixels to a square that map makers and virtual tables use, commonest first.
const USUAL: [u32; 12] = [70, 140, 100, 72, 128, 256, 150, 200, 300, 64, 50, 96];
const USUAL_COLUMNS: u32 = 30;

pub fn read(bytes: &[u8], file_stem: &str, scale: Scale, origin: Point) -> Result<Plan, String> {
    let header = Header::checked(bytes).map_err(|bad| bad.to_string())?;
    let (width, height) =
        (f64::from(header.width) - f64::from(origin.x), f64::from(header.height) - f64::from(origin.y));
    let (square, reason) = match scale {
        Scale::Square(pixels) => (pixels, None),
        Scale::Columns(columns) => (width / f64::from(columns), None),
        Scale::Guess => {
            let (square, reason) = guess(header, file_stem);
            (square, Some(reason))
        }
    };
    if !(1.0..=f64::from(u16::MAX)).contains(&square) {
        return Err(format!("a square must be from 1 to {} pixels across", u16::MAX));
    }
    let mut plan = Plan::new(width / square, height / square)?;
    if let Some(reason) = reason {
        plan.report.push(format!("A square is guessed to be {} pixels, {reason}.", (square * 100.0).round() / 100.0));
    }
    plan.report.push("A picture has no walls or doors: trace them in the editor.".into());
    plan.underlay = Some(Underlay { bytes: bytes.to_vec(), header, square, origin });
    Ok(plan)
}

fn guess(Header { width, height, .. }: Header, file_stem: &str) -> (f64, &'static str) {
    let most = MAX_SIDE as u32;
    // As in "mill [22x17].jpg", where the picture has those proportions.
    let squeezed = file_stem.to_lowercase().replace('×', "x").replace(" x ", "x");
    let named = squeezed.split(|letter: char| !letter.is_ascii_digit() && letter != 'x').find_map(|word| {
        let (columns, rows) = word.trim_matches('x').split_once('x')?;
        let (columns, rows) = (columns.parse::<u32>().ok()?, rows.parse::<u32>().ok()?);
        let square = f64::from(width) / f64::from(columns);
        let fits = (f64::from(height) / square - f64::from(rows)).abs() < 0.5;
        (fits && square >= 8.0 && (1..=most).contains(&columns) && rows <= most).then_some(square)
    });
    let divides = |square: &u32| {
        width.is_multiple_of(*square)
            && height.is_multiple_of(*square)
            && (5..=100).contains(&(width.max(height) / square))
    };
    match (named, USUAL.into_iter().find(divides)) {
        (Some(square), _) => (square, "from the size in the file's name"),
        (None, Some(square)) => (square.into(), "a usual size that divides the picture evenly"),
        _ => ((f64::from(width.max(height)) / f64::from(USUAL_COLUMNS)).max(1.0), "which gives a map of a usual size"),
    }
}
