//! `swimming` and `drowning` as all rulesets have them: going under, coming up, and the count of held breath.
//!
//! A ruleset handles [`Treads`] and [`Gasps`], and gives the price of a dive.

use crate::battle::water::UNDER_WATER;
pub use crate::battle::water::{DIVE, SURFACE};
use crate::grid::Pace;
use crate::rules::common::prelude::*;

pub const SWIMMING: RuleId = "swimming";
pub const DROWNING: RuleId = "drowning";

/// Its turn is ending in deep water. The ruleset says whether it stays up, and calls [`hold_breath`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Treads(pub CreatureId);

/// It has gone this many rounds, from 1, past the end of its breath.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gasps(pub CreatureId, pub i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Dries(CreatureId);

/// The verbs of one that has a swim speed, and so chooses when it is under.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dives;

/// All that going under or coming up can change.
pub type Plunging = (Position, Swimmer);

pub trait DiveCost: Copy {
    /// Where movement is counted in feet, it takes 5 of those besides.
    const DIVE: Self;
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Swimmer>("swimmer", |it, _| it.held >= 0 && it.drowning >= 0).on(dives);
    rulebook.on(|In(Dries(who)): In<Dries>, mut fight: FightMut<Swimmer>| *fight.edit(who) = Swimmer::default());
}

/// Call as any turn ends.
pub fn end_turn(who: Fighter, flow: &mut Flow) {
    if (who.is_afloat() || is_stranded(who)) && !targeting::is_out(who) && who.berth() != Some(Berth::Swallowed) {
        flow.then(Treads(who.id));
    } else if who.has_deep_water() && who.try_get().is_some_and(|it: &Swimmer| *it != Swimmer::default()) {
        flow.then(Dries(who.id));
    }
}

/// A plain walk's pace, with deep water in it. `limit` is how far one of its listed speeds could still take it.
pub fn pace(who: Fighter, gait: Gait, pace: Pace, slowness: u8, limit: impl Fn(Feet) -> Feet) -> Pace {
    match who.has_deep_water() && !gait.leaves_the_ground() {
        false => pace,
        true if who.has_swim_speed() => {
            Pace { limit: limit(who.rules().shape(who).speed), ..pace }.swimming_up_to(limit(who.speeds().swim))
        }
        true => pace.swimming(slowness),
    }
}

/// It can breathe only the deep water that it is out of.
pub fn is_stranded(who: Fighter) -> bool {
    who.has_deep_water() && !who.is_afloat() && who.has_quality(crate::content::Quality::CannotBreatheAir)
}

pub fn needs_air(creature: &Creature) -> bool {
    use CreatureType::{Construct, Elemental, Undead};
    !creature.breathes_water && !matches!(creature.creature_type, Construct | Elemental | Undead)
}

pub fn set_submerged(mut fight: Lens<Plunging>, flow: &mut Flow, who: CreatureId, submerged: bool) {
    let fighter = fight.fighter(who);
    if fighter.is_submerged() != submerged {
        let position = Position { submerged, ..fighter.position() };
        fight.set(who, position);
        let swimmer = fight.edit::<Swimmer>(who);
        (swimmer.held, swimmer.drowning) = (0, 0);
        flow.record(SWIMMING, Happening::Condition { who, word: UNDER_WATER, on: submerged });
    }
}

/// Where swimming takes no check: it goes under if it `sinks`, and otherwise comes up unless it has chosen to dive.
pub fn float(mut fight: Lens<Plunging>, flow: &mut Flow, who: CreatureId, sinks: bool) {
    if sinks || !fight.fighter(who).has_swim_speed() {
        set_submerged(fight.lens(), flow, who, sinks);
    }
}

/// One round, if it is under water. Exerting itself uses the breath of two, and the unconscious have none.
pub fn hold_breath(mut fight: Lens<(Clock, Swimmer)>, flow: &mut Flow, who: CreatureId, exerts: bool) {
    let fighter = fight.fighter(who);
    let Some(most) = fighter.rules().breath(fighter).filter(|_| fighter.is_submerged() || is_stranded(fighter)) else {
        return;
    };
    let held = match fighter.get::<Swimmer>().held {
        held if held < most && fighter.is_active() => (held + 1 + i32::from(exerts)).min(most),
        held => held.max(most) + 1,
    };
    // The fight has not stalled while someone is drowning.
    if fighter.is_active() && (held > most || !fighter.has_swim_speed()) {
        stalemate::note_effort(fight.lens());
    }
    fight.edit::<Swimmer>(who).held = held;
    if held > most {
        flow.then(Gasps(who, held - most));
    } else if !fight.fighter(who).has_swim_speed() {
        flow.record(DROWNING, tells(who, "holds its breath; rounds left: {n}", most - held));
    }
}

pub fn is_drowning(who: Fighter) -> bool {
    (who.is_submerged() || is_stranded(who)) && who.get::<Swimmer>().drowning > 0
}

/// One more round of drowning, which it gives the number of.
pub fn drown(mut fight: Lens<Swimmer>, flow: &mut Flow, who: CreatureId) -> i32 {
    let swimmer = fight.edit::<Swimmer>(who);
    swimmer.drowning += 1;
    let text = if swimmer.drowning == 1 { "begins to drown" } else { "is drowning" };
    flow.open(DROWNING, Happening::Note { who, text });
    swimmer.drowning
}

/// Brings one of its pools down to `now`, with no blow.
pub fn drain(who: Fighter, flow: &mut Flow, pool: usize, now: i32) {
    if who.pools()[pool].is_some_and(|it| it.now > now) {
        flow.then(SetPool { who: who.id, pool, now });
    }
}

/// Where it is, if that is in the water or the earth.
pub fn condition(who: Fighter) -> Option<Condition> {
    let (name, badge, rule) = match who.breath_left() {
        _ if who.is_buried() => ("Under ground".to_owned(), "earth", burrowing::RULE),
        _ if !who.is_afloat() || who.life() == Life::Dead => return None,
        _ if !who.is_submerged() => ("Swimming".to_owned(), "water", SWIMMING),
        _ if is_drowning(who) => ("Drowning".to_owned(), "warning", DROWNING),
        None => ("Under water".to_owned(), "water", SWIMMING),
        Some(0) => ("Under water, out of breath".to_owned(), "warning", DROWNING),
        Some(1) => ("Under water, breath for 1 round".to_owned(), "warning", DROWNING),
        Some(rounds) => (format!("Under water, breath for {rounds} rounds"), "water", DROWNING),
    };
    Some(Condition::new(&name, Some(badge), rule))
}

/// Whether a move on foot starts in deep water, or enters any.
pub fn is_crossed(who: Fighter, action: &Action) -> bool {
    let may_swim = who.has_deep_water() && !who.walks_on_water();
    let (true, Verb::Move(gait), Aim::Path(path)) = (may_swim, action.verb, &action.aim) else {
        return false;
    };
    who.is_afloat() || path.iter().any(|&at| who.map().is_afloat(who.body(gait).moved_to(at)))
}

fn next_verb(who: Fighter) -> Option<Verb> {
    (who.is_afloat() && who.has_swim_speed()).then(|| Verb::Own(if who.is_submerged() { SURFACE } else { DIVE }, 0))
}

impl<Cost: DiveCost> Family<Cost> for Dives {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(next_verb(who));
    }

    fn profile(&self, _: Fighter, _: Verb) -> Profile<Cost> {
        Profile::new(Cost::DIVE, AimKind::Nothing, SWIMMING)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let next = next_verb(who).ok_or(Refusal("That takes a swim speed, and deep water."))?;
        require(verb == next, if who.is_submerged() { "It is under water already." } else { "It is at the surface." })?;
        who.available(Verb::Move(Gait::Walk))?;
        let has_feet = who.try_get::<Moved>().is_none() || walk::left(who, who.rules().speed(who)) >= Feet::SQUARE;
        require(has_feet, "It has no movement left.")
    }
}

fn dives(In(Does(_, who, action)): In<Does<Dives>>, mut fight: FightMut<(Moved, Plunging)>, mut flow: Flow) {
    if fight.fighter(who).try_get::<Moved>().is_some() {
        walk::spend(fight.lens(), who, Feet::SQUARE);
    }
    set_submerged(fight.lens(), &mut flow, who, action.verb == Verb::Own(DIVE, 0));
}
