//! What these rules make of `summoning`, `spawn`, `split`, `forms`, `ethereal` and `confusion`.

use bevy::ecs::prelude::Commands;

use crate::rules::common::abilities::comings::{self, Departs, Elapses, Lifts};
use crate::rules::common::abilities::forms::{self, Reshapes};
use crate::rules::common::abilities::roaming::RoamingCost;
use crate::rules::common::abilities::summoning;
use crate::rules::common::abilities::urges::{self, Bewildered, Whim};
use crate::rules::d20::prelude::*;

const CONFUSION: [(u8, Whim); 5] = [
    (10, Whim::AttacksSource),
    (20, Whim::ActsNormally),
    (50, Whim::DoesNothing),
    (70, Whim::FleesSource),
    (100, Whim::AttacksNearest),
];

/// It is under this effect, if there was room for it to come.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Binds(CreatureId, Effect);

/// All that goes with the weapons of one body.
type Arms = (Actions, Dropped, Wielding, Clinch);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[comings::plugin, turning::plugin]);
    rulebook.on(binds).on(lifts).on(departs).on(elapses).on(reshapes).on(bewildered);
}

impl RoamingCost for Cost {
    fn of_coming_back(when: Occasion) -> Self {
        match when {
            Occasion::FreeAction => Cost::Free,
            Occasion::MoveAction => Cost::Move,
            _ => Cost::Standard,
        }
    }

    fn of_a_move(who: Fighter) -> (Self, Feet) {
        let is_paid = who.get::<Actions>().paired == Some(Paired::Walk);
        (if is_paid { Cost::Free } else { Cost::Move }, Feet(scores::speed(who).max(who.fly_speed()).0 / 2))
    }
}

pub fn cause(who: Fighter, status: Status) -> Option<Cause> {
    let all = effects::all(who).iter().filter(|it| it.change == Change::Status(status));
    all.max_by_key(|it| it.until).map(|it| Cause {
        source: it.source,
        power: it.power,
        rounds: it.until.left(who.clock()),
    })
}

pub fn take_effect(fight: &Fight, flow: &mut Flow, step: TakesEffect) -> Asked {
    let (who, (caster, effect)) = (fight.fighter(step.who()), step.read(fight));
    match &effect.kind {
        EffectKind::Summon(kinds, count) => {
            let bond = step.lasting(fight, flow, "summoning", Change::Status(Status::Summoned))?;
            let called = summoning::summon(caster.bearer, flow, kinds, *count)?;
            called.into_iter().for_each(|one| flow.then(Binds(one, bond)));
        }
        EffectKind::Spawn(kind) => {
            let wait = effect.rounds.or(caster.spell.rounds).map(|it| step.roll(fight, flow, it, "Rounds", "spawn"));
            let corpse = summoning::corpse(caster.bearer, effect).unwrap_or(who);
            summoning::spawn(caster.bearer, flow, corpse, kind, wait.transpose()?.unwrap_or(0) as u32);
        }
        EffectKind::Split => summoning::split(who, flow, false),
        EffectKind::Form { kind, keeps_mind } => {
            let Some(form) = forms::try_to_take(who, flow, kind, *keeps_mind) else { return Ok(()) };
            let bond = step.lasting(fight, flow, "forms", Change::Status(Status::Transformed))?;
            flow.then(Reshapes(who.id, form));
            if form != 0 {
                flow.then(Binds(who.id, bond));
            }
        }
        _ => {}
    }
    Ok(())
}

/// The log has told of its coming, or of its new form.
fn binds(In(Binds(who, effect)): In<Binds>, mut fight: FightMut<Effects>) {
    if summoning::has_come(fight.fighter(who)) {
        fight.edit::<Effects>(who).0.push(effect);
    }
}

fn lifts(In(Lifts(who, status)): In<Lifts>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    conditions::remove(fight.lens(), &mut flow, who, |it| it.change == Change::Status(status));
}

fn departs(
    In(Departs(who)): In<Departs>,
    mut fight: FightMut<(Actions, Clinch, Doing, ReadiedAction)>,
    mut flow: Flow,
) {
    // It goes ethereal in the course of a move action, and has the rest of that.
    if fight.fighter(who).jaunt().is_some_and(|it| it.0.when == Occasion::MoveAction) {
        fight.edit::<Actions>(who).paired = Some(Paired::Walk);
    }
    doing::abandon(fight.lens(), who);
    *fight.edit(who) = ReadiedAction::Nothing;
    for hold in Vec::from_iter(clinch::all(fight.fighter(who))) {
        clinch::part(fight.lens(), &mut flow, who, hold.other);
    }
    conditions::check_sources(&fight, &mut flow);
}

/// The way out of a maze is found by wits.
fn elapses(
    In(Elapses(who)): In<Elapses>,
    mut fight: FightMut<(Affliction, Airborne, Clock, Timing)>,
    mut flow: Flow,
) -> Asked {
    let fighter = fight.fighter(who);
    let maze = effects::all(fighter).iter().filter(|it| it.change == Change::Status(Status::Ethereal));
    if let Some(dc) = maze.filter_map(|it| Some(Terms::of(it.name, it.escape?))).next()
        && Test::ability(fighter, Ability::Intelligence, dc)
            .roll(&mut flow, "ethereal", ["finds the way", "is lost"])?
            .passed
    {
        flow.then(Lifts(who, Status::Ethereal));
    }
    timing::reorder(fight.lens(), who);
    conditions::expire(fight.lens(), &mut flow);
    Ok(())
}

/// Its pools stay as they are, so any magic on its size ends first.
fn reshapes(
    In(Reshapes(who, form)): In<Reshapes>,
    mut fight: FightMut<(Transformation, Arms)>,
    mut commands: Commands,
    mut flow: Flow,
) {
    conditions::remove(fight.lens(), &mut flow, who, |it| {
        matches!(it.change, Change::Modifier { affects: Affects::Size, .. })
    });
    growth::fit_size(fight.lens(), &mut flow, who);
    let is_of_the_body = |it: &Effect| matches!(it.change, Change::Status(Status::Transformed) | Change::Corroded(..));
    fight.edit::<Effects>(who).0.retain(|it| !is_of_the_body(it));
    for hold in Vec::from_iter(clinch::all(fight.fighter(who))) {
        clinch::part(fight.lens(), &mut flow, who, hold.other);
    }
    forms::put_on(fight.lens(), &mut flow, who, form);

    let fighter = fight.fighter(who);
    let (creature, entity) = (fighter.creature(), fighter.entity());
    let weapon = creature.weapons.first().filter(|weapon| !gear::is_natural(weapon)).map(|_| WeaponId::MAIN);
    match &creature.d20().armor {
        Some(armor) => commands.entity(entity).insert(ArmorDR::of(armor)),
        None => commands.entity(entity).remove::<ArmorDR>(),
    };
    commands.queue(refit_body(who));
    *fight.edit(who) = SizeMultiplier::of(creature.size);
    *fight.edit(who) = Wielding { weapon, loaded: true };
    *fight.edit(who) = Dropped::default();
    *fight.edit(who) = ReadiedAction::Nothing;
    let actions = fight.edit::<Actions>(who);
    (actions.swings, actions.sprung) = Default::default();
    doing::halt(fight.lens(), &mut flow, who);
}

fn bewildered(In(Bewildered(who)): In<Bewildered>, mut fight: FightMut<Stance>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    match fighter.get::<Stance>().riled_by.filter(|&it| fighter.other(it).is_active()) {
        Some(attacker) => urges::strike_back(&mut flow, who, attacker),
        None => urges::confuse(fighter, &mut flow, &CONFUSION)?,
    }
    fight.edit::<Stance>(who).riled_by = None;
    Ok(())
}
