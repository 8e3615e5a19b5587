//! `climbing`, `climb-burrow` and `jumping-down`: getting from one height to another without stairs.

use crate::rules::common::push::Fall;
use crate::rules::common::stalemate;
use crate::rules::d20::prelude::*;

/// A climb covers this much less than a walk.
const SLOWNESS: i32 = 4;

/// One move action on the rock.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Haul(pub CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Leap {
    pub who: CreatureId,
    pub to: Square,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Climbing>("climbing", |it, who| it.0.is_none_or(|climb| (climb.from, climb.to).fits(who)))
        .on(haul)
        .on(cling)
        .on(leap);
}

impl Climb {
    /// Below zero on the way down.
    fn rise(self, who: Fighter) -> Feet {
        who.map().elevation(self.from.moved_to(self.to)) - who.map().elevation(self.from)
    }

    fn climbed(self) -> Feet {
        Feet(self.effort.0 / SLOWNESS)
    }
}

/// The squares across the cliffs beside it that this gait can take it to.
pub fn beside(who: Fighter<'_>, gait: Gait) -> impl Iterator<Item = Square> {
    let here = who.footprint();
    let crosses = move |&way: &Direction| who.map().cliff(here, way).is_some_and(|rise| takes(gait, rise));
    Direction::STRAIGHT.into_iter().filter(crosses).map(move |way| here.at.toward(way))
}

fn takes(gait: Gait, rise: Feet) -> bool {
    gait == Gait::Climb || gait == Gait::Jump && rise < Feet(0)
}

/// How far it has climbed, and the whole height.
pub fn progress(who: Fighter) -> Option<(Feet, Feet)> {
    aloft::climb_of(who).map(|climb| (climb.climbed(), Feet(climb.rise(who).0.abs())))
}

fn climb_test(who: Fighter, rise: Feet) -> Test {
    Test::skill(who, Skill::Climb, if rise == Feet::SQUARE { Terms::of("ledge", 10) } else { Terms::of("cliff", 15) })
}

fn has_climb_speed(who: Fighter) -> bool {
    who.speeds().climb > Feet(0)
}

/// On a cliff, and with no limb to spare for its defense.
pub fn is_exposed(who: Fighter) -> bool {
    aloft::is_climbing(who) && !has_climb_speed(who)
}

/// The walk that one good move on the rock stands for.
fn exertion(who: Fighter) -> Feet {
    if has_climb_speed(who) { scores::slowed(who, who.speeds().climb) * SLOWNESS } else { scores::speed(who) }
}

/// The walk that takes as long on average, if it can be done at all.
pub fn effort(who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
    let (speed, Feet(each)) = (scores::speed(who), exertion(who));
    if !takes(gait, rise) || speed == Feet(0) || each == 0 {
        return None;
    }
    if gait == Gait::Jump {
        return Some(speed);
    }
    let test = climb_test(who, rise);
    let passes = if has_climb_speed(who) { 20 } else { (21 + test.bonus.total() - test.dc()).min(20) };
    let moves = (rise.0.abs() * SLOWNESS + each - 1) / each;
    (passes > 0).then(|| Feet(speed.0 * moves * 20 / passes))
}

/// Takes hold of the cliff, or keeps the hold that it has there.
pub fn take_hold(mut fight: Lens<Climbing>, who: CreatureId, to: Square) {
    let fighter = fight.fighter(who);
    let fresh = Climb { from: fighter.footprint(), to, effort: Feet(0) };
    let climb = aloft::climb_of(fighter).filter(|climb| climb.to == to).unwrap_or(fresh);
    *fight.edit(who) = Climbing(Some(climb));
}

/// Any action but climbing on gives up the climb.
pub fn before(mut fight: Lens<Climbing>, flow: &mut Flow, who: CreatureId, verb: Verb) {
    if verb != Verb::Move(Gait::Climb) {
        if aloft::is_climbing(fight.fighter(who)) {
            flow.note("climbing", who, "gives up the climb");
        }
        *fight.edit(who) = Climbing(None);
    }
}

fn haul(In(Haul(who)): In<Haul>, mut fight: FightMut<(Climbing, Clock, Position)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some(climb) = aloft::climb_of(fighter) else { return Ok(()) };
    let (rise, further) = (climb.rise(fighter), Climb { effort: climb.effort + exertion(fighter), ..climb });
    let arrives = further.climbed().0 >= rise.0.abs();
    let outcome = |fives| match fives {
        None if arrives => "gets there",
        None => "climbs part of the way",
        Some(0) => "gets no farther",
        Some(_) => "slips",
    };
    let test = (!has_climb_speed(fighter)).then(|| climb_test(fighter, rise));
    let check = test.map(|test| test.roll_in_bands(&mut flow, "climbing", 5, outcome)).transpose()?;
    if check.is_none() && !arrives {
        flow.note("climb-burrow", who, outcome(None));
    }
    stalemate::note_effort(fight.lens());
    if let Some(check) = check.as_ref().filter(|check| check.bands > 0) {
        flow.because(check.event);
        slip(fight.lens(), &mut flow, who, climb);
    } else if check.is_some_and(|check| !check.passed) {
        *fight.edit(who) = Climbing(Some(climb).filter(|climb| climb.effort > Feet(0)));
    } else if arrives {
        *fight.edit(who) = Climbing(None);
        cross(fight.lens(), &mut flow, who, climb.to, "climbing");
    } else {
        *fight.edit(who) = Climbing(Some(further));
    }
    Ok(())
}

fn cling(In(Cling(who, climb)): In<Cling>, mut fight: FightMut<(Climbing, Doing, Position)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if fighter.footprint() != climb.from || fighter.is_gone() || fighter.get::<Climbing>().0.is_none() {
        return Ok(());
    }
    let (can_hold, test) =
        (!is_helpless(fighter) && aloft::is_climbing(fighter), climb_test(fighter, climb.rise(fighter)));
    if !can_hold || !has_climb_speed(fighter) && test.fails(&mut flow, "climbing", ["holds on", "loses its hold"])? {
        doing::abandon(fight.lens(), who);
        slip(fight.lens(), &mut flow, who, climb);
    }
    Ok(())
}

/// It falls from the height that it has reached to the foot of the cliff.
fn slip(mut fight: Lens<(Climbing, Position)>, flow: &mut Flow, who: CreatureId, climb: Climb) {
    let rise = climb.rise(fight.fighter(who));
    *fight.edit(who) = Climbing(None);
    let depth = if rise > Feet(0) { climb.climbed() } else { Feet(-rise.0) - climb.climbed() };
    if rise < Feet(0) {
        cross(fight.lens(), flow, who, climb.to, "climbing");
    }
    if depth >= Feet::SQUARE {
        flow.open("climbing", Happening::Falls { who, depth, chasm: false });
        flow.then(Fall { who, depth });
    }
}

fn leap(In(Leap { who, to }): In<Leap>, mut fight: FightMut<Position>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let height = fighter.place().elevation - fighter.map().elevation(fighter.footprint().moved_to(to));
    let bonus = |skill| scores::skill(fighter, skill).total();
    let dives = fighter.map().is_afloat(fighter.footprint().moved_to(to));
    let (skill, dc, spared, success) = match dives {
        true => (Skill::Swim, swimming::diving_dc(height), height, "dives cleanly"),
        false => (Skill::Jump, Terms::of("jumping down", 15), Feet(10), "takes 10 ft off the fall"),
    };
    let tumbles = tumbling::can_tumble(fighter).is_ok() && bonus(Skill::Tumble) > bonus(skill);
    let test = Test::skill(fighter, if tumbles { Skill::Tumble } else { skill }, dc);
    let is_safe = dives && height < swimming::SOFTENED + Feet(10);
    let passed = is_safe || test.roll(&mut flow, "jumping-down", [success, "lands badly"])?.passed;
    cross(fight.lens(), &mut flow, who, to, "jumping-down");
    let depth = height - if passed { spared } else { Feet(0) };
    if depth >= Feet(10) {
        flow.open("jumping-down", Happening::Falls { who, depth, chasm: false });
        flow.then(Fall { who, depth });
    }
    Ok(())
}

fn cross(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, to: Square, rule: RuleId) {
    let (there, watchers) = (fight.fighter(who).footprint().moved_to(to), cues::watchers(fight.fighter(who)));
    cues::arrive(fight.lens(), flow, who, there, rule, &watchers);
    room::make_room(fight.lens(), flow, who, None, rule);
}
