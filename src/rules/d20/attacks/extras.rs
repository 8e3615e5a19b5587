//! `sneak-attack` and `energy`: the dice of a blow that are never multiplied, and then the blow itself.

use crate::rules::d20::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extra {
    Sneak(Dice),
    /// From the weapon or an ability. With no type it is more of the weapon's own.
    Damage(Dice, Option<DamageType>),
}

/// Rolling each in a step of its own lets the odds merge equal totals in between.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Extras {
    hit: riders::AfterHit,
    harm: Harm,
    dice: SmallVec<[Extra; 2]>,
    rolled: usize,
    /// What is left of the reduction.
    reduction: i32,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(extras);
}

impl Extra {
    /// Whether the reduction counts against it.
    pub fn is_bodily(self) -> bool {
        use DamageType::*;
        matches!(self, Extra::Sneak(_) | Extra::Damage(_, None | Some(Bludgeoning | Piercing | Slashing)))
    }
}

/// `exposed` is whether a sneak attack counts.
pub fn of(who: Fighter, attack: Attack, critical: bool, exposed: bool) -> SmallVec<[Extra; 2]> {
    let sneak = who.creature().d20().specials.sneak_attack.filter(|_| exposed);
    let standing = who.standing_on(Affects::Damage.into(), Some(who.other(attack.target)), Some(attack.swing.weapon));
    let rolled = standing.into_iter().filter_map(|it| Some((modifiers::damage_dice(it.effect)?, None)));
    let more = rolled.chain(riders::extra_damage(who, attack, critical));
    let more = more.filter(|&(_, kind)| !underwater::quenches(kind, who, who.other(attack.target)));
    sneak.map(Extra::Sneak).into_iter().chain(more.map(|(dice, kind)| Extra::Damage(dice, kind))).collect()
}

/// `net` is the weapon's own damage less the reduction.
pub fn add(
    who: Fighter,
    flow: &mut Flow,
    attack: Attack,
    harm: Harm,
    dice: SmallVec<[Extra; 2]>,
    net: i32,
    critical: bool,
) {
    let weapon = who.weapon(attack.swing.weapon);
    let pierces = net > 0 || weapons::is_harmless(weapon) || weapons::is_touch(who, weapon);
    let hit = riders::AfterHit { attack, pierces, critical, was_up: who.other(attack.target).is_active() };
    proceed(who, flow, Extras { hit, harm, dice, rolled: 0, reduction: (-net).max(0) });
}

fn proceed(attacker: Fighter, flow: &mut Flow, extras: Extras) {
    if extras.rolled < extras.dice.len() {
        return flow.then(extras);
    }
    let Extras { hit, harm, dice, .. } = extras;
    let Attack { who, target, swing, manner } = hit.attack;
    flow.then(harm.clone());
    gullet::note_blow(attacker, flow, swing.weapon, &harm);
    heavy_blows::after_damage(attacker, flow, manner, &harm);
    blame::hurt_by(attacker.other(target), flow, who, |kind| {
        attacker.weapon(swing.weapon).kinds.names().any(|it| it == kind.name())
            || dice.iter().any(|it| matches!(*it, Extra::Damage(_, its) if its == Some(kind)))
    });
    if hit.matters(attacker) {
        flow.then(hit);
    }
    blame::lay(attacker, flow, target, Some(swing.weapon));
}

fn extras(In(mut extras): In<Extras>, fight: Fight, mut flow: Flow) -> Asked {
    let (Attack { who, target, .. }, extra) = (extras.hit.attack, extras.dice[extras.rolled]);
    extras.rolled += 1;
    let (dice, rule, purpose) = match extra {
        Extra::Sneak(dice) => (dice, "sneak-attack", "Sneak attack"),
        Extra::Damage(dice, _) if extra.is_bodily() => (dice, "extra-damage", "Extra damage"),
        Extra::Damage(dice, _) => (dice, "energy", "Energy damage"),
    };
    if let (Extra::Damage(_, Some(energy)), false) = (extra, extra.is_bodily()) {
        let (rolled, damage) = flow.roll(who, purpose, dice, |roll| roll.max(0))?;
        let victim = fight.fighter(target);
        let mut terms = Terms::default();
        let soaked = resistance::soak(&mut terms, victim, Some(victim.other(who)), energy, DamageKinds::MAGIC, damage);
        soaked.settle(&mut flow, target);
        let damage = soaked.left;
        extras.harm.vitality += damage;
        extras.harm.searing += if regeneration::is_stopped_by(victim, energy) { damage } else { 0 };
        flow.record(rule, Happening::Damage { who: target, rolled, terms });
    } else {
        let floor = if extras.dice[extras.rolled..].iter().any(|it| it.is_bodily()) { i32::MIN } else { 0 };
        let (rolled, net) = flow.roll(who, purpose, dice, |roll| (roll - extras.reduction).max(floor))?;
        let terms = Terms::of("DR left over", net.max(0) - rolled.total());
        flow.record(rule, Happening::Damage { who: target, rolled, terms });
        extras.harm.vitality += net.max(0);
        extras.reduction = (-net).max(0);
        extras.hit.pierces |= net > 0;
    }
    proceed(fight.fighter(who), &mut flow, extras);
    Ok(())
}
