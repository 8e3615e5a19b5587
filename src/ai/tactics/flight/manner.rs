//! Whether keeping out of reach pays a flier, and what each place in the air would risk.

use crate::ai::tactics::magic;
use crate::ai::{Foe, POINT, SCRATCH, Score, Survey, percent, soften, usual_blow};
use crate::battle::{Fighter, SpellId, Verb, WeaponId};
use crate::content::Grip;
use crate::grid::{Feet, Footprint};

// What it costs to be where a blade can get at it, in percent of an attack.
/// When the enemy could hurt it in the air too.
const WITHIN_REACH: i32 = 35;
/// When the air would be perfectly safe.
const NEEDLESS: i32 = 120;

/// How often, in percent, a round in the air ends in a fall.
const KNOCKED_DOWN: i32 = 12;

/// It strafes enemies whose best blows would drop it in so many rounds. Weaker ones get all its attacks instead.
const ROUNDS_FEARED: i32 = 6;

#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// It has a way to fight from out of reach, and an enemy to keep out of the reach of.
    pub keeps_off: bool,
    /// It flies in, strikes and flies on.
    pub strafes: bool,
    /// Nothing can touch it in the air, so it waits there for its breath.
    pub bides: bool,
    /// What it can shoot with just now.
    pub missile: Option<WeaponId>,
    /// No enemy shoots, casts or flies.
    is_unanswerable: bool,
    /// What it costs to be where a blade can get at it.
    exposure: Score,
}

fn harmful_powers(who: Fighter) -> impl Iterator<Item = SpellId> {
    who.powers_left().filter(|(_, power)| !power.spell.is_kindly()).map(|(spell, _)| spell)
}

/// With a weapon, in hand or not, or with magic.
pub fn can_shoot(who: Fighter) -> bool {
    who.arms().any(|(_, weapon)| weapon.missile.is_some()) || harmful_powers(who).next().is_some()
}

/// Those that it need not draw, the one in its hand first.
pub fn weapons_at_hand(survey: &Survey) -> impl Iterator<Item = WeaponId> {
    let own = survey.me.arms().filter(|(id, it)| matches!(it.grip, Grip::Natural { .. }) && Some(*id) != survey.held);
    survey.held.into_iter().chain(own.map(|(id, _)| id))
}

fn is_earthbound(foe: &Foe) -> bool {
    foe.fighter.fly_speed() == Feet(0)
}

impl Manner {
    pub fn of(survey: &Survey) -> Manner {
        let me = survey.me;
        let missile = weapons_at_hand(survey).find(|&weapon| me.weapon(weapon).missile.is_some());
        let brawlers = || survey.foes.iter().filter(|foe| foe.reach.is_some() && is_earthbound(foe));
        let is_free = !survey.is_reckless() && !survey.duty.is_hurried && survey.duty.errand.is_none();
        // One place may be in a wall, or have no line.
        let near = brawlers().take(2).filter(|_| is_free).flat_map(|foe| [1, 0, 3].map(|gap| (foe, gap)));
        let perches: Vec<_> = near.filter_map(|(foe, gap)| Some((foe, survey.perch_by(foe, gap)?))).collect();
        if perches.is_empty() {
            return Manner { missile, ..Manner::default() };
        }

        let is_unanswerable = survey.foes.iter().all(|foe| is_earthbound(foe) && !can_shoot(foe.fighter));
        let least = percent(survey.one_attack(), 25).max(SCRATCH);
        let shoots = missile
            .is_some_and(|weapon| perches.iter().any(|&(foe, perch)| survey.attack(perch, weapon, foe) >= Some(least)));
        let is_ready = |&spell: &SpellId| survey.can(Verb::Cast(spell));
        let mut powers = harmful_powers(me).filter(|spell| is_unanswerable || is_ready(spell));
        let casts =
            powers.any(|spell| perches.iter().any(|&(_, perch)| magic::best_aim(survey, perch, spell).is_some()));
        let menace: i32 = brawlers().map(|foe| foe.fighter.talents().menace).sum();
        let is_wary = survey.talents.skirmishes || ROUNDS_FEARED * menace * POINT >= survey.stake(me).health;
        let is_safe_above = is_unanswerable && shoots;
        let is_mostly_melee = 2 * brawlers().count() >= survey.foes.len();
        let strafes = survey.talents.flies_by && is_wary && is_mostly_melee && !is_safe_above;
        let (keeps_off, bides) = (shoots || casts || strafes, casts && is_unanswerable && !strafes && !shoots);
        // Its weapon may be the least of what it can do.
        let attack = if casts { survey.one_attack().max(usual_blow(me)) } else { survey.one_attack() };
        let exposure = percent(attack, if is_unanswerable { NEEDLESS } else { WITHIN_REACH }) * i32::from(keeps_off);
        Manner { keeps_off, strafes, bides, missile, is_unanswerable, exposure }
    }
}

impl Survey<'_> {
    /// The elevation that `foe` could not strike, were it to walk under that place.
    fn clear_of(&self, foe: &Foe, over: Footprint) -> Feet {
        let arm = foe.reach.map_or(foe.fighter.creature().reach, |reach| reach.far);
        let tall = Feet::from_squares(foe.place.footprint.side.into());
        foe.place.elevation.max(self.map.elevation(over.grounded())) + tall + arm
    }

    /// Over those squares, just out of the reach of all who cannot fly. `None` if the ceiling is too low.
    pub fn out_of_reach(&self, over: Footprint) -> Option<Footprint> {
        let foes = self.foes.iter().filter(|foe| self.map.holds(over) && is_earthbound(foe));
        let clear = foes.map(|foe| self.clear_of(foe, over)).max()?;
        self.in_the_air(over, clear).filter(|&there| self.map.elevation(there) >= clear)
    }

    /// The same, so many squares short of `foe`.
    pub fn perch_by(&self, foe: &Foe, gap: i16) -> Option<Footprint> {
        self.out_of_reach(self.here.drawn_to(foe.place.footprint, gap))
    }

    /// For a flier: the fall that it would take from there, and being where it can be struck when it need not be.
    pub fn risk_on_the_wing(&self, there: Footprint) -> Score {
        let (place, manner) = (self.map.place(there), self.manner);
        let could_come = |foe: &Foe| {
            let is_near = |far| foe.place.distance(place) <= foe.speed() * 2 + far;
            foe.reach.is_some_and(|it| is_near(it.far)) && place.elevation < self.clear_of(foe, there)
        };
        let is_exposed = self.foes.iter().any(could_come);
        let exposure = if is_exposed { manner.exposure } else { 0 };
        let may_fall = !self.me.speeds().wingless && (is_exposed || !manner.is_unanswerable);
        let fall = if may_fall { self.stake(self.me).fall(self.map.drop_from(there)) } else { 0 };
        exposure + soften(percent(fall, KNOCKED_DOWN), percent(self.one_attack(), 30))
    }
}
