//! `casting-time`: a spell that is still being cast while others take their turns.

use super::caster::Casting;
use crate::content::lowered;
use crate::rules::common::log::tells;
use crate::rules::common::verbs::announce;
use crate::rules::d20::prelude::*;

const RULE: RuleId = "casting-time";

const GO_ON: &OwnPrompt = &OwnPrompt {
    key: "go-on-casting",
    title: "go on casting {0}?",
    stakes: "It takes the whole of this turn. Rounds to go: {1}. Breaking off loses the spell.",
    decided_by: &[],
    yes: "Go on",
    no: "Break off",
    assumed: ["breaks off its spell", "goes on casting"],
    is_usual: true,
};

/// The first round's work is done.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Begins(pub CreatureId, pub Incantation);

/// Its next turn has started.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GoesOn(CreatureId, Incantation);

/// It has taken so much damage in between.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Disturbed(CreatureId, i32);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(begins).on(goes_on).on(disturbed);
}

/// Those that others get before it takes effect. With no enemy about, nobody counts them.
pub fn rounds(caster: Caster) -> i32 {
    let rounds = caster.spell.d20().casting_time;
    if rounds > 0 && caster.is_cast() && caster.fighter.enemies().next().is_some() { rounds } else { 0 }
}

pub fn begin(caster: Caster, aim: Aim, targets: &[Target]) -> Begins {
    let me = caster.fighter;
    let meant = targets.iter().map(|it| it.who).rfind(|&it| me.is_enemy(me.other(it)) != caster.spell.is_kindly());
    let mark = meant.filter(|_| aim::kind(caster) == AimKind::Square);
    Begins(me.id, Incantation { spell: caster.id, aim, mark, rounds: rounds(caster) })
}

fn begins(In(Begins(who, incantation)): In<Begins>, mut fight: FightMut<ReadiedAction>, mut flow: Flow) {
    let text = match incantation.rounds {
        1 => "is casting until its next turn starts",
        _ => "is casting for {n} more rounds",
    };
    flow.record(RULE, tells(who, text, incantation.rounds));
    *fight.edit(who) = ReadiedAction::Casting(incantation);
}

fn incantation(who: Fighter<'_>) -> Option<&Incantation> {
    if let ReadiedAction::Casting(it) = who.get() { Some(it) } else { None }
}

/// Ask before its turn starts afresh, and queue the step after.
pub fn due(who: Fighter) -> Option<GoesOn> {
    incantation(who).map(|it| GoesOn(who.id, it.clone()))
}

pub fn condition(who: Fighter) -> Option<Condition> {
    let name = |it: &Incantation| format!("Casting {}", lowered(who.power(it.spell).spell.name));
    incantation(who).map(|it| Condition::new(&name(it), Some("star"), RULE))
}

fn goes_on(In(GoesOn(who, it)): In<GoesOn>, mut fight: FightMut<Actions>, mut flow: Flow) -> Asked {
    let (fighter, rounds) = (fight.fighter(who), it.rounds - 1);
    if !can_act(fighter) || !it.spell.fits(fighter) {
        return Ok(());
    }
    let caster = Casting::own(who, it.spell).read(&fight);
    if let Err(Refusal(why)) = casting::can_say(caster) {
        flow.record(RULE, Happening::Interrupted { who, why });
    } else if rounds == 0 {
        finish(caster, &mut flow, it)?;
    } else if flow.prompt(who, GO_ON.about(None, &[Blank::Spell(it.spell), Blank::Number(rounds)], true))? {
        actions::pay(fight.lens(), who, Cost::FullRound);
        flow.then(Begins(who, Incantation { rounds, ..it }));
    } else {
        flow.note(RULE, who, "breaks off its spell");
    }
    Ok(())
}

/// An area goes where it was aimed if that still catches its mark and no friend. Otherwise it follows the mark.
fn finish(caster: Caster, flow: &mut Flow, Incantation { spell, aim, mark, .. }: Incantation) -> Asked {
    let me = caster.fighter;
    let is_unmeant = |it: &Target| me.is_enemy(me.other(it.who)) == caster.spell.is_kindly();
    let serves = |all: Vec<Target>| all.iter().any(|it| Some(it.who) == mark) && !all.iter().any(is_unmeant);
    let moved = mark.filter(|&it| me.knows(it) && me.other(it).is_active() && me.locates(me.other(it)));
    let moved = moved.filter(|_| !aim::targets(caster, me.footprint(), &aim).is_ok_and(serves));
    let aim = moved.and_then(|it| readied::aimed_at(me, spell, me.other(it))).unwrap_or(aim);
    match aim::targets(caster, me.footprint(), &aim) {
        Ok(targets) => {
            announce(flow, me.id, &Action { verb: Verb::Cast(spell), aim: aim.clone() }, RULE, None);
            casting::loose(caster, flow, &aim, &targets)?;
        }
        Err(Refusal(why)) => _ = flow.record(RULE, Happening::Interrupted { who: me.id, why }),
    }
    Ok(())
}

/// Call for damage that would force a Concentration check.
pub fn disturb(who: Fighter, flow: &mut Flow, damage: i32) {
    if incantation(who).is_some() {
        flow.then(Disturbed(who.id, damage));
    }
}

fn disturbed(In(Disturbed(who, damage)): In<Disturbed>, mut fight: FightMut<ReadiedAction>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some(level) = incantation(fighter).map(|it| fighter.power(it.spell).spell.level) else { return Ok(()) };
    let dc = size::damage_dc(fighter, 10, "damage", damage).and("spell level", level);
    if Test::skill(fighter, Skill::Concentration, dc).fails(&mut flow, RULE, ["goes on casting", "spell lost"])? {
        *fight.edit(who) = ReadiedAction::Nothing;
    }
    Ok(())
}
