//! `fifth-checks`: ability checks, contests and saving throws.

use crate::content::fifth::Skill;
use crate::rules::fifth::prelude::*;

const SAVES: [&str; 6] =
    ["Strength save", "Dexterity save", "Constitution save", "Intelligence save", "Wisdom save", "Charisma save"];
const SAVE_CHECKS: [&str; 6] = [
    "Check against Strength",
    "Check against Dexterity",
    "Check against Constitution",
    "Check against Intelligence",
    "Check against Wisdom",
    "Check against Charisma",
];

/// The log's phrases for passing and for failing.
pub type Outcomes = [&'static str; 2];

/// A d20, or the passive score that stands for one, that has yet to meet its DC.
pub struct Test {
    who: CreatureId,
    name: &'static str,
    bonus: Terms,
    pub edge: Edge,
    is_passive: bool,
}

/// A saving throw that is about to be made.
pub struct Save {
    pub who: CreatureId,
    /// Whoever forces it.
    pub source: Option<CreatureId>,
    pub ability: Ability,
    pub dc: Terms,
    pub cover: bool,
}

impl Test {
    pub fn of(who: Fighter, name: &'static str, bonus: Terms) -> Self {
        let mut edge = Edge::default();
        edge.lose(effects::has(who, Status::Sickened), "The check has disadvantage: it is poisoned");
        Test { who: who.id, name, bonus, edge, is_passive: players_roll::is_passive(who) }
    }

    pub fn skill(who: Fighter, skill: Skill) -> Self {
        Test::of(who, skill.name(), scores::skill(who.creature(), skill))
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
        let (die, bonus, kept) = self.throw(flow, |total| total >= dc.total())?;
        let (Test { who, name, .. }, passed) = (&self, die + bonus.total() >= dc.total());
        let check = Check { who: *who, name, die, bonus, dc, passed, outcome: outcomes[usize::from(!passed)] };
        flow.open(rule, Happening::Checks(check));
        self.edge.explain(flow, self.who, kept);
        Ok(passed)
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

impl Save {
    pub fn new(who: CreatureId, source: Option<CreatureId>, ability: Ability, dc: Terms) -> Self {
        Save { who, source, ability, dc, cover: false }
    }

    /// `None` if it cannot but fail. Otherwise the roll, and whether that is the source's.
    fn test(&self, any: Fighter) -> Option<(Test, Terms, bool)> {
        let who = any.other(self.who);
        if matches!(self.ability, Ability::Strength | Ability::Dexterity) && !effects::can_act(who) {
            return None;
        }
        let (is_dodge, mut edge) = (self.ability == Ability::Dexterity, Edge::default());
        edge.gain(is_dodge && Stance::is_dodging(who), "The save has advantage: it is dodging");
        edge.lose(is_dodge && effects::is_restrained(who), "The save has disadvantage: it is restrained");
        edge.lose(is_dodge && is_squeezed(who), "The save has disadvantage: it is squeezing");
        let mut bonus = scores::save(who.creature(), self.ability);
        bonus.add_if(is_dodge && self.cover, "half cover", scores::HALF_COVER);
        let own = Figures { roller: who.id, bonus, against: self.dc.clone(), lean: edge.lean() };
        let check = self.source.and_then(|source| players_roll::save_check(who.other(source), who, &own));
        let is_check = check.is_some();
        let Figures { roller, bonus, against, .. } = check.unwrap_or(own);
        let name = if is_check { SAVE_CHECKS } else { SAVES }[self.ability as usize];
        let edge = if is_check { Edge { good: edge.bad, bad: edge.good } } else { edge };
        let is_passive = players_roll::is_passive(who.other(roller));
        Some((Test { who: roller, name, bonus, edge, is_passive }, against, is_check))
    }

    /// Whether it saves. The roll is recorded as the cause of what follows.
    pub fn roll(self, fight: &Fight, flow: &mut Flow, rule: RuleId, outcomes: Outcomes) -> Asked<bool> {
        let who = self.who;
        match self.test(fight.fighter(who)) {
            None => {
                flow.open(rule, Happening::Note { who, text: "cannot move, and fails its save" });
                Ok(false)
            }
            Some((test, dc, false)) => test.meets(flow, dc, rule, outcomes),
            Some((test, dc, true)) => {
                // A player who throws real dice has to know whom the check is against.
                let text = match rule {
                    "fifth-concentration" => "must save to keep its concentration",
                    "fifth-conditions" => "must save against a condition",
                    "fifth-traits" => "must save to stay on its feet",
                    _ => "must save",
                };
                flow.open(rule, tells(who, text, 0));
                test.meets(flow, dc, "save-check", ["the save fails", "the save holds"]).map(|overcomes| !overcomes)
            }
        }
    }

    /// In percent: that it saves.
    pub fn chance(&self, any: Fighter) -> i32 {
        let saves =
            |(test, dc, is_check): (Test, Terms, bool)| (test.chance(dc.total()) - 400 * i32::from(is_check)).abs();
        self.test(any).map_or(0, saves) / 4
    }
}
