//! `summoning`, `spawn` and `split`: abilities that bring one of the reserve into the fight.

use bevy::ecs::prelude::{Commands, World};

use crate::content::Quality;
use crate::grid::Medium;
use crate::rules::common::prelude::*;

const RULE: RuleId = "summoning";
/// How far from its caller a summoned creature can appear.
const RANGE: Feet = Feet(30);

/// The first comes in beside the second, or at its call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Comes(CreatureId, CreatureId);

/// The first is the other half of the second. With `true` both are a size smaller, and only the outer pool is shared.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Halves(CreatureId, CreatureId, bool);

/// A corpse is to rise as one of the reserve, as that round begins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stirs(Rising);

pub(super) fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(comes).on(halves).on(stirs);
}

/// Those of a kind that are not in the fight: first any that never were, and then any that have vanished.
pub fn waiting<'w>(caller: Fighter<'w>, calling: Calling, kind: &str) -> impl Iterator<Item = Fighter<'w>> {
    let is_promised = move |id| caller.clock().rising.iter().any(|it| it.who == id);
    let all = caller.reserve(calling).filter(move |it| it.placement().creature.is_of_kind(kind));
    let fresh = all.clone().filter(move |it| !it.is_here() && !is_promised(it.id));
    fresh.chain(all.filter(|it| it.is_here() && it.is_summoned() && it.is_gone() && !it.position().away))
}

pub fn can_summon(caller: Fighter, kinds: &[String]) -> Result<(), Refusal> {
    require(!caller.is_summoned(), "A summoned creature cannot summon.")?;
    let is_left = |kind: &String| waiting(caller, Calling::Summoned, kind).next().is_some();
    require(kinds.iter().any(is_left), "No more of those can be called into this fight.")
}

/// Rolls which and how many, and queues their coming. The ruleset then makes each [`Status::Summoned`], if it is
/// [`has_come`].
pub fn summon(caller: Fighter, flow: &mut Flow, kinds: &[String], count: Dice) -> Asked<Vec<CreatureId>> {
    let who = caller.id;
    if can_summon(caller, kinds).is_err() {
        flow.note(RULE, who, "has nothing that it can call");
        return Ok(Vec::new());
    }
    let kinds: Vec<_> = kinds.iter().filter(|it| waiting(caller, Calling::Summoned, it).next().is_some()).collect();
    let mut roll = |purpose, dice: Dice, most: usize| {
        let (rolled, total) = flow.roll(who, purpose, dice, |total| (total.max(0) as usize).min(most))?;
        if dice.count > 0 {
            flow.record(RULE, Happening::Rolls { who, purpose, rolled, outcome: "" });
        }
        Ok(total)
    };
    let which = if kinds.len() > 1 { Dice::new(1, kinds.len() as _) } else { Dice::constant(1) };
    let kind = kinds[roll("Which kind", which, kinds.len())? - 1];
    let mut called: Vec<_> = waiting(caller, Calling::Summoned, kind).map(|it| it.id).collect();
    called.truncate(roll("How many", count, called.len())?);
    called.iter().for_each(|&one| flow.then(Comes(one, who)));
    Ok(called)
}

pub fn has_come(who: Fighter) -> bool {
    who.is_here() && !who.is_gone()
}

/// For a spawn that picks its own: the nearest that suits, and that nothing has risen from.
pub fn corpse<'w>(raiser: Fighter<'w>, effect: &crate::content::SpellEffect) -> Option<Fighter<'w>> {
    let is_fresh = |it: &Fighter| raiser.clock().rising.iter().all(|rising| rising.corpse != it.id);
    let dead = raiser.others().filter(|it| it.life() == Life::Dead && !it.is_gone() && !it.is_summoned());
    let apt = dead.filter(|it| !effect.corpse.is_empty() && it.meets(&effect.corpse, Some(raiser)));
    apt.filter(is_fresh).min_by_key(|it| (raiser.place().distance(it.place()), raiser.compass().rank(it.footprint())))
}

pub fn spawn(killer: Fighter, flow: &mut Flow, corpse: Fighter, kind: &str, rounds: u32) {
    let is_ripe = corpse.life() == Life::Dead && !corpse.is_gone() && !corpse.is_summoned() && !killer.is_summoned();
    if let Some(who) = waiting(killer, Calling::Spawned, kind).next().filter(|_| is_ripe) {
        let round = killer.clock().round.saturating_add(rounds.max(1));
        flow.then(Stirs(Rising { who: who.id, corpse: corpse.id, round }));
    }
}

fn stirs(In(Stirs(rising)): In<Stirs>, mut fight: FightMut<Clock>, mut flow: Flow) {
    if fight.clock().rising.iter().all(|it| it.corpse != rising.corpse && it.who != rising.who) {
        flow.record("spawn", tells(rising.corpse, "will rise in round {n}", rising.round as i32));
        fight.clock_mut().rising.push(rising);
    }
}

/// As a round begins. One that has no room tries again in the next.
pub fn raise(fight: &Fight, flow: &mut Flow) {
    let Clock { rising, round, .. } = fight.clock();
    let due = rising.iter().filter(|it| it.round <= *round && !fight.fighter(it.who).is_here());
    due.for_each(|it| flow.then(Comes(it.who, it.corpse)));
}

pub fn split(whole: Fighter, flow: &mut Flow, shrinks: bool) {
    let is_twin = |it: &Fighter| !it.is_here() && it.placement().creature == whole.placement().creature;
    let Pools { outer, inner } = whole.pools();
    let can = whole.is_active() && !whole.is_summoned() && outer.or(inner).is_some_and(|pool| pool.now > 1);
    if let Some(half) = whole.reserve(Calling::Split).find(is_twin).filter(|_| can) {
        flow.then(Halves(half.id, whole.id, shrinks));
    }
}

fn halves(In(Halves(half, who, shrinks)): In<Halves>, mut fight: FightMut<Position>, mut flow: Flow) {
    let whole = fight.fighter(who);
    let (before, pools) = (whole.position(), whole.pools());
    let size = if shrinks { whole.size().grown(-1) } else { whole.size() };
    if fight.fighter(half).is_here() || place(fight.fighter(half), whole, size.side()).is_none() {
        return flow.note("split", who, "has no room to split");
    }
    flow.open("split", Happening::Note { who, text: "splits in two" });
    if size != before.size {
        let side = size.side().min(before.footprint.side);
        let mut corners =
            whole.compass().scan(before.footprint.zone()).map(|at| Footprint { at, side, ..before.footprint });
        let is_within = |it: &Footprint| it.squares().all(|square| before.footprint.covers(square));
        let footprint = corners.find(is_within).unwrap_or(before.footprint);
        fight.set(who, Position { size, footprint, ..before });
        flow.record("split", Happening::Resizes { who, size, at: footprint.at });
    }
    flow.then(Comes(half, who));
    for (pool, left) in pools.into_iter().enumerate().filter_map(|(pool, it)| Some((pool, it?.now))) {
        let now = if shrinks && pool > 0 || left < 2 { left } else { left / 2 };
        [who, half].into_iter().for_each(|who| flow.then(SetPool { who, pool, now }));
    }
}

/// A free space in sight of `anchor`. For one that is summoned it is the nearest to an enemy that the caller sees.
fn place(who: Fighter, anchor: Fighter, side: u8) -> Option<Footprint> {
    let (map, creature) = (who.map(), &who.placement().creature);
    let foes = anchor.enemies().filter(|&foe| who.is_summoned() && anchor.sees(foe));
    let foes: SmallVec<[_; 8]> = foes.map(Fighter::place).collect();
    let near = anchor.footprint().zone();
    let is_near = |at: &Square| i32::from(at.steps_to(near.nearest(*at))) <= RANGE.squares() + i32::from(side);
    let spaces = anchor.compass().scan(map.zone()).filter(is_near).map(|at| Footprint::new(at, side));
    let is_free = |there: &Footprint| {
        map.can_stand(*there) && map.admits(Medium::Air, *there) && room::occupants(who, *there).next().is_none()
    };
    let rank = |there: Footprint| {
        let place = map.place(there);
        let from_anchor = anchor.place().distance(place);
        let is_astray = map.is_afloat(there) && creature.speeds.swim == Feet(0)
            || !map.is_afloat(there) && creature.speed == Feet(0);
        let to_foes = foes.iter().map(|foe| foe.distance(place)).min();
        (from_anchor <= RANGE).then_some(((is_astray, to_foes, from_anchor), there))
    };
    let mut ranked: Vec<_> = spaces.filter(is_free).filter_map(rank).collect();
    ranked.sort_by_key(|it| it.0);
    ranked.into_iter().map(|it| it.1).find(|&there| map.sees(anchor.place(), map.place(there)))
}

/// Last in the order, as a latecomer is. One that has been here before has a place there already.
fn comes(In(Comes(who, anchor)): In<Comes>, mut fight: FightMut<Clock>, mut commands: Commands, mut flow: Flow) {
    let (newcomer, anchor) = (fight.fighter(who), fight.fighter(anchor));
    let (creature, calling) = (&newcomer.placement().creature, newcomer.calling());
    let size = if calling == Some(Calling::Split) { anchor.size() } else { creature.size };
    // A half has been found room before its whole made any for it.
    let Some(footprint) =
        place(newcomer, anchor, size.side()).or((calling == Some(Calling::Split)).then(|| anchor.footprint()))
    else {
        return flow.note(RULE, anchor.id, "has no room near it for another creature");
    };
    let veils = |it: &EffectKind| matches!(it, EffectKind::Condition(Status::Invisible | Status::Shrouded));
    if creature.invisible || creature.senses.blind || creature.magic.effects().any(veils) {
        commands.queue(stealth::veil);
    }
    let position = Position { footprint, size, ..Position::at_start(newcomer.placement(), newcomer.map()) };
    commands.queue(move |world: &mut World| spawn_afresh(world, who, position));
    if !fight.clock().order.contains(&who) {
        fight.clock_mut().order.push(who);
    }
    let rule = match calling {
        Some(Calling::Spawned) => "spawn",
        Some(Calling::Split) => "split",
        _ => RULE,
    };
    flow.open(rule, Happening::Arrives { who, at: footprint.at, height: None });
    flow.then(Joined(who));
}

/// Whether a ward keeps the natural weapons of `who` off the target.
pub fn is_warded_off(who: Fighter, target: Fighter) -> bool {
    who.is_summoned() && who.other(target.id).source_of(Quality::WardsOffSummoned, Some(who), None).is_some()
}
