//! Healing spells and potions between fights, which every ruleset casts as it would in one.

use super::{Deed, Offer, Party, Risk, Task};
use crate::battle::*;
use crate::content::{CreatureType, EffectKind, Origin, Power, Shape, lowered};

/// With the spell.
pub const CURE: &Task = &Task { group: "Heal", id: "cure", rule: "expedition-healing", hours: 0 };

/// What each pool lacks.
pub fn lacking(who: Fighter) -> Pools {
    who.pools().map(|pool| pool.map_or(0, |pool| pool.max - pool.now))
}

fn heals(power: &Power) -> bool {
    power.spell.effects.iter().any(|effect| matches!(effect.kind, EffectKind::Heal(_)))
}

/// Each use that anyone has left of a spell that `suits`, on each member whom it could reach.
pub fn castings(party: &Party, task: &'static Task, suits: fn(&Power) -> bool) -> impl Iterator<Item = Deed> {
    let powers = party.able().flat_map(|who| who.powers().map(move |(spell, power)| (who, spell, power)));
    let left = powers.filter(move |&(who, spell, power)| suits(power) && who.rules().uses_left(who, spell) != Some(0));
    left.flat_map(move |(who, spell, power)| {
        let is_own = power.origin == Origin::Potion || power.spell.shape == Shape::Caster;
        let is_aimed = matches!(power.spell.shape, Shape::Touch | Shape::Target);
        let reached = party.living().filter(move |target| if is_own { target.id == who.id } else { is_aimed });
        reached.map(move |target| task.by(who.id, target.id, spell.0))
    })
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    castings(party, CURE, heals).filter(|deed| {
        let patient = party.fighter(deed.target);
        let has_life = !matches!(patient.creature().creature_type, CreatureType::Undead | CreatureType::Construct);
        has_life && lacking(patient) != Pools::ZERO
    })
}

pub fn power(party: &Party, deed: Deed) -> &Power {
    party.fighter(deed.who).power(SpellId(deed.with[0]))
}

fn uses_left(party: &Party, deed: Deed) -> Option<u8> {
    party.battle().rules().uses_left(party.fighter(deed.who), SpellId(deed.with[0]))
}

/// The spell's name, and what casting it uses up.
pub fn offer(party: &Party, deed: Deed) -> Offer {
    let (who, power) = (party.fighter(deed.who), power(party, deed));
    let is_potion = power.origin == Origin::Potion;
    let name = match is_potion {
        true => format!("Potion of {}", lowered(power.spell.name)),
        false => power.spell.name.to_owned(),
    };
    let cost = uses_left(party, deed).map(|left| {
        let back = match (is_potion, power.is_used_up) {
            (true, _) => "A potion never comes back",
            (_, true) => "They never come back",
            _ => "It takes rest to get more",
        };
        Risk::danger(format!("{} has {left} left. {back}.", who.name()), deed.task.rule)
    });
    Offer { name, risks: cost.into_iter().collect() }
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let mut offer = offer(party, deed);
    let caster = party.fighter(deed.who);
    let (level, effects) = (
        crate::rules::common::abilities::picking::caster_level(caster, power(party, deed)),
        &power(party, deed).spell.effects,
    );
    let amounts = effects.iter().filter_map(|effect| match effect.kind {
        EffectKind::Heal(amount) => Some(Risk::fact(format!("It heals {}.", amount.at(level)), CURE.rule)),
        _ => None,
    });
    offer.risks.splice(..0, amounts);
    offer
}

pub fn perform(party: &mut Party, deed: Deed) {
    party.act(deed.who, Verb::Cast(SpellId(deed.with[0])), deed.target, |_| false);
}

/// Whoever is down or under half of a pool gets the least cure that there is, and a potion comes last.
pub fn advice(party: &Party) -> Option<Deed> {
    let is_low = |who: Fighter| !who.is_active() || who.pools().iter().flatten().any(|pool| 2 * pool.now < pool.max);
    let counted = |deed: &Deed| uses_left(party, *deed).is_some();
    let needed = deeds(party).filter(counted).filter(|deed| is_low(party.fighter(deed.target)));
    needed.min_by_key(|&deed| {
        let power = power(party, deed);
        (party.fighter(deed.target).is_active(), power.origin == Origin::Potion, power.spell.level)
    })
}
