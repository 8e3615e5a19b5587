//! Zones, teleports and dispelling, and getting out of a zone that hurts.

mod dispel;
mod things;
mod travel;
mod zones;

use crate::ai::{Candidates, Survey};
use crate::battle::{Gait, Verb};
use crate::content::EffectKind;
use crate::grid::Feet;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    let is_apt = |spell| survey.can(Verb::Cast(spell)) && !crate::rules::places::would_end_a_zone(me, spell);
    for (spell, power) in me.powers().filter(|&(id, it)| it.spell.is_placed() && is_apt(id)) {
        let has = |is_it: fn(&EffectKind) -> bool| power.spell.effects.iter().any(|it| is_it(&it.kind));
        if power.spell.journey().is_some() {
            travel::propose(survey, spell, candidates);
        } else if let Some(fixture) = power.spell.works() {
            things::propose_tending(survey, spell, fixture, candidates.to("see better than the enemy does"));
        } else if power.spell.sends().is_some() {
            things::propose_sending(survey, spell, candidates.to("send its spell to where it tells"));
        } else if power.spell.tunnels() {
            travel::propose_tunnel(survey, spell, candidates.to("open a way to the enemy"));
        } else if has(|it| matches!(it, EffectKind::Zone(..))) {
            zones::propose(survey, spell, candidates.to("lay a zone where it tells on the enemy"));
        } else {
            dispel::propose(survey, spell, candidates.to("end magic that is working against it"));
        }
    }
    if me.has_breakables() {
        things::propose_breaking(survey, candidates.to("break what is in its side's way"));
    }
    if survey.peril(survey.here) > 0 {
        propose_way_out(survey, candidates.to("get out of harm's way"));
    }
}

/// After its action, or with what that leaves it.
fn propose_way_out(survey: &Survey, candidates: &mut Candidates) {
    const WEIGHED: usize = 4;
    let (me, here) = (survey.me, survey.peril(survey.here));
    for &there in survey.sidesteps().iter().filter(|&&there| survey.peril(there) < here) {
        candidates.adjust(survey.footing(there), there.at);
    }
    if survey.budget.stride == Feet(0) || !survey.can(Verb::Move(Gait::Walk)) {
        return;
    }
    let paths = me.rules().paths(me, Gait::Walk, &[]);
    let places = paths.reached().filter_map(|at| Some((paths.cost(at)?.feet(), survey.here.moved_to(at))));
    let mut safer = Vec::from_iter(places.filter(|&(_, it)| survey.is_free(it) && survey.peril(it) < here));
    let to_foes = |there| survey.foes.iter().map(|foe| survey.distance(there, foe.place)).min();
    let is_eager = survey.talents.brawls;
    safer
        .sort_by_key(|&(far, it)| (far > survey.speed, to_foes(it).filter(|_| is_eager), far, survey.compass.rank(it)));
    for (_, there) in safer.into_iter().take(WEIGHED) {
        paths.path(there.at).into_iter().for_each(|it| candidates.act(survey.footing(there), Gait::Walk.along(it)));
    }
}
