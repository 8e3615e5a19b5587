//! What a creature may lose, in few enough bars to draw.

use super::Fate;
use crate::content::Pools;

/// Amounts at the top that together are less likely than this share one bar, so that a freak blow does not flatten
/// the rest.
const TAIL: f64 = 0.01;

/// The chance of losing from `least` to `most` points in all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub least: i32,
    pub most: i32,
    /// By the deepest pool that is reached. Losing nothing counts as the outer.
    pub chances: Pools<f64>,
}

impl Bar {
    pub fn chance(&self) -> f64 {
        self.chances.outer + self.chances.inner
    }
}

impl Fate {
    /// From both pools.
    pub fn mean_loss(&self) -> f64 {
        self.losses.iter().flatten().map(|loss| loss.mean).sum()
    }

    /// A bar for no loss, and then at most `room` more, all but the last of one width. Empty if nothing can be lost.
    pub fn histogram(&self, room: i32) -> Vec<Bar> {
        let total = |lost: Pools| lost.sum().max(0);
        let most = self.damage.iter().map(|&(lost, _)| total(lost)).max().unwrap_or(0);
        if most == 0 {
            return Vec::new();
        }
        let above = |amount| self.damage.iter().filter(|it| total(it.0) > amount).map(|it| it.1).sum::<f64>();
        let top = (1..most).find(|&amount| above(amount) < TAIL * above(0)).unwrap_or(most);
        let width = (top + room - 1) / room;
        let count = (top + width - 1) / width;
        let bar = |place: i32| Bar {
            least: ((place - 1) * width + 1).max(0),
            most: if place == count { most } else { place * width },
            chances: Pools::default(),
        };
        let mut bars: Vec<Bar> = (0..=count).map(bar).collect();
        for &(lost, chance) in &self.damage {
            let chances = &mut bars[((total(lost) + width - 1) / width).min(count) as usize].chances;
            *if lost.inner > 0 && total(lost) > 0 { &mut chances.inner } else { &mut chances.outer } += chance;
        }
        bars
    }
}
