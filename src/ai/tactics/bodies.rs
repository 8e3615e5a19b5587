//! Odd bodies: flowing over prey, getting out of a gullet, shedding what clings, and striking at heads and weapons.

use crate::ai::wings::Purpose;
use crate::ai::{Candidates, Route, Scene, Survey, percent, routes, usual_blow};
use crate::battle::{Action, Fighter, Maneuver, Verb};
use crate::content::{EffectKind, Occasion, Spell};
use crate::grid::{Feet, Footprint, Reach};

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    if survey.held.is_none() {
        propose_prowling(survey, candidates.to("get onto its prey"));
    }
    if survey.me.has_odd_bodies() && survey.budget.can_act {
        propose_parting(survey, candidates.to("get free"));
    }
    if survey.budget.can_act || survey.budget.has_attacks_left {
        propose_sundering(survey, candidates);
    }
}

/// Whether a creature with no attack has abilities that work on those in its space or beside it.
fn is_a_prowler(me: Fighter) -> bool {
    let is_harmful = |when| me.bearing(when).into_iter().any(|it| !me.borne(it).spell.is_kindly());
    me.powers_left().any(|(_, power)| !power.spell.is_kindly())
        || [Occasion::TurnEnds, Occasion::TurnStarts, Occasion::Near].into_iter().any(is_harmful)
}

/// The flight that takes such a creature onto its nearest enemy, or toward it, unless a walk would do as well.
pub fn flight_to_prey(scene: &Scene) -> Option<Action> {
    let (me, wings, foe) = (scene.me, scene.wings.as_ref()?, scene.foes.first()?);
    let gap = i16::from(!me.shares_squares());
    let is_there = scene.reaches_a_foe(scene.here, Reach::natural(Feet::from_squares(gap.into())));
    let is_faster = me.is_flying() || foe.fighter.is_flying() || me.fly_speed() > scene.speed;
    (is_faster && !is_there && is_a_prowler(me)).then_some(())?;
    let goal = scene.in_the_air(scene.here.drawn_to(foe.place.footprint, gap), foe.place.elevation)?;
    let stops = scene.stops_toward(goal, Feet(i16::MIN.into()), wings.one_move()).unwrap_or_default();
    let nearer =
        stops.into_iter().filter(|&it| scene.flying_distance(it, goal) < scene.flying_distance(scene.here, goal));
    std::iter::once(goal).chain(nearer).find_map(|there| scene.flight_to(there, Purpose::Move))
}

/// The way there on foot. It is empty once it is there.
pub fn way_to_prey(scene: &Scene) -> Option<Route> {
    let me = scene.me;

    is_a_prowler(me).then_some(())?;
    let reach = Reach::natural(if me.shares_squares() { Feet(0) } else { Feet::SQUARE });
    // A swarm does not tell friend from foe, and a second one on the same prey is better spent on another.
    let arrives = |there: Footprint| {
        let is_on_a_friend = scene.allies().any(|ally| ally.overlaps(there));
        let is_open = me.shares_squares() || scene.is_free(there);
        (is_open && scene.reaches_a_foe(there, reach)).then_some((10 * i32::from(is_on_a_friend), usual_blow(me)))
    };
    routes::shortest(scene, Some(reach), arrives)
}

fn propose_prowling(survey: &Survey, candidates: &mut Candidates) {
    if let Some(flight) = flight_to_prey(survey) {
        candidates.act(4 * survey.one_attack(), flight);
    }
    let Some(route) = way_to_prey(survey) else { return };
    // It is worth any attack that it provokes, since the creature has nothing else to do.
    let worth = |walked: Feet| 2 * survey.one_attack() + walked.0;
    super::advance::follow(survey, &route, worth, candidates);
}

/// Breaking out of whatever has engulfed it, or pulling off what is attached to it.
fn propose_parting(survey: &Survey, candidates: &mut Candidates) {
    let (me, escape) = (survey.me, Verb::Maneuver(Maneuver::Escape).unaimed());
    let clinging = me.riders().filter(|it| it.swallower().is_none() && me.is_enemy(*it)).map(usual_blow).max();
    // With no DC a check gets it only as far as the mouth, and the grapple's tactic weighs that.
    let digesting =
        me.swallower().filter(|&host| me.other(host).creature().magic.numbered().any(|(_, it)| has_a_dc(&it.spell)));
    let digesting = digesting.map(|host| 2 * usual_blow(me.other(host)) + usual_blow(me));
    if let Some(worth) = digesting.or(clinging)
        && let Some(odds) = me.rules().prospect(me, survey.here, &escape)
    {
        candidates.act(percent(worth, odds.chance) + survey.footing_here, escape);
    }
}

fn has_a_dc(spell: &Spell) -> bool {
    spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Swallow { .. }) && it.escape.is_some())
}

fn propose_sundering(survey: &Survey, candidates: &mut Candidates) {
    let (me, Some(choice)) = (survey.me, survey.drawn()) else { return };
    for foe in choice.targets.iter().map(|target| me.other(target.id)) {
        let sunder = Verb::Maneuver(Maneuver::Sunder).at(foe.id);
        if me.rules().should_sunder(me, choice.weapon, foe)
            && let Some(odds) = me.rules().prospect(me, survey.here, &sunder)
        {
            let (worth, motive) = match foe.heads() {
                // What is done to a head is not healed.
                Some(_) => (survey.stake(foe).harm(3 * odds.damage), "sever a head, with fire to hand for the stump"),
                None if survey.is_patient() => (percent(2 * usual_blow(foe), odds.damage), "break its enemy's weapon"),
                None => continue,
            };
            candidates.to(motive).act(percent(worth, odds.chance) + survey.footing_here, sunder);
        }
    }
}
