//! `fifth-initiative`: the order of turns, and what happens as each starts and ends.

use std::cmp::Reverse;

use crate::content::Occasion;
use crate::rules::common::abilities::roaming::Rouses;
use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollInitiative;

/// After any death save: the turn proper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh(CreatureId);

/// It is given the attacks that it has besides its action.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Quickens(CreatureId);

/// All that a new turn gives back.
type FreshTurn = (Actions, Moved, Readied, Stance);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Actions>("actions", |it, who| {
            it.swings.fits(who)
                && it.done.fits(who)
                && it.set_off.fits(who)
                && it.legendary <= 5
                && (0..100).contains(&it.dashes)
        })
        .track_if::<Stance>("stance", |it, who| it.distracted_by.fits(who));
    rulebook.on(open).on(roll_initiative).ignore::<Joined>();
    rulebook.on(turn_starts).on(refresh).on(rouses).on(quickens).on(turn_ends).on(skip_to_turn);
}

fn open(_: In<Open>, fight: Fight, mut flow: Flow) {
    hiding::lie_in_wait(fight.fighters(), &mut flow);
    flow.then(RollInitiative);
}

fn roll_initiative(_: In<RollInitiative>, mut fight: FightMut<(Actions, Clock, Stance)>, mut flow: Flow) -> Asked {
    let mut order = Vec::new();
    for one in fight.fighters() {
        let (who, bonus) = (one.id, scores::initiative(one.creature()));
        let ties = (bonus.total(), scores::is_character(one));
        let (die, bonus, _) = Test::of(one, "Initiative", bonus, Ability::Dexterity, &[Affects::Initiative])
            .throw(&mut flow, |total| total)?;
        order.push((Reverse((die + bonus.total(), ties)), who));
        flow.record("fifth-initiative", Happening::Initiative { who, die, bonus });
    }
    order.sort();
    for who in Vec::from_iter(fight.fighters().filter(|&one| hiding::is_ambushed(one)).map(|one| one.id)) {
        fight.edit::<Stance>(who).is_surprised = true;
        fight.edit::<Actions>(who).reaction = false;
    }
    fight.clock_mut().order = order.into_iter().map(|(_, who)| who).collect();
    flow.then(NextTurn);
    Ok(())
}

fn turn_starts(In(TurnStarts(who)): In<TurnStarts>, mut fight: FightMut<(Actions, Affliction)>, mut flow: Flow) {
    actions::rouse(fight.lens());
    conditions::expire(fight.lens(), &mut flow, who);
    grapple::loosen(fight.lens(), &mut flow);
    let fighter = fight.fighter(who);
    if !fighter.is_active() || dying::regeneration(fighter) > 0 {
        flow.then(Linger(who));
    }
    flow.then(Refresh(who));
    slots::recharge(fighter, &mut flow);
    healing::regenerate(fighter, &mut flow);
    occasions::arise(fighter, &mut flow, Occasion::TurnStarts, None, None);
    if fighter.is_heard_of(Affects::ExtraAttacks) || effects::has(fighter, Status::Hasted) {
        flow.then(Quickens(who));
    }
    gazes::near(fighter, &mut flow);
    if effects::has(fighter, Status::Lured) {
        flow.then(conditions::Balks(who));
    }
    if effects::has(fighter, Status::Panicked) {
        flow.then(fear::Flees(who));
    }
}

fn refresh(In(Refresh(who)): In<Refresh>, mut fight: FightMut<(FreshTurn, Position)>, mut flow: Flow) {
    give_turn(fight.lens(), who);
    if fight.fighter(who).is_active() {
        flow.record("fifth-actions", Happening::Turn { who });
        squeezing::spread_out(fight.lens(), &mut flow, who);
    }
    if fight.fighter(who).get::<Stance>().is_surprised {
        flow.note("fifth-initiative", who, "is surprised, and loses its turn");
    }
}

fn rouses(In(Rouses(who)): In<Rouses>, mut fight: FightMut<FreshTurn>, mut flow: Flow) {
    give_turn(fight.lens(), who);
    slots::recharge(fight.fighter(who), &mut flow);
}

fn quickens(In(Quickens(who)): In<Quickens>, mut fight: FightMut<Actions>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let extra = modifiers::of(fighter, &[Affects::ExtraAttacks]);
    let mut more = extra.terms().with(&modifiers::roll(&mut flow, who, &extra.dice())?);
    more.add_if(effects::has(fighter, Status::Hasted), "haste", 1);
    if more.total() > 0 && effects::can_act(fighter) {
        fight.edit::<Actions>(who).swings = Swings::from_elem(None, more.total().min(8) as usize);
        flow.record("fifth-multiattack", detail(who, "Extra attacks", more));
    }
    Ok(())
}

fn give_turn(mut fight: Lens<FreshTurn>, who: CreatureId) {
    *fight.edit(who) = Actions { action: true, bonus: true, reaction: true, interaction: true, ..Actions::default() };
    *fight.edit(who) = Moved::default();
    *fight.edit(who) = Readied::default();
    let stance = fight.edit::<Stance>(who);
    (stance.dodges, stance.averts) = (false, false);
    let distracted = fight.fighters().filter(|other| other.get::<Stance>().distracted_by == Some(who));
    for other in distracted.map(|other| other.id).collect::<SmallVec<[_; 2]>>() {
        fight.edit::<Stance>(other).distracted_by = None;
    }
}

fn turn_ends(In(TurnEnds(who)): In<TurnEnds>, mut fight: FightMut<(Actions, Stance)>, mut flow: Flow) {
    let stance = fight.edit::<Stance>(who);
    (stance.disengaged, stance.is_surprised) = (false, false);
    let actions = fight.edit::<Actions>(who);
    (actions.swings, actions.done, actions.set_off, actions.struck) = Default::default();
    let fighter = fight.fighter(who);
    conditions::turn_ends(fighter, &mut flow);
    if fighter.heads().is_some() {
        flow.then(bodies::Regrows(who));
    }
    occasions::arise(fighter, &mut flow, Occasion::TurnEnds, None, None);
    legendary::offer(fighter, &mut flow);
}

fn skip_to_turn(In(SkipToTurn(who)): In<SkipToTurn>, mut fight: FightMut<(FreshTurn, Clock)>, mut flow: Flow) {
    for id in fight.ids() {
        if std::mem::take(&mut fight.edit::<Stance>(id).is_surprised) {
            fight.edit::<Actions>(id).reaction = true;
        }
    }
    give_turn(fight.lens(), who);
    turns::skip_to_turn(fight.lens(), &mut flow, who);
}
