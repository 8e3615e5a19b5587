//! `conditions`: what spells, poison and the like leave on a creature for a while.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::health::Injury;
use super::ready::ReadiedAction;
use super::riders::Dose;
use super::size::SizeMultiplier;
use super::{cliffs, concentration, falling, health, scores};
use crate::battle::*;
use crate::content::{Ability, Affects, Immunity, Status};
use crate::dice::Dice;
use crate::rules::common::squeezing;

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
    pub fn after(fight: &Fight, rounds: u32) -> Moment {
        let clock = fight.clock();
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
    pub fn status(status: Status, source: CreatureId, until: Moment, rule: RuleId) -> Self {
        Effect { name: status.name(), rule, source, change: Change::Status(status), until, one_attack: false }
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effects(Vec<Effect>);

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    !all(who).is_empty() && has_any(who, &[status])
}

fn has_any(who: Fighter, statuses: &[Status]) -> bool {
    all(who).iter().any(|effect| matches!(effect.change, Change::Status(status) if statuses.contains(&status)))
}

/// Whether it can take actions and reactions at all.
pub fn can_act(who: Fighter) -> bool {
    who.is_active() && (all(who).is_empty() || !is_held_back(who))
}

fn is_held_back(who: Fighter) -> bool {
    is_helpless(who) || has_any(who, &[Status::Dazed, Status::Stunned])
}

pub fn is_helpless(who: Fighter) -> bool {
    let drained = |effect: &Effect| matches!(effect.change, Change::AbilityDamage(ability, _) if scores::score(who, ability) == Some(0));
    let is_laid_low = || has_any(who, &[Status::Asleep, Status::Paralyzed]) || all(who).iter().any(drained);
    who.life() != Life::Active || !all(who).is_empty() && is_laid_low()
}

pub fn is_immune(who: Fighter, to: Immunity) -> bool {
    who.creature().is_immune(to)
}

pub fn shrugs_off(who: Fighter, status: Status) -> bool {
    match status {
        Status::Asleep => is_immune(who, Immunity::Sleep),
        Status::Charmed => is_immune(who, Immunity::Charm),
        Status::Frightened | Status::Shaken => is_immune(who, Immunity::Fear),
        Status::Paralyzed => is_immune(who, Immunity::Paralysis),
        Status::Stunned => is_immune(who, Immunity::Stunning),
        Status::Fatigued | Status::Sickened => !health::is_living(who),
        Status::Dazed | Status::Entangled | Status::Raging => false,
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

/// Everything on it that changes one kind of number.
pub fn modifiers(who: Fighter, affects: Affects) -> Terms {
    if is_untouched(who, affects) { Terms::default() } else { stack(who, affects) }
}

/// What [`modifiers`] come to.
pub fn total(who: Fighter, affects: Affects) -> i32 {
    if is_untouched(who, affects) { 0 } else { stack(who, affects).total() }
}

/// Adds [`modifiers`] to a sum.
pub fn apply(who: Fighter, affects: Affects, terms: &mut Terms) {
    if !is_untouched(who, affects) {
        terms.append(&stack(who, affects));
    }
}

fn is_untouched(who: Fighter, affects: Affects) -> bool {
    all(who).is_empty() && !is_cramped(who, affects)
}

fn is_cramped(who: Fighter, affects: Affects) -> bool {
    matches!(affects, Affects::Attack | Affects::Defense) && squeezing::is_squeezed(who)
}

fn stack(who: Fighter, affects: Affects) -> Terms {
    let worth = |effect: &Effect| match effect.change {
        Change::Status(Status::Shaken) if has(who, Status::Frightened) => (None, 0),
        Change::Status(status) => (Some(status.name()), status_modifier(status, affects)),
        Change::Modifier { affects: what, value, kind } if what == affects => (kind.or(Some(effect.name)), value),
        Change::AbilityDamage(ability, lost) if Affects::Ability(ability) == affects => (None, -lost),
        _ => (None, 0),
    };
    let mut terms = Terms::default();
    terms.add_if(is_cramped(who, affects), "squeezing", -4);
    for (place, effect) in all(who).iter().enumerate() {
        let (kind, value) = worth(effect);
        let outdone = |(other_place, other): (usize, &Effect)| {
            let (other_kind, other) = worth(other);
            other_kind == kind && other.signum() == value.signum() && (other.abs(), place) > (value.abs(), other_place)
        };
        if value != 0 && (kind.is_none() || !all(who).iter().enumerate().any(outdone)) {
            let why = if let Change::Status(status) = effect.change { status.name() } else { effect.name };
            terms.add(why, value);
        }
    }
    terms
}

/// Puts an effect on a creature, unless it is proof against it. Only a status is announced.
pub fn add(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect) {
    if let Change::Status(status) = effect.change {
        let fighter = fight.fighter(who);
        if shrugs_off(fighter, status) {
            flow.note(effect.rule, who, "is immune");
            return;
        }
        if !has(fighter, status) {
            flow.record(effect.rule, Happening::Condition { who, word: status.name(), on: true });
        }
    }
    let constitution = scores::score(fight.fighter(who), Ability::Constitution);
    fight.edit::<Effects>(who).0.push(effect);
    health::follow_constitution(fight.lens(), flow, who, constitution, effect.rule);
    if effect.change == Change::Status(Status::Asleep) {
        falling::knock_prone(fight.lens(), flow, who, effect.rule);
    } else if is_helpless(fight.fighter(who)) {
        cliffs::when_hurt(&fight, flow, who);
    }
    if !can_act(fight.fighter(who)) {
        concentration::abandon(fight.lens(), who);
        *fight.edit(who) = ReadiedAction::Nothing;
    }
}

/// Rolls how many rounds a status lasts, and puts it on. Nothing may be asked after this.
pub fn afflict(
    mut fight: Lens<Affliction>,
    flow: &mut Flow,
    who: CreatureId,
    source: CreatureId,
    status: Status,
    rounds: Dice,
    rule: RuleId,
) -> Asked {
    let (rolled, rounds) = flow.roll(who, "Rounds", rounds, |total| total.max(1) as u32)?;
    flow.record(rule, Happening::Rolls { who, purpose: "Rounds", rolled, outcome: status.name() });
    let effect = Effect::status(status, source, Moment::after(&fight, rounds), rule);
    add(fight.lens(), flow, who, effect);
    Ok(())
}

/// Takes off the effects that `ends` picks, and gives them back.
pub fn remove(
    mut fight: Lens<Affliction>,
    flow: &mut Flow,
    who: CreatureId,
    ends: impl Fn(&Effect) -> bool,
) -> Vec<Effect> {
    if all(fight.fighter(who)).is_empty() {
        return Vec::new();
    }
    let constitution = scores::score(fight.fighter(who), Ability::Constitution);
    let ended: Vec<_> = fight.edit::<Effects>(who).0.extract_if(.., |effect| ends(effect)).collect();
    for (place, effect) in ended.iter().enumerate() {
        let fighter = fight.fighter(who);
        let first_of_its_name = ended[..place].iter().all(|earlier| earlier.name != effect.name);
        let happening = match effect.change {
            _ if fighter.life() == Life::Dead || fighter.is_gone() => continue,
            Change::Status(status) if !has(fighter, status) => {
                Happening::Condition { who, word: status.name(), on: false }
            }
            Change::Modifier { .. } if first_of_its_name => Happening::WearsOff { who, name: effect.name },
            _ => continue,
        };
        flow.record(effect.rule, happening);
    }
    health::follow_constitution(fight.lens(), flow, who, constitution, "conditions");
    ended
}

/// See [`Moment::reschedule`].
pub fn reschedule(mut fight: Lens<Effects>, who: CreatureId, places: &[Option<usize>]) {
    fight.edit::<Effects>(who).0.iter_mut().for_each(|effect| effect.until.reschedule(places));
}

/// Ends whatever has run its time, on everyone. Call it as each turn starts.
pub fn expire(mut fight: Lens<Affliction>, flow: &mut Flow) {
    let now = Moment::after(&fight, 0);
    let due = |fighter: &Fighter| all(*fighter).iter().any(|effect| effect.until <= now);
    for who in fight.fighters().filter(due).map(|fighter| fighter.id).collect::<Vec<_>>() {
        for effect in remove(fight.lens(), flow, who, |effect| effect.until <= now) {
            flow.then(Ended { who, effect });
        }
    }
}

/// An effect has run its time. Some leave something behind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Ended {
    who: CreatureId,
    effect: Effect,
}

/// All that an effect can change as it begins or ends.
pub type Affliction = (Injury, Effects);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Effects>("effects", |it, who| it.0.fits(who)).on(ended);
}

fn ended(In(Ended { who, effect }): In<Ended>, mut fight: FightMut<(Affliction, SizeMultiplier)>, mut flow: Flow) {
    match effect.change {
        _ if fight.fighter(who).life() == Life::Dead => {}
        Change::Status(Status::Raging) => {
            add(fight.lens(), &mut flow, who, Effect::status(Status::Fatigued, who, Moment::NEVER, "rage"))
        }
        Change::Poisoned(dose) => flow.then(dose),
        Change::Modifier { affects: Affects::Size, .. } => super::magic::fit_size(fight.lens(), &mut flow, who),
        _ => {}
    }
}
