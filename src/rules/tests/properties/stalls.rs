//! No fight is drawn while someone could still get at an enemy and hurt it, or get to its goal.
//!
//! What is possible is worked out here from the map alone, apart from the search that the opponent follows.

use rustc_hash::FxHashSet;

use super::courses::flood;
use super::{for_each_case, random_encounter};
use crate::battle::{Battle, Event, Fighter, Gait, Happening, Outcome, Verb};
use crate::content::Behaviour;
use crate::dice::Generator;
use crate::grid::{Direction, Feet, Footprint, Passage};
use crate::{ai, rules};

/// Everywhere that it could come to stand, with the doors open and the others where they are.
fn range(one: Fighter) -> Vec<Footprint> {
    let (rules, map) = (one.rules(), one.map().with_doors_open().unwrap_or(one.map()));
    let is_barred =
        |there: Footprint| one.enemies().any(|enemy| !one.may_pass(enemy) && map.clash(enemy.footprint(), there));
    // A fall that could kill it is no way down.
    let survives = |rise: Feet| one.pools().iter().flatten().map(|pool| pool.now).sum::<i32>() > 6 * (-rise.0 / 10);
    let (mut places, mut seen) = (vec![one.footprint()], FxHashSet::from_iter([one.footprint()]));
    if one.fly_speed() > Feet(0) && one.footprint().side == one.size().side() && one.altitude() >= Feet(0) {
        let top = one.others().chain([one]).map(|it| it.place().top()).max().unwrap_or_default().max(Feet(20));
        let sky = flood(map, one.footprint(), Passage::winged(Feet(0), Default::default()), [Feet(0), top], |it| {
            !is_barred(it)
        });
        places.extend(sky.into_keys().map(|there| map.alighted(there)).filter(|&there| seen.insert(there)));
    }
    let mut done = 0;
    while let Some(&here) = places.get(done).filter(|_| rules.speed(one) > Feet(0)) {
        done += 1;
        if here.height.is_some() {
            continue;
        }
        let (steps, can_stop) = (map.steps(here), rules.has_room(one, here));
        let crosses = |way: Direction, rise: Feet| {
            let takes = |gait| rules.cliff_effort(one, gait, rise).is_some();
            let has_footing = can_stop && one.spread_from(here).is_none() && rules.has_room(one, here.toward(way));
            has_footing && (takes(Gait::Climb) || takes(Gait::Jump) && survives(rise))
        };
        let goes = |&way: &Direction| {
            steps.allows(way) || steps.steps_down(way) || map.cliff(here, way).is_some_and(|rise| crosses(way, rise))
        };
        let mut next: Vec<_> = Direction::ALL.into_iter().filter(goes).map(|way| here.toward(way)).collect();
        // Nor is water that it would drown in, or could not squeeze through in a turn.
        let swims = one.has_swim_speed() || rules.swim_effort(one).is_some() && here.side == one.size().side();
        next.retain(|&there| if map.is_afloat(there) { swims } else { rules.shape(one).speed > Feet(0) });
        next.extend(map.narrowings(here).filter(|_| can_stop && here.side == one.size().side()));
        next.extend(one.spread_from(here).filter(|_| can_stop));
        places.extend(next.into_iter().filter(|&there| !is_barred(there) && seen.insert(there)));
    }
    let stays = |&there: &Footprint| rules.has_room(one, there) && one.spread_from(there).is_none();
    places.into_iter().filter(|there| *there == one.footprint() || stays(there)).collect()
}

/// What it could still do about the fight, within its orders.
fn opening(one: Fighter) -> Option<String> {
    let rules = one.rules();
    let is_idle = one.is_waiting() || one.is_at_peace() && !one.team().is_first();
    if is_idle || !one.is_fighting() || !rules.can_act(one) {
        return None;
    }
    let holds = one.placement().behaviour == Behaviour::Hold;
    for there in if holds { vec![one.footprint()] } else { range(one) } {
        if one.meets_its_goal_at(there) {
            return Some(format!("{} could get to its goal at {}", one.name(), there.at));
        }
        let carried = one.weapons().map(|(id, _)| id).filter(|&id| rules.dropped(one, id).is_none());
        for (weapon, foe) in carried.flat_map(|weapon| one.opponents().map(move |foe| (weapon, foe))) {
            if rules.appraise(one, there, weapon, foe).is_ok_and(|blow| blow.damage > 0) {
                let verb = Verb::Attack(weapon);
                return Some(format!("{} could hurt {} from {} by {verb:?}", one.name(), foe.name(), there.at));
            }
        }
    }
    None
}

/// Whether it is a blow that hurts, or that could have.
fn is_in_earnest(battle: &Battle, event: &Event) -> bool {
    match event.what {
        Happening::Attacks { who, target, .. } => battle.rules().can_hurt(battle.fighter(who), battle.fighter(target)),
        _ => matches!(event.what, Happening::Harmed { .. }),
    }
}

#[test]
fn no_fight_is_drawn_while_someone_could_get_on_with_it() {
    for_each_case(200, |ruleset, chance| {
        let mut battle = rules::start(random_encounter(ruleset, chance));
        let (mut dice, mut last_blow) = (Generator::new(1), 0);
        let Outcome { winner, rounds } = loop {
            let next = battle.advance_rolling(&mut dice);
            let events: Vec<_> = battle.take_events().collect();
            if events.iter().any(|event| is_in_earnest(&battle, event)) {
                last_blow = battle.clock().round;
            }
            match next {
                Ok(question) => battle.obey(ai::decide(&battle, &question)),
                Err(outcome) => break outcome,
            }
        };
        // Those who are still trading blows after hundreds of rounds have met, and heal as fast as they are hurt.
        let is_deadlocked = rounds >= 200 && rounds - last_blow < 10;
        if winner.is_none() && !is_deadlocked {
            assert_eq!(battle.fighters().find_map(opening), None, "in round {rounds}");
        }
    });
}
