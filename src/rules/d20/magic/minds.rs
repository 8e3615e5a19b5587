//! `fear-charm`: how hard such magic is to resist, and what it makes a creature do.

use std::cmp::Reverse;

use crate::rules::common::turns::Perform;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Flee(CreatureId);

/// It has done all that it will this turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Winded(pub CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Disillusion(CreatureId, Status);

/// The first is confused, and the second has attacked it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Riles(CreatureId, CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[callings::plugin]).on(flee).on(winded).on(disillusion).on(riles);
}

/// Hit Dice times the size multiplier, which a published monster's listed number already allows for.
pub fn might(who: Fighter) -> i32 {
    with_size(who, who.creature().hit_dice)
}

/// The same, for any number of levels.
pub fn with_size(who: Fighter, levels: i32) -> i32 {
    let sized = who.get::<SizeMultiplier>().multiply(levels);
    if who.creature().d20().published { SizeMultiplier::of(who.own_size()).divide(sized) } else { sized }
}

/// What the two creatures' power adds to the DC.
pub fn sway(caster: Caster, other: Fighter) -> i32 {
    let applies = matches!(caster.spell.descriptor, Some(Immunity::Fear | Immunity::Charm));
    if applies { ((might(caster.fighter) - might(other)) / 2).clamp(-5, 5) } else { 0 }
}

pub fn source_of(who: Fighter, status: Status) -> Option<CreatureId> {
    effects::all(who).iter().rfind(|effect| effect.change == Change::Status(status)).map(|effect| effect.source)
}

/// `who` has attacked `target` or cast something harmful on it, which breaks a charm from its side, and any fascination.
pub fn note_threat(target: Fighter, flow: &mut Flow, who: Fighter) {
    if target.spares(who) {
        flow.then(Disillusion(target.id, Status::Charmed));
    }
    if appeals::obeys(target, who) {
        flow.then(Disillusion(target.id, Status::Dominated));
    }
    if effects::has(target, Status::Confused) && target.id != who.id {
        flow.then(Riles(target.id, who.id));
    }
    if effects::has(target, Status::Fascinated) {
        flow.then(Disillusion(target.id, Status::Fascinated));
    }
}

fn riles(In(Riles(who, by)): In<Riles>, mut fight: FightMut<Stance>) {
    fight.edit::<Stance>(who).riled_by = Some(by);
}

/// One that is confused has eyes only for whom it last attacked, and for whoever has just attacked it.
pub fn heeds(who: Fighter, target: CreatureId) -> bool {
    let &Stance { foe, riled_by, .. } = who.get();
    !effects::has(who, Status::Confused) || [foe, riled_by].contains(&Some(target))
}

fn disillusion(In(Disillusion(who, status)): In<Disillusion>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    conditions::remove(fight.lens(), &mut flow, who, |effect| effect.change == Change::Status(status));
}

/// Makes a frightened creature flee. Call it as its turn begins, or as one that it put off is taken up.
pub fn heed_fear(who: Fighter, flow: &mut Flow) {
    if effects::has_any(who, &[Status::Frightened, Status::Panicked]) {
        flow.then(Flee(who.id));
    }
}

/// The move that takes it farthest from what it fears. `None` if it is cornered.
fn escape(who: Fighter, dread: Fighter) -> Option<Action> {
    let pressed = who.enemies().any(|enemy| targeting::threatens(enemy, who.footprint()));
    let flies = who.is_flying() || flight::speed(who) > scores::speed(who);
    let usual = if flies { Gait::Fly } else { Gait::Walk };
    let gait = if pressed && who.available(Verb::Move(Gait::Withdraw)).is_ok() { Gait::Withdraw } else { usual };
    who.available(Verb::Move(gait)).ok()?;
    if let Some(courses) = flies.then(|| who.courses(gait, &[])).flatten() {
        let distance = |there| who.map().place(there).distance(dread.place());
        let places = [Feet(0), who.altitude()].into_iter().flat_map(|altitude| courses.at_altitude(altitude));
        let farther = places.filter(|&(there, _)| distance(there) > distance(who.footprint()));
        let (to, _) =
            farther.max_by_key(|&(there, cost)| (distance(there), Reverse(cost), who.compass().rank(there)))?;
        let flight = gait.through(courses.to(to)?.places);
        return who.prolong(flight.clone()).or(Some(flight));
    }
    let (here, paths) = (who.footprint(), routes::paths(who, gait, &[]));
    let distance = |at| who.map().place(here.moved_to(at)).distance(dread.place());
    let farther = paths.reached().filter(|&at| distance(at) > distance(here.at));
    let open = farther.filter(|&at| room::may_stop(who, here.moved_to(at)));
    let to = open.max_by_key(|&at| (distance(at), Reverse(paths.cost(at)), who.compass().rank(here.moved_to(at))))?;
    Some(gait.along(paths.path(to)?)).filter(|action| who.legal(action).is_ok())
}

fn flee(In(Flee(who)): In<Flee>, fight: Fight, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let dread = source_of(fighter, Status::Panicked)
        .or(source_of(fighter, Status::Frightened))
        .map(|source| fighter.other(source));
    let can_run = can_act(fighter) && actions::moves_left(fighter) > 0;
    let Some(dread) = dread.filter(|&dread| dread.is_active() && can_run && fighter.sees(dread)) else { return };
    if fighter.available(Verb::StandUp).is_ok() {
        flow.then(Perform(who, Verb::StandUp.unaimed()));
        flow.then(Flee(who));
    } else if let Some(action) = escape(fighter, dread) {
        flow.open("fear-charm", Happening::Note { who, text: "flees" });
        flow.then(Perform(who, action));
        flow.then(Winded(who));
    } else {
        flow.note("fear-charm", who, "is cornered");
    }
}

fn winded(In(Winded(who)): In<Winded>, mut fight: FightMut<Actions>) {
    actions::pay(fight.lens(), who, Cost::FullRound);
}
