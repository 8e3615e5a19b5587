//! `limits`: the uses of abilities that nobody chooses, and the `limit` of any.

use crate::content::{Limit, Occasion};
use crate::rules::common::prelude::*;

/// The account of a creature's abilities, whoever bears them. Only one with something to count has this.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// An entry for each use.
    used: Vec<SpellId>,
    /// With the bearer, and the round of the bearer's own in which it works again.
    resting: Vec<(SpellId, CreatureId, u32)>,
    /// Those on whom it works no more.
    spared: Vec<(SpellId, CreatureId)>,
    /// The round and the turn of `hits`.
    turn: (u32, usize),
    /// With the bearer and the victim.
    hits: Vec<(SpellId, CreatureId, CreatureId)>,
}

/// A hit by the first creature on the second counts toward an ability that takes two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hits(pub CreatureId, pub Borne, pub CreatureId);

/// It has passed its save against an ability that works only `until it saves`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hardens(Borne, CreatureId);

pub(super) fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Tally>("tally").on(count_hit).on(hardens);
}

/// Call as a creature is given its components.
pub fn equip(entity: &mut EntityWorldMut, creature: &Creature) {
    let is_counted = |it: &Power| it.uses.is_some() || it.recharge.is_some() || it.spell.when == Occasion::HitsTwice;
    let magic = &creature.magic;
    if magic.parts.iter().any(is_counted) || magic.numbered().any(|(_, power)| power.spell.limit.is_some()) {
        entity.insert(Tally::default());
    }
}

/// The source's tally, and the power under which it counts this one. One special on two weapons is one ability, and so
/// are those that share.
fn account(anyone: Fighter<'_>, borne: Borne) -> Option<(&Tally, SpellId)> {
    let (source, power) = (anyone.other(borne.source), anyone.borne(borne));
    let tally = source.try_get()?;
    let key = |it: &Power| it.shares.ok_or((it.spell.name, it.within.is_some(), it.spell.limit));
    let first = source.creature().magic.numbered().find(|(_, it)| key(it) == key(power));
    Some((tally, first.map_or(borne.spell, |(number, _)| SpellId(number))))
}

/// The places of a power that is chosen and of all that share with it. One that belongs to another form still recharges.
pub fn sharers(who: Fighter, spell: SpellId) -> SmallVec<[usize; 4]> {
    let own = who.power(spell);
    let word = own.shares.filter(|_| spell.fits(who));
    let shares = |power: &Power| word.is_some() && (power.shares, power.is_absent) == (word, own.is_absent);
    let powers = who.creature().magic.powers.iter().enumerate();
    powers.filter(|&(place, power)| place == usize::from(spell.0) || shares(power)).map(|it| it.0).collect()
}

fn edit(mut fight: Lens<Tally>, borne: Borne, change: impl FnOnce(&mut Tally, SpellId)) {
    if let Some((_, key)) = account(fight.fighter(borne.source), borne) {
        change(fight.edit::<Tally>(borne.source), key);
    }
}

/// A creature's own rounds begin as its turns do.
fn own_round(who: Fighter) -> u32 {
    let clock = who.clock();
    clock.round + u32::from(clock.order.iter().take(clock.turn + 1).any(|&it| it == who.id))
}

/// The uses of it, or of what it shares with, that nobody chose.
pub fn count(who: Fighter, spell: SpellId) -> u8 {
    let account = account(who, Borne { source: who.id, spell });
    account.map_or(0, |(tally, key)| tally.used.iter().filter(|&&it| it == key).count() as u8)
}

/// Of an ability that is not chosen. `None` is without end.
pub fn uses_left(who: Fighter, spell: SpellId) -> Option<u8> {
    let power = who.power(spell);
    let (all, (_, key)) = (power.uses?, account(who, Borne { source: who.id, spell })?);
    if key.fits(who) && power.shares.is_some() {
        return who.rules().uses_left(who, key);
    }
    Some(all.saturating_sub(count(who, spell)))
}

pub fn is_ready(bearer: Fighter, borne: Borne) -> bool {
    let Some((tally, key)) = account(bearer, borne) else { return true };
    let rests = |&(spell, who, until): &(_, _, u32)| (spell, who) == (key, bearer.id) && own_round(bearer) < until;
    let is_chosen = bearer.borne(borne).spell.when.is_chosen();
    (is_chosen || uses_left(bearer.other(borne.source), borne.spell) != Some(0)) && !tally.resting.iter().any(rests)
}

/// Counts one use, after which it rests for so many `rounds`. The ruleset counts the uses of one that is chosen.
pub fn spend(fight: Lens<Tally>, bearer: CreatureId, borne: Borne, rounds: u32) {
    let (power, now) = (fight.fighter(bearer).borne(borne), own_round(fight.fighter(bearer)));
    let rounds = rounds.max((power.spell.limit == Some(Limit::OnceARound)).into());
    let is_counted = power.uses.is_some() && !power.spell.when.is_chosen();
    edit(fight, borne, |tally, key| {
        tally.used.extend(is_counted.then_some(key));
        tally.resting.retain(|&(spell, who, _)| (spell, who) != (key, bearer));
        tally.resting.extend((rounds > 0).then_some((key, bearer, now + rounds)));
    });
}

/// The uses that it has spent, to take into another fight.
pub fn used(who: Fighter) -> Vec<SpellId> {
    who.try_get::<Tally>().map_or_else(Vec::new, |tally| tally.used.clone())
}

pub fn set_used(mut fight: Lens<Tally>, who: CreatureId, used: &[SpellId]) {
    fight.try_edit::<Tally>(who).into_iter().for_each(|tally| tally.used = used.to_vec());
}

/// Whether its limit keeps it off this creature.
pub fn spares(borne: Borne, victim: Fighter) -> bool {
    victim.borne(borne).spell.limit.is_some()
        && account(victim, borne).is_some_and(|(tally, key)| tally.spared.contains(&(key, victim.id)))
}

/// Call with all whom an ability is about to fall on.
pub fn note_reached(fight: Lens<Tally>, borne: Borne, targets: &[Target]) {
    if fight.fighter(borne.source).borne(borne).spell.limit == Some(Limit::OnceACreature) {
        edit(fight, borne, |tally, key| tally.spared.extend(targets.iter().map(|target| (key, target.who))));
    }
}

/// Call for each save against an ability that is passed.
pub fn note_saved(victim: Fighter, flow: &mut Flow, borne: Borne) {
    if victim.borne(borne).spell.limit == Some(Limit::UntilItSaves) {
        flow.then(Hardens(borne, victim.id));
    }
}

fn hardens(In(Hardens(borne, who)): In<Hardens>, mut fight: FightMut<Tally>) {
    edit(fight.lens(), borne, |tally, key| tally.spared.push((key, who)));
}

/// How often it has hit the victim this turn with what sets the ability off.
pub(super) fn hits(bearer: Fighter, borne: Borne, victim: CreatureId) -> usize {
    let now = (bearer.clock().round, bearer.clock().turn);
    let account = account(bearer, borne).filter(|(tally, _)| tally.turn == now);
    account.map_or(0, |(tally, key)| tally.hits.iter().filter(|&&it| it == (key, bearer.id, victim)).count())
}

fn count_hit(In(Hits(bearer, borne, victim)): In<Hits>, mut fight: FightMut<Tally>) {
    let now = (fight.clock().round, fight.clock().turn);
    edit(fight.lens(), borne, |tally, key| {
        if std::mem::replace(&mut tally.turn, now) != now {
            tally.hits.clear();
        }
        tally.hits.push((key, bearer, victim));
    });
}
