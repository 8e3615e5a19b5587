//! `fear-charm`: how hard such magic is to resist, and what it makes a creature do.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;

use super::{Caster, resisting};
use crate::battle::*;
use crate::content::{Immunity, Status};
use crate::rules::common::room;
use crate::rules::common::turns::Perform;
use crate::rules::d20::actions::{self, Actions, Cost};
use crate::rules::d20::effects::{self, Affliction, Change, Effect};
use crate::rules::d20::size::SizeMultiplier;
use crate::rules::d20::{routes, targeting};

/// Whatever magic makes a creature do as its turn begins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Compel(pub CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Flee(CreatureId);

/// It has done all that it will this turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Winded(CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Disillusion(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(compel).on(flee).on(winded).on(disillusion);
}

/// Hit Dice times the size multiplier, which a published monster's listed number already allows for.
fn might(who: Fighter) -> i32 {
    let sized = who.get::<SizeMultiplier>().multiply(who.creature().hit_dice);
    if who.creature().d20().published { SizeMultiplier::of(who.placement().creature.size).divide(sized) } else { sized }
}

/// What the two creatures' power adds to the DC.
pub fn sway(caster: Caster, other: Fighter) -> i32 {
    let applies = matches!(caster.spell.descriptor, Some(Immunity::Fear | Immunity::Charm));
    if applies { ((might(caster.fighter) - might(other)) / 2).clamp(-5, 5) } else { 0 }
}

fn source_of(who: Fighter, status: Status) -> Option<CreatureId> {
    effects::all(who).iter().rfind(|effect| effect.change == Change::Status(status)).map(|effect| effect.source)
}

pub fn charmer(who: Fighter) -> Option<CreatureId> {
    source_of(who, Status::Charmed)
}

/// `who` has attacked `target` or cast something harmful on it, which breaks a charm from its side.
pub fn note_threat(fight: &Fight, flow: &mut Flow, who: CreatureId, target: CreatureId) {
    if fight.fighter(target).spares(fight.fighter(who)) {
        flow.then(Disillusion(target));
    }
}

fn disillusion(In(Disillusion(who)): In<Disillusion>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    effects::remove(fight.lens(), &mut flow, who, |effect| effect.change == Change::Status(Status::Charmed));
}

/// The caster of an effect that allows a new save each turn.
fn holder<'w>(who: Fighter<'w>, effect: &Effect) -> Option<Caster<'w>> {
    let source = who.other(effect.source);
    let (spell, _) =
        source.powers().find(|(_, power)| power.spell.save_each_turn && power.spell.name == effect.name)?;
    Some(Caster::new(source, spell))
}

fn compel(In(Compel(who)): In<Compel>, mut fight: FightMut<(Affliction, SizeMultiplier)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let save = |effect: &Effect| Some((resisting::save(holder(fighter, effect)?, fighter, false)?, *effect));
    if let Some((save, held)) = effects::all(fighter).iter().find_map(save).filter(|_| fighter.is_active()) {
        let save = save.roll(&mut flow, "spell-saves", ["breaks free", "is still held"])?;
        if save.passed {
            flow.because(save.event);
            effects::remove(fight.lens(), &mut flow, who, |effect| {
                (effect.name, effect.source) == (held.name, held.source)
            });
            super::fit_size(fight.lens(), &mut flow, who);
            flow.then(Winded(who));
        }
    } else {
        heed_fear(&fight, &mut flow, who);
    }
    Ok(())
}

/// Makes a frightened creature flee. Call it as its turn begins, or as one that it put off is taken up.
pub fn heed_fear(fight: &Fight, flow: &mut Flow, who: CreatureId) {
    if effects::has(fight.fighter(who), Status::Frightened) {
        flow.then(Flee(who));
    }
}

/// The move that takes it farthest from what it fears. `None` if it is cornered.
fn escape(who: Fighter, dread: Fighter) -> Option<Action> {
    let pressed = who.enemies().any(|enemy| targeting::threatens(enemy, who.footprint()));
    let gait = if pressed && who.available(Verb::Move(Gait::Withdraw)).is_ok() { Gait::Withdraw } else { Gait::Walk };
    who.available(Verb::Move(gait)).ok()?;
    let (here, paths) = (who.footprint(), routes::paths(who, gait, &[]));
    let distance = |at| who.map().place(here.moved_to(at)).distance(dread.place());
    let farther = paths.reached().filter(|&at| distance(at) > distance(here.at));
    let open = farther.filter(|&at| room::may_stop(who, here.moved_to(at)));
    let to = open.max_by_key(|&at| (distance(at), Reverse(paths.cost(at)), who.compass().rank(here.moved_to(at))))?;
    Some(gait.along(paths.path(to)?)).filter(|action| who.legal(action).is_ok())
}

fn flee(In(Flee(who)): In<Flee>, fight: Fight, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let dread = source_of(fighter, Status::Frightened).map(|source| fighter.other(source));
    let can_run = effects::can_act(fighter) && actions::moves_left(fighter) > 0;
    let Some(dread) = dread.filter(|&dread| dread.is_active() && can_run && fighter.sees(dread)) else {
        return;
    };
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
