//! `ready`: an action given up now, to be taken just before something else happens.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::actions::{Actions, Cost, Footwork};
use super::attack::{self, Manner};
use super::cliffs::Climbing;
use super::concentration::Doing;
use super::defense::Stance;
use super::movement::{self, Walk};
use super::opportunity::Opportunities;
use super::reactions::Deed;
use super::weapons::{self, Swing, Swings};
use super::{charge, concentration, effects, magic, routes, targeting, verbs, volley};
use crate::battle::*;
use crate::grid::Footprint;
use crate::rules::common::triggers;

/// A creature has one at most, and it lapses when its next turn starts.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReadiedAction {
    #[default]
    Nothing,
    /// An attack of opportunity.
    Guard,
    Waiting {
        plan: Plan,
        trigger: Trigger,
        /// The attacks that it holds, if the plan is to attack from where it stands.
        swings: Swings,
        /// `ready-passing`: who has had one of them while on the move.
        passed: SmallVec<[CreatureId; 4]>,
    },
}

/// `target` has set off the readied action of `who`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spring {
    pub who: CreatureId,
    pub target: CreatureId,
    pub deed: Deed,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<ReadiedAction>("readied", |it, who| match it {
            ReadiedAction::Waiting { plan, trigger, swings, passed } => {
                plan.fits(who) && trigger.fits(who) && swings.fits(who) && passed.fits(who)
            }
            ReadiedAction::Nothing | ReadiedAction::Guard => true,
        })
        .on(spring);
    volley::plugin(rulebook);
}

pub fn has_room(who: Fighter) -> Result<(), Refusal> {
    require(matches!(who.get(), ReadiedAction::Nothing), "It already has an action readied.")
}

/// What it could ready, whether or not it has the action to give up just now.
pub fn plans(who: Fighter) -> Vec<Plan> {
    let mut plans: Vec<_> = weapons::at_hand(who).map(Plan::Attack).collect();
    plans.extend(who.rules().weapon(who).filter(|&id| weapons::routine(who, id).len() > 1).map(Plan::FullAttack));
    plans.extend((!who.get::<Actions>().swings.is_empty()).then_some(Plan::AttacksLeft));
    plans.extend(weapons::at_hand(who).find(|&id| who.weapon(id).missile.is_none()).map(Plan::Charge));
    plans.extend(magic::readiable(who).map(Plan::Cast));
    plans.push(Plan::Move(None));
    plans
}

pub fn cost(who: Fighter, plan: Plan) -> Cost {
    match plan {
        Plan::Attack(_) | Plan::Cast(_) => Cost::Standard,
        Plan::FullAttack(_) => Cost::FullRound,
        Plan::Charge(weapon) => verbs::profile(who, Verb::Charge(weapon)).cost,
        // The full attack that they are left from has been paid for.
        Plan::AttacksLeft => Cost::Free,
        Plan::Move(_) => Cost::Move,
    }
}

/// Whatever the plan needs besides its cost.
pub fn can_plan(who: Fighter, plan: Plan) -> Result<(), Refusal> {
    match plan {
        Plan::Attack(weapon) => attack::can_swing(who, weapon),
        Plan::FullAttack(weapon) => verbs::is_able(who, Verb::FullAttack(weapon)),
        Plan::Cast(spell) => {
            verbs::is_able(who, Verb::Cast(spell))?;
            require(magic::readiable(who).any(|id| id == spell), "That is not a spell to ready.")
        }
        Plan::AttacksLeft => verbs::is_able(who, Verb::NextAttack),
        Plan::Charge(weapon) => verbs::is_able(who, Verb::Charge(weapon)),
        Plan::Move(_) => verbs::is_able(who, Verb::Move(Gait::Walk)),
    }
}

pub fn can_await(who: Fighter, plan: Plan, trigger: &Trigger) -> Result<(), Refusal> {
    triggers::can_await(who, trigger)?;
    if let Plan::Move(to) = plan {
        routes::single_move(who, to.ok_or(Refusal("Pick the square to move to."))?)?;
    }
    Ok(())
}

/// Holds a plan that has been found legal and paid for.
pub fn hold(mut fight: Lens<(Actions, ReadiedAction)>, who: CreatureId, plan: Plan, trigger: Trigger) {
    let fighter = fight.fighter(who);
    let swings = match plan {
        Plan::Attack(weapon) => Swings::from_slice(&[Swing::single(fighter, weapon)]),
        Plan::FullAttack(weapon) => weapons::routine(fighter, weapon),
        Plan::Cast(_) => Swings::new(),
        Plan::AttacksLeft => std::mem::take(&mut fight.edit::<Actions>(who).swings),
        Plan::Move(_) | Plan::Charge(_) => {
            // It is this round's movement, so it leaves no room for an adjustment.
            fight.edit::<Actions>(who).footwork = Footwork::Moved;
            Swings::new()
        }
    };
    *fight.edit(who) = ReadiedAction::Waiting { plan, trigger, swings, passed: SmallVec::new() };
}

/// Whether `actor`, standing `there`, is within reach as the plan means it.
fn reaches(who: Fighter, plan: Plan, swings: &[Swing], actor: Fighter, there: Footprint) -> bool {
    let here = who.footprint();
    match plan {
        // One who means to get away minds the enemy's reach as much as its own.
        Plan::Move(_) => {
            let mut melee = weapons::at_hand(actor).filter(|&id| actor.weapon(id).missile.is_none());
            targeting::threatens(who, there)
                || melee.any(|id| targeting::line(actor, there, id, Some(who.id), here).is_ok())
        }
        Plan::Cast(spell) => magic::is_in_range(who, spell, there),
        _ => swings.iter().any(|swing| targeting::line(who, here, swing.weapon, Some(actor.id), there).is_ok()),
    }
}

pub fn is_triggered(who: Fighter, actor: Fighter, deed: Deed) -> bool {
    let ReadiedAction::Waiting { plan, trigger, swings, passed } = who.get() else { return false };
    if passed.contains(&actor.id) && concentration::underway(actor).is_some_and(|action| action.is_movement()) {
        return deed == Deed::Stops;
    }
    // A charge reaches whoever it can be made on, which is looked into when its moment comes.
    let reaches = |there| match plan {
        Plan::Charge(_) => there == actor.footprint(),
        _ => reaches(who, *plan, swings, actor, there),
    };
    triggers::is_set_off(trigger, who, actor, deed, reaches)
}

/// The move or the charge that the plan comes to just now, if it can be made.
fn movement(who: Fighter, plan: Plan, target: CreatureId) -> Option<Action> {
    // It cannot go two ways at once, nor walk out on an action of its own.
    if concentration::underway(who).is_some() || can_plan(who, plan).is_err() {
        return None;
    }
    match plan {
        Plan::Move(to) => routes::single_move(who, to?).ok().map(|path| Gait::Walk.along(path)),
        Plan::Charge(weapon) => charge::path(who, weapon, target).ok().map(|_| Verb::Charge(weapon).at(target)),
        _ => None,
    }
}

fn spring(
    In(Spring { who, target, deed }): In<Spring>,
    mut fight: FightMut<(Actions, Climbing, Doing, Opportunities, ReadiedAction, Stance)>,
    mut flow: Flow,
) -> Asked {
    let (fighter, actor) = (fight.fighter(who), fight.fighter(target));
    let &ReadiedAction::Waiting { plan, ref trigger, ref swings, .. } = fighter.get() else { return Ok(()) };
    let Some(action) = concentration::underway(actor) else { return Ok(()) };
    // Every square of a move is a fresh cue for these, and one refusal answers for them all.
    let repeats = deed != Deed::Stops && (trigger.when == When::Moves || matches!(plan, Plan::Charge(_)));
    if !effects::can_act(fighter) || !actor.is_active() || repeats && action.spared_by.contains(&who) {
        return Ok(());
    }
    let (swing, movement) = match plan {
        Plan::Move(_) | Plan::Charge(_) => (None, movement(fighter, plan, target)),
        _ => (volley::first_to_reach(fighter, swings, target), None),
    };
    let spell = if let Plan::Cast(spell) = plan {
        magic::aimed_at(fighter, spell, actor).map(|aim| (spell, aim))
    } else {
        None
    };
    if swing.is_none() && movement.is_none() && spell.is_none() {
        return Ok(());
    }
    let plan = if deed == Deed::Stops { Plan::AttacksLeft } else { plan };
    let braces = swing.is_some_and(|place| fighter.weapon(swings[place].weapon).d20().braces);
    let manner = if braces && action.is_charge() && deed != Deed::Stops { Manner::Braced } else { Manner::Plain };
    let passing = action.is_movement() && deed != Deed::Stops;

    if !flow.prompt(who, PromptKind::Readied { target, plan })? {
        concentration::edit_underway(fight.lens(), target, |action| action.spared_by.push(who));
        flow.note("ready", who, "holds its readied action");
        return Ok(());
    }
    fight.edit::<Opportunities>(who).sprang = true;
    if let Some(action) = movement {
        *fight.edit(who) = ReadiedAction::Nothing;
        flow.open("ready", Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
        let walk = Walk::of(fight.fighter(who), &action).expect("the way was found clear above");
        movement::set_off(fight.lens(), &mut flow, walk, &action);
    } else if let Some((spell, aim)) = spell {
        *fight.edit(who) = ReadiedAction::Nothing;
        flow.open("ready", Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
        magic::cast(fight.lens(), &mut flow, who, spell, aim);
    } else {
        let swings = take_swings(fight.edit(who), swing.filter(|_| passing), target);
        volley::launch(fight.lens(), &mut flow, volley::Volley { who, target, plan, swings, manner });
    }
    Ok(())
}

/// `ready-passing`: there is time for only one attack on a `target` that is going by. Otherwise all are made.
fn take_swings(readied: &mut ReadiedAction, only: Option<usize>, target: CreatureId) -> Swings {
    let ReadiedAction::Waiting { swings, passed, .. } = readied else { return Swings::new() };
    let taken = swings.drain(only.map_or(0..swings.len(), |place| place..place + 1)).collect();
    passed.push(target);
    if swings.is_empty() {
        *readied = ReadiedAction::Nothing;
    }
    taken
}

/// `combat-reflexes`: what it holds that could be given up for an attack of opportunity.
pub fn barter(who: Fighter) -> Option<Payment> {
    match who.get() {
        ReadiedAction::Waiting { plan: Plan::Move(_), .. } => Some(Payment::ReadiedMove),
        ReadiedAction::Waiting { plan: Plan::FullAttack(_) | Plan::AttacksLeft, .. } => Some(Payment::ReadiedAttack),
        _ => None,
    }
}

/// Gives up the last attack of a readied full attack.
pub fn forgo_attack(mut fight: Lens<ReadiedAction>, who: CreatureId) {
    let readied = fight.edit::<ReadiedAction>(who);
    if let ReadiedAction::Waiting { swings, .. } = readied {
        swings.pop();
        if swings.is_empty() {
            *readied = ReadiedAction::Nothing;
        }
    }
}

/// For the card: what it holds, and what it is waiting for.
pub fn describe(who: Fighter) -> Option<[String; 2]> {
    let ReadiedAction::Waiting { plan, trigger, swings, .. } = who.get() else { return None };
    let held = match (plan, swings.len()) {
        (Plan::Move(to), _) => to.map_or("Move".to_owned(), |to| format!("Move to {to}")),
        (&Plan::Cast(spell), _) => who.power(spell).spell.name.to_owned(),
        (Plan::Charge(_), _) => "Charge".to_owned(),
        (_, 1) => "Attack".to_owned(),
        (_, count) => format!("{count} attacks"),
    };
    Some([format!("{held} readied"), format!("Waits until {}", trigger.phrase(|enemy| who.other(enemy).name()))])
}
