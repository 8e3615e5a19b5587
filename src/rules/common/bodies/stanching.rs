//! `stanching`: an action and a check to close a wound that bleeds. Each ruleset has its own check.

use crate::rules::common::prelude::*;

/// Those in which a wound is expected to go on bleeding.
const ROUNDS: i32 = 3;

pub const STANCH: &OwnVerb = &OwnVerb {
    id: "stanch",
    name: "Stanch a wound",
    help: "An action. A check stops the bleeding of a creature within reach, or your own.",
    glyph: "heal",
    rule: "stanching",
    group: Group::More,
    deed: "tries to stanch {target}'s wound",
    is_called_out: false,
};

pub const OUTCOMES: [&str; 2] = ["stops the bleeding", "the wound still bleeds"];

/// The DC of stanching a grant, if that can be done.
pub fn dc(anyone: Fighter, grant: Borne) -> Option<i32> {
    let power = anyone.borne(grant);
    let outer = &anyone.borne(Borne { spell: SpellId(power.within?), ..grant }).spell;
    let is_it = |it: &std::sync::Arc<Spell>| std::sync::Arc::ptr_eq(it, &power.spell);
    outer.effects.iter().find(|it| it.kind.inner().iter().any(is_it))?.stanch
}

/// The grants on it that can be stanched, each with its DC.
pub fn wounds(who: Fighter<'_>) -> impl Iterator<Item = (Borne, i32)> {
    who.rules().granted(who).into_iter().filter_map(move |it| Some((it, dc(who, it)?)))
}

/// Those who have any, itself among them.
pub fn patients(who: Fighter<'_>) -> impl Iterator<Item = Fighter<'_>> {
    let everyone = who.is_about(crate::content::Occasion::TurnStarts).then(|| who.others().chain([who]));
    everyone.into_iter().flatten().filter(|&it| !targeting::is_out(it) && wounds(it).next().is_some())
}

pub fn can_tend(who: Fighter, action: &Action) -> Result<(), Refusal> {
    let target = action.target().ok_or(WRONG_AIM)?;
    let patient = patients(who).find(|it| it.id == target).ok_or(Refusal("That creature has no wound to stanch."))?;
    let arm = Span::Reach(Reach::natural(who.natural_reach().max(Feet::SQUARE)));
    if target != who.id {
        targeting::line(who, who.footprint(), arm, Some(target), patient.footprint())?;
    }
    Ok(())
}

/// For [`Advice::rallies`]. `chance` is that of its check against a DC.
pub fn rallies(who: Fighter, chance: impl Fn(i32) -> i32) -> Vec<(Action, i32)> {
    let each = |patient: Fighter| {
        let loss = |(it, _)| patient.borne(it).spell.damage().map_or(0, |amount| amount.at(1).mean());
        let left: i32 = patient.pools().iter().flatten().map(|pool| pool.now.max(0)).sum();
        let share = (ROUNDS * wounds(patient).map(loss).sum::<i32>() / left.max(1)).min(100);
        Some((Verb::Own(STANCH, 0).at(patient.id), share * chance(wounds(patient).next()?.1) / 100))
    };
    patients(who).filter(|&it| who.is_ally(it)).filter_map(each).collect()
}
