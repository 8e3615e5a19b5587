//! `swimming`: the round's Swim check, the pace that it buys, and a fall into water.

use crate::rules::common::stalemate;
use crate::rules::common::water::{self, DiveCost, Plunging, SWIMMING, Treads};
use crate::rules::d20::prelude::*;

/// Without a swim speed, a swim covers this much less than a walk.
const SLOWNESS: u8 = 4;

/// Water takes this much of a fall harmlessly, and makes as much again nonlethal.
pub const SOFTENED: Feet = Feet(20);

/// The round's check, in the course of a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strokes {
    pub who: CreatureId,
    /// It has squares still to go, which a failure costs it.
    pub goes_on: bool,
}

/// What a fall into water does without wounding.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Smack(CreatureId, Feet);

impl DiveCost for Cost {
    const DIVE: Cost = Cost::Move;
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(strokes).on(treads).on(smack);
}

fn test(who: Fighter) -> Test {
    Test::skill(who, Skill::Swim, Terms::of("calm water", 10))
}

/// In deep water, with no swim speed.
pub fn is_struggling(who: Fighter) -> bool {
    who.is_afloat() && !who.has_swim_speed()
}

/// Whether it passed this round's check, if it has made it.
fn verdict(who: Fighter) -> Option<bool> {
    who.get::<Swimmer>().check.filter(|&(round, _)| round == who.clock().round).map(|(_, passed)| passed)
}

pub fn is_due(who: Fighter) -> bool {
    is_struggling(who) && verdict(who).is_none() && !is_helpless(who)
}

/// It has yet to pass a check, or has failed its last.
pub fn is_off_balance(who: Fighter) -> bool {
    is_struggling(who) && who.get::<Swimmer>().check.is_none_or(|(_, passed)| !passed)
}

fn takes_a_swim_speed(gait: Gait) -> bool {
    matches!(gait, Gait::Adjust | Gait::Run | Gait::Evade)
}

pub fn allows(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    let struggles = is_struggling(who);
    require(!struggles || !takes_a_swim_speed(gait), "In deep water that takes a swim speed.")?;
    require(!struggles || verdict(who) != Some(false), "It has failed this round's Swim check.")
}

/// `at` gives the gait's pace at a speed.
pub fn pace(who: Fighter, gait: Gait, on_land: Pace, at: impl FnOnce(Feet) -> Pace) -> Pace {
    match who.has_deep_water() {
        true if who.has_swim_speed() => {
            // Not even an adjustment takes a fish ashore.
            let on_land = if who.creature().speed == Feet(0) { Pace { limit: Feet(0), ..on_land } } else { on_land };
            on_land.swimming_up_to(at(scores::slowed(who, who.speeds().swim)).limit)
        }
        true if !takes_a_swim_speed(gait) => on_land.swimming(SLOWNESS),
        _ => on_land,
    }
}

/// See [`Movement::swim_effort`].
pub fn effort(who: Fighter) -> Option<u8> {
    const HOPELESS: i32 = 25;
    if who.has_swim_speed() {
        return Some(1);
    }
    let (chance, gets_anywhere) = (test(who).chance(), scores::speed(who) * 2 >= Feet::SQUARE * SLOWNESS.into());
    (chance > HOPELESS && gets_anywhere).then(|| (i32::from(SLOWNESS) * 100 / chance) as u8)
}

/// See [`Advice::peril_in_water`].
pub fn peril(who: Fighter) -> i32 {
    if who.has_swim_speed() { 0 } else { (100 - test(who).chance()).pow(2) / 140 }
}

pub fn remark(who: Fighter, action: &Action) -> Option<&'static str> {
    let is_rolled = water::is_crossed(who, action) && !who.has_swim_speed() && verdict(who).is_none();
    is_rolled.then(|| match (test(who).chance(), test(who).chance_of_failing_by(5)) {
        (0, _) => "Deep water: it cannot pass the Swim check, and will not get out",
        (_, 50..) => "Deep water: a Swim check, DC 10, and it is likely to go under",
        _ => "Deep water: a Swim check, DC 10",
    })
}

/// Nothing may be asked after it.
fn roll(mut fight: Lens<Plunging>, flow: &mut Flow, who: CreatureId) -> Asked<bool> {
    let is_under = fight.fighter(who).is_submerged();
    let check = test(fight.fighter(who)).roll_in_bands(flow, SWIMMING, 5, |fives| match (fives, is_under) {
        (None, false) => "swims",
        (None, true) => "comes up",
        (Some(_), true) => "stays under",
        (Some(0), false) => "flounders",
        (Some(_), false) => "goes under",
    })?;
    flow.because(check.event);
    let round = fight.clock().round;
    fight.edit::<Swimmer>(who).check = Some((round, check.passed));
    water::set_submerged(fight.lens(), flow, who, !check.passed && (is_under || check.bands > 0));
    Ok(check.passed)
}

fn strokes(In(step): In<Strokes>, mut fight: FightMut<(Clock, Doing, Plunging)>, mut flow: Flow) -> Asked {
    let Strokes { who, goes_on } = step;
    let could_pass = test(fight.fighter(who)).chance() > 0;
    if !roll(fight.lens(), &mut flow, who)? && goes_on {
        doing::interrupt(fight.lens(), &mut flow, who, SWIMMING, "It makes no headway.");
    }
    if could_pass {
        stalemate::note_effort(fight.lens());
    }
    Ok(())
}

fn treads(In(Treads(who)): In<Treads>, mut fight: FightMut<(Clock, Plunging)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    // Its turn is still to come.
    if timing::is_delaying(fighter) {
        return Ok(());
    }
    let exerts = fighter.is_submerged() && can_act(fighter) && !fighter.get::<Actions>().standard;
    if is_helpless(fighter) {
        water::set_submerged(fight.lens(), &mut flow, who, true);
    } else if is_due(fighter) {
        roll(fight.lens(), &mut flow, who)?;
    }
    water::hold_breath(fight.lens(), &mut flow, who, exerts);
    Ok(())
}

/// The part of a fall into deep water that is not lethal.
pub fn splash(flow: &mut Flow, who: CreatureId, depth: Feet) {
    flow.note(SWIMMING, who, "lands in deep water, which softens the fall");
    flow.then(Smack(who, (depth - SOFTENED).clamp(Feet(0), SOFTENED)));
}

fn smack(In(Smack(who, depth)): In<Smack>, fight: Fight, mut flow: Flow) -> Asked {
    let dice = Dice::new((depth.0 / 10) as u16, 3);
    if dice.count > 0 && fight.fighter(who).life() != Life::Dead {
        let (rolled, damage) = flow.roll(who, "Falling damage", dice, |total| total)?;
        flow.record(SWIMMING, Happening::Damage { who, rolled, terms: Terms::default() });
        flow.then(Harm { source: Source::Impact, nonlethal: true, ..Harm::blow(who, damage, None) });
    }
    Ok(())
}

/// What makes a jump into deep water harmless.
pub fn diving_dc(height: Feet) -> Terms {
    Terms::of("a dive", 15).and("height", 5 * (height.0 / 50))
}
