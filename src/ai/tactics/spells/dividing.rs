//! Sharing a spell out: what the best target does not need goes to the next best, and so on.

use crate::ai::tactics::{magic, spell_worth};
use crate::ai::{Score, Survey};
use crate::battle::{Aim, CreatureId, Division, SpellId};
use crate::grid::Footprint;

/// `best` is the best aim at one creature.
pub fn improve(
    survey: &Survey,
    from: Footprint,
    spell: SpellId,
    division: Division,
    mut best: (Score, Aim),
) -> (Score, Aim) {
    let (me, subjects) = (survey.me, magic::subjects(survey, spell));
    let forecast = |aim: &Aim| me.rules().forecast(me, from, spell, aim).ok();
    loop {
        let picks = best.1.creatures();
        let Some((&last, left @ 1..)) = picks.last().map(|it| (it, division.most as usize - picks.len())) else {
            return best;
        };
        // Shots are best kept together until they would be wasted.
        let is_ample = |all: Vec<_>| {
            all.iter()
                .any(|it: &crate::battle::Forecast| it.who == last && it.loss > survey.stake(me.other(last)).health)
        };
        if division.repeats && !forecast(&best.1).is_some_and(is_ample) {
            return best;
        }
        let rate = |(more, next): (usize, CreatureId)| {
            let aim = Aim::among(&[picks, &vec![last; more], &[next]].concat());
            Some((spell_worth::of(survey, from, &me.power(spell).spell, &forecast(&aim)?)?, aim))
        };
        let others = || subjects.iter().map(|it| it.id).filter(|it| !picks.contains(it));
        let ways = (0..if division.repeats { left } else { 1 }).flat_map(|more| others().map(move |next| (more, next)));
        match ways.filter_map(rate).reduce(|one, other| if other.0 > one.0 { other } else { one }) {
            Some(better) if better.0 > best.0 => best = better,
            _ => return best,
        }
    }
}
