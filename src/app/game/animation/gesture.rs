//! How figures move, as tables.

use crate::battle::CreatureId;
use crate::grid::{Feet, Footprint, Map};
use crate::present::paint::projection::ground_under;
use crate::present::paint::{Piece, Point, Posture, Spot, squares_up};

/// Each list has its values at even steps through the seconds. Lengths are in squares and go by the way that the figure
/// faces, and a lean is in turns.
pub struct Moves {
    pub seconds: f32,
    /// Whether a figure that has gone down is still drawn on its feet.
    stands: bool,
    falls: bool,
    forward: &'static [f32],
    aside: &'static [f32],
    rise: &'static [f32],
    lean: &'static [f32],
    flash: &'static [f32],
    shrink: &'static [f32],
    fade: &'static [f32],
}

pub const GLIDE: Moves = Moves {
    seconds: 0.3,
    stands: false,
    falls: false,
    forward: &[],
    aside: &[],
    rise: &[],
    lean: &[],
    flash: &[],
    shrink: &[],
    fade: &[],
};
pub const HOP: Moves = Moves {
    seconds: 0.15,
    rise: &[0.0, 0.3, 0.42, 0.3, 0.0],
    lean: &[0.004, 0.016, 0.004],
    shrink: &[0.0, -0.04, 0.0],
    ..GLIDE
};
/// A square of level flight, of a climb and of a dive.
pub const FLAP: Moves = Moves { seconds: 0.13, rise: &[0.0, 0.1, 0.0], lean: &[0.02], ..GLIDE };
pub const SOAR: Moves = Moves { seconds: 0.2, rise: &[0.0, -0.12, 0.1, 0.0], lean: &[-0.06], ..GLIDE };
pub const SWOOP: Moves = Moves { seconds: 0.09, lean: &[0.1], ..GLIDE };
/// It hangs for a moment, and its wings find nothing.
pub const FALTER: Moves =
    Moves { seconds: 0.5, rise: &[0.0, 0.3, 0.1, 0.25, 0.0], lean: &[0.0, -0.09, 0.05, -0.08, 0.0], ..GLIDE };
/// Through water or earth.
pub const WALLOW: Moves = Moves { seconds: 0.24, rise: &[0.0, -0.1, 0.06, 0.0], ..GLIDE };
/// It strikes half-way through, as a figure lets go half-way through [`THROW`] and [`CAST`].
pub const LUNGE: Moves = Moves {
    seconds: 0.6,
    forward: &[0.0, -0.1, -0.16, -0.17, 0.42, 0.38, 0.22, 0.07, 0.0],
    lean: &[0.0, -0.02, -0.035, -0.04, 0.06, 0.05, 0.025, 0.01, 0.0],
    ..GLIDE
};
pub const THROW: Moves = Moves {
    seconds: 0.44,
    forward: &[0.0, -0.08, -0.12, 0.08, 0.08, 0.03, 0.0],
    lean: &[0.0, -0.025, -0.035, 0.025, 0.02, 0.01, 0.0],
    ..GLIDE
};
pub const CAST: Moves = Moves { seconds: 0.36, rise: &[0.0, 0.25, 0.35, 0.2, 0.0], ..THROW };
pub const FLASH: Moves = Moves { seconds: 0.3, flash: &[0.9, 0.6, 0.2, 0.0], ..GLIDE };
pub const RECOIL: Moves = Moves {
    seconds: 0.36,
    forward: &[0.0, -0.2, -0.17, -0.1, -0.04, 0.0],
    lean: &[0.0, -0.05, -0.04, -0.02, 0.005, 0.0],
    ..FLASH
};
pub const BRACE: Moves = Moves { seconds: 0.2, forward: &[0.0, -0.06, -0.03, 0.0], ..GLIDE };
pub const SIDESTEP: Moves = Moves {
    seconds: 0.48,
    aside: &[0.0, 0.28, 0.33, 0.3, 0.12, 0.0],
    rise: &[0.0, 0.2, 0.0, 0.0, 0.1, 0.0],
    lean: &[0.0, -0.025, -0.03, -0.02, 0.0, 0.0],
    ..GLIDE
};
pub const SLIDE: Moves = Moves { seconds: 0.11, lean: &[-0.05], ..GLIDE };
pub const JOLT: Moves = Moves {
    seconds: 0.4,
    forward: &[0.0, -0.3, -0.04, -0.14, 0.05, -0.04, 0.0],
    lean: &[-0.05, -0.06, 0.04, -0.025, 0.015, -0.005, 0.0],
    ..GLIDE
};
pub const DROP: Moves =
    Moves { lean: &[-0.05, -0.1, 0.04, -0.05, 0.0], shrink: &[0.0, 0.1, 0.14, 0.0], falls: true, ..GLIDE };
/// Over backward, and round on to its face.
pub const TUMBLE: Moves = Moves { lean: &[-0.05, -0.15, -0.36, -0.6, -0.82], ..DROP };
/// Right round, for one that lands as it left.
pub const SPIN: Moves = Moves { lean: &[0.0, -0.12, -0.38, -0.7, -1.0], ..DROP };
pub const PLUNGE: Moves = Moves {
    lean: &[-0.05, -0.16, -0.36, -0.62, -0.95],
    shrink: &[0.0, 0.05, 0.2, 0.45, 0.75],
    fade: &[0.0, 0.0, 0.1, 0.5, 1.0],
    ..DROP
};
/// Its feet go out from under it, since a figure that lies has its middle on its square.
pub const TOPPLE: Moves =
    Moves { seconds: 0.3, forward: &[0.0, -0.04, -0.15, -0.3], lean: &[0.0, 0.02, 0.08, 0.19], stands: true, ..GLIDE };
pub const GET_UP: Moves =
    Moves { forward: &[-0.25, -0.1, 0.0, 0.0, 0.0], lean: &[0.16, 0.08, 0.02, -0.015, 0.0], ..GLIDE };
pub const LOOM: Moves = Moves { seconds: 0.25, fade: &[1.0, 0.3, 0.0], ..GLIDE };
pub const APPEAR: Moves =
    Moves { seconds: 0.4, rise: &[1.2, 0.8, 0.0, 0.15, 0.0], fade: &[1.0, 0.2, 0.0, 0.0], ..GLIDE };

/// Where a figure is.
#[derive(Clone, Copy)]
pub struct Place {
    pub centre: Point,
    /// Of its feet, in squares.
    pub height: f32,
    pub side: f32,
    /// In the air, or under the ground.
    pub is_off_the_ground: bool,
}

impl Place {
    pub fn of(map: &Map, footprint: Footprint) -> Self {
        let (centre, side) = (Point::centre(footprint), footprint.side.into());
        let height = squares_up(footprint).unwrap_or_else(|| ground_under(map, Point::corner(footprint.at), side));
        Place { centre, height, side, is_off_the_ground: footprint.height.is_some() }
    }

    fn footprint(self) -> Footprint {
        let at = self.centre.offset(0.5 - self.side / 2.0, 0.5 - self.side / 2.0).square();
        let body = Footprint::new(at, self.side as u8);
        if self.is_off_the_ground { body.at_height(Feet::from_squares(self.height as i32)) } else { body }
    }

    /// So far above its feet.
    pub fn spot(self, lift: f32) -> Spot {
        Spot { at: self.centre, height: self.height, flier: self.is_off_the_ground.then_some(self.side), lift }
    }

    /// It gains height early and loses it late, so that it clears an edge and falls faster and faster. Flight is even.
    fn toward(self, to: Place, share: f32) -> Self {
        let climbed = match to.height < self.height {
            _ if self.is_off_the_ground && to.is_off_the_ground => share,
            true => share * share,
            false => share * (2.0 - share),
        };
        Place {
            centre: self.centre + (to.centre - self.centre) * share,
            height: self.height + (to.height - self.height) * climbed,
            side: self.side + (to.side - self.side) * share,
            is_off_the_ground: self.is_off_the_ground || to.is_off_the_ground,
        }
    }
}

pub struct Gesture {
    pub who: CreatureId,
    pub moves: &'static Moves,
    /// From where to where, if it does not stay in its place.
    pub way: Option<[Place; 2]>,
}

/// Adds up a figure's gestures. Each comes with how far along it is, from 0 to 1, unless motion is reduced.
pub fn pose<'a>(piece: &mut Piece, map: &Map, gestures: impl Iterator<Item = (&'a Gesture, Option<f32>)> + Clone) {
    if gestures.clone().next().is_none() {
        return;
    }
    let Piece { trimmings, pose, posture, look, height, .. } = piece;
    if gestures.clone().any(|(gesture, share)| gesture.moves.stands && share.is_some()) {
        *posture = Posture::Standing;
    }
    let side = trimmings.side;
    let way = gestures.clone().filter_map(|(gesture, share)| Some((gesture.way?, share))).last();
    let place = match way {
        Some(([from, to], share)) => from.toward(to, share.unwrap_or(0.0)),
        None => Place {
            centre: trimmings.centre(),
            height: height.unwrap_or_else(|| ground_under(map, trimmings.at, side)),
            side,
            is_off_the_ground: height.is_some(),
        },
    };
    let sum = |list: fn(&Moves) -> &[f32]| -> f32 {
        gestures.clone().filter_map(|(gesture, share)| Some(between(list(gesture.moves), share?))).sum()
    };
    let shift = pose.facing * sum(|it| it.forward) + pose.facing.across() * sum(|it| it.aside);
    trimmings.at = (place.centre + shift * side.sqrt()).offset(-side / 2.0, -side / 2.0);
    // A flier that passes close by a cliff is not in it.
    let nearest = Footprint::new(trimmings.at.offset(0.5, 0.5).square(), side as u8);
    let is_buried = |place: Place| map.is_buried(place.footprint());
    let digs = way.map_or(is_buried(place), |(ends, _)| ends.into_iter().any(is_buried));
    let floor = if digs { f32::MIN } else { squares_up(map.lifted(nearest)).unwrap_or_default() };
    *height = place.is_off_the_ground.then_some(place.height.max(floor));
    let above = if height.is_some() { 0.0 } else { place.height - ground_under(map, trimmings.at, side) };
    pose.rise = above + sum(|it| it.rise);
    let falls = gestures.clone().any(|(gesture, _)| gesture.moves.falls);
    // What is low to the ground would dig into it.
    let is_low = !falls && (*posture != Posture::Standing || look.is_long());
    pose.lean = sum(|it| it.lean) * if is_low { 0.3 } else { 1.0 };
    pose.scale = place.side / side * (1.0 - sum(|it| it.shrink));
    pose.opacity *= (1.0 - sum(|it| it.fade)).max(0.0);
    pose.flash = sum(|it| it.flash).min(1.0);
    if falls {
        (trimmings.pools, trimmings.badges, trimmings.active) = Default::default();
    }
}

fn between(values: &[f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let place = share.clamp(0.0, 1.0) * last as f32;
    let [before, after] = [place.floor(), place.ceil()].map(|place| values[place as usize]);
    before + (after - before) * place.fract()
}
