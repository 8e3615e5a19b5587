//! `fifth-damage` and `fifth-falling`: what a blow or a fall does to a creature.

use crate::content::{DamageType, fifth::Trait};
use crate::rules::fifth::prelude::*;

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

pub fn plugin(rulebook: &mut Rulebook) {
    // A collision does no harm under these rules.
    rulebook.track::<Health>("health").on(harm).on(fall).ignore::<Collision>().on(set_pool).on(inflict);
}

/// What immunity, resistance and vulnerability add to this much damage.
pub fn reduction(who: Fighter, kind: DamageType, damage: i32) -> Terms {
    let sheet = who.creature().fifth();
    if sheet.immunities.contains(&kind) {
        return Terms::of("immunity", -damage);
    }
    let left = if sheet.resistances.contains(&kind) || swimming::resists(who, kind) { damage / 2 } else { damage };
    Terms::of("resistance", left - damage)
        .and("vulnerability", if sheet.vulnerabilities.contains(&kind) { left } else { 0 })
}

impl Harm {
    pub fn plain(who: CreatureId, source: Option<CreatureId>, damage: i32, kind: DamageType) -> Self {
        Harm { who, source, damage, critical: false, types: [kind; 2] }
    }
}

fn harm(In(step): In<Harm>, mut fight: FightMut<(Injury, Clock)>, mut flow: Flow) -> Asked {
    let Harm { who, source, damage, critical, types } = step;
    let fighter = fight.fighter(who);
    if fighter.life() == Life::Dead || damage <= 0 {
        return Ok(());
    }
    let (creature, before) = (fighter.creature(), Health::of(fighter));
    let after = before.hurt(creature, damage, critical);
    let is_massive = damage - before.pools().sum() >= creature.fifth().hit_points;
    let is_final = critical || types.contains(&DamageType::Positive);
    let clings = after.is_spent() && scores::has(fighter, Trait::UndeadFortitude) && !is_final;
    let maximum = Some(after.maximum(creature)).filter(|now| *now != before.maximum(creature));

    let lost = before.pools() - after.pools();
    flow.open("fifth-damage", Happening::Harmed { who, lost, left: after.pools() });
    if lost.inner > 0 {
        flow.record("fifth-vitality", detail(who, "Vitality cost", before.toll(damage, critical)));
    }
    if let Some(maximum) = maximum {
        flow.record("fifth-maximum", detail(who, "Hit point maximum", maximum));
    }
    let save = Save::new(who, source, Ability::Constitution, Terms::of("base", 5).and("damage", damage));
    let rises = clings && save.roll(&fight, &mut flow, "fifth-traits", ["will not stay down", "stays down"])?;

    *fight.edit(who) = after;
    fight.clock_mut().note_harm();
    Effects::lift(fight.lens(), &mut flow, who, |effect| effect.change == Change::Status(Status::Asleep));
    fight.edit::<Dying>(who).is_seared |= types.iter().any(|it| matches!(it, DamageType::Fire | DamageType::Acid));
    if rises {
        healing::heal(fight.lens(), &mut flow, who, 1, "fifth-traits");
    } else if after.is_spent() {
        dying::strike_down(fight.lens(), &mut flow, who, before.is_spent(), critical, is_massive);
    } else {
        flow.then(Concentrate { who, source, damage });
    }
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

fn fall(In(Fall { who, depth }): In<Fall>, mut fight: FightMut<(Affliction, Posture)>, mut flow: Flow) -> Asked {
    let dice = push::falling_dice(depth, MOST_FALLING_DICE);
    if dice.count > 0 && fight.fighter(who).life() != Life::Dead {
        let (rolled, total) = flow.roll(who, "Falling damage", dice, |total| total)?;
        let terms = reduction(fight.fighter(who), DamageType::Bludgeoning, total);
        flow.then(Harm::plain(who, None, total + terms.total(), DamageType::Bludgeoning));
        flow.record("fifth-falling", Happening::Damage { who, rolled, terms });
        posture::set(fight.lens(), &mut flow, who, Posture::Prone, "fifth-falling");
    }
    if fight.fighter(who).is_gone() {
        conditions::incapacitate(fight.lens(), &mut flow, who);
    }
    grapple::loosen(fight.lens(), &mut flow);
    Ok(())
}

fn inflict(In(Inflict { source, target, damage }): In<Inflict>, mut flow: Flow) {
    flow.then(Harm::plain(target, Some(source), damage, DamageType::Bludgeoning));
}
