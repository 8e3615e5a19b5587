//! `hold`, `attach` and `swallow`: holds that an ability takes, and fighting from on or inside another creature.

use crate::content::Grasp;
use crate::rules::common::bodies::riding::{Alights, Boards, Passenger, Shift, Shifted};
use crate::rules::common::stalemate;
use crate::rules::d20::prelude::*;

/// An effect that holds or swallows has reached its target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Takes(pub TakesEffect);

/// It has dealt this much with an edge or a point, from inside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Cuts(CreatureId, i32);

/// It has climbed back into the mouth of the second, which has hold of it again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Mouthed(CreatureId, CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(takes).on(shifted).on(cuts).on(mouthed);
}

fn takes(In(Takes(step)): In<Takes>, mut fight: FightMut<clinch::Seizure>, mut flow: Flow) {
    let ((caster, effect), casting, target) = (step.read(&fight), step.reaches.casting, step.who());
    let (who, victim, escape) = (casting.bearer, fight.fighter(target), effect.escape);
    let grasp = if let EffectKind::Hold(grasp) = effect.kind { Some(grasp) } else { None };
    let grip = caster.power.weapon.map_or(WeaponId::UNARMED, WeaponId);
    match grasp {
        _ if target == who => {}
        Some(Grasp::Grapple | Grasp::Pin) if bodies::slips_free(victim) => flow.note("hold", target, "cannot be held"),
        _ if bodies::is_formless(victim) => flow.note("hold", target, "has no body to take hold of"),
        None | Some(Grasp::Attach | Grasp::Possess) => {
            flow.then(Boards { bearer: who, borne: casting.borne(), place: step.place, target })
        }
        Some(_) if is_helpless(victim) || is_helpless(caster.bearer) || riding::is_inside(victim) => {}
        Some(grasp) => {
            if !clinch::holds(victim, who) {
                clinch::join(fight.lens(), &mut flow, who, target, grip);
            }
            clinch::set_escape(fight.lens(), target, who, escape);
            if grasp == Grasp::Pin && !clinch::is_pinned(fight.fighter(target)) {
                clinch::set_pin(fight.lens(), &mut flow, who, target, true);
            }
        }
    }
}

fn shifted(In(Shifted(who, shift)): In<Shifted>, mut fight: FightMut<(clinch::Seizure, Actions)>, mut flow: Flow) {
    if shift == Shift::Boards {
        clinch::part_from_all(fight.lens(), &mut flow, who);
        *fight.edit(who) = ReadiedAction::Nothing;
        fight.edit::<Actions>(who).swings.clear();
        if doing::end_all(fight.lens(), who, Underway::is_movement) {
            flow.record("swallow", Happening::Interrupted { who, why: "It can go no farther by itself." });
        }
    }
    clinch::loosen(fight.lens(), &mut flow);
    conditions::check_sources(&fight, &mut flow);
}

/// What being carried rules out, besides what a grapple does.
pub fn allows(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    let is_idle =
        verb == Verb::EndTurn || matches!(verb, Verb::Own(own, _) if own == crate::rules::d20::magic::appeals::DISMISS);
    require(is_idle || who.berth() != Some(Berth::Possessing), "It acts only through its host.")?;
    let goes = matches!(verb, Verb::Move(_) | Verb::Charge(_) | Verb::Own(SPRING_ATTACK, _) | Verb::UseDoor);
    let waits = matches!(verb, Verb::Ready(_) | Verb::Guard);
    let is_a_trick = matches!(verb, Verb::Maneuver(it) if !matches!(it, Maneuver::Escape | Maneuver::Release));
    let is_wrestling = matches!(verb, Verb::Maneuver(it) if clinch::is_wrestling(it)) && !is_for_escape(who);
    require(
        who.berth().is_none() || !(goes || waits || is_a_trick && !is_wrestling),
        "It is carried by another, and cannot do that.",
    )
}

/// Call with the damage of each blow.
pub fn note_blow(who: Fighter, flow: &mut Flow, weapon: WeaponId, harm: &Harm) {
    if who.is_aboard(harm.who) && riding::terms(who).cut_out.is_some() && !harm.nonlethal {
        let is_sharp =
            [DamageKinds::SLASHING, DamageKinds::PIERCING].iter().any(|&it| who.weapon(weapon).kinds.contains(it));
        if is_sharp && harm.vitality + harm.wounds > 0 {
            flow.then(Cuts(who.id, harm.vitality + harm.wounds));
        }
    }
}

fn cuts(In(Cuts(who, damage)): In<Cuts>, mut fight: FightMut<Passenger>, mut flow: Flow) {
    let Some(Passenger { cut, cut_out: Some((needed, _)), .. }) = fight.try_edit::<Passenger>(who) else { return };
    *cut = cut.saturating_add(damage);
    if *cut >= *needed {
        flow.open("swallow", Happening::Note { who, text: "cuts its way out" });
        flow.then(Alights(who));
    }
}

/// Whether [`Maneuver::Escape`] is about being carried or clung to, and not about a grapple.
pub fn is_for_escape(who: Fighter) -> bool {
    riding::is_inside(who) || clinch::all(who).next().is_none()
}

/// Strength or Escape Artist, whichever is better.
pub fn struggle(who: Fighter, dc: i32) -> Test {
    let slip = Test::skill(who, Skill::EscapeArtist, Terms::of("the hold", dc));
    std::cmp::max_by_key(slip, Test::ability(who, Ability::Strength, Terms::of("the hold", dc)), |it| it.bonus.total())
}

/// The check that takes it back up to its swallower's mouth, where there is no DC.
fn climb(who: Fighter, later: u8) -> Option<Contest> {
    let host = who.host().filter(|_| who.berth() == Some(Berth::Swallowed))?;
    Some(grapple::wriggling(who, later, host))
}

/// In percent. `None` if there is nothing to try.
pub fn chance_to_escape(who: Fighter, later: u8) -> Option<i32> {
    let by_check = riding::way_out(who).map(|(_, dc)| struggle(who, dc).chance());
    by_check.or_else(|| climb(who, later).map(|contest| contest.chance()))
}

pub fn escape(mut fight: Lens<Clock>, flow: &mut Flow, Attempt { who, swing, .. }: Attempt) -> Asked {
    let fighter = fight.fighter(who);
    let has_hope = chance_to_escape(fighter, swing.later) > Some(0);
    if let Some((rider, dc)) = riding::way_out(fighter) {
        let (rule, won) = if rider == who { ("swallow", "breaks out") } else { ("attach", "pulls it off") };
        let check = struggle(fighter, dc).roll(flow, rule, [won, "the hold is too strong"])?;
        if check.passed {
            flow.because(check.event);
            flow.then(Alights(rider));
        }
    } else if let Some((contest, host)) = climb(fighter, swing.later).zip(fighter.host())
        && contest.roll(flow, "swallow", ["climbs back into the mouth", "is still inside"])?
    {
        flow.then(Alights(who));
        flow.then(Mouthed(who, host.id));
    }
    if has_hope {
        stalemate::note_effort(fight.lens());
    }
    Ok(())
}

fn mouthed(In(Mouthed(who, host)): In<Mouthed>, mut fight: FightMut<clinch::Seizure>, mut flow: Flow) {
    let (victim, swallower) = (fight.fighter(who), fight.fighter(host));
    let jaws = swallower.weapons().find(|(_, weapon)| weapon.d20().riders.grabs).map_or(WeaponId::UNARMED, |it| it.0);
    if !is_helpless(swallower) && !is_helpless(victim) && !swallower.is_buried() && !bodies::slips_free(victim) {
        clinch::join(fight.lens(), &mut flow, host, who, jaws);
    }
}
