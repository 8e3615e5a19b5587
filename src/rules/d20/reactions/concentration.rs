//! `concentration`: damage taken during any action may cost that action.

use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Concentrate {
    pub who: CreatureId,
    pub damage: i32,
}

/// Closes what [`begin`] opened.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finish {
    who: CreatureId,
    strain: Option<injury::Strain>,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Doing>("doing", |it, who| it.0.iter().all(|one| one.provoked.fits(who) && one.spared_by.fits(who)))
        .on(concentrate)
        .on(finish);
}

/// Queues an action that is a single step.
pub fn undertake(fight: Lens<Doing>, flow: &mut Flow, who: CreatureId, activity: Activity, step: impl Step) {
    let finish = begin(fight, who, activity);
    flow.then(step);
    flow.then(finish);
}

/// Starts an action. Queue its steps, and then the step that this returns.
#[must_use]
pub fn begin(mut fight: Lens<Doing>, who: CreatureId, activity: Activity) -> Finish {
    let underway = Underway { activity, lost: false, provoked: SmallVec::new(), spared_by: SmallVec::new() };
    fight.edit::<Doing>(who).0.push(underway);
    Finish { who, strain: injury::strain(fight.fighter(who), activity) }
}

pub fn goes_on(who: Fighter) -> bool {
    can_act(who) && doing::underway(who).is_some_and(|action| !action.lost)
}

fn concentrate(In(step): In<Concentrate>, mut fight: FightMut<(Actions, Doing)>, mut flow: Flow) -> Asked {
    let Concentrate { who, damage } = step;
    let fighter = fight.fighter(who);
    let feels_pain = fighter.try_get::<Vitality>().is_some() && !effects::has(fighter, Status::Raging);
    if feels_pain {
        long_casting::disturb(fighter, &mut flow, damage);
    }
    let Some(action) = doing::underway(fighter).filter(|_| feels_pain && goes_on(fighter)) else { return Ok(()) };
    let activity = action.activity;

    let level = if let Activity::Casting { level } = activity { level } else { 0 };
    let dc = size::damage_dc(fighter, 10, "damage", damage).and("spell level", level);
    let mut test = Test::skill(fighter, Skill::Concentration, dc);
    let attacking = activity == Activity::Attacking || action.is_charge();
    test.bonus.add_if(attacking, "base attack", fighter.creature().d20().base_attack);
    test.bonus.add_if(defense::has_mobility(fighter), "Mobility", 4);
    let lost = match activity {
        Activity::Moving => "move lost",
        Activity::Charging | Activity::ChargingHome => "charge lost",
        Activity::Attacking => "attack lost",
        Activity::Casting { .. } => "spell lost",
        Activity::StandingUp | Activity::Chore | Activity::Other => "action lost",
    };
    if !test.roll(&mut flow, "concentration", ["carries on", lost])?.passed {
        doing::edit_underway(fight.lens(), who, |action| action.lost = true);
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
        injury::pay_for_strain(fight.lens(), &mut flow, who, strain);
    }
    clinch::loosen(fight.lens(), &mut flow);
}
