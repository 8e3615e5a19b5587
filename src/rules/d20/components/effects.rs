//! What spells, poison and the like have left on a creature, and what that does to its numbers.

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
}

impl Fits for Effect {
    fn fits(&self, who: Fighter) -> bool {
        let is_sound = !matches!(self.change, Change::Poisoned(dose) if !(dose.who, dose.source).fits(who));
        is_sound && (self.source, self.until).fits(who)
    }
}

impl Effect {
    /// For the rest of the fight.
    pub fn lasting(name: Word, rule: RuleId, source: CreatureId, change: Change) -> Self {
        Effect { name, rule, source, change, until: Moment::NEVER, one_attack: false }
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

    /// What they all come to for one kind of number.
    pub fn total(&self, affects: Affects) -> i32 {
        self.stack(affects).map(|(_, value)| value).sum()
    }

    pub fn add_to(&self, terms: &mut Terms, affects: Affects) {
        self.stack(affects).for_each(|(why, value)| terms.add(why, value));
    }

    /// Those that change one kind of number and are not outdone by another of their kind.
    fn stack(&self, affects: Affects) -> impl Iterator<Item = (Word, i32)> {
        let worth = move |effect: &Effect| match effect.change {
            Change::Status(Status::Shaken) if self.has(Status::Frightened) => (None, 0),
            Change::Status(status) => (Some(status.name()), status_modifier(status, affects)),
            Change::Modifier { affects: what, value, kind } if what == affects => (kind.or(Some(effect.name)), value),
            Change::AbilityDamage(ability, lost) if Affects::Ability(ability) == affects => (None, -lost),
            _ => (None, 0),
        };
        self.0.iter().enumerate().filter_map(move |(place, effect)| {
            let (kind, value) = worth(effect);
            let outdone = |(other_place, other): (usize, &Effect)| {
                let (its_kind, its) = worth(other);
                its_kind == kind && its.signum() == value.signum() && (its.abs(), place) > (value.abs(), other_place)
            };
            let why = if let Change::Status(status) = effect.change { status.name() } else { effect.name };
            (value != 0 && (kind.is_none() || !self.0.iter().enumerate().any(outdone))).then_some((why, value))
        })
    }
}

/// What a status adds to one kind of number.
fn status_modifier(status: Status, affects: Affects) -> i32 {
    use {crate::content::Ability::*, Affects::*, Status::*};
    match (status, affects) {
        (Shaken | Frightened | Sickened, Attack | Save(_) | Checks) | (Sickened, Damage) | (Entangled, Attack) => -2,
        (Entangled, Ability(Dexterity)) => -4,
        (Stunned | Raging, Defense) => -2,
        (Raging, Ability(Strength | Constitution)) => 4,
        (Raging, Save(crate::content::Save::Will)) => 2,
        _ => 0,
    }
}

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    who.get::<Effects>().has(status)
}

pub fn shrugs_off(who: Fighter, status: Status) -> bool {
    match status {
        Status::Asleep => who.creature().is_immune(Immunity::Sleep),
        Status::Charmed => who.creature().is_immune(Immunity::Charm),
        Status::Frightened | Status::Shaken => who.creature().is_immune(Immunity::Fear),
        Status::Paralyzed => who.creature().is_immune(Immunity::Paralysis),
        Status::Stunned => who.creature().is_immune(Immunity::Stunning),
        Status::Fatigued | Status::Sickened => !pools::is_living(who),
        _ => false,
    }
}

pub fn is_fatigued(who: Fighter) -> bool {
    pools::is_spent(who) || has(who, Status::Fatigued)
}

/// All that an effect can change as it begins or ends.
pub type Affliction = (Injury, Effects);

/// The same, for one that may change its size.
pub type Transformation = (Affliction, SizeMultiplier);
