//! The exact odds of what each enemy could do to a creature in one place.

use std::cmp::Reverse;

use super::Lookahead;
use super::aim::{LegalAttack, VerbSearch};
use super::turn::{Outset, lift, play_on};
use crate::analysis::odds::{Odds, Oddsmaker};
use crate::battle::*;
use crate::dice::Dice;
use crate::grid::{Direction, Footprint, Map, Shove, push_direction};

/// How many of the ways toward a drop are tried, and how many squares off it may be.
const BRINKS: (usize, usize) = (2, 12);
/// The victim may bar the way to a stand, and then the next best is tried.
const TRIES: usize = 12;

/// The worst that one weapon, spell or maneuver of one enemy would do.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    pub enemy: CreatureId,
    pub verb: Verb,
    /// Of one hit, before armor and saves.
    pub dice: Option<Dice>,
    /// That any of its attack rolls hits. Without one, that it hurts, pushes or takes hold.
    pub chance: f64,
    /// The likeliest of what it may leave the victim, such as "asleep".
    pub condition: Option<&'static str>,
    /// From both pools, on average.
    pub loss: f64,
    /// From whichever side that is likeliest.
    pub falls: f64,
    pub unexplored: f64,
}

/// What could be done to a creature in one place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Risk {
    /// For each enemy that could do anything, all that it could. The worst come first.
    pub enemies: Vec<Vec<Threat>>,
}

impl Risk {
    /// In place of whatever was known of that enemy.
    pub fn set(&mut self, enemy: CreatureId, threats: Vec<Threat>) {
        self.enemies.retain(|known| known[0].enemy != enemy);
        self.enemies.extend((!threats.is_empty()).then_some(threats));
        self.enemies.sort_by(|one, other| other[0].loss.total_cmp(&one[0].loss));
    }

    /// The mean loss, if each enemy made its most damaging attack.
    pub fn loss(&self) -> f64 {
        self.enemies.iter().fold(0.0, |sum, threats| sum + threats[0].loss)
    }

    /// The chance of a fall, if each enemy did what is likeliest to cause one.
    pub fn falls(&self) -> f64 {
        1.0 - self.enemies.iter().map(|threats| 1.0 - Risk::push(threats).falls).product::<f64>()
    }

    /// Of one enemy's threats, the likeliest to cause a fall. Of equals, the first.
    pub fn push(threats: &[Threat]) -> &Threat {
        threats.iter().fold(&threats[0], |best, it| if it.falls > best.falls { it } else { best })
    }

    pub fn is_exact(&self) -> bool {
        self.enemies.iter().flatten().all(|threat| threat.unexplored == 0.0)
    }
}

impl Lookahead {
    /// What one enemy could do to the victim standing `there`, the worst first. It gets to where it attacks from, and
    /// nobody strikes at it meanwhile.
    pub fn threats(&self, battle: &mut Battle, enemy: CreatureId, there: Footprint, odds: &Oddsmaker) -> Vec<Threat> {
        let reacts = |it: Prompt| matches!(it.kind, PromptKind::Opportunity { .. } | PromptKind::Readied { .. });
        let oddsmaker = &odds.keeping_to(enemy, self.victim).declining(reacts);
        let mut threats: Vec<Threat> = Vec::new();
        for outset in &self.next_turn(battle, enemy).outsets {
            let trial = Trial { oddsmaker, outset, enemy, victim: self.victim, there };
            for (verb, stands) in outset.attacks.iter().take_while(|_| !oddsmaker.cancel.is_cancelled()) {
                battle.restore(&outset.snapshot);
                let mut search = VerbSearch::new(battle.fighter(enemy), *verb, stands, self.victim);
                let mut attacks = battle.set_up(|mut fight, _| search.attacks(&mut fight, there, usize::MAX));
                attacks.sort_by_key(|attack| Reverse(attack.worth));
                threats.extend(trial.best_of(battle, &attacks));
            }
        }
        threats.sort_by(|one, other| other.loss.total_cmp(&one.loss).then(other.chance.total_cmp(&one.chance)));
        let mut merged: Vec<Threat> = Vec::new();
        for threat in threats {
            match merged.iter_mut().find(|worse| worse.verb.plainly() == threat.verb.plainly()) {
                Some(worse) => {
                    worse.falls = worse.falls.max(threat.falls);
                    worse.unexplored = worse.unexplored.max(threat.unexplored);
                }
                None => merged.push(threat),
            }
        }
        merged
    }
}

struct Trial<'a> {
    oddsmaker: &'a Oddsmaker,
    outset: &'a Outset,
    enemy: CreatureId,
    victim: CreatureId,
    there: Footprint,
}

impl Trial<'_> {
    /// Of one verb's attacks: the first, and the first that pushes toward each of the nearest drops.
    fn best_of(&self, battle: &mut Battle, attacks: &[LegalAttack]) -> Vec<Threat> {
        let Some(first) = attacks.first() else { return Vec::new() };
        let brinks = brinks(battle.map(), self.there);
        let mut best = |way: Option<Direction>| {
            let pushes = |it: &&LegalAttack| way.is_none() || push_direction(it.origin, self.there.centre()) == way;
            attacks.iter().filter(pushes).take(TRIES).find_map(|attack| self.play(battle, attack))
        };
        // A shove is no threat unless there is somewhere to fall.
        let is_shove = first.action.verb.plainly() == Verb::Maneuver(Maneuver::BullRush);
        let mut tried = Vec::from_iter((!is_shove).then(|| best(None)).flatten());
        if is_shove || tried.iter().any(|(_, odds)| odds.subject_fate().pushed > 0.0) {
            let faced =
                |&way: &Direction| attacks.iter().any(|it| push_direction(it.origin, self.there.centre()) == Some(way));
            tried.extend(brinks.into_iter().filter(faced).take(BRINKS.0).filter_map(|way| best(Some(way))));
        }
        let threats = tried.into_iter().map(|(dice, odds)| self.threat(first.action.verb, dice, &odds));
        threats.filter(|it| if is_shove { it.falls > 0.0 } else { it.chance > 0.0 }).collect()
    }

    /// The moves, whatever free action the rules advise, and then the attack with its dice.
    fn play(
        &self,
        battle: &mut Battle,
        LegalAttack { stand, action, .. }: &LegalAttack,
    ) -> Option<(Option<Dice>, Odds)> {
        let (rules, enemy) = (battle.rules(), self.enemy);
        battle.restore(&self.outset.snapshot);
        lift(battle, self.victim, self.there);
        for &(gait, to) in &stand.moves {
            let action = battle.fighter(enemy).course_to(gait, &[], to).ok()?;
            play_on(battle, enemy, Some(action))?;
        }
        let who = battle.fighter(enemy);
        if let Verb::Attack(weapon) = action.verb.plainly()
            && rules.appraise(who, who.footprint(), weapon, who.other(self.victim)).is_ok()
            && let Some(verb) = rules.advice(who, weapon, who.other(self.victim))
        {
            play_on(battle, enemy, Some(verb.unaimed()))?;
        }
        let dice = rules.dice(battle.fighter(enemy), action.verb);
        Some((dice, self.oddsmaker.against(battle, action, self.victim).ok()?))
    }

    fn threat(&self, verb: Verb, dice: Option<Dice>, odds: &Odds) -> Threat {
        let fate = odds.subject_fate();
        let condition = fate.conditions.iter().copied().max_by(|one, other| one.1.total_cmp(&other.1));
        let works = fate.hurt.max(fate.pushed).max(condition.map_or(0.0, |(_, chance)| chance));
        Threat {
            enemy: self.enemy,
            verb,
            dice,
            chance: if odds.attacks > 0.0 { odds.hit } else { works },
            condition: condition.map(|(word, _)| word),
            loss: fate.losses.iter().flatten().map(|loss| loss.mean).sum(),
            falls: fate.falls,
            unexplored: odds.unexplored,
        }
    }
}

/// The directions in which a long push would end in a fall, the shortest first.
fn brinks(map: &Map, there: Footprint) -> Vec<Direction> {
    let run = |way: Direction| {
        let slide = std::iter::successors(Some(there), |at| Some(at.toward(way))).map(|at| map.shove(at, way));
        let (squares, end) = slide.take(BRINKS.1).enumerate().find(|&(_, met)| met != Shove::Slides)?;
        matches!(end, Shove::Drops { .. }).then_some(((squares, way.is_diagonal()), way))
    };
    let mut ways: Vec<_> = Direction::ALL.into_iter().filter_map(run).collect();
    ways.sort_by_key(|&(length, _)| length);
    ways.into_iter().map(|(_, way)| way).collect()
}
