//! `spells`: what a creature can cast, drink or breathe, and the numbers that go with each.

use crate::rules::d20::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Readiness {
    #[default]
    Ready,
    /// The wait is rolled when its next turn starts, so that it does not multiply the odds of the attack.
    Spent,
    /// It has to sit out this many more turns.
    Waiting(i32),
    /// It has been cast, and its touch has yet to land.
    Held,
}

/// By [`SpellId`]: the uses spent, and the wait for the next. A creature without magic lacks this.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Expended(pub SmallVec<[(u8, Readiness); 2]>);

/// One creature's use of one of its powers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Casting {
    pub who: CreatureId,
    pub spell: SpellId,
    /// Whom it comes from: itself, unless it has granted the ability to another.
    pub bearer: CreatureId,
}

/// A [`Casting`], to read.
#[derive(Clone, Copy)]
pub struct Caster<'w> {
    pub fighter: Fighter<'w>,
    pub bearer: Fighter<'w>,
    pub id: SpellId,
    pub power: &'w Power,
    pub spell: &'w Spell,
}

/// The uses of each of its powers.
pub fn spent(who: Fighter) -> Vec<u8> {
    who.try_get::<Expended>().iter().flat_map(|powers| &powers.0).map(|(used, _)| *used).collect()
}

pub fn set_spent(mut fight: Lens<Expended>, who: CreatureId, spent: &[u8]) {
    let most: Vec<_> = fight.fighter(who).powers().map(|(_, power)| power.uses.unwrap_or(0)).collect();
    let powers = fight.try_edit::<Expended>(who).into_iter().flat_map(|powers| &mut powers.0);
    powers.zip(spent.iter().zip(most)).for_each(|((used, _), (&spent, most))| *used = spent.min(most));
}

impl Casting {
    pub fn own(who: CreatureId, spell: SpellId) -> Self {
        Casting { who, spell, bearer: who }
    }

    pub fn borne(self) -> Borne {
        Borne { source: self.who, spell: self.spell }
    }

    pub fn read<'a>(self, fight: &'a Fight) -> Caster<'a> {
        Caster::borne_by(fight.fighter(self.bearer), self.borne())
    }
}

impl<'w> Caster<'w> {
    pub fn new(fighter: Fighter<'w>, spell: SpellId) -> Self {
        let power = fighter.power(spell);
        Caster { fighter, bearer: fighter, id: spell, power, spell: &power.spell }
    }

    pub fn borne_by(bearer: Fighter<'w>, borne: Borne) -> Self {
        Caster { bearer, ..Caster::new(bearer.other(borne.source), borne.spell) }
    }

    pub fn borne(self) -> Borne {
        Borne { source: self.fighter.id, spell: self.id }
    }

    /// Whether using it is casting a spell, as against using what a spell has given.
    pub fn is_cast(self) -> bool {
        matches!(self.power.origin, Origin::Spell | Origin::SpellLike) && self.power.within.is_none()
    }

    /// What effects on it add to a number of its spells.
    fn boost(self, affects: Affects) -> Terms {
        let is_its_own = matches!(self.power.origin, Origin::Spell | Origin::SpellLike) || self.power.is_staff;
        if is_its_own && self.fighter.is_here() {
            scores::with_effects(self.fighter, Terms::default(), affects)
        } else {
            Terms::default()
        }
    }

    pub fn rule(self) -> RuleId {
        match self.power.origin {
            Origin::Spell | Origin::SpellLike => "casting",
            Origin::Potion => "potions",
            Origin::Item => "items",
            _ => "special-attacks",
        }
    }

    /// A potion works on whoever drinks it, whatever its spell's shape.
    pub fn shape(self) -> Shape {
        if self.power.within.is_some() { self.spell.shape } else { crate::rules::common::aim::shape(self.power) }
    }

    pub fn level(self) -> i32 {
        if self.spell.d20().together.is_some_and(|it| it.most > it.least) {
            return bonds::group(self);
        }

        (picking::caster_level(self.fighter, self.power) + self.boost(Affects::CasterLevel).total()).max(1)
    }

    /// What it adds to a check against spell resistance.
    pub fn penetration(self) -> Terms {
        Terms::of("caster level", self.level()).with(&self.boost(Affects::SpellPenetration))
    }

    /// `metamagic`: what a roll for harm or help comes to.
    pub fn empowered(self, roll: i32) -> i32 {
        if self.power.is_empowered { roll * 3 / 2 } else { roll }
    }

    pub fn rays(self) -> i32 {
        if self.shape() == Shape::Ray { self.spell.rays.at(self.level()).clamp(1, 20) } else { 1 }
    }

    /// Before anything about the target.
    pub fn dc(self) -> Terms {
        let group = self.spell.d20().together.map_or(0, |it| it.dc * bonds::group(self));
        self.plain_dc().with(&self.boost(Affects::SpellDc)).and("those who join in", group)
    }

    fn plain_dc(self) -> Terms {
        let (creature, level) = (self.fighter.creature(), self.spell.level);
        let (base, ability) = match (self.power.dc, self.power.origin) {
            (Some(dc), _) => return Terms::of("listed", dc),
            (None, Origin::Potion) => return Terms::of("potion", 10 + level + level / 2),
            (None, Origin::Item) if !self.power.is_staff && self.power.ability.is_none() => {
                return Terms::of("item", 10 + level + level / 2);
            }
            (None, Origin::Spell | Origin::SpellLike | Origin::Item) => {
                (Terms::of("spell level", level), creature.magic.ability)
            }
            (None, Origin::Breath) => (Terms::of("half its Hit Dice", creature.hit_dice / 2), Ability::Constitution),
            (None, _) => (Terms::of("half its Hit Dice", creature.hit_dice / 2), creature.magic.ability),
        };
        let ability = self.power.ability.unwrap_or(ability);
        // What it has left behind outlasts it.
        let listed = || creature.abilities[ability as usize].map_or(0, |score| score / 2 - 5);
        let modifier = if self.fighter.is_here() { scores::modifier(self.fighter, ability) } else { listed() };
        Terms::of("base", 10).with(&base).and(ability.name(), modifier).with(&feats::focus(self))
    }

    /// `size-effects`: an amount of damage, healing or Hit Dice, as it is from a source of this size.
    pub fn sized(self, amount: i32) -> i32 {
        let is_innate = matches!(self.power.origin, Origin::Breath | Origin::Special);
        let exempt = self.power.origin == Origin::Potion || is_innate && self.fighter.creature().d20().published;
        if exempt || !self.fighter.options().d20().size_scales_effects {
            return amount;
        }
        SizeMultiplier::of(self.fighter.size()).multiply(amount).max(amount.min(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reaches {
    pub casting: Casting,
    pub target: Target,
    /// The damage rolled for everyone in an area, or its share of the bonus of a divided cure.
    pub shared: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TakesEffect {
    pub reaches: Reaches,
    /// Among the spell's effects.
    pub place: usize,
    pub half: bool,
    pub critical: bool,
}

/// Whether it has died, or gone into a chasm, since the spell was let go. A faller can still work magic on itself.
pub fn is_beyond(caster: Caster, other: Fighter) -> bool {
    let falls_with_it = other.id == caster.fighter.id && aloft::plunge_of(other).is_some();
    let is_for_the_dead = || match sequels::occasion(other, caster.borne()) {
        Occasion::Kills => true,
        when => when == Occasion::Dies && other.id == caster.bearer.id,
    };
    other.life() == Life::Dead && !is_for_the_dead() || other.is_gone() && !falls_with_it
}

pub fn range(caster: Caster) -> Feet {
    Feet(caster.spell.range.at(caster.level()).max(0))
}

pub fn is_in_range(who: Fighter, spell: SpellId, there: Footprint) -> bool {
    let caster = Caster::new(who, spell);
    let range = match caster.shape() {
        Shape::Caster | Shape::Touch | Shape::Held | Shape::Trample => who.creature().reach,
        Shape::Ray | Shape::Target | Shape::Wall(_) => range(caster),
        Shape::Burst(radius) => range(caster).max(radius),
        Shape::Cone(length) | Shape::Line(length) | Shape::Cube(length) => length,
    };
    let (here, there) = (who.place(), who.map().place(there));
    here.distance(there) <= range && who.map().sees(here, there)
}
