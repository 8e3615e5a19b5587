//! `fifth-spells`: what a creature can cast, drink or breathe, and the numbers that go with each.

use crate::content::{Amount, Occasion, Scale, Shape};
use crate::rules::common::dividing;
use crate::rules::fifth::prelude::*;

/// One use of a power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Casting {
    /// Whose power it is.
    pub who: CreatureId,
    pub spell: SpellId,
    /// Whom it comes from: another, if it has been granted.
    pub bearer: CreatureId,
    /// The levels by which its slot is above the spell's own.
    pub higher: i32,
}

/// A [`Casting`], to read.
#[derive(Clone, Copy)]
pub struct Caster<'w> {
    pub who: Fighter<'w>,
    pub bearer: Fighter<'w>,
    pub id: SpellId,
    pub power: &'w Power,
    pub spell: &'w Spell,
    pub higher: i32,
}

/// A harmful spell of one action, at one creature.
pub fn is_readiable(power: &Power) -> bool {
    let is_aimed = matches!(aim::shape(power), Shape::Touch | Shape::Ray | Shape::Target);
    is_aimed && !power.spell.is_kindly() && power.spell.when == Occasion::Action && !power.spell.fifth().bonus_action
}

/// It takes a bonus action.
pub fn is_quick(power: &Power) -> bool {
    let is_brief = matches!(power.spell.when, Occasion::MoveAction | Occasion::FreeAction);
    (is_brief || power.spell.fifth().bonus_action) && power.origin != Origin::Potion
}

/// Using it is casting a spell.
pub fn is_cast(power: &Power) -> bool {
    matches!(power.origin, Origin::Spell | Origin::SpellLike) && power.within.is_none()
}

/// Whether such a spell would get to `target`, standing `there`.
pub fn reaches(who: Fighter, spell: SpellId, target: CreatureId, there: Footprint) -> bool {
    let aimer = Caster::new(who, spell).aimer();
    let touch = Span::Reach(Reach::natural(scores::natural_reach(who)));
    let span = if aimer.shape == Shape::Touch { touch } else { Span::Range(aimer.range) };
    targeting::line_of_effect(who, who.footprint(), span, Some(target), there).is_ok()
}

pub fn affected(who: Fighter, action: &Action) -> Affected {
    let Verb::Cast(spell) = action.verb else { return aim::its_target(action) };
    let caster = Caster::new(who, spell);
    caster.aimer().affected(&action.aim, &caster.targets(who.footprint(), &action.aim).unwrap_or_default())
}

/// The reasons for advantage and disadvantage on its attack roll, if it has one.
pub fn remarks(who: Fighter, spell: SpellId, aim: &Aim) -> Vec<&'static str> {
    let caster = Caster::new(who, spell);
    let target = caster.targets(who.footprint(), aim).ok().and_then(|mut targets| targets.pop());
    let roll = target.and_then(|target| caster.attack(who.footprint(), target));
    roll.iter().flat_map(|roll| roll.edge.reasons()).collect()
}

fn amount(kind: &EffectKind) -> Option<Amount> {
    use EffectKind::*;
    match *kind {
        Damage(amount, _) | Heal(amount) | Repair(amount) | Temporary(amount) => Some(amount),
        _ => None,
    }
}

fn has_dice(spell: &Spell) -> bool {
    spell.effects.iter().any(|it| amount(&it.kind).is_some()) || spell.inner().any(|inner| has_dice(inner))
}

impl Casting {
    pub fn read<'a>(self, fight: &'a Fight) -> Caster<'a> {
        let (who, power) = (fight.fighter(self.who), fight.fighter(self.who).power(self.spell));
        Caster { who, bearer: who.other(self.bearer), id: self.spell, power, spell: &power.spell, higher: self.higher }
    }

    pub fn borne(self) -> Borne {
        Borne { source: self.who, spell: self.spell }
    }
}

impl<'w> Caster<'w> {
    /// With the slot that it would use now.
    pub fn new(who: Fighter<'w>, id: SpellId) -> Self {
        Caster::borne_by(who, Borne { source: who.id, spell: id })
    }

    /// A grant is as strong as the slot that gave it.
    pub fn borne_by(bearer: Fighter<'w>, borne: Borne) -> Self {
        let (who, power) = (bearer.other(borne.source), bearer.borne(borne));
        let grant = || effects::all(bearer).iter().find(|it| it.granted(bearer) == Some(borne))?.power;
        let zone = || who.areas().iter().rfind(|it| who.root_of(it.borne) == who.root_of(borne)).map(|it| it.higher);
        let higher = match slots::lowest(power).filter(|_| power.spell.fifth().upcasts || power.spell.fifth().by_slot) {
            Some(lowest) => slots::slot(who, power).map_or(0, |slot| slot - lowest) as i32,
            None => power.within.and_then(|_| grant().map(|it| it.higher).or_else(zone)).map_or(0, i32::from),
        };
        Caster { who, bearer, id: borne.spell, power, spell: &power.spell, higher }
    }

    pub fn casting(self) -> Casting {
        Casting { who: self.who.id, spell: self.id, bearer: self.bearer.id, higher: self.higher }
    }

    pub fn borne(self) -> Borne {
        self.casting().borne()
    }

    /// The level of its slot, if its numbers go by that.
    fn by_slot(self) -> Option<i32> {
        let root = self.power.within.map_or(self.power, |_| self.who.borne(self.who.root_of(self.borne())));
        root.spell.fifth().by_slot.then_some(root.spell.level + self.higher)
    }

    /// What its numbers grow with.
    pub fn level(self) -> i32 {
        let creature = self.who.creature();
        self.by_slot().or(self.power.caster_level).or(creature.magic.caster_level).unwrap_or(creature.hit_dice)
    }

    /// The rays or dice that it gains for a higher slot, or as a cantrip at levels 5, 11 and 17.
    fn growth(self) -> i32 {
        match self.spell.level == 0 && self.power.origin == Origin::Spell {
            true => ((self.level() + 1) / 6).min(3),
            false if self.higher == 0 || self.by_slot().is_some() => 0,
            false => self.higher,
        }
    }

    /// It grows by rays, and not by dice.
    fn is_a_volley(self) -> bool {
        self.spell.shape == Shape::Ray && (self.spell.divided || self.spell.rays.at(self.level()) > 1)
    }

    /// Its rays or its darts.
    pub fn shots(self) -> i32 {
        match self.spell.divided && !self.is_a_volley() {
            true => (dividing::missiles(self.spell, self.level()) + self.growth()).min(20),
            false => self.rays(),
        }
    }

    pub fn division(self) -> Option<Division> {
        let most = self.spell.targets.map_or(1, |most| most.at(self.level())) + self.more_targets();
        dividing::of(aim::shape(self.power), self.shots(), Some(most))
    }

    pub fn aimer(self) -> Aimer<'w> {
        let (who, spell, range) = (self.bearer, self.spell, Feet(self.spell.range.at(self.level()).max(0)));
        let shape = match (aim::shape(self.power), spell.fifth().widens) {
            (Shape::Burst(radius), Some(more)) => Shape::Burst(Feet(radius.0 + more.0 * self.higher)),
            (shape, _) => shape,
        };
        Aimer { who, spell, shape, range, is_harmful: self.is_harmful() }
    }

    pub fn is_harmful(self) -> bool {
        !self.spell.is_kindly()
    }

    /// It is a spell, or comes of one.
    pub fn is_spell(self) -> bool {
        matches!(self.power.origin, Origin::Spell | Origin::SpellLike | Origin::Item)
    }

    /// Its effects last only while the caster concentrates, on it or on the spell that it is within.
    pub fn needs_concentration(self) -> bool {
        let outer = || self.power.within.filter(|_| self.spell.when != Occasion::Ends);
        self.spell.fifth().concentration && self.power.origin != Origin::Potion
            || outer().is_some_and(|outer| Caster::new(self.who, SpellId(outer)).needs_concentration())
    }

    /// A higher slot takes in more creatures, where there are no dice for it to add to.
    pub fn more_targets(self) -> i32 {
        let is_apt = self.higher > 0 && self.spell.when.is_chosen() && self.spell.fifth().pool.is_none();
        if is_apt && self.spell.fifth().widens.is_none() && !has_dice(self.spell) { self.growth() } else { 0 }
    }

    pub fn targets(self, from: Footprint, aim: &Aim) -> Result<Vec<Target>, Refusal> {
        let (aimer, more) = (self.aimer(), self.more_targets() as usize);
        let division = matches!(aim, Aim::Creatures(_)).then(|| self.division()).flatten();
        let mut targets = dividing::caught(aimer, from, aim, division)?;
        if let (&Aim::Creature(first), 1..) = (aim, more) {
            let first = self.bearer.other(first);
            let is_beside = |it: &Fighter| it.is_active() && it.place().distance(first.place()) <= Feet(30);
            let mut others = Vec::from_iter(first.allies().filter(is_beside));
            others.retain(|&it| forecast::lasts(self, it));
            others.sort_by_key(|it| it.place().distance(first.place()));
            let reached = others.iter().filter_map(|it| aimer.caught(from, &Aim::Creature(it.id)).ok());
            targets.extend(reached.flatten().take(more));
        }
        targets.retain(|it| !tally::spares(self.borne(), self.bearer.other(it.who)));
        require(!targets.is_empty() || aim.creatures().is_empty(), "That creature is proof against it now.")?;
        if let Some(most) = self.spell.targets.filter(|_| aim.creatures().is_empty()) {
            targets.sort_by_key(|target| aimer.apart(from, target));
            targets.truncate(most.at(self.level()).max(1) as usize + more);
        }
        Ok(aimer.in_order(from, targets))
    }

    pub fn knack(self) -> Terms {
        let ability = self.who.creature().magic.ability;
        scores::ability(self.who.creature(), ability, true)
    }

    pub fn dc(self) -> Terms {
        let own = self.power.dc.map(|dc| Terms::of(self.spell.name, dc));
        let terms = own.unwrap_or_else(|| Terms::of("base", 8).with(&self.knack()));
        match self.is_spell() && self.who.is_here() {
            true => terms.with(&modifiers::of(self.who, &[Affects::SpellDc]).mean()),
            false => terms,
        }
    }

    pub fn rays(self) -> i32 {
        if self.is_a_volley() { (self.spell.rays.at(self.level()) + self.growth()).clamp(1, 20) } else { 1 }
    }

    fn first_dice(self) -> Option<usize> {
        self.spell.effects.iter().position(|effect| amount(&effect.kind).is_some())
    }

    /// Its damage or its healing.
    pub fn dice(self) -> Option<Dice> {
        self.dice_at(self.first_dice()?)
    }

    /// Those of one effect. Only the first grow.
    pub fn dice_at(self, place: usize) -> Option<Dice> {
        let amount = amount(&self.spell.effects[place].kind)?;
        let more = if self.first_dice() == Some(place) && !self.is_a_volley() { self.growth() } else { 0 };
        let times = Scale::fixed(amount.times.at(self.level()).max(1) + more);
        Some(Amount { times, ..amount }.at(self.level()))
    }

    /// The place of its darts among its effects, and the dice of so many of them.
    pub fn darts(self, count: i32) -> Option<(usize, Dice)> {
        let place = self.first_dice().filter(|_| self.shots() > self.rays())?;
        Some((
            place,
            Amount { times: Scale::fixed(count), ..amount(&self.spell.effects[place].kind)? }.at(self.level()),
        ))
    }

    /// What is added to those.
    pub fn bonus_at(self, place: usize) -> Terms {
        let creature = self.who.creature();
        let adds = self.spell.fifth().adds_modifier && self.power.origin != Origin::Potion;
        match adds && self.first_dice() == Some(place) {
            true => scores::ability(creature, creature.magic.ability, false),
            false => Terms::default(),
        }
    }

    /// The hit points that it can affect in all. Each higher level of slot adds two dice.
    pub fn pool(self) -> Option<Dice> {
        self.spell
            .fifth()
            .pool
            .map(|dice| Dice { count: (dice.count + 2 * self.higher as u16).min(Dice::MAX_COUNT), ..dice })
    }

    /// A harmful ray or touch has an attack roll.
    pub fn attack(self, from: Footprint, target: Target) -> Option<AttackRoll> {
        let Aimer { shape, range, .. } = self.aimer();
        (matches!(shape, Shape::Ray | Shape::Touch) && self.is_harmful()).then(|| {
            let is_shot = shape == Shape::Ray && !crate::rules::common::places::things::strikes(self.who, self.spell);
            let (range, other) = (is_shot.then_some(range), self.who.other(target.who));
            let target = Target { cover: target.cover && (is_shot || shape == Shape::Touch), ..target };
            let mut roll = AttackRoll::new(self.bearer, from, other, (None, self.knack()), range, target.cover);
            let open = &self.spell.fifth().advantage_on;
            if !open.is_empty() && other.meets(open, Some(self.bearer)) {
                roll.edge.grant(self.spell.name, true);
            }
            roll
        })
    }

    /// Its only saves are those that come each turn.
    pub fn saves_later(self) -> bool {
        self.spell.save_each_turn && self.spell.effects.iter().all(|it| it.no_save)
    }

    /// With an attack roll and no save, it is a miss that leaves `half`.
    pub fn splashes(self) -> bool {
        self.spell.half && self.spell.fifth().save.is_none()
    }

    pub fn save(self, target: Target) -> Option<Save> {
        let sheet = self.spell.fifth();
        if self.saves_later() {
            return None;
        }
        let ability = sheet.save.filter(|_| self.is_harmful() || self.spell.effects.iter().any(|it| it.if_saved))?;
        let with = |ability| Save {
            cover: target.cover && !sheet.ignores_cover,
            against: Some(self.borne()),
            ..Save::new(target.who, Some(self.who.id), ability, self.dc())
        };
        let own = with(ability);
        Some(sheet.or_save.map(with).filter(|it| it.chance(self.who) > own.chance(self.who)).unwrap_or(own))
    }
}
