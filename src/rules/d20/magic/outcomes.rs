//! What each of a spell's effects does to a creature that it has reached.

use std::sync::Arc;

use crate::content::lasting;
use crate::rules::common::log::tells;
use crate::rules::common::places::falls_on;
use crate::rules::common::push::Push;
use crate::rules::d20::components::effects::Endings;
use crate::rules::d20::defense::resistance::Soaked;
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
    match effect {
        EffectKind::Damage(..) | EffectKind::Heal(_) => hurts(effect, on),
        // Whether these are welcome depends on whose they are.
        EffectKind::Grow(_) | EffectKind::Dispel(_) => false,
        _ => !effect.is_kindly(),
    }
}

/// Whether it is a spell, or works as one.
pub fn is_spell(power: &Power) -> bool {
    matches!(power.origin, Origin::Spell | Origin::SpellLike | Origin::Potion | Origin::Item)
}

/// Whether an effect falls on a creature after its save, and if so whether at half strength.
pub fn share(effect: &SpellEffect, on: Fighter, saved: bool, takes_half: bool) -> Option<bool> {
    let half = saved && takes_half && !effect.if_saved && pool_change(&effect.kind, on).is_some();
    (on.size() <= effect.largest && (half || effect.if_saved == saved)).then_some(half)
}

/// What size, a save, resistance and any reduction make of a roll for damage.
pub fn damage_terms(caster: Caster, on: Fighter, energy: Option<DamageType>, roll: i32, half: bool) -> Terms {
    soak(caster, on, energy, roll, half).1
}

fn soak(caster: Caster, on: Fighter, energy: Option<DamageType>, roll: i32, half: bool) -> (Soaked, Terms) {
    let empowered = caster.empowered(roll);
    let whole = caster.sized(empowered.max(0));
    let mut terms = Terms::of("empowered", empowered - roll)
        .and("size", whole - empowered)
        .and("save", if half { whole / 2 - whole } else { 0 });
    terms.add_if(bodies::is_swarm(on) && aim::is_area(caster), "swarm", (roll + terms.total()) / 2);
    let is_half_there = aim::is_area(caster) && blinking::shelters(on, caster.spell);
    terms.add_if(is_half_there, "blinking", -(roll + terms.total() + 1) / 2);
    let (taken, by) = (roll + terms.total(), on.other(caster.bearer.id));
    let Some(energy) = energy else { return (Soaked::whole(taken), terms) };
    let kinds = bodies::kinds_of(caster, Some(energy));
    let mut soaked = resistance::soak(&mut terms, on, Some(by).filter(|it| it.is_here()), energy, kinds, taken);
    if resistance::physical(energy).is_some() {
        // A swarm gets in under armor.
        soaked = soaked.reduce(&mut terms, on, &armor::reduction(on, by, kinds, bodies::is_swarm(by)));
        terms.at_least("no less than 0", -roll);
        soaked.left = soaked.left.max(0);
    }
    (soaked, terms)
}

/// What a modifier adds to one number. What the creature wears counts against a bonus of the same kind.
pub fn bonus(caster: Caster, on: Fighter, effect: &EffectKind, affects: Affects) -> i32 {
    let &EffectKind::Modifier { value, kind, skillful, .. } = effect else { return 0 };
    let value = skillful.filter(|_| on.options().d20().skillful_criticals).unwrap_or(value.at(caster.level()));
    value - modifiers::worn(on, affects, kind).min(value.max(0))
}

fn hurt(caster: Caster, flow: &mut Flow, step: TakesEffect, amount: Amount, energy: Option<DamageType>) -> Asked {
    let TakesEffect { reaches: Reaches { casting, target, shared }, half, critical, .. } = step;
    let other = caster.fighter.other(target.who);
    let dice = match shared.filter(|_| caster.spell.damage() == Some(amount)) {
        Some(total) => Dice::constant(total.min(i16::MAX.into()) as i16),
        None => amount.at(caster.level()),
    };
    let sears = energy.is_some_and(|energy| regeneration::is_stopped_by(other, energy))
        || against::has(other, caster, Quality::Open);
    if bodies::passes_through(flow, target.who, bodies::chance_of_damage(caster, other, energy))? {
        return Ok(());
    }
    let leaves = caster.spell.effects[step.place].leaves;
    let most = leaves.zip(pools::of(other).iter().flatten().next()).map(|(left, pool)| (pool.now - left).max(0));
    let (critical, most) = (critical && most.is_none(), most.unwrap_or(i32::MAX));
    let (rolled, soaked) =
        flow.roll(casting.bearer, "Damage", dice, |roll| soak(caster, other, energy, roll, half).0)?;
    let damage = soaked.left.min(most);

    let terms = damage_terms(caster, other, energy, rolled.total(), half).and("it leaves some", damage - soaked.left);
    flow.open(if critical { "critical" } else { "spells" }, Happening::Damage { who: target.who, rolled, terms });
    soaked.settle(flow, target.who);
    let harm = Harm { searing: if sears { damage } else { 0 }, ..Harm::blow(target.who, damage, Some(target.from)) };
    let SpellEffect { nonlethal, feeds, withers, .. } = caster.spell.effects[step.place];
    flow.then(if critical && !nonlethal {
        Harm { vitality: 0, wounds: damage, ..harm }
    } else {
        Harm { nonlethal, ..harm }
    });
    let lay = |on, rule, change| conditions::Lay(on, Effect::lasting(caster.spell.name, rule, casting.who, change));
    if withers && damage > 0 {
        flow.then(lay(target.who, "temporary", Change::Withered(damage)));
    }
    if feeds && damage > 0 {
        flow.record("temporary", tells(casting.bearer, afflictions::GAINS_TEMPORARY, damage));
        flow.then(lay(casting.bearer, "temporary", Change::Temporary(damage)));
    }
    Ok(())
}

impl TakesEffect {
    pub fn who(self) -> CreatureId {
        self.reaches.target.who
    }

    pub fn read<'a>(self, fight: &'a Fight) -> (Caster<'a>, &'a SpellEffect) {
        let caster = self.reaches.casting.read(fight);
        (caster, &caster.spell.effects[self.place])
    }

    /// What it leaves on the creature, with all that ends that. It rolls for how long, if that takes a roll.
    pub fn lasting(self, fight: &Fight, flow: &mut Flow, rule: RuleId, change: Change) -> Asked<Effect> {
        let (caster, effect) = self.read(fight);
        // An injury outlasts the ability that dealt it.
        let is_injury = matches!(
            effect.kind,
            EffectKind::AbilityDamage { .. } | EffectKind::NegativeLevels(_) | EffectKind::Corrodes(..)
        );
        let is_sustained = caster.spell.is_sustained() && !is_injury;
        let (who, mut until) =
            (caster.fighter.id, if is_sustained { Moment::after_the_next(fight.clock()) } else { Moment::NEVER });
        if let Some(dice) = effect.rounds.or(caster.spell.rounds.filter(|_| !is_injury)).map(|it| it.at(caster.level()))
        {
            let (rolled, rounds) = flow.roll(who, "Rounds", dice, |total| total.max(1) as u32)?;
            if dice.count > 0 {
                flow.record("spells", Happening::Rolls { who, purpose: "Rounds", rolled, outcome: "" });
            }
            until = Moment::after(fight.clock(), rounds);
        }
        let (power, endings) = (Some(self.reaches.casting.spell), Endings::of(&effect.until));
        Ok(Effect {
            until,
            power,
            endings,
            escape: effect.escape,
            ..Effect::lasting(caster.spell.name, rule, who, change)
        })
    }

    /// Rolls one of its amounts, which is never less than 0.
    pub fn roll(
        self,
        fight: &Fight,
        flow: &mut Flow,
        amount: Amount,
        purpose: &'static str,
        rule: RuleId,
    ) -> Asked<i32> {
        let caster = self.read(fight).0;
        let (who, dice) = (caster.fighter.id, amount.at(caster.level()));
        let (rolled, total) = flow.roll(who, purpose, dice, |total| total.max(0))?;
        if dice.count > 0 {
            flow.record(rule, Happening::Rolls { who, purpose, rolled, outcome: "" });
        }
        Ok(if dice.count > 0 { caster.empowered(total) } else { total })
    }
}

/// An effect that needs more than a [`Transformation`] queues a step of its own.
fn take_effect(In(step): In<TakesEffect>, mut fight: FightMut<(Transformation, Clock)>, mut flow: Flow) -> Asked {
    let (who, caster, flow) = (step.who(), step.reaches.casting.read(&fight), &mut flow);
    if caster::is_beyond(caster, fight.fighter(who)) {
        return Ok(());
    }
    let (spell, level) = (caster.power.spell.clone(), caster.level());
    match &spell.effects[step.place].kind {
        what @ (EffectKind::Damage(..) | EffectKind::Heal(_) | EffectKind::Repair(_)) => {
            match pool_change(what, fight.fighter(who)) {
                Some(PoolChange::Hurts(amount, energy)) => hurt(caster, flow, step, amount, energy)?,
                Some(PoolChange::Heals(amount)) => mending::heal(fight.lens(), flow, step, amount)?,
                Some(PoolChange::Repairs(amount)) => mending::repair(fight.lens(), flow, step, amount)?,
                None => flow.note("magic-healing", who, "has no life for it to work on"),
            }
        }
        &EffectKind::Temporary(amount) => afflictions::temporary(fight.lens(), flow, step, amount)?,
        &EffectKind::AbilityDamage { amount, ability, is_drain } => {
            afflictions::sap(fight.lens(), flow, step, amount, ability, is_drain)?
        }
        &EffectKind::NegativeLevels(amount) => afflictions::drain_levels(fight.lens(), flow, step, amount)?,
        EffectKind::Slay => injury::slay(fight.lens(), flow, who, "slaying"),
        &EffectKind::Condition(status) => afflictions::condition(fight.lens(), flow, step, status)?,
        EffectKind::Ends(statuses) => super::succor::end(fight.lens(), flow, step, statuses)?,
        EffectKind::Cures(_) if let Some(points) = spell.effects[step.place].points => {
            mending::ease(fight.lens(), flow, step, points)?
        }
        EffectKind::Corrodes(crate::content::Gear::Potions, _) => flow.then(uses::Spoils(who)),
        EffectKind::Cures(descriptors) => afflictions::cure(fight.lens(), flow, who, descriptors),
        EffectKind::Hold(_) | EffectKind::Swallow { .. } => flow.then(gullet::Takes(step)),
        EffectKind::Summon(..) | EffectKind::Spawn(_) | EffectKind::Split | EffectKind::Form { .. } => {
            callings::take_effect(&fight, flow, step)?
        }
        EffectKind::Corrodes(..) => flow.then(afflictions::Corrodes(step)),
        EffectKind::Modifier { .. } => modify(fight.lens(), flow, step)?,
        EffectKind::Grant(inner, points) => grant(fight.lens(), flow, step, inner, *points)?,
        &EffectKind::Grow(value) => {
            let change = Change::Modifier { affects: Affects::Size, value, kind: Some("size") };
            let effect = step.lasting(&fight, flow, "size-change", change)?;
            conditions::add(fight.lens(), flow, who, effect);
            growth::fit_size(fight.lens(), flow, who);
        }
        EffectKind::Prone | EffectKind::Push(_) | EffectKind::Pull(_) if bodies::is_formless(fight.fighter(who)) => {}
        EffectKind::Prone => falling::knock_prone(fight.lens(), flow, who, "spells"),
        EffectKind::Push(feet) => shove(fight.lens(), flow, step, feet.at(level).max(0)),
        EffectKind::Pull(feet) => shove(fight.lens(), flow, step, -feet.at(level).max(0)),
        _ => falls_on(fight.fighter(who), flow, places::working(caster, step.place)),
    }
    Ok(())
}

fn modify(mut fight: Lens<Affliction>, flow: &mut Flow, step: TakesEffect) -> Asked {
    let (who, (caster, effect)) = (step.who(), step.read(&fight));
    let EffectKind::Modifier { ref affects, dice, kind, one_attack, .. } = effect.kind else { return Ok(()) };
    let mut rolled = 0;
    if let Some(dice) = dice {
        let (shown, total) = flow.roll(caster.fighter.id, "Modifier", dice, |total| total)?;
        flow.record(
            "spells",
            Happening::Rolls { who: caster.fighter.id, purpose: "Modifier", rolled: shown, outcome: "" },
        );
        rolled = total;
    }
    let values: Vec<_> =
        affects.iter().map(|&it| (it, rolled + bonus(caster, fight.fighter(who), &effect.kind, it))).collect();
    let most = effect.points.map(|it| it.at(caster.level()).most().max(0));
    let effect = step.lasting(&fight, flow, "spells", Change::Temporary(0))?;
    for (affects, value) in values {
        let earlier = effects::all(fight.fighter(who)).iter().rev().find_map(|it| match it.change {
            Change::Modifier { affects: its, value, .. } if its == affects && it.goes_with(&effect) => Some(value),
            _ => None,
        });
        let value = most.map_or(value, |most| (value + earlier.unwrap_or(0)).clamp(-most, most));
        let change = Change::Modifier { affects, value, kind };
        flow.record("spells", Happening::Gains { who, value, to: affects.name() });
        conditions::add(fight.lens(), flow, who, Effect { change, one_attack, ..effect });
    }
    Ok(())
}

/// A second grant of the same takes the place of the first. A second dose of poison comes on top of it.
fn grant(
    mut fight: Lens<Affliction>,
    flow: &mut Flow,
    step: TakesEffect,
    inner: &Arc<Spell>,
    points: Option<Amount>,
) -> Asked {
    let (who, casting) = (step.who(), step.reaches.casting);
    let spell = SpellId(fight.fighter(casting.who).creature().magic.number_within(casting.spell.0, inner));
    let points = points.map(|it| step.roll(&fight, flow, it, "Points", "grants")).transpose()?;
    let effect = step.lasting(&fight, flow, "grants", Change::Granted { spell, points })?;
    let fighter = fight.fighter(who);
    let is_same = |it: Borne| *fighter.borne(it).spell == **inner && inner.when != Occasion::Ends;
    let old = effects::all(fighter).iter().position(|it| it.granted().is_some_and(is_same));
    if effects::all(fighter).iter().all(|it| it.name != effect.name) && inner.when != Occasion::Ends {
        flow.record("grants", tells(who, lasting(format!("is under {}", effect.name.to_lowercase())), 0));
    }
    match old {
        Some(place) => fight.edit::<Effects>(who).0[place] = effect,
        None => conditions::add(fight.lens(), flow, who, effect),
    }
    // What it is now proof against lets go of it.
    let fighter = fight.fighter(who);
    let is_shed = |it: &Effect| matches!(it.change, Change::Status(status) if effects::shrugs_off(fighter, status));
    let shed: Vec<_> = effects::all(fighter).iter().copied().filter(is_shed).collect();
    conditions::remove(fight.lens(), flow, who, |it| shed.contains(it));
    Ok(())
}

/// Away from where it comes from, or if `feet` is negative toward it, as far as the square beside its source.
fn shove(mut fight: Lens<Knockdown>, flow: &mut Flow, step: TakesEffect, feet: i32) {
    let (who, from, other) = (step.who(), step.reaches.target.from, fight.fighter(step.who()));
    let (source, centre) = (fight.fighter(step.reaches.casting.bearer), other.footprint().centre());
    let gap = if source.footprint().centre() == from { source.place().distance(other.place()).0 - 5 } else { i32::MAX };
    let (direction, distance) = match feet {
        0.. => (push_direction(from, centre), Feet(feet)),
        _ => (push_direction(centre, from), Feet(gap.min(-feet))),
    };
    match direction.filter(|_| feet >= 0 || distance > Feet(0)) {
        Some(direction) => {
            doing::halt(fight.lens(), flow, who);
            flow.then(Push { who, direction, distance });
        }
        None if feet >= 0 => falling::knock_prone(fight.lens(), flow, who, "push"),
        None => {}
    }
}
