//! The count of hours on foot, for the rulesets in which a march past the eighth is a forced one.

use serde::{Deserialize, Serialize};

use super::Activity;

const DAY: u8 = 8;
/// The hours of walking that one of sleep makes up for.
const SLEEP: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marched(u8);

impl Marched {
    /// Counts an hour. If it was one of forced march, gives which: 1 for the first.
    pub fn count(&mut self, activity: Activity) -> Option<i32> {
        match activity {
            Activity::Walks(_) => {
                self.0 = self.0.saturating_add(1);
                return self.0.checked_sub(DAY).filter(|&over| over > 0).map(i32::from);
            }
            Activity::Sleeps { .. } => self.0 = self.0.saturating_sub(SLEEP),
            Activity::Watches | Activity::Carried => {}
        }
        None
    }
}
