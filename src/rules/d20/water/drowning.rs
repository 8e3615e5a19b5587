//! `drowning`: the Constitution checks when breath runs out, and the three rounds after one fails.

use crate::rules::common::water::{self, DROWNING, Gasps};
use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(gasps);
}

/// See [`Movement::breath`].
pub fn breath(who: Fighter) -> Option<i32> {
    let score = scores::score(who, Ability::Constitution)
        .filter(|_| water::needs_air(who.creature()) && !who.has_quality(Quality::BreathesWater))?;
    Some(score * if who.creature().holds_breath { 4 } else { 1 })
}

fn gasps(In(Gasps(who, rounds)): In<Gasps>, mut fight: FightMut<(Injury, Swimmer)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let test = feats::endure(fighter, Terms::of("base", 10).and("further rounds", rounds - 1));
    if !water::is_drowning(fighter) && !test.fails(&mut flow, DROWNING, ["holds on", "breathes water"])? {
        return Ok(());
    }
    let Pools { outer: vitality, inner: wounds } = pools::of(fighter).map(|pool| pool.map_or(0, |pool| pool.now));
    let lost = match water::drown(fight.lens(), &mut flow, who) {
        1 => Pools::new(vitality, 0),
        2 => Pools::new(vitality, wounds + 1),
        _ => Pools::new(vitality, wounds - dying::DEAD_AT),
    };
    injury::lose(fight.lens(), &mut flow, who, lost.map(|lost| lost.max(0)), DROWNING);
    dying::alter(fight.lens(), &mut flow, who, DROWNING, |it| it.faint = it.faint.max(Some(Faint::UntilHealed)));
    Ok(())
}
