//! What it is worth to summon, to take another form, to turn the undead, and to slip away into the ethereal.

use crate::ai::{Candidates, Foe, POINT, Score, Survey, percent, usual_blow};
use crate::battle::{Calling, Fighter, Form, Verb};
use crate::content::{Ability, ByRules, Circumstance, EffectKind, SpellEffect, Status};
use crate::grid::Feet;

/// In percent of an attack: being out of reach for a round.
const SLIPPING_AWAY: i32 = 40;
/// The same, of getting out of a hold or past a wall.
const GETTING_THROUGH: i32 = 90;
/// After so many quiet rounds it gives up trying to get past a wall.
const HOPEFUL: u32 = 4;

/// Each turn of a summoned creature's is a blow struck, and some of the enemy's go on it.
pub fn summons(me: Fighter, effect: &SpellEffect, turns: i32) -> Score {
    let EffectKind::Summon(kinds, count) = &effect.kind else { return 0 };
    let blow = |kind: &String| {
        let is_it = |it: &Fighter| it.placement().creature.is_of_kind(kind);
        me.reserve(Calling::Summoned).find(is_it).map_or(0, usual_blow)
    };
    let each = kinds.iter().map(blow).sum::<Score>() / kinds.len().max(1) as i32;
    let all = percent(each, count.mean().min(1000)) * (1 + turns);
    if me.enemies().next().is_some() { percent(all, effect.chance.unwrap_or(100)) } else { 0 }
}

/// A blow of what would rise.
pub fn spawn(me: Fighter, kind: &str) -> Score {
    me.reserve(Calling::Spawned)
        .find(|it| !it.is_here() && it.placement().creature.is_of_kind(kind))
        .map_or(0, usual_blow)
}

/// How formidable a body is, in about the points of damage that it deals in a round.
fn prowess(form: &Form) -> i32 {
    let creature = &*form.creature;
    let others = creature.weapons.iter().skip(1).filter(|it| it.missile.is_none()).map(|it| it.damage.mean() / 100);
    let hide = match &creature.sheet {
        ByRules::D20(sheet) => sheet.natural_armor + sheet.reduction.map_or(0, |it| it.amount),
        ByRules::Fifth(sheet) => sheet.armor_class,
        ByRules::Undnd(_) => 0,
    };
    let powers = creature.magic.numbered().filter(|(_, it)| !it.is_absent && it.within.is_none());
    let tricks = powers.filter(|(_, it)| !it.spell.is_kindly()).count() as i32;
    let strength = creature.abilities[Ability::Strength as usize].unwrap_or(10);
    form.talents.menace
        + others.sum::<i32>()
        + hide
        + strength
        + 3 * tricks
        + 4 * i32::from(creature.speeds.fly > Feet(0))
}

/// Only a stronger body is worth anything, so it never changes back and forth.
pub fn form(who: Fighter, kind: &str) -> Score {
    let forms = who.forms();
    let new = forms.iter().find(|it| it.keeps_mind && it.creature.is_of_kind(kind));
    let gain = new.map_or(0, |new| prowess(new) - prowess(&forms[usize::from(who.position().form)]));
    let drops = who.is_flying() && new.is_some_and(|new| new.creature.speeds.fly == Feet(0));
    if drops { 0 } else { POINT * gain.max(0) }
}

/// It goes ethereal to be out of reach once it has struck, to get out of a hold, or to pass what no walk gets round.
pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let (me, budget) = (survey.me, survey.budget);
    if !me.may_be(Status::Ethereal) {
        return;
    }
    let is_threatened = survey.is_threatened(survey.here);
    let is_walled_off = || {
        let has_a_way = survey.choice.as_ref().is_some_and(|it| it.reach.is_none() || it.route.is_some());
        let is_behind_a_wall = |foe: &Foe| !foe.fighter.is_flying() && !survey.map.has_line(me.place(), foe.place);
        !has_a_way && me.clock().quiet_rounds() < HOPEFUL && survey.foes.iter().any(is_behind_a_wall)
    };
    let share = match () {
        _ if me.rules().is_in(me, Circumstance::Held, None) && !survey.talents.grapples => GETTING_THROUGH,
        _ if is_threatened && !budget.can_act && !budget.has_attacks_left => SLIPPING_AWAY,
        _ if !is_threatened && is_walled_off() => GETTING_THROUGH,
        _ => return,
    };
    for (id, _) in me.powers().filter(|(_, it)| it.spell.way_back().is_some()) {
        let action = Verb::Cast(id).unaimed();
        if me.legal(&action).is_ok() && me.rules().affected(me, &action).creatures.iter().all(|&it| it == me.id) {
            candidates.act(percent(survey.one_attack().max(usual_blow(me)), share) + survey.footing_here, action);
        }
    }
}
