//! `fifth-legendary`: actions at the end of another's turn, and saves that are not allowed to fail.

use std::cmp::Reverse;

use super::caster::Caster;
use crate::content::{Occasion, Quality, Skill};
use crate::rules::fifth::prelude::*;

pub const RULE: RuleId = "fifth-legendary";

const AIMED: &OwnPrompt = &OwnPrompt {
    key: "legendary-action",
    title: "use {0} on {target}?",
    stakes: "A legendary action, of which {1} would be left until your turn.\nDecline to be offered the next best.",
    decided_by: &[Decider::DROPS, Decider("it works", Whose::Target, Metric::Affected)],
    yes: "Use it",
    no: "Not that",
    assumed: ["keeps its legendary actions", "takes a legendary action"],
    is_usual: false,
};

const UNAIMED: &OwnPrompt = &OwnPrompt { title: "use {0}?", decided_by: &[], ..*AIMED };

const RESIST: &OwnPrompt = &OwnPrompt {
    key: "legendary-resistance",
    title: "pass the save after all?",
    stakes: "It has failed. Legendary resistance passes it, and has {0} uses left.",
    decided_by: &[Decider::DROPS_YOU, Decider::COSTS_YOU],
    yes: "Pass it",
    no: "Let it fail",
    assumed: ["lets its save fail", "uses legendary resistance"],
    is_usual: false,
};

/// The most that are offered at the end of one turn.
const OFFERED: usize = 6;
/// What it is worth to hinder an enemy and to aid a friend, in points of damage.
const HINDRANCE: i32 = 10;
const AID: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Interjects(CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Defies(CreatureId, Borne);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(interjects).on(defies);
}

pub fn left(who: Fighter) -> i32 {
    who.creature().magic.legendary_actions - i32::from(who.get::<Actions>().legendary)
}

/// Call as a turn ends.
pub fn offer(ended: Fighter, flow: &mut Flow) {
    if ended.is_about(Occasion::LegendaryAction) {
        ended.others().filter(|&it| it.is_active() && left(it) > 0).for_each(|it| flow.then(Interjects(it.id)));
    }
}

/// It only sharpens the senses, and there is nobody to find.
fn is_idle_search(who: Fighter, spell: &Spell) -> bool {
    let looks =
        |kind: &EffectKind| matches!(kind, EffectKind::Advantage(all, _) if all.contains(&Affects::Skill(Skill::Spot)));
    spell.inner().any(|inner| inner.effects.iter().all(|it| looks(&it.kind)))
        && who.enemies().all(|it| !it.hides_from(who))
}

/// In hundredths of a point, for each legendary action that it costs.
fn worth(who: Fighter, spell: SpellId, aim: &Aim) -> Option<i32> {
    let power = &who.power(spell).spell;
    if power.journey().is_some() {
        return crate::rules::common::places::would_go(who, spell).then_some(100 * AID / power.cost);
    }
    let each = |it: &Forecast| match who.other(it.who) {
        other if who.is_enemy(other) && !other.is_fighting() => 0,
        other if who.is_enemy(other) && power.is_kindly() => -1,
        other if who.is_enemy(other) => it.loss + i32::from(it.lasts) * HINDRANCE * it.chance,
        _ if power.is_kindly() => -it.loss + i32::from(it.lasts) * AID * it.chance,
        _ => -2 * it.loss - i32::from(it.lasts) * HINDRANCE * it.chance,
    };
    let all = Fifth.forecast(who, who.footprint(), spell, aim).ok()?;
    Some(all.iter().map(each).sum::<i32>() / power.cost).filter(|&it| it > 0 && !is_idle_search(who, power))
}

/// What it could do to any purpose, the best first, each with whom it is aimed at.
fn choices(who: Fighter) -> Vec<(SpellId, Aim, Option<CreatureId>)> {
    let mut all = Vec::new();
    let usable = |(id, power): &(SpellId, &Power)| {
        power.spell.when == Occasion::LegendaryAction
            && power.spell.cost <= left(who)
            && slots::can_cast(who, *id).is_ok()
    };
    for (spell, _) in who.powers().filter(usable) {
        let aimer = Caster::new(who, spell).aimer();
        let known = who.others().chain([who]).filter(|&it| it.is_active() && who.locates(it));
        match aim::kind(aimer.shape, aimer.range) {
            AimKind::Creature => all.extend(known.map(|it| (spell, Aim::Creature(it.id), Some(it.id)))),
            AimKind::Square => {
                all.extend(known.map(|it| (spell, Aim::onto(Footprint { side: 1, ..it.footprint() }), Some(it.id))))
            }
            _ => all.push((spell, Aim::Nothing, None)),
        }
    }
    let mut rated =
        Vec::from_iter(all.into_iter().filter_map(|it| Some((unexplained(|| worth(who, it.0, &it.1))?, it))));
    rated.sort_by_key(|(worth, _)| Reverse(*worth));
    rated.into_iter().map(|(_, choice)| choice).take(OFFERED).collect()
}

fn interjects(
    In(Interjects(who)): In<Interjects>,
    mut fight: FightMut<(Actions, Effects, Expended, Tally)>,
    mut flow: Flow,
) -> Asked {
    let fighter = fight.fighter(who);
    if !Fifth.can_act(fighter) || fighter.is_waiting() || goals::verdict(&fight).is_some() {
        return Ok(());
    }
    for (spell, aim, target) in choices(fighter) {
        let cost = fighter.power(spell).spell.cost;
        let blanks = [Blank::Spell(spell), Blank::Number(left(fighter) - cost)];
        if flow.prompt(who, if target.is_some() { AIMED } else { UNAIMED }.about(target, &blanks, true))? {
            flow.open(RULE, Happening::Note { who, text: "takes a legendary action" });
            announce(&mut flow, who, &Action { verb: Verb::Cast(spell), aim: aim.clone() }, RULE, None);
            fight.edit::<Actions>(who).legendary += cost as u8;
            casting::cast(fight.lens(), &mut flow, who, spell, aim);
            break;
        }
    }
    Ok(())
}

/// Asks one that has failed a save whether it passes after all. `is_grave` is the advice.
pub fn resists(who: Fighter, flow: &mut Flow, is_grave: bool) -> Asked<bool> {
    let Some(borne) = who.source_of(Quality::LegendaryResistance, None, None) else { return Ok(false) };
    let left = tally::uses_left(who.other(borne.source), borne.spell).unwrap_or(u8::MAX);
    let passes = left > 0
        && who.is_active()
        && flow.prompt(who.id, RESIST.about(None, &[Blank::Number(left.into())], is_grave))?;
    if passes {
        flow.open(RULE, Happening::Note { who: who.id, text: "passes after all, by legendary resistance" });
        flow.then(Defies(who.id, borne));
    }
    Ok(passes)
}

fn defies(In(Defies(who, borne)): In<Defies>, mut fight: FightMut<Tally>) {
    tally::spend(fight.lens(), who, borne, 0);
}
