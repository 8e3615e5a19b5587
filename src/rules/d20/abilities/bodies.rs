//! `incorporeal` and `swarms`: creatures with no body, or with thousands.

use crate::content::Subtype;
use crate::rules::d20::prelude::*;

pub fn is_incorporeal(who: Fighter) -> bool {
    who.creature().subtypes.contains(&Subtype::Incorporeal)
}

pub fn is_swarm(who: Fighter) -> bool {
    who.creature().subtypes.contains(&Subtype::Swarm)
}

/// It has nothing that could be held, pushed or knocked down.
pub fn is_formless(who: Fighter) -> bool {
    is_incorporeal(who) || is_swarm(who)
}

/// Nothing can hold it fast.
pub fn slips_free(who: Fighter) -> bool {
    is_formless(who) || effects::has(who, Status::Gaseous) || who.has_quality(Quality::FreedomOfMovement)
}

/// What is left to a swarm of a weapon's damage of one type.
pub fn parted(target: Fighter, kind: DamageType, damage: i32) -> i32 {
    match kind {
        _ if !is_swarm(target) => damage,
        _ if target.size() < Size::Tiny => 0,
        DamageType::Bludgeoning => damage,
        _ => damage / 2,
    }
}

/// In percent: that a blow which counts as `kinds` finds anything to hurt.
pub fn chance_of_a_blow(target: Fighter, who: Fighter, weapon: Option<WeaponId>, kinds: DamageKinds) -> i32 {
    if !is_incorporeal(target) || is_incorporeal(who) || who.source_of(Quality::GhostTouch, None, weapon).is_some() {
        return 100;
    }
    if kinds.0 & DamageKinds::MAGIC.0 == 0 { 0 } else { 50 }
}

/// What an ability's damage counts as. All but a bodily attack is magic.
pub fn kinds_of(caster: Caster, kind: Option<DamageType>) -> DamageKinds {
    match kind.and_then(resistance::physical) {
        Some(kinds) if outcomes::is_spell(caster.power) => DamageKinds(kinds.0 | DamageKinds::MAGIC.0),
        Some(kinds) if caster.bearer.is_here() => armor::bodily(caster.bearer, kinds),
        kinds => kinds.unwrap_or(DamageKinds::MAGIC),
    }
}

/// The same chance for an ability's damage.
pub fn chance_of_damage(caster: Caster, target: Fighter, kind: Option<DamageType>) -> i32 {
    match kind {
        Some(DamageType::Force | DamageType::Positive | DamageType::Negative) => 100,
        _ if !is_incorporeal(target) => 100,
        _ => chance_of_a_blow(target, caster.bearer, None, kinds_of(caster, kind)),
    }
}

/// Whether what has that chance passes through it harmlessly.
pub fn passes_through(flow: &mut Flow, who: CreatureId, chance: i32) -> Asked<bool> {
    let purpose = "Incorporeal";
    match chance {
        100 => return Ok(false),
        0 => flow.note("incorporeal", who, "has no body for that to hurt"),
        _ => {
            let (rolled, passes) = flow.roll(who, purpose, Dice::new(1, 100), |total| total > chance)?;
            let outcome = if passes { "is not touched" } else { "is solid enough to be hurt" };
            flow.record("incorporeal", Happening::Rolls { who, purpose, rolled, outcome });
            return Ok(passes);
        }
    }
    Ok(true)
}

/// Whether it is a swarm, and the ability picks out creatures. One with a single mind is open to what works on that.
pub fn is_too_many_for(caster: Caster, target: Fighter) -> bool {
    let is_of_the_mind = matches!(caster.spell.descriptor, Some(Immunity::Charm | Immunity::Fear | Immunity::Sleep));
    let picks = matches!(caster.shape(), Shape::Touch | Shape::Ray | Shape::Target) || caster.spell.targets.is_some();
    // What rides on a weapon, such as its flame, is that weapon's affair.
    let is_aimed = caster.spell.when.is_chosen() || caster.spell.descriptor.is_some();
    is_swarm(target) && picks && is_aimed && !is_of_the_mind && caster.bearer.id != target.id
}
