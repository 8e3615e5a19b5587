//! `fifth-checks`: ability checks and contests.

use crate::content::fifth::Skill;
use crate::rules::fifth::prelude::*;

/// The log's phrases for passing and for failing.
pub type Outcomes = [&'static str; 2];

/// A d20, or the passive score that stands for one, that has yet to meet its DC.
pub struct Test {
    pub(super) who: CreatureId,
    pub(super) name: &'static str,
    pub(super) bonus: Terms,
    pub edge: Edge,
    pub(super) is_passive: bool,
}

impl Test {
    /// `words` are what abilities may call it, besides a check with this ability.
    pub fn of(who: Fighter, name: &'static str, bonus: Terms, with: Ability, words: &[Affects]) -> Self {
        let words: SmallVec<[_; 8]> = words.iter().copied().chain([Affects::Checks, Affects::Ability(with)]).collect();
        let mut edge = modifiers::of(who, &words).edge(Some(with));
        edge.lose(effects::has(who, Status::Sickened), "The check has disadvantage: it is poisoned");
        edge.lose(effects::has(who, Status::Exhausted), "The check has disadvantage: it is exhausted");
        edge.lose(effects::is_daunted(who), "The check has disadvantage: it is frightened");
        let bonus =
            bonus.with(&modifiers::of(who, &words[..words.len() - 1]).mean()).with(&modifiers::shift(who, with));
        Test { who: who.id, name, bonus, edge, is_passive: players_roll::is_passive(who) }
    }

    pub fn skill(who: Fighter, skill: Skill) -> Self {
        Test::of(who, skill.name(), scores::skill(who.creature(), skill), skill.ability(), skill.words())
    }

    pub fn bonus(&self) -> &Terms {
        &self.bonus
    }

    fn passive(&self) -> Option<Terms> {
        self.is_passive.then(|| players_roll::passive(&self.bonus, self.edge.lean()))
    }

    /// The die, which is 0 for a passive score, and what is added to it.
    pub fn throw<T: PartialEq>(
        &self,
        flow: &mut Flow,
        outcome: impl Fn(i32) -> T,
    ) -> Asked<(i32, Terms, Option<Kept>)> {
        if let Some(score) = self.passive() {
            return Ok((0, score, None));
        }
        let kept =
            advantage::roll(flow, self.who, self.name, self.edge.lean(), |die| outcome(die + self.bonus.total()))?;
        Ok((kept.die, self.bonus.clone(), Some(kept)))
    }

    /// Rolls it, and records it as the cause of what follows.
    pub fn meets(self, flow: &mut Flow, dc: Terms, rule: RuleId, outcomes: Outcomes) -> Asked<bool> {
        self.margin(flow, dc, rule, outcomes, |over| over >= 0).map(|over| over >= 0)
    }

    /// The same, but gives how far over the DC it is. Only what `matters` makes of that may be used.
    pub fn margin<T: PartialEq>(
        self,
        flow: &mut Flow,
        dc: Terms,
        rule: RuleId,
        outcomes: Outcomes,
        matters: impl Fn(i32) -> T,
    ) -> Asked<i32> {
        let (die, bonus, kept) = self.throw(flow, |total| matters(total - dc.total()))?;
        let (Test { who, name, .. }, over) = (&self, die + bonus.total() - dc.total());
        let (passed, outcome) = (over >= 0, outcomes[usize::from(over < 0)]);
        flow.open(rule, Happening::Checks(Check { who: *who, name, die, bonus, dc, passed, outcome }));
        self.edge.explain(flow, self.who, kept);
        Ok(over)
    }

    /// In four-hundredths: that it comes to `dc` or more.
    pub fn chance(&self, dc: i32) -> i32 {
        match self.passive() {
            Some(score) => 400 * i32::from(score.total() >= dc),
            None => advantage::chance(self.edge.lean(), dc - self.bonus.total()),
        }
    }

    /// Whether it wins a contest. A tie leaves things as they are. The one who resists goes first, as the DC.
    pub fn beats(self, flow: &mut Flow, other: Test, rule: RuleId, outcomes: [Outcomes; 2]) -> Asked<bool> {
        if let Some(score) = self.passive().filter(|_| !other.is_passive) {
            return other.meets(flow, score, rule, outcomes[1]).map(|holds| !holds);
        }
        let (die, bonus, kept) = other.throw(flow, |total| total)?;
        let dc = Terms::of("on the other's die", die).with(&bonus).and("to beat it", 1);
        let wins = self.meets(flow, dc, rule, outcomes[0])?;
        other.edge.explain(flow, other.who, kept);
        Ok(wins)
    }

    /// In percent.
    pub fn chance_to_beat(&self, other: &Test) -> i32 {
        let least = other.bonus.total();
        let each = |total| (other.chance(total) - other.chance(total + 1)) * self.chance(total + 1);
        (least + 1..=least + 20).map(each).sum::<i32>() / 1600
    }
}
