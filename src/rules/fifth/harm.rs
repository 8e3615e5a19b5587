//! `fifth-damage` and `fifth-healing`: what a blow, a fall or a cure does to a creature.

use bevy::ecs::prelude::*;

use super::checks::Save;
use super::dying::{self, Dying};
use super::effects::{self, Change, Concentrate};
use super::vitality::{self, Health};
use super::{grapple, scores};
use crate::battle::*;
use crate::content::fifth::{DamageType, Trait};
use crate::content::{Ability, Creature, Status};
use crate::rules::common::posture;
use crate::rules::common::push::{self, Collision, Fall};

const MOST_FALLING_DICE: i32 = 20;

/// Damage that has been rolled and reduced.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub who: CreatureId,
    pub source: Option<CreatureId>,
    pub damage: i32,
    pub critical: bool,
    pub types: [DamageType; 2],
}

pub fn install(rulebook: &mut Rulebook) {
    // A collision does no harm under these rules.
    rulebook.track::<Health>("health").on(harm).on(fall).on(|_: In<Collision>, _: &mut World| Ok(()));
}

/// What immunity, resistance and vulnerability add to this much damage.
pub fn reduction(creature: &Creature, kind: DamageType, damage: i32) -> Terms {
    let sheet = creature.fifth();
    if sheet.immunities.contains(&kind) {
        return Terms::of("immunity", -damage);
    }
    let left = if sheet.resistances.contains(&kind) { damage / 2 } else { damage };
    Terms::of("resistance", left - damage)
        .and("vulnerability", if sheet.vulnerabilities.contains(&kind) { left } else { 0 })
}

impl Harm {
    pub fn plain(who: CreatureId, source: Option<CreatureId>, damage: i32, kind: DamageType) -> Self {
        Harm { who, source, damage, critical: false, types: [kind; 2] }
    }
}

fn harm(In(Harm { who, source, damage, critical, types }): In<Harm>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    if fighter.life() == Life::Dead || damage <= 0 {
        return Ok(());
    }
    let (creature, before) = (fighter.creature(), Health::of(fighter));
    let after = before.hurt(creature, damage, critical);
    let is_massive = damage - before.pools().iter().sum::<i32>() >= creature.fifth().hit_points;
    let clings = after.is_spent()
        && scores::has(fighter, Trait::UndeadFortitude)
        && !critical
        && !types.contains(&DamageType::Radiant);
    let maximum = Some(after.maximum(creature)).filter(|now| *now != before.maximum(creature));

    let lost = [0, 1].map(|pool| before.pools()[pool] - after.pools()[pool]);
    let harmed = world.record("fifth-damage", Happening::Harmed { who, lost, left: after.pools() });
    world.because(harmed);
    let detail = |text, terms| Happening::Detail { who, text, rolled: None, terms };
    if lost[1] > 0 {
        world.record("fifth-vitality", detail("Vitality cost", before.toll(damage, critical)));
    }
    if let Some(maximum) = maximum {
        world.record("fifth-maximum", detail("Hit point maximum", maximum));
    }
    let dc = Terms::of("base", 5).and("damage", damage);
    let save = Save { who, source, ability: Ability::Constitution, dc, cover: false };
    let rises = clings && save.roll(world, "fifth-traits", ["will not stay down", "stays down"])?;

    *world.edit(who) = after;
    world.clock_mut().note_harm();
    effects::Effects::lift(world, who, |effect| effect.change == Change::Status(Status::Asleep));
    world.edit::<Dying>(who).is_seared |= types.iter().any(|it| matches!(it, DamageType::Fire | DamageType::Acid));
    if rises {
        heal(world, who, 1, "fifth-traits");
    } else if after.is_spent() {
        dying::strike_down(world, who, before.is_spent(), critical, is_massive);
    } else {
        world.then(Concentrate { who, source, damage });
    }
    Ok(())
}

pub fn heal(world: &mut World, who: CreatureId, amount: i32, rule: RuleId) {
    let fighter = world.fighter(who);
    let before = Health::of(fighter);
    change(world, who, before.healed(fighter.creature(), amount), rule);
}

pub fn change(world: &mut World, who: CreatureId, after: Health, rule: RuleId) {
    let (before, left) = (Health::of(world.fighter(who)).pools(), after.pools());
    *world.edit(who) = after;
    let [gained, lost] = [1, -1].map(|sign| [0, 1].map(|pool| (sign * (left[pool] - before[pool])).max(0)));
    let is_loss = lost != [0, 0];
    world.record(
        rule,
        if is_loss { Happening::Harmed { who, lost, left } } else { Happening::Healed { who, gained, left } },
    );
    match (after.is_spent(), world.fighter(who).life()) {
        (true, Life::Active) => dying::strike_down(world, who, false, false, false),
        (false, Life::Unconscious | Life::Dead) => dying::wake(world, who),
        _ => {}
    }
}

pub fn set_pool(world: &mut World, who: CreatureId, pool: usize, now: i32) {
    let fighter = world.fighter(who);
    let (creature, mut health) = (fighter.creature(), Health::of(fighter));
    match (pool, &mut health.vitality) {
        (0, _) => health.hit_points = now.max(0),
        (_, Some(vitality)) => *vitality = now.clamp(0, vitality::full_vitality(creature)),
        (_, None) => return,
    }
    change(world, who, health.capped(creature), "fifth-healing");
}

fn fall(In(Fall { who, depth }): In<Fall>, world: &mut World) -> Flow {
    let dice = push::falling_dice(depth, MOST_FALLING_DICE);
    if dice.count > 0 && world.fighter(who).life() != Life::Dead {
        let (rolled, total) = world.roll(who, "Falling damage", dice, |total| total)?;
        let terms = reduction(world.fighter(who).creature(), DamageType::Bludgeoning, total);
        world.then(Harm::plain(who, None, total + terms.total(), DamageType::Bludgeoning));
        world.record("fifth-falling", Happening::Damage { who, rolled, terms });
        posture::set(world, who, Posture::Prone, "fifth-falling");
    }
    if world.fighter(who).is_gone() {
        effects::incapacitate(world, who);
    }
    grapple::loosen(world);
    Ok(())
}
