//! What binds one creature to another: `together`, `sustained`, `sharing-damage` and `hive-mind`.

use crate::content::{Ending, Measure};
use crate::rules::common::log::tells;
use crate::rules::d20::prelude::*;

/// Its turn has started, and it cannot keep its guard up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flails(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(flails);
}

fn flails(In(Flails(who)): In<Flails>, mut fight: FightMut<Doing>, mut flow: Flow) {
    if fight.fighter(who).is_active() && fight.fighter(who).has_quality(Quality::Provokes) {
        let finish = concentration::begin(fight.lens(), who, Activity::Chore);
        cues::offer(fight.fighter(who), &mut flow, Deed::Other, Some(Provocation::Flailing.into()));
        flow.then(finish);
    }
}

/// Whether something that this ability of the caster's has laid is still on it.
fn is_under(who: Fighter, caster: Caster) -> bool {
    effects::all(who).iter().any(|it| (it.source, it.power) == (caster.fighter.id, Some(caster.id)))
}

pub fn is_sustained_on(who: Fighter, caster: Caster) -> bool {
    caster.spell.is_sustained() && is_under(who, caster)
}

/// Those of its kind that join in, or would.
fn partners(caster: Caster<'_>) -> Vec<Fighter<'_>> {
    let (me, Some(together)) = (caster.fighter, caster.spell.d20().together) else { return Vec::new() };
    let has_joined = |it| is_under(it, caster) && !is_helpless(it) && !effects::has(it, Status::Stunned);
    let kin = me.allies().filter(|it| it.id != me.id && it.creature().kind == me.creature().kind && me.is_here());
    let near = kin.filter(|it| me.place().distance(it.place()) <= together.feet);
    let mut all = Vec::from_iter(near.filter(|&it| can_act(it) || has_joined(it)));
    all.sort_by_key(|&it| !has_joined(it));
    all.truncate(together.most as usize - 1);
    all
}

/// How many work it, the caster too.
pub fn group(caster: Caster) -> i32 {
    partners(caster).len() as i32 + 1
}

pub fn has_enough(caster: Caster) -> Result<(), Refusal> {
    let is_enough = caster.spell.d20().together.is_none_or(|it| group(caster) >= it.least);
    require(is_enough, "Too few of its kind are near and free to join in.")
}

/// The others give up their turns for as long as it takes.
pub fn join(caster: Caster, flow: &mut Flow) {
    let until = Moment::after(caster.fighter.clock(), caster.spell.d20().casting_time.max(1) as u32);
    let busy = Effect::status(Status::Dazed, caster.fighter.id, until, "together");
    for one in partners(caster) {
        flow.note("together", one.id, "joins in");
        flow.then(conditions::Lay(one.id, Effect { power: Some(caster.id), ..busy }));
    }
}

/// Passes half of the harm on to whoever shares it, and gives back the rest.
pub fn share(who: Fighter, flow: &mut Flow, harm: Harm) -> Harm {
    let source = who.source_of(Quality::SharesWithSource, None, None).map(|it| who.other(it.source));
    let held = || {
        let wraps = who.has_quality(Quality::SharesWithHeld) && matches!(harm.source, Source::Blow(_));
        wraps.then(|| who.others().find(|&it| circumstances::is_holding(who, Some(it.id))))?
    };
    let (vitality, wounds) = (harm.vitality / 2, harm.wounds / 2);
    let sharer = source.filter(|it| it.id != who.id && it.is_here() && it.is_active()).or_else(held);
    let Some(sharer) = sharer.filter(|_| vitality + wounds > 0) else { return harm };
    flow.record("sharing-damage", tells(sharer.id, "takes {n} of that damage", vitality + wounds));
    flow.then(Harm { who: sharer.id, vitality, wounds, searing: 0, source: Source::Impact, ..harm });
    Harm {
        vitality: harm.vitality - vitality,
        wounds: harm.wounds - wounds,
        searing: harm.searing - harm.searing / 2,
        ..harm
    }
}

/// Whether an enemy has a friend on the far side of it.
pub fn is_between_enemies(who: Fighter) -> bool {
    who.enemies()
        .any(|it| targeting::threatens(it, who.footprint()) && position::has_a_flanker(it, it.footprint(), who))
}

/// Whether it is under anything of the target's that a hit on that ends.
pub fn is_freed_by_hitting(effect: &Effect, target: CreatureId) -> bool {
    effect.endings.has(Ending::HitsSource) && effect.source == target
}

/// What it has done to everyone else that still lasts.
pub fn count(who: Fighter, measure: Measure) -> i32 {
    let all =
        who.others().filter(|it| it.is_here()).flat_map(|it| effects::all(it).iter().map(move |effect| (it, effect)));
    let each = |(victim, effect): (Fighter, &Effect)| match (measure, effect.change) {
        (Measure::Drained, Change::AbilityDamage(_, lost) | Change::AbilityDrain(_, lost)) => lost,
        (Measure::Thralls, Change::Status(Status::Dominated)) => (victim.life() != Life::Dead).into(),
        _ => 0,
    };
    all.filter(|(_, effect)| effect.source == who.id).map(each).sum()
}
