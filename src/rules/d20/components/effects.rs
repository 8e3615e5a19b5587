//! What spells, poison and the like have left on a creature, and what that does to its numbers.

use crate::content::Ending;
use crate::rules::d20::prelude::*;

/// One save against a poison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dose {
    pub who: CreatureId,
    pub source: CreatureId,
    pub dc: i32,
    pub ability: Ability,
    pub damage: Dice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Status(Status),
    /// Of bonuses with the same `kind`, such as "morale", only the best counts. Without a kind they add up, unless
    /// they come from effects of the same name.
    Modifier {
        affects: Affects,
        value: i32,
        #[serde(deserialize_with = "stored::optional_word")]
        kind: Option<Word>,
    },
    /// Points lost for the rest of the fight.
    AbilityDamage(Ability, i32),
    /// A second save is due when this ends.
    Poisoned(Dose),
    /// It bears this ability of the source's, until that has stopped so many points if there are any.
    Granted {
        spell: SpellId,
        points: Option<i32>,
    },
    /// Points that no rest gives back.
    AbilityDrain(Ability, i32),
    /// With the DC of the save that is due for each in the morning, unless that has been failed.
    NegativeLevels(i32, Option<i32>),
    /// Vitality that is lost first.
    Temporary(i32),
    /// Taken from its full vitality.
    Withered(i32),
    /// Taken from the worth of a weapon, or else of its armor.
    Corroded(Option<WeaponId>, i32),
    /// It strikes each morning. `passed` counts the saves in a row, once it has struck.
    Diseased {
        dc: i32,
        ability: Ability,
        damage: Dice,
        passed: Option<u8>,
    },
    /// Its save against the source's sanctuary, and whether it passed.
    Awed(bool),
}

/// As many points of corrosion as leave nothing.
pub const RUINED: i32 = 1000;

/// A set of what ends an effect before its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Endings(u16);

impl Endings {
    pub fn of(endings: &[Ending]) -> Self {
        Endings(endings.iter().fold(0, |all, &it| all | 1 << it as u8))
    }

    pub fn has(self, ending: Ending) -> bool {
        self.0 >> ending as u8 & 1 == 1
    }

    fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

/// The start of one turn in the order of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Moment(u32, usize);

impl Fits for Moment {
    fn fits(&self, who: Fighter) -> bool {
        self.1 < who.clock().order.len()
    }
}

impl Moment {
    pub const NEVER: Moment = Moment(u32::MAX, 0);

    /// Just before this same turn comes round that many more times.
    pub fn after(clock: &Clock, rounds: u32) -> Moment {
        Moment(clock.round.saturating_add(rounds), clock.turn)
    }

    /// Just after this same turn has come round again.
    pub fn after_the_next(clock: &Clock) -> Moment {
        match clock.turn + 1 {
            turn if turn < clock.order.len() => Moment(clock.round + 1, turn),
            _ => Moment(clock.round + 2, 0),
        }
    }

    /// In whole rounds.
    pub fn left(self, clock: &Clock) -> u32 {
        self.0.saturating_sub(clock.round)
    }

    /// The same point once the order of turns has changed. `places` holds each turn's new place, or `None` for the
    /// end of the round.
    pub fn reschedule(&mut self, places: &[Option<usize>]) {
        let Moment(round, turn) = *self;
        if round < u32::MAX {
            *self = places[turn].map_or(Moment(round + 1, 0), |turn| Moment(round, turn));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    /// For the log and the card: a spell's name, or a status's own.
    #[serde(deserialize_with = "stored::word")]
    pub name: Word,
    #[serde(deserialize_with = "stored::word")]
    pub rule: RuleId,
    pub source: CreatureId,
    pub change: Change,
    pub until: Moment,
    /// The creature's next attack roll uses it up.
    pub one_attack: bool,
    /// The source's power that laid it, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub power: Option<SpellId>,
    #[serde(default, skip_serializing_if = "Endings::is_empty")]
    pub endings: Endings,
    /// The DC of the check that ends it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub escape: Option<i32>,
}

impl Fits for Effect {
    fn fits(&self, who: Fighter) -> bool {
        let is_a_power = |spell: SpellId| who.other(self.source).creature().magic.get(spell.0).is_some();
        (self.source, self.until).fits(who)
            && self.power.is_none_or(is_a_power)
            && match self.change {
                Change::Poisoned(dose) => (dose.who, dose.source).fits(who),
                Change::Granted { spell, .. } => is_a_power(spell),
                Change::Corroded(weapon, _) => weapon.fits(who),
                _ => true,
            }
    }
}

impl Effect {
    /// For the rest of the fight.
    pub fn lasting(name: Word, rule: RuleId, source: CreatureId, change: Change) -> Self {
        let (one_attack, power, endings, escape) = Default::default();
        Effect { name, rule, source, change, until: Moment::NEVER, one_attack, power, endings, escape }
    }

    /// Whoever laid it with a power, for its descriptor, its caster level and whether it is magic. `on` is anyone.
    pub fn caster<'w>(&self, on: Fighter<'w>) -> Option<Caster<'w>> {
        Some(Caster::new(on.other(self.source), self.power?))
    }

    pub fn granted(&self) -> Option<Borne> {
        let Change::Granted { spell, .. } = self.change else { return None };
        Some(Borne { source: self.source, spell })
    }

    /// Whether the two came of one ability of one creature's.
    pub fn goes_with(&self, other: &Effect) -> bool {
        (self.name, self.source) == (other.name, other.source)
    }

    pub fn status(status: Status, source: CreatureId, until: Moment, rule: RuleId) -> Self {
        Effect { until, ..Effect::lasting(status.name(), rule, source, Change::Status(status)) }
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effects(pub Vec<Effect>);

impl Effects {
    pub fn has(&self, status: Status) -> bool {
        self.0.iter().any(|effect| matches!(effect.change, Change::Status(its) if its == status))
    }
}

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    who.get::<Effects>().has(status)
}

pub fn has_any(who: Fighter, statuses: &[Status]) -> bool {
    all(who).iter().any(|effect| matches!(effect.change, Change::Status(its) if statuses.contains(&its)))
}

/// The sum of what `each` makes of its effects.
pub fn sum(who: Fighter, each: impl Fn(Change) -> Option<i32>) -> i32 {
    all(who).iter().filter_map(|effect| each(effect.change)).sum()
}

pub fn negative_levels(who: Fighter) -> i32 {
    sum(who, |change| if let Change::NegativeLevels(levels, _) = change { Some(levels) } else { None })
}

/// Of a weapon, or else of its armor.
pub fn corrosion(who: Fighter, of: Option<WeaponId>) -> i32 {
    sum(who, |change| match change {
        Change::Corroded(what, points) if what == of => Some(points),
        _ => None,
    })
}

pub fn is_ruined(who: Fighter, weapon: WeaponId) -> bool {
    corrosion(who, Some(weapon)) >= RUINED
}

/// What is left of a grant that has points.
pub fn points_left(who: Fighter, borne: Borne) -> Option<i32> {
    let grant = all(who).iter().find(|effect| effect.granted() == Some(borne))?;
    if let Change::Granted { points, .. } = grant.change { points } else { None }
}

/// The immunity that keeps a status off, which is also what cures it.
pub fn descriptor(status: Status) -> Option<Immunity> {
    use Status::*;
    Some(match status {
        Asleep => Immunity::Sleep,
        Charmed | Confused | Dominated | Fascinated | Lured => Immunity::Charm,
        Shaken | Frightened | Panicked | Cowering => Immunity::Fear,
        Paralyzed => Immunity::Paralysis,
        Stunned => Immunity::Stunning,
        Petrified => Immunity::Petrification,
        _ => return None,
    })
}

pub fn shrugs_off(who: Fighter, status: Status) -> bool {
    use Status::*;
    // What commands the undead does not work on the mind, and anything that does has that descriptor.
    let is_commanded = status == Dominated && who.creature().creature_type == CreatureType::Undead;
    !is_commanded && descriptor(status).is_some_and(|descriptor| scores::is_immune(who, descriptor))
        || match status {
            Fatigued | Exhausted | Sickened | Nauseated | Unconscious => !pools::is_living(who),
            Paralyzed | Slowed => who.has_quality(Quality::FreedomOfMovement),
            Entangled | Restrained => bodies::slips_free(who),
            Petrified => bodies::is_incorporeal(who),
            _ => false,
        }
}

pub fn is_fatigued(who: Fighter) -> bool {
    pools::is_spent(who) || has_any(who, &[Status::Fatigued, Status::Exhausted])
}

/// All that an effect can change as it begins or ends.
pub type Affliction = (Injury, Effects);

/// The same, for one that may change its size.
pub type Transformation = (Affliction, SizeMultiplier);
