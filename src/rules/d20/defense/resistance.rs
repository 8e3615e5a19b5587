//! `resistances`: what a creature's nature and its protections make of damage of one type.

use crate::rules::d20::prelude::*;

/// A grant has stopped this many of its points.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wear {
    pub who: CreatureId,
    pub borne: Borne,
    pub points: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Absorb(CreatureId, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Resolve(CreatureId, Borne);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(wear).on(absorb).on(resolve);
}

/// Some damage, once it has met what the creature has against it. It is all that the odds need to tell apart.
#[derive(Clone, Default, PartialEq)]
pub struct Soaked {
    pub left: i32,
    worn: SmallVec<[(Borne, i32); 1]>,
    healed: i32,
}

impl Soaked {
    pub fn whole(left: i32) -> Self {
        Soaked { left, ..Soaked::default() }
    }

    fn take(&mut self, terms: &mut Terms, why: &'static str, points: i32) {
        terms.add(why, -points);
        self.left -= points;
    }

    /// Takes off a reduction, which may leave less than 0.
    pub fn reduce(mut self, terms: &mut Terms, target: Fighter, reduced: &armor::Reduced) -> Self {
        let limited = reduced.by.filter(|&borne| effects::points_left(target, borne).is_some());
        self.worn.extend(limited.map(|borne| (borne, self.left.min(-reduced.terms.total()))));
        terms.append(&reduced.terms);
        self.left += reduced.terms.total();
        self
    }

    /// Queues what it has cost its protections, and what it has been healed by.
    pub fn settle(&self, flow: &mut Flow, who: CreatureId) {
        self.worn.iter().filter(|it| it.1 > 0).for_each(|&(borne, points)| flow.then(Wear { who, borne, points }));
        if self.healed > 0 {
            flow.then(Absorb(who, self.healed));
        }
    }
}

const PHYSICAL: [DamageType; 3] = [DamageType::Bludgeoning, DamageType::Piercing, DamageType::Slashing];

/// What damage of this type counts as, if it is of a type that armor reduces.
pub fn physical(kind: DamageType) -> Option<DamageKinds> {
    PHYSICAL.iter().position(|&it| it == kind).map(|bit| DamageKinds(1 << bit))
}

/// From its stat block, its body and its abilities.
fn all<'w>(
    target: Fighter<'w>,
    kind: DamageType,
    kinds: DamageKinds,
    by: Option<Fighter<'w>>,
) -> SmallVec<[(Resistance, Option<Standing<'w>>); 2]> {
    let listed = target.creature().d20().specials.resistances.iter().filter(|it| it.0 == kind).map(|it| it.1);
    let hushed = (kind == DamageType::Sonic && effects::has(target, Status::Silenced)).then_some(Resistance::Immune);
    let given = target.resistances(kind, kinds, by).map(|(how, standing)| (how, Some(standing)));
    listed.chain(hushed).map(|how| (how, None)).chain(given).collect()
}

pub fn absorbs(who: Fighter, kind: DamageType) -> bool {
    all(who, kind, DamageKinds::MAGIC, None).iter().any(|it| it.0 == Resistance::Absorbs)
}

/// Adds to `terms` what becomes of this much damage of one type, from something of `by`'s that counts as `kinds`.
pub fn soak<'w>(
    terms: &mut Terms,
    target: Fighter<'w>,
    by: Option<Fighter<'w>>,
    kind: DamageType,
    kinds: DamageKinds,
    damage: i32,
) -> Soaked {
    let (mut soaked, all) = (Soaked::whole(damage), all(target, kind, kinds, by));
    if all.is_empty() {
        return soaked;
    }
    let limit = |it: &Option<Standing>| it.and_then(|it| Some((it.borne, effects::points_left(target, it.borne)?)));
    let has = |wanted| all.iter().any(|(how, by)| *how == wanted && limit(by).is_none());
    if let Some((_, by)) = all.iter().find(|it| it.0 == Resistance::Absorbs) {
        let one_in = |it: Standing| if let EffectKind::Resist { points, .. } = it.effect { points.base } else { 1 };
        soaked.healed = damage / by.map_or(1, one_in).max(1);
    }
    if has(Resistance::Immune) || all.iter().any(|it| it.0 == Resistance::Absorbs) {
        soaked.take(terms, "immunity", damage);
    }
    if has(Resistance::Vulnerable) {
        soaked.take(terms, "vulnerability", -soaked.left / 2);
    }
    let stops = |how, left: i32| match how {
        Resistance::Immune => left,
        Resistance::Half => left - left / 2,
        Resistance::Points(points) => left.min(points).max(0),
        _ => 0,
    };
    // A protection that wears out goes first. Of the others, which overlap, the best counts.
    for (how, by) in &all {
        if let Some((borne, points)) = limit(by) {
            let points = stops(*how, soaked.left).min(points);
            soaked.take(terms, target.borne(borne).spell.name, points);
            soaked.worn.push((borne, points));
        }
    }
    let best = all.iter().filter(|it| limit(&it.1).is_none()).map(|it| stops(it.0, soaked.left)).max();
    soaked.take(terms, "resistance", best.unwrap_or(0));
    soaked
}

/// The same for a weapon's damage, which is of whichever of its types does most. A swarm parts before it.
pub fn soak_blow(terms: &mut Terms, target: Fighter, who: Fighter, kinds: DamageKinds, damage: i32) -> Soaked {
    let is_plain = !target.is_heard_of(Topic::Resist) && target.creature().d20().specials.resistances.is_empty();
    if is_plain && !bodies::is_swarm(target) {
        return Soaked::whole(damage);
    }
    let each = |kind| {
        let parts = Terms::of("swarm", bodies::parted(target, kind, damage) - damage);
        let (mut parts, left) = (parts.clone(), damage + parts.total());
        (soak(&mut parts, target, Some(target.other(who.id)), kind, kinds, left), parts)
    };
    let own = PHYSICAL.into_iter().filter(|&it| physical(it).is_some_and(|bit| bit.0 & kinds.0 != 0));
    let (soaked, parts) = own.map(each).max_by_key(|it| it.0.left).unwrap_or_else(|| each(DamageType::Bludgeoning));
    terms.append(&parts);
    soaked
}

/// In percent: about how much of a weapon's damage counts against it, before any reduction.
pub fn share(target: Fighter, who: Fighter, weapon: WeaponId) -> i32 {
    let kinds = armor::kinds(who, weapon);
    let left = soak_blow(&mut Terms::default(), target, who, kinds, 10).left;
    left * bodies::chance_of_a_blow(target, who, Some(weapon), kinds) / 10
}

pub fn spell_resistance(who: Fighter, against: Option<CreatureId>) -> i32 {
    who.best(who.creature().d20().specials.spell_resistance, Affects::SpellResistance, against.map(|it| who.other(it)))
}

/// Whether it can evade just now, and whether with improved evasion.
pub fn evasion(who: Fighter) -> (bool, bool) {
    let is_improved = who.has_quality(Quality::ImprovedEvasion);
    let has = is_improved || who.creature().d20().specials.evasion || who.has_quality(Quality::Evasion);
    let evades = has && scores::armor_weight(who) <= ArmorWeight::Light && !is_helpless(who);
    (evades, evades && is_improved)
}

/// Whether legendary resistance turns a save that it has failed into one passed.
pub fn wills_it_away(who: Fighter, flow: &mut Flow) -> bool {
    let borne = who.source_of(Quality::LegendaryResistance, None, None).filter(|&it| tally::is_ready(who, it));
    borne.inspect(|&borne| flow.then(Resolve(who.id, borne))).is_some()
}

fn resolve(In(Resolve(who, borne)): In<Resolve>, mut fight: FightMut<tally::Tally>, mut flow: Flow) {
    flow.note("qualities", who, "passes all the same, by its legendary resistance");
    tally::spend(fight.lens(), who, borne, 0);
}

fn wear(In(Wear { who, borne, points }): In<Wear>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    for effect in fight.edit::<Effects>(who).0.iter_mut().filter(|it| it.granted() == Some(borne)) {
        if let Change::Granted { points: Some(left), .. } = &mut effect.change {
            *left -= points;
        }
    }
    conditions::remove(fight.lens(), &mut flow, who, |it| {
        matches!(it.change, Change::Granted { points: Some(..=0), .. })
    });
}

fn absorb(In(Absorb(who, points)): In<Absorb>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let amounts = if pools::of(fighter).outer.is_some() { mending::healing(points) } else { Pools::new(0, points) };
    if fighter.life() != Life::Dead && mending::can_heal(fighter) {
        injury::gain(fight.lens(), &mut flow, who, amounts, "resistances");
    }
}
