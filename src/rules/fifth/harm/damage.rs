//! `fifth-damage` and `fifth-falling`: what a blow or a fall does to a creature.

use crate::content::{Circumstance, DamageType, Ending, Quality, fifth::Trait};
use crate::rules::fifth::prelude::*;

pub const MOST_FALLING_DICE: i32 = 20;

/// Damage that has been rolled and reduced.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub who: CreatureId,
    pub source: Option<CreatureId>,
    pub damage: i32,
    pub critical: bool,
    pub types: [DamageType; 2],
    /// How much of it comes off the maximum too.
    pub withers: i32,
    /// What heals it instead.
    pub absorbed: i32,
    /// It is part of a hit whose own damage has been dealt, and so costs the dying no second death save.
    pub is_rider: bool,
    /// Whoever it fells is left stable.
    pub is_gentle: bool,
    /// It is another's share, which is not shared again.
    pub is_shared: bool,
}

/// Whatever its fall set off has happened.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lands(Fall);

pub fn plugin(rulebook: &mut Rulebook) {
    // A collision does no harm under these rules.
    rulebook.track::<Health>("health").on(harm).on(fall).on(lands).ignore::<Collision>().on(set_pool).on(inflict);
}

impl Harm {
    pub fn plain(who: CreatureId, source: Option<CreatureId>, damage: i32, kind: DamageType) -> Self {
        let (critical, withers, absorbed, is_rider, is_gentle, is_shared) = Default::default();
        Harm { who, source, damage, critical, types: [kind; 2], withers, absorbed, is_rider, is_gentle, is_shared }
    }

    /// Call with each part of it, before any resistance.
    pub fn absorb(&mut self, victim: Fighter, kind: DamageType, damage: i32) {
        self.absorbed += if resistance::absorbs(victim, kind) { damage.max(0) } else { 0 };
    }
}

fn harm(In(mut step): In<Harm>, mut fight: FightMut<(Injury, Clock)>, mut flow: Flow) -> Asked {
    let (who, fighter) = (step.who, fight.fighter(step.who));
    if fighter.life() == Life::Dead || effects::has(fighter, Status::Petrified) {
        return Ok(());
    }
    let is_held = |it: &Fighter| Fifth.is_in(fighter, Circumstance::Holding, Some(*it));
    if scores::has(fighter, Trait::DamageTransfer)
        && step.damage > 1
        && let Some(victim) = fighter.others().find(is_held)
    {
        let shared = Harm::plain(victim.id, step.source, step.damage / 2, step.types[0]);
        step.damage -= shared.damage;
        flow.record("fifth-traits", tells(who, "passes {n} of the damage to the one that it holds", shared.damage));
        flow.then(shared);
    }
    let guardian = fighter.source_of(Quality::SharesWithSource, None, None).map(|it| fighter.other(it.source));
    if let Some(guardian) = guardian.filter(|it| it.id != who && it.is_active() && step.damage > 0 && !step.is_shared) {
        let share = Harm::plain(guardian.id, step.source, (step.damage + 1) / 2, step.types[0]);
        step.damage -= share.damage;
        step.withers = step.withers.min(step.damage);
        flow.record("fifth-guardians", tells(guardian.id, "takes {n} of that damage", share.damage));
        flow.then(Harm { is_shared: true, ..share });
    }
    if step.damage > 0 {
        hurt(fight.lens(), &mut flow, &step)?;
    }
    bodies::note_harm(fight.fighter(who), &mut flow, &step);
    if step.absorbed > 0 {
        flow.then(healing::Mends(who, step.absorbed, "fifth-damage"));
    }
    if let Some(by) = step.source {
        blame::hurt_by(fight.fighter(who), &mut flow, by, |kind| step.types.contains(&kind));
    }
    Ok(())
}

/// Takes this much from its temporary hit points.
fn cushion(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId, lost: i32) {
    for effect in &mut fight.edit::<Effects>(who).0 {
        if let Change::Temporary(points) = &mut effect.change {
            *points -= lost;
        }
    }
    conditions::lift(fight, flow, who, |_, it| it.change == Change::Temporary(0));
}

fn hurt(mut fight: Lens<(Injury, Clock)>, flow: &mut Flow, step: &Harm) -> Asked {
    let &Harm { who, source, critical, types, withers, .. } = step;
    let fighter = fight.fighter(who);
    let (creature, before, cushioned) =
        (fighter.creature(), Health::of(fighter), effects::temporary(fighter).min(step.damage));
    let (damage, critical) = (step.damage - cushioned, critical && cushioned < step.damage);
    let mut after = Health { withered: before.withered + withers, ..before }.hurt(creature, damage, critical);
    let holds_on = after.is_spent()
        && !before.is_spent()
        && step.damage <= creature.fifth().relentless
        && !fighter.get::<Dying>().has_held_on;
    after.hit_points += i32::from(holds_on);
    let ward = (after.is_spent() && !before.is_spent()).then(|| interrupts::death_ward(fighter)).flatten();
    after.hit_points += i32::from(ward.is_some());
    let is_husk = after.maximum(creature).total() == 0;
    let is_massive = damage - before.pools().sum() >= creature.fifth().hit_points;
    let is_final = critical || types.contains(&DamageType::Positive);
    let clings = after.is_spent() && scores::has(fighter, Trait::UndeadFortitude) && !is_final;
    let maximum = Some(after.maximum(creature)).filter(|now| *now != before.maximum(creature));

    let lost = before.pools() - after.pools();
    if cushioned > 0 {
        flow.record("fifth-temporary", tells(who, "loses {n} temporary hit points", cushioned));
    }
    flow.open("fifth-damage", Happening::Harmed { who, lost, left: after.pools() });
    if lost.inner > 0 {
        flow.record("fifth-vitality", detail(who, "Vitality cost", before.toll(damage, critical)));
    }
    if let Some(maximum) = maximum {
        flow.record("fifth-maximum", detail(who, "Hit point maximum", maximum));
    }
    let save = Save::new(who, source, Ability::Constitution, Terms::of("base", 5).and("damage", damage));
    let rises = clings && save.roll(&fight, flow, "fifth-traits", ["will not stay down", "stays down"])?;

    *fight.edit(who) = after;
    fight.clock_mut().note_harm();
    if cushioned > 0 {
        cushion(fight.lens(), flow, who, cushioned);
    }
    conditions::lift(fight.lens(), flow, who, |who, it| {
        let is_turned = it.written(who).is_some_and(|it| matches!(it.kind, EffectKind::Turn { .. }));
        it.change == Change::Status(Status::Asleep) || is_turned || it.ends_with(who, Ending::Hurt)
    });
    ward.into_iter().for_each(|ward| interrupts::spend_ward(flow, who, ward));
    if holds_on {
        fight.edit::<Dying>(who).has_held_on = true;
        flow.note("fifth-traits", who, "is relentless, and keeps 1 hit point");
    }
    fight.edit::<Dying>(who).is_seared |= types.iter().any(|it| matches!(it, DamageType::Fire | DamageType::Acid));
    if is_husk {
        dying::slay(fight.lens(), flow, who);
    } else if rises {
        healing::heal(fight.lens(), flow, who, 1, "fifth-traits");
    } else if after.is_spent() && step.is_gentle && !before.is_spent() {
        dying::set_life(fight.lens(), flow, who, Life::Unconscious, "down");
        dying::stabilize(fight.lens(), flow, who);
    } else if after.is_spent() && (is_massive || !(step.is_rider && before.is_spent())) {
        dying::strike_down(fight.lens(), flow, who, before.is_spent(), critical, is_massive);
    } else if !after.is_spent() {
        flow.then(Concentrate { who, source, damage: step.damage });
        conditions::jolt(fight.fighter(who), flow, source);
    }
    blame::hurt(fight.fighter(who), flow);
    Ok(())
}

fn set_pool(In(SetPool { who, pool, now }): In<SetPool>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let (creature, mut health) = (fighter.creature(), Health::of(fighter));
    match (pool, &mut health.vitality) {
        (0, _) => health.hit_points = now.max(0),
        (_, Some(vitality)) => *vitality = now.clamp(0, vitality::full_vitality(creature)),
        (_, None) => return,
    }
    let after = health.capped(creature);
    healing::change(fight.lens(), &mut flow, who, after, "fifth-healing");
}

fn is_hurt_by_falling(who: Fighter, depth: Feet) -> bool {
    depth >= Feet(10) && who.life() != Life::Dead && !who.has_quality(Quality::FeatherFall)
}

fn fall(In(step): In<Fall>, mut fight: FightMut<(Affliction, Posture)>, mut flow: Flow) -> Asked {
    let who = fight.fighter(step.who);
    if is_hurt_by_falling(who, step.depth) && interrupts::breaks_fall(who, &mut flow, step.depth)? {
        flow.then(Lands(step));
        return Ok(());
    }
    land(fight.lens(), &mut flow, step)
}

fn lands(In(Lands(step)): In<Lands>, mut fight: FightMut<(Affliction, Posture)>, mut flow: Flow) -> Asked {
    land(fight.lens(), &mut flow, step)
}

fn land(mut fight: Lens<(Affliction, Posture)>, flow: &mut Flow, Fall { who, depth }: Fall) -> Asked {
    let dice = push::falling_dice(depth, MOST_FALLING_DICE);
    if is_hurt_by_falling(fight.fighter(who), depth) {
        let (rolled, total) = flow.roll(who, "Falling damage", dice, |total| total)?;
        let terms = resistance::reduction(fight.fighter(who), DamageType::Bludgeoning, total, Means::default());
        flow.then(Harm::plain(who, None, total + terms.total(), DamageType::Bludgeoning));
        flow.record("fifth-falling", Happening::Damage { who, rolled, terms });
        posture::set(fight.lens(), flow, who, Posture::Prone, "fifth-falling");
    }
    if fight.fighter(who).is_gone() {
        conditions::incapacitate(fight.lens(), flow, who);
    }
    grapple::loosen(fight.lens(), flow);
    Ok(())
}

fn inflict(In(Inflict { source, target, damage }): In<Inflict>, mut flow: Flow) {
    flow.then(Harm::plain(target, Some(source), damage, DamageType::Bludgeoning));
}
