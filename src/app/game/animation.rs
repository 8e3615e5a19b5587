//! How each event looks: how long it takes, and what moves.

use std::f32::consts::PI;

use super::floaters::is_announced;
use super::scene::Scene;
use crate::battle::{CreatureId, Happening};
use crate::grid::Footprint;
use crate::present::paint::{Mark, Piece, Point, Posture, palette};

/// No frame moves an animation further than this, in seconds, however long it was in coming.
pub const LONGEST_FRAME: f32 = 0.12;

/// In seconds, at normal speed. An event takes effect between its motion and its rest.
pub struct Timing {
    pub motion: f32,
    pub rest: f32,
}

pub fn timing(what: &Happening, scene: &Scene) -> Timing {
    let (motion, rest) = match *what {
        Happening::Turn { .. } => (0.1, 0.15),
        Happening::Steps { .. } => (0.11, 0.0),
        Happening::Slides { .. } => (0.13, 0.0),
        Happening::Attacks { who, target, ranged: true, .. } => {
            ((0.2 + 0.025 * (centre(scene, target) - centre(scene, who)).length()).min(0.7), 0.12)
        }
        Happening::Attacks { .. } => (0.3, 0.1),
        Happening::Collides { .. } => (0.3, 0.1),
        Happening::Falls { chasm, .. } => (if chasm { 0.8 } else { 0.35 }, 0.1),
        Happening::Reacts { .. } | Happening::Harmed { .. } | Happening::Healed { .. } => (0.0, 0.35),
        Happening::Arrives { .. } => (0.0, 0.45),
        Happening::Interrupted { .. } | Happening::Life { .. } | Happening::Door { .. } => (0.0, 0.25),
        Happening::Acts { verb, .. } if is_announced(verb) => (0.0, 0.45),
        Happening::Condition { on: true, .. } | Happening::Gains { .. } => (0.0, 0.2),
        Happening::Resizes { .. } | Happening::Squeezes { .. } => (0.3, 0.05),
        Happening::End { .. } => (0.6, 0.0),
        _ => (0.0, 0.0),
    };
    Timing { motion, rest }
}

fn centre(scene: &Scene, who: CreatureId) -> Point {
    Point::centre(scene.creature(who).footprint)
}

/// The scene's tokens, back to front, `seconds` into the event under way; and the missile, if one is in the air.
pub fn tokens(scene: &Scene, under_way: Option<&Happening>, seconds: f32) -> (Vec<Piece>, Option<Mark>) {
    let mut tokens: Vec<Piece> = scene.creatures.iter().map(|it| it.piece(scene.current == Some(it.id))).collect();
    let share = |what| (seconds / timing(what, scene).motion).min(1.0);
    let missile = under_way.filter(|_| seconds > 0.0).and_then(|what| pose(what, share(what), scene, &mut tokens));
    let mut gone = scene.creatures.iter().map(|creature| creature.gone);
    tokens.retain(|_| gone.next() == Some(false));
    tokens.sort_by_key(|token| (token.posture != Posture::Down, token.trimmings.active));
    (tokens, missile)
}

/// Moves the tokens, which are by creature, to where they are `share` (0 to 1) of the way through the event.
/// Gives the missile, if one is in the air.
fn pose(what: &Happening, share: f32, scene: &Scene, tokens: &mut [Piece]) -> Option<Mark> {
    let mut shift = |who: CreatureId, by: Point| {
        let trimmings = &mut tokens[who.index()].trimmings;
        trimmings.at = trimmings.at + by;
    };
    match *what {
        Happening::Steps { who, from, to } | Happening::Slides { who, from, to } => {
            shift(who, (Point::corner(to) - Point::corner(from)) * share);
        }
        Happening::Attacks { who, target, ranged, .. } => {
            let (from, line) = (centre(scene, who), centre(scene, target) - centre(scene, who));
            let forward = line * (1.0 / line.length().max(0.01));
            if ranged {
                let tip = from + line * share;
                let points = vec![tip - forward * 0.7, tip];
                return Some(Mark::Arrow { points, colour: palette::TEXT, dashed: false });
            }
            shift(who, forward * (0.45 * (share * share * PI).sin()));
        }
        Happening::Collides { who, .. } => {
            shift(who, Point::new(0.14, 0.06) * ((share * 6.0 * PI).sin() * (1.0 - share)))
        }
        Happening::Resizes { who, size, at } => {
            reshape(&mut tokens[who.index()], scene.creature(who).footprint, Footprint::new(at, size.side()), share)
        }
        Happening::Squeezes { who, at, side, .. } => {
            reshape(&mut tokens[who.index()], scene.creature(who).footprint, Footprint::new(at, side), share)
        }
        Happening::Falls { who, chasm, .. } => {
            let token = &mut tokens[who.index()];
            token.pose.scale = if chasm { 1.0 - share } else { 1.0 - 0.3 * (share * PI).sin() };
            token.trimmings.pools.clear();
            token.trimmings.badges.clear();
            token.trimmings.active = false;
        }
        _ => {}
    }
    None
}

fn reshape(token: &mut Piece, from: Footprint, to: Footprint, share: f32) {
    token.pose.scale = 1.0 + (f32::from(to.side) / f32::from(from.side) - 1.0) * share;
    token.trimmings.at = token.trimmings.at + (Point::centre(to) - Point::centre(from)) * share;
}
