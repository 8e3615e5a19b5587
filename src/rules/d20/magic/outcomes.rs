//! What each of a spell's effects does to a creature that it has reached.

use crate::rules::common::push::Push;
use crate::rules::d20::prelude::*;

/// What an effect does to the pools of one particular creature.
#[derive(Clone, Copy)]
pub enum PoolChange {
    Hurts(Amount, Option<DamageType>),
    Heals(Amount),
    Repairs(Amount),
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(take_effect);
}

/// Positive and negative energy change places for the undead, and neither touches a construct.
pub fn pool_change(effect: &EffectKind, on: Fighter) -> Option<PoolChange> {
    let undead = on.creature().creature_type == CreatureType::Undead;
    match *effect {
        EffectKind::Heal(amount) if undead => Some(PoolChange::Hurts(amount, Some(DamageType::Positive))),
        EffectKind::Damage(amount, Some(DamageType::Negative)) if undead => Some(PoolChange::Heals(amount)),
        EffectKind::Heal(_) | EffectKind::Damage(_, Some(DamageType::Negative)) if !pools::is_living(on) => None,
        EffectKind::Heal(amount) => Some(PoolChange::Heals(amount)),
        EffectKind::Damage(amount, energy) => Some(PoolChange::Hurts(amount, energy)),
        EffectKind::Repair(amount) => Some(PoolChange::Repairs(amount)),
        _ => None,
    }
}

pub fn hurts(effect: &EffectKind, on: Fighter) -> bool {
    matches!(pool_change(effect, on), Some(PoolChange::Hurts(..)))
}

pub fn harms(effect: &EffectKind, on: Fighter) -> bool {
    let afflicts = matches!(effect, EffectKind::Condition(status) if !status.is_optical());
    hurts(effect, on) || afflicts || matches!(effect, EffectKind::Push(_) | EffectKind::Prone)
}

/// Whether an effect falls on a creature after its save, and if so whether at half strength.
pub fn share(effect: &SpellEffect, on: Fighter, saved: bool, takes_half: bool) -> Option<bool> {
    let half = saved && takes_half && !effect.if_saved && pool_change(&effect.kind, on).is_some();
    (on.size() <= effect.largest && (half || effect.if_saved == saved)).then_some(half)
}

/// What size, a save and resistance make of a roll for damage.
pub fn damage_terms(caster: Caster, on: Fighter, energy: Option<DamageType>, roll: i32, half: bool) -> Terms {
    let whole = caster.sized(roll.max(0));
    let taken = if half { whole / 2 } else { whole };
    let terms = Terms::of("size", whole - roll).and("save", taken - whole);
    energy.iter().fold(terms, |terms, &energy| terms.with(&damage::against_energy(on, energy, taken)))
}

/// What a modifier adds to one number. What the creature wears counts against a bonus of the same kind.
pub fn bonus(caster: Caster, on: Fighter, effect: &EffectKind, affects: Affects) -> i32 {
    let &EffectKind::Modifier { value, kind, skillful, .. } = effect else { return 0 };
    let value = skillful.filter(|_| on.options().d20().skillful_criticals).unwrap_or(value.at(caster.level()));
    let worn = match (affects, kind) {
        (Affects::Defense, Some("deflection")) => on.creature().d20().deflection,
        (Affects::Shield, _) => weapons::shield_in_use(on).map_or(0, |shield| shield.bonus),
        _ => 0,
    };
    value - worn.min(value.max(0))
}

fn hurt(caster: Caster, flow: &mut Flow, step: TakesEffect, amount: Amount, energy: Option<DamageType>) -> Asked {
    let TakesEffect { reaches: Reaches { casting, target, shared }, half, critical, .. } = step;
    let other = caster.fighter.other(target.who);
    let dice = match shared.filter(|_| caster.spell.damage() == Some(amount)) {
        Some(total) => Dice::constant(total.min(i16::MAX.into()) as i16),
        None => amount.at(caster.level()),
    };
    let sears = energy.is_some_and(|energy| regeneration::is_stopped_by(other, energy));
    let net = |roll| roll + damage_terms(caster, other, energy, roll, half).total();
    let (rolled, damage) = flow.roll(casting.who, "Damage", dice, net)?;

    let terms = damage_terms(caster, other, energy, rolled.total(), half);
    flow.open(if critical { "critical" } else { "spells" }, Happening::Damage { who: target.who, rolled, terms });
    let harm = Harm { searing: if sears { damage } else { 0 }, ..Harm::blow(target.who, damage, Some(target.from)) };
    flow.then(if critical { Harm { vitality: 0, wounds: damage, ..harm } } else { harm });
    Ok(())
}

/// Rolls for how long an effect lasts, if that takes a roll.
fn ending(caster: Fighter, flow: &mut Flow, rounds: Option<Dice>) -> Asked<Moment> {
    let (who, Some(dice)) = (caster.id, rounds) else { return Ok(Moment::NEVER) };
    let (rolled, rounds) = flow.roll(who, "Rounds", dice, |total| total.max(1) as u32)?;
    if dice.count > 0 {
        flow.record("spells", Happening::Rolls { who, purpose: "Rounds", rolled, outcome: "" });
    }
    Ok(Moment::after(caster.clock(), rounds))
}

fn take_effect(In(step): In<TakesEffect>, mut fight: FightMut<Transformation>, mut flow: Flow) -> Asked {
    let Reaches { casting, target, .. } = step.reaches;
    let (who, source, caster, other) = (target.who, casting.who, casting.read(&fight), fight.fighter(target.who));
    if caster::is_beyond(caster, other) {
        return Ok(());
    }
    let (spell, level) = (caster.power.spell.clone(), caster.level());
    let SpellEffect { kind: what, rounds, .. } = &spell.effects[step.place];
    let rounds = rounds.or(spell.rounds).map(|rounds| rounds.at(level));
    let lasting = |change, until, rule| Effect { until, ..Effect::lasting(spell.name, rule, source, change) };
    match (pool_change(what, other), what) {
        (Some(PoolChange::Hurts(amount, energy)), _) => hurt(caster, &mut flow, step, amount, energy)?,
        (Some(PoolChange::Heals(amount)), _) => mending::heal(fight.lens(), &mut flow, step, amount)?,
        (Some(PoolChange::Repairs(amount)), _) => mending::repair(fight.lens(), &mut flow, step, amount)?,
        (None, EffectKind::Damage(..) | EffectKind::Heal(_) | EffectKind::Repair(_)) => {
            flow.note("magic-healing", who, "has no life for it to work on");
        }
        (None, &EffectKind::Condition(status)) => {
            let rule = if matches!(status, Status::Frightened | Status::Charmed) { "fear-charm" } else { "conditions" };
            let until = ending(caster.fighter, &mut flow, rounds)?;
            conditions::add(fight.lens(), &mut flow, who, lasting(Change::Status(status), until, rule));
        }
        (None, EffectKind::Ends(statuses)) => {
            let ends = |effect: &Effect| statuses.iter().any(|&it| effect.change == Change::Status(it));
            conditions::remove(fight.lens(), &mut flow, who, ends);
        }
        (None, &EffectKind::Modifier { ref affects, kind, one_attack, .. }) => {
            let values: Vec<_> = affects.iter().map(|&it| (it, bonus(caster, other, what, it))).collect();
            let until = ending(caster.fighter, &mut flow, rounds)?;
            for (affects, value) in values {
                let effect = lasting(Change::Modifier { affects, value, kind }, until, "spells");
                flow.record("spells", Happening::Gains { who, value, to: affects.name() });
                conditions::add(fight.lens(), &mut flow, who, Effect { one_attack, ..effect });
            }
        }
        (None, &EffectKind::Grow(value)) => {
            let until = ending(caster.fighter, &mut flow, rounds)?;
            let change = Change::Modifier { affects: Affects::Size, value, kind: Some("size") };
            conditions::add(fight.lens(), &mut flow, who, lasting(change, until, "size-change"));
            growth::fit_size(fight.lens(), &mut flow, who);
        }
        (None, EffectKind::Prone) => falling::knock_prone(fight.lens(), &mut flow, who, "spells"),
        (None, EffectKind::Push(feet)) => match push_direction(target.from, other.footprint().centre()) {
            Some(direction) => {
                doing::halt(fight.lens(), &mut flow, who);
                flow.then(Push { who, direction, distance: Feet(feet.at(level).max(0)) });
            }
            None => falling::knock_prone(fight.lens(), &mut flow, who, "push"),
        },
        (None, _) => {}
    }
    Ok(())
}
