//! Where to lay a zone, and what one is worth to its side. These are guesses.

use smallvec::SmallVec;

use crate::ai::effects::Weighing;
use crate::ai::tactics::{magic, spell_worth};
use crate::ai::{Candidates, SCRATCH, Score, Stake, Survey, percent, perils, usual_blow};
use crate::battle::{Action, Aim, AimKind, Area, Fighter, SpellId, Verb};
use crate::content::{Goal, Light, Occasion, Shape};
use crate::grid::{Feet, Footprint, Ground, Grounds};
use crate::rules::places;

/// The rounds that a zone is expected to tell for.
const ROUNDS: i32 = 2;

/// The nearest enemies that it thinks of aiming at.
const AIMED_AT: usize = 3;

/// A burst wider than this is aimed with less care.
const VAST: Feet = Feet(40);

pub fn propose(survey: &Survey, spell: SpellId, candidates: &mut Candidates) {
    let (me, power) = (survey.me, survey.me.power(spell));
    let rate = |aim: Aim| {
        let areas = places::foreseen(me, spell, &aim)?;
        let is_laid =
            |new: &Area| me.areas().iter().any(|old| old.name(me) == new.name(me) && old.patch.overlaps(&new.patch));
        let is_directed = |new: &Area| new.written(me).kind.inner().iter().any(|it| it.when.is_chosen());
        if areas.iter().any(|new| is_directed(new) && me.areas().iter().any(|old| old.borne == new.borne)) {
            return None;
        }
        let lasting = areas.iter().filter(|it| !is_laid(it)).map(|it| worth(survey, it)).sum::<Score>();
        let harms_a_friend =
            |area: &Area| side(me).any(|it| area.holds(me, it.footprint()) && perils::toll(it, area) > 0);
        let at_once = match places::passes_creatures_by(&power.spell) {
            _ if areas.iter().any(harms_a_friend) => return None,
            true => 0,
            false => spell_worth::of(
                survey,
                survey.here,
                &power.spell,
                &me.rules().forecast(me, survey.here, spell, &aim).ok()?,
            )?,
        };
        Some((lasting + at_once, aim))
    };
    let rated = aims(survey, spell).into_iter().filter_map(rate).filter(|&(worth, _)| worth > SCRATCH);
    if let Some((worth, aim)) = rated.rev().max_by_key(|&(worth, _)| worth) {
        candidates.act(worth + survey.footing_here, Action { verb: Verb::Cast(spell), aim });
    }
}

fn aims(survey: &Survey, spell: SpellId) -> Vec<Aim> {
    let (me, compass, here) = (survey.me, survey.compass, survey.here);
    let foes = || survey.foes.iter().take(AIMED_AT).map(|foe| foe.place.footprint);
    let first = |it: Footprint| compass.scan(it.zone()).next().map(|at| Footprint { at, side: 1, ..it });
    let spots: Vec<Footprint> = match (me.rules().aim_kind(me, Verb::Cast(spell)), me.power(spell).spell.shape) {
        (AimKind::Creature, _) => return survey.foes.iter().map(|foe| Aim::Creature(foe.fighter.id)).collect(),
        (AimKind::Square, Shape::Burst(radius)) if radius <= VAST && me.power(spell).spell.range.base > 5 => {
            magic::squares(survey, spell)
        }
        (AimKind::Square, Shape::Burst(_)) => {
            let [east, south] = compass.flips().map(i16::from);
            foes().chain([here]).filter_map(first).map(|it| it.moved_to(it.at.offset(east, south))).collect()
        }
        (AimKind::Square, shape) => {
            let far = if let Shape::Cube(side) = shape { (side.squares() as i16 - 1) / 2 } else { 1 };
            let about = |it: Footprint, far: i16| {
                compass.ways().map(|way| it.moved_to(it.at.offset(way.delta().0 * far, way.delta().1 * far)))
            };
            let strikes = me.power(spell).spell.effects.iter().any(|it| it.is_a_thing());
            let about = |it| about(it, if strikes { 1 } else { far }).into_iter().filter(move |_| far > 0 || strikes);
            let own = me.power(spell).spell.is_kindly().then_some(here);
            foes().chain(own).filter_map(first).flat_map(|it| std::iter::once(it).chain(about(it))).collect()
        }
        _ => return vec![Aim::Nothing],
    };
    spots.into_iter().map(Aim::onto).collect()
}

fn side(me: Fighter<'_>) -> impl Iterator<Item = Fighter<'_>> + Clone {
    me.allies().chain([me])
}

fn shoots(who: Fighter) -> bool {
    who.rules().weapon(who).is_some_and(|it| who.weapon(it).missile.is_some())
}

/// It does its harm from afar.
fn stands_off(who: Fighter) -> bool {
    shoots(who) || who.talents().is_frail && who.powers_left().any(|(_, it)| it.spell.damage().is_some())
}

pub fn is_winning(me: Fighter) -> bool {
    let strength = |all: &mut dyn Iterator<Item = Fighter>| {
        let (blows, health) = all.fold((0, 0), |(blows, health), it| {
            (blows + i64::from(usual_blow(it)), health + i64::from(Stake::of(it).health))
        });
        blows * health
    };
    strength(&mut side(me)) > strength(&mut me.enemies())
}

/// To its side, over the rounds to come. It is below zero for one that favours the enemy.
pub fn worth(survey: &Survey, area: &Area) -> Score {
    let me = survey.me;
    let [ours, theirs]: [SmallVec<[Fighter; 8]>; 2] = [side(me).collect(), me.enemies().collect()];
    let is_engaged = |it: Fighter| it.enemies().any(|other| it.footprint().steps_to(other.footprint()) <= 1);
    let (grounds, holds) = (area.patch.grounds, |it: Fighter| area.holds(me, it.footprint()));
    let is_cut_off = |it: Fighter| it.enemies().all(|other| area.patch.cuts(it.place(), other.place()));
    let harm = |it: Fighter| match holds(it) {
        true => perils::toll(it, area),
        // It has to go through, or round.
        false if !stands_off(it) && is_cut_off(it) => perils::toll(it, area).max(0) / 4,
        false => 0,
    };
    let hindrance = |it: Fighter| {
        let is_slowed =
            grounds.meets(Grounds::SLOWS) && holds(it) && !it.is_flying() && !stands_off(it) && !is_engaged(it);
        let is_lit = grounds.meets(Grounds::of(&[Ground::Light, Ground::Dim])) && holds(it) && it.is_in_the_dark();
        let is_balked = grounds.has(Ground::Windy) && shoots(it) && is_cut_off(it);
        percent(usual_blow(it), 25 * i32::from(is_slowed) + 100 * (i32::from(is_balked) - i32::from(is_lit)))
    };
    // In percent of its attacks.
    let blindness = |it: Fighter| {
        let senses = it.senses();
        let darkness = if me.rules().optics().shroud.1 == Light::Dark { 100 } else { 20 };
        let share = match () {
            _ if senses.blindsight > Feet(0) => 0,
            _ if grounds.has(Ground::Fog) || grounds.has(Ground::Shelter) && !holds(it) => 100,
            _ if grounds.has(Ground::Dark) && !senses.sees_in_darkness && senses.truesight == Feet(0) => darkness,
            _ => 0,
        };
        if share > 0 && is_cut_off(it) {
            percent(usual_blow(it), percent(share, if stands_off(it) { 100 } else { 20 }))
        } else {
            0
        }
    };
    let lead = |cost: &dyn Fn(Fighter) -> Score| {
        theirs.iter().map(|&it| cost(it)).sum::<Score>() - ours.iter().map(|&it| cost(it)).sum::<Score>()
    };
    // What only slows the fight is no use to the stronger side, or once the fight has slowed.
    // A second wall or fog would count again those that the first has cut off.
    let screens = |it: &Area| it.patch.grounds.meets(Grounds::BARS) || it.patch.grounds.has(Ground::Fog);
    let has_another = me.areas().iter().any(|it| it.borne.source == me.id && screens(it) && !std::ptr::eq(it, area));
    let is_worth_delay = survey.is_patient() && !has_another && !is_winning(me);
    let sees_through = !has_another && ours.iter().all(|&it| blindness(it) == 0) && ours.iter().any(|&it| holds(it));
    let unless = |is_wanted: bool, score: Score| if is_wanted { score } else { score.min(0) };
    let walled_off = || {
        let holds_out = me.team().is_first() && matches!(me.goal(), Goal::HoldOut(_));
        let (cut, rest): (Vec<Fighter>, Vec<Fighter>) = theirs.iter().partition(|&&it| is_cut_off(it));
        if rest.is_empty() && !holds_out { 0 } else { cut.into_iter().map(usual_blow).sum() }
    };
    // A thing strikes one creature a round, and hits about half of the time.
    let maker = me.other(area.borne.source);
    let is_near = |it: &Fighter| area.patch.squares.iter().any(|&at| it.footprint().steps_to(at.into()) <= 1);
    let blow = |foe: Fighter| {
        let weighing = Weighing { me: maker, other: me.other(foe.id), stake: Stake::of(foe) };
        let all =
            area.written(me).kind.inner().iter().filter(|it| !matches!(it.when, Occasion::Near | Occasion::Always));
        all.map(|it| percent(weighing.whole(it), if it.shape == Shape::Ray { 50 } else { 100 })).max().unwrap_or(0)
    };
    let blows = maker.enemies().filter(|it| area.written(me).is_a_thing() && is_near(it)).map(blow).max().unwrap_or(0);
    let each_round = lead(&harm)
        + if me.is_enemy(maker) { -blows } else { blows }
        + unless(survey.is_patient(), lead(&hindrance))
        + unless(is_worth_delay || sees_through && survey.is_patient(), lead(&blindness))
        + if grounds.meets(Grounds::BARS) && is_worth_delay { walled_off() } else { 0 };
    let left = area.until.map_or(ROUNDS, |until| until.saturating_sub(me.clock().round).min(ROUNDS as u32) as i32);
    each_round * left.max(1)
}
