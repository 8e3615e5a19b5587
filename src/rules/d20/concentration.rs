//! `concentration`: damage taken during any action may cost that action.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::actions::Actions;
use super::checks::Test;
use super::exertion::{self, Strain};
use super::health::{Injury, Vitality};
use super::maneuvers::Clinch;
use super::{effects, maneuvers, scores, size, targeting};
use crate::battle::*;
use crate::content::{Feat, Skill, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Moving,
    Charging,
    /// The blow that ends a charge.
    ChargingHome,
    Attacking,
    Casting {
        level: i32,
    },
    StandingUp,
    /// A move action or a free one, such as reloading.
    Chore,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Underway {
    pub activity: Activity,
    pub lost: bool,
    /// Who has had their chance at an attack of opportunity against it.
    pub provoked: SmallVec<[CreatureId; 4]>,
    /// Who has let it go by with an action readied, and is not asked again.
    pub spared_by: SmallVec<[CreatureId; 4]>,
}

/// What a creature is in the middle of. It is a stack, since a creature can react during its own action.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Doing(pub Vec<Underway>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Concentrate {
    pub who: CreatureId,
    pub damage: i32,
}

/// Closes what [`begin`] opened.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finish {
    who: CreatureId,
    strain: Option<Strain>,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Doing>("doing", |it, who| it.0.iter().all(|one| one.provoked.fits(who) && one.spared_by.fits(who)))
        .on(concentrate)
        .on(finish);
}

/// Starts an action. Queue its steps, and then the step that this returns.
#[must_use]
pub fn begin(mut fight: Lens<Doing>, who: CreatureId, activity: Activity) -> Finish {
    let underway = Underway { activity, lost: false, provoked: SmallVec::new(), spared_by: SmallVec::new() };
    fight.edit::<Doing>(who).0.push(underway);
    Finish { who, strain: exertion::strain(fight.fighter(who), activity) }
}

pub fn underway(who: Fighter<'_>) -> Option<&Underway> {
    who.get::<Doing>().0.last()
}

pub fn edit_underway(mut fight: Lens<Doing>, who: CreatureId, change: impl FnOnce(&mut Underway)) {
    fight.edit::<Doing>(who).0.last_mut().map(change);
}

pub fn goes_on(who: Fighter) -> bool {
    effects::can_act(who) && underway(who).is_some_and(|action| !action.lost)
}

pub fn is_standing_up(who: Fighter) -> bool {
    underway(who).is_some_and(|action| action.activity == Activity::StandingUp)
}

/// `mobility`: whether it has the feat and is moving through a threatened square.
pub fn has_mobility(who: Fighter) -> bool {
    scores::can_use(who, &Feat::Mobility)
        && underway(who).is_some_and(|action| action.is_movement() && !action.lost)
        && who.enemies().any(|enemy| targeting::threatens(enemy, who.footprint()))
}

impl Underway {
    pub fn is_charge(&self) -> bool {
        matches!(self.activity, Activity::Charging | Activity::ChargingHome)
    }

    pub fn is_movement(&self) -> bool {
        matches!(self.activity, Activity::Moving | Activity::Charging)
    }
}

/// The action under way has become impossible.
pub fn interrupt(mut fight: Lens<Doing>, flow: &mut Flow, who: CreatureId, rule: RuleId, why: &'static str) {
    edit_underway(fight.lens(), who, |action| action.lost = true);
    flow.record(rule, Happening::Interrupted { who, why });
}

/// Any push or knockdown ends a move, a charge or an attempt to stand up.
pub fn halt(mut fight: Lens<Doing>, flow: &mut Flow, who: CreatureId) {
    let ends =
        |action: &Underway| action.is_movement() || action.is_charge() || action.activity == Activity::StandingUp;
    end_all(fight.lens(), flow, who, ends, "knockback", "It is knocked off its stride.");
}

/// A grapple ends a move, but not the blow of a charge that has arrived.
pub fn hold_back(mut fight: Lens<Doing>, flow: &mut Flow, who: CreatureId) {
    end_all(fight.lens(), flow, who, Underway::is_movement, "grappling", "It is caught in a grapple.");
}

fn end_all(
    mut fight: Lens<Doing>,
    flow: &mut Flow,
    who: CreatureId,
    ends: fn(&Underway) -> bool,
    rule: RuleId,
    why: &'static str,
) {
    let ended = fight.edit::<Doing>(who).0.iter_mut().filter(|action| ends(action) && !action.lost);
    if ended.map(|action| action.lost = true).count() > 0 && fight.fighter(who).is_active() {
        flow.record(rule, Happening::Interrupted { who, why });
    }
}

pub fn abandon(mut fight: Lens<Doing>, who: CreatureId) {
    fight.edit::<Doing>(who).0.iter_mut().for_each(|action| action.lost = true);
}

fn concentrate(
    In(Concentrate { who, damage }): In<Concentrate>,
    mut fight: FightMut<(Actions, Doing)>,
    mut flow: Flow,
) -> Asked {
    let fighter = fight.fighter(who);
    let feels_pain = fighter.try_get::<Vitality>().is_some() && !effects::has(fighter, Status::Raging);
    let Some(action) = underway(fighter).filter(|_| feels_pain && goes_on(fighter)) else { return Ok(()) };
    let activity = action.activity;

    let level = if let Activity::Casting { level } = activity { level } else { 0 };
    let dc = size::damage_dc(fighter, 10, "damage", damage).and("spell level", level);
    let mut test = Test::skill(fighter, Skill::Concentration, dc);
    let attacking = activity == Activity::Attacking || action.is_charge();
    test.bonus.add_if(attacking, "base attack", fighter.creature().d20().base_attack);
    test.bonus.add_if(has_mobility(fighter), "Mobility", 4);
    let lost = match activity {
        Activity::Moving => "move lost",
        Activity::Charging | Activity::ChargingHome => "charge lost",
        Activity::Attacking => "attack lost",
        Activity::Casting { .. } => "spell lost",
        Activity::StandingUp | Activity::Chore | Activity::Other => "action lost",
    };
    if !test.roll(&mut flow, "concentration", ["carries on", lost])?.passed {
        edit_underway(fight.lens(), who, |action| action.lost = true);
        // The rest of a full attack is the same action.
        if attacking && fight.fighter(who).get::<Doing>().0.len() == 1 {
            fight.edit::<Actions>(who).swings.clear();
        }
    }
    Ok(())
}

fn finish(In(Finish { who, strain }): In<Finish>, mut fight: FightMut<(Injury, Clinch)>, mut flow: Flow) {
    fight.edit::<Doing>(who).0.pop();
    if let Some(strain) = strain {
        exertion::pay(fight.lens(), &mut flow, who, strain);
    }
    maneuvers::loosen(fight.lens(), &mut flow);
}
