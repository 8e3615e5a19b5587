//! `undnd-spells` and `casting-points`: what a spell costs, and whom it falls on.

use crate::content::{Immunity, Shape};
use crate::rules::common::description::SpellFacts;
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-spells";
pub const POINTS: RuleId = "casting-points";

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CastingPoints {
    pub left: i32,
    /// Each use so far of a potion, an item or a special attack.
    pub used: SmallVec<[SpellId; 8]>,
}

/// A creature begins to use one of its powers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Begins(pub CreatureId, pub SpellId, pub Aim);

impl CastingPoints {
    pub fn of(creature: &Creature) -> Self {
        let sheet = creature.undnd();
        let left = creature.points_after_sleep(creature.casting_points() - sheet.points_spent, sheet.slept);
        CastingPoints { left, used: SmallVec::new() }
    }
}

pub fn caster_level(who: Fighter, spell: SpellId) -> i32 {
    who.power(spell).caster_level.unwrap_or(actions::level(who).max(1))
}

pub fn uses_left(who: Fighter, spell: SpellId) -> Option<u8> {
    let (power, points) = (who.power(spell), who.get::<CastingPoints>());
    match power.origin {
        Origin::Spell => points.left.checked_div(power.spell.level).map(|casts| casts.min(255) as u8),
        _ => power.uses.map(|uses| uses - points.used.iter().filter(|&&used| used == spell).count() as u8),
    }
}

/// Its powers that are not spells. Their order holds when it learns more.
fn possessions(who: Fighter<'_>) -> impl Iterator<Item = (SpellId, &Power)> {
    who.powers().filter(|(_, power)| power.origin != Origin::Spell)
}

/// The uses so far of each of its powers that is not a spell.
pub fn used(who: Fighter) -> Vec<u8> {
    possessions(who).map(|(id, power)| power.uses.unwrap_or(0) - uses_left(who, id).unwrap_or(0)).collect()
}

pub fn set_used(mut fight: Lens<CastingPoints>, who: CreatureId, used: &[u8]) {
    let each = |((id, power), &uses): ((SpellId, &Power), &u8)| {
        std::iter::repeat_n(id, uses.min(power.uses.unwrap_or(0)).into())
    };
    fight.edit::<CastingPoints>(who).used = possessions(fight.fighter(who)).zip(used).flat_map(each).collect();
}

pub fn renew_special_attacks(mut fight: Lens<CastingPoints>, who: CreatureId) {
    let fighter = fight.fighter(who);
    let gone =
        fighter.get::<CastingPoints>().used.iter().copied().filter(|&id| fighter.power(id).origin != Origin::Breath);
    fight.edit::<CastingPoints>(who).used = gone.collect();
}

pub fn can_use(who: Fighter, spell: SpellId) -> Result<(), Refusal> {
    require(who.powers().any(|(known, _)| known == spell), "It has no such spell.")?;
    require(!totem::is_beast(who), "It has no hands in this shape.")?;
    let is_spell = who.power(spell).origin == Origin::Spell;
    let none_left = if is_spell { "It has too few casting points." } else { "That is used up." };
    require(uses_left(who, spell) != Some(0), none_left)
}

fn aimer(who: Fighter<'_>, id: SpellId) -> Aimer<'_> {
    let (power, spell) = (who.power(id), &*who.power(id).spell);
    let range = Feet(spell.range.at(caster_level(who, id)));
    Aimer { who, spell, shape: aim::shape(power), range, is_harmful: !spell.is_kindly() }
}

pub fn describe(who: Fighter, id: SpellId) -> Description {
    let (aimer, level) = (aimer(who, id), caster_level(who, id));
    let sheet = aimer.spell.undnd();
    let facts = SpellFacts {
        aimer,
        level,
        dc: 0,
        with: Vec::new(),
        rays: 1,
        hit_dice: aimer.spell.hit_dice.map(|most| most.at(level)),
        attack: None,
        save: sheet.save.map(|save| save.name().to_owned()),
        remarks: sheet.strongest.iter().map(|level| format!("it does nothing to anyone above level {level}")).collect(),
        uses: uses_left(who, id),
    };
    facts.describe(|_| None, meaning)
}

fn meaning(status: Status) -> Option<&'static str> {
    match status {
        Status::Asleep | Status::Paralyzed => Some("it cannot act, and its Hits hardly protect it"),
        Status::Charmed => Some("it will not fight your side"),
        Status::Entangled => Some("it cannot move"),
        _ => None,
    }
}

pub fn aim_kind(who: Fighter, spell: SpellId) -> AimKind {
    let aimer = aimer(who, spell);
    aim::kind(aimer.shape, aimer.range)
}

/// Whether the spell can do nothing to this creature.
pub fn is_proof(spell: &Spell, other: Fighter) -> bool {
    let is_too_strong = spell.undnd().strongest.is_some_and(|strongest| actions::level(other) > strongest);
    is_too_strong || spell.descriptor.into_iter().chain([Immunity::Magic]).any(|it| saves::is_immune(other, it))
}

/// Whom it falls on, the farthest first. A spell for so many Hit Dice takes the weakest that it can affect.
pub fn targets(who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Target>, Refusal> {
    let aimer = aimer(who, spell);
    let mut caught = aimer.caught(from, aim)?;
    if let Some(hit_dice) = aimer.spell.hit_dice {
        let (mut left, size) =
            (hit_dice.at(caster_level(who, spell)), |it: &Target| who.other(it.who).creature().hit_dice);
        caught.retain(|target| who.other(target.who).is_active() && !is_proof(aimer.spell, who.other(target.who)));
        caught.sort_by_key(|target| (size(target), aimer.apart(from, target)));
        caught.retain(|target| {
            left -= size(target);
            left >= 0
        });
    }
    Ok(aimer.in_order(from, caught))
}

pub fn affected(who: Fighter, action: &Action) -> Affected {
    let (Verb::Cast(spell), aim) = (action.verb, &action.aim) else { return aim::its_target(action) };
    targets(who, who.footprint(), spell, aim).map(|it| aimer(who, spell).affected(aim, &it)).unwrap_or_default()
}

/// How a saved spell is aimed at whoever sets it off, if it can be.
pub fn aim_at(who: Fighter, spell: SpellId, other: Fighter) -> Option<Aim> {
    let aim = match aim_kind(who, spell) {
        AimKind::Square => Aim::onto(other.footprint()),
        _ => Aim::Creature(other.id),
    };
    let caught = aimer(who, spell).caught(who.footprint(), &aim).ok()?;
    caught.iter().any(|target| target.who == other.id).then_some(aim)
}

pub fn reaches(who: Fighter, spell: SpellId, there: Footprint) -> bool {
    let (aimer, there) = (aimer(who, spell), who.map().place(there));
    let range = match aimer.shape {
        Shape::Touch => who.creature().reach,
        Shape::Cone(feet) | Shape::Line(feet) | Shape::Cube(feet) => feet,
        _ => aimer.range,
    };
    who.place().distance(there) <= range && who.map().sees(who.place(), there)
}
