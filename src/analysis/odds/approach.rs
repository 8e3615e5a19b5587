//! Walking or flying up to an enemy and attacking it: the ways to, and the best of them.

use super::Oddsmaker;
use crate::battle::{Action, Aim, Answer, Battle, CreatureId, Fighter, Gait, Question, Verb};
use crate::grid::{Feet, Footprint, Pace, Paths, Square};

/// How many squares get exact odds. A bow may have a hundred, so the likeliest go first.
const WEIGHED: usize = 20;
/// Squares whose worth differs by less than this are as good as each other.
const MUCH_THE_SAME: f64 = 0.005;
/// No more squares are weighed after one whose odds leave this much unexplored.
const TOO_VAGUE: f64 = 0.25;
/// So many of the places in the air are tried. A dragon has hundreds round its target.
const FLOWN: usize = 40;
/// So many of the nearest enemies are tried for an attack that would be wasted.
const NEAREST: usize = 8;

/// A move, and the attack to make at the end of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Approach {
    pub walk: Action,
    pub attack: Action,
    /// Who could strike at either, and on which top-left square.
    pub provokes: Vec<(CreatureId, Square)>,
    /// The ruleset's, on the attack as it would be made from there.
    pub remarks: Vec<&'static str>,
}

impl Approach {
    /// The fight as it would be after the walk, if nothing came of it.
    pub fn arrival(&self, battle: &Battle) -> Option<Battle> {
        let mut copy = battle.fork();
        arrive(&mut copy, &self.walk).map(|_| copy)
    }

    /// Someone whom `who` could still attack this turn, from where it stands or after a move.
    pub fn quarry(who: Fighter<'_>) -> Option<Fighter<'_>> {
        let attacks = who.rules().verbs(who).into_iter().filter(|it| matches!(it, Verb::Attack(_) | Verb::NextAttack));
        let attacks: Vec<Verb> = attacks.filter(|&verb| who.available(verb).is_ok()).collect();
        let mut enemies: Vec<Fighter> = who.opponents().collect();
        enemies.sort_by_key(|enemy| who.place().distance(enemy.place()));
        let is_open = |enemy: &Fighter| attacks.iter().any(|verb| who.legal(&verb.at(enemy.id)).is_ok());
        let has_a_way = |attack| !walks(who, &attack, &[]).is_empty() || !flights(who, &attack, &[], None).is_empty();
        let is_near = |enemy: &Fighter| attacks.iter().any(|verb| has_a_way(verb.at(enemy.id)));
        enemies.iter().copied().find(is_open).or_else(|| enemies.into_iter().take(NEAREST).find(is_near))
    }
}

impl Oddsmaker {
    /// For the creature whose turn it is, by way of the places of `so_far`, and to the `altitude` if the attack can be
    /// made from there. The best provokes the fewest, then has the best odds, and then is the shortest.
    pub fn approach(
        &self,
        battle: &Battle,
        attack: &Action,
        so_far: &[Footprint],
        altitude: Option<Feet>,
    ) -> Option<Approach> {
        let mut copy = battle.fork();
        let Ok(Question::Turn(who)) = copy.advance() else { return None };
        let (rules, start, before) = (copy.rules(), copy.snapshot(), battle.fighter(who));
        let mut moves = flights(before, attack, so_far, altitude);
        if moves.is_empty() || altitude.is_none_or(|altitude| altitude == Feet(0)) {
            moves.splice(..0, walks(before, attack, &Vec::from_iter(so_far.iter().map(|place| place.at))));
        }
        if moves.is_empty() && altitude.is_some() {
            moves = flights(before, attack, so_far, None);
        }
        let staged = moves.into_iter().filter_map(|walk| {
            copy.restore(&start);
            let there = arrive(&mut copy, &walk).map(|who| copy.fighter(who)).filter(|it| it.legal(attack).is_ok())?;
            let provokes = [rules.provokes(before, &walk), rules.provokes(there, attack)].concat();
            let remarks = rules.remarks(there, attack);
            Some((Approach { walk, attack: attack.clone(), provokes, remarks }, copy.snapshot()))
        });
        let mut staged: Vec<_> = staged.take_while(|_| !self.cancel.is_cancelled()).collect();
        let fewest = staged.iter().map(|(it, _)| it.provokes.len()).min()?;
        staged.retain(|(it, _)| it.provokes.len() == fewest);

        let weighed = staged.into_iter().take(WEIGHED).filter_map(|(approach, arrival)| {
            copy.restore(&arrival);
            Some((approach, self.act(&mut copy, attack).ok()?))
        });
        // Odds that are so far from whole, as with a frightful presence, cannot tell one square from the next.
        let mut is_telling = true;
        let weighed = weighed.take_while(|it| std::mem::replace(&mut is_telling, it.1.unexplored < TOO_VAGUE));
        let weighed: Vec<_> = weighed.collect();
        let most = weighed.iter().map(|(_, odds)| odds.subject_fate().mean_loss()).fold(f64::EPSILON, f64::max);
        let worth = |odds: &super::Odds| {
            let fate = odds.subject_fate();
            odds.hit + fate.out + fate.falls + fate.mean_loss() / most
        };
        let best = weighed.iter().map(|(_, odds)| worth(odds)).fold(0.0, f64::max);
        let good = weighed.into_iter().filter(|(_, odds)| worth(odds) + odds.unexplored > best - MUCH_THE_SAME);
        let length = |walk: &Action| (rules.distance(before, walk), !is_a_step(walk), as_the_crow_flies(before, walk));
        let drawbacks = |walk: &Action| match &walk.aim {
            Aim::Course(places) => places.last().zip(attack.target()).map(|(&end, it)| drawbacks(before, end, it)),
            _ => None,
        };
        good.map(|(approach, _)| approach).min_by_key(|it| (drawbacks(&it.walk), length(&it.walk)))
    }
}

/// It spends no action, so it is better than a walk to the same square.
fn is_a_step(walk: &Action) -> bool {
    walk.verb == Verb::Move(Gait::Adjust)
}

/// Squared. Of two walks that cost the same, it is less for the straight one.
fn as_the_crow_flies(who: Fighter, walk: &Action) -> Option<i32> {
    let (Aim::Path(path), from) = (&walk.aim, who.footprint().at) else { return None };
    path.last().map(|to| i32::from(to.x - from.x).pow(2) + i32::from(to.y - from.y).pow(2))
}

/// The legal moves that leave an action, and end where the attack would reach. The likeliest and shortest come first.
fn walks(who: Fighter, attack: &Action, so_far: &[Square]) -> Vec<Action> {
    let (rules, budget) = (who.rules(), who.rules().budget(who));
    let weapon = if let Verb::Attack(weapon) = attack.verb { Some(weapon) } else { rules.weapon(who) };
    let (Some(weapon), Some(target)) = (weapon, attack.target()) else { return Vec::new() };
    let mut found = Vec::new();
    for gait in [Gait::Adjust, Gait::Walk].into_iter().filter(|&gait| who.available(Verb::Move(gait)).is_ok()) {
        let pace = rules.pace(who, gait);
        let pace = Pace { limit: if gait == Gait::Walk { budget.approach } else { pace.limit }, ..pace };
        // The usual way goes round guarded squares even if that takes the action too. The straight one may not.
        let is_taken = |at| who.enemies().any(|enemy| enemy.footprint().overlaps(who.footprint().moved_to(at)));
        let straight =
            std::cell::LazyCell::new(|| Paths::search(who.map(), who.footprint(), budget.remainder, pace, &is_taken));
        let usual = rules.paths(who, gait, so_far);
        for at in usual.reached().filter(|&at| at != who.footprint().at) {
            let Ok(appraisal) = rules.appraise(who, who.footprint().moved_to(at), weapon, who.other(target)) else {
                continue;
            };
            let is_short = usual.cost(at).is_some_and(|cost| cost.feet() <= pace.limit);
            let path = if is_short { usual.path(at) } else { straight.path(at).filter(|_| so_far.is_empty()) };
            let walk = path.map(|path| gait.along([so_far, &path].concat())).filter(|walk| who.legal(walk).is_ok());
            found
                .extend(walk.map(|walk| (-appraisal.hits * appraisal.damage.max(1), rules.distance(who, &walk), walk)));
        }
    }
    found.sort_by_key(|&(odds, distance, _)| (odds, distance));
    found.into_iter().map(|(.., walk)| walk).collect()
}

/// Of a place to fly to: that it would land or take off unasked, and that its target could strike back.
fn drawbacks(who: Fighter, there: Footprint, target: CreatureId) -> [bool; 2] {
    [there.height.is_some() != who.is_flying(), who.rules().threatens(who.other(target), there)]
}

/// As [`walks`], through the air or up out of the earth. None of them leaves it to stall.
fn flights(who: Fighter, attack: &Action, so_far: &[Footprint], altitude: Option<Feet>) -> Vec<Action> {
    let (rules, map, body) = (who.rules(), who.map(), who.footprint());
    let weapon = if let Verb::Attack(weapon) = attack.verb { Some(weapon) } else { rules.weapon(who) };
    let (Some(weapon), Some(target)) = (weapon, attack.target().map(|id| who.other(id))) else { return Vec::new() };
    let (gait, speed) = match map.is_buried(body) {
        true => (Gait::Burrow, who.speeds().burrow),
        false => (Gait::Fly, who.fly_speed()),
    };
    let Some(courses) = who.available(Verb::Move(gait)).ok().and_then(|()| who.courses(gait, so_far)) else {
        return Vec::new();
    };
    let places: Vec<Footprint> = match rules.reach(who, weapon).filter(|_| who.weapon(weapon).missile.is_none()) {
        Some(reach) => {
            let (theirs, far) = (target.place(), reach.far.squares());
            let heights = theirs.elevation.squares() - far - i32::from(body.side) + 1..theirs.top().squares() + far;
            let squares =
                body.near(target.footprint(), far as i16).squares().filter(|&at| map.holds(body.moved_to(at)));
            let column = |at| heights.clone().map(move |it| body.moved_to(at).at_height(Feet::from_squares(it)));
            squares.flat_map(column).map(|there| map.alighted(there)).collect()
        }
        None => {
            courses.at_altitude(altitude.unwrap_or(who.altitude().max(Feet(0)))).into_iter().map(|it| it.0).collect()
        }
    };
    let ranked = |there: Footprint| {
        let course = courses.to(there).filter(|course| course.cost.feet() <= speed)?;
        let appraisal = rules.appraise(who, there, weapon, target).ok()?;
        Some((
            (course.is_risky, -appraisal.hits * appraisal.damage.max(1), drawbacks(who, there, target.id), course.cost),
            there,
        ))
    };
    let is_wanted = |&there: &Footprint| there != body && altitude.is_none_or(|it| it == map.altitude(there));
    let mut found: Vec<_> = places.into_iter().filter(is_wanted).filter_map(ranked).collect();
    found.sort_by_key(|&(rank, _)| rank);
    // One that can fly on after its blow need not have flown far enough before it.
    let stays_up = |flight| if who.talents().flies_by { Some(flight) } else { who.prolong(flight) };
    let ways = found.into_iter().take(FLOWN).flat_map(|(_, there)| [(Gait::Adjust, there), (gait, there)]);
    ways.filter_map(|(gait, there)| stays_up(who.course_to(gait, so_far, there).ok()?)).collect()
}

/// Makes the move, with nobody reacting and every die in its favour. Gives the mover, if it is still its turn.
fn arrive(battle: &mut Battle, walk: &Action) -> Option<CreatureId> {
    let Ok(Question::Turn(who)) = battle.advance() else { return None };
    battle.answer(Answer::Act(walk.clone())).ok()?;
    loop {
        let answer = match battle.advance().ok()? {
            Question::Turn(next) => return (next == who).then_some(who),
            Question::Prompt(_) => Answer::Accept(false),
            Question::Roll(roll) => {
                Answer::Rolled(roll.dice.showing(if roll.who == who { roll.dice.most() } else { roll.dice.least() })?)
            }
        };
        battle.answer(answer).ok()?;
    }
}
