//! Lights, both ways. A file's `range` is where a light ends, in squares, so its bright part is half of that.

use serde_json::{Value, json};

use super::file::{File, Spot};
use super::lines;
use crate::content::{Lamp, Light, Lighting};
use crate::formats::maps::plan::Plan;
use crate::grid::{Feet, Footprint, Square, Terrain};

pub fn read(file: &File, plan: &mut Plan) {
    let (origin, map) = (file.resolution.map_origin, &plan.map);
    let (mut lamps, mut left_out) = (Vec::<Lamp>::new(), 0);
    for light in &file.lights {
        let spot = light.position.map(|it| Spot { x: it.x - origin.x, y: it.y - origin.y });
        let at = spot.and_then(|spot| {
            // One that hangs on a wall may stand just inside it.
            let square = lines::square_at(map, spot)?;
            let near = std::iter::once(square).chain(Footprint::single(square).around(1));
            let open = near.filter(|&it| map.contains(it) && map.terrain(it) != Terrain::Wall);
            open.min_by(|&a, &b| spot.distance(centre(a)).total_cmp(&spot.distance(centre(b))))
        });
        let Some(at) = at.filter(|_| light.range > 0.0 && light.intensity != Some(0.0)) else {
            left_out += 1;
            continue;
        };
        let squares = (light.range / 2.0).round().clamp(1.0, Lamp::MAX_FEET.squares().into());
        let feet = Feet::from_squares(squares as i32);
        match lamps.iter().position(|lamp| lamp.at == at) {
            Some(shared) => lamps[shared].feet = lamps[shared].feet.max(feet),
            None if lamps.len() < Lighting::MAX_LAMPS => lamps.push(Lamp { at, feet }),
            None => left_out += 1,
        }
    }
    let colour = file.environment.ambient_light.as_deref();
    let ambient = colour.map_or(Some(Light::Bright), ambient);
    let most = Lighting::MAX_LAMPS;
    let told = [
        (
            left_out > 0,
            format!("Lights that are off, outside the map or past the first {most} are left out: {left_out}."),
        ),
        (ambient.is_none(), "Its ambient light is not a colour such as \"ff808080\", so the map is bright.".to_owned()),
        (
            !lamps.is_empty() && ambient.unwrap_or_default() == Light::Bright,
            format!(
                "Lights: {}. They change nothing until the encounter's \"light\" is \"dark\" or \"shadowy\".",
                lamps.len()
            ),
        ),
    ];
    plan.report.extend(told.into_iter().filter(|(is_so, _)| *is_so).map(|(_, line)| line));
    plan.lighting = Lighting { ambient: ambient.unwrap_or_default(), lamps };
    if plan.lighting.ambient != Light::Bright {
        plan.report.push(format!("It is {}. Lights: {}.", plan.lighting.ambient.name(), plan.lighting.lamps.len()));
    }
}

/// By the brightest channel of `aarrggbb` or `rrggbb`.
fn ambient(colour: &str) -> Option<Light> {
    let digits = Some(colour.trim().trim_start_matches('#')).filter(|digits| matches!(digits.len(), 6 | 8))?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([Light::Dark, Light::Shadowy, Light::Bright][usize::from(red.max(green).max(blue)) / 86])
}

fn centre(square: Square) -> Spot {
    Spot { x: f64::from(square.x) + 0.5, y: f64::from(square.y) + 0.5 }
}

/// The picture is evenly lit, so the table that opens the file is to do the lighting.
pub fn environment(lighting: &Lighting) -> Value {
    let colour = ["ff000000", "ff808080", "ffffffff"][lighting.ambient as usize];
    json!({ "baked_lighting": *lighting == Lighting::default(), "ambient_light": colour })
}

pub fn write(lighting: &Lighting) -> Value {
    let light = |&Lamp { at, feet }: &Lamp| json!({ "position": centre(at), "range": 2 * feet.squares(), "intensity": 1, "color": "ffeccd8b", "shadows": true });
    lighting.lamps.iter().map(light).collect()
}
