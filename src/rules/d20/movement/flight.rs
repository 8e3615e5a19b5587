//! `flight`, `stalling`, `dive` and `flyby-attack`: what the air costs, and what it takes to stay in it.

use crate::content::Maneuverability;
use crate::grid::{Map, Passage};
use crate::rules::common::flight::{Plummets, Stalls, can_fly as is_able};
pub use crate::rules::common::flight::{alight, check, condition, on_the_ground};
use crate::rules::common::posture;
use crate::rules::d20::prelude::*;

/// A shorter fall leaves no time to recover.
const TIME_TO_RECOVER: Feet = Feet(20);

/// `levitation`: how far a move action takes it.
const LEVITATION: Feet = Feet(20);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(stalls);
}

fn is_wingless(who: Fighter) -> bool {
    who.speeds().wingless
}

/// It has a fly speed, and a light load and no bonds to go with it.
pub fn has_wings(who: Fighter) -> bool {
    let is_free = || gear::bonds(who) == Bonds::Free || is_wingless(who) && gear::bonds(who) == Bonds::Bound;
    who.speeds().fly > Feet(0) && scores::load(who) == Load::Light && is_free()
}

pub fn speed(who: Fighter) -> Feet {
    if has_wings(who) { scores::slowed(who, who.speeds().fly) } else { Feet(0) }
}

/// In the air, or else on land or in the water.
pub fn present_speed(who: Fighter) -> Feet {
    if who.is_flying() { speed(who) } else { routes::speed_at(who, who.footprint()) }
}

/// Whether it can stay in one place in the air.
pub fn hovers(who: Fighter) -> bool {
    is_wingless(who) || who.speeds().maneuverability > Maneuverability::Average || who.creature().has(&Feat::Hover)
}

/// Nothing can knock it prone just now.
pub fn floats(who: Fighter) -> bool {
    who.is_flying() && is_wingless(who)
}

pub fn stays_up(who: Fighter) -> bool {
    who.posture() == Posture::Standing && could_recover(who)
}

fn could_recover(who: Fighter) -> bool {
    speed(who) > Feet(0) && if is_wingless(who) { who.is_active() } else { !is_helpless(who) }
}

/// What would be left of its minimum move after these places.
pub fn owed(who: Fighter, after: &[Footprint]) -> Feet {
    // It hangs from whoever has hold of it, or clings to someone on the ground.
    let is_borne = || clinch::all(who).any(|hold| hold.grip.is_none() || !who.other(hold.other).is_flying());
    if who.speeds().fly == Feet(0) || hovers(who) || is_borne() {
        return Feet(0);
    }
    let flown = who.map().length(who.footprint(), after, who.get::<Actions>().flown).feet();
    (Feet::from_squares((speed(who).squares() + 1) / 2) - flown).max(Feet(0))
}

/// The part of a move that it has made, if it has since taken its standard action and may fly on.
pub fn flyby(who: Fighter) -> Option<Travelled> {
    let actions = who.get::<Actions>();
    actions.flyby.filter(|_| !actions.standard && who.is_flying())
}

pub fn can_fly(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    is_able(who)?;
    let is_steady = who.is_flying() && hovers(who);
    require(gait != Gait::Adjust || is_steady, "Only a flier that can hover adjusts in the air.")?;
    require(matches!(gait, Gait::Fly | Gait::Adjust | Gait::Withdraw | Gait::Run), "It is in the air.")?;
    moves::is_free_to(who, gait)
}

pub fn passage(who: Fighter, gait: Gait) -> Option<Passage> {
    can_fly(who, gait).ok()?;
    let (speed, spent) = (speed(who), who.get::<Actions>().remainder);
    let mut usual = Passage::winged(speed, spent);
    if who.speeds().maneuverability == Maneuverability::Perfect {
        usual.rise = 2;
    }
    if who.has_quality(Quality::Levitating) && speed <= LEVITATION && is_wingless(who) {
        let limit = LEVITATION * actions::moves_left(who);
        return (gait == Gait::Fly).then_some(Passage { limit, rise: 2, dive: 2, is_upright: true, ..usual });
    }
    Some(match (gait, flyby(who)) {
        (Gait::Fly, Some(spent)) => Passage { spent, ..usual },
        (Gait::Fly, None) => Passage { limit: speed * actions::moves_left(who), ..usual },
        (Gait::Withdraw, _) => Passage { limit: speed * routes::moves_in_a_turn(who), ..usual },
        (Gait::Run, _) => Passage { limit: speed * routes::moves_in_a_run(who), is_straight: true, ..usual },
        _ => Passage { limit: routes::pace(who, gait).limit, dive: 2, ..usual },
    })
}

/// Whether a charge through these places is long and steep enough to be a dive.
pub fn is_a_dive(map: &Map, from: Footprint, places: &[Footprint]) -> bool {
    let descends = |&end: &Footprint| map.elevation(from) - map.elevation(end) >= Feet(10);
    map.is_aloft(from)
        && places.last().is_some_and(descends)
        && map.length(from, places, Travelled::default()).feet() >= Feet(30)
}

/// What a dive doubles.
pub fn is_claw(weapon: &Weapon) -> bool {
    let name = weapon.name.to_lowercase();
    gear::is_natural(weapon) && (name.contains("claw") || name.contains("talon"))
}

/// What a player should know of an action by a creature that flies.
pub fn remarks(who: Fighter, action: &Action) -> impl Iterator<Item = &'static str> {
    let dives = matches!(action.verb, Verb::Charge(id) if is_claw(who.weapon(id)) && is_a_dive(who.map(), who.footprint(), &D20.course_of(who, action)));
    let stalls = match action.verb {
        _ if who.speeds().fly == Feet(0) || !who.would_stall(action) => None,
        Verb::Delay => None,
        Verb::EndTurn => Some("It has not flown half its speed, and will stall"),
        verb if verbs::profile(who, verb).cost == Cost::FullRound => Some("It will stall as its turn ends"),
        _ => None,
    };
    dives.then_some("A dive, for double damage").into_iter().chain(stalls)
}

/// What it still owes, while it is its turn.
pub fn debt(who: Fighter) -> Option<Condition> {
    let owed = (who.is_flying() && who.clock().current() == Some(who.id)).then(|| owed(who, &[]));
    owed.filter(|&owed| owed > Feet(0))
        .map(|owed| Condition::new(&format!("Must fly {owed} more, or land"), None, "stalling"))
}

/// Call as its turn ends. A turn that is lost to surprise or put off is no turn.
pub fn check_speed(who: Fighter, flow: &mut Flow) {
    if who.is_flying()
        && !who.is_gone()
        && owed(who, &[]) > Feet(0)
        && !timing::is_surprised(who)
        && !timing::is_delaying(who)
    {
        flow.open(
            "stalling",
            Happening::Tells { who: who.id, text: "has not flown half its speed, and stalls", target: None, n: 0 },
        );
        flow.then(Stalls(who.id));
    }
}

fn stalls(In(Stalls(who)): In<Stalls>, mut fight: FightMut<Posture>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let has_time = can_act(fighter) && fighter.map().drop_from(fighter.footprint()) >= TIME_TO_RECOVER;
    let mut recovers = could_recover(fighter) && is_wingless(fighter);
    if !recovers && could_recover(fighter) && has_time {
        let save = Test::save(fighter, Save::Reflex, Terms::of("stalling", 20));
        let save = save.roll(&mut flow, "stalling", ["catches itself", "cannot catch itself"])?;
        flow.because(save.event);
        recovers = save.passed;
    }
    if recovers {
        posture::set(fight.lens(), &mut flow, who, Posture::Standing, "stalling");
    } else {
        flow.then(Plummets(who));
    }
    Ok(())
}
