//! The outlines that a part's layers are written in.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use crate::present::paint::{Point, glyphs};

/// Points worked out between each two of a tube's.
const STEPS: usize = 5;

/// With how thick it is.
pub fn read(text: &str) -> Option<(Path, f32)> {
    let (letter, rest) = text.trim().split_at_checked(1)?;
    let words = || rest.split([' ', ',']).filter(|word| !word.is_empty());
    let numbers = || words().map(|word| word.trim_end_matches('\'').parse().ok()).collect::<Option<Vec<f32>>>();
    let path = match letter {
        "M" => glyphs::parse(text)?,
        "O" => oval(&numbers()?)?,
        "B" | "C" => {
            let (numbers, corners) = (numbers()?, words().skip(1).step_by(2).map(|y| y.ends_with('\'')));
            let (pairs, []) = numbers.as_chunks() else { return None };
            curve(&pairs.iter().map(|&[x, y]| Point::new(x, y)).zip(corners).collect::<Vec<_>>(), letter == "B")?
        }
        "T" => {
            let numbers = numbers()?;
            let (joints @ [_, _, ..], []) = numbers.as_chunks::<3>() else { return None };
            let thickness = 2.0 * joints.iter().map(|joint| joint[2]).sum::<f32>() / joints.len() as f32;
            return Some((tube(joints)?, thickness));
        }
        _ => return None,
    };
    let thickness = path.bounds().width().min(path.bounds().height());
    Some((path, thickness))
}

fn oval(numbers: &[f32]) -> Option<Path> {
    let &[x, y, across, ref rest @ ..] = numbers else { return None };
    let (up, degrees) = (*rest.first().unwrap_or(&across), *rest.get(1).unwrap_or(&0.0));
    let oval = PathBuilder::from_oval(Rect::from_ltrb(-across, -up, across, up)?)?;
    oval.transform(Transform::from_translate(x, y).pre_rotate(degrees))
}

/// Smoothly through the points, but for those that are corners.
fn curve(points: &[(Point, bool)], is_closed: bool) -> Option<Path> {
    let (count, mut path) = (points.len(), PathBuilder::new());
    let at = |index: usize| points[index % count].0;
    let heading = |index: usize| {
        let is_end = !is_closed && (index == 0 || index == count - 1);
        let along = at(index + 1) - at(index + count - 1);
        along * if points[index % count].1 || is_end { 0.0 } else { 1.0 / along.length().max(0.01) }
    };
    path.move_to(points.first()?.0.x, at(0).y);
    for index in 0..count - usize::from(!is_closed) {
        let (from, to) = (at(index), at(index + 1));
        let pull = (to - from).length() * 0.37;
        let (a, b) = (from + heading(index) * pull, to - heading(index + 1) * pull);
        path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }
    if is_closed {
        path.close();
    }
    path.finish()
}

/// A limb that bends smoothly through its joints, each of which is x, y and a radius. Its ends are round.
fn tube(joints: &[[f32; 3]]) -> Option<Path> {
    let last = joints.len() - 1;
    let sample = |step: usize| {
        let (index, t) = (step / STEPS, (step % STEPS) as f32 / STEPS as f32);
        let [x, y, radius] = [0, 1, 2].map(|axis| {
            let [a, b, c, d] =
                [index.saturating_sub(1), index, index + 1, index + 2].map(|it| joints[it.min(last)][axis]);
            b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
        });
        (Point::new(x, y), radius)
    };
    let mut spine: Vec<_> = (0..=last * STEPS).map(sample).collect();
    let mut rim = Vec::new();
    for _side in 0..2 {
        for (index, &(at, radius)) in spine.iter().enumerate() {
            let along = spine[(index + 1).min(spine.len() - 1)].0 - spine[index.saturating_sub(1)].0;
            let along = along * (radius / along.length().max(0.01));
            let cap = if index + 1 == spine.len() { 8 } else { 1 };
            let turns = (0..cap).map(|step| Point::heading(step as f32 / 16.0));
            rim.extend(turns.map(|turn| at + along.across() * turn.x + along * turn.y));
        }
        spine.reverse();
    }
    let mut path = PathBuilder::new();
    path.move_to(rim[0].x, rim[0].y);
    rim[1..].iter().for_each(|point| path.line_to(point.x, point.y));
    path.close();
    path.finish()
}
