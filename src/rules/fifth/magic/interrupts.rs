//! `fifth-interrupts`: reactions that come between a spell and its effect, a fall and its harm, or a blow and death.

use super::caster::{Caster, Casting};
use super::casting::Release;
use crate::content::{Occasion, Quality};
use crate::rules::fifth::prelude::*;

const RULE: RuleId = "fifth-interrupts";

const COUNTER: &OwnPrompt = &OwnPrompt {
    key: "counter",
    title: "use {0}?",
    stakes: "{target} is casting a spell of level {1}. Trying to stop it uses up this round's reaction.",
    decided_by: &[Decider::DROPS_YOU, Decider::COSTS_YOU],
    yes: "Counter it",
    no: "Let it be cast",
    assumed: ["lets a spell be cast", "counters a spell"],
    is_usual: false,
};

const BREAK_A_FALL: &OwnPrompt = &OwnPrompt {
    key: "break-a-fall",
    title: "use {0}?",
    stakes: "{target} is falling {1}. This uses up this round's reaction.",
    decided_by: &[Decider::DROPS_YOU, Decider::COSTS_YOU],
    yes: "Use it",
    no: "Let it fall",
    assumed: ["does nothing about a fall", "breaks a fall"],
    is_usual: false,
};

/// The least level of a spell that the opponent spends a slot on stopping.
const WORTH_COUNTERING: i32 = 2;

/// A spell that is being cast, and then each that is cast to stop the one before.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Duel(Vec<Casting>, Aim);

/// Nobody else joins in, so they are settled from the last back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Settles(Vec<Casting>, Aim);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Spared(CreatureId, Borne);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(duel).on(settles).on(spared);
}

/// Queues the release of a power that has been paid for, with the chance to counter it if it is a spell.
pub fn release(caster: Caster, flow: &mut Flow, aim: Aim, casting: Casting) {
    match caster.who.is_about(Occasion::SpellCast) && caster::is_cast(caster.power) {
        true => flow.then(Duel(vec![casting], aim)),
        false => flow.then(Release(casting, aim)),
    }
}

/// Its abilities for this occasion that would reach the other just now.
fn ready<'w>(who: Fighter<'w>, when: Occasion, other: CreatureId) -> impl Iterator<Item = Arises> + 'w {
    let all = who.bearing(when).into_iter().map(move |borne| Arises { bearer: who.id, borne, other: Some(other) });
    all.filter(move |it| it.targets(who).iter().any(|target| target.who == other))
}

fn level(caster: Caster) -> i32 {
    caster.spell.level + caster.higher
}

fn duel(
    In(Duel(mut all, aim)): In<Duel>,
    mut fight: FightMut<(Actions, Effects, Expended, Tally)>,
    mut flow: Flow,
) -> Asked {
    let last = all[all.len() - 1].read(&fight);
    let (caster, level) = (last.bearer, level(last));
    // A spell cast as a bonus action leaves no room in that turn for another.
    let is_free = |it: Fighter| it.clock().current() != Some(it.id) || !it.get::<Actions>().cast_quickly;
    let watchers = caster.enemies().filter(|&it| it.sees(caster) && is_free(it));
    let offers = Vec::from_iter(watchers.flat_map(|it| ready(it, Occasion::SpellCast, caster.id)));
    for Arises { bearer, borne, .. } in offers {
        let blanks = [Blank::Spell(borne.spell), Blank::Number(level)];
        if flow.prompt(bearer, COUNTER.about(Some(caster.id), &blanks, level >= WORTH_COUNTERING))? {
            let who = fight.fighter(bearer);
            let counter = Caster::borne_by(who, borne).casting();
            let target = Target { who: caster.id, cover: false, from: who.footprint().centre() };
            occasions::announce_ability(who, &mut flow, borne, &[target]);
            if borne.source == bearer {
                senses::note_casting(who, &mut flow, borne.spell);
                casting::begin(fight.lens(), &mut flow, counter);
            }
            tally::spend(fight.lens(), bearer, borne, 0);
            actions::react(fight.lens(), bearer);
            all.push(counter);
            flow.then(Duel(all, aim));
            return Ok(());
        }
    }
    flow.then(Settles(all, aim));
    Ok(())
}

fn settles(In(Settles(mut all, aim)): In<Settles>, fight: Fight, mut flow: Flow) -> Asked {
    let Some(last) = all.pop() else { return Ok(()) };
    let Some(before) = all.last() else {
        flow.then(Release(last, aim));
        return Ok(());
    };
    let (counter, spell) = (last.read(&fight), before.read(&fight));
    let mut stops = level(spell) <= level(counter);
    if !stops {
        let (who, creature) = (counter.bearer.id, counter.who.creature());
        let own =
            |it: &crate::content::SpellEffect| if let EffectKind::Dispel(bonus) = it.kind { Some(bonus) } else { None };
        let own = counter.spell.effects.iter().find_map(own).map_or(0, |it| it.at(counter.level()));
        let bonus = scores::ability(creature, creature.magic.ability, false).and(counter.spell.name, own);
        let dc = Terms::of("base", 10).and("its level", level(spell));
        let (rolled, passed) = flow.roll(who, "Counter", Dice::D20, |die| die + bonus.total() >= dc.total())?;
        let outcome = if passed { "it stops the spell" } else { "the spell goes on" };
        let check = Check { who, name: "Counter", die: rolled.total(), bonus, dc, passed, outcome };
        flow.record(RULE, Happening::Checks(check));
        stops = passed;
    }
    if stops {
        flow.record(RULE, Happening::Interrupted { who: spell.bearer.id, why: "Its spell is countered." });
        all.pop();
    }
    flow.then(Settles(all, aim));
    Ok(())
}

/// Offers it and its friends their reactions to its fall, and queues the one that is taken.
pub fn breaks_fall(who: Fighter, flow: &mut Flow, depth: Feet) -> Asked<bool> {
    if !who.is_about(Occasion::Falling) {
        return Ok(false);
    }
    let friends = [who].into_iter().chain(who.allies().filter(|it| it.id != who.id));
    for arises in friends.flat_map(|it| ready(it, Occasion::Falling, who.id)) {
        let blanks = [Blank::Spell(arises.borne.spell), Blank::Distance(depth)];
        if flow.prompt(arises.bearer, BREAK_A_FALL.about(Some(who.id), &blanks, true))? {
            flow.then(arises);
            return Ok(true);
        }
    }
    Ok(false)
}

/// What would keep it from dropping or being slain, once.
pub fn death_ward(who: Fighter) -> Option<Borne> {
    let borne = who.source_of(Quality::DeathWard, None, None)?;
    (tally::uses_left(who.other(borne.source), borne.spell) != Some(0)).then_some(borne)
}

/// Call as that does its work.
pub fn spend_ward(flow: &mut Flow, who: CreatureId, ward: Borne) {
    flow.note(RULE, who, "is saved by its ward against death");
    flow.then(Spared(who, ward));
}

fn spared(In(Spared(who, ward)): In<Spared>, mut fight: FightMut<(Effects, Tally)>, mut flow: Flow) {
    tally::spend(fight.lens(), who, ward, 0);
    conditions::lift(fight.lens(), &mut flow, who, |who, it| it.granted(who) == Some(ward));
}
