//! `breaking-free`: breaking out of a web, or whatever else a check can end.

use crate::rules::common::stalemate;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Escape(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(escape);
}

/// The easiest to escape of the effects on it, with the check that it is better at.
pub fn snare(who: Fighter) -> Option<(Effect, Test)> {
    let (dc, effect) = effects::all(who).iter().filter_map(|it| Some((it.escape?, *it))).min_by_key(|it| it.0)?;
    let slip = Test::skill(who, Skill::EscapeArtist, Terms::of(effect.name, dc));
    let made = crate::rules::common::places::breaking::snare(who).filter(|it| Some(it.0.spell) == effect.power);
    let burst =
        Test::ability(who, Ability::Strength, Terms::of(effect.name, made.and_then(|it| it.1.burst).unwrap_or(dc)));
    Some((effect, std::cmp::max_by_key(slip, burst, |test| test.bonus.total() - test.dc())))
}

/// A DC of 1 is for flames, which take only a move action unless their ability says otherwise.
pub fn cost(who: Fighter, effect: Effect) -> (Cost, &'static str) {
    let laid_by = effect.power.map(|spell| &who.borne(Borne { source: effect.source, spell }).spell);
    match effect.escape {
        _ if laid_by.is_some_and(|it| it.effects.iter().any(|it| it.whole_turn)) => {
            (actions::whole_turn(who), "Whole turn")
        }
        Some(1) => (Cost::Move, "Move action"),
        _ => (Cost::Standard, "Standard action"),
    }
}

pub fn relabel(who: Fighter, verb: Verb, label: &mut Label) {
    if let Some((effect, test)) = snare(who).filter(|_| verb == Verb::SlipBonds) {
        label.name = format!("Escape: {}", effect.name);
        let action = cost(who, effect).1;
        label.help = format!("{action}. Strength or Escape Artist, whichever is better, against DC {}.", test.dc());
        label.rule = "breaking-free";
    }
}

fn escape(In(Escape(who)): In<Escape>, mut fight: FightMut<(Affliction, Clock)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some((held, test)) = snare(fighter).filter(|_| concentration::goes_on(fighter)) else { return Ok(()) };
    let has_hope = test.chance() > 0;
    let outcomes =
        if held.escape == Some(1) { ["is rid of it", "to no avail"] } else { ["breaks free", "is still held"] };
    let check = test.roll(&mut flow, "breaking-free", outcomes)?;
    if has_hope {
        stalemate::note_effort(fight.lens());
    }
    if check.passed {
        flow.because(check.event);
        conditions::remove(fight.lens(), &mut flow, who, |it| it.escape.is_some() && it.goes_with(&held));
    }
    Ok(())
}
