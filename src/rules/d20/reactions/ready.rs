//! `ready`: an action given up now, to be taken just before something else happens.

use crate::rules::common::triggers;
use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<ReadiedAction>("readied", |it, who| match it {
            ReadiedAction::Waiting { plan, trigger, swings, passed } => {
                plan.fits(who) && trigger.fits(who) && swings.fits(who) && passed.fits(who)
            }
            ReadiedAction::Casting(it) => {
                it.rounds > 0 && it.spell.fits(who) && it.aim.creatures().fits(who) && it.mark.fits(who)
            }
            ReadiedAction::Nothing | ReadiedAction::Guard => true,
        })
        .on(spring);
}

pub fn has_room(who: Fighter) -> Result<(), Refusal> {
    require(matches!(who.get(), ReadiedAction::Nothing), "It already has an action readied.")
}

/// What it could ready, whether or not it has the action to give up just now.
pub fn plans(who: Fighter) -> Vec<Plan> {
    let mut plans: Vec<_> = weapons::at_hand(who).map(Plan::Attack).collect();
    plans.extend(who.rules().weapon(who).filter(|&id| weapons::routine(who, id).len() > 1).map(Plan::FullAttack));
    plans.extend((!who.get::<Actions>().swings.is_empty()).then_some(Plan::AttacksLeft));
    plans.extend(weapons::melee(who).next().map(Plan::Charge));
    plans.extend(readied::readiable(who).map(Plan::Cast));
    plans.push(Plan::Move(None));
    plans
}

pub fn cost(who: Fighter, plan: Plan) -> Cost {
    match plan {
        Plan::Attack(_) | Plan::Cast(_) => Cost::Standard,
        Plan::FullAttack(_) => Cost::FullRound,
        Plan::Charge(_) => actions::whole_turn(who),
        // The full attack that they are left from has been paid for.
        Plan::AttacksLeft => Cost::Free,
        Plan::Move(_) => Cost::Move,
    }
}

/// Whatever the plan needs besides its cost.
pub fn can_plan(who: Fighter, plan: Plan) -> Result<(), Refusal> {
    let is_able =
        |family: &dyn Family<Cost>, verb| clinch::allows(who, verb).and_then(|()| family.available(who, verb));
    match plan {
        Plan::Attack(weapon) => targeting::can_swing(who, weapon),
        Plan::FullAttack(weapon) => is_able(&strikes::Strikes, Verb::FullAttack(weapon)),
        Plan::Cast(spell) => {
            is_able(&casting::Casts, Verb::Cast(spell))?;
            require(readied::readiable(who).any(|id| id == spell), "That is not a spell to ready.")
        }
        Plan::AttacksLeft => is_able(&strikes::Strikes, Verb::NextAttack),
        Plan::Charge(weapon) => is_able(&moves::Moves, Verb::Charge(weapon)),
        Plan::Move(_) => is_able(&moves::Moves, Verb::Move(if who.is_flying() { Gait::Fly } else { Gait::Walk })),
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

/// The move or the charge that the plan comes to just now, if it can be made.
fn way(who: Fighter, plan: Plan, target: CreatureId) -> Option<Action> {
    // It cannot go two ways at once, nor walk out on an action of its own.
    if doing::underway(who).is_some() || can_plan(who, plan).is_err() {
        return None;
    }
    match plan {
        Plan::Move(to) => routes::single_move(who, to?).ok(),
        Plan::Charge(weapon) => charge::path(who, weapon, target).ok().map(|_| Verb::Charge(weapon).at(target)),
        _ => None,
    }
}

/// All that one plan or another can change as it starts.
type Springing = (Opportunities, ReadiedAction, walk::SettingOff);

fn spring(In(step): In<cues::Spring>, mut fight: FightMut<Springing>, mut flow: Flow) -> Asked {
    let cues::Spring { who, target, deed } = step;
    let (fighter, actor) = (fight.fighter(who), fight.fighter(target));
    let &ReadiedAction::Waiting { plan, ref trigger, ref swings, .. } = fighter.get() else { return Ok(()) };
    let Some(action) = doing::underway(actor) else { return Ok(()) };
    // Every square of a move is a fresh cue for these, and one refusal answers for them all.
    let repeats = deed != Deed::Stops && (trigger.when == When::Moves || matches!(plan, Plan::Charge(_)));
    if !can_act(fighter) || !actor.is_active() || repeats && action.spared_by.contains(&who) {
        return Ok(());
    }
    let (swing, movement) = match plan {
        Plan::Move(_) | Plan::Charge(_) => (None, way(fighter, plan, target)),
        _ => (volley::first_to_reach(fighter, swings, target), None),
    };
    let spell = match plan {
        Plan::Cast(spell) if can_plan(fighter, plan).is_ok() => {
            Some(spell).zip(readied::aimed_at(fighter, spell, actor))
        }
        _ => None,
    };
    if swing.is_none() && movement.is_none() && spell.is_none() {
        return Ok(());
    }
    let plan = if deed == Deed::Stops { Plan::AttacksLeft } else { plan };
    let braces = swing.is_some_and(|place| fighter.weapon(swings[place].weapon).d20().braces);
    let manner = if braces && action.is_charge() && deed != Deed::Stops { Manner::Braced } else { Manner::Plain };
    let passing = action.is_movement() && deed != Deed::Stops;

    if !flow.prompt(who, PromptKind::Readied { target, plan })? {
        doing::edit_underway(fight.lens(), target, |action| action.spared_by.push(who));
        flow.note("ready", who, "holds its readied action");
        return Ok(());
    }
    fight.edit::<Opportunities>(who).sprang = true;
    if let Some(action) = movement {
        *fight.edit(who) = ReadiedAction::Nothing;
        flow.open("ready", Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
        let walk = walk::Walk::of(fight.fighter(who), &action).expect("the way was found clear above");
        walk::set_off(fight.lens(), &mut flow, walk, &action);
    } else if let Some((spell, aim)) = spell {
        *fight.edit(who) = ReadiedAction::Nothing;
        flow.open("ready", Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
        casting::cast(fight.lens(), &mut flow, who, spell, aim);
    } else {
        let readied = fight.edit::<ReadiedAction>(who);
        if let ReadiedAction::Waiting { passed, .. } = readied {
            passed.push(target);
        }
        // `ready-passing`: there is time for only one attack on a target that is going by. Otherwise all are made.
        let swings = readied.take_swings(|held| swing.filter(|_| passing).map_or(0..held, |place| place..place + 1));
        let volley = volley::Volley { who, target, plan, swings, manner };
        concentration::undertake(fight.lens(), &mut flow, who, Activity::Attacking, volley);
    }
    Ok(())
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
