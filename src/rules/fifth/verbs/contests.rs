//! `fifth-shove`, `fifth-grapple` and `fifth-help`: what is done hand to hand without a weapon.

use crate::battle::Maneuver::{AidAttack, BullRush, Escape, FirstAid, Grapple, Release, Trip};
use crate::content::Bonds;
use crate::content::fifth::Skill;
use crate::grid::push_direction;
use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contests;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attempt(CreatureId, Verb, Option<CreatureId>);

fn is_attached(who: Fighter) -> bool {
    matches!(who.berth(), Some(Berth::Attached | Berth::Possessing))
}

fn can_try(who: Fighter<'_>, from: Footprint, maneuver: Maneuver, target: CreatureId) -> Result<Fighter<'_>, Refusal> {
    let target = targeting::can_pick(who, target)?;
    grapple::can_touch(who, from, target)?;
    let is_beside = who.map().place(from).distance(target.place()) <= Feet::SQUARE;
    match maneuver {
        BullRush | Trip | Grapple => {
            require(target.is_active(), "The target is down already.")?;
            require(target.size().steps() <= who.size().steps() + 1, "The target is more than one size larger.")?;
            require(maneuver != Trip || target.posture() != Posture::Prone, "The target is prone already.")?;
            require(maneuver != Trip || effects::can_topple(target), "The target cannot be knocked prone.")?;
            require(who.berth().is_none(), "It is carried by another, and cannot do that.")?;
            require(maneuver != Grapple || grapple::can_be_held(target), "The target cannot be held.")?;
            require(maneuver != Grapple || !grapple::is_held_by(target, who.id), "It has hold of the target already.")
        }
        AidAttack => require(is_beside && target.is_active() && who.is_enemy(target), "Pick an enemy within 5 ft."),
        FirstAid => require(dying::is_dying(target), "The target is not dying."),
        Release => require(grapple::is_held_by(target, who.id) || is_attached(who), "It has no hold of that creature."),
        _ => Err(UNKNOWN),
    }
    .map(|()| target)
}

/// The two sides of a contest: whoever tries to change things, and whoever resists if it can.
fn sides(who: Fighter, maneuver: Maneuver, other: Fighter) -> (Test, Option<Test>) {
    let nimblest = |who: Fighter| Test::skill(who, scores::nimblest(who.creature()));
    if maneuver == Escape {
        return (nimblest(who), Some(Test::skill(other, Skill::Athletics)));
    }
    let mut own = Test::skill(who, Skill::Athletics);
    own.edge.gain(to_hit::is_helped(who, other), "The check has advantage: an ally helps");
    (own, effects::can_act(other).then(|| nimblest(other)))
}

pub fn prospect(who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
    let Verb::Maneuver(maneuver) = action.verb else { return None };
    if let Some(chance) = bodies::chance_to_escape(who).filter(|_| maneuver == Escape) {
        return Some(Prospect { chance, damage: 0 });
    }
    let other = match maneuver {
        Escape => who.other(grapple::grappler(who)?),
        _ => can_try(who, from, maneuver, action.target()?).ok()?,
    };
    let chance = match (maneuver, sides(who, maneuver, other)) {
        (FirstAid, _) => Test::skill(who, Skill::Medicine).chance(dying::STABILIZING) / 4,
        (AidAttack | Release, _) | (_, (_, None)) => 100,
        (_, (own, Some(theirs))) => own.chance_to_beat(&theirs),
    };
    Some(Prospect { chance, damage: 0 })
}

fn can_struggle(who: Fighter) -> bool {
    grapple::grappler(who).is_some() || riding::way_out(who).is_some()
}

fn can_let_go(who: Fighter) -> bool {
    grapple::held(who).is_some() || is_attached(who)
}

fn is_caught(who: Fighter) -> bool {
    effects::is_bound(who) || escape::hold(who).is_some()
}

impl Family<Cost> for Contests {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([BullRush, Trip, Grapple, AidAttack, FirstAid].map(Verb::Maneuver));
        verbs.extend(can_struggle(who).then_some(Verb::Maneuver(Escape)));
        verbs.extend(can_let_go(who).then_some(Verb::Maneuver(Release)));
        verbs.extend(is_caught(who).then_some(Verb::SlipBonds));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        let (cost, aim, rule) = match verb {
            Verb::Maneuver(BullRush | Trip) => (Cost::Swing, AimKind::Creature, "fifth-shove"),
            Verb::Maneuver(Grapple) => (Cost::Swing, AimKind::Creature, "fifth-grapple"),
            Verb::Maneuver(Escape) => (Cost::Action, AimKind::Nothing, "fifth-grapple"),
            Verb::Maneuver(Release) => (Cost::Free, AimKind::Creature, "fifth-grapple"),
            Verb::Maneuver(AidAttack) => (Cost::Action, AimKind::Creature, "fifth-help"),
            Verb::Maneuver(_) => (Cost::Action, AimKind::Creature, "death-saves"),
            _ => (Cost::Action, AimKind::Nothing, "fifth-conditions"),
        };
        Profile::new(cost, aim, rule)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Maneuver(BullRush | Trip) => weapons::has_swing(who, None),
            Verb::Maneuver(Grapple) => {
                require(grapple::held(who).is_none(), "It has hold of someone already.")?;
                weapons::has_swing(who, None)
            }
            Verb::Maneuver(Escape) => require(can_struggle(who), "Nobody has hold of it."),
            Verb::Maneuver(Release) => require(can_let_go(who), "It has hold of nobody."),
            Verb::Maneuver(AidAttack | FirstAid) => Ok(()),
            Verb::SlipBonds => require(is_caught(who), "It is not bound."),
            _ => Err(UNKNOWN),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let (Verb::Maneuver(maneuver), Some(target)) = (action.verb, action.target()) else { return Err(WRONG_AIM) };
        can_try(who, who.footprint(), maneuver, target).map(drop)
    }
}

pub fn perform(In(Does(_, who, action)): In<Does<Contests>>, mut fight: FightMut<(Actions, Clock)>, mut flow: Flow) {
    if action.verb == Verb::Maneuver(Escape) && bodies::chance_to_escape(fight.fighter(who)).is_some() {
        return flow.then(bodies::Struggles(who));
    }
    flow.then(Attempt(who, action.verb, action.target().or(grapple::grappler(fight.fighter(who)))));
    if let (Verb::Maneuver(BullRush | Trip | Grapple), Some(target)) = (action.verb, action.target()) {
        weapons::take_swing(fight.lens(), who, None);
        hiding::note_attack(fight.fighter(who), &mut flow);
        goals::note_attack(fight.lens(), &mut flow, who, target);
        ready::offer(fight.fighter(who), &mut flow, &[Deed::Attacks]);
    }
}

pub fn attempt(
    In(Attempt(who, verb, target)): In<Attempt>,
    mut fight: FightMut<(Bound, Clock, Dying, Effects, Grappled, Posture, Stance)>,
    mut flow: Flow,
) -> Asked {
    let fighter = fight.fighter(who);
    match (verb, target) {
        (Verb::Maneuver(Release), Some(target)) if fighter.is_aboard(target) => flow.then(riding::Alights(who)),
        (Verb::Maneuver(Release), Some(target)) => grapple::release(fight.lens(), &mut flow, target, who),
        (Verb::Maneuver(AidAttack), Some(target)) => fight.edit::<Stance>(target).distracted_by = Some(who),
        (Verb::Maneuver(FirstAid), Some(target)) => dying::give_first_aid(fight.lens(), &mut flow, who, target)?,
        (Verb::Maneuver(maneuver), Some(target)) => contest(fight.lens(), &mut flow, who, maneuver, target)?,
        _ if !effects::is_bound(fighter) => escape::attempt(fight.lens(), &mut flow, who)?,
        _ => {
            let dc =
                if fighter.get::<Bound>().0 == Bonds::Heavy { Terms::of("chains", 20) } else { Terms::of("rope", 17) };
            let test = Test::skill(fighter, scores::nimblest(fighter.creature()));
            let has_hope = test.chance(dc.total()) > 0;
            let is_free = test.meets(&mut flow, dc, "fifth-conditions", ["gets free", "the bonds hold"])?;
            if has_hope {
                stalemate::note_effort(fight.lens());
            }
            if is_free {
                *fight.edit(who) = Bound(Bonds::Free);
            }
        }
    }
    Ok(())
}

fn contest(
    mut fight: Lens<(Grappled, Posture, Stance)>,
    flow: &mut Flow,
    who: CreatureId,
    maneuver: Maneuver,
    target: CreatureId,
) -> Asked {
    let (fighter, other) = (fight.fighter(who), fight.fighter(target));
    let direction = push_direction(fighter.footprint().centre(), other.footprint().centre());
    let rule = if matches!(maneuver, BullRush | Trip) { "fifth-shove" } else { "fifth-grapple" };
    let (own, theirs) = sides(fighter, maneuver, other);
    let outcomes = [["wins", "does not win"], ["holds firm", "gives way"]];
    let wins = theirs.map_or(Ok(true), |theirs| own.beats(flow, theirs, rule, outcomes))?;
    if maneuver != Escape {
        to_hit::spend_help(fight.lens(), who, target);
    }
    match (maneuver, direction) {
        _ if !wins => {}
        (Escape, _) => grapple::release(fight.lens(), flow, who, target),
        (Grapple, _) => grapple::seize(fight.lens(), flow, target, grapple::Hold::plain(who)),
        (Trip, _) => _ = posture::set(fight.lens(), flow, target, Posture::Prone, rule),
        (_, Some(direction)) => {
            flow.then(Push { who: target, direction, distance: Feet::SQUARE });
            flow.then(Loosen);
        }
        (_, None) => {}
    }
    Ok(())
}
