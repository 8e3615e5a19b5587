//! How dangerous a creature's abilities are, for the opponent and for telling a stalemate. None of this is a rule.

use crate::content::{Amount, Immunity, Occasion, Shape};
use crate::rules::common::prelude::*;

/// What a point of an ability score, and a negative level, are as bad as, in points of damage.
const A_SCORE: i32 = 2;
const A_LEVEL: i32 = 8;

/// What the worst of its specials adds to [`Talents::menace`].
pub fn menace(creature: &Creature) -> i32 {
    let level = creature.magic.caster_level.unwrap_or(creature.hit_dice);
    let most = |amount: Amount| amount.at(level).most();
    let harm = |kind: &EffectKind| match *kind {
        EffectKind::Damage(amount, _) => most(amount) / 2,
        EffectKind::AbilityDamage { amount, .. } => A_SCORE * most(amount),
        EffectKind::NegativeLevels(amount) => A_LEVEL * most(amount),
        EffectKind::Slay
        | EffectKind::Swallow { .. }
        | EffectKind::Condition(Status::Petrified | Status::Paralyzed | Status::Dominated) => 4 + creature.hit_dice,
        _ => 0,
    };
    let is_its_own =
        |it: &&Power| matches!(it.origin, Origin::Special | Origin::Quality) && it.within.is_none() && !it.is_absent;
    let specials = creature.magic.numbered().map(|(_, it)| it).filter(is_its_own).filter(|it| presses(&it.spell));
    let each =
        specials.map(|it| it.spell.effects.iter().filter(|it| !it.on_self).map(|it| harm(&it.kind)).sum::<i32>());
    each.max().unwrap_or(0).max(0)
}

/// Whether it falls on others, and its bearer can bring that about.
fn presses(spell: &Spell) -> bool {
    use Occasion::*;
    spell.shape != Shape::Caster
        && (spell.when.is_chosen() || matches!(spell.when, Hits | HitsTwice | Grapples | Near | TurnStarts | TurnEnds))
}

/// Whether any ability that `gets_in` could wear the target down or finish it: a gaze, an aura, or what rides on a hit.
pub fn can_hurt(who: Fighter, target: Fighter, gets_in: impl Fn(&Power) -> bool) -> bool {
    let target = who.other(target.id);
    let parts = who.creature().magic.numbered_parts().filter(|(_, it)| !it.is_absent);
    let mut all = who.powers_left().chain(parts.map(|(number, it)| (SpellId(number), it)));
    all.any(|(spell, power)| {
        power.within.is_none()
            && presses(&power.spell)
            && wears_down(who, Borne { source: who.id, spell }, &power.spell, target)
            && gets_in(power)
    })
}

fn wears_down<'w>(who: Fighter<'w>, borne: Borne, spell: &Spell, target: Fighter<'w>) -> bool {
    let (rules, creature) = (who.rules(), target.creature());
    let is_immune = |to| rules.is_immune(target, to);
    let hurts = |kind: &EffectKind| match *kind {
        EffectKind::Damage(_, kind) => kind.is_none_or(|kind| !rules.is_unharmed(target, borne, kind)),
        EffectKind::AbilityDamage { ability, .. } => {
            creature.abilities[ability as usize].is_some() && !is_immune(Immunity::AbilityDamage)
        }
        EffectKind::NegativeLevels(_) => !is_immune(Immunity::EnergyDrain),
        EffectKind::Condition(Status::Petrified) => !is_immune(Immunity::Petrification),
        EffectKind::Slay => true,
        _ => kind.inner().iter().any(|inner| wears_down(who, borne, inner, target)),
    };
    let mut effects = spell.effects.iter().filter(|it| !it.on_self && target.size() <= it.largest);
    effects.any(|it| hurts(&it.kind) && target.meets(&it.only, Some(who)))
        && !spell.descriptor.is_some_and(is_immune)
        && (spell.types.is_empty() || spell.types.contains(&creature.creature_type))
        && target.meets(&spell.only, Some(who))
}
