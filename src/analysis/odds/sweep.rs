//! Many odds at once: for each square that an attack could be made from, each way to make it, and each amount of damage.

use super::Oddsmaker;
use crate::battle::{Action, Answer, Battle, CreatureId, Question, Verb, WeaponId};
use crate::grid::Square;

/// What one attack would do from one square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vantage {
    /// The attacker's top-left square.
    pub at: Square,
    pub falls: f64,
    pub slams: f64,
    pub falls_or_slams: f64,
    pub unexplored: f64,
}

/// What one amount of wound damage would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    pub wounds: i32,
    /// In feet, as far as the ground lets it go.
    pub mean_push: f64,
    pub falls: f64,
    pub slams: f64,
    pub unexplored: f64,
}

/// What an attack would do after one free action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variation {
    pub verb: Verb,
    /// It is how the attack would be made as things stand.
    pub is_current: bool,
    /// No other takes more from the target. Of equals, the first.
    pub is_best: bool,
    pub hit: f64,
    /// What the target loses from both pools on average.
    pub loss: f64,
    pub unexplored: f64,
}

impl Oddsmaker {
    /// Every square from which `who` could attack `target`, whether or not it can get there this turn. For a missile
    /// weapon, those within a move of it. A creature with no attack left is given a fresh turn.
    pub fn vantages(&self, battle: &Battle, who: CreatureId, weapon: WeaponId, target: CreatureId) -> Vec<Vantage> {
        let mut battle = battle.fork();
        let attack = Verb::Attack(weapon);
        if battle.advance() != Ok(Question::Turn(who)) || battle.fighter(who).available(attack).is_err() {
            battle.skip_to_turn(who);
        }
        let (rules, fighter) = (battle.rules(), battle.fighter(who));
        let own = fighter.footprint();
        let squares = match rules.reach(fighter, weapon) {
            Some(reach) => fighter.other(target).footprint().around(reach.far.squares() as i16 + i16::from(own.side)),
            None => own.around(rules.speed(fighter).squares() as i16),
        };
        let start = battle.snapshot();
        let vantage = |at| {
            battle.restore(&start);
            battle.put(who, at).ok()?;
            let odds = self.act(&mut battle, &attack.at(target)).ok()?;
            let (fate, unexplored) = (odds.subject_fate(), odds.unexplored);
            Some(Vantage { at, falls: fate.falls, slams: fate.slams, falls_or_slams: fate.falls_or_slams, unexplored })
        };
        squares.take_while(|_| !self.cancel.is_cancelled()).filter_map(vantage).collect()
    }

    /// [`Oddsmaker::wounds`] for each of these amounts.
    pub fn curve(
        &self,
        battle: &Battle,
        source: CreatureId,
        target: CreatureId,
        amounts: impl IntoIterator<Item = i32>,
    ) -> Vec<CurvePoint> {
        let (mut battle, start) = (battle.fork(), battle.snapshot());
        let point = |wounds| {
            battle.restore(&start);
            let odds = self.wound(&mut battle, source, target, wounds);
            let (fate, unexplored) = (odds.subject_fate(), odds.unexplored);
            CurvePoint { wounds, mean_push: fate.mean_push, falls: fate.falls, slams: fate.slams, unexplored }
        };
        amounts.into_iter().take_while(|_| !self.cancel.is_cancelled()).map(point).collect()
    }

    /// The same attack in each of the ways that its ruleset offers, such as each penalty for a called shot. Empty for an
    /// action that can be taken in only one way.
    pub fn variations(&self, battle: &Battle, action: &Action) -> Vec<Variation> {
        let mut battle = battle.fork();
        let Ok(Question::Turn(who)) = battle.advance() else { return Vec::new() };
        let (verbs, start) = (battle.rules().variations(battle.fighter(who), action), battle.snapshot());
        let variation = |verb: Verb| {
            battle.restore(&start);
            let is_current = battle.answer(Answer::Act(verb.unaimed())).is_err();
            let odds = self.act(&mut battle, action).ok()?;
            let loss = odds.subject_fate().mean_loss();
            Some(Variation { verb, is_current, is_best: false, hit: odds.hit, loss, unexplored: odds.unexplored })
        };
        let mut all: Vec<_> = verbs.into_iter().filter_map(variation).collect();
        // Sums of floats that are truly equal may differ in their last digits.
        let most = all.iter().map(|it| it.loss).fold(0.0, f64::max) - 1e-9;
        all.iter_mut().find(|it| it.loss >= most).into_iter().for_each(|best| best.is_best = true);
        all
    }
}
