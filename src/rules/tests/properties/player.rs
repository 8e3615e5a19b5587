//! A player that does anything legal. It takes its verbs from the ruleset, so new ones get played.

use super::encounters::random_square;
use super::{one_in, pick};
use crate::battle::{
    Action, Aim, AimKind, Answer, Battle, Fighter, Gait, Plan, PromptKind, Question, Trigger, Verb, When,
};
use crate::dice::Generator;
use crate::grid::{Feet, Footprint, Square};

/// The actions that it tries before it ends its turn.
const TRIES: usize = 10;

pub fn random_answer(battle: &Battle, question: &Question, chance: &mut Generator) -> Answer {
    if let (Question::Turn(who), true) = (question, battle.has_secrets()) {
        return random_answer(&battle.as_known_to(battle.fighter(*who).side()), question, chance);
    }
    match question {
        Question::Turn(who) => Answer::Act(random_action(battle.fighter(*who), chance)),
        Question::Prompt(prompt) => Answer::Accept(prompt.kind == PromptKind::Draw || !one_in(chance, 4)),
        Question::Roll(roll) => Answer::Rolled(chance.roll(roll.dice)),
    }
}

fn random_action(me: Fighter, chance: &mut Generator) -> Action {
    let mut verbs = me.rules().verbs(me);
    verbs.retain(|&verb| me.available(verb).is_ok());
    // Left to an even choice, it would seldom come to blows.
    let aimed = verbs.iter().filter(|&&verb| me.rules().aim_kind(me, verb) == AimKind::Creature);
    verbs.extend(aimed.flat_map(|&verb| [verb; 3]).collect::<Vec<_>>());
    let attempt = |_| {
        let verb = match pick(chance, &verbs)? {
            Verb::Ready(Plan::Move(None)) => Verb::Ready(Plan::Move(random_path(me, Gait::Walk, chance)?.pop())),
            verb => verb,
        };
        let aim = random_aim(me, me.rules().aim_kind(me, verb), chance)?;
        Some(Action { verb, aim }).filter(|action| me.legal(action).is_ok())
    };
    (0..TRIES).find_map(attempt).unwrap_or(Verb::EndTurn.unaimed())
}

fn random_aim(me: Fighter, kind: AimKind, chance: &mut Generator) -> Option<Aim> {
    Some(match kind {
        AimKind::Nothing => Aim::Nothing,
        AimKind::Creature if one_in(chance, 4) => {
            Aim::among(&[random_other(me, chance)?.id, random_other(me, chance)?.id])
        }
        AimKind::Creature => Aim::Creature(random_other(me, chance)?.id),
        AimKind::Path(gait) if gait.leaves_the_ground() || me.is_flying() => random_course(me, gait, chance)?,
        AimKind::Path(gait) if me.fly_speed() > Feet(0) && one_in(chance, 3) => random_course(me, gait, chance)?,
        AimKind::Path(gait) => Aim::Path(random_path(me, gait, chance)?.into()),
        AimKind::Door => Aim::Door(pick(chance, &me.map().doors_beside(me.footprint()))?),
        AimKind::Square if one_in(chance, 4) => Aim::Square(random_square(chance, me.map())),
        AimKind::Square => Aim::onto(random_other(me, chance)?.footprint()),
        AimKind::Trigger => {
            let squares = Footprint::new(random_square(chance, me.map()), 2).squares();
            let enters = When::Enters(squares.filter(|&square| me.map().contains(square)).collect());
            let when = pick(
                chance,
                &[
                    When::Moves,
                    When::ComesWithinReach,
                    enters,
                    When::ComesIntoSight,
                    When::Attacks,
                    When::Casts,
                    When::Acts,
                ],
            )?;
            let enemy = random_other(me, chance).filter(|_| one_in(chance, 3)).map(|enemy| enemy.id);
            Aim::Trigger(Trigger { enemy, when })
        }
    })
}

/// Mostly an enemy, and now and then a friend or a body.
fn random_other<'w>(me: Fighter<'w>, chance: &mut Generator) -> Option<Fighter<'w>> {
    let others: Vec<_> = if one_in(chance, 8) { me.others().chain([me]).collect() } else { me.enemies().collect() };
    pick(chance, &others)
}

/// To somewhere near itself or another, a little higher or lower; sometimes by way of a waypoint, or with a loop.
fn random_course(me: Fighter, gait: Gait, chance: &mut Generator) -> Option<Aim> {
    let place = |chance: &mut Generator| {
        let near = random_other(me, chance).filter(|_| one_in(chance, 2)).unwrap_or(me);
        let at = pick(chance, &me.compass().around(me.footprint(), near.footprint(), 2).collect::<Vec<_>>())?;
        let height = near.place().elevation + Feet::from_squares(chance.below(7) as i32 - 2);
        Some(if one_in(chance, 3) { at.grounded() } else { at.at_height(height) })
    };
    let (via, to) = (Vec::from_iter(place(chance).filter(|_| one_in(chance, 5))), place(chance)?);
    let action = me.course_to(gait, &via, to).ok()?;
    Some(if one_in(chance, 4) { action } else { me.prolong(action.clone()).unwrap_or(action) }.aim)
}

/// To anywhere, or as near as it can get to someone; sometimes by way of a waypoint.
fn random_path(me: Fighter, gait: Gait, chance: &mut Generator) -> Option<Vec<Square>> {
    let mut path = Vec::new();
    for _ in 0..1 + usize::from(one_in(chance, 5)) {
        let reached: Vec<Square> = me.rules().paths(me, gait, &path).reached().collect();
        let to = match random_other(me, chance).filter(|_| !one_in(chance, 3)) {
            Some(other) => reached.into_iter().min_by_key(|&at| {
                let (x, y) = me.footprint().moved_to(at).gap(other.footprint());
                x.max(y)
            }),
            None => pick(chance, &reached),
        };
        path = me.rules().route(me, gait, &path, to?).ok()?;
    }
    Some(path)
}
