//! A d20 against a DC: ability checks, skill checks and saving throws.

use super::prelude::*;

/// A check that is about to be rolled.
pub struct Test {
    who: CreatureId,
    name: &'static str,
    pub bonus: Terms,
    dc: Terms,
    /// A save always fails on a 1 and passes on a 20. A check does neither.
    save: Option<Save>,
}

/// How a check came out.
pub struct Tested {
    pub passed: bool,
    /// How many whole bands it failed by.
    pub bands: i32,
    pub event: EventId,
}

impl Test {
    pub fn new(who: Fighter, name: &'static str, bonus: Terms, dc: Terms) -> Self {
        Test { who: who.id, name, bonus, dc, save: None }
    }

    pub fn ability(who: Fighter, ability: Ability, dc: Terms) -> Self {
        Test::new(who, ability.name(), scores::ability(who, ability), dc)
    }

    pub fn skill(who: Fighter, skill: Skill, dc: Terms) -> Self {
        Test::new(who, skill.name(), scores::skill(who, skill), dc)
    }

    pub fn save(who: Fighter, save: Save, dc: Terms) -> Self {
        Test::save_from(who, save, dc, &[], None)
    }

    /// Against an ability.
    pub fn save_against(who: Fighter, save: Save, dc: Terms, caster: Caster) -> Self {
        let is_spell = outcomes::is_spell(caster.power).then_some(Immunity::Magic);
        let what: SmallVec<[_; 2]> = caster.spell.descriptor.into_iter().chain(is_spell).collect();
        Test::save_from(who, save, dc, &what, Some(caster.fighter.id).filter(|&it| who.knows(it)))
    }

    /// Against something of `other`'s that has these descriptors.
    pub fn save_from(who: Fighter, save: Save, mut dc: Terms, what: &[Immunity], other: Option<CreatureId>) -> Self {
        let bonus = scores::save_against(who, save, what, other.map(|it| who.other(it)));
        dc.add_if(save == Save::Reflex, "earlier saves", who.get::<ReflexSaves>().fatigue());
        Test { who: who.id, name: save.name(), bonus, dc, save: Some(save) }
    }

    pub fn dc(&self) -> i32 {
        self.dc.total()
    }

    /// How much that die fails it by, if it does.
    fn shortfall(&self, die: i32) -> Option<i32> {
        let needs = self.dc.total() - self.bonus.total();
        let passed = if self.save.is_some() { beats(die, needs) } else { die >= needs };
        (!passed).then(|| (needs - die).max(0))
    }

    /// Of passing, in percent.
    pub fn chance(&self) -> i32 {
        100 - self.chance_of_failing_by(0)
    }

    /// By that much or more, in percent.
    pub fn chance_of_failing_by(&self, margin: i32) -> i32 {
        5 * (1..=20).filter(|&die| self.shortfall(die) >= Some(margin)).count() as i32
    }

    /// Rolls and records it. `outcomes` are the log's phrases for passing and for failing.
    pub fn roll(self, flow: &mut Flow, rule: RuleId, outcomes: [&'static str; 2]) -> Asked<Tested> {
        self.roll_in_bands(flow, rule, i32::MAX, |bands| outcomes[usize::from(bands.is_some())])
    }

    /// Rolls it, and makes a failure the cause of what follows.
    pub fn fails(self, flow: &mut Flow, rule: RuleId, outcomes: [&'static str; 2]) -> Asked<bool> {
        let Tested { passed, event, .. } = self.roll(flow, rule, outcomes)?;
        if !passed {
            flow.because(event);
        }
        Ok(!passed)
    }

    /// For a check where it matters how many times over it fails by `band`. `outcome` is given that number, or `None`
    /// for a pass.
    pub fn roll_in_bands(
        self,
        flow: &mut Flow,
        rule: RuleId,
        band: i32,
        outcome: impl Fn(Option<i32>) -> &'static str,
    ) -> Asked<Tested> {
        let (rolled, failure) = flow.roll(self.who, self.name, Dice::D20, |die| Some(self.shortfall(die)? / band))?;
        let Test { who, name, bonus, dc, save } = self;
        let (die, passed) = (rolled.total(), failure.is_none());
        if passed && save == Some(Save::Reflex) {
            flow.then(Tire(who));
        }
        let check = Check { who, name, die, bonus, dc, passed, outcome: outcome(failure) };
        Ok(Tested { passed, bands: failure.unwrap_or(0), event: flow.record(rule, Happening::Checks(check)) })
    }
}

/// Whether an attack roll or a save that `needs` this much on the die succeeds.
pub fn beats(die: i32, needs: i32) -> bool {
    die == 20 || die != 1 && die >= needs
}

/// How often it does, in percent.
pub fn chance_of(needs: i32) -> i32 {
    5 * (21 - needs.clamp(2, 20))
}
