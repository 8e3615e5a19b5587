//! Where a creature could jump to: over a chasm, water or rough ground, or up a ledge.

use smallvec::SmallVec;

use crate::battle::Fighter;
use crate::content::{Affects, Quality};
use crate::grid::{Direction, Feet, Footprint};

/// What a running jump needs before it.
const RUN_UP: Feet = Feet(10);

/// What one jump clears.
#[derive(Clone, Copy, Debug)]
struct Spring {
    long: Feet,
    high: Feet,
}

impl Fighter<'_> {
    /// From a stand, and with a run-up.
    fn springs(self) -> Option<[Spring; 2]> {
        let own = self.creature().jumps()?;
        let best = [self.best(own[0], Affects::LongJump, None), self.best(own[1], Affects::HighJump, None)];
        let standing = if self.has_quality(Quality::NeedsNoRunUp) { best } else { own.map(|feet| feet / 2) };
        let times = if self.has_quality(Quality::TripleJumps) { 3 } else { 1 };
        Some([standing, best].map(|[long, high]| Spring { long: Feet(long * times), high: Feet(high * times) }))
    }

    /// Each landing with the movement that it takes, of which what is lacking of a run-up is part, when it has `moved`
    /// so far already.
    pub fn leaps_from(self, here: Footprint, moved: Feet) -> SmallVec<[(Footprint, Feet); 8]> {
        let (map, mut leaps) = (self.map(), SmallVec::new());
        let can_spring = || here.height.is_none() && map.can_stand(here) && !map.is_afloat(here);
        let Some([standing, running]) = self.springs().filter(|_| can_spring()) else { return leaps };
        let (level, run_up) = (map.elevation(here), (RUN_UP - moved).max(Feet(0)));
        let toll = |needs: Feet, clears: fn(Spring) -> Feet| match needs {
            _ if needs <= clears(standing) => Some(Feet(0)),
            _ => (needs <= clears(running)).then_some(run_up),
        };
        let is_barred = |there| self.enemies().any(|it| map.clash(it.footprint(), there) && !self.may_pass(it));
        let is_rough = |there: Footprint| there.squares().any(|it| map.terrain(it).is_difficult());
        for way in Direction::ALL {
            if let Some(rise) = map.cliff(here, way).filter(|&it| it > Feet(0)) {
                leaps.extend(toll(rise, |it| it.high).map(|toll| (here.toward(way), toll + rise + Feet::SQUARE)));
            }
            let (mut from, mut gap) = (here, Feet(0));
            while let Some(toll) = toll(gap, |it| it.long).filter(|_| map.slides(from, way)) {
                let there = from.toward(way);
                let is_firm = map.can_stand(there) && !map.is_afloat(there);
                if is_firm && map.elevation(there) > level || is_barred(there.at_height(level)) {
                    break;
                }
                let is_level = is_firm && map.elevation(there) == level;
                if is_level && gap > Feet(0) {
                    leaps.push((there, toll + gap + Feet::SQUARE));
                }
                if is_level && !is_rough(there) {
                    break;
                }
                (from, gap) = (there, gap + Feet::SQUARE);
            }
        }
        leaps
    }
}
