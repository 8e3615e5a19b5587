//! Reading a Universal VTT file.

use std::path::Path;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use rustc_hash::FxHashSet;

use super::file::{File, Portal, Spot};
use super::lines::{self, Segment};
use super::{exact, lights};
use crate::formats::maps::json;
use crate::formats::maps::plan::{LIMIT_MIB, Plan, Underlay};
use crate::grid::{Barrier, Direction, Edge, Map, Square, Terrain};
use crate::platform::files;
use crate::present::paint::{Encoding, Header, Point};

/// A segment counts once, and once more for each square of its length.
const MOST_SEGMENTS: u32 = 500_000;
/// The most squares that a sealed outline may hold and still be a thing, not a room.
const LARGEST_OBJECT: usize = 9;

/// `folder` is where to look for a picture that the file only names.
pub fn read(bytes: &[u8], folder: Option<&Path>) -> Result<Plan, String> {
    let mut file: File = json::parse(bytes)?;
    let (origin, size) = (file.resolution.map_origin, file.resolution.map_size);
    let mut plan = Plan::new(size.x, size.y)?;
    let bounds = file.portals.iter_mut().map(|portal| &mut portal.bounds);
    let mut work = 0.0;
    for line in file.line_of_sight.iter_mut().chain(&mut file.objects_line_of_sight).chain(bounds) {
        line.iter_mut().for_each(|spot| *spot = Spot { x: spot.x - origin.x, y: spot.y - origin.y });
        work += lines::segments(line).map(|[from, to]| 1.0 + from.distance(to).min(1000.0)).sum::<f64>();
    }
    if work > MOST_SEGMENTS.into() {
        return Err(format!("its walls are over the limit of {MOST_SEGMENTS} points and squares of length"));
    }
    if !exact::restore(&file, &mut plan) {
        fit(&file, &mut plan);
    }
    lights::read(&file, &mut plan);
    if let Some(bytes) = picture(file.image.as_ref().map_or("", |image| image.0.trim()), folder, &mut plan.report)? {
        let header = Header::checked(&bytes).map_err(|bad| bad.to_string())?;
        // The picture spans the map, even where it has been resized since `pixels_per_grid` was written.
        let square = f64::from(header.width) / size.x;
        plan.underlay = Some(Underlay { bytes, header, square, origin: Point::default() });
    }
    Ok(plan)
}

fn picture(image: &str, folder: Option<&Path>, report: &mut Vec<String>) -> Result<Option<Vec<u8>>, String> {
    if image.is_empty() {
        report.push("The file has no picture.".into());
        return Ok(None);
    }
    // Base64 has no full stop.
    if image.len() < 1000 && image.contains('.') {
        let name = image.rsplit(['/', '\\', ':']).next().unwrap_or_default();
        let found = folder.and_then(|folder| files::read(&folder.join(name), LIMIT_MIB).ok());
        let found = found.filter(|bytes| Encoding::of(bytes).is_some());
        if found.is_none() {
            report.push(format!("Its picture, \"{name}\", is not beside it and is left out."));
        }
        return Ok(found);
    }
    let text = image.strip_prefix("data:").and_then(|address| address.split_once(',')).map_or(image, |parts| parts.1);
    let lenient = GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let base64 = GeneralPurpose::new(&base64::alphabet::STANDARD, lenient.with_decode_allow_trailing_bits(true));
    let bytes = base64.decode(text).or_else(|_| base64.decode(text.replace(['\r', '\n', ' '], "")));
    bytes.map(Some).map_err(|_| "the picture is damaged: it is not base64".into())
}

fn fit(file: &File, plan: &mut Plan) {
    let portals = merged(&file.portals);
    let walls = file.line_of_sight.iter().chain(&file.objects_line_of_sight);
    let all: Vec<&[Spot]> =
        walls.clone().map(Vec::as_slice).chain(portals.iter().map(|portal| &portal.0[..])).collect();
    let map = &mut plan.map;
    let segments = walls.clone().flat_map(|line| lines::segments(line));
    let edges: Vec<_> =
        segments.clone().chain(lines::joins(map, &all)).flat_map(|segment| lines::crossed(map, segment)).collect();
    edges.into_iter().for_each(|edge| map.set_barrier(edge, Some(Barrier::Wall)));

    // Most tools write a window as a portal that is not closed. These two write an open door so.
    let has_windows = !["arkenforge", "fivefoot"].iter().any(|name| file.software.to_lowercase().contains(name));
    let (windows, doors): (Vec<_>, Vec<_>) = portals.iter().partition(|(_, closed)| has_windows && !closed);
    let mut glazed = Vec::new();
    for &(segment, _) in windows {
        let edges: Vec<_> = lines::crossed(map, segment).collect();
        edges.into_iter().for_each(|edge| map.set_barrier(edge, Some(Barrier::Wall)));
        glazed.extend(lines::square_at(map, segment[0].toward(segment[1], 0.5)));
    }
    let mut widened = Vec::new();
    for &(segment, closed) in doors {
        let mut edges: Vec<_> = lines::crossed(map, segment).collect();
        if edges.is_empty() {
            let beside = lines::beside(map, segment);
            edges.extend(beside.iter().find(|&&edge| map.barrier(edge).is_some()).or(beside.first()));
            widened.extend(edges.iter().flat_map(|edge| edge.squares().into_iter().rfind(|&at| map.contains(at))));
        }
        let door = if closed { Barrier::Door } else { Barrier::OpenDoor };
        edges.into_iter().for_each(|edge| map.set_barrier(edge, Some(door)));
    }

    let objects = file.objects_line_of_sight.iter().flat_map(|line| lines::segments(line));
    let of_objects: FxHashSet<_> = objects.flat_map(|segment| lines::crossed(map, segment)).collect();
    let (filled, sealed) = fill_objects(map, &of_objects);
    let is_on_grid = |[from, to]: Segment| {
        let is_ruled = |a: f64, b: f64| (a - a.round()).abs() < 0.1 && (b - a.round()).abs() < 0.1;
        is_ruled(from.x, to.x) || is_ruled(from.y, to.y)
    };
    let is_moved = segments.into_iter().any(|segment| !is_on_grid(segment) && lines::crossed(map, segment).count() > 0);
    let is_cropped = walls.flatten().any(|&spot| lines::square_at(map, spot).is_none());
    for (is_so, line) in [
        (all.is_empty(), "The file has no walls or doors."),
        (is_moved, "Walls that curve or lie off the grid are moved to the nearest edges."),
        (is_cropped, "Walls outside the picture are left out."),
        (!of_objects.is_empty(), "Objects that block sight became walls, where they stand between two squares."),
    ] {
        plan.report.extend(is_so.then(|| line.to_owned()));
    }
    plan.tell("Objects became solid squares", &filled);
    plan.tell("Windows became walls, which block sight", &glazed);
    plan.tell("Narrow doors are widened to a square", &widened);
    plan.tell("No door or gap leads from the largest area to the ones at", &sealed);
}

/// Each portal's span, and whether it is closed. Four that outline one door leaf count as their longest.
fn merged(portals: &[Portal]) -> Vec<(Segment, bool)> {
    let span =
        |portal: &Portal| Some(([*portal.bounds.first()?, *portal.bounds.last()?], portal.closed.unwrap_or(true)));
    let spans: Vec<_> = portals.iter().filter_map(span).collect();
    let length = |&([from, to], _): &(Segment, bool)| from.distance(to);
    let (mut rest, mut merged) = (&spans[..], Vec::new());
    while let Some(&first) = rest.first() {
        let leaf = rest.first_chunk::<4>().and_then(|sides| {
            let longest = *sides.iter().max_by(|a, b| length(a).total_cmp(&length(b)))?;
            let gap = |side: usize| sides[side].0[1].distance(sides[(side + 1) % 4].0[0]);
            // The outline may be left open at the hinge.
            let is_ring = (0..3).all(|side| gap(side) < 0.01) && gap(3) < 0.5;
            (is_ring && sides.iter().map(length).sum::<f64>() < 2.0 * length(&longest) + 1.5).then_some(longest)
        });
        merged.push(leaf.unwrap_or(first));
        rest = &rest[if leaf.is_some() { 4 } else { 1 }..];
    }
    merged.retain(|portal| length(portal) > 0.0);
    merged
}

/// Makes the inside of each small object solid. Gives those squares, and one of each other area that is shut off.
fn fill_objects(map: &mut Map, of_objects: &FxHashSet<Edge>) -> (Vec<Square>, Vec<Square>) {
    let sides = |square: Square| {
        Direction::STRAIGHT.into_iter().filter_map(move |side| Some((Edge::beside(square, side)?, square.toward(side))))
    };
    let (mut seen, mut areas) = (FxHashSet::default(), Vec::new());
    for start in map.squares() {
        let (mut area, mut next) = (Vec::from_iter(seen.insert(start).then_some(start)), 0);
        while let Some(&square) = area.get(next) {
            let open = sides(square).filter(|&(edge, to)| map.contains(to) && map.barrier(edge) != Some(Barrier::Wall));
            area.extend(open.map(|(_, to)| to).filter(|&to| seen.insert(to)));
            next += 1;
        }
        areas.extend((!area.is_empty()).then_some(area));
    }
    let is_object = |area: &Vec<Square>| {
        let mut rim = area.iter().flat_map(|&square| sides(square)).filter(|(_, to)| !area.contains(to));
        area.len() <= LARGEST_OBJECT && rim.all(|(edge, _)| of_objects.contains(&edge))
    };
    areas.sort_by_key(Vec::len);
    areas.pop();
    let (objects, rooms): (Vec<_>, Vec<_>) = areas.into_iter().partition(is_object);
    let filled = objects.concat();
    for &square in &filled {
        map.set_terrain(square, Terrain::Wall);
        sides(square).for_each(|(edge, _)| map.set_barrier(edge, None));
    }
    (filled, rooms.iter().map(|room| room[0]).collect())
}
