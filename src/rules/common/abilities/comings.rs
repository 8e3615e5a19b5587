//! What keeps a summoned creature in the fight, an ethereal one out of it and another in a borrowed body is a status,
//! which its ruleset ends as it ends any other. Between actions, whoever is out of step with its statuses is seen to.
//!
//! A ruleset that has such effects installs [`plugin`], and handles [`Lifts`], [`Departs`], [`Elapses`],
//! [`forms::Reshapes`] and [`urges::Bewildered`].

use super::{ethereal, forms, summoning, urges};
use crate::rules::common::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CatchUp;

/// Ends a status, whatever gave it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lifts(pub CreatureId, pub Status);

/// It has left the map, so its holds and whatever it had readied are over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Departs(pub CreatureId);

/// It leaves the fight for good.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quits(pub CreatureId);

/// The turn of one that is ethereal has come: whatever is due to run out does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Elapses(pub CreatureId);

#[derive(Clone, Copy)]
enum Due {
    Vanishes,
    Fades,
    Returns,
    Reverts,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(catch_up).on(quits).add_plugins(&[summoning::plugin, ethereal::plugin, urges::plugin]);
}

fn due(who: Fighter) -> Option<Due> {
    let (Position { gone, away, form, .. }, is_dead) = (who.position(), who.life() == Life::Dead);
    let has = |status| who.cause_of(status).is_some();
    match () {
        _ if gone && !away => None,
        _ if who.is_summoned() && (is_dead || !has(Status::Summoned)) => Some(Due::Vanishes),
        _ if away => (!has(Status::Ethereal)).then_some(Due::Returns),
        _ if is_dead => None,
        _ if has(Status::Ethereal) => Some(Due::Fades),
        _ => (form != 0 && !has(Status::Transformed)).then_some(Due::Reverts),
    }
}

pub fn are_due(fight: &Fight) -> bool {
    let statuses = [Status::Summoned, Status::Ethereal, Status::Transformed];
    fight.cast().next().is_some_and(|anyone| statuses.iter().any(|&it| anyone.may_be(it)))
        && fight.fighters().any(|who| due(who).is_some())
}

/// One at a time, since each can take the room that the next would.
fn catch_up(_: In<CatchUp>, mut fight: FightMut<Position>, mut flow: Flow) {
    let Some((who, due)) = fight.fighters().find_map(|one| Some((one.id, due(one)?))) else { return };
    let fighter = fight.fighter(who);
    // Nobody is carried off with it.
    if let Some(rider) = fighter.riders().chain(fighter.host().map(|_| fighter)).next() {
        flow.then(crate::rules::common::bodies::riding::Alights(rider.id));
        return flow.then(CatchUp);
    }
    match due {
        Due::Vanishes => {
            leave(fight.lens(), &mut flow, who, false, "summoning");
            flow.then(Lifts(who, Status::Summoned));
        }
        Due::Fades => leave(fight.lens(), &mut flow, who, true, "ethereal"),
        Due::Returns => ethereal::come_back(fight.lens(), &mut flow, who),
        Due::Reverts => flow.then(forms::Reshapes(who, 0)),
    }
    flow.then(CatchUp);
}

fn quits(In(Quits(who)): In<Quits>, mut fight: FightMut<Position>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    if let Some(rider) = fighter.riders().chain(fighter.host().map(|_| fighter)).next() {
        flow.then(crate::rules::common::bodies::riding::Alights(rider.id));
        flow.then(Quits(who));
    } else if !fighter.is_gone() {
        leave(fight.lens(), &mut flow, who, false, "departing");
    }
}

fn leave(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, away: bool, rule: RuleId) {
    fight.set(who, Position { gone: true, away, aboard: None, ..fight.fighter(who).position() });
    flow.open(rule, Happening::Vanishes { who });
    flow.then(Departs(who));
}

/// For the card of one that is off the map, unless it has gone down a chasm.
pub fn whereabouts(who: Fighter) -> Option<Condition> {
    match who.position() {
        Position { away: true, .. } => Some(Condition::new("Ethereal", None, "ethereal")),
        Position { gone: true, .. } if who.is_summoned() => Some(Condition::new("Vanished", None, "summoning")),
        Position { gone: true, footprint, .. } if !who.map().is_over_chasm(footprint) => {
            Some(Condition::new("Gone", None, "departing"))
        }
        _ => None,
    }
}

/// Why an effect that it lays on itself could come to nothing, if it does.
pub fn can_have(who: Fighter, effect: &EffectKind) -> Result<(), Refusal> {
    match effect {
        EffectKind::Summon(kinds, _) => summoning::can_summon(who, kinds),
        EffectKind::Form { kind, keeps_mind } => forms::can_take(who, kind, *keeps_mind).map(drop),
        _ => Ok(()),
    }
}

/// An ability for its bearer alone is refused if none of its effects could come to anything.
pub fn is_of_use(who: Fighter, spell: &Spell) -> Result<(), Refusal> {
    if spell.shape != crate::content::Shape::Caster || spell.effects.iter().any(|it| it.kind.kinds().is_empty()) {
        return Ok(());
    }
    let lacks = |it: &crate::content::SpellEffect| !it.corpse.is_empty() && summoning::corpse(who, it).is_none();
    require(!spell.effects.iter().all(lacks), "There is no corpse for that.")?;
    let apt = spell.effects.iter().filter(|it| who.meets(&it.only, None));
    apt.map(|it| can_have(who, &it.kind)).reduce(Result::or).unwrap_or(Ok(()))
}
