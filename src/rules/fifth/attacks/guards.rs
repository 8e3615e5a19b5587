//! `fifth-reactions` and `fifth-wards`: what comes between an attack and its target.

use crate::content::{Occasion, Quality};
use crate::rules::fifth::magic::caster::Caster;
use crate::rules::fifth::prelude::*;

const RULE: RuleId = "fifth-wards";

pub const GUARD: &OwnPrompt = &OwnPrompt {
    key: "guard",
    title: "use {0}?",
    stakes: "{target} is about to hit, and this would stop it. It uses up this round's reaction.",
    decided_by: &[Decider::DROPS_YOU, Decider::COSTS_YOU],
    yes: "Use it",
    no: "Take the hit",
    assumed: ["lets a hit land", "turns a hit aside"],
    is_usual: true,
};

/// What it adds to armor class, if it is a reaction that does only that. Such a one waits for the roll.
pub fn bonus(spell: &Spell, level: i32) -> Option<i32> {
    let adds = |kind: &EffectKind| match kind {
        EffectKind::Modifier { affects, value, dice: None, .. } if *affects == [Affects::Defense] => {
            Some(value.at(level))
        }
        _ => None,
    };
    (spell.when == Occasion::Attacked && spell.reaction).then(|| spell.effects.iter().map(|it| adds(&it.kind)).sum())?
}

/// Those that it, or its guardian, could use against this attacker now, each with its bonus.
pub fn ready(who: Fighter<'_>, attacker: CreatureId) -> impl Iterator<Item = (Arises, i32)> {
    let bearers = who.is_about(Occasion::Attacked).then(|| [who].into_iter().chain(who.allies())).into_iter().flatten();
    let all = bearers.flat_map(|bearer| bearer.bearing(Occasion::Attacked).into_iter().map(move |it| (bearer, it)));
    all.filter_map(move |(bearer, borne)| {
        let (caster, arises) =
            (Caster::borne_by(bearer, borne), Arises { bearer: bearer.id, borne, other: Some(attacker) });
        let is_for_it = match caster.spell.shape {
            crate::content::Shape::Burst(feet) => {
                bearer.serves(who, caster.spell) && bearer.place().distance(who.place()) <= feet
            }
            _ => bearer.id == who.id,
        };
        let is_new = effects::all(who).iter().all(|it| it.name != caster.spell.name);
        let bonus = bonus(caster.spell, caster.level())?;
        (is_for_it && borne.source == bearer.id && is_new && !arises.targets(who).is_empty()).then_some((arises, bonus))
    })
}

/// Queues the rest of what an attack on it sets off.
pub fn arise(who: Fighter, flow: &mut Flow, attacker: CreatureId) {
    let early = who.bearing(Occasion::Attacked).into_iter().filter(|&it| bonus(&who.borne(it).spell, 1).is_none());
    early.for_each(|borne| flow.then(Arises { bearer: who.id, borne, other: Some(attacker) }));
}

/// Whether it raises a shield against a spell that this stops.
pub fn wards(caster: Caster, who: Fighter, flow: &mut Flow) -> Asked<bool> {
    let (Some(ward), by) = (&caster.spell.stopped_by, caster.bearer.id) else { return Ok(false) };
    let found =
        ready(who, by).find(|(it, _)| it.bearer == who.id && who.borne(it.borne).spell.name.eq_ignore_ascii_case(ward));
    let Some((arises, _)) = found else { return Ok(false) };
    let is_raised = flow.prompt(who.id, GUARD.about(Some(by), &[Blank::Spell(arises.borne.spell)], true))?;
    if is_raised {
        flow.then(arises);
    }
    Ok(is_raised)
}

/// Whether a sanctuary makes it give up its attack or its spell.
pub fn is_turned_away(who: Fighter, target: Fighter, flow: &mut Flow) -> Asked<bool> {
    let Some(borne) = target.source_of(Quality::Sanctuary, None, None).filter(|_| who.id != target.id) else {
        return Ok(false);
    };
    let save = Save::new(who.id, Some(borne.source), Ability::Wisdom, Caster::borne_by(target, borne).dc());
    let outcomes = ["presses on", "cannot bring itself to"];
    Save { against: Some(borne), ..save }.throw(who, flow, RULE, outcomes, None).map(|missed| missed.is_some())
}

/// The place among its effects of its mirror images, and their number. One that needs no eyes is not fooled.
fn images(who: Fighter, attacker: Fighter) -> Option<(usize, i32)> {
    let borne = who.source_of(Quality::MirrorImages, None, None).filter(|_| !senses::sees_through(attacker, who))?;
    let (place, effect) = effects::all(who).iter().enumerate().find(|(_, it)| it.granted(who) == Some(borne))?;
    let Change::Granted(_, Some(count)) = effect.change else { return None };
    attacker.sees_to_strike(who, who.footprint()).then_some((place, count))
}

/// Rolls for whether an attack goes to a double, and gives the place of the effect if so.
pub fn strays(who: Fighter, attacker: Fighter, flow: &mut Flow) -> Asked<Option<usize>> {
    let Some((place, count)) = images(who, attacker) else { return Ok(None) };
    let needs = [11, 8, 6][count.clamp(1, 3) as usize - 1];
    let (rolled, strays) = flow.roll(who.id, "Mirror images", Dice::D20, |die| die >= needs)?;
    let outcome = if strays { "the attack goes to a double" } else { "the attack finds the real one" };
    flow.record(RULE, Happening::Rolls { who: who.id, purpose: "Mirror images", rolled, outcome });
    Ok(strays.then_some(place))
}

pub fn lose_image(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId, place: usize) {
    if let Change::Granted(_, Some(count)) = &mut fight.edit::<Effects>(who).0[place].change {
        *count -= 1;
        flow.record(RULE, tells(who, "loses a double, and has {n} left", *count));
    }
    conditions::lift(fight, flow, who, |_, it| matches!(it.change, Change::Granted(_, Some(..=0))));
}

/// Whether it catches a rock that has been thrown at it.
pub fn catches(who: Fighter, flow: &mut Flow, attack: Attack) -> Asked<bool> {
    let weapon = who.other(attack.who).weapon(attack.weapon);
    if !(who.has_quality(Quality::CatchesRocks) && weapon.kind == "rock" && effects::can_act(who)) {
        return Ok(false);
    }
    let save = Save::new(who.id, None, Ability::Dexterity, Terms::of("to catch it", 10));
    save.throw(who, flow, RULE, ["catches the rock", "does not catch it"], None).map(|missed| missed.is_none())
}
