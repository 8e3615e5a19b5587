//! Spells, potions and breath: from here, after a step out of reach, or after a walk into range.

use smallvec::SmallVec;

use crate::ai::effects::is_a_boon;
use crate::ai::openers::is_for_a_thrall;
use crate::ai::tactics::spell_worth;
use crate::ai::tactics::strike::FULL_ATTACK;
use crate::ai::{Candidates, Score, Survey, percent};
use crate::battle::{Action, Aim, AimKind, Fighter, Life, SpellId, Verb};
use crate::content::{Occasion, Origin, Shape};
use crate::grid::{Direction, Feet, Footprint};

/// The nearest enemies, and the nearest friends, that it thinks of aiming at.
const AIMED_AT: usize = 4;

/// The nearest enemies that it thinks of walking into range of.
const WALKED_TO: usize = 2;

/// In percent of the spell: casting it after a walk.
const AFTER_WALKING: i32 = 90;

/// A frail caster backs away from an enemy that is this near, for this many percent of an attack.
const TOO_NEAR: Feet = Feet(20);
const RETREAT: i32 = 30;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let is_apt = |spell| survey.can(Verb::Cast(spell)) && !crate::rules::places::would_end_a_zone(survey.me, spell);
    for (spell, power) in survey.me.powers().filter(|&(spell, power)| !power.spell.is_placed() && is_apt(spell)) {
        if spell_worth::may_tell(survey, &power.spell) {
            propose_spell(survey, spell, candidates);
        }
    }
    if !survey.budget.can_act && is_frail_caster(survey) {
        propose_retreat(survey, candidates);
    }
}

pub(in crate::ai::tactics) fn propose_spell(survey: &Survey, spell: SpellId, candidates: &mut Candidates) {
    let (me, power) = (survey.me, survey.me.power(spell));
    // A frenzy costs no action, and is worth its price only ahead of the blows.
    let is_a_frenzy = power.spell.when == Occasion::FreeAction && is_a_boon(&power.spell) && !power.spell.is_kindly();
    let will_strike = || survey.budget.can_act && survey.drawn().is_some_and(|it| !it.targets.is_empty());
    if is_a_frenzy && !will_strike() {
        return;
    }
    let from_here = best_aim(survey, survey.here, spell);
    let is_in_range = from_here.is_some();
    if let Some((worth, aim)) = from_here {
        let then = if is_a_frenzy { percent(survey.one_attack(), FULL_ATTACK) } else { 0 };
        candidates.act(worth + then + survey.footing_here, Action { verb: Verb::Cast(spell), aim });
        let is_pressed = survey.is_threatened(survey.here) && matches!(power.origin, Origin::Spell | Origin::Potion);
        let clear = survey.sidesteps().iter().filter(|&&there| is_pressed && !survey.is_threatened(there));
        if let Some(&there) = clear.max_by_key(|&&there| survey.footing(there))
            && let Some((worth, _)) = best_aim(survey, there, spell)
        {
            candidates.adjust(worth + survey.footing(there) + 1, there.at);
        }
    }
    let range = Feet(power.spell.range.at(crate::rules::caster_level(me, power)));
    let reach = match power.spell.shape {
        _ if power.origin == Origin::Potion || power.spell.whole_turn || !survey.has_whole_turn() => return,
        Shape::Touch => Feet::SQUARE,
        Shape::Cone(length) => (length - Feet::SQUARE).max(Feet::SQUARE),
        _ if is_in_range || is_a_boon(&power.spell) => return,
        Shape::Line(length) => length,
        Shape::Burst(radius) if range == Feet(0) => radius,
        Shape::Cube(side) => range.max(side),
        Shape::Target | Shape::Ray | Shape::Burst(_) => range,
        _ => return,
    };
    let tried = if matches!(power.spell.shape, Shape::Touch | Shape::Cone(_)) { usize::MAX } else { WALKED_TO };
    for other in subjects(survey, spell).into_iter().filter(|other| other.id != me.id).take(tried) {
        if let Some(there) = approach(survey, other, reach)
            && let Some((worth, _)) = best_aim(survey, there, spell)
        {
            let braves = survey.is_threatened(there) && is_frail_caster(survey);
            let worth = percent(worth, if braves { AFTER_WALKING / 3 } else { AFTER_WALKING });
            candidates.walk(worth + survey.footing(there), there.at, survey.budget.approach);
        }
    }
}

/// Whom it might cast the spell on. Healing hurts some enemies, so they are always among them for a touch.
pub(in crate::ai::tactics) fn subjects<'w>(survey: &Survey<'w>, spell: SpellId) -> SmallVec<[Fighter<'w>; 8]> {
    let (me, spell) = (survey.me, &survey.me.power(spell).spell);
    let mut subjects = SmallVec::new();
    if is_a_boon(spell) {
        let is_friend = |other: &Fighter| {
            !me.is_enemy(*other) && (other.life() == Life::Dead) == spell.revives() && !other.is_gone()
        };
        subjects.extend(me.others().filter(is_friend));
        subjects.sort_by_key(|friend: &Fighter| me.place().distance(friend.place()));
        subjects.truncate(AIMED_AT);
        subjects.push(me);
    }
    if !spell.only.is_empty() {
        subjects.extend(me.others().filter(|&other| is_for_a_thrall(me, spell, other)));
    }
    let near = survey.foes.iter().filter(|foe| !is_a_boon(spell) || foe.distance <= survey.speed);
    subjects.extend(near.take(AIMED_AT).map(|foe| foe.fighter));
    subjects
}

pub(in crate::ai::tactics) fn aims(survey: &Survey, spell: SpellId) -> Vec<Aim> {
    match survey.me.rules().aim_kind(survey.me, Verb::Cast(spell)) {
        AimKind::Creature => subjects(survey, spell).into_iter().map(|other| Aim::Creature(other.id)).collect(),
        AimKind::Square => squares(survey, spell).into_iter().map(Aim::onto).collect(),
        _ => vec![Aim::Nothing],
    }
}

pub fn best_aim(survey: &Survey, from: Footprint, spell: SpellId) -> Option<(Score, Aim)> {
    let (me, rules) = (survey.me, survey.me.rules());
    let rated = aims(survey, spell).into_iter().filter_map(|aim| {
        let forecasts = rules.forecast(me, from, spell, &aim).ok()?;
        Some((spell_worth::of(survey, from, &me.power(spell).spell, &forecasts)?, aim))
    });
    let best = rated.filter(|&(worth, _)| worth > 0).rev().max_by_key(|&(worth, _)| worth)?;
    Some(match rules.division(me, Verb::Cast(spell)) {
        Some(division) => crate::ai::tactics::dividing::improve(survey, from, spell, division, best),
        None => best,
    })
}

/// For a burst, the corners that put each subject at its middle or at its rim. Otherwise the subjects' own squares.
pub fn squares(survey: &Survey, spell: SpellId) -> Vec<Footprint> {
    let (mut squares, compass) = (Vec::new(), survey.compass);
    for there in subjects(survey, spell).into_iter().map(Fighter::footprint) {
        let level = |at| Footprint { at, side: 1, ..there };
        let Shape::Burst(radius) = survey.me.power(spell).spell.shape else {
            squares.extend(compass.scan(there.zone()).take(4).map(level));
            continue;
        };
        let (side, radius) = (i16::from(there.side), radius.squares() as i16);
        // An odd side has two middle corners, and its compass takes the first.
        let middle = compass.flips().map(|flips| (side + i16::from(flips)) / 2);
        squares.push(level(there.at.offset(middle[0], middle[1])));
        for way in Direction::ALL {
            let far = if way.is_diagonal() { (2 * radius + 1) / 3 } else { radius };
            let along = |step: i16, middle| [1 - far, middle, side + far - 1][(step + 1) as usize];
            squares.push(level(there.at.offset(along(way.delta().0, middle[0]), along(way.delta().1, middle[1]))));
        }
    }
    squares.sort_by_key(|&there| (compass.rank(there), there.height));
    squares.dedup();
    squares
}

/// The nearest free place within `reach` of `other` that one move might get to. `None` if it is there already.
pub(in crate::ai::tactics) fn approach(survey: &Survey, other: Fighter, reach: Feet) -> Option<Footprint> {
    let (here, target) = (survey.map.place(survey.here), other.place());
    let (gap, distance) = (here.distance(target), |there| survey.distance(there, here));
    if gap <= reach || gap > survey.speed + reach {
        return None;
    }
    // With a long reach there are fewer places to look at round itself.
    let (middle, far) =
        if reach > survey.speed { (survey.here, gap - reach + Feet::SQUARE) } else { (target.footprint, reach) };
    let open = survey.free_places_near(middle, far.squares() as i16);
    let open = open.filter(|there| !there.overlaps(target.footprint));
    let near = open.filter(|&there| survey.distance(there, target) <= reach && distance(there) <= survey.speed);
    near.min_by_key(|&there| (survey.is_threatened(there), distance(there)))
}

/// It fights badly, and still has a spell to throw.
fn is_frail_caster(survey: &Survey) -> bool {
    let me = survey.me;
    let has_left = |spell| me.rules().uses_left(me, spell).is_some_and(|left| left > 0);
    survey.talents.is_frail
        && survey.held.is_some_and(|weapon| me.weapon(weapon).missile.is_some())
        && me.powers().any(|(spell, power)| power.origin == Origin::Spell && has_left(spell))
}

fn propose_retreat(survey: &Survey, candidates: &mut Candidates) {
    let nearest = |there: Footprint| {
        let melee = survey.foes.iter().filter(|foe| foe.reach.is_some());
        melee.map(|foe| survey.distance(there, foe.place)).min()
    };
    let Some(now) = nearest(survey.here).filter(|&now| now <= TOO_NEAR && survey.budget.stride > Feet(0)) else {
        return;
    };
    let apart = |there| survey.foes.iter().map(|foe| survey.distance(there, foe.place).0).sum::<i32>();
    for way in survey.compass.ways() {
        let open = |here: &Footprint| Some(here.toward(way)).filter(|_| survey.map.steps(*here).allows(way));
        let line = std::iter::successors(Some(survey.here), open).take(1 + TOO_NEAR.squares() as usize);
        if let Some(there) = line.filter(|&there| survey.is_free(there)).last()
            && apart(there) > apart(survey.here)
            && let Some(gained) = nearest(there).map(|then| then - now).filter(|&gained| gained > Feet(0))
        {
            let score = percent(survey.one_attack(), RETREAT) + gained.0 + survey.footing(there);
            candidates.walk(score, there.at, survey.budget.stride);
        }
    }
}
