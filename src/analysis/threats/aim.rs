//! Which of a turn's attacks would get to a creature in a given place. The rules are asked, with both set down there.

use rustc_hash::FxHashMap;

use super::turn::{PossibleTurn, Stand};
use crate::battle::*;
use crate::content::Shape;
use crate::grid::{Footprint, around_corner};
use crate::platform::job::Cancel;

/// How a place can be struck. The later stands for the earlier too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exposure {
    Safe,
    /// By a shot, a spell or a breath.
    Afar,
    Melee,
}

impl PossibleTurn {
    /// Raises what is `found` for each place to what this creature could do to `victim` there.
    pub(super) fn expose(
        &self,
        battle: &mut Battle,
        victim: CreatureId,
        places: &[Footprint],
        found: &mut [Exposure],
        cancel: &Cancel,
    ) {
        for outset in &self.outsets {
            battle.restore(&outset.snapshot);
            let scan = |mut fight: Lens<Position>, _: &mut Flow| {
                for (verb, stands) in &outset.attacks {
                    let mut search = VerbSearch::new(fight.fighter(self.who), *verb, stands, victim);
                    for (&there, found) in places.iter().zip(&mut *found).take_while(|_| !cancel.is_cancelled()) {
                        if *found < search.exposure && !search.attacks(&mut fight, there, 1).is_empty() {
                            *found = search.exposure;
                        }
                    }
                }
            };
            unexplained(|| battle.set_up(scan));
        }
    }
}

/// A legal attack on the victim.
pub(super) struct LegalAttack<'a> {
    pub stand: &'a Stand,
    pub action: Action,
    /// The rules' quick guess at its harm, to compare it with others of its verb.
    pub worth: i64,
    /// What it would push away from, in half squares.
    pub origin: (i32, i32),
}

/// Tries one verb from each of its stands.
pub(super) struct VerbSearch<'a> {
    who: CreatureId,
    verb: Verb,
    stands: &'a [Stand],
    victim: CreatureId,
    exposure: Exposure,
    /// In squares. The rules are not troubled with a place that is farther off.
    farthest: i32,
    /// The radius in squares, for a burst that is aimed.
    burst: Option<i16>,
    /// For each corner tried, the first stand from which the burst can be aimed at it.
    corners: FxHashMap<Footprint, Option<&'a Stand>>,
}

impl<'a> VerbSearch<'a> {
    pub fn new(who: Fighter, verb: Verb, stands: &'a [Stand], victim: CreatureId) -> Self {
        let (rules, mut burst) = (who.rules(), None);
        let arm = (Exposure::Melee, 2 * who.longest_reach().squares().max(1));
        let (exposure, farthest) = match verb {
            Verb::Charge(_) | Verb::Maneuver(Maneuver::ChargingRush) => (Exposure::Melee, i32::MAX),
            Verb::Attack(weapon) | Verb::FullAttack(weapon) => match rules.reach(who, weapon) {
                Some(reach) => (Exposure::Melee, reach.far.squares().max(1)),
                None => (Exposure::Afar, i32::MAX),
            },
            Verb::Cast(spell) => match who.power(spell).spell.shape {
                Shape::Touch => arm,
                Shape::Burst(radius) if rules.aim_kind(who, verb) == AimKind::Square => {
                    burst = Some(radius.squares() as i16);
                    (Exposure::Afar, i32::MAX)
                }
                Shape::Burst(size) | Shape::Cone(size) | Shape::Line(size) | Shape::Cube(size) => {
                    (Exposure::Afar, size.squares())
                }
                _ => (Exposure::Afar, i32::MAX),
            },
            _ => arm,
        };
        VerbSearch { who: who.id, verb, stands, victim, exposure, farthest, burst, corners: FxHashMap::default() }
    }

    /// The first so many, with the victim standing `there`. It leaves both creatures out of their places.
    pub fn attacks(&mut self, fight: &mut Lens<Position>, there: Footprint, most: usize) -> Vec<LegalAttack<'a>> {
        fight.move_to(self.victim, there);
        let who = fight.fighter(self.who);
        let is_small = |one: Fighter| one.shares_squares();
        let shares = is_small(who) || is_small(who.other(self.victim)) || who.rules().holds(who, self.victim);
        let kind = who.rules().aim_kind(who, self.verb);
        let mut squares: Vec<_> =
            if kind == AimKind::Square { there.around(self.burst.unwrap_or(1)).collect() } else { Vec::new() };
        squares.sort_by_key(|&square| there.steps_to(Footprint::single(square)));
        let spot = |at| Footprint { at, side: 1, ..there };
        if self.burst.is_some() {
            let at_corner = |corner| {
                let (stand, action) = (self.stand_for(fight, spot(corner))?, self.verb.onto(spot(corner)));
                Some(LegalAttack { origin: around_corner(corner).centre(), ..self.attempt(fight, stand, action)? })
            };
            return squares.into_iter().filter_map(at_corner).take(most).collect();
        }
        let has_room = |stand: &Stand| shares || !fight.map().clash(stand.body, there);
        let near = self.stands.iter().filter(|stand| stand.body.steps_to(there) <= self.farthest && has_room(stand));
        let near: Vec<_> = near.collect();
        let from = |stand| match kind {
            AimKind::Square => {
                squares.iter().find_map(|&square| self.attempt(fight, stand, self.verb.onto(spot(square))))
            }
            AimKind::Nothing => self.attempt(fight, stand, self.verb.unaimed()),
            _ => self.attempt(fight, stand, self.verb.at(self.victim)),
        };
        near.into_iter().filter_map(from).take(most).collect()
    }

    fn stand_for(&mut self, fight: &mut Lens<Position>, corner: Footprint) -> Option<&'a Stand> {
        let (who, action, stands) = (self.who, self.verb.onto(corner), self.stands);
        let serves = |stand: &&Stand| {
            fight.move_to(who, stand.body);
            fight.fighter(who).legal(&action).is_ok()
        };
        *self.corners.entry(corner).or_insert_with(|| stands.iter().find(serves))
    }

    fn attempt(&self, fight: &mut Lens<Position>, stand: &'a Stand, action: Action) -> Option<LegalAttack<'a>> {
        fight.move_to(self.who, stand.body);
        let (who, from) = (fight.fighter(self.who), stand.body);
        who.legal(&action).ok()?;
        let worth = match self.verb {
            Verb::Cast(spell) => {
                let caught = who.rules().forecast(who, from, spell, &action.aim).ok()?;
                let own = caught.into_iter().find(|it| it.who == self.victim)?;
                i64::from(own.loss) + i64::from(own.chance)
            }
            Verb::Attack(weapon) | Verb::FullAttack(weapon) => {
                let blow = who.rules().appraise(who, from, weapon, who.other(self.victim));
                blow.map_or(0, |blow| i64::from(blow.hits) * i64::from(blow.damage.max(1)))
            }
            _ => 0,
        };
        Some(LegalAttack { stand, action, worth, origin: from.centre() })
    }
}
