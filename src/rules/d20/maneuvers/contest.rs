//! `opposed-checks`: a d20 each, and the higher total wins.

use std::cmp::Ordering;

use crate::rules::d20::prelude::*;

/// One creature's check against another's.
pub struct Contest {
    pub who: CreatureId,
    pub name: &'static str,
    pub bonus: Terms,
    pub against: Terms,
}

/// A maneuver's size modifier: 4 for each category from Medium.
pub fn bulk(who: Fighter) -> i32 {
    4 * who.size().steps()
}

/// What four legs, and any abilities, add against being pushed or tripped.
pub fn stability(who: Fighter) -> i32 {
    modifiers::total(who, Affects::Stability) + if who.creature().tall { 0 } else { 4 }
}

/// Rushing, tripping and holding work on a creature up to one size larger.
pub fn can_shift(who: Fighter, target: Fighter) -> Result<(), Refusal> {
    require(!bodies::is_formless(who) && !bodies::is_formless(target), "That takes two solid bodies.")?;
    require(target.size().steps() <= who.size().steps() + 1, "The target is too big.")
}

impl Contest {
    fn edge(&self) -> i32 {
        self.bonus.total() - self.against.total()
    }

    /// Who is ahead when the first die beats the second by `lead`. The higher modifier takes a tie.
    fn standing(&self, lead: i32) -> Ordering {
        (lead + self.edge(), self.edge()).cmp(&(0, 0))
    }

    /// The chance to win, in percent.
    pub fn chance(&self) -> i32 {
        // Of the 400 pairs of dice, those in which the first leads by more than so much.
        let over = |lead: i32| match lead.clamp(-20, 20) {
            lead @ 0.. => (19 - lead).max(0) * (20 - lead) / 2,
            lead => 400 - (20 + lead) * (21 + lead) / 2,
        };
        let even = -self.edge();
        (2 * over(even) + (over(even - 1) - over(even)) * (self.standing(even) as i32 + 1)) / 8
    }

    /// Rolls and records it as the cause of what follows. `outcomes` are the log's phrases for winning and losing.
    pub fn roll(self, flow: &mut Flow, rule: RuleId, outcomes: [&'static str; 2]) -> Asked<bool> {
        Ok(self.roll_in_bands(flow, rule, i32::MAX, outcomes)?.is_some())
    }

    /// Gives how many whole bands it was won by, or `None` if it was lost.
    pub fn roll_in_bands(
        self,
        flow: &mut Flow,
        rule: RuleId,
        band: i32,
        outcomes: [&'static str; 2],
    ) -> Asked<Option<i32>> {
        // With the second die read upside down, the difference between the two is their total less 21. So the pair is
        // one roll, and the odds take a branch for each result instead of one for each face.
        let (rolled, (standing, bands)) = flow.roll(self.who, "Opposed check", Dice::new(2, 20), |total| {
            (self.standing(total - 21), (total - 21 + self.edge()).max(0) / band)
        })?;
        let dice = [i32::from(rolled.faces[0]), 21 - i32::from(rolled.faces[1])];
        Ok(self.settle(flow, rule, dice, standing, outcomes)?.then_some(bands))
    }

    /// One roll of the first creature's, which has to win every one of these.
    pub fn roll_all(
        flow: &mut Flow,
        mut contests: Vec<Contest>,
        rule: RuleId,
        outcomes: [&'static str; 2],
    ) -> Asked<bool> {
        if contests.len() == 1 {
            return contests.remove(0).roll(flow, rule, outcomes);
        }
        let Some(&Contest { who, name, .. }) = contests.first() else { return Ok(true) };
        let (_, die) = flow.roll(who, name, Dice::D20, |die| die)?;
        let last = contests.len() - 1;
        for (place, contest) in contests.into_iter().enumerate() {
            let (theirs, standing) = flow.roll(who, "Opposing die", Dice::D20, |face| contest.standing(die - face))?;
            let outcomes = if place == last { outcomes } else { ["beats one of them", outcomes[1]] };
            if !contest.settle(flow, rule, [die, theirs.total()], standing, outcomes)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn settle(
        self,
        flow: &mut Flow,
        rule: RuleId,
        [die, theirs]: [i32; 2],
        standing: Ordering,
        outcomes: [&'static str; 2],
    ) -> Asked<bool> {
        let Contest { who, name, bonus, against } = self;
        let mut passed = standing == Ordering::Greater;
        if standing == Ordering::Equal {
            // Rolling again with equal modifiers is an even chance.
            let (rolled, wins) = flow.roll(who, "Tie", Dice::new(1, 2), |face| face == 2)?;
            let outcome = if wins { "wins it" } else { "loses it" };
            flow.record("opposed-checks", Happening::Rolls { who, purpose: "A tie", rolled, outcome });
            passed = wins;
        }
        let (dc, outcome) = (Terms::of("opposing d20", theirs).with(&against), outcomes[usize::from(!passed)]);
        flow.open(rule, Happening::Checks(Check { who, name, die, bonus, dc, passed, outcome }));
        Ok(passed)
    }
}

/// One try at a maneuver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    pub who: CreatureId,
    pub target: CreatureId,
    pub maneuver: Maneuver,
    /// What it is done with, and which attack of the turn it stands in for.
    pub swing: Swing,
}
