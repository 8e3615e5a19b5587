//! What a ruleset says of the time between fights. Shared code asks [`TravelRules`], and never which ruleset is on.

pub(super) mod cures;
mod forced;
mod member;
#[cfg(test)]
pub mod outing;
mod party;
mod words;

pub use forced::Marched;
pub use member::Member;
pub use party::Party;
pub use words::{Activity, Deed, Offer, Pace, Risk, Task};

use crate::battle::{Battle, Condition, CreatureId, Fighter};
use crate::content::{Creature, Expedition, Miles, Placement};

/// A ruleset's rules for the road and the camp. The methods with a default are for what it may lack.
pub trait TravelRules: Sync {
    /// Changes a member's sheet, before each battle that it stands in, to what the road has made of it.
    fn dress(&self, _placement: &mut Placement, _member: &Member, _expedition: &Expedition) {}

    /// Takes off what nobody sleeps in.
    fn undress(&self, _placement: &mut Placement) {}

    /// Gives a fresh creature what the member carries over. Nothing that it records is told.
    fn restore(&self, battle: &mut Battle, who: CreatureId, member: &Member) {
        member.restore_pools(battle, who);
    }

    /// The other way. Its pools are kept already.
    fn keep(&self, _who: Fighter, _member: &mut Member) {}

    /// Before a fight begins. It wakes once this many rounds are over, if not sooner.
    fn fall_asleep(&self, _battle: &mut Battle, _who: CreatureId, _rounds: u32) {}

    /// Slowest first.
    fn paces(&self) -> &'static [Pace] {
        &[Pace::Half, Pace::Full]
    }

    /// How far it walks along a road in an hour, at full pace.
    fn speed(&self, who: Fighter) -> Miles {
        Miles(who.rules().speed(who).0.max(0) as u32 * Miles::ONE.0 / 10)
    }

    /// An hour has passed, with an activity for each member. The clock shows its end.
    fn hour(&self, _company: &mut Party, _activities: &[Activity]) {}

    /// Comes once a day: as soon after dawn as the party breaks camp or walks, and at noon at the latest.
    fn morning(&self, _company: &mut Party) {}

    /// Creatures of this kind have been met by chance. Whether the party talks its way past them.
    fn parleys(&self, _company: &mut Party, _met: &Creature) -> bool {
        false
    }

    /// The party has held the field. The company still stands in that fight's battle, with its foes.
    fn after_fight(&self, _company: &mut Party) {}

    /// What these hours would cost and give. `morning` is how many of them come before the next morning, if it comes.
    fn risks(&self, _company: &Party, _hours: &[Vec<Activity>], _morning: Option<usize>) -> Vec<Risk> {
        Vec::new()
    }

    /// All that anyone could do just now.
    fn deeds(&self, company: &Party) -> Vec<Deed> {
        cures::deeds(company).collect()
    }

    fn describe(&self, company: &Party, deed: Deed) -> Offer {
        cures::describe(company, deed)
    }

    /// One of [`TravelRules::deeds`], once its hours have passed undisturbed.
    fn perform(&self, company: &mut Party, deed: Deed) {
        cures::perform(company, deed);
    }

    /// The deed that a sensible party would do next. `spare` is the hours that it can afford to spend.
    fn advice(&self, company: &Party, _spare: u32) -> Option<Deed> {
        cures::advice(company)
    }

    /// The hours that a sensible party would stay where it is before it walks on.
    fn breather(&self, _company: &Party) -> u8 {
        0
    }

    /// Whether it would sleep through those hours.
    fn naps(&self, _who: Fighter) -> bool {
        false
    }

    /// The hours that would finish a broken night, where it matters that it is finished.
    fn sleep_owed(&self, _company: &Party, _who: CreatureId) -> u8 {
        0
    }

    /// Whether a condition on a card means anything between fights.
    fn shows(&self, _condition: &Condition) -> bool {
        true
    }

    /// What the road has done to it, beyond what its card shows.
    fn status(&self, _company: &Party, _who: CreatureId) -> Vec<Condition> {
        Vec::new()
    }
}
