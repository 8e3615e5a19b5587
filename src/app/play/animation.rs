//! How each event looks: how long it takes, what moves, and what floats up afterwards.

use std::f32::consts::PI;

use super::scene::Scene;
use crate::app::board::Token;
use crate::battle::{AttackResult, CreatureId, Happening, Life, Reaction};
use crate::paint::{Colour, Mark, Point, Posture, palette};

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
        Happening::Interrupted { .. } | Happening::Life { .. } | Happening::Door { .. } => (0.0, 0.25),
        Happening::End { .. } => (0.6, 0.0),
        _ => (0.0, 0.0),
    };
    Timing { motion, rest }
}

fn centre(scene: &Scene, who: CreatureId) -> Point {
    Point::centre(scene.creature(who).footprint)
}

/// The scene's tokens, back to front, `seconds` into the event under way; and the missile, if one is in the air.
pub fn tokens(scene: &Scene, under_way: Option<&Happening>, seconds: f32) -> (Vec<Token>, Option<Mark>) {
    let pieces = scene.creatures.iter().map(|creature| creature.piece(scene.current == Some(creature.id)));
    let mut tokens: Vec<Token> = pieces.map(|piece| Token { piece, scale: 1.0 }).collect();
    let share = |what| (seconds / timing(what, scene).motion).min(1.0);
    let missile = under_way.filter(|_| seconds > 0.0).and_then(|what| pose(what, share(what), scene, &mut tokens));
    let mut gone = scene.creatures.iter().map(|creature| creature.gone);
    tokens.retain(|_| gone.next() == Some(false));
    tokens.sort_by_key(|token| (token.piece.posture != Posture::Down, token.piece.trimmings.active));
    (tokens, missile)
}

/// Moves the tokens, which are by creature, to where they are `share` (0 to 1) of the way through the event.
/// Gives the missile, if one is in the air.
fn pose(what: &Happening, share: f32, scene: &Scene, tokens: &mut [Token]) -> Option<Mark> {
    let mut shift = |who: CreatureId, by: Point| {
        let trimmings = &mut tokens[who.index()].piece.trimmings;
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
                return Some(Mark::Arrow {
                    points: vec![tip - forward * 0.7, tip],
                    colour: palette::TEXT,
                    dashed: false,
                });
            }
            shift(who, forward * (0.45 * (share * share * PI).sin()));
        }
        Happening::Collides { who, .. } => {
            shift(who, Point::new(0.14, 0.06) * ((share * 6.0 * PI).sin() * (1.0 - share)))
        }
        Happening::Falls { who, chasm, .. } => {
            let token = &mut tokens[who.index()];
            token.scale = if chasm { 1.0 - share } else { 1.0 - 0.3 * (share * PI).sin() };
            token.piece.trimmings.pools.clear();
            token.piece.trimmings.badges.clear();
            token.piece.trimmings.active = false;
        }
        _ => {}
    }
    None
}

/// A number or a word that rises from a creature and fades.
pub struct Floater {
    from: Point,
    text: String,
    colour: Colour,
    age: f32,
}

impl Floater {
    const LIFE: f32 = 1.3;
    const SQUARES_A_SECOND: f32 = 0.5;
    const HEIGHT: f32 = 0.4;

    /// Says whether it is still there.
    pub fn grow_older(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < Self::LIFE
    }

    fn at(&self) -> Point {
        self.from.offset(0.0, -self.age * Self::SQUARES_A_SECOND)
    }

    pub fn mark(&self) -> Mark {
        let opacity = ((Self::LIFE - self.age) * 3.0).min(1.0);
        Mark::Label { at: self.at(), text: self.text.clone(), colour: self.colour.with_alpha((opacity * 255.0) as u8) }
    }
}

/// Adds what floats up from the event.
pub fn float(what: &Happening, scene: &Scene, floaters: &mut Vec<Floater>) {
    let mut say = |who: CreatureId, text: String, colour: Colour| {
        let footprint = scene.creature(who).footprint;
        let from = Point::centre(footprint).offset(0.0, -0.4 * f32::from(footprint.side));
        // Older ones move up to make room.
        let mut ceiling = from.y - Floater::HEIGHT;
        for older in floaters.iter_mut().rev().filter(|older| (older.at() - from).length() < 1.5) {
            older.from.y -= (older.at().y - ceiling).max(0.0);
            ceiling = older.at().y - Floater::HEIGHT;
        }
        floaters.push(Floater { from, text, colour, age: 0.0 });
    };
    match *what {
        Happening::Attacks { target, result: AttackResult::Miss, .. } => say(target, "Miss".into(), palette::TEXT),
        Happening::Attacks { target, result: AttackResult::Critical, .. }
        | Happening::Confirms { target, confirmed: true, .. } => say(target, "Critical!".into(), palette::GOLD),
        Happening::Harmed { who, lost: [0, 0], .. } => say(who, "No harm".into(), palette::TEXT),
        Happening::Harmed { who, lost: change, .. } | Happening::Healed { who, gained: change, .. } => {
            let sign = if matches!(what, Happening::Healed { .. }) { '+' } else { '−' };
            let pools = scene.creature(who).pools.into_iter().zip(change).zip([palette::VITALITY, palette::DANGER]);
            for ((pool, points), colour) in pools {
                if let Some(pool) = pool.filter(|_| points != 0) {
                    say(who, format!("{sign}{points} {}", pool.name.to_lowercase()), colour);
                }
            }
        }
        Happening::Reacts { who, reaction: Reaction::Readied(_), .. } => say(who, "Readied".into(), palette::GOLD),
        Happening::Reacts { who, .. } => say(who, "Opportunity".into(), palette::GOLD),
        Happening::Interrupted { who, .. } => say(who, "Stopped".into(), palette::GOLD),
        Happening::Falls { who, depth, .. } => say(who, format!("Falls {depth}"), palette::DANGER),
        Happening::Life { who, word, life } if life != Life::Active => say(who, word.into(), palette::DANGER),
        _ => {}
    }
}
