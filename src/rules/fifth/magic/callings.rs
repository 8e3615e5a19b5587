//! What these rules make of `summoning`, `spawn`, `split`, `forms`, `ethereal` and `confusion`.

use bevy::ecs::prelude::Commands;

use super::outcomes::TakesEffect;
use crate::content::Occasion;
use crate::rules::common::abilities::comings::{self, Departs, Elapses, Lifts};
use crate::rules::common::abilities::forms::{self, Reshapes};
use crate::rules::common::abilities::roaming::RoamingCost;
use crate::rules::common::abilities::summoning;
use crate::rules::common::abilities::urges::{self, Bewildered, Whim};
use crate::rules::fifth::prelude::*;

const CONFUSION: [(u8, Whim); 4] =
    [(1, Whim::Wanders), (6, Whim::DoesNothing), (8, Whim::StrikesAtRandom), (10, Whim::ActsNormally)];

/// It is under this effect, if there was room for it to come.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Binds(CreatureId, Effect);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[comings::plugin]).on(binds).on(lifts).on(departs).on(elapses).on(reshapes).on(bewildered);
}

impl RoamingCost for Cost {
    fn of_coming_back(when: Occasion) -> Self {
        if when == Occasion::Action { Cost::Action } else { Cost::Bonus }
    }

    fn of_a_move(who: Fighter) -> (Self, Feet) {
        let [on_foot, flying] = [Gait::Walk, Gait::Fly].map(|gait| movement::allowance(who, gait, 0));
        (Cost::Free, walk::left(who, on_foot.max(flying)))
    }
}

/// A beast's hit points are kept as temporary ones, and the form lasts only while any are left.
pub fn cause(who: Fighter, status: Status) -> Option<Cause> {
    let is_beast = || who.forms().get(usize::from(who.position().form)).is_some_and(|it| !it.keeps_mind);
    let is_spent = status == Status::Transformed && is_beast() && effects::temporary(who) == 0;
    let all = effects::all(who).iter().filter(|it| it.change == Change::Status(status) && !is_spent);
    all.max_by_key(|it| it.until).map(|it| Cause {
        source: it.source,
        power: it.power.map(|it| it.spell),
        rounds: it.until.saturating_sub(who.clock().round),
    })
}

pub fn take_effect(fight: &Fight, flow: &mut Flow, step: &TakesEffect) -> Asked {
    let (who, (caster, effect)) = (fight.fighter(step.who()), step.read(fight));
    match &effect.kind {
        EffectKind::Summon(kinds, count) => {
            let bond = step.lasting(fight, flow, Change::Status(Status::Summoned))?;
            // Every second level of a higher slot calls as many again.
            let times = if caster.spell.fifth().upcasts { 1 + caster.higher / 2 } else { 1 };
            let count = Dice { plus: count.plus.saturating_mul(times as i16), ..*count };
            let called = summoning::summon(caster.bearer, flow, kinds, count)?;
            called.into_iter().for_each(|one| flow.then(Binds(one, bond)));
        }
        EffectKind::Spawn(kind) => {
            let wait = effect.rounds.or(caster.spell.rounds).map(|it| step.roll(flow, "Rounds", it.at(caster.level())));
            summoning::spawn(
                caster.bearer,
                flow,
                summoning::corpse(caster.bearer, effect).unwrap_or(who),
                kind,
                wait.transpose()?.map_or(0, |it| it.total().max(0) as u32),
            );
        }
        EffectKind::Split => summoning::split(who, flow, true),
        EffectKind::Form { kind, keeps_mind } => {
            let Some(form) = forms::try_to_take(who, flow, kind, *keeps_mind) else { return Ok(()) };
            let bond = step.lasting(fight, flow, Change::Status(Status::Transformed))?;
            flow.then(Reshapes(who.id, form));
            if let Some(beast) = caster.who.creature().called(kind).filter(|_| form != 0 && !keeps_mind) {
                flow.then(Binds(who.id, Effect { change: Change::Temporary(beast.fifth().hit_points), ..bond }));
            }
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
        let is_buffer = |it: &Effect| matches!(it.change, Change::Temporary(_));
        let held = &mut fight.edit::<Effects>(who).0;
        held.retain(|it| !(is_buffer(it) && is_buffer(&effect)));
        held.push(effect);
    }
}

fn lifts(In(Lifts(who, status)): In<Lifts>, mut fight: FightMut<Effects>, mut flow: Flow) {
    conditions::lift(fight.lens(), &mut flow, who, |_, it| it.change == Change::Status(status));
}

fn departs(In(Departs(who)): In<Departs>, mut fight: FightMut<(Affliction, Readied)>, mut flow: Flow) {
    *fight.edit(who) = Readied::default();
    if !fight.fighter(who).position().away {
        conditions::end_concentration(fight.lens(), &mut flow, who);
    }
    grapple::loosen(fight.lens(), &mut flow);
    conditions::check_sources(fight.lens(), &mut flow);
}

fn elapses(In(Elapses(who)): In<Elapses>, mut fight: FightMut<Effects>, mut flow: Flow) {
    conditions::expire(fight.lens(), &mut flow, who);
}

fn reshapes(
    In(Reshapes(who, form)): In<Reshapes>,
    mut fight: FightMut<(Affliction, Actions, Position, Readied, Wielding)>,
    mut commands: Commands,
    mut flow: Flow,
) {
    let held = &mut fight.edit::<Effects>(who).0;
    let old = held.iter().copied().find(|it| it.change == Change::Status(Status::Transformed));
    held.retain(|it| {
        !matches!(it.change, Change::Modifier(Affects::Size, _)) && !old.is_some_and(|old| old.goes_with(it))
    });
    forms::put_on(fight.lens(), &mut flow, who, form);
    commands.queue(refit_body(who));
    *fight.edit(who) = Wielding(WeaponId::MAIN);
    *fight.edit(who) = Readied::default();
    let actions = fight.edit::<Actions>(who);
    (actions.swings, actions.done) = Default::default();
    grapple::loosen(fight.lens(), &mut flow);
}

fn bewildered(In(Bewildered(who)): In<Bewildered>, fight: Fight, mut flow: Flow) -> Asked {
    urges::confuse(fight.fighter(who), &mut flow, &CONFUSION)
}
